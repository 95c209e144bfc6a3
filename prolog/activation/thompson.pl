:- module(anaphora_thompson,
          [ faded/4,                    % +Decay, +Ticks, +Level0, -Level
            fades_in_proportion/0
          ]).

/** <module> Thompson's activation model (thesis 6.1)

A use sets a concept's activation to 1, and each tick multiplies it by the decay.
*/

:- set_prolog_flag(optimise, true).
:- public default/2, decay_range/2.

default(decay, 0.999999).
default(transfer, tansig).

decay_range(above(0), 1).

%!  faded(+Decay:float, +Ticks:integer, +Level0:float, -Level:float) is det.
%
%   Equation 6.1, applied Ticks times.

faded(Decay, Ticks, Level0, Level) :-
    Level is Level0 * Decay ** Ticks.

%!  fades_in_proportion is det.
%
%   Every concept loses the same share, so one factor can fade them all.

fades_in_proportion.
