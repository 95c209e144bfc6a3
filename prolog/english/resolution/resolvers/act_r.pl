:- module(anaphora_act_r_resolver, []).

/** <module> The thesis's rule under the ACT-R activation model */

:- use_module('../thesis_rule').
:- use_module('../../../activation/act_r').
:- use_module('../../parameters').

:- public parameter/4, resolve/3, entity_activation/3.

parameter(decay, Decay, number(Low, High), "how activation fades with each tick") :-
    anaphora_act_r:default(decay, Decay),
    anaphora_act_r:decay_range(Low, High).
parameter(Name, Default, Type, Meaning) :-
    rule_parameter(Name, Default, Type, Meaning).

resolve(Pronoun, _Sentence, Choices) :-
    thesis_choices(entity_activation, Pronoun, Choices).

entity_activation(Entity, Now, Level) :-
    noun_ticks(Entity, Now, Uses),
    setting(decay, Decay),
    base_level(Decay, Now, Uses, Base),
    Level is max(-1.0, min(1.0, Base)).
