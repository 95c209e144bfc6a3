:- module(anaphora_transfer,
          [ transfer/3,                 % +Function, +Input, -Activation
            transfer_function/1         % ?Function
          ]).

/** <module> The transfer functions of thesis 3.5 (equations 3.4 to 3.7) */

:- set_prolog_flag(optimise, true).

%!  transfer(+Function, +Input:float, -Activation:float) is det.

transfer(hardlim, Input, Activation) :-
    (   Input >= 0
    ->  Activation = 1.0
    ;   Activation = 0.0
    ).
transfer(satlins, Input, Activation) :-
    Activation is max(-1.0, min(1.0, Input)).
transfer(logsig, Input, Activation) :-
    Activation is (1 + tanh(Input / 2)) / 2.  % 1 / (1 + exp(-Input)), which could overflow
transfer(tansig, Input, Activation) :-
    Activation is tanh(Input).

%!  transfer_function(?Function) is nondet.

transfer_function(Function) :-
    transfer(Function, 0.0, _).
