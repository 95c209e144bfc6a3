:- module(anaphora_parses, [parses_in_memory/4]).

/** <module> Every parse of a sentence, each resolved as if it were the one read */

:- use_module('../thesis/comprehension').
:- use_module('../thesis/corpus').
:- use_module('../thesis/grammar/parser').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/observation').
:- use_module('../thesis/present_memory').

%!  parses_in_memory(+Name, +Corpus, +Most:integer, -Result:dict) is det.
%
%   Result has the `count` of full parses of the last sentence of Corpus, and
%   `reports` on up to Most of them (see observe_parse/3). The memory is unchanged.

parses_in_memory(Name, Corpus, Most, _{count:Count, reports:Reports}) :-
    use_corpus(Corpus, Source, Text),
    use_memory(Name),
    present_memory(Present),
    duplicate_term(Present, Memory),
    memory_settings(Memory, Settings),
    last_parses(Source, Text, Settings, Most, Earlier, Count, Last),
    maplist(arg(3), Earlier, Sentences),
    maplist(apply_events(Memory), Sentences),
    maplist(observe_in_copy(Memory), Last, Reports).

observe_in_copy(Memory, Parse, Report) :-
    duplicate_term(Memory, Copy),
    observe_parse(Copy, Parse, Report).
