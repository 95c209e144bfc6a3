:- module(anaphora_saturation,
          [ add_free/2,                 % +Memory, +Node
            recompute_free/3,           % +Law, +Node, +Base
            recompute_held/2,           % +Law, +Node
            begin_stretch/1,            % +Memory
            end_stretch/1,              % +Memory
            hold_saturated/1,           % +Memory
            absorb_steady_links/1,      % +Memory
            unless_unsettling/2,        % +Memory, :Step
            links_into/3                % +Memory, +Node, -Links
          ]).

/** <module> An exact shortcut: holding nodes that provably stay at 1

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
:- use_module(network).
:- use_module('../../activation/models').
:- autoload(library(apply), [include/3, maplist/2, maplist/3, partition/4, foldl/4]).
:- autoload(library(lists), [append/3]).

:- meta_predicate unless_unsettling(+, 1).

%!  add_free(+Memory, +Node) is det.
%
%   Node has got its first link, so ticks must recompute it.

add_free(Memory, Node) :-
    set(mark, Node, linked),
    get(free, Memory, Free),
    set_free(Memory, [Node|Free]).

set_free(Memory, Nodes) :-
    maplist(with_bit, Nodes, Pairs),
    keysort(Pairs, Sorted),
    maplist(with_bit, Ordered, Sorted),
    set(free, Memory, Ordered).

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

%!  begin_stretch(+Memory) is det.
%!  end_stretch(+Memory) is det.
%
%   Bracket a run of ticks. A link from a free node into a held one learns
%   what the free node gained in it. If the held node comes first in a tick,
%   it sees each activation one tick late.

begin_stretch(Memory) :-
    get(free, Memory, Nodes),
    mark_each(Nodes).

mark_each([]).
mark_each([Node|Nodes]) :-
    get(gain, Node, Gain),
    get(level, Node, Level),
    set(mark, Node, mark(Gain, Level)),
    mark_each(Nodes).

end_stretch(Memory) :-
    get(held, Memory, Nodes),
    get(law, Memory, law(_, Rate, _)),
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

%!  hold_saturated(+Memory) is det.
%
%   Hold the largest set of free nodes that keep each other at 1.

hold_saturated(Memory) :-
    get(free, Memory, Free),
    include(is_saturated, Free, Saturated),
    (   Saturated \== [],
        can_hold(Memory),
        self_sustaining(Saturated, Memory, Nodes),
        Nodes \== []
    ->  maplist(hold(Memory), Nodes),
        partition(is_held, Free, _, StillFree),
        set(free, Memory, StillFree),
        absorb_steady_links(Memory)
    ;   true
    ).

is_saturated(Node) :-
    get(level, Node, 1.0).

is_held(Node) :-
    get(is_held, Node, true).

can_hold(Memory) :-
    get(settings, Memory, Settings),
    get_dict(shortcuts, Settings, true),
    get(law, Memory, law(satlins, _, _)),
    get(model, Memory, model(Model, _)),
    model_defines(Model, worst_loss/5),
    none_negative(Memory).

none_negative(Memory) :-
    get(free, Memory, Free),
    all_at_least_zero(Free).

all_at_least_zero([]).
all_at_least_zero([Node|Nodes]) :-
    get(level, Node, Level),
    Level >= 0,
    all_at_least_zero(Nodes).

self_sustaining(Nodes0, Memory, Nodes) :-
    foldl(add_bit, Nodes0, 0, Allies),
    partition(stays_saturated(Memory, Allies), Nodes0, Staying, Leaving),
    (   Leaving == []
    ->  Nodes = Staying
    ;   self_sustaining(Staying, Memory, Nodes)
    ).

add_bit(Node, Bits0, Bits) :-
    get(bit, Node, Bit),
    Bits is Bits0 \/ Bit.

stays_saturated(Memory, Allies, Node) :-
    get(steady, Node, steady(SteadyCount, Offsets, _)),
    get(gain, Node, Gain),
    get(sources, Node, Links),
    SteadySupport is Offsets + SteadyCount * Gain,
    foldl(add_ally(Allies), Links, SteadyCount-SteadySupport, Count-Support),
    get(law, Memory, law(_, Rate, _)),
    Growth is Count * Rate,
    Growth > 0,
    get(clock, Memory, Now),
    get(uses, Node, Uses),
    get(model, Memory, model(Model, Decay)),
    Model:base_level(Decay, Now, Uses, Base),
    Model:worst_loss(Decay, Now, Uses, Growth, Loss),
    % A tick uses the strengths of the tick before; 1e-9 is room for rounding.
    Base + Support - Growth - Loss > 1 + 1.0e-9.

add_ally(Allies, link(Source, Strength), Count0-Support0, Count-Support) :-
    get(bit, Source, Bit),
    (   Allies /\ Bit =:= 0
    ->  Count-Support = Count0-Support0
    ;   Count is Count0 + 1,
        Support is Support0 + Strength
    ).

hold(Memory, Node) :-
    get(gain, Node, Gain),
    gain_from_ticks(Memory, FromTicks),
    Stored is Gain - FromTicks,
    set(gain, Node, Stored),
    set(is_held, Node, true),
    get(held, Memory, Held),
    set(held, Memory, [Node|Held]).

gain_from_ticks(Memory, Gain) :-
    get(law, Memory, law(_, Rate, _)),
    get(clock, Memory, Now),
    Gain is Rate * Now.

true_gain(Memory, Node, Gain) :-
    get(gain, Node, Stored),
    (   get(is_held, Node, true)
    ->  gain_from_ticks(Memory, FromTicks),
        Gain is Stored + FromTicks
    ;   Gain = Stored
    ).

%!  absorb_steady_links(+Memory) is det.
%
%   Make every link from a held node steady.

absorb_steady_links(Memory) :-
    linked_nodes(Memory, Nodes),
    maplist(absorb(Memory), Nodes).

linked_nodes(Memory, Nodes) :-
    get(held, Memory, Held),
    get(free, Memory, Free),
    append(Free, Held, Nodes).

absorb(Memory, Node) :-
    true_gain(Memory, Node, Gain),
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

%!  unless_unsettling(+Memory, :Step) is det.
%
%   Take call(Step, Least), which must fail if a linked node falls below the
%   activation Least. If that voids the holding, release all and start again.

unless_unsettling(Memory, Step) :-
    (   get(held, Memory, [])
    ->  call(Step, -1.0)
    ;   none_negative(Memory),
        call(Step, 0.0)
    ->  true
    ;   linked_nodes(Memory, Nodes),
        maplist(release(Memory), Nodes),
        set(held, Memory, []),
        set_free(Memory, Nodes),
        call(Step, -1.0)
    ).

release(Memory, Node) :-
    links_into(Memory, Node, Links),
    set(sources, Node, Links),
    set(steady, Node, steady(0, 0.0, [])),
    set(is_held, Node, false).

%!  links_into(+Memory, +Node, -Links:list) is det.
%
%   Links has link(Source, Strength) for every link into Node, steady or not.

links_into(Memory, Node, Links) :-
    true_gain(Memory, Node, Gain),
    get(steady, Node, steady(_, _, Steady)),
    get(sources, Node, Others),
    get(law, Memory, law(_, _, Floor)),
    foldl(add_steady_link(Gain, Floor), Steady, Others, Links).

add_steady_link(Gain, Floor, link(Source, Offset), Links, [link(Source, Strength)|Links]) :-
    Strength is max(Floor, Offset + Gain).
