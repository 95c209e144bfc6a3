:- module(anaphora_runs,
          [ corpus_outline/3,           % +Corpus, +Choices, -Sentences
            corpus_problems/3,          % +Corpus, +Choices, -Problems
            run_corpus/4                % +Corpus, +Choices, +Detail, -Result
          ]).

/** <module> Whole runs, for experiments

A Corpus is corpus(Source, Text, WordFiles). The latest one stays parsed, so
a series of runs on it pays for one parse.
*/

:- use_module('../thesis/comprehension').
:- use_module('../thesis/grammar/reader').
:- use_module('../thesis/lexicon/lexicon').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/outline').
:- reexport('../thesis/baseline').
:- reexport('../thesis/parameters', [settings/2, described_settings/2]).

%!  corpus_outline(+Corpus, +Choices:dict, -Sentences:list(dict)) is det.
%
%   See reading_outline/2.

corpus_outline(Corpus, Choices, Sentences) :-
    settings(Choices, Settings),
    parsed(Corpus, Settings, Sentences, _, _).

%!  corpus_problems(+Corpus, +Choices:dict, -Problems:list(dict)) is det.
%
%   See text_problems/4.

corpus_problems(corpus(Source, Text, WordFiles), Choices, Problems) :-
    settings(Choices, Settings),
    use_words(WordFiles),
    text_problems(Source, Text, Settings, Found),
    findall(_{line:Line, problem:Kind, message:Message},
            member(problem(Line, Kind, Message), Found),
            Problems).

%!  run_corpus(+Corpus, +Choices:dict, +Detail, -Result:dict) is det.
%
%   Let a new memory read Corpus. Result has the settings, those of them that
%   the reader uses, the answers in order, and working memory after each
%   sentence: its `sizes` or its `concepts`, as Detail says.

run_corpus(Corpus, Choices, Detail,
           _{settings:Settings, reader:Reader, answers:Answers, memory:States}) :-
    settings(Choices, Settings),
    reader_settings(Settings, Reader),
    parsed(Corpus, Settings, _, Unbound, Slots),
    copy_term(Unbound-Slots, Sentences-Answers),
    new_memory(Settings, Memory),
    follow_all(Sentences, Memory, Detail, States).

follow_all([], _, _, []).
follow_all([Events|Sentences], Memory, Detail, [State|States]) :-
    follow(Memory, Events),
    working_concepts(Memory, Concepts),
    (   Detail == sizes
    ->  length(Concepts, State)
    ;   State = Concepts
    ),
    follow_all(Sentences, Memory, Detail, States).

reader_settings(Settings, Reader) :-
    Reader = settings{grammar:_, parser:_, pronoun_concepts:_, tick_limit:_, ticks:_},
    Reader :< Settings.

parsed(Corpus, Settings, Outlines, Sentences, Slots) :-
    reader_settings(Settings, Reader),
    Key = key(Corpus, Reader),
    (   nb_current(anaphora_parsed, parsed(Key, Outlines, Sentences, Slots))
    ->  true
    ;   Corpus = corpus(Source, Text, WordFiles),
        use_words(WordFiles),
        text_readings(Source, Text, Settings, Readings),
        maplist(reading_outline, Readings, Outlines),
        maplist(arg(3), Readings, Sentences),
        maplist(reading_answers, Readings, BySentence),
        append(BySentence, Slots),
        nb_setval(anaphora_parsed, parsed(Key, Outlines, Sentences, Slots))
    ).
