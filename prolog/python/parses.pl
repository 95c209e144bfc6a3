:- module(anaphora_parses, [parses_in_session/4]).

/** <module> Every parse of a sentence, each resolved as if it were the one read */

:- use_module('../thesis/comprehension').
:- use_module('../thesis/grammar/reader').
:- use_module('../thesis/lexicon/lexicon').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/observation').
:- use_module('../thesis/session').

%!  parses_in_session(+Session, +Corpus, +Most:integer, -Result:dict) is det.
%
%   Result has the `count` of full parses of the last sentence of Corpus, and
%   `reports` on up to Most of them (see observe_reading/3). Session is unchanged.

parses_in_session(Session, corpus(Source, Text, WordFiles), Most, _{count:Count, reports:Reports}) :-
    use_words(WordFiles),
    use_session(Session),
    present_memory(Present),
    duplicate_term(Present, Memory),
    memory_settings(Memory, Settings),
    last_readings(Source, Text, Settings, Most, Earlier, Count, Last),
    maplist(arg(3), Earlier, Sentences),
    maplist(follow(Memory), Sentences),
    maplist(observe_in_copy(Memory), Last, Reports).

observe_in_copy(Memory, Reading, Report) :-
    duplicate_term(Memory, Copy),
    observe_reading(Copy, Reading, Report).
