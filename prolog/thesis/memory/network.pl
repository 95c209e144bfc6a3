:- module(anaphora_network,
          [ network_from_states/5,      % +Model, +Settings, +Clock, +States, -Network
            node_states/2,              % +Network, -States
            network_clock/2,            % +Network, -Tick
            network_nodes/2,            % +Network, -Nodes
            node_items/3,               % +Network, +Nodes, -Items
            concept_node/4,             % +Network, +Concept, +Features, -Node
            pass_until/2,               % +Network, +Tick
            nn_activateNode/2,          % +Network, +Node
            link_nodes/2                % +Network, +Nodes
          ]).

/** <module> Long-term memory: the semantic network of thesis 6.1, with every equation on every tick

A Network and its nodes are dicts that change in place. A node has the keys of
a state (see node_states.pl), but its `sources` are link(Node, Strength) and its
`targets` are nodes. Nodes, in an argument, is a list of Concept-Node.

The networks in shortcuts/ export the same predicates, and are faster.
*/

:- set_prolog_flag(optimise, true).
:- use_module(node_states).
:- use_module('../../activation/transfer').

                /*******************************
                *         THE EQUATIONS        *
                *******************************/

%!  net_input(+Base:float, +Links:list, -Input:float) is det.
%
%   Equation 3.3, which is also ACT-R's 3.1: Bi + the sum of Aj * Sji.

net_input(Base, Links, Input) :-
    foldl(add_weighted, Links, 0.0, Sum),
    Input is Base + Sum.

add_weighted(link(Source, Strength), Sum0, Sum) :-
    Sum is Sum0 + Source.activation * Strength.

%!  hebbian_update(+Rate:float, +Floor:float, +Activation:float, +Link0, -Link) is det.
%
%   Equation 3.8: a link grows by the product of the activations at its two ends.

hebbian_update(Rate, Floor, Activation, link(Source, Strength0), link(Source, Strength)) :-
    Strength is max(Floor, Strength0 + Rate * Activation * Source.activation).

%!  recompute(+Network, +Node) is det.
%
%   Give Node a new activation, and let the links into it learn. transfer/3
%   has equations 3.4 to 3.7.

recompute(Network, Node) :-
    _{transfer:Function, learning_rate:Rate, link_floor:Floor} :< Network.settings,
    base(Network, Node, Base),
    net_input(Base, Node.sources, Input),
    transfer(Function, Input, Activation),
    b_set_dict(activation, Node, Activation),
    maplist(hebbian_update(Rate, Floor, Activation), Node.sources, Links),
    b_set_dict(sources, Node, Links).

%   Thompson's model builds on the present activation, and ACT-R on equation 3.2.
base(Network, Node, Base) :-
    (   Network.model = fading(_)
    ->  Base = Node.activation
    ;   model_bias(Network.model, Network.settings.decay, Network.clock, Node, Base)
    ).

                /*******************************
                *          TIME AND USE        *
                *******************************/

%!  nn_fadeNodes(+Network) is det.
%
%   One tick, which is what a grammar rule costs (thesis 6.4). Thompson's
%   model fades each node by equation 6.1, and ACT-R recomputes each.

nn_fadeNodes(Network) :-
    Now is Network.clock + 1,
    b_set_dict(clock, Network, Now),
    pairs_values(Network.nodes, Nodes),
    (   Network.model = fading(Model)
    ->  maplist(fade(Model, Network.settings.decay), Nodes)
    ;   maplist(recompute(Network), Nodes)
    ).

fade(Model, Decay, Node) :-
    once(Model:faded(Decay, 1, Node.activation, Activation)),
    b_set_dict(activation, Node, Activation).

%!  pass_until(+Network, +Tick:integer) is det.

pass_until(Network, Tick) :-
    (   Network.clock < Tick
    ->  nn_fadeNodes(Network),
        pass_until(Network, Tick)
    ;   true
    ).

%!  nn_activateNode(+Network, +Node) is det.
%
%   Use Node now, and spread its activation to each node that it links to.

nn_activateNode(Network, Node) :-
    b_set_dict(uses, Node, [Network.clock|Node.uses]),
    (   Network.model = fading(_)
    ->  b_set_dict(activation, Node, 1.0)
    ;   recompute(Network, Node)
    ),
    maplist(spread_to(Network), Node.targets).

%   The 2006 program moved a recomputed node to the front of every list of
%   targets. That order decides near-ties, so the published results need it.
spread_to(Network, Target) :-
    recompute(Network, Target),
    maplist(move_to_front(Target), Target.sources).

move_to_front(Target, link(Source, _)) :-
    exclude(same_term(Target), Source.targets, Others),
    b_set_dict(targets, Source, [Target|Others]).

%!  link_nodes(+Network, +Nodes:list) is det.
%
%   Add the links that are missing between Nodes, both ways (thesis 6.2).

link_nodes(Network, Pairs) :-
    pairs_values(Pairs, Nodes),
    maplist(link_from(Network.settings.link_floor, Nodes), Nodes).

link_from(Strength, Nodes, Source) :-
    exclude(is_among([Source|Source.targets]), Nodes, New),
    append(Source.targets, New, Targets),
    b_set_dict(targets, Source, Targets),
    maplist(add_source(link(Source, Strength)), New).

is_among(Nodes, Node) :-
    member(Other, Nodes),
    same_term(Other, Node),
    !.

add_source(Link, Target) :-
    b_set_dict(sources, Target, [Link|Target.sources]).

                /*******************************
                *     MAKING AND LOOKING IN    *
                *******************************/

%!  concept_node(+Network, +Concept, +Features, -Node) is det.
%
%   Node stands for Concept. A concept gets its node when it is first met.

concept_node(Network, Concept, Features, Node) :-
    (   memberchk(Concept-Known, Network.nodes)
    ->  Node = Known
    ;   unmet_state(Network.model, Concept, Features, Node),
        append(Network.nodes, [Concept-Node], Nodes),
        b_set_dict(nodes, Network, Nodes)
    ).

%!  network_clock(+Network, -Tick:integer) is det.

network_clock(Network, Network.clock).

%!  network_nodes(+Network, -Nodes:list) is det.
%
%   Nodes are all that have been met, in that order.

network_nodes(Network, Network.nodes).

%!  node_items(+Network, +Nodes:list, -Items:list) is det.
%
%   Items has item(Concept, Features, Activation) for each of Nodes.

node_items(_, Nodes, Items) :-
    maplist(node_item, Nodes, Items).

node_item(Concept-Node, item(Concept, Node.features, Node.activation)).

%!  node_states(+Network, -States:list(dict)) is det.
%!  network_from_states(+Model, +Settings:dict, +Clock:integer, +States:list, -Network) is det.
%
%   Take a network apart, and put one together. See model_kind/2 for Model.

node_states(Network, States) :-
    pairs_values(Network.nodes, Nodes),
    maplist(node_state, Nodes, States).

node_state(Node, State) :-
    maplist(named_link, Node.sources, Sources),
    maplist(get_dict(concept), Node.targets, Targets),
    State = Node.put(_{sources:Sources, targets:Targets}).

named_link(link(Source, Strength), Source.concept-Strength).

network_from_states(Model, Settings, Clock, States, Network) :-
    maplist(unlinked_node, States, Nodes),
    maplist(restore_links(Nodes), States),
    Network = network{settings:Settings, model:Model, clock:Clock, nodes:Nodes}.

unlinked_node(State, State.concept-State.put(_{sources:[], targets:[]})).

restore_links(Nodes, State) :-
    named_node(Nodes, State.concept, Node),
    maplist(link_named(Nodes), State.sources, Sources),
    maplist(named_node(Nodes), State.targets, Targets),
    b_set_dict(sources, Node, Sources),
    b_set_dict(targets, Node, Targets).
