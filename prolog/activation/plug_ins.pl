:- module(anaphora_model_plug_ins,
          [ load_model/2,               % +File, -Module
            must_compose/2,             % +Module, +Settings
            declaration_error/3         % +Module:Head, +Format, +Arguments
          ]).

/** <module> Loading a user's activation model, so that each mistake gets one line with its place */

:- use_module(transfer).
:- use_module('../support/faults').
:- use_module('../support/parameter_types').
:- use_module('../support/supervision').

%!  load_model(+File:atom, -Module:atom) is det.

load_model(File, Module) :-
    absolute_file_name(File, Path),
    load_cleanly(Path, Module),
    forall(member(Needed, [[default/2], [decay_range/2], [faded/4, base_level/4]]),
           must_define(File, Module, Needed)),
    forall(member(Head, [decay_range(_, _), default(_, _), parameter(_, _, _, _)]),
           check_declarations(Module:Head)),
    forall(( member(Name, [faded, base_level]), functor(Head, Name, 4), defines(Module:Head) ),
           supervise(Module:Head, anaphora_model_plug_ins:judge(Module))).

must_define(_, Module, Alternatives) :-
    member(Predicate, Alternatives),
    current_predicate(Module:Predicate),
    !.
must_define(File, _, Alternatives) :-
    maplist(term_to_atom, Alternatives, Names),
    atomic_list_concat(Names, ' or ', Text),
    input_error("~w: an activation model must define ~w", [File, Text]).

defines(Module:Head) :-
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)).

check_declarations(Module:Head) :-
    forall(( defines(Module:Head), clause(Module:Head, Body, Clause) ),
           catch(forall(Module:Body, check(Head, Module)), Ball, fault_in(Clause, Ball))).

check(decay_range(Low, High), _) =>
    ( Low = above(Bound) -> true ; Bound = Low ),
    must_be(list(number), [Bound, High]).
check(default(decay, Decay), Module) =>
    once(Module:decay_range(Low, High)),
    checked_value(number(Low, High), decay, Decay, _).
check(default(transfer, Function), _) =>
    findall(Known, transfer_function(Known), Functions),
    checked_value(one_of(Functions), transfer, Function, _).
check(default(_, _), _) =>
    true.
check(parameter(Name, Default, Type, _), _) =>
    must_be(atom, Name),
    must_be(ground, Default-Type),
    checked_value(Type, Name, Default, _).

fault_in(_, interrupted) =>
    throw(interrupted).
fault_in(Clause, Ball) =>
    exception_text(Ball, Text),
    clause_property(Clause, file(File)),
    clause_property(Clause, line_count(Line)),
    input_error("~w:~w: ~w", [File, Line, Text]).

%!  declaration_error(+Predicate, +Format, +Arguments) is det.
%
%   Throw input_error/1, with the place of the first clause for Module:Head.

declaration_error(Predicate, Format, Arguments) :-
    once(rule(Predicate, _, Clause)),
    format(string(Text), Format, Arguments),
    fault_in(Clause, input_error(Text)).

judge(Module, Head, Outcome) :-
    Head =.. [Name, First, Second, Third, Result],
    Call = [Name, First, Second, Third, [max_depth(6)]],
    (   Outcome = fault(Cause)
    ->  append(Call, [Cause], Arguments),
        input_error("~w(~w, ~w, ~W, _): ~w", Arguments)
    ;   number(Result)
    ->  true
    ;   functor(General, Name, 4),
        declaration_error(Module:General, "~w(~w, ~w, ~W, _) gives no number; use `is`", Call)
    ).

%!  must_compose(+Module, +Settings:dict) is det.
%
%   faded/4 sees no age, so a curve over age would silently become an exponential.

must_compose(Module, Settings) :-
    get_dict(decay, Settings, Decay),
    (   defines(Module:faded(_, _, _, _)),
        Module:faded(Decay, 2, 1.0, AtOnce),
        Module:faded(Decay, 1, 1.0, Halfway),
        Module:faded(Decay, 1, Halfway, InSteps),
        abs(AtOnce - InSteps) > 1.0e-9
    ->  declaration_error(Module:faded(_, _, _, _),
                          "faded/4 over two ticks must equal one tick twice; for a curve over the \c
                           time since a use, define base_level/4 instead", [])
    ;   true
    ).
