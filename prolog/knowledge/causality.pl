:- module(anaphora_causality,
          [ causal_class/3,             % +Verb, +Preposition, -Class
            attitude_verb/2             % ?Lemma, ?Attitude
          ]).

/** <module> Whom a verb makes the likelier cause of what it describes

tools/derive_causality.py makes the table, and tools/verb_classes.toml explains the classes.
*/

:- use_module(memo).
:- use_module(sorted_table).

:- dynamic known/3.

%!  causal_class(+Verb:atom, +Preposition:atom, -Class:atom) is semidet.
%
%   Verb is a lemma, or a regular form that the tagger left whole. Preposition, which may be
%   `none`, is that of its object: one worries another, but worries about another.

causal_class(Verb, Preposition, Class) :-
    (   known(Verb, Preposition, Found)
    ->  true
    ;   (   stem(Verb, Lemma),
            ( atomic_list_concat([Lemma, Preposition], '_', Key) ; Key = Lemma ),
            table_row(causality, Key, Found)
        ->  true
        ;   Found = missing
        ),
        memoise(known(Verb, Preposition, Found))
    ),
    Found = [Class].

stem(Word, Word).
stem(Word, Stem) :-
    member(Ending-Restored, [ed-e, ed-'', ied-y, s-'', es-'', ies-y, ''-e]),
    atom_concat(Start, Ending, Word),
    atom_concat(Start, Restored, Stem).
stem(Word, Stem) :-  % "snubbed"
    atom_concat(Doubled, ed, Word),
    sub_atom(Doubled, 0, _, 1, Stem),
    sub_atom(Doubled, _, 1, 0, Last),
    sub_atom(Stem, _, 1, 0, Last).

%!  attitude_verb(?Lemma, ?Attitude) is nondet.
%
%   The verb's subject has a `wish`, or makes a `request`.

attitude_verb(Lemma, wish) :-
    member(Lemma, [want, wish, need, hope, seek, intend, plan, mean, long, decide, try]).
attitude_verb(Lemma, request) :-
    member(Lemma, [ask, request, beg, demand, order, plead, insist, encourage, invite, urge]).
