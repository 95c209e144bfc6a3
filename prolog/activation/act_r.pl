:- module(anaphora_act_r,
          [ base_level/4,               % +Decay, +Now, +Uses, -Base
            worst_loss/5                % +Decay, +Now, +Uses, +Growth, -Loss
          ]).

/** <module> The ACT-R activation model (thesis 3.3)

A concept's activation rests on how often and how lately it was used.
*/

:- set_prolog_flag(optimise, true).
:- public default/2, decay_range/2.

default(decay, 0.1).
default(transfer, satlins).

decay_range(0, 1).

%!  base_level(+Decay:float, +Now:integer, +Uses:list(integer), -Base:float) is det.
%
%   Equation 3.2. Uses are ticks, at least one, and a use made Now has age 1.

base_level(Decay, Now, Uses, Base) :-
    Exponent is -Decay,
    Next is Now + 1.0,
    traces(Uses, Next, Exponent, 0.0, Sum),
    Base is log(Sum).

traces([], _, _, Sum, Sum).
traces([Use|Uses], Next, Exponent, Sum0, Sum) :-
    Sum1 is Sum0 + (Next - Use) ** Exponent,
    traces(Uses, Next, Exponent, Sum1, Sum).

%!  worst_loss(+Decay, +Now, +Uses, +Growth:float, -Loss:float) is det.
%
%   The base level plus Growth a tick never again falls more than Loss
%   below its value Now. Uses has the latest first, and Growth is positive.
%   No trace shrinks faster than the youngest, so after N ticks the fall is
%   at most Decay * ln(1 + N/Age) - Growth * N; Loss is the peak of that.

worst_loss(Decay, Now, [Latest|_], Growth, Loss) :-
    Regained is Growth * (Now - Latest + 1),
    (   Regained >= Decay
    ->  Loss = 0.0
    ;   Loss is Decay * (log(Decay) - log(Regained)) - Decay + Regained
    ).
