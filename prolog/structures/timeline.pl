:- module(anaphora_timeline_structure, [earlier/2]).

/** <module> Reichenbach's timeline of tense and aspect (thesis 2.4)

  - event(Event, Tense, Aspects, Points): Points are the times of the event
    (e), of reference (r) and of speech (s), as in Figure 2.8.
  - hypothetical(Event): it is on Bull's fourth axis, being supposed, asked,
    denied, only possible, or the content of a thought or of speech.
  - before(Earlier, Later, Why) and during(Event, Other, Why), where Why is a
    connective, `perfect`, `posterior` or `narration`.
*/

:- use_module(library(nb_set)).
:- use_module(description/coordination, [may_be_nobody/1]).
:- use_module(description/parts).
:- use_module(store).

:- public fact/2.

sentences_searched_for_last_event(5).

fact(Sentence, Fact) :-
    include(is_tensed, Sentence.phrases, Clauses),
    sort(position, @=<, Clauses, InOrder),
    member(Clause, InOrder),
    clause_fact(Clause, Fact).
fact(Sentence, before(Earlier, Later, narration)) :-
    narrated(Sentence, Events),
    Events \== [],
    (   last_narrated(Sentence.number, Last)
    ->  nextto(Earlier, Later, [Last|Events])
    ;   nextto(Earlier, Later, Events)
    ).
fact(Sentence, before(Earlier, Last, perfect)) :-
    main_clause(Sentence, Clause),
    _{tense:past, aspects:[perfect|_], instance:Earlier} :< Clause,
    is_actual(Clause),
    last_narrated(Sentence.number, Last).

is_tensed(Part) :-
    get_dict(tense, Part, Tense),
    Tense \== untensed.

is_actual(Clause) :-
    _{mood:stated, modal:none, negated:false} :< Clause,
    \+ ( dependant(Clause, _, Filler), may_be_nobody(Filler) ).

clause_fact(Clause, event(Event, Tense, Aspects, Points)) :-
    _{instance:Event, tense:Tense, aspects:Aspects} :< Clause,
    points(Tense, Aspects, Points).
clause_fact(Clause, hypothetical(Clause.instance)) :-
    \+ is_actual(Clause).
clause_fact(Clause, Order) :-
    subordinate(Clause, Role, Other),
    once(order(Role, Clause, Other, Order)).

%   Tense places r against s, and aspect places e against r.
points(Tense, Aspects, Points) :-
    tense_speech(Tense, Speech),
    (   memberchk(posterior, Aspects) -> Event = 1
    ;   memberchk(perfect, Aspects) -> Event = -1
    ;   Event = 0
    ),
    keysort([Event-e, 0-r, Speech-s], Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Points).

tense_speech(past, 2).
tense_speech(present, 0).
tense_speech(future, -2).

subordinate(Clause, Role, Other) :-
    dependant(Clause, Direct, Filler),
    (   is_dict(Filler, clause)
    ->  Role = Direct, Other = Filler
    ;   Role = relative, dependant(Filler, relative, Other)
    ).

order(Word, Main, Other, before(Main.instance, Other.instance, Word)) :-
    memberchk(Word, [before, until, till]).
order(Word, Main, Other, before(Other.instance, Main.instance, Word)) :-
    memberchk(Word, [after, once]).
order(_, Main, Other, Order) :-
    _{tense:Tense, aspects:MainAspects, instance:Event} :< Main,
    _{tense:Tense, aspects:OtherAspects, instance:OtherEvent} :< Other,
    member(Aspects-Plain-Shifted-Anchor,
           [OtherAspects-MainAspects-OtherEvent-Event, MainAspects-OtherAspects-Event-OtherEvent]),
    subtract(Plain, [progressive], []),
    (   memberchk(posterior, Aspects)
    ->  Order = before(Anchor, Shifted, posterior)
    ;   memberchk(perfect, Aspects),
        Order = before(Shifted, Anchor, perfect)
    ).
order(Word, Main, Other, during(Main.instance, Other.instance, Word)) :-
    memberchk(Word, [while, when, as]).

%   Each simple past event of a main clause moves the story on. States do not.
narrated(Sentence, Events) :-
    findall(Event,
            ( main_clause(Sentence, Clause),
              _{tense:past, aspects:[], state:false, instance:Event} :< Clause,
              is_actual(Clause)
            ),
            Events).

main_clause(Sentence, Clause) :-
    member(Top, Sentence.parts),
    is_dict(Top, clause),
    conjoined(Top, Clause).

conjoined(Clause, Conjoined) :-
    findall(Position-Each, coordinate(Clause, Position, Each), Found),
    keysort(Found, Sorted),
    member(_-Conjoined, Sorted).

coordinate(Clause, Clause.position, Clause).
coordinate(Clause, Position, Other) :-
    member(Word-Next, Clause.links),
    memberchk(Word, [and, but]),
    coordinate(Next, Position, Other).

last_narrated(Number, Event) :-
    sentences_searched_for_last_event(Most),
    between(1, Most, Back),
    Before is Number - Back,
    described(Before, Sentence),
    narrated(Sentence, Events),
    last(Events, Event),
    !.

%!  earlier(?Earlier:atom, ?Later:atom) is nondet.
%
%   A chain of before/3 leads from Earlier to Later.

earlier(Earlier, Later) :-
    (   var(Earlier), nonvar(Later)
    ->  reached(preceding, Later, Earlier)
    ;   distinct(Earlier, following(Earlier, _)),
        reached(following, Earlier, Later)
    ).

following(Event, Next) :- held(timeline, _, before(Event, Next, _)).
preceding(Event, Previous) :- following(Previous, Event).

reached(Step, Start, End) :-
    empty_nb_set(Seen),
    reached(Step, Seen, Start, End).

reached(Step, Seen, From, End) :-
    call(Step, From, Next),
    add_nb_set(Next, Seen, true),
    (   End = Next
    ;   reached(Step, Seen, Next, End)
    ).
