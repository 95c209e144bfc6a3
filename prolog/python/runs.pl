:- module(anaphora_runs,
          [ corpus_outline/3,           % +Corpus, +Choices, -Outline
            corpus_problems/3,          % +Corpus, +Choices, -Problems
            run_corpus/4                % +Corpus, +Choices, +Detail, -Result
          ]).

/** <module> Whole runs, for experiments

The latest Corpus (see corpus.pl) stays parsed, so a series of runs on it pays
for one parse.
*/

:- use_module('../thesis/comprehension').
:- use_module('../thesis/corpus').
:- use_module('../thesis/grammar/parser').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/memory/working_memory').
:- use_module('../thesis/outline').
:- reexport('../thesis/baseline').
:- reexport('../thesis/parameters', [settings/2, described_settings/2]).

% A run keeps little and discards much, so rarer collections save a tenth of its time.
:- initialization(forall(member(Stack, [global, trail]),
                         set_prolog_stack(Stack, min_free(500_000)))).

%!  corpus_outline(+Corpus, +Choices:dict, -Outline:dict) is det.
%
%   Outline has the `sentences` (see parse_outline/2) and the `notes` (see text_notes/3).

corpus_outline(Corpus, Choices, Outline) :-
    settings(Choices, Settings),
    parsed(Corpus, Settings, Outline, _, _).

%!  corpus_problems(+Corpus, +Choices:dict, -Problems:list(dict)) is det.
%
%   See text_problems/4.

corpus_problems(Corpus, Choices, Problems) :-
    settings(Choices, Settings),
    use_corpus(Corpus, Source, Text),
    text_problems(Source, Text, Settings, Problems).

%!  run_corpus(+Corpus, +Choices:dict, +Detail, -Result:dict) is det.
%
%   Let a new memory read Corpus. Result has the settings, those of them that
%   the `parser` uses, the answers in order, and working memory after each
%   sentence: its `sizes` or its `concepts`, as Detail says.

run_corpus(Corpus, Choices, Detail,
           _{settings:Settings, parser:Parser, answers:Answers, memory:States}) :-
    settings(Choices, Settings),
    parser_settings(Settings, Parser),
    parsed(Corpus, Settings, _, Unbound, Slots),
    copy_term(Unbound-Slots, Sentences-Answers),
    new_memory(Settings, Memory),
    apply_all(Sentences, Memory, Detail, States).

apply_all([], _, _, []).
apply_all([Events|Sentences], Memory, Detail, [State|States]) :-
    apply_events(Memory, Events),
    working_concepts(Memory, Concepts),
    (   Detail == sizes
    ->  length(Concepts, State)
    ;   State = Concepts
    ),
    apply_all(Sentences, Memory, Detail, States).

parser_settings(Settings, Parser) :-
    Parser = settings{grammar:_, parser:_, pronoun_concepts:_, tick_limit:_, ticks:_},
    Parser :< Settings.

parsed(Corpus, Settings, Outline, Sentences, Slots) :-
    parser_settings(Settings, Parser),
    Key = key(Corpus, Parser),
    (   nb_current(anaphora_parsed, parsed(Key, Outline, Sentences, Slots))
    ->  true
    ;   corpus_parses(Corpus, Settings, Parses),
        maplist(parse_outline, Parses, Outlines),
        Corpus = corpus(Source, _, _),
        text_notes(Source, Parses, Notes),
        Outline = _{sentences:Outlines, notes:Notes},
        maplist(arg(3), Parses, Sentences),
        maplist(parse_answers, Parses, BySentence),
        append(BySentence, Slots),
        nb_setval(anaphora_parsed, parsed(Key, Outline, Sentences, Slots))
    ).
