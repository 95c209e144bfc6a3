:- module(anaphora_supervision,
          [ supervise/2,                % +Module:Head, :Judge
            without_halting/1,          % :Goal
            located_fault/4             % +Module:Head, :Goal, +Exception, -Text
          ]).

/** <module> Running a user's code, so that its mistakes get one clear line */

:- use_module(library(prolog_wrap)).
:- use_module(faults).

:- meta_predicate supervise(+, 2), without_halting(0), located_fault(+, 0, +, -), limited(0).
:- public supervised/3.
:- dynamic guarding/0.

most_inferences(20_000_000).

%!  supervise(+Predicate, :Judge) is det.
%
%   After each call of Predicate, which is Module:Head, call(Judge, Head, Outcome).
%   Outcome is `true`, or fault(Text) if the call failed, threw or did not end.
%   Text ends with the file and line.

supervise(Module:Head, Judge) :-
    wrap_predicate(Module:Head, anaphora, Original,
                   anaphora_supervision:supervised(Original, Module:Head, Judge)).

supervised(Original, Module:Head, Judge) :-
    (   catch(limited(Original), Ball, true)
    ->  true
    ;   Ball = input_error("it fails")
    ),
    (   var(Ball)
    ->  Outcome = true
    ;   located_fault(Module:Head, Original, Ball, Text),
        Outcome = fault(Text)
    ),
    once(call(Judge, Head, Outcome)).

limited(Goal) :-
    most_inferences(Most),
    without_halting(call_with_inference_limit(Goal, Most, Ending)),
    (   Ending == inference_limit_exceeded
    ->  input_error("it does not end", [])
    ;   true
    ).

%!  located_fault(+Predicate, :Goal, +Exception, -Text:string) is det.
%
%   Text says what Goal, which calls a user's Predicate, threw, and where: at
%   the innermost goal of that file, or else at the predicate's first clause.

located_fault(_, _, interrupted, _) =>
    throw(interrupted).
located_fault(Predicate, Goal, Ball, Text) =>
    exception_text(Ball, Cause),
    (   predicate_property(Predicate, file(File)),
        (   \+ Ball \= error(_, context(_, _)),
            frame_at_error(Goal, frame(_, pred_line(_, File:Line), _))
        ;   predicate_property(Predicate, line_count(Line))
        )
    ->  file_base_name(File, Name),
        format(string(Text), "~w (~w:~d)", [Cause, Name, Line])
    ;   Text = Cause
    ).

%   Last calls leave no frame, so Goal runs again without that optimisation.
frame_at_error(Goal, Frame) :-
    use_module(library(prolog_stack), []),
    setup_call_cleanup(
        set_prolog_flag(last_call_optimisation, false),
        limited(catch_with_backtrace(Goal, Ball, true)),
        set_prolog_flag(last_call_optimisation, true)),
    Ball = error(_, context(prolog_stack(Frames), _)),
    is_list(Frames),
    member(Frame, Frames).

%!  without_halting(:Goal) is semidet.
%
%   Goal may not end the process, or wait at a Prolog prompt that nobody sees.

without_halting(Goal) :-
    setup_call_cleanup(asserta(guarding, Reference), once(Goal), erase(Reference)).

guard(Head) :-
    functor(Head, Functor, _),
    ( atom_concat($, Name, Functor) -> true ; Name = Functor ),
    wrap_predicate(system:Head, anaphora, Original,
                   (   anaphora_supervision:guarding
                   ->  anaphora_faults:input_error("~w is not available here", [Name])
                   ;   Original
                   )).

:- initialization(maplist(guard, [halt, halt(_), abort, break, trace, '$spy'(_)])).
