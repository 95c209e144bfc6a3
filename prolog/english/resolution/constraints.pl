:- module(anaphora_constraints,
          [ candidates/3,               % +Pronoun, +Limit, -Entities
            admissible/2,               % +Pronoun, +Entity
            agrees/2,                   % +Pronoun, +Entity
            binders/2,                  % +Pronoun, -Entities
            may_bind/2                  % +Pronoun, +Entity
          ]).

/** <module> The hard constraints, agreement and binding, that every resolver shares */

:- set_prolog_flag(optimise, true).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').

%!  candidates(+Pronoun:dict, +Limit, -Entities:list(dict)) is det.
%
%   The Limit latest entities in mind that the pronoun may refer to, latest first.

candidates(Pronoun, _, Entities) :-
    binders(Pronoun, Entities),
    !.
candidates(Pronoun, Limit, Entities) :-
    get_dict(class, Pronoun, Class),
    once(findnsols(Limit, Id,
                   ( in_mind(Id, Number, Gender, Sort), fits(Class, Number, Sort, Gender) ),
                   Ids)),
    excluded(Pronoun, Excluded),
    admitted(Ids, Pronoun, Excluded, Entities).

%!  binders(+Pronoun:dict, -Entities:list(dict)) is semidet.
%
%   A reflexive refers to the subject of its clause, if that agrees with it.

binders(Pronoun, Entities) :-
    _{case:reflexive, subject:Subject} :< Pronoun,
    referent(Subject, _),
    findall(Entity,
            ( referent_share(Subject, Id, _), entity(Id, Entity), agrees(Pronoun, Entity) ),
            Entities),
    Entities \== [].

admitted([], _, _, []).
admitted([Id|Ids], Pronoun, Excluded, Entities) :-
    (   \+ memberchk(Id, Excluded),
        entity(Id, Entity),
        \+ ruled_out(Pronoun, Entity)
    ->  Entities = [Entity|Rest]
    ;   Entities = Rest
    ),
    admitted(Ids, Pronoun, Excluded, Rest).

%!  admissible(+Pronoun:dict, +Entity:dict) is semidet.

admissible(Pronoun, Entity) :-
    agrees(Pronoun, Entity),
    may_bind(Pronoun, Entity).

%!  agrees(+Pronoun:dict, +Entity:dict) is semidet.
%
%   Number, gender and animacy allow it. Only what the words settle counts here.

agrees(Pronoun, Entity) :-
    get_dict(class, Pronoun, Class),
    _{number:Number, gender:Gender, sort:Sort} :< Entity,
    once(fits(Class, Number, Sort, Gender)).

fits(he, singular, Sort, Gender) :- Gender \== female, personal(Sort).
fits(she, singular, Sort, Gender) :- Gender \== male, ( Sort == vessel -> true ; personal(Sort) ).
fits(it, singular, Sort, _) :- Sort \== person.
fits(they, Number, Sort, Gender) :-
    (   Number == plural
    ->  true
    ;   Gender == unknown,
        may_be_they(Sort)
    ).

personal(person). personal(animal). personal(either). personal(unknown).

may_be_they(person). may_be_they(collective). may_be_they(unknown).

%!  may_bind(+Pronoun:dict, +Entity:dict) is semidet.
%
%   The structure of the sentence allows it.

may_bind(Pronoun, Entity) :-
    excluded(Pronoun, Excluded),
    get_dict(id, Entity, Id),
    \+ memberchk(Id, Excluded),
    \+ ruled_out(Pronoun, Entity),
    (   binders(Pronoun, Binders)
    ->  once(( member(Binder, Binders), get_dict(id, Binder, Id) ))
    ;   true
    ).

%   What a doubtful pronoun refers to excludes nothing: that is left to a cue.
excluded(Pronoun, Excluded) :-
    get_dict(disjoint, Pronoun, Mentions),
    (   Mentions == []
    ->  Excluded = []
    ;   findall(Id,
                ( member(Mention, Mentions), referent_share(Mention, Id, Share), Share > 0.5 ),
                Excluded)
    ).

%   A pair that was offered to an earlier pronoun, and not taken.
ruled_out(Pronoun, Entity) :-
    _{category:pair, pronouns:[], touched:Offered} :< Entity,
    \+ get_dict(id, Pronoun, Offered).
