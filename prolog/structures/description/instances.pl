:- module(anaphora_instances,
          [ instance_named/3,           % +Key, +Concept, -Instance
            named/2,                    % ?Key, ?Instance
            instance_concept/2,         % ?Instance, ?Concept
            forget_instances/0
          ]).

/** <module> Names for the things, events and qualities of a text: man_1, man_2, work_1 */

%!  instance_concept(?Instance:atom, ?Concept) is nondet.
%
%   The text has called Instance a Concept. The first concept gave it its name.

%!  named(?Key:atomic, ?Instance:atom) is nondet.
%
%   The key of an entity in event memory is its id.

:- dynamic instance_concept/2, named/2, numbered/2.

%!  instance_named(+Key:atomic, +Concept, -Instance:atom) is det.
%
%   Instance is the same for every call with this Key.

instance_named(Key, Concept, Instance) :-
    (   named(Key, Known)
    ->  Instance = Known
    ;   Concept = Lemma:_,
        ( retract(numbered(Lemma, Count)) -> true ; Count = 0 ),
        Number is Count + 1,
        assertz(numbered(Lemma, Number)),
        atomic_list_concat([Lemma, '_', Number], Instance),
        assertz(named(Key, Instance))
    ),
    (   instance_concept(Instance, Called), Called == Concept
    ->  true
    ;   assertz(instance_concept(Instance, Concept))
    ).

%!  forget_instances is det.

forget_instances :-
    retractall(instance_concept(_, _)),
    retractall(named(_, _)),
    retractall(numbered(_, _)).
