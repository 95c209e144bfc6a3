:- module(anaphora_python_simulation,
          [ described_settings/3,       % +Model, +Choices, -Rows
            item_outcomes/4,            % +Model, +Choices, +Items, -Outcomes
            item_trials/6               % +Model, +Choices, +Items, +Participants, +Seed, -Trials
          ]).

/** <module> What Python calls to simulate readers

Each of Items is [Candidates, Nobody], the two lists of scores that outcomes/3 wants.
*/

:- use_module('../simulation/parameters').
:- use_module('../simulation/readers').

%!  described_settings(+Model, +Choices:dict, -Rows:list(dict)) is det.

described_settings(Model, Choices, Rows) :-
    simulation_settings(Model, Choices, Settings),
    findall(_{parameter:Name, value:Value, meaning:Meaning},
            ( simulation_parameter(Model, Name, _, _, Meaning), get_dict(Name, Settings, Value) ),
            Rows).

%!  item_outcomes(+Model, +Choices:dict, +Items:list, -Outcomes:list(list)) is det.
%
%   Each item has [Probability, Latency, Activation] for each candidate, and then for failure.

item_outcomes(Model, Choices, Items, Rows) :-
    simulation_settings(Model, Choices, Settings),
    maplist(item_outcome(Settings), Items, Outcomes),
    maplist(maplist(outcome_row), Outcomes, Rows).

item_outcome(Settings, [Candidates, Nobody], Outcomes) :-
    outcomes(Settings, Candidates-Nobody, Outcomes).

outcome_row(outcome(Activation, Probability, Latency), [Probability, Latency, Activation]).

%!  item_trials(+Model, +Choices:dict, +Items:list, +Participants, +Seed, -Trials:list) is det.
%
%   Trials has each participant's, as participant_trials/3 gives them.

item_trials(Model, Choices, Items, Participants, Seed, Trials) :-
    simulation_settings(Model, Choices, Settings),
    maplist(item_outcome(Settings), Items, Outcomes),
    set_random(seed(Seed)),
    length(Trials, Participants),
    maplist(participant_trials(Settings, Outcomes), Trials).
