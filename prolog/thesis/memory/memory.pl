:- module(anaphora_memory,
          [ new_memory/2,               % +Settings, -Memory
            memory_settings/2,          % +Memory, -Settings
            memory_clock/2,             % +Memory, -Tick
            take_sentences/2,           % +Memory, -Sentences
            add_sentence/2,             % +Memory, +Sentence
            pass_until/2,               % +Memory, +Tick
            activate/3,                 % +Memory, +Concept, +Features
            end_sentence/1,             % +Memory
            working_concepts/2,         % +Memory, -Concepts
            working_items/2,            % +Memory, -Items
            met_concepts/2,             % +Memory, -Concepts
            concept_state/5,            % +Memory, +Concept, -Bias, -Activation, -Uses
            memory_link/4               % +Memory, ?Source, ?Target, -Strength
          ]).

/** <module> Working memory over the semantic network (thesis 6.2)

A Memory changes in place, and backtracking undoes the change.

What time and use do depends on the kind of activation model. fading.pl and
recomputing.pl each define:

  - first_uses(-Uses): the uses of a concept that nobody has mentioned.
  - pass(+Memory, +Ticks): advance the clock.
  - use(+Memory, +Node): raise the node, and spread to those it links to.
  - linked(+Memory, +Nodes, +Activations): these nodes have new links.
  - activations(+Memory, +Nodes, -Activations): their present values.
  - bias(+Memory, +Node, -Bias): the node's base level.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(network).
:- use_module(saturation, [links_into/3]).
:- use_module(fading, []).
:- use_module(recomputing, []).
:- use_module('../../activation/models').

%!  new_memory(+Settings:dict, -Memory) is det.
%
%   Memory has no links and nothing in working memory. See settings/2.

new_memory(Settings, Memory) :-
    _{model:Name, decay:Decay, transfer:Function, learning_rate:Rate, link_floor:Floor} :< Settings,
    model_module(Name, Model),
    (   model_defines(Model, faded/4)
    ->  Dynamics = anaphora_fading
    ;   Dynamics = anaphora_recomputing
    ),
    new(memory,
        [ clock-0, settings-Settings, dynamics-Dynamics, model-model(Model, Decay),
          law-law(Function, Rate, Floor), nodes-[], working-[], scale-1.0, serial-0,
          free-[], held-[], read-[]
        ],
        Memory).

%!  memory_settings(+Memory, -Settings:dict) is det.

memory_settings(Memory, Settings) :-
    get(settings, Memory, Settings).

%!  memory_clock(+Memory, -Tick:integer) is det.

memory_clock(Memory, Tick) :-
    get(clock, Memory, Tick).

%!  take_sentences(+Memory, -Sentences:list) is det.
%!  add_sentence(+Memory, +Sentence) is det.
%
%   Sentences were added since they were last taken, and have the latest first.

take_sentences(Memory, Sentences) :-
    get(read, Memory, Sentences),
    set(read, Memory, []).

add_sentence(Memory, Sentence) :-
    get(read, Memory, Sentences),
    set(read, Memory, [Sentence|Sentences]).

%!  pass_until(+Memory, +Tick:integer) is det.

pass_until(Memory, Tick) :-
    get(clock, Memory, Now),
    Ticks is Tick - Now,
    get(dynamics, Memory, Dynamics),
    Dynamics:pass(Memory, Ticks).

%!  activate(+Memory, +Concept, +Features) is det.
%
%   Use Concept now. If that lifts it over the threshold it enters working
%   memory at the front, unless it already has a place there.

activate(Memory, Concept, Features) :-
    concept_node(Memory, Concept, Features, Node),
    add_use(Memory, Node),
    get(dynamics, Memory, Dynamics),
    Dynamics:use(Memory, Node),
    get(working, Memory, Working),
    (   \+ holds(Working, Concept),
        Dynamics:activations(Memory, [Node], [Activation]),
        setting(Memory, threshold, Threshold),
        Activation > Threshold
    ->  with_room(Memory, Working, Staying),
        set(working, Memory, [Node|Staying])
    ;   true
    ).

holds([Node|Nodes], Concept) :-
    (   get(concept, Node, Concept)
    ->  true
    ;   holds(Nodes, Concept)
    ).

with_room(Memory, Nodes, Staying) :-
    setting(Memory, capacity, Capacity),
    (   Capacity > 0,
        length(Nodes, Capacity)
    ->  activations(Memory, Nodes, Activations),
        min_list(Activations, Faintest),
        aggregate_all(max(Index), nth1(Index, Activations, Faintest), Last),
        nth1(Last, Nodes, _, Staying)
    ;   Staying = Nodes
    ).

%!  end_sentence(+Memory) is det.
%
%   Drop what has sunk below the threshold, and link all that remains.

end_sentence(Memory) :-
    get(working, Memory, Nodes0),
    activations(Memory, Nodes0, Activations0),
    setting(Memory, threshold, Threshold),
    still_active(Nodes0, Activations0, Threshold, Nodes, Activations),
    set(working, Memory, Nodes),
    (   setting(Memory, links, true),
        link_all(Memory, Nodes, true)
    ->  get(dynamics, Memory, Dynamics),
        Dynamics:linked(Memory, Nodes, Activations)
    ;   true
    ).

still_active([], [], _, [], []).
still_active([Node|Nodes0], [Activation|Activations0], Threshold, Nodes, Activations) :-
    (   Activation < Threshold
    ->  still_active(Nodes0, Activations0, Threshold, Nodes, Activations)
    ;   Nodes = [Node|Nodes1],
        Activations = [Activation|Activations1],
        still_active(Nodes0, Activations0, Threshold, Nodes1, Activations1)
    ).

%!  working_concepts(+Memory, -Concepts:list) is det.
%
%   Concepts are in working memory, front first.

working_concepts(Memory, Concepts) :-
    get(working, Memory, Nodes),
    concepts(Nodes, Concepts).

concepts([], []).
concepts([Node|Nodes], [Concept|Concepts]) :-
    get(concept, Node, Concept),
    concepts(Nodes, Concepts).

%!  working_items(+Memory, -Items:list) is det.
%
%   The same, each as item(Concept, Features, Activation).

working_items(Memory, Items) :-
    get(working, Memory, Nodes),
    activations(Memory, Nodes, Activations),
    items(Nodes, Activations, Items).

items([], [], []).
items([Node|Nodes], [Activation|Activations], [item(Concept, Features, Activation)|Items]) :-
    get(concept, Node, Concept),
    get(features, Node, Features),
    items(Nodes, Activations, Items).

%!  met_concepts(+Memory, -Concepts:list) is det.
%
%   Concepts have been activated, and are in the order of their first use.

met_concepts(Memory, Concepts) :-
    get(nodes, Memory, Pairs),
    pairs_keys(Pairs, Latest),
    reverse(Latest, Concepts).

%!  concept_state(+Memory, +Concept, -Bias:float, -Activation:float, -Uses:list) is det.
%
%   The present state of any concept, met or not. Uses has the latest first.

concept_state(Memory, Concept, Bias, Activation, Uses) :-
    findall(State, node_state(Memory, Concept, State), [state(Bias, Activation, Uses)]).

%   Called under findall/3, which forgets a node made only for this question.
node_state(Memory, Concept, state(Bias, Activation, Uses)) :-
    concept_node(Memory, Concept, unknown, Node),
    get(dynamics, Memory, Dynamics),
    Dynamics:bias(Memory, Node, Bias),
    activations(Memory, [Node], [Activation]),
    get(uses, Node, Uses).

%!  memory_link(+Memory, ?Source, ?Target, -Strength:float) is nondet.

memory_link(Memory, Source, Target, Strength) :-
    get(nodes, Memory, Nodes),
    member(Target-Node, Nodes),
    links_into(Memory, Node, Links),
    member(link(SourceNode, Strength), Links),
    get(concept, SourceNode, Source).

activations(Memory, Nodes, Activations) :-
    get(dynamics, Memory, Dynamics),
    Dynamics:activations(Memory, Nodes, Activations).

setting(Memory, Name, Value) :-
    get(settings, Memory, Settings),
    get_dict(Name, Settings, Value).
