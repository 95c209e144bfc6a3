:- module(anaphora_thesis_rule, [thesis_choices/3]).

/** <module> The thesis's rule, activation plus feature score, over event memory

As in the thesis, nothing is ruled out and only nouns activate. A tick is a token.
*/

:- use_module(resolvers).
:- use_module('../../activation/choice').
:- use_module('../discourse/entities').
:- use_module('../../knowledge/pronouns').
:- use_module('../../thesis/parameters').
:- use_module('../text/nouns', [is_being/1]).

:- meta_predicate thesis_choices(3, +, -).

%!  thesis_choices(:Activation, +Pronoun:dict, -Choices:list(dict)) is det.
%
%   call(Activation, Now, Uses, Level) gives the activation of an entity
%   whose nouns came at the ticks Uses, latest first.

thesis_choices(Activation, Pronoun, Choices) :-
    _{id:Now, class:Class} :< Pronoun,
    class_features(Class, Wanted),
    parameter(feature_factor, Factor, _, _),
    once(findnsols(30, Id, in_mind(Id, _, _, _), Ids)),
    maplist(choice(Activation, Now, Factor, Wanted), Ids, All),
    ranked(All, Choices).

choice(Activation, Now, Factor, Wanted, Id, choice{entity:Id, score:Score, reasons:Reasons}) :-
    entity(Id, Entity),
    _{nouns:Nouns, number:Number, likely:Likely, sort:Sort} :< Entity,
    maplist(no_later_than(Now), Nouns, Uses),
    call(Activation, Now, Uses, Level),
    gender(Likely, Sort, Gender),
    feature_score(Factor, Wanted, features(Gender, Number, 3), Agreement),
    Score is Level + Agreement,
    Reasons = [reason(activation, "", Level), reason(features, "gender and number", Agreement)].

no_later_than(Now, Tick, Use) :-
    Use is min(Now, Tick).

gender(unknown, Sort, Gender) :-
    !,
    (   is_being(Sort)
    ->  Gender = any
    ;   Gender = neuter
    ).
gender(Gender, _, Gender).
