:- module(anaphora_outline,
          [ parse_outline/2,            % +Parse, -Outline
            parse_answers/2             % +Parse, -Antecedents
          ]).

/** <module> What scoring and display need to know about a sentence */

:- use_module(grammar/parser).
:- use_module(lexicon/lexicon).

%!  parse_outline(+Parse, -Outline:dict) is det.
%
%   Outline gives the sentence's line, its ticks, and for each leaf of its
%   tree [Form, Tag, Concept, Kind]. Kind is `anaphor` where the leaf has an
%   antecedent, `noun` for any other word with a concept, and else `other`.

parse_outline(parse(sentence(Tokens, _), Tree, Events),
                _{line:Line, ticks:Ticks, words:Words}) :-
    Tokens = [token(_, Line, _)|_],
    last(Events, end(Ticks)),
    tree_leaves(Tree, Leaves),
    foldl(leaf_outline, Leaves, Words, Tokens, []).

leaf_outline(Leaf, [Text, Tag, Concept, Kind], Tokens, Rest) :-
    arg(1, Leaf, Form),
    atom_string(Form, Text),
    atomic_list_concat(Parts, ' ', Form),
    same_length(Parts, Covered),
    append(Covered, Rest, Tokens),
    (   memberchk(token(_, _, tag(Name)), Covered)
    ->  atom_string(Name, Tag)
    ;   Tag = null
    ),
    leaf_concept(Leaf, Form, Concept),
    (   leaf_antecedent(Leaf, _)
    ->  Kind = anaphor
    ;   Concept \== null
    ->  Kind = noun
    ;   Kind = other
    ).

leaf_concept(Leaf, Form, Concept) :-
    (   functor(Leaf, Class, _),
        memberchk(Class, [noun, det, gen]),
        known_reading(Form, Reading),
        ( Reading = noun([sem:Found|_], _) ; Reading = genitive(Found) )
    ->  Concept = Found
    ;   Concept = null
    ).

%!  parse_answers(+Parse, -Antecedents:list) is det.
%
%   Antecedents has the argument of each ant/1 in the tree, in order.

parse_answers(parse(_, Tree, _), Antecedents) :-
    tree_leaves(Tree, Leaves),
    convlist(leaf_antecedent, Leaves, Antecedents).

leaf_antecedent(Leaf, Antecedent) :-
    arg(2, Leaf, ant(Antecedent)).
