:- module(anaphora_shared_factor,
          [ network_from_states/5, node_states/2, network_clock/2, network_nodes/2, node_items/3,
            concept_node/4, pass_until/2, nn_activateNode/2, link_nodes/2
          ]).

/** <module> A fast network for a model in which every concept loses the same share

An activation is the node's level times the network's scale, so one product
fades all the nodes, for any number of ticks. ../network.pl documents the exports.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(nodes).

network_from_states(Model, Settings, Clock, States, Network) :-
    restore_network(Model, Settings, Clock, States, Network).

concept_node(Network, Concept, Features, Node) :-
    met_node(Network, fading(_), Concept, Features, Node).

pass_until(Network, Tick) :-
    get(clock, Network, Then),
    Ticks is Tick - Then,
    set(clock, Network, Tick),
    get(model, Network, model(Model, Decay)),
    get(scale, Network, Scale0),
    Model:faded(Decay, Ticks, Scale0, Scale),
    rescale(Network, Scale).

%   Levels are divided by the scale, so it must not come near zero.
rescale(Network, Scale) :-
    (   Scale > 1.0e-50
    ->  set(scale, Network, Scale)
    ;   set(scale, Network, 1.0),
        get(nodes, Network, Nodes),
        scale_each(Nodes, Scale)
    ).

scale_each([], _).
scale_each([_-Node|Nodes], Scale) :-
    get(level, Node, Level0),
    Level is Level0 * Scale,
    set(level, Node, Level),
    scale_each(Nodes, Scale).

nn_activateNode(Network, Node) :-
    add_use(Network, Node),
    get(scale, Network, Scale),
    Level is 1 / Scale,
    set(level, Node, Level),
    spread_from(Network, Node, Targets),
    get(law, Network, Law),
    recompute_each(Targets, Law, Scale).

recompute_each([], _, _).
recompute_each([Node|Nodes], Law, Scale) :-
    get(level, Node, Level),
    Base is Level * Scale,
    recompute(Law, Scale, Node, Base),
    recompute_each(Nodes, Law, Scale).

link_nodes(Network, Nodes) :-
    link_all(Network, Nodes, _).

node_items(Network, Nodes, Items) :-
    get(scale, Network, Scale),
    scaled(Nodes, Scale, Items).

scaled([], _, []).
scaled([Concept-Node|Nodes], Scale, [item(Concept, Features, Activation)|Items]) :-
    get(features, Node, Features),
    get(level, Node, Level),
    Activation is min(1.0, Level * Scale),
    scaled(Nodes, Scale, Items).

node_states(Network, States) :-
    network_nodes(Network, Nodes),
    node_items(Network, Nodes, Items),
    maplist(state, Nodes, Items, States).

state(_-Node, Item, State) :-
    get(sources, Node, Links),
    node_state(Node, Item, Links, State).
