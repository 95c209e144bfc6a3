:- module(anaphora_lazy_recomputing,
          [ network_from_states/5, node_states/2, network_clock/2, network_nodes/2, node_items/3,
            concept_node/4, pass_until/2, nn_activateNode/2, link_nodes/2
          ]).

/** <module> A fast network for a model that recomputes on every tick, such as ACT-R

A tick recomputes the concepts one after another, in the order in which they
were first met. Two kinds are passed over: a concept without links, whose
activation follows from its uses whenever it is asked for, and a concept that
saturation.pl holds at 1. ../network.pl documents the exports.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(nodes).
:- use_module(saturation).
:- use_module('../../../activation/transfer').

network_from_states(Model, Settings, Clock, States, Network) :-
    restore_network(Model, Settings, Clock, States, Network),
    get(nodes, Network, Nodes),
    maplist(free_if_linked(Network), Nodes).

free_if_linked(Network, _-Node) :-
    (   get(sources, Node, []),
        get(targets, Node, [])
    ->  true
    ;   add_free(Network, Node)
    ).

concept_node(Network, Concept, Features, Node) :-
    met_node(Network, recomputing(_), Concept, Features, Node).

%   The ticks between two looks for nodes that can be held.
span(32).

pass_until(Network, Tick) :-
    (   get(free, Network, [])
    ->  set(clock, Network, Tick)
    ;   get(clock, Network, Tick)
    ->  true
    ;   get(clock, Network, Then),
        span(Most),
        End is min(Tick, Then + Most),
        unless_unsettling(Network, pass_span(Network, Then, End)),
        hold_saturated(Network),
        pass_until(Network, Tick)
    ).

pass_span(Network, Then, End, Least) :-
    begin_span(Network),
    get(free, Network, Nodes),
    get(model, Network, Model),
    get(law, Network, Law),
    tick_until(Then, End, Nodes, Model, Law, Least),
    set(clock, Network, End),
    end_span(Network).

tick_until(Then, End, Nodes, Model, Law, Least) :-
    (   Then < End
    ->  Now is Then + 1,
        recompute_each(Nodes, Now, Model, Law, Least),
        tick_until(Now, End, Nodes, Model, Law, Least)
    ;   true
    ).

%   Fails if an activation falls below Least.
recompute_each([], _, _, _, _).
recompute_each([Node|Nodes], Now, Model, Law, Least) :-
    (   get(is_held, Node, true)
    ->  recompute_held(Law, Node)
    ;   node_base(Model, Now, Node, Base),
        recompute_free(Law, Node, Base),
        get(level, Node, Level),
        Level >= Least
    ),
    recompute_each(Nodes, Now, Model, Law, Least).

nn_activateNode(Network, Node) :-
    add_use(Network, Node),
    spread_from(Network, Node, Targets),
    get(clock, Network, Now),
    get(model, Network, Model),
    get(law, Network, Law),
    unless_unsettling(Network, recompute_each([Node|Targets], Now, Model, Law)).

link_nodes(Network, Nodes) :-
    link_all(Network, Nodes, Changed),
    (   Changed == true
    ->  free_newly_linked(Nodes, Network),
        absorb_steady_links(Network)
    ;   true
    ).

%   A node's level is not kept up until it has links.
free_newly_linked([], _).
free_newly_linked([_-Node|Nodes], Network) :-
    (   get(mark, Node, none)
    ->  activation(Network, Node, Activation),
        set(level, Node, Activation),
        add_free(Network, Node)
    ;   true
    ),
    free_newly_linked(Nodes, Network).

node_items(Network, Nodes, Items) :-
    items(Nodes, Network, Items).

items([], _, []).
items([Concept-Node|Nodes], Network, [item(Concept, Features, Activation)|Items]) :-
    get(features, Node, Features),
    activation(Network, Node, Activation),
    items(Nodes, Network, Items).

activation(Network, Node, Activation) :-
    (   get(mark, Node, none),
        get(clock, Network, Now),
        Now > 0
    ->  get(model, Network, Model),
        node_base(Model, Now, Node, Base),
        get(law, Network, law(Function, _, _)),
        transfer(Function, Base, Activation)
    ;   get(level, Node, Activation)
    ).

node_states(Network, States) :-
    network_nodes(Network, Nodes),
    node_items(Network, Nodes, Items),
    maplist(state(Network), Nodes, Items, States).

state(Network, _-Node, Item, State) :-
    links_into(Network, Node, Links),
    node_state(Node, Item, Links, State).

node_base(model(Module, Decay), Now, Node, Base) :-
    get(uses, Node, Uses),
    get(constant, Node, Constant),
    Module:base_level(Decay, Now, Uses, Level),
    !,
    Base is Level + Constant.
