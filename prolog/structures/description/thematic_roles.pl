:- module(anaphora_thematic_roles,
          [ thematic_roles/5,           % +Verb, +Voice, +Functions, -Arguments, -Adjuncts
            preposition_role/3,         % +Preposition, +Filler, -Role
            affects_feelings/1,         % +Verb
            is_state/1                  % +Verb
          ]).

/** <module> From grammatical functions to the thematic roles of Table 2.2

A passive is first turned into its active. A role then follows from the kind
of verb and the kind of filler, both as WordNet has them.
*/

:- use_module('../../knowledge/taxonomy').
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').

%!  thematic_roles(+Verb:atom, +Voice, +Functions:list(pair), -Arguments, -Adjuncts) is det.
%
%   Functions has Function-Filler, where Function is subject, object,
%   indirect, attribute, content, adverb or prep(Word). Verb is `be` for a
%   predicate adjective. The results have Role-Filler, and Arguments is in
%   the order subject, object, recipient, attribute, content.

thematic_roles(Verb, Voice, Functions0, Arguments, Adjuncts) :-
    exclude(is_empty(Verb), Functions0, Filled),
    maplist(refined(Verb), Filled, Functions1),
    active(Voice, Functions1, Functions2),
    maplist(addressee(Verb, Functions2), Functions2, Functions),
    maplist(placed_role(Verb, Functions), Functions, Placed),
    keysort(Placed, Sorted),
    partition(is_adjunct, Sorted, Outer, Inner),
    pairs_values(Inner, Arguments),
    pairs_values(Outer, Adjuncts).

is_adjunct(adjunct(_)-_).

is_empty(Verb, subject-Filler) :-
    get_dict(word, Filler, it),
    word_class(Verb, weather).

refined(Verb, Function0-Filler, Function-Filler) :-
    once(function(Function0, Verb, Filler, Function)).

function(object, Verb, _, attribute) :- class(Verb, linking).
function(Function, Verb, Filler, adverb) :-  % "came home", "returned the next day"
    memberchk(Function, [object, indirect]),
    ( place_word(Filler) ; sort_of(Filler, time), class(Verb, motion) ).
function(attribute, Verb, Filler, adverb) :-
    is_dict(Filler, quality),
    get_dict(concept, Filler, Word:_),
    sub_atom(Word, _, _, 0, ly),
    \+ class(Verb, linking).
function(prep(to), Verb, Filler, indirect) :-
    ( class(Verb, possession) ; class(Verb, communication) ),
    Verb \== belong,
    may_be_animate(Filler).
function(Function, _, _, Function).

active(active, Functions, Functions).
active(passive, Passive, [subject-Doer|Functions]) :-
    (   select(prep(by)-Filler, Passive, Others),
        \+ sort_of(Filler, time)
    ->  Doer = Filler
    ;   Doer = unstated,
        Others = Passive
    ),
    (   selectchk(subject-Subject, Others, Rest)
    ->  ( memberchk(object-_, Rest) -> Function = indirect ; Function = object ),
        Functions = [Function-Subject|Rest]
    ;   Functions = Others
    ).

%   "told his sons that ..."
addressee(Verb, Functions, Function0-Filler, Function-Filler) :-
    (   Function0 == object,
        class(Verb, communication),
        memberchk(content-_, Functions),
        may_be_animate(Filler)
    ->  Function = indirect
    ;   Function = Function0
    ).

%   Adjuncts go by role, so that their order in the sentence does not matter.
placed_role(Verb, Functions, Function-Filler, Place-(Role-Filler)) :-
    once(role(Function, Verb, Functions, Filler, Role)),
    (   nth1(Position, [subject, object, indirect, attribute, content], Function)
    ->  Place = Position
    ;   Place = adjunct(Role)
    ).

role(subject, Verb, Functions, Filler, Role) :- subject_role(Verb, Functions, Filler, Role).
role(object, Verb, Functions, _, Role) :- object_role(Verb, Functions, Role).
role(indirect, Verb, _, _, beneficiary) :- class(Verb, creation), Verb \== write.
role(indirect, _, _, _, recipient).
role(attribute, _, _, _, attribute).
role(content, _, _, _, theme).
role(adverb, Verb, _, Filler, Role) :- adverb_role(Verb, Filler, Role).
role(prep(Word), Verb, Functions, Filler, Role) :-
    (   verb_preposition(Word, Verb, Functions, Filler, Role)
    ;   preposition_role(Word, Filler, Role)
    ).

subject_role(Verb, _, _, theme) :- class(Verb, linking).
subject_role(Verb, Functions, _, possessor) :- class(Verb, owning), memberchk(object-_, Functions).
subject_role(Verb, _, _, recipient) :- class(Verb, receiving).
subject_role(Verb, Functions, _, Role) :-
    class(Verb, affecting),
    ( memberchk(object-_, Functions) -> Role = effector ; Role = experiencer ).
subject_role(Verb, _, _, experiencer) :- class(Verb, mental).
subject_role(Verb, Functions, _, theme) :-
    ( class(Verb, stative) ; Verb == belong ),
    \+ memberchk(object-_, Functions).
subject_role(Verb, Functions, Filler, Role) :-
    \+ memberchk(object-_, Functions),
    \+ memberchk(content-_, Functions),
    (   class(Verb, change)
    ->  Role = patient
    ;   \+ may_be_animate(Filler),
        ( class(Verb, contact) -> Role = patient ; Role = theme )
    ).
subject_role(_, _, Filler, effector) :- \+ may_be_animate(Filler).
subject_role(_, _, _, agent).

object_role(Verb, _, experiencer) :- class(Verb, affecting).
object_role(Verb, _, result) :- class(Verb, creation).
object_role(_, Functions, patient) :-
    member(prep(into)-Filler, Functions),
    is_product(Filler).
object_role(Verb, _, theme) :- class(Verb, moving).
object_role(Verb, _, patient) :-
    member(Class, [change, contact, competition, consumption, body, destroying]),
    class(Verb, Class).
object_role(_, _, theme).

adverb_role(_, Filler, point_in_time) :- sort_of(Filler, time).
adverb_role(Verb, Filler, Role) :-
    place_word(Filler),
    ( ( class(Verb, motion) ; class(Verb, moving) ) -> Role = destination ; Role = location ).
adverb_role(_, _, manner).

verb_preposition(to, belong, _, _, possessor).
verb_preposition(for, Verb, _, _, theme) :- memberchk(Verb, [ask, hope, long, look, search, wait]).
verb_preposition(into, Verb, _, Filler, result) :- ( class(Verb, change) ; is_product(Filler) ).
verb_preposition(Word, Verb, _, _, matter) :-
    memberchk(Word, [of, from, out_of]),
    class(Verb, creation).
verb_preposition(Word, Verb, Functions, Filler, destination) :-
    memberchk(Word, [at, in, on, upon]),
    class(Verb, moving),
    memberchk(object-_, Functions),
    \+ sort_of(Filler, time).
verb_preposition(with, Verb, _, _, matter) :- memberchk(Verb, [fill, cover, load]).
verb_preposition(with, Verb, _, Filler, instrument) :- Verb \== be, sort_of(Filler, artifact).
verb_preposition(by, _, _, Filler, medium) :- sort_of(Filler, vehicle).

%!  preposition_role(+Preposition:atom, +Filler, -Role:atom) is det.
%
%   A preposition that gives no role of Table 2.2 is its own role.

preposition_role(Word, Filler, Role) :-
    (   sort_of(Filler, time), listed(time_prepositions, Word, Found)
    ->  Role = Found
    ;   Word == for, is_dict(Filler, noun), may_be_animate(Filler)
    ->  Role = beneficiary
    ;   listed(prepositions, Word, Found)
    ->  Role = Found
    ;   Role = Word
    ).

listed(Table, Word, Role) :-
    call(Table, Role, Words),
    memberchk(Word, Words).

time_prepositions(point_in_time, [at, on, in, upon]).
time_prepositions(duration, [for, through, throughout, over]).
time_prepositions(start, [from]).
time_prepositions(completion, [by, to]).

prepositions(duration, [during]).
prepositions(start, [since]).
prepositions(completion, [until, till]).
prepositions(location, [at, in, on, upon, inside, within]).
prepositions(destination, [to, into, onto, toward, towards]).
prepositions(origin, [from, off, out_of]).
prepositions(path, [through, across, along, via]).

is_product(Filler) :- sort_of(Filler, Sort), memberchk(Sort, [substance, possession, food]).

place_word(Filler) :-
    is_dict(Filler),
    get_dict(word, Filler, Word),
    memberchk(Word, [here, there, home, where, away, everywhere, somewhere]),
    \+ get_dict(modifiers, Filler, [_|_]),
    \+ get_dict(quantifier, Filler, the).

may_be_animate(Filler) :-
    \+ is_dict(Filler, clause),
    \+ ( sort_of(Filler, Sort),
         \+ memberchk(Sort, [person, animal, people, organization, country]) ).

sort_of(Filler, Sort) :-
    is_dict(Filler, Kind),
    once(kind_sort(Kind, Filler, Found)),
    Sort = Found.

kind_sort(group, Group, Sort) :-
    get_dict(members, Group, [First|_]),
    sort_of(First, Sort).
kind_sort(_, Filler, time) :-
    get_dict(word, Filler, Word),
    memberchk(Word, [once, then, now, soon, when, later, today, yesterday, tomorrow, time,
                     moment, instant]).
kind_sort(noun, Noun, Sort) :-
    _{word:Word, concept:Lemma:_, named:Named} :< Noun,
    (   memberchk(Word, [he, him, she, her, i, me, we, us, you, who, whom])
    ->  Sort = person
    ;   Named == true
    ->  name_concept(Lemma:1, Kind),
        is_time(Kind),
        Sort = time
    ;   noun_sense(Lemma, _, Category, Persons, Animals),
        (   Persons >= 3 -> Sort = person
        ;   Animals >= 3 -> Sort = animal
        ;   Category == time  % which for WordNet includes speeds and deaths
        ->  ( is_time(Lemma:1) -> Sort = time ; Sort = other )
        ;   Sort = Category
        )
    ).

is_time(Concept) :-
    wordnet_ancestor(Concept, Kind:1),
    memberchk(Kind, [time_period, time_unit, clock_time]).

%!  affects_feelings(+Verb:atom) is semidet.

affects_feelings(Verb) :-
    class(Verb, affecting).

%!  is_state(+Verb:atom) is semidet.
%
%   The verb says how things are, and so does not move a story on.

is_state(Verb) :-
    (   member(Class, [owning, stative, emotion]), class(Verb, Class)
    ;   memberchk(Verb, [be, seem, remain, stay, know, believe, think])
    ),
    !.

class(Verb, Class) :-
    (   verbs(Class, Verbs)
    ->  memberchk(Verb, Verbs)
    ;   Class == mental
    ->  once(( member(Kind, [cognition, emotion, perception]), class(Verb, Kind) )),
        \+ memberchk(Verb, [choose, decide, demonstrate, look, read, search, show, study, watch])
    ;   verb_sense(Verb, Class, _, _, _)
    ).

verbs(linking, [be, become, seem, remain, stay, exist]).
verbs(owning, [have, own, possess]).
verbs(receiving, [receive, inherit, get, obtain]).
verbs(affecting, [amaze, amuse, anger, annoy, astonish, bore, delight, disappoint, frighten,
                  interest, please, satisfy, scare, shock, surprise, terrify, upset, worry]).
verbs(destroying, [destroy, ruin, wreck]).
verbs(moving, [bring, carry, drop, hang, lay, place, pull, push, put, send, set, take, throw]).
verbs(creation, [bake, build, compose, construct, cook, create, invent, knit, make, paint,
                 produce, sew, weave, write]).
