:- module(anaphora_fading, []).

/** <module> Time and use in a model that fades, such as Thompson's

This and recomputing.pl define the same predicates; memory.pl documents them.
*/

:- set_prolog_flag(optimise, true).
:- use_module(fields).
:- use_module(network).
:- use_module('../../activation/models').

:- public first_uses/1, pass/2, use/2, linked/3, activations/3, bias/3.

first_uses([]).

pass(Memory, Ticks) :-
    get(clock, Memory, Then),
    Now is Then + Ticks,
    set(clock, Memory, Now),
    get(model, Memory, model(Model, Decay)),
    get(settings, Memory, Settings),
    (   get_dict(shortcuts, Settings, true),
        model_defines(Model, fades_in_proportion/0)
    ->  get(scale, Memory, Scale0),
        Model:faded(Decay, Ticks, Scale0, Scale),
        rescale(Memory, Scale)
    ;   get(nodes, Memory, Nodes),
        fade_each(Nodes, Model, Decay, Ticks)
    ).

%   Levels are divided by the scale, so it must not come near zero.
rescale(Memory, Scale) :-
    (   Scale > 1.0e-50
    ->  set(scale, Memory, Scale)
    ;   set(scale, Memory, 1.0),
        get(nodes, Memory, Nodes),
        scale_each(Nodes, Scale)
    ).

scale_each([], _).
scale_each([_-Node|Nodes], Scale) :-
    get(level, Node, Level0),
    Level is Level0 * Scale,
    set(level, Node, Level),
    scale_each(Nodes, Scale).

fade_each([], _, _, _).
fade_each([_-Node|Nodes], Model, Decay, Ticks) :-
    get(level, Node, Level0),
    fade_stepwise(Ticks, Model, Decay, Level0, Level),
    set(level, Node, Level),
    fade_each(Nodes, Model, Decay, Ticks).

fade_stepwise(0, _, _, Level0, Level) =>
    Level = Level0.
fade_stepwise(Ticks, Model, Decay, Level0, Level) =>
    once(Model:faded(Decay, 1, Level0, Level1)),
    Left is Ticks - 1,
    fade_stepwise(Left, Model, Decay, Level1, Level).

use(Memory, Node) :-
    get(scale, Memory, Scale),
    Level is 1 / Scale,
    set(level, Node, Level),
    spread_from(Memory, Node, Targets),
    get(law, Memory, Law),
    recompute_each(Targets, Law, Scale).

recompute_each([], _, _).
recompute_each([Node|Nodes], Law, Scale) :-
    get(level, Node, Level),
    Base is Level * Scale,
    recompute(Law, Scale, Node, Base),
    recompute_each(Nodes, Law, Scale).

linked(_, _, _).

activations(Memory, Nodes, Activations) :-
    get(scale, Memory, Scale),
    scaled(Nodes, Scale, Activations).

scaled([], _, []).
scaled([Node|Nodes], Scale, [Activation|Activations]) :-
    get(level, Node, Level),
    Activation is min(1.0, Level * Scale),
    scaled(Nodes, Scale, Activations).

bias(_, _, 0.0).
