:- module(anaphora_comprehension,
          [ comprehend/2,               % +Memory, +Parse
            apply_events/2,             % +Memory, +Events
            apply_event/3,              % +Memory, +Start, +Event
            keep_parse/2                % +Memory, +Parse
          ]).

/** <module> What a sentence does to memory: time passes, nouns activate, pronouns are resolved */

:- set_prolog_flag(optimise, true).
:- use_module(grammar/markup, [sentence_words/2]).
:- use_module(memory/memory).
:- use_module(memory/working_memory).
:- use_module('../activation/choice').

%!  comprehend(+Memory, +Parse) is det.
%
%   Apply a sentence's events, which binds the antecedents in its tree, and keep the sentence.

comprehend(Memory, Parse) :-
    Parse = parse(_, _, Events),
    apply_events(Memory, Events),
    keep_parse(Memory, Parse).

%!  apply_events(+Memory, +Events:list) is det.
%
%   Events are those of one sentence; see grammar/events.pl.

apply_events(Memory, Events) :-
    memory_clock(Memory, Start),
    apply_each(Events, Memory, Start).

apply_each([], _, _).
apply_each([Event|Events], Memory, Start) :-
    apply_event(Memory, Start, Event),
    apply_each(Events, Memory, Start).

%!  apply_event(+Memory, +Start:integer, +Event) is det.
%
%   Let time pass until Event, whose sentence began at the tick Start, and apply it.

apply_event(Memory, Start, Event) :-
    arg(1, Event, Offset),
    Tick is Start + Offset,
    memory_network(Memory, Module, Network),
    Module:pass_until(Network, Tick),
    effect(Event, Memory).

effect(wait(_), _).
effect(activate(_, Concept, Features), Memory) :-
    activate(Memory, Concept, Features).
effect(resolve(_, Pronoun, Antecedent, Candidates), Memory) :-
    memory_settings(Memory, Settings),
    get_dict(feature_factor, Settings, Factor),
    working_items(Memory, Items),
    choose_antecedent(Factor, Pronoun, Items, Antecedent, Candidates),
    (   get_dict(reactivation, Settings, true),
        memberchk(item(Antecedent, Features, _), Items)
    ->  activate(Memory, Antecedent, Features)
    ;   true
    ).
effect(end(_), Memory) :-
    end_sentence(Memory).

%!  keep_parse(+Memory, +Parse) is det.
%
%   Keep a sentence whose events have been applied, as parsed(Words, Tree).

keep_parse(Memory, parse(Sentence, Tree, _)) :-
    sentence_words(Sentence, Words),
    add_sentence(Memory, parsed(Words, Tree)).
