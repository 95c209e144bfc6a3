:- module(anaphora_priming,
          [ prime/2,                    % +Changes, +Memory
            resting_state/4,            % +Memory, +Concept, +Features, -State
            state_bias/3                % +Memory, +State, -Bias
          ]).

/** <module> Setting links, activations and working memory by hand

A change costs no tick and spreads no activation. It is one of

  - link(Source, Target, Strength) or no_link(Source, Target)
  - activation(Concept, Activation) or uses(Concept, Ticks)
  - working(Concepts)

A model that recomputes would forget an activation at the next tick. There it
sets the base level, by a constant that stays with the concept.
*/

:- use_module(memory).
:- use_module(node_states).
:- use_module(working_memory).
:- use_module('../lexicon/lexicon', [concept_features/2]).
:- use_module('../../activation/transfer').

%!  prime(+Changes:list, +Memory) is det.
%
%   Make Changes, whose concepts Memory has met or the lexicon has. Memory
%   keeps a list of them as `primed`, the latest first.

prime(Changes, Memory) :-
    memory_states(Memory, States0),
    foldl(change_states(Memory), Changes, States0, States),
    replace_network(Memory, States),
    maplist(change_working(Memory), Changes),
    reverse(Changes, Latest),
    append(Latest, Memory.primed, Primed),
    b_set_dict(primed, Memory, Primed).

change_states(Memory, link(Source, Target, Strength)) -->
    update(Memory, Source, with_target(Target)),
    { Floored is max(Memory.settings.link_floor, Strength) },
    update(Memory, Target, with_source(Source, Floored)).
change_states(Memory, no_link(Source, Target)) -->
    update(Memory, Source, without(targets, Target)),
    update(Memory, Target, without(sources, Source-_)).
change_states(Memory, activation(Concept, Activation)) -->
    update(Memory, Concept, with_activation(Memory, Activation)).
change_states(Memory, uses(Concept, Ticks)) -->
    update(Memory, Concept, with_uses(Memory, Ticks)).
change_states(Memory, working(Concepts)) -->
    foldl(meet(Memory), Concepts).

meet(Memory, Concept) -->
    update(Memory, Concept, =).

update(Memory, Concept, Change, [], [State]) :-
    once(concept_features(Concept, Features)),
    resting_state(Memory, Concept, Features, Resting),
    call(Change, Resting, State).
update(Memory, Concept, Change, [State0|States0], [State|States]) :-
    (   get_dict(concept, State0, Concept)
    ->  call(Change, State0, State),
        States = States0
    ;   State = State0,
        update(Memory, Concept, Change, States0, States)
    ).

with_target(Target, State0, State) :-
    (   memberchk(Target, State0.targets)
    ->  State = State0
    ;   append(State0.targets, [Target], Targets),
        State = State0.put(targets, Targets)
    ).

with_source(Source, Strength, State0, State) :-
    delete(State0.sources, Source-_, Others),
    State = State0.put(sources, [Source-Strength|Others]).

without(Key, Link, State0, State) :-
    delete(State0.Key, Link, Links),
    State = State0.put(Key, Links).

with_activation(Memory, Level, State0, State) :-
    (   Memory.model = fading(_)
    ->  State = State0.put(activation, Level)
    ;   state_bias(Memory, State0, Bias),
        Constant is State0.constant + Level - Bias,
        transfer(Memory.settings.transfer, Level, Activation),
        State = State0.put(_{activation:Activation, constant:Constant})
    ).

with_uses(Memory, Ticks, State0, State) :-
    memory_clock(Memory, Now),
    exclude(<(max(1, Now)), Ticks, Past),  % other parameters may have made the clock slower
    (   Past == []
    ->  unmet_state(Memory.model, any, any, Unmet),
        Uses = Unmet.uses
    ;   sort(0, @>=, Past, Uses)
    ),
    State = State0.put(uses, Uses).

change_working(Memory, activation(Concept, _)) =>
    working_entry(Memory, Concept, Entry),
    enter_if_active(Memory, Entry).
change_working(Memory, working(Concepts)) =>
    maplist(working_entry(Memory), Concepts, Working),
    b_set_dict(working, Memory, Working).
change_working(_, _) =>
    true.

working_entry(Memory, Concept, Concept-Node) :-
    memory_network(Memory, Module, Network),
    Module:concept_node(Network, Concept, _, Node).

%!  resting_state(+Memory, +Concept, +Features, -State:dict) is det.
%
%   State is the present one of a concept that Memory has never met.

resting_state(Memory, Concept, Features, State) :-
    unmet_state(Memory.model, Concept, Features, Unmet),
    (   ( Memory.model = fading(_) ; memory_clock(Memory, 0) )
    ->  State = Unmet
    ;   state_bias(Memory, Unmet, Bias),
        transfer(Memory.settings.transfer, Bias, Activation),
        State = Unmet.put(activation, Activation)
    ).

%!  state_bias(+Memory, +State:dict, -Bias:float) is det.
%
%   Bias is the present base level of a node in that State.

state_bias(Memory, State, Bias) :-
    memory_clock(Memory, Now),
    model_bias(Memory.model, Memory.settings.decay, Now, State, Bias).
