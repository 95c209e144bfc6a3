:- module(anaphora_simulated_readers,
          [ outcomes/3,                 % +Settings, +Scores, -Outcomes
            participant_trials/3        % +Settings, +Items, -Trials
          ]).

/** <module> From a model's scores to what readers do

Settings are those of parameters.pl. An outcome is outcome(Activation, Probability, Latency).
*/

:- set_prolog_flag(optimise, true).
:- use_module(retrieval).

%!  outcomes(+Settings:dict, +Scores:pair, -Outcomes:list) is det.
%
%   Scores is Candidates-Nobody: the candidates' scores, and a list with that of having no
%   referent, if the model weighs it. Outcomes has one for each candidate, and last the failure,
%   which takes in the retrieval of nobody.

outcomes(Settings, Candidates-Nobody, Outcomes) :-
    _{noise:Noise, retrieval_threshold:Threshold} :< Settings,
    maplist(activation(Settings), Candidates, Activations),
    maplist(activation(Settings), Nobody, Rival),
    failure_probability(Activations, Threshold, Noise, TooFaint),
    append(Activations, Rival, All),
    choice_probabilities(All, Noise, Shares),
    outcomes(Activations, Shares, TooFaint, Settings, Outcomes).

outcomes([], Shares, TooFaint, Settings, [outcome(Threshold, Probability, Latency)]) :-
    get_dict(retrieval_threshold, Settings, Threshold),
    sum_list(Shares, Nobody),
    Probability is TooFaint + (1 - TooFaint) * Nobody,
    response_time(Settings, Threshold, Latency).
outcomes([Activation|Activations], [Share|Shares], TooFaint, Settings,
         [outcome(Activation, Probability, Latency)|Outcomes]) :-
    Probability is (1 - TooFaint) * Share,
    response_time(Settings, Activation, Latency),
    outcomes(Activations, Shares, TooFaint, Settings, Outcomes).

activation(Settings, Score, Activation) :-
    _{score_zero:Zero, score_unit:Unit} :< Settings,
    Activation is (Score - Zero) / Unit.

%   No retrieval takes longer than a failure.
response_time(Settings, Activation, Time) :-
    get_dict(retrieval_threshold, Settings, Threshold),
    get_dict(latency_factor, Settings, Factor),
    get_dict(latency_exponent, Settings, Exponent),
    get_dict(base_time, Settings, Base),
    Reached is max(Activation, Threshold),
    retrieval_latency(Reached, Factor, Exponent, Latency),
    Time is Base + Latency.

%!  participant_trials(+Settings:dict, +Items:list(list), -Trials:list(integer)) is det.
%
%   One participant reads each of Items, given as its outcomes. Trials has two numbers for each:
%   the place of the outcome, from 0, and its time in microseconds. It draws on random_float.

participant_trials(Settings, Items, Trials) :-
    _{participant_spread:Spread, noise:Noise} :< Settings,
    Normal is sqrt(-2 * log(random_float)) * cos(2 * pi * random_float),
    Slowness is exp(Spread * Normal),
    trials(Items, Settings, Noise, Slowness, Trials).

trials([], _, _, _, []).
trials([Outcomes|Items], Settings, Noise, Slowness, [Place, Microseconds|Trials]) :-
    Draw is random_float,
    drawn(Outcomes, Draw, Settings, Noise, 0, Place, Time),
    Microseconds is round(1000 * Slowness * Time),
    trials(Items, Settings, Noise, Slowness, Trials).

drawn([outcome(Activation, Probability, Latency)|Others], Draw, Settings, Noise, Here, Place,
      Time) :-
    (   Others == []
    ->  Place = Here,
        Time = Latency
    ;   Draw < Probability
    ->  Place = Here,
        Uniform is random_float,
        activation_noise(Noise, Uniform, Amount),
        Noisy is Activation + Amount,
        response_time(Settings, Noisy, Time)
    ;   Rest is Draw - Probability,
        Next is Here + 1,
        drawn(Others, Rest, Settings, Noise, Next, Place, Time)
    ).
