:- module(anaphora_structure_present,
          [ asking_of_english/2,        % +Asker, :Goal
            present_source/1,           % -Source
            present_choice/1,           % -Choice
            choose_structures/1         % +Choice
          ]).

/** <module> Which text a question is about, and which structures are switched on for it */

:- use_module('../thesis/memory/fields').
:- use_module(interface).
:- autoload('../thesis/session', [change_memory/1, current_setting/2, sentences_read/1]).

:- meta_predicate asking_of_english(+, 0).
:- dynamic english_asker/1, english_choice/2.

%!  asking_of_english(+Asker:atom, :Goal) is semidet.
%
%   Goal's questions are about event memory, not about what the thesis's grammar has read.

asking_of_english(Asker, Goal) :-
    setup_call_cleanup(asserta(english_asker(Asker), Reference), once(Goal), erase(Reference)).

%!  present_source(-Source) is det.
%
%   Source is as in source_descriptions/2, and changes whenever the text does.

present_source(Source) :-
    (   english_asker(_)
    ->  module_property(anaphora_text_events, last_modified_generation(Generation)),
        Source = english(Generation)
    ;   sentences_read(Parsed),
        Source = parses(Parsed)
    ).

%!  present_choice(-Choice) is det.
%!  choose_structures(+Choice) is det.
%
%   Each memory has its own choice; see chosen_structures/2.

present_choice(Choice) :-
    (   (   english_asker(Asker)
        ->  english_choice(Asker, Chosen)
        ;   current_setting(structures, Chosen)
        )
    ->  Choice = Chosen
    ;   Choice = all
    ).

choose_structures(Choice) :-
    must_be(ground, Choice),
    chosen_structures(Choice, _),
    (   english_asker(Asker)
    ->  retractall(english_choice(Asker, _)),
        assertz(english_choice(Asker, Choice))
    ;   change_memory(put_choice(Choice))
    ).

put_choice(Choice, Memory) :-
    get(settings, Memory, Settings0),
    put_dict(structures, Settings0, Choice, Settings),
    set(settings, Memory, Settings).
