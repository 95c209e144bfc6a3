:- module(anaphora_network,
          [ concept_node/4,             % +Memory, +Concept, +Features, -Node
            add_use/2,                  % +Memory, +Node
            recompute/4,                % +Law, +Scale, +Node, +Base
            strengthen/3,               % +Law, +Node, +Activation
            spread_from/3,              % +Memory, +Node, -Targets
            link_all/3                  % +Memory, +Nodes, -Changed
          ]).

/** <module> The semantic network: nodes, links and Hebbian learning (thesis 6.1) */

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module('../../activation/transfer').

%!  concept_node(+Memory, +Concept, +Features, -Node) is det.
%
%   Node stands for Concept. A concept gets its node when it is first met.

concept_node(Memory, Concept, Features, Node) :-
    get(nodes, Memory, Nodes),
    (   memberchk(Concept-Known, Nodes)
    ->  Node = Known
    ;   length(Nodes, Count),
        Bit is 1 << Count,
        get(dynamics, Memory, Dynamics),
        Dynamics:first_uses(Uses),
        new(node,
            [ level-0.0, sources-[], targets-[], recomputed-0, uses-Uses, concept-Concept,
              features-Features, bit-Bit, neighbours-Bit,
              is_held-false, steady-steady(0, 0.0, []), gain-0.0, mark-none
            ],
            Node),
        set(nodes, Memory, [Concept-Node|Nodes])
    ).

%!  add_use(+Memory, +Node) is det.

add_use(Memory, Node) :-
    get(clock, Memory, Now),
    get(uses, Node, Uses),
    set(uses, Node, [Now|Uses]).

%!  recompute(+Law, +Scale:float, +Node, +Base:float) is det.
%
%   Give Node the activation f(Base + input) of equation 3.3, and let the
%   links into it learn by equation 3.8.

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

%!  spread_from(+Memory, +Node, -Targets:list) is det.
%
%   Targets are the nodes that Node links to, in the order in which they
%   must now be recomputed. The 2006 program appended new links to a list,
%   and moved a recomputed concept to the front of every list; that order
%   decides near-ties. Serial numbers give it without touching the lists.

spread_from(Memory, Node, Targets) :-
    get(targets, Node, Links),
    places(Links, Placed),
    keysort(Placed, Ordered),
    get(serial, Memory, Serial0),
    stamp(Ordered, Targets, Serial0, Serial),
    set(serial, Memory, Serial).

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

%!  link_all(+Memory, +Nodes:list, -Changed:boolean) is det.
%
%   Add the links that are missing between Nodes, both ways.

link_all(Memory, Nodes, Changed) :-
    bits(Nodes, 0, Bits),
    get(serial, Memory, Before),
    link_each(Nodes, Nodes, Bits, Memory),
    (   get(serial, Memory, Before)
    ->  Changed = false
    ;   Changed = true
    ).

bits([], Bits, Bits).
bits([Node|Nodes], Bits0, Bits) :-
    get(bit, Node, Bit),
    Bits1 is Bits0 \/ Bit,
    bits(Nodes, Bits1, Bits).

link_each([], _, _, _).
link_each([Node|Nodes], All, Bits, Memory) :-
    get(neighbours, Node, Known),
    Missing is Bits /\ \Known,
    (   Missing == 0
    ->  true
    ;   Neighbours is Known \/ Bits,
        set(neighbours, Node, Neighbours),
        link_missing(All, Missing, Node, Memory)
    ),
    link_each(Nodes, All, Bits, Memory).

link_missing([], _, _, _).
link_missing([Target|Targets], Missing, Node, Memory) :-
    get(bit, Target, Bit),
    (   Missing /\ Bit =:= 0
    ->  true
    ;   link(Memory, Node, Target)
    ),
    link_missing(Targets, Missing, Node, Memory).

link(Memory, Source, Target) :-
    get(law, Memory, law(_, _, Floor)),
    get(serial, Memory, Serial0),
    Serial is Serial0 + 1,
    set(serial, Memory, Serial),
    get(targets, Source, Targets),
    set(targets, Source, [Serial-Target|Targets]),
    get(sources, Target, Sources),
    set(sources, Target, [link(Source, Floor)|Sources]).
