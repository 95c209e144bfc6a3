:- module(anaphora_thompson_resolver, []).

/** <module> The thesis's rule under Thompson's activation model */

:- use_module('../thesis_rule').
:- use_module('../../../activation/thompson').
:- use_module('../../parameters').

:- public parameter/4, resolve/3, entity_activation/3.

parameter(decay, Decay, number(Low, High), "how activation fades with each tick") :-
    anaphora_thompson:default(decay, Decay),
    anaphora_thompson:decay_range(Low, High).
parameter(Name, Default, Type, Meaning) :-
    rule_parameter(Name, Default, Type, Meaning).

resolve(Pronoun, _Sentence, Choices) :-
    thesis_choices(entity_activation, Pronoun, Choices).

entity_activation(Entity, Now, Level) :-
    noun_ticks(Entity, Now, [Latest|_]),
    setting(decay, Decay),
    Ticks is Now - Latest,
    faded(Decay, Ticks, 1.0, Level).
