:- module(anaphora_thesis_source,
          [ present_source/1,           % -Source
            parsed_source/3,            % +Parsed, +Choice, -Source
            keep_choice/1               % +Choice
          ]).

/** <module> The thesis's memory as a source of sentences for the semantic structures */

:- use_module('../lexicon/lexicon', [concept_features/2]).
:- use_module('../memory/fields').
:- use_module('../session', [change_memory/1, current_setting/2, sentences_read/1]).
:- use_module(referents).

:- public lexical_concept/2.

%!  present_source(-Source) is det.
%!  parsed_source(+Parsed:list, +Choice, -Source) is det.
%
%   Source (see structures/store.pl) is the present memory, or the sentences Parsed.

present_source(Source) :-
    sentences_read(Parsed),
    ( current_setting(structures, Choice) -> true ; Choice = all ),
    parsed_source(Parsed, Choice, Source).

parsed_source(Parsed, Choice, source(anaphora_thesis_source, Parsed, Choice)).

%!  keep_choice(+Choice) is det.
%
%   Each memory has its own choice of structures.

keep_choice(Choice) :-
    change_memory(put_choice(Choice)).

put_choice(Choice, Memory) :-
    get(settings, Memory, Settings0),
    put_dict(structures, Settings0, Choice, Settings),
    set(settings, Memory, Settings).

%   The network's node for a plural, such as son:2, means the singular's
%   concept, since number belongs to instances.
lexical_concept(Lemma:Sense, Lemma:1) :-
    concept_features(Lemma:Sense, _).
