:- module(anaphora_act_r_resolver, []).

/** <module> The thesis's rule under the ACT-R activation model */

:- use_module('../thesis_rule').
:- use_module('../../../activation/act_r').

:- public resolve/3.

resolve(Pronoun, _Sentence, Choices) :-
    thesis_choices(activation, Pronoun, Choices).

activation(Now, Uses, Level) :-
    anaphora_act_r:default(decay, Decay),
    base_level(Decay, Now, Uses, Base),
    Level is max(-1.0, min(1.0, Base)).
