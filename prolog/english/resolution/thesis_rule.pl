:- module(anaphora_thesis_rule,
          [ thesis_choices/3,           % :Activation, +Pronoun, -Choices
            noun_ticks/3,               % +Entity, +Now, -Uses
            rule_parameter/4            % ?Name, ?Default, ?Type, ?Meaning
          ]).

/** <module> The thesis's rule, activation plus feature score, over event memory

As in the thesis, nothing is ruled out and only nouns activate. A tick is a token.
*/

:- use_module(resolvers).
:- use_module('../../activation/choice').
:- use_module('../discourse/entities').
:- use_module('../../knowledge/pronouns').
:- use_module('../../activation/constants').
:- use_module('../parameters').
:- use_module('../text/nouns', [is_being/1]).

:- meta_predicate thesis_choices(3, +, -).

%!  rule_parameter(?Name, ?Default, ?Type, ?Meaning) is nondet.

rule_parameter(feature_factor, Factor, number(0.001, 1000),
               "what an agreeing feature multiplies a score by; a clash divides by it") :-
    default_feature_factor(Factor).
rule_parameter(capacity, 30, integer(1, 1000), "how many of the latest entities compete").

%!  thesis_choices(:Activation, +Pronoun:dict, -Choices:list(dict)) is det.
%
%   call(Activation, Entity, Now, Level) gives an entity's activation.

thesis_choices(Activation, Pronoun, Choices) :-
    _{id:Now, class:Class} :< Pronoun,
    class_features(Class, Wanted),
    setting(feature_factor, Factor),
    setting(capacity, Capacity),
    once(findnsols(Capacity, Id, in_mind(Id, _, _, _), Ids)),
    maplist(choice(Activation, Now, Factor, Wanted), Ids, All),
    ranked(All, Choices).

choice(Activation, Now, Factor, Wanted, Id, choice{entity:Id, score:Score, reasons:Reasons}) :-
    entity(Id, Entity),
    _{number:Number, likely:Likely, sort:Sort} :< Entity,
    call(Activation, Entity, Now, Level),
    gender(Likely, Sort, Gender),
    feature_score(Factor, Wanted, features(Gender, Number, 3), Agreement),
    Score is Level + Agreement,
    Reasons = [reason(activation, "", Level), reason(features, "gender and number", Agreement)].

%!  noun_ticks(+Entity:dict, +Now, -Uses:list(integer)) is det.
%
%   Uses are the ticks of the entity's nouns, latest first.

noun_ticks(Entity, Now, Uses) :-
    get_dict(nouns, Entity, Nouns),
    maplist(no_later_than(Now), Nouns, Uses).

no_later_than(Now, Tick, Use) :-
    Use is min(Now, Tick).

gender(unknown, Sort, Gender) :-
    !,
    (   is_being(Sort)
    ->  Gender = any
    ;   Gender = neuter
    ).
gender(Gender, _, Gender).
