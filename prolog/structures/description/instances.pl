:- module(anaphora_instances,
          [ instance_named/3,           % +Key, +Concept, -Instance
            named/2,                    % ?Key, ?Instance
            instance_concept/2          % ?Instance, ?Concept
          ]).

/** <module> Names for the things, events and qualities of a text: man_1, man_2, work_1 */

:- use_module('../shelves').

%!  instance_concept(?Instance:atom, ?Concept) is nondet.
%
%   The text has called Instance a Concept. The first concept gave it its name.

instance_concept(Instance, Concept) :-
    shelved(instance_concept(Instance, Concept)).

%!  named(?Key:atomic, ?Instance:atom) is nondet.
%
%   The key of an entity that the reader knows is its id.

named(Key, Instance) :-
    shelved(named(Key, Instance)).

%!  instance_named(+Key:atomic, +Concept, -Instance:atom) is det.
%
%   Instance is the same for every call with this Key.

instance_named(Key, Concept, Instance) :-
    (   named(Key, Known)
    ->  Instance = Known
    ;   Concept = Lemma:_,
        ( unshelve(numbered(Lemma, Count)) -> true ; Count = 0 ),
        Number is Count + 1,
        shelve(numbered(Lemma, Number)),
        atomic_list_concat([Lemma, '_', Number], Instance),
        shelve(named(Key, Instance))
    ),
    (   instance_concept(Instance, Called), Called == Concept
    ->  true
    ;   shelve(instance_concept(Instance, Concept))
    ).
