:- module(anaphora_models,
          [ model_module/2,             % +Model, -Module
            model_kind/2,               % +Model, -Kind
            model_defines/2,            % +Module, +PredicateIndicator
            model_parameter/5,          % +Module, ?Name, ?Default, ?Type, ?Meaning
            offer_settings/1,           % +Settings
            setting/2                   % +Name, -Value
          ]).

/** <module> Finding an activation model

A model is a module that defines default/2 (for `decay` and `transfer`),
decay_range/2, and one of:

  - faded/4: a use sets the activation to 1, and each tick fades it.
  - base_level/4: each tick recomputes the activation from the uses.

thompson.pl and act_r.pl are the examples. Their other predicates are
optional, and allow shortcuts. A model may declare parameters of its own with
parameter(Name, Default, Type, Meaning), and read any parameter with setting/2.
*/

:- use_module('../support/faults').
:- use_module('../support/parameter_types').
:- use_module(thompson, []).
:- use_module(act_r, []).
:- autoload(plug_ins, [load_model/2]).

%!  model_module(+Model:atom, -Module:atom) is det.
%
%   Model is `thompson`, `act-r` or the path of a Prolog file.

model_module(thompson, Module) => Module = anaphora_thompson.
model_module(Name, Module), ( Name == 'act-r' ; Name == act-r ) => Module = anaphora_act_r.
model_module(File, Module), atom(File), file_name_extension(_, pl, File), exists_file(File) =>
    load_model(File, Module).
model_module(Model, _) =>
    input_error("model ~w: expected thompson, act-r or the path of a .pl file", [Model]).

%!  model_kind(+Model:atom, -Kind) is det.
%
%   Kind is fading(Module) for a model with faded/4, and else recomputing(Module).

model_kind(Model, Kind) :-
    model_module(Model, Module),
    (   model_defines(Module, faded/4)
    ->  Kind = fading(Module)
    ;   Kind = recomputing(Module)
    ).

%!  model_defines(+Module, +PredicateIndicator) is semidet.

model_defines(Module, Predicate) :-
    current_predicate(Module:Predicate).

%!  model_parameter(+Module, ?Name, ?Default, ?Type, ?Meaning) is nondet.

model_parameter(Module, Name, Default, Type, Meaning) :-
    model_defines(Module, parameter/4),
    \+ predicate_property(Module:parameter(_, _, _, _), imported_from(_)),
    Module:parameter(Name, Default, Type, Meaning).

%!  offer_settings(+Settings:dict) is det.
%!  setting(+Name:atom, -Value) is det.
%
%   The parameter has that Value in the memory that is calling the model.

offer_settings(Settings) :-
    b_setval(anaphora_model_settings, Settings).

setting(Name, Value) :-
    b_getval(anaphora_model_settings, Settings),
    (   get_dict(Name, Settings, Found)
    ->  Value = Found
    ;   dict_pairs(Settings, _, Pairs),
        pairs_keys(Pairs, Names),
        must_be_parameter(Name, Names)
    ).
