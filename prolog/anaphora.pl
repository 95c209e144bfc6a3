:- module(anaphora,
          [ reset_memory/0,
            read_sentence/2,            % +Text, -Tree
            read_text/2,                % +Text, -Trees
            read_corpus/1,              % +Corpus
            add_words/1                 % +Files
          ]).

/** <module> Thompson's (2006) model of memory and pronoun resolution

```
$ swipl prolog/anaphora.pl
?- reset_memory(_{model:thompson, decay:0.999}).
?- read_text("There was a man who had three sons. He loved them.", Trees).
?- wm_workingMemory(Concepts), nn_semNode(man:1, _, Activation, _).
```
*/

:- reexport(thesis/session,
            [ nn_semNode/4, nn_semLink/3, wm_workingMemory/1, nn_clock/1, current_setting/2,
              reset_memory/1
            ]).
:- reexport(thesis/grammar/events, [nn_fadeNodes/0, nn_activateNode/1]).
:- reexport(thesis/grammar/grammar, [sentence//1]).
:- reexport(thesis/lexicon/lexicon, [form_reading/2, concept_features/2]).
:- reexport(thesis/parameters, [parameter/4]).
:- reexport(structures/structures).

:- use_module(thesis/comprehension).
:- use_module(support/faults).
:- use_module(thesis/grammar/reader).
:- use_module(thesis/lexicon/lexicon, [use_words/1, words_in_use/1]).
:- use_module(thesis/memory/memory, [memory_settings/2]).
:- use_module(thesis/session, [change_memory/1]).

%!  reset_memory is det.
%
%   Start again with an empty memory and the default parameters.

reset_memory :-
    reset_memory(_{}).

%!  read_sentence(+Text, -Tree) is det.
%
%   Read one sentence into memory. Tree is its annotated parse.

read_sentence(Text, Tree) :-
    change_memory(read_one(Text, Found)),
    Tree = Found.

read_one(Text, Tree, Memory) :-
    read_into(text, Text, Trees, Memory),
    (   Trees = [Tree]
    ->  true
    ;   input_error("expected one sentence; read_text/2 reads any number", [])
    ).

%!  read_text(+Text, -Trees:list) is det.
%
%   Read sentences into memory: all of them, or none if one cannot be parsed.

read_text(Text, Trees) :-
    change_memory(read_into(text, Text, Found)),
    Trees = Found.

%!  read_corpus(+Corpus:atom) is det.
%
%   Read 'three-brothers', rumpelstiltskin or a file into memory.

read_corpus(Corpus) :-
    module_property(anaphora, file(Here)),
    format(atom(Bundled), "../corpora/~w.txt", [Corpus]),
    (   absolute_file_name(Bundled, File, [relative_to(Here), access(read), file_errors(fail)])
    ->  true
    ;   File = Corpus
    ),
    read_file_to_string(File, Text, [encoding(utf8)]),
    change_memory(read_into(Corpus, Text, _)).

read_into(Source, Text, Trees, Memory) :-
    memory_settings(Memory, Settings),
    text_readings(Source, Text, Settings, Readings),
    maplist(follow_reading(Memory), Readings),
    maplist(arg(2), Readings, Trees).

%!  add_words(+Files:list) is det.
%
%   Add the words of Files to the lexicon.

add_words(Files) :-
    findall(file(File, Text),
            ( member(File, Files), read_file_to_string(File, Text, [encoding(utf8)]) ),
            Texts),
    words_in_use(Earlier),
    append(Earlier, Texts, All),
    use_words(All).
