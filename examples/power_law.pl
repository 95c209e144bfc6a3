:- module(power_law, []).

/** <module> An activation model in which only the latest use counts, and fades by a power law */

:- use_module(anaphora(activation/models), [setting/2]).

default(decay, 0.1).
default(transfer, satlins).

decay_range(0, 1).

parameter(peak, 1.0, number(0, 10), "the base level at the moment of a use").

%   Uses are ticks, the latest first. The last is tick 1, which every concept has.
base_level(Decay, Now, [Latest|_], Base) :-
    setting(peak, Peak),
    Base is Peak * (Now - Latest + 1) ** (-Decay).
