:- module(anaphora_empty_it, [empty_it/3]).

/** <module> Constructions in which *it* may refer to nothing */

:- use_module('../../text/tree').
:- use_module('../../knowledge/words').

%!  empty_it(+Tree, +Index, -Construction) is semidet.
%
%   How far each Construction is to be trusted is the resolver's business.

empty_it(Tree, Index, weather) :-  % by the words alone, since "raining" is often mis-parsed
    Verb is Index + 1,
    lemma(Tree, Verb, be),
    Next is Index + 2,
    lower(Tree, Next, Word),
    atom_concat(Stem, ing, Word),
    word_class(Stem, weather),
    !.
empty_it(Tree, Index, Construction) :-
    attachment(Tree, Index, Relation, Head),
    lemma(Tree, Head, Verb),
    construction(Relation, Verb, Tree, Head, Construction),
    !.

construction(nsubj, Verb, Tree, Head, weather) :-
    (   word_class(Verb, weather)
    ;   child(Tree, Head, Relation, Next), memberchk(Relation, [xcomp, acomp, attr]),
        lemma(Tree, Next, Lemma), word_class(Lemma, weather)
    ).
construction(nsubj, Verb, Tree, Head, raising) :-
    word_class(Verb, raising),
    postponed(Tree, Head, Clause),
    Clause \== infinitive.
construction(nsubj, _, Tree, Head, ambient) :-
    predicate(Tree, Head, _, Predicate),
    lemma(Tree, Predicate, Lemma),
    word_class(Lemma, ambient).
construction(nsubj, _, Tree, Head, extraposition(Kind, Clause)) :-
    predicate(Tree, Head, Kind, Predicate),
    ( postponed(Tree, Head, Clause) ; postponed(Tree, Predicate, Clause) ).
construction(nsubj, be, Tree, Head, cleft) :-
    (   postponed(Tree, Head, _)
    ;   child(Tree, Head, attr, Focus), child(Tree, Focus, relcl, _)
    ).
construction(nsubj, take, Tree, Head, duration) :-
    postponed(Tree, Head, infinitive).
construction(nsubj, _, Tree, Head, anticipatory) :-
    tag(Tree, Head, 'JJ'),
    postponed(Tree, Head, _).
construction(nsubjpass, _, Tree, Head, report(Clause)) :-
    postponed(Tree, Head, Clause).

predicate(Tree, Verb, Kind, Predicate) :-
    child(Tree, Verb, Relation, Predicate),
    predicate_kind(Relation, Kind).

predicate_kind(acomp, adjective).
predicate_kind(oprd, adjective).
predicate_kind(attr, noun).

postponed(Tree, Head, Clause) :-
    child(Tree, Head, Relation, Verb),
    Verb > Head,
    memberchk(Relation, [xcomp, ccomp, advcl, relcl]),
    (   child(Tree, Verb, aux, To), tag(Tree, To, 'TO')
    ->  Clause = infinitive
    ;   Relation == ccomp
    ->  Clause = finite
    ;   child(Tree, Verb, mark, Mark), lower(Tree, Mark, Word), memberchk(Word, [that, as, whether])
    ->  Clause = finite
    ).
