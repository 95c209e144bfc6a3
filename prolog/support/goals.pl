:- module(anaphora_goals,
          [ solve_text/5,               % +Module, +Text, +Limit, +Inferences, -Result
            import_exports/2            % +Facade, +Module
          ]).

/** <module> Solving a goal that a user typed, without letting it end or hang the program */

:- use_module(library(prolog_wrap)).
:- use_module(faults).
:- use_module(supervision).

%!  solve_text(+Module, +Text, +Limit:integer, +Inferences:integer, -Result:dict) is det.
%
%   Result has the goal's `variables`, up to Limit `solutions` as lists of
%   their values, whether there are `more`, and the `output` that it printed.
%
%   @throws input_error(Message) if the goal is malformed, raises an error,
%   or is still running after Inferences.

solve_text(Module, Text, Limit, Inferences,
           _{variables:Names, solutions:Solutions, more:More, output:Output}) :-
    read_goal(Module, Text, Goal, Names, Variables),
    Wanted is Limit + 1,
    Search = findall(Values, (limit(Wanted, Module:Goal), maplist(plain, Variables, Values)), Found),
    catch(contained(call_with_inference_limit(Search, Inferences, Ending), Output),
          Exception,
          complain(Exception)),
    (   Ending == inference_limit_exceeded
    ->  input_error("the goal was stopped after ~D inferences", [Inferences])
    ;   length(Found, Wanted)
    ->  append(Solutions, [_], Found),
        More = true
    ;   Solutions = Found,
        More = false
    ),
    !.

%!  import_exports(+Facade, +Module) is det.
%
%   Let goals in Module call what the module Facade exports.

import_exports(Facade, Module) :-
    module_property(Facade, exports(Predicates)),
    forall(member(Predicate, Predicates), Module:import(Facade:Predicate)),
    (   current_predicate(Module:make/0)
    ->  true
    ;   % make/0 would reload a user's file under the wrong module name.
        assertz(Module:(make :- anaphora_faults:input_error("`reset` reloads your files", [])))
    ).

read_goal(Module, Text, Goal, Names, Variables) :-
    split_string(Text, "", " \t\r\n", [Trimmed]),
    (   sub_string(Trimmed, _, 1, 0, ".")
    ->  Clause = Trimmed
    ;   string_concat(Trimmed, "\n.", Clause)
    ),
    setup_call_cleanup(
        open_string(Clause, Stream),
        catch(( read_term(Stream, Term, [variable_names(Bindings), module(Module)]),
                read_term(Stream, Next, [])
              ),
              error(syntax_error(Cause), Position),
              syntax_fault(Cause, Position)),
        close(Stream)),
    (   Next == end_of_file
    ->  true
    ;   input_error("give one goal; join several with commas", [])
    ),
    ( subsumes_term(?-(_), Term) -> Term = ?-(Goal) ; Goal = Term ),
    convlist(shown_variable, Bindings, Pairs),
    pairs_keys_values(Pairs, Names, Variables).

shown_variable(Name=Variable, Name-Variable) :-
    \+ sub_atom(Name, 0, _, _, '_').

syntax_fault(Cause, Position) :-
    fault_text(error(syntax_error(Cause), _), Text),
    (   Position = stream(_, Line, Column, _)
    ->  input_error("goal:~w:~w: ~w", [Line, Column, Text])
    ;   input_error("goal: ~w", [Text])
    ).

%   The goal reads from nothing and prints into Output.
contained(Goal, Output) :-
    stream_property(Input, alias(user_input)),
    stream_property(Terminal, alias(user_output)),
    setup_call_cleanup(
        ( open_string("", Nothing), set_stream(Nothing, alias(user_input)), set_input(Nothing) ),
        with_output_to(string(Output),
                       ( current_output(Capture), set_stream(Capture, alias(user_output)),
                         without_halting(Goal)
                       )),
        ( set_stream(Terminal, alias(user_output)),
          set_stream(Input, alias(user_input)), set_input(Input), close(Nothing, [force(true)])
        )).

complain(interrupted) =>
    throw(interrupted).
complain(Exception) =>
    exception_text(Exception, Text),
    input_error("~w", [Text]).

%   Numbers and lists stay what they are, and any other term becomes its text.
plain(Term, Value) :-
    plain(20, Term, Value).

plain(_, Term, Value), var(Term) => Value = "_".
plain(_, Term, Value), ( float(Term) ; integer(Term), abs(Term) < 10 ** 300 ) => Value = Term.
plain(_, Term, Value), ( atom(Term) ; string(Term) ) => atom_string(Term, Value).
plain(Depth, Terms, Values), Depth > 0, is_list(Terms), acyclic_term(Terms) =>
    Deeper is Depth - 1,
    maplist(plain(Deeper), Terms, Values).
plain(_, Term, Value) =>
    format(string(Value), "~W",
           [Term, [quoted(true), spacing(next_argument), max_depth(1000), cycles(true)]]).

%   Ctrl-C is noticed only between calls, so a goal sleeps in short naps.
nap(Seconds) :-
    Naps is ceiling(Seconds / 0.05),
    Each is Seconds / Naps,
    forall(between(1, Naps, _), sleep(Each)).

:- initialization(wrap_predicate(system:sleep(Seconds), anaphora, Original,
                                 ( Seconds > 0.1 -> anaphora_goals:nap(Seconds) ; Original ))).
