:- use_module('../../prolog/simulation/retrieval').
:- use_module('../../prolog/simulation/parameters').
:- use_module('../../prolog/simulation/readers').

near(Value, Expected) :- abs(Value - Expected) < 1.0e-4.

:- begin_tests(retrieval).

test(a_chunk_at_the_threshold_is_recalled_half_the_time) :-
    recall_probability(-1, -1, 0.3, Half), near(Half, 0.5),
    recall_probability(0.5, 0, 0.25, More), near(More, 0.8808).

test(retrieval_fails_only_if_every_chunk_does) :-
    failure_probability([0, 0], 0, 0.3, Both), near(Both, 0.25),
    failure_probability([], 0, 0.3, None), near(None, 1).

test(choice_follows_boltzmann) :-
    choice_probabilities([1, 0], 0.5, [First, Second]), near(First, 0.8044), near(Second, 0.1956).

test(extreme_activations_do_not_overflow) :-
    choice_probabilities([5000, -5000], 0.001, [First, _]), near(First, 1),
    recall_probability(-5000, 0, 0.001, Never), near(Never, 0).

test(latency_falls_exponentially) :-
    retrieval_latency(1, 200, 0.5, Latency), near(Latency, 121.3061).

test(noise_is_the_inverse_of_recall) :-
    activation_noise(0.25, 0.8808, Amount), near(Amount, 0.5).

test(retrieving_nobody_is_a_failure) :-
    simulation_settings(any, _{retrieval_threshold: -20}, Settings),
    outcomes(Settings, [1]-[1], [outcome(_, Found, _), outcome(_, Failed, _)]),
    near(Found, 0.5), near(Failed, 0.5).

test(nothing_takes_longer_than_a_failure) :-
    simulation_settings(any, _{}, Settings),
    outcomes(Settings, [-9]-[], [outcome(_, _, Latency), outcome(_, _, Latency)]).

:- end_tests(retrieval).
