:- module(anaphora_thesis_source,
          [ present_source/1,           % -Source
            parsed_source/3,            % +Parsed, +Choice, -Source
            keep_choice/1               % +Choice
          ]).

/** <module> The thesis's memory as a source of sentences for the semantic structures */

:- use_module('../lexicon/lexicon', [concept_features/2]).
:- use_module('../present_memory').
:- use_module(referents).

:- public lexical_concept/2.

%!  present_source(-Source) is det.
%!  parsed_source(+Parsed:list, +Choice, -Source) is det.
%
%   Source (see structures/store.pl) is the present memory, or the sentences Parsed.

present_source(Source) :-
    sentences_read(Parsed),
    structure_choice(Choice),
    parsed_source(Parsed, Choice, Source).

parsed_source(Parsed, Choice, source(anaphora_thesis_source, Parsed, Choice)).

%!  keep_choice(+Choice) is det.
%
%   Each memory has its own choice of structures.

keep_choice(Choice) :-
    keep_structure_choice(Choice).

%   The network's node for a plural, such as son:2, means the singular's
%   concept, since number belongs to instances.
lexical_concept(Lemma:Sense, Lemma:1) :-
    concept_features(Lemma:Sense, _).
