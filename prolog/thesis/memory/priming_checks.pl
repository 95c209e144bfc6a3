:- module(anaphora_priming_checks,
          [ checked_change/3,           % +Memory, +Given, -Change
            checked_concept/2           % +Given, -Concept
          ]).

/** <module> What a user may set a link or an activation to */

:- use_module(memory).
:- use_module('../lexicon/lexicon', [concept_features/2]).
:- use_module('../../support/faults').
:- use_module('../../support/parameter_types').
:- autoload('../lexicon/guesses', [guess_concept/1]).

%!  checked_change(+Memory, +Given, -Change) is det.
%
%   Change is Given as prime/2 takes it. A strength of 0 removes the link.
%
%   @throws input_error(Message) for an unknown concept or a value out of range.

checked_change(Memory, link(From, To, Given), Change) :-
    maplist(checked_concept, [From, To], [Source, Target]),
    must_be(number, Given),
    (   Source == Target
    ->  input_error("~w cannot be linked to itself", [Source])
    ;   Given =:= 0
    ->  Change = no_link(Source, Target)
    ;   Floor = Memory.settings.link_floor,
        checked_value(number(Floor, 1_000_000_000), 'a strength', Given, Strength),
        Change = link(Source, Target, Strength)
    ).
checked_change(_, activation(Named, Given), activation(Concept, Activation)) :-
    checked_concept(Named, Concept),
    must_be(nonvar, Given),
    checked_value(number(-1, 1), 'an activation', Given, Activation).
checked_change(Memory, uses(Named, Given), uses(Concept, Ticks)) :-
    checked_concept(Named, Concept),
    must_be(list(integer), Given),
    memory_clock(Memory, Now),
    Latest is max(1, Now),
    maplist(checked_value(integer(-1_000_000_000, Latest), 'the tick of a use'), Given, Ticks).
checked_change(_, working(Given), working(Concepts)) :-
    must_be(list, Given),
    maplist(checked_concept, Given, All),
    list_to_set(All, Concepts).

%!  checked_concept(+Given, -Concept) is det.
%
%   Given is Lemma:Sense, or a Lemma, which means its first sense.

checked_concept(Given, Concept) :-
    must_be(ground, Given),
    ( atom(Given) -> Named = Given:1 ; Named = Given ),
    (   ( concept_features(Named, _) ; guess_concept(Named) )
    ->  Concept = Named
    ;   input_error("~w is not a concept", [Given])
    ).
