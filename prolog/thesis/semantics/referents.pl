:- module(anaphora_thesis_referents, [name_entities/0, text_sentence/2]).

/** <module> The thesis grammar's parses, as the semantic structures read them

The thesis's memory has concepts and no individuals. Here an indefinite
phrase brings a new one, and any other means the latest of its concept.
*/

:- use_module(library(assoc)).
:- use_module('../../structures/description/description').
:- use_module('../../structures/description/instances').
:- use_module('../../structures/description/wording', [token_concept/3, is_named/3]).
:- use_module('../../text/tree').
:- use_module(phrase_trees).

%!  name_entities is det.
%
%   This reader knows of no individual until a sentence is described.

name_entities.

%!  text_sentence(+Parsed:list, -Sentence:dict) is nondet.
%
%   Describe each sentence in turn. Parsed is as sentences_read/1 gives it.

text_sentence(Latest, Sentence) :-
    reverse(Latest, Parses),
    empty_assoc(Known),
    foldl(parse_referents, Parses, Readings, 1-Known, _),
    member(reading(Number, Tree, Referents), Readings),
    sentence_description(Number, Tree, Referents, Sentence).

parse_referents(parsed(_, Parse), reading(Number, Tree, Referents), Number-Known0, Next-Known) :-
    Next is Number + 1,
    phrase_dependencies(Parse, Tree, Nominals),
    foldl(nominal_referent(Number, Tree), Nominals, Found, Known0, Known),
    append(Found, Referents).

nominal_referent(_, Tree, Index-pronoun(Antecedent), Referents, Known, Known) :-
    (   \+ ( lower(Tree, Index, Word), memberchk(Word, [i, me, my, we, us, our]) ),
        get_assoc(Antecedent, Known, Referent)
    ->  Referents = [Index-Referent]
    ;   Referents = []
    ),
    !.
nominal_referent(_, Tree, Index-noun(_), [], Known, Known) :-
    attachment(Tree, Index, dobj, Verb),
    lemma(Tree, Verb, Lemma),
    memberchk(Lemma, [be, become]),
    \+ child(Tree, Verb, expl, _),
    !.
nominal_referent(Number, Tree, Index-noun(Node), [Index-Referent], Known0, Known) :-
    findall(Word, ordinal(Tree, Index, Word), Ordinals),
    (   refers_back(Tree, Index),
        ( Ordinals == [] -> Sought = Node ; Sought = Node-Ordinals ),
        get_assoc(Sought, Known0, Earlier)
    ->  Referent = Earlier
    ;   token_concept(Tree, Index, Concept),
        is_named(Tree, Index, Named),
        atomic_list_concat([noun, Number, Index], ' ', Key),
        instance_named(Key, Concept, Instance),
        Referent = referent(Instance, Concept, Named)
    ),
    put_assoc(Node, Known0, Referent, Known1),
    put_assoc(Node-Ordinals, Known1, Referent, Known).

ordinal(Tree, Index, Word) :-
    child(Tree, Index, amod, Adjective),
    lower(Tree, Adjective, Word),
    memberchk(Word, [first, second, third, next, other, final]).

refers_back(Tree, Index) :-
    (   tag(Tree, Index, 'NNP')
    ;   child(Tree, Index, poss, _)
    ;   child(Tree, Index, det, Determiner), lower(Tree, Determiner, the)
    ),
    !.
