:- module(anaphora_her, [is_case_in_doubt/2, needed_owner/3]).

/** <module> Where the parse cannot be trusted to tell the object *her* from the possessive */

:- use_module('../../knowledge/wordnet').
:- use_module('../../text/clauses').
:- use_module('../../text/tree').

%!  is_case_in_doubt(+Tree, +Index) is semidet.
%
%   The *her* at Index could be either *Anna* or *Anna's*, whoever it means.

is_case_in_doubt(Tree, Index) :-
    (   attachment(Tree, Index, poss, Head)
    ->  (   \+ is_noun(Tree, Head)  % "drew her close"
        ;   may_be_object(Tree, Index, Verb), \+ subject_of(Tree, Verb, _)
        )
    ;   Before is Index - 1,
        Next is Index + 1,
        ( tag(Tree, Index, 'PRP$') ; may_be_possessive(Tree, Before, Next) )
    ),
    !.

%!  needed_owner(+Tree, +Index, -Subject) is semidet.
%
%   The *her* at Index is surely possessive only if it means Subject, which an object cannot.

needed_owner(Tree, Index, Subject) :-
    lower(Tree, Index, her),
    may_be_object(Tree, Index, Verb),
    subject_of(Tree, Verb, Subject),
    !.

may_be_object(Tree, Index, Verb) :-
    attachment(Tree, Index, poss, Head),
    Verb is Index - 1,
    Next is Index + 1,
    is_verb(Tree, Verb),
    lemma(Tree, Verb, Lemma),
    lower(Tree, Head, Word),
    (   Head == Next, memberchk(Word, [home, much])  % "took her home"
    ;   Head == Next, takes_small_clause(Lemma),  % "saw her smile", "saw her board a train"
        ( may_be_predicate(Word) ; After is Head + 1, tag(Tree, After, 'DT') )
    ;   takes_two_objects(Lemma),  % "gave her flowers"
        \+ has_recipient(Tree, Verb),
        \+ needs_determiner(Tree, Head)
    ).

may_be_possessive(Tree, _, Next) :-  % "did her best", "spent her last morning"
    lower(Tree, Next, Word),
    memberchk(Word, [best, utmost, last]).
may_be_possessive(Tree, Before, Next) :-  % "with her back to us", "after her entering"
    tag(Tree, Before, 'IN'),
    (   lower(Tree, Next, Word), memberchk(Word, [back, well])
    ;   tag(Tree, Next, Tag), memberchk(Tag, ['VBG', 'VBN', 'JJ', 'NN', 'NNS'])
    ).

takes_small_clause(Lemma) :-
    memberchk(Lemma, [make, let, see, hear, watch, feel, notice, help, bid]).

takes_two_objects(Lemma) :-
    memberchk(Lemma, [give, send, show, tell, offer, lend, teach, hand, owe, wish, cost, earn, win,
                      sell, buy, bring, pay, deny, grant, promise, call, ask, bid]).

%   A bare verb or an adjective, which WordNet may not list, as with "quarrelsome".
may_be_predicate(Word) :-
    class_uses(Word, Uses),
    (   Uses == []
    ->  \+ atom_concat(_, s, Word)
    ;   aggregate_all(sum(Count), member(_-Count, Uses), All),
        aggregate_all(sum(Count), ( member(Class-Count, Uses), Class \== noun ), Others),
        Others * 5 >= All
    ).

has_recipient(Tree, Verb) :-
    child(Tree, Verb, Relation, Child),
    (   Relation == dative
    ;   Relation == prep, lower(Tree, Child, Word), memberchk(Word, [to, for])
    ;   Relation == prt
    ).

%   "told her mother" has no reading in which *mother* stands alone.
needs_determiner(Tree, Head) :-
    tag(Tree, Head, 'NN'),
    lemma(Tree, Head, Lemma),
    noun_sense(Lemma, _, Category, Persons, Animals),
    ( Persons + Animals >= 5 ; memberchk(Category, [body, artifact, vehicle, building]) ).
