:- module(power_law, []).

/** <module> An activation model in which only the latest use counts, and fades by a power law */

default(decay, 0.1).
default(transfer, satlins).

decay_range(0, 1).

%   Uses are ticks, the latest first. The last is tick 1, which every concept has.
base_level(Decay, Now, [Latest|_], Base) :-
    Base is (Now - Latest + 1) ** (-Decay).
