:- module(anaphora_hobbs_resolver, []).

/** <module> Hobbs's naive algorithm (1978): a search of the parse tree in nine steps

Where it departs from the paper:

  - The tree is derived from a dependency parse, errors and all; Hobbs parsed
    by hand. A verb with an understood subject has its own S, but no NP for it.
  - Step 4 goes back at most 20 sentences, so that time stays linear.
  - There are no selectional constraints, and no plural is made of two singulars.
*/

:- use_module('../classics').
:- use_module('../../discourse/text_events').
:- use_module('../constituents').
:- use_module('../../state').

:- public resolve/3.
:- per_text([known_tree/2]).

sentences_searched(20).

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(search, Pronoun, Sentence, Choices).

search(Pronoun, _, Choices) :-
    _{id:Id, sentence:Number} :< Pronoun,
    sentence_tree(Number, Root),
    (   path(Root, Id, [], Path)
    ->  true
    ;   Path = []
    ),
    first_proposals(proposal(Path, Number), Pronoun, Choices).

sentence_tree(Number, Root) :-
    known_tree(Number, Root),
    !.
sentence_tree(Number, Root) :-
    once(sentence(Number, Sentence)),
    sentence_constituents(Sentence, Root),
    remember(known_tree(Number, Root)).

%   Step 1. Path leads from the pronoun's NP up to the root. Each of its nodes
%   is up(Category, Id, Left, Right), with the branches on either side of the path.
path(node(np, Id, _), Id, Path, Path).
path(node(Category, Own, Children), Id, Above, Path) :-
    append(Left, [Child|Right], Children),
    path(Child, Id, [up(Category, Own, Left, Right)|Above], Path).

proposal(Path, Number, Mention, Step, Detail) :-
    (   climb(Path, Passed, X, Higher),                                 % step 2
        (   beside(left, X, Passed, Branches),
            breadth_first(Branches, all, Id, shielded),
            Step = 'step 3',
            Detail = "left of the pronoun, below another NP or S"
        ;   from_higher(Higher, Id, Step, Detail)
        )
    ;   sentences_searched(Most),
        between(1, Most, Back),
        Earlier is Number - Back,
        Earlier > 0,
        sentence_tree(Earlier, Root),
        breadth_first([open-Root], all, Id, _),
        Step = 'step 4',
        format(string(Detail), "breadth first in the sentence ~d back", [Back])
    ),
    mention(Id, Mention).

from_higher(Path, Id, Step, Detail) :-
    climb(Path, Passed, X, Higher),                                     % step 5
    (   X = up(np, Id, _, _),
        Passed \= [up(nbar, _, _, _)|_],
        Step = 'step 6',
        Detail = "an NP above the pronoun, not reached through its N-bar"
    ;   beside(left, X, Passed, Branches),
        breadth_first(Branches, all, Id, _),
        Step = 'step 7',
        Detail = "left of the path, below a higher NP or S"
    ;   X = up(s, _, _, _),
        beside(right, X, Passed, Branches),
        breadth_first(Branches, shallow, Id, _),
        Step = 'step 8',
        Detail = "right of the path, below a higher S"
    ;   from_higher(Higher, Id, Step, Detail)                           % step 9
    ).

%   X is the first NP or S on Path. Passed has the nodes below it, from the top down.
climb(Path, Passed, X, Higher) :-
    append(Below, [X|Higher], Path),
    arg(1, X, Category),
    is_cyclic(Category),
    !,
    reverse(Below, Passed).

is_cyclic(np).
is_cyclic(s).

%   The branches of X on one side of the path, each at its true depth.
beside(Side, up(_, _, Left, Right), Passed, Branches) :-
    (   Passed = [Next|Lower]
    ->  beside(Side, Next, Lower, Deeper),
        pairs_values(Deeper, Nodes),
        OnPath = [node(xp, none, Nodes)]
    ;   OnPath = []
    ),
    (   Side == left
    ->  append(Left, OnPath, All)
    ;   append(OnPath, Right, All)
    ),
    maplist(marked(open), All, Branches).

marked(Mark, Node, Mark-Node).

%   Each NP, left to right and breadth first. Mark is `shielded` if an NP or S
%   lies above it. A `shallow` search does not go below those.
breadth_first(Level, Depth, Id, Mark) :-
    Level \== [],
    (   member(Mark-node(np, Id, _), Level)
    ;   foldl(next_level(Depth), Level, Next, []),
        breadth_first(Next, Depth, Id, Mark)
    ).

next_level(Depth, Mark0-node(Category, _, Children), Level, Rest) :-
    (   is_cyclic(Category)
    ->  Mark = shielded
    ;   Mark = Mark0
    ),
    (   Depth-Mark == shallow-shielded
    ->  Level = Rest
    ;   maplist(marked(Mark), Children, Marked),
        append(Marked, Rest, Level)
    ).
