:- module(anaphora_thesis_parameters,
          [ parameter/4,                % ?Name, ?Default, ?Type, ?Meaning
            settings/2,                 % +Choices, -Settings
            described_settings/2        % +Choices, -Rows
          ]).

/** <module> Every constant of the thesis's model, named once */

:- use_module('../support/faults').
:- use_module('../support/parameter_types').
:- use_module('../activation/constants').
:- use_module('../activation/models').
:- use_module('../activation/transfer').
:- autoload('../activation/plug_ins', [declaration_error/3, must_compose/2]).

%!  parameter(?Name, ?Default, ?Type, ?Meaning) is nondet.
%
%   The default `model` means that the activation model gives the value.

parameter(model, thompson, model,
          "the activation model: thompson, act-r or a Prolog file").
parameter(decay, model, decay,
          "how activation fades with each tick").
parameter(transfer, model, transfer,
          "the transfer function: hardlim, satlins, logsig or tansig").
parameter(threshold, Default, number(-1, 1),
          "the activation that a concept needs for working memory") :-
    default_threshold(Default).
parameter(learning_rate, 0.0005, number(0, 1),
          "how fast links strengthen").
parameter(link_floor, 1.0e-8, number(0, 1),
          "the strength of a new link, and the least of any").
parameter(feature_factor, Default, number(0.001, 1000),
          "what an agreeing feature multiplies a score by; a clash divides by it") :-
    default_feature_factor(Default).
parameter(capacity, 0, integer(0, 1_000_000),
          "the most concepts in working memory, or 0 for no limit; the faintest leaves").
parameter(links, true, one_of([true, false]),
          "whether concepts that share working memory are linked").
parameter(pronoun_concepts, true, one_of([true, false]),
          "whether a pronoun that the parser backtracks into becomes a concept").
parameter(reactivation, false, one_of([true, false]),
          "whether a resolved pronoun activates its antecedent").
parameter(parser, backtracking, one_of([backtracking, chart]),
          "how the thesis's grammar is parsed: by backtracking, or with a chart").
parameter(grammar, auto, one_of([auto, thesis, wide]),
          "thesis keeps to 2006; auto goes beyond it where it fails; wide always adds rules").
parameter(ticks, all, one_of([all, final]),
          "which grammar rules cost time: all that are tried, or those of the final parse").
parameter(tick_limit, 1_000_000, integer(1, 1_000_000_000),
          "the ticks after which backtracking gives a sentence up").
parameter(shortcuts, true, one_of([true, false]),
          "false computes every equation on every tick; the results agree up to rounding").

%!  settings(+Choices:dict, -Settings:dict) is det.
%
%   Settings gives every parameter, the activation model's own among them: as
%   chosen, or else its default.
%
%   @throws input_error(Message) for an unknown name or a value out of range.

settings(Choices, Settings) :-
    chosen_model(Choices, Module),
    findall(Name, any_parameter(Module, Name, _, _, _), Names),
    forall(get_dict(Name, Choices, _), must_be_parameter(Name, Names)),
    findall(Name-Value,
            ( any_parameter(Module, Name, Default, Type, _),
              chosen(Name, Default, Choices, Module, Given),
              checked(Type, Module, Name, Given, Value)
            ),
            Pairs),
    dict_pairs(Settings, settings, Pairs),
    (   get_dict(model, Settings, Model),
        atom(Model),
        file_name_extension(_, pl, Model)
    ->  offer_settings(Settings),
        must_compose(Module, Settings)
    ;   true
    ).

%!  described_settings(+Choices:dict, -Rows:list(dict)) is det.
%
%   Rows has each parameter with its value under Choices and its meaning.

described_settings(Choices, Rows) :-
    settings(Choices, Settings),
    chosen_model(Choices, Module),
    findall(_{parameter:Name, value:Value, meaning:Meaning},
            ( any_parameter(Module, Name, _, _, Meaning), get_dict(Name, Settings, Value) ),
            Rows).

chosen_model(Choices, Module) :-
    parameter(model, Default, _, _),
    chosen(model, Default, Choices, none, Model),
    model_module(Model, Module).

any_parameter(_, Name, Default, Type, Meaning) :-
    parameter(Name, Default, Type, Meaning).
any_parameter(Module, Name, Default, Type, Meaning) :-
    model_parameter(Module, Name, Default, Type, Meaning),
    (   parameter(Name, _, _, _)
    ->  declaration_error(Module:parameter(Name, _, _, _),
                          "there is already a parameter ~w", [Name])
    ;   true
    ).

chosen(Name, Default, Choices, Module, Value) :-
    (   get_dict(Name, Choices, Value)
    ->  true
    ;   Default \== model
    ->  Value = Default
    ;   Module:default(Name, Value)
    ->  true
    ;   input_error("model ~w gives no default(~w, Value)", [Module, Name])
    ).

checked(model, _, _, Given, Value) =>
    Value = Given.
checked(decay, Module, Name, Given, Value) =>
    once(Module:decay_range(Low, High)),
    checked_value(number(Low, High), Name, Given, Value).
checked(transfer, _, Name, Given, Value) =>
    findall(Function, transfer_function(Function), Functions),
    checked_value(one_of(Functions), Name, Given, Value).
checked(Type, _, Name, Given, Value) =>
    checked_value(Type, Name, Given, Value).
