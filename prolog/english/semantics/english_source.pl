:- module(anaphora_english_source,
          [ present_source/1,           % -Source
            present_source/2,           % +Choice, -Source
            keep_choice/1               % +Choice
          ]).

/** <module> The present English text as a source of sentences for the semantic structures */

:- use_module(referents).
:- use_module('../state').

:- public lexical_concept/2.

:- per_text([chosen_structures/1]).

%!  present_source(-Source) is det.
%!  present_source(+Choice, -Source) is det.
%
%   Source (see structures/store.pl) changes whenever the text does.

present_source(Source) :-
    ( chosen_structures(Choice) -> true ; Choice = all ),
    present_source(Choice, Source).

present_source(Choice, source(anaphora_english_source, Version, Choice)) :-
    text_version(Version).

%!  keep_choice(+Choice) is det.
%
%   Each text has its own choice of structures.

keep_choice(Choice) :-
    forget_all(chosen_structures(_)),
    remember(chosen_structures(Choice)).

lexical_concept(Concept, Concept).
