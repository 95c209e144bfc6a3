:- module(anaphora_comprehension,
          [ follow/2,                   % +Memory, +Events
            follow_reading/2,           % +Memory, +Reading
            note_reading/2,             % +Memory, +Reading
            follow_event/3              % +Event, +Memory, +Start
          ]).

/** <module> A memory follows a reader's events, and the resolver asks it */

:- set_prolog_flag(optimise, true).
:- use_module(grammar/markup, [sentence_words/2]).
:- use_module(memory/memory).
:- use_module('../activation/choice').

%!  follow(+Memory, +Events:list) is det.
%
%   Apply the events of one sentence (see events.pl), binding their answers.

follow(Memory, Events) :-
    memory_clock(Memory, Start),
    follow_each(Events, Memory, Start).

follow_each([], _, _).
follow_each([Event|Events], Memory, Start) :-
    follow_event(Event, Memory, Start),
    follow_each(Events, Memory, Start).

%!  follow_reading(+Memory, +Reading) is det.
%
%   Follow a sentence's events, and keep the sentence.

follow_reading(Memory, Reading) :-
    Reading = reading(_, _, Events),
    follow(Memory, Events),
    note_reading(Memory, Reading).

%!  note_reading(+Memory, +Reading) is det.
%
%   Keep a sentence that Memory has followed, as parsed(Words, Tree).

note_reading(Memory, reading(Sentence, Tree, _)) :-
    sentence_words(Sentence, Words),
    add_sentence(Memory, parsed(Words, Tree)).

%!  follow_event(+Event, +Memory, +Start:integer) is det.
%
%   Apply one event of a sentence that began at the tick Start.

follow_event(Event, Memory, Start) :-
    arg(1, Event, Offset),
    Tick is Start + Offset,
    pass_until(Memory, Tick),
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
