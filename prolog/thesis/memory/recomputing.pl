:- module(anaphora_recomputing, []).

/** <module> Time and use in a model that recomputes on every tick, such as ACT-R

A tick recomputes the concepts one after another, in the order in which they
were first met. Two kinds are passed over: a concept without links, whose
activation follows from its uses whenever it is asked for, and a concept that
saturation.pl holds at 1.

This and fading.pl define the same predicates; memory.pl documents them.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(network).
:- use_module(saturation).
:- use_module('../../activation/transfer').

:- public first_uses/1, pass/2, use/2, linked/3, activations/3, bias/3.

%   Every concept counts as used at tick 1, so its base level is never ln 0.
first_uses([1]).

%   The ticks between two looks for nodes that can be held.
stretch(32).

pass(Memory, Ticks) :-
    (   get(free, Memory, [])
    ->  get(clock, Memory, Then),
        Now is Then + Ticks,
        set(clock, Memory, Now)
    ;   Ticks == 0
    ->  true
    ;   stretch(Most),
        Stretch is min(Ticks, Most),
        unless_unsettling(Memory, pass_stretch(Memory, Stretch)),
        hold_saturated(Memory),
        Left is Ticks - Stretch,
        pass(Memory, Left)
    ).

pass_stretch(Memory, Ticks, Least) :-
    begin_stretch(Memory),
    get(clock, Memory, Then),
    End is Then + Ticks,
    get(free, Memory, Nodes),
    get(model, Memory, Model),
    get(law, Memory, Law),
    tick_until(Then, End, Nodes, Model, Law, Least),
    set(clock, Memory, End),
    end_stretch(Memory).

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

use(Memory, Node) :-
    spread_from(Memory, Node, Targets),
    get(clock, Memory, Now),
    get(model, Memory, Model),
    get(law, Memory, Law),
    unless_unsettling(Memory, recompute_each([Node|Targets], Now, Model, Law)).

linked(Memory, Nodes, Activations) :-
    free_newly_linked(Nodes, Activations, Memory),
    absorb_steady_links(Memory).

%   A node's level is not kept up until it has links.
free_newly_linked([], [], _).
free_newly_linked([Node|Nodes], [Activation|Activations], Memory) :-
    (   get(mark, Node, none)
    ->  set(level, Node, Activation),
        add_free(Memory, Node)
    ;   true
    ),
    free_newly_linked(Nodes, Activations, Memory).

activations(Memory, Nodes, Activations) :-
    activation_each(Nodes, Memory, Activations).

activation_each([], _, []).
activation_each([Node|Nodes], Memory, [Activation|Activations]) :-
    (   get(targets, Node, []),
        \+ get(clock, Memory, 0)
    ->  bias(Memory, Node, Base),
        get(law, Memory, law(Function, _, _)),
        transfer(Function, Base, Activation)
    ;   get(level, Node, Activation)
    ),
    activation_each(Nodes, Memory, Activations).

bias(Memory, Node, Base) :-
    get(clock, Memory, Now),
    (   Now == 0
    ->  Base = 0.0
    ;   get(model, Memory, Model),
        node_base(Model, Now, Node, Base)
    ).

node_base(model(Module, Decay), Now, Node, Base) :-
    get(uses, Node, Uses),
    Module:base_level(Decay, Now, Uses, Base),
    !.
