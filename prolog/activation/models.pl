:- module(models,
          [ model_module/2,             % +Model, -Module
            model_defines/2             % +Module, +PredicateIndicator
          ]).

/** <module> Finding an activation model

A model is a module that defines default/2 (for `decay` and `transfer`),
decay_range/2, and one of:

  - faded/4: a use sets the activation to 1, and each tick fades it.
  - base_level/4: each tick recomputes the activation from the uses.

thompson.pl and act_r.pl are the examples. Their other predicates are
optional, and allow shortcuts.
*/

:- use_module('../faults').
:- use_module(thompson, []).
:- use_module(act_r, []).

%!  model_module(+Model:atom, -Module:atom) is det.
%
%   Model is `thompson`, `act-r` or the path of a Prolog file.

model_module(thompson, Module) => Module = thompson.
model_module('act-r', Module) => Module = act_r.
model_module(File, Module), atom(File), file_name_extension(_, pl, File), exists_file(File) =>
    absolute_file_name(File, Path),
    load_cleanly(Path, Module),
    forall(member(Needed, [[default/2], [decay_range/2], [faded/4, base_level/4]]),
           must_define(File, Module, Needed)),
    must_compute(File, Module).
model_module(Model, _) =>
    input_error("model ~w: expected thompson, act-r or the path of a .pl file", [Model]).

must_define(_, Module, Alternatives) :-
    member(Predicate, Alternatives),
    model_defines(Module, Predicate),
    !.
must_define(File, _, Alternatives) :-
    maplist(term_to_atom, Alternatives, Names),
    atomic_list_concat(Names, ' or ', Text),
    input_error("~w: an activation model must define ~w", [File, Text]).

%   One trial, so that the commonest slips are reported against the model's file.
must_compute(File, Module) :-
    (   model_defines(Module, faded/4)
    ->  Trial = faded(Decay, 1, 1.0, Result)
    ;   Trial = base_level(Decay, 3, [2, 1], Result)
    ),
    (   catch(( Module:default(decay, Decay), Module:Trial ),
              error(Formal, _),
              ( fault_text(error(Formal, _), Cause), input_error("~w: ~w", [File, Cause]) )),
        number(Result)
    ->  true
    ;   functor(Trial, Name, _),
        input_error("~w: ~w/4 gives no number at the default decay", [File, Name])
    ).

%!  model_defines(+Module, +PredicateIndicator) is semidet.

model_defines(Module, Predicate) :-
    current_predicate(Module:Predicate).
