:- module(anaphora_nodes,
          [ restore_network/5,          % +Model, +Settings, +Clock, +States, -Network
            node_state/4,               % +Node, +Item, +Links, -State
            network_clock/2,            % +Network, -Tick
            network_nodes/2,            % +Network, -Nodes
            met_node/5,                 % +Network, +Model, +Concept, +Features, -Node
            add_use/2,                  % +Network, +Node
            recompute/4,                % +Law, +Scale, +Node, +Base
            strengthen/3,               % +Law, +Node, +Activation
            spread_from/3,              % +Network, +Node, -Targets
            link_all/3                  % +Network, +Nodes, -Changed
          ]).

/** <module> What the two fast networks share

It is the arithmetic of ../network.pl in tight loops, with bit masks to find
the missing links and serial numbers in place of reordered lists.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module('../node_states').
:- use_module('../../../activation/transfer').

%!  restore_network(+Model, +Settings:dict, +Clock:integer, +States:list(dict), -Network) is det.
%
%   Network has the nodes and links of States, with none free or held.

restore_network(Model, Settings, Clock, States, Network) :-
    _{decay:Decay, transfer:Function, learning_rate:Rate, link_floor:Floor} :< Settings,
    arg(1, Model, Module),
    new(network,
        [ clock-Clock, model-model(Module, Decay), law-law(Function, Rate, Floor), nodes-[],
          serial-0, scale-1.0, free-[], held-[]
        ],
        Network),
    maplist(state_node(Network), States, Nodes),
    maplist(restore_links(Network), States, Nodes).

restore_links(Network, State, Node) :-
    _{sources:Named, targets:Concepts} :< State,
    get(nodes, Network, Nodes),
    maplist(link_named(Nodes), Named, Links),
    set(sources, Node, Links),
    maplist(named_node(Nodes), Concepts, Targets),
    maplist(add_target(Network, Node), Targets).

%!  met_node(+Network, +Model, +Concept, +Features, -Node) is det.
%
%   Node stands for Concept, and is added if Network has none.

met_node(Network, Model, Concept, Features, Node) :-
    get(nodes, Network, Nodes),
    (   memberchk(Concept-Known, Nodes)
    ->  Node = Known
    ;   unmet_state(Model, Concept, Features, State),
        state_node(Network, State, Node)
    ).

state_node(Network, State, Node) :-
    _{concept:Concept, features:Features, activation:Level, uses:Uses, constant:Constant} :< State,
    get(nodes, Network, Nodes),
    length(Nodes, Count),
    Bit is 1 << Count,
    new(node,
        [ level-Level, sources-[], targets-[], recomputed-0, uses-Uses, constant-Constant,
          concept-Concept, features-Features, bit-Bit, neighbours-Bit,
          is_held-false, steady-steady(0, 0.0, []), gain-0.0, mark-none
        ],
        Node),
    set(nodes, Network, [Concept-Node|Nodes]).

%!  node_state(+Node, +Item, +Links:list, -State:dict) is det.
%
%   State is that of Node, given its Item and the Links into it.

node_state(Node, item(Concept, Features, Activation), Links, State) :-
    get(uses, Node, Uses),
    get(constant, Node, Constant),
    named_links(Links, Sources),
    ordered_targets(Node, Ordered),
    concepts(Ordered, Targets),
    State = node{concept:Concept, features:Features, activation:Activation, uses:Uses,
                 constant:Constant, sources:Sources, targets:Targets}.

named_links([], []).
named_links([link(Source, Strength)|Links], [Concept-Strength|Named]) :-
    get(concept, Source, Concept),
    named_links(Links, Named).

concepts([], []).
concepts([_-Node|Nodes], [Concept|Concepts]) :-
    get(concept, Node, Concept),
    concepts(Nodes, Concepts).

%!  network_clock(+Network, -Tick:integer) is det.
%!  network_nodes(+Network, -Nodes:list) is det.
%
%   See ../network.pl.

network_clock(Network, Tick) :-
    get(clock, Network, Tick).

network_nodes(Network, Nodes) :-
    get(nodes, Network, Latest),
    reverse(Latest, Nodes).

%!  add_use(+Network, +Node) is det.

add_use(Network, Node) :-
    get(clock, Network, Now),
    get(uses, Node, Uses),
    set(uses, Node, [Now|Uses]).

%!  recompute(+Law, +Scale:float, +Node, +Base:float) is det.
%
%   Equations 3.3 and 3.8, where each activation is Scale times a level.

recompute(law(Function, Rate, Floor), Scale, Node, Base) :-
    get(sources, Node, Links0),
    input(Links0, 0.0, Input),
    Total is Base + Scale * Input,
    transfer(Function, Total, Activation),
    Level is Activation / Scale,
    set(level, Node, Level),
    Step is Rate * Activation * Scale,
    learn(Links0, Step, Floor, Links),
    set(sources, Node, Links).

input([], Sum, Sum).
input([link(Source, Strength)|Links], Sum0, Sum) :-
    get(level, Source, Level),
    Sum1 is Sum0 + Level * Strength,
    input(Links, Sum1, Sum).

learn([], _, _, []).
learn([link(Source, Strength0)|Links0], Step, Floor, [link(Source, Strength)|Links]) :-
    get(level, Source, Level),
    Learnt is max(Floor, Strength0 + Step * Level),
    Strength = Learnt,
    learn(Links0, Step, Floor, Links).

%!  strengthen(+Law, +Node, +Activation:float) is det.
%
%   The learning half of recompute/4, at scale 1, when Activation is known.

strengthen(law(_, Rate, Floor), Node, Activation) :-
    get(sources, Node, Links0),
    Step is Rate * Activation,
    learn(Links0, Step, Floor, Links),
    set(sources, Node, Links).

%!  spread_from(+Network, +Node, -Targets:list) is det.
%
%   Targets are the nodes that Node links to, in the order in which they must
%   now be recomputed: the latest recomputed first, and then the newly linked.

spread_from(Network, Node, Targets) :-
    ordered_targets(Node, Ordered),
    get(serial, Network, Serial0),
    stamp(Ordered, Targets, Serial0, Serial),
    set(serial, Network, Serial).

ordered_targets(Node, Ordered) :-
    get(targets, Node, Links),
    places(Links, Placed),
    keysort(Placed, Ordered).

places([], []).
places([Made-Node|Links], [Place-Node|Placed]) :-
    get(recomputed, Node, Recomputed),
    (   Recomputed > Made
    ->  Place is -Recomputed
    ;   Place = Made
    ),
    places(Links, Placed).

stamp([], [], Serial, Serial).
stamp([_-Node|Ordered], [Node|Nodes], Serial0, Serial) :-
    Serial1 is Serial0 + 1,
    set(recomputed, Node, Serial1),
    stamp(Ordered, Nodes, Serial1, Serial).

%!  link_all(+Network, +Nodes:list, -Changed:boolean) is det.
%
%   Add the links that are missing between Nodes, each Concept-Node, both ways.

link_all(Network, Nodes, Changed) :-
    bits(Nodes, 0, Bits),
    get(serial, Network, Before),
    link_each(Nodes, Nodes, Bits, Network),
    (   get(serial, Network, Before)
    ->  Changed = false
    ;   Changed = true
    ).

bits([], Bits, Bits).
bits([_-Node|Nodes], Bits0, Bits) :-
    get(bit, Node, Bit),
    Bits1 is Bits0 \/ Bit,
    bits(Nodes, Bits1, Bits).

link_each([], _, _, _).
link_each([_-Node|Nodes], All, Bits, Network) :-
    get(neighbours, Node, Known),
    Missing is Bits /\ \Known,
    (   Missing == 0
    ->  true
    ;   link_missing(All, Missing, Node, Network)
    ),
    link_each(Nodes, All, Bits, Network).

link_missing([], _, _, _).
link_missing([_-Target|Targets], Missing, Node, Network) :-
    get(bit, Target, Bit),
    (   Missing /\ Bit =:= 0
    ->  true
    ;   link(Network, Node, Target)
    ),
    link_missing(Targets, Missing, Node, Network).

link(Network, Source, Target) :-
    get(law, Network, law(_, _, Floor)),
    add_target(Network, Source, Target),
    get(sources, Target, Sources),
    set(sources, Target, [link(Source, Floor)|Sources]).

add_target(Network, Source, Target) :-
    get(serial, Network, Serial0),
    Serial is Serial0 + 1,
    set(serial, Network, Serial),
    get(targets, Source, Targets),
    set(targets, Source, [Serial-Target|Targets]),
    get(neighbours, Source, Known),
    get(bit, Target, Bit),
    Neighbours is Known \/ Bit,
    set(neighbours, Source, Neighbours).
