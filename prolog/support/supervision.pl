:- module(anaphora_supervision,
          [ supervise/2,                % +Module:Head, :Judge
            without_halting/1           % :Goal
          ]).

/** <module> Running a user's code, so that its mistakes get one clear line */

:- use_module(library(prolog_wrap)).
:- use_module(faults).

:- meta_predicate supervise(+, 2), without_halting(0).
:- public supervised/3.
:- dynamic guarding/0.

most_inferences(20_000_000).

%!  supervise(+Predicate, :Judge) is det.
%
%   After each call of Predicate, which is Module:Head, call(Judge, Head, Outcome).
%   Outcome is `true`, or fault(Text) if the call failed, threw or did not end.

supervise(Module:Head, Judge) :-
    wrap_predicate(Module:Head, anaphora, Original, anaphora_supervision:supervised(Original, Head, Judge)).

supervised(Original, Head, Judge) :-
    most_inferences(Most),
    (   catch(without_halting(call_with_inference_limit(Original, Most, Ending)), Ball, true)
    ->  outcome(Ball, Ending, Outcome)
    ;   Outcome = fault("it fails")
    ),
    once(call(Judge, Head, Outcome)).

outcome(Ball, inference_limit_exceeded, Outcome), var(Ball) => Outcome = fault("it does not end").
outcome(Ball, _, Outcome), var(Ball) => Outcome = true.
outcome(interrupted, _, _) => throw(interrupted).
outcome(Ball, _, Outcome) => exception_text(Ball, Text), Outcome = fault(Text).

%!  without_halting(:Goal) is semidet.
%
%   Goal may not end the process, or wait at a Prolog prompt that nobody sees.

without_halting(Goal) :-
    setup_call_cleanup(asserta(guarding, Reference), once(Goal), erase(Reference)).

guard(Head) :-
    functor(Head, Name, _),
    wrap_predicate(system:Head, anaphora, Original,
                   (   anaphora_supervision:guarding
                   ->  anaphora_faults:input_error("~w is not available here", [Name])
                   ;   Original
                   )).

:- initialization(maplist(guard, [halt, halt(_), abort, break, trace])).
