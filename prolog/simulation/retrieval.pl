:- module(anaphora_retrieval,
          [ recall_probability/4,       % +Activation, +Threshold, +Noise, -Probability
            failure_probability/4,      % +Activations, +Threshold, +Noise, -Probability
            choice_probabilities/3,     % +Activations, +Noise, -Probabilities
            retrieval_latency/4,        % +Activation, +Factor, +Exponent, -Latency
            activation_noise/3          % +Noise, +Uniform, -Amount
          ]).

/** <module> ACT-R's equations of retrieval (Anderson and Lebiere 1998), one to a predicate

Noise is ACT-R's s, the scale of the logistic noise on each activation.
*/

:- set_prolog_flag(optimise, true).

%!  recall_probability(+Activation, +Threshold, +Noise, -Probability:float) is det.
%
%   The chance that a chunk's noisy activation passes the threshold: 1 / (1 + e^((τ - A) / s)).

recall_probability(Activation, Threshold, Noise, Probability) :-
    Probability is 1 / (1 + exp(min(700, (Threshold - Activation) / Noise))).

%!  failure_probability(+Activations:list, +Threshold, +Noise, -Probability:float) is det.
%
%   Retrieval fails if no chunk passes the threshold.

failure_probability([], _, _, 1.0).
failure_probability([Activation|Activations], Threshold, Noise, Probability) :-
    recall_probability(Activation, Threshold, Noise, Recalled),
    failure_probability(Activations, Threshold, Noise, Others),
    Probability is (1 - Recalled) * Others.

%!  choice_probabilities(+Activations:list, +Noise, -Probabilities:list(float)) is det.
%
%   Boltzmann's equation for which chunk is retrieved: e^(A / t) over its sum, where t = s √2.

choice_probabilities([], _, []).
choice_probabilities([First|Others], Noise, Probabilities) :-
    max_list([First|Others], Highest),
    Temperature is Noise * sqrt(2),
    maplist(odds(Highest, Temperature), [First|Others], Odds),
    sum_list(Odds, Total),
    maplist(share(Total), Odds, Probabilities).

odds(Highest, Temperature, Activation, Odds) :-
    Odds is exp(max(-700, (Activation - Highest) / Temperature)).

share(Total, Odds, Share) :-
    Share is Odds / Total.

%!  retrieval_latency(+Activation, +Factor, +Exponent, -Latency:float) is det.
%
%   F e^(-f A), in the unit of Factor. A failure takes the time of the threshold's activation.

retrieval_latency(Activation, Factor, Exponent, Latency) :-
    Latency is Factor * exp(max(-700, -Exponent * Activation)).

%!  activation_noise(+Noise, +Uniform:float, -Amount:float) is det.
%
%   The logistic noise at the quantile Uniform.

activation_noise(Noise, Uniform, Amount) :-
    Amount is Noise * log(Uniform / (1 - Uniform)).
