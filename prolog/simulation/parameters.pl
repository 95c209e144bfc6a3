:- module(anaphora_simulation_parameters,
          [ simulation_parameter/5,     % +Model, ?Name, ?Default, ?Type, ?Meaning
            simulation_settings/3       % +Model, +Choices, -Settings
          ]).

/** <module> The constants of a simulated reader, named once

Model is `thesis`, for any activation model in the thesis's memory, or a resolver's name.
*/

:- use_module('../support/parameter_types').

%!  simulation_parameter(+Model, ?Name, ?Default, ?Type, ?Meaning) is nondet.

simulation_parameter(_, noise, 0.35, number(0.001, 10),
                     "ACT-R's s: the scale of the noise on each activation").
simulation_parameter(_, retrieval_threshold, -1.5, number(-20, 20),
                     "ACT-R's tau: the activation under which retrieval fails").
simulation_parameter(_, latency_factor, 200.0, number(0, 100_000),
                     "ACT-R's F: the milliseconds of a retrieval at activation 0").
simulation_parameter(_, latency_exponent, 1.0, number(0, 10),
                     "ACT-R's f: how steeply time falls with activation").
simulation_parameter(_, base_time, 0.0, number(0, 100_000),
                     "the milliseconds of all that is not retrieval").
simulation_parameter(_, participant_spread, 0.2, number(0, 3),
                     "the standard deviation of the log of participants' slowness").
simulation_parameter(Model, score_zero, Zero, number(-10_000, 10_000),
                     "the model's score that counts as activation 0") :-
    score_scale(Model, Zero, _).
simulation_parameter(Model, score_unit, Unit, number(0.001, 10_000),
                     "how much of the model's score is one unit of activation") :-
    score_scale(Model, _, Unit).

%   Models score on scales of their own. These put a lone, recent antecedent well over the
%   threshold, and leave a log-linear resolver about its own odds at the default noise.
score_scale(Model, Zero, Unit) :-
    (   own_scale(Models, Zero0, Unit0),
        memberchk(Model, Models)
    ->  Zero = Zero0, Unit = Unit0
    ;   Zero = 0.0, Unit = 1.0
    ).

own_scale([thesis, thompson], 3.0, 0.5).
own_scale(['act-r'], 2.0, 0.5).
own_scale([memory, neural, linker], 3.0, 2.0).
own_scale([recency], -15.0, 10.0).
own_scale([mitkov], 0.0, 2.0).
own_scale(['lappin-leass'], 100.0, 100.0).

%!  simulation_settings(+Model, +Choices:dict, -Settings:dict) is det.
%
%   Settings gives every parameter: as chosen, or else its default.
%
%   @throws input_error(Message) for a value out of range.

simulation_settings(Model, Choices, Settings) :-
    findall(Name-Value,
            ( simulation_parameter(Model, Name, Default, Type, _),
              ( get_dict(Name, Choices, Given) -> true ; Given = Default ),
              checked_value(Type, Name, Given, Value)
            ),
            Pairs),
    dict_pairs(Settings, settings, Pairs).
