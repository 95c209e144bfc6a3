:- module(anaphora_corpus,
          [ begin_run/4,                % +Corpus, +Choices, -Memory, -Parses
            corpus_parses/3,            % +Corpus, +Settings, -Parses
            use_corpus/3                % +Corpus, -Source, -Text
          ]).

/** <module> Setting up a run

A Corpus is corpus(Source, Text, WordFiles). Source names it in messages, and
WordFiles are the words that it adds to the lexicon; see use_words/1.
*/

:- use_module(grammar/parser).
:- use_module(lexicon/lexicon).
:- use_module(memory/memory).
:- use_module(parameters).

%!  begin_run(+Corpus, +Choices:dict, -Memory, -Parses:list) is det.
%
%   Memory is empty, and ready to comprehend the Parses of Corpus.

begin_run(Corpus, Choices, Memory, Parses) :-
    settings(Choices, Settings),
    new_memory(Settings, Memory),
    corpus_parses(Corpus, Settings, Parses).

%!  corpus_parses(+Corpus, +Settings:dict, -Parses:list) is det.
%
%   Parses has the tree and the events of each sentence.

corpus_parses(Corpus, Settings, Parses) :-
    use_corpus(Corpus, Source, Text),
    text_parses(Source, Text, Settings, Parses).

%!  use_corpus(+Corpus, -Source, -Text) is det.
%
%   Let the lexicon have the words of Corpus.

use_corpus(corpus(Source, Text, WordFiles), Source, Text) :-
    use_words(WordFiles).
