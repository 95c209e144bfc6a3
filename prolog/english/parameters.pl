:- module(anaphora_english_parameters,
          [ setting/2,                  % +Name, -Value
            choose_settings/2,          % +Resolver, +Choices
            resolver_parameter/5        % +Resolver, ?Name, ?Default, ?Type, ?Meaning
          ]).

/** <module> The constants of reading English, named once

A resolver may declare more, by a parameter/4 of its own, and read them with setting/2.
A tick is one token.
*/

:- set_prolog_flag(optimise, true).
:- use_module(state).
:- use_module('../support/parameter_types').
:- use_module('../support/modules').

:- per_text([chosen_setting/2]).

% Event memory
parameter(entity_decay, 0.997, number(0, 1),
          "what each tick multiplies an entity's activation by").
parameter(being_reach, 1500, integer(1, 100_000),
          "the ticks after which only a noun can bring a person or animal back to mind").
parameter(thing_reach, 400, integer(1, 100_000),
          "the same for anything else").
parameter(nouns_kept, 5, integer(1, 100),
          "how many of its latest nouns an entity keeps").
parameter(pronouns_kept, 4, integer(1, 100),
          "how many of its latest pronouns an entity keeps").
% Identity
parameter(thing_lifetime, 1500, integer(1, 10_000_000),
          "the ticks after which \"the door\" is a new door; characters do not fade").
parameter(namesakes, 6, integer(1, 100),
          "how many entities of one name or noun a new mention is compared with").
parameter(cast, [], list,
          "your own characters, as rows of an alias, a name and a gender").
parameter(namesake_reach, 150, integer(0, 100_000),
          "the ticks for which a shared name may mean the rarer bearer, once named in full").
parameter(link_same_noun, 0.55, number(0, 2),
          "how likely the linker must find it that a description means an entity of that noun").
parameter(link_other_noun, 0.65, number(0, 2),
          "the same for an entity that has not had that noun").
parameter(link_occupation, 0.3, number(0, 2),
          "the same for a subject such as \"the novelist\", new to the text, and a named person").
parameter(link_indefinite, 0.9, number(0, 2),
          "the same for a description with \"a\" or a quantifier").
parameter(link_repeat, 0.25, number(0, 2),
          "the same where the modifiers and the possessor agree too").
parameter(link_name, 0.7, number(0, 2),
          "the same for a new name, and an entity that has only been described").
parameter(link_reach, 800, integer(0, 100_000),
          "the ticks beyond which a missing link does not part two descriptions of a person").
% Speech
parameter(longest_quote, 800, integer(1, 100_000),
          "the ticks after which an open quotation is taken to have closed").
parameter(longest_silence, 80, integer(0, 100_000),
          "the ticks of narration after which the resolver's cues forget who spoke last").
parameter(longest_letter, 10_000, integer(0, 1_000_000),
          "the ticks within which a signature must follow a letter's greeting").
parameter(scene_break, 400, integer(1, 100_000),
          "the ticks of narration after which turns no longer follow from one another").
parameter(speaker_candidates, 7, integer(1, 20),
          "how many people are weighed as a quotation's speaker and addressee").
parameter(presence_decay, 0.85, number(0, 1),
          "what each turn of speech multiplies a person's presence by").
parameter(idiolect_smoothing, 1000, integer(1, 1_000_000),
          "how many words a speaker must say before they count as much as everyone's").
parameter(least_speaker_chance, 0.04, number(0, 1),
          "the probability under which a speaker or an addressee is withheld").
% Resolution
parameter(person_candidates, 10, integer(1, 100),
          "how many of the latest entities that agree are weighed for he and she").
parameter(it_candidates, 14, integer(1, 100),
          "the same for it").
parameter(they_candidates, 12, integer(1, 100),
          "the same for they").
parameter(fresh_trace, 60, integer(0, 100_000),
          "the ticks for which every mention of an entity counts, and not only its last").
parameter(unlinked_candidates, 2, integer(1, 100),
          "how many of the latest entities that agree compete with the linker's").
parameter(strong_link, 0.2, number(0, 1),
          "the probability from which the linker can overrule binding, or must confirm it").
parameter(together, 1.0, number(-10, 10),
          "how much two individuals of one clause outscore no referent for the linker's they").
parameter(chain_reach, 1000, integer(0, 10_000),
          "the ticks past a segment from which later mentions vote on its pronouns").
parameter(chain_decay, 0.9, number(0, 1),
          "what each link of a chain multiplies a later mention's vote by").
parameter(abstain_at, 0.75, number(0, 1),
          "how likely having no referent must be for a pronoun to get no answer").
parameter(faintest, 0.0, number(0, 1000),
          "the activation under which an answer is withheld").
parameter(structures, [], list,
          "the semantic structures whose cues count").

%!  resolver_parameter(+Resolver:atom, ?Name, ?Default, ?Type, ?Meaning) is nondet.
%
%   The module Resolver's own parameters, and then the common ones that it does not replace.

resolver_parameter(Resolver, Name, Default, Type, Meaning) :-
    own_parameter(Resolver, Name, Default, Type, Meaning).
resolver_parameter(Resolver, Name, Default, Type, Meaning) :-
    parameter(Name, Default, Type, Meaning),
    \+ own_parameter(Resolver, Name, _, _, _).

own_parameter(Resolver, Name, Default, Type, Meaning) :-
    defines(Resolver, parameter/4),
    Resolver:parameter(Name, Default, Type, Meaning).

%!  choose_settings(+Resolver:atom, +Choices:dict) is det.
%
%   @throws input_error(Message) for an unknown name or a value out of range.

choose_settings(Resolver, Choices) :-
    forall(get_dict(Name, Choices, Given), choose(Resolver, Name, Given)),
    forall(( own_parameter(Resolver, Name, Default, Type, _), \+ get_dict(Name, Choices, _) ),
           keep_setting(Type, Name, Default)).

choose(Resolver, Name, Given) :-
    findall(Known, resolver_parameter(Resolver, Known, _, _, _), Names),
    must_be_parameter(Name, Names),
    once(resolver_parameter(Resolver, Name, _, Type, _)),
    keep_setting(Type, Name, Given).

keep_setting(Type, Name, Given) :-
    checked_value(Type, Name, Given, Value),
    remember(chosen_setting(Name, Value)).

%!  setting(+Name:atom, -Value) is det.
%
%   The parameter's value for the text in use.

setting(Name, Value) :-
    (   chosen_setting(Name, Chosen)
    ->  Value = Chosen
    ;   parameter(Name, Default, _, _)
    ->  Value = Default
    ;   existence_error(parameter, Name)
    ).
