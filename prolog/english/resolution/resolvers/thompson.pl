:- module(anaphora_thompson_resolver, []).

/** <module> The thesis's rule under Thompson's activation model */

:- use_module('../thesis_rule').
:- use_module('../../../activation/thompson').

:- public resolve/3.

resolve(Pronoun, _Sentence, Choices) :-
    thesis_choices(activation, Pronoun, Choices).

activation(Now, [Latest|_], Level) :-
    anaphora_thompson:default(decay, Decay),
    Ticks is Now - Latest,
    faded(Decay, Ticks, 1.0, Level).
