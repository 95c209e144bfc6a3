:- module(anaphora_saturation,
          [ add_free/2,                 % +Network, +Node
            recompute_free/3,           % +Law, +Node, +Base
            recompute_held/2,           % +Law, +Node
            begin_span/1,            % +Network
            end_span/1,              % +Network
            hold_saturated/1,           % +Network
            absorb_steady_links/1,      % +Network
            unless_unsettling/2,        % +Network, :Step
            links_into/3                % +Network, +Node, -Links
          ]).

/** <module> Holding nodes that provably stay at 1

While no linked node is negative, links only strengthen. A node at 1 whose
links from other such nodes strengthen faster than its base level can fall
then stays at 1 for good. It is _held_, and ticks pass it over. Other linked
nodes are _free_.

A link from a held node is _steady_. All steady links into a node learn the
same amount at each recomputation, so the node adds that up once, as its
_gain_, and each link keeps only its offset from the gain. A held node gains
the learning rate on every tick, so its gain is stored less rate * clock.

If a linked node turns negative, the step is undone, every node is released,
and the step is taken again by the plain equations.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(nodes).
:- use_module('../../../activation/models').
:- autoload(library(apply), [include/3, maplist/2, maplist/3, partition/4, foldl/4]).
:- autoload(library(lists), [append/3]).

:- meta_predicate unless_unsettling(+, 1).

%!  add_free(+Network, +Node) is det.
%
%   Node has got its first link, so ticks must recompute it.

add_free(Network, Node) :-
    set(mark, Node, linked),
    get(free, Network, Free),
    set_free(Network, [Node|Free]).

set_free(Network, Nodes) :-
    maplist(with_bit, Nodes, Pairs),
    keysort(Pairs, Sorted),
    maplist(with_bit, Ordered, Sorted),
    set(free, Network, Ordered).

with_bit(Node, Bit-Node) :-
    get(bit, Node, Bit).

%!  recompute_free(+Law, +Node, +Base:float) is det.

recompute_free(Law, Node, Base) :-
    get(steady, Node, steady(Count, Offsets, _)),
    get(gain, Node, Gain0),
    Supported is Base + Offsets + Count * Gain0,
    recompute(Law, 1.0, Node, Supported),
    Law = law(_, Rate, _),
    get(level, Node, Level),
    Gain is Gain0 + Rate * Level,
    set(gain, Node, Gain).

%!  recompute_held(+Law, +Node) is det.
%
%   A recomputation between ticks, when activation spreads to Node.

recompute_held(Law, Node) :-
    Law = law(_, Rate, _),
    get(gain, Node, Gain0),
    Gain is Gain0 + Rate,
    set(gain, Node, Gain),
    (   get(sources, Node, [])
    ->  true
    ;   strengthen(Law, Node, 1.0)
    ).

%!  begin_span(+Network) is det.
%!  end_span(+Network) is det.
%
%   Bracket a span of ticks. A link from a free node into a held one learns
%   what the free node gained in it. If the held node comes first in a tick,
%   it sees each activation one tick late.

begin_span(Network) :-
    get(free, Network, Nodes),
    mark_each(Nodes).

mark_each([]).
mark_each([Node|Nodes]) :-
    get(gain, Node, Gain),
    get(level, Node, Level),
    set(mark, Node, mark(Gain, Level)),
    mark_each(Nodes).

end_span(Network) :-
    get(held, Network, Nodes),
    get(law, Network, law(_, Rate, _)),
    catch_up_each(Nodes, Rate).

catch_up_each([], _).
catch_up_each([Node|Nodes], Rate) :-
    get(sources, Node, Links0),
    (   Links0 == []
    ->  true
    ;   get(bit, Node, Bit),
        catch_up(Links0, Bit, Rate, Links),
        set(sources, Node, Links)
    ),
    catch_up_each(Nodes, Rate).

catch_up([], _, _, []).
catch_up([link(Source, Strength0)|Links0], HeldBit, Rate, [link(Source, Strength)|Links]) :-
    get(mark, Source, mark(Gain0, Level0)),
    get(gain, Source, Gain),
    get(level, Source, Level),
    get(bit, Source, Bit),
    (   HeldBit < Bit
    ->  Strength is Strength0 + (Gain - Gain0) + Rate * (Level0 - Level)
    ;   Strength is Strength0 + (Gain - Gain0)
    ),
    catch_up(Links0, HeldBit, Rate, Links).

%!  hold_saturated(+Network) is det.
%
%   Hold the largest set of free nodes that keep each other at 1.

hold_saturated(Network) :-
    get(free, Network, Free),
    include(is_saturated, Free, Saturated),
    (   Saturated \== [],
        can_hold(Network),
        self_sustaining(Saturated, Network, Nodes),
        Nodes \== []
    ->  maplist(hold(Network), Nodes),
        partition(is_held, Free, _, StillFree),
        set(free, Network, StillFree),
        absorb_steady_links(Network)
    ;   true
    ).

is_saturated(Node) :-
    get(level, Node, 1.0).

is_held(Node) :-
    get(is_held, Node, true).

can_hold(Network) :-
    get(law, Network, law(satlins, _, _)),
    get(model, Network, model(Model, _)),
    model_defines(Model, worst_loss/5),
    none_negative(Network).

none_negative(Network) :-
    get(free, Network, Free),
    all_at_least_zero(Free).

all_at_least_zero([]).
all_at_least_zero([Node|Nodes]) :-
    get(level, Node, Level),
    Level >= 0,
    all_at_least_zero(Nodes).

self_sustaining(Nodes0, Network, Nodes) :-
    foldl(add_bit, Nodes0, 0, Allies),
    partition(stays_saturated(Network, Allies), Nodes0, Staying, Leaving),
    (   Leaving == []
    ->  Nodes = Staying
    ;   self_sustaining(Staying, Network, Nodes)
    ).

add_bit(Node, Bits0, Bits) :-
    get(bit, Node, Bit),
    Bits is Bits0 \/ Bit.

stays_saturated(Network, Allies, Node) :-
    get(steady, Node, steady(SteadyCount, Offsets, _)),
    get(gain, Node, Gain),
    get(sources, Node, Links),
    SteadySupport is Offsets + SteadyCount * Gain,
    foldl(add_ally(Allies), Links, SteadyCount-SteadySupport, Count-Support),
    get(law, Network, law(_, Rate, _)),
    Growth is Count * Rate,
    Growth > 0,
    get(clock, Network, Now),
    get(uses, Node, Uses),
    get(model, Network, model(Model, Decay)),
    get(constant, Node, Constant),
    Model:base_level(Decay, Now, Uses, Base),
    Model:worst_loss(Decay, Now, Uses, Growth, Loss),
    % A tick uses the strengths of the tick before; 1e-9 is room for rounding.
    Base + Constant + Support - Growth - Loss > 1 + 1.0e-9.

add_ally(Allies, link(Source, Strength), Count0-Support0, Count-Support) :-
    get(bit, Source, Bit),
    (   Allies /\ Bit =:= 0
    ->  Count-Support = Count0-Support0
    ;   Count is Count0 + 1,
        Support is Support0 + Strength
    ).

hold(Network, Node) :-
    get(gain, Node, Gain),
    gain_from_ticks(Network, FromTicks),
    Stored is Gain - FromTicks,
    set(gain, Node, Stored),
    set(is_held, Node, true),
    get(held, Network, Held),
    set(held, Network, [Node|Held]).

gain_from_ticks(Network, Gain) :-
    get(law, Network, law(_, Rate, _)),
    get(clock, Network, Now),
    Gain is Rate * Now.

true_gain(Network, Node, Gain) :-
    get(gain, Node, Stored),
    (   get(is_held, Node, true)
    ->  gain_from_ticks(Network, FromTicks),
        Gain is Stored + FromTicks
    ;   Gain = Stored
    ).

%!  absorb_steady_links(+Network) is det.
%
%   Make every link from a held node steady.

absorb_steady_links(Network) :-
    linked_nodes(Network, Nodes),
    maplist(absorb(Network), Nodes).

linked_nodes(Network, Nodes) :-
    get(held, Network, Held),
    get(free, Network, Free),
    append(Free, Held, Nodes).

absorb(Network, Node) :-
    true_gain(Network, Node, Gain),
    get(sources, Node, Links0),
    get(steady, Node, Steady0),
    absorb(Links0, Gain, Links, Steady0, Steady),
    set(sources, Node, Links),
    set(steady, Node, Steady).

absorb([], _, [], Steady, Steady).
absorb([link(Source, Strength)|Links0], Gain, Links, Steady0, Steady) :-
    (   get(is_held, Source, true)
    ->  Steady0 = steady(Count0, Offsets0, Absorbed),
        Count is Count0 + 1,
        Offset is Strength - Gain,
        Offsets is Offsets0 + Offset,
        Steady1 = steady(Count, Offsets, [link(Source, Offset)|Absorbed]),
        Links = Links1
    ;   Steady1 = Steady0,
        Links = [link(Source, Strength)|Links1]
    ),
    absorb(Links0, Gain, Links1, Steady1, Steady).

%!  unless_unsettling(+Network, :Step) is det.
%
%   Take call(Step, Least), which must fail if a linked node falls below the
%   activation Least. If that voids the holding, release all and start again.

unless_unsettling(Network, Step) :-
    (   get(held, Network, [])
    ->  call(Step, -1.0)
    ;   none_negative(Network),
        call(Step, 0.0)
    ->  true
    ;   linked_nodes(Network, Nodes),
        maplist(release(Network), Nodes),
        set(held, Network, []),
        set_free(Network, Nodes),
        call(Step, -1.0)
    ).

release(Network, Node) :-
    links_into(Network, Node, Links),
    set(sources, Node, Links),
    set(steady, Node, steady(0, 0.0, [])),
    set(is_held, Node, false).

%!  links_into(+Network, +Node, -Links:list) is det.
%
%   Links has link(Source, Strength) for every link into Node, steady or not.

links_into(Network, Node, Links) :-
    true_gain(Network, Node, Gain),
    get(steady, Node, steady(_, _, Steady)),
    get(sources, Node, Others),
    get(law, Network, law(_, _, Floor)),
    foldl(add_steady_link(Gain, Floor), Steady, Others, Links).

add_steady_link(Gain, Floor, link(Source, Offset), Links, [link(Source, Strength)|Links]) :-
    Strength is max(Floor, Offset + Gain).
