:- module(anaphora,
          [ reset_memory/0,
            reset_memory/1,             % +Choices
            add_words/1,                % +Files
            read_sentence/2,            % +Text, -Tree
            read_text/2,                % +Text, -Trees
            read_corpus/1,              % +Corpus
            nn_activateNode/1,          % +Concept
            pass_ticks/1,               % +Ticks
            set_link/3,                 % +Source, +Target, +Strength
            set_activation/2            % +Concept, +Activation
          ]).

/** <module> Thompson's (2006) model of memory and pronoun resolution

```
$ swipl prolog/anaphora.pl
?- reset_memory(_{model:thompson, decay:0.999}).
?- read_text("There was a man who had three sons. He loved them.", Trees).
?- wm_workingMemory(Concepts), nn_semNode(man:1, _, Activation, _).
?- assertz(nn_semLink(man:1, king:1, 0.8)), listing(nn_semLink).
```

read_into/4 is the whole model.
*/

:- reexport(thesis/facts, [nn_semNode/4, nn_semLink/3, wm_workingMemory/1, list_network/0]).
:- reexport(thesis/grammar/events, [nn_fadeNodes/0]).
:- reexport(thesis/grammar/grammar, [sentence//1]).
:- reexport(thesis/lexicon/lexicon, [form_reading/2, concept_features/2]).
:- reexport(thesis/parameters, [parameter/4]).
:- reexport(thesis/present_memory, [nn_clock/1, current_setting/2]).
:- reexport(thesis/semantics).

:- use_module(support/faults).
:- use_module(thesis/comprehension).
:- use_module(thesis/corpus).
:- use_module(thesis/facts).
:- use_module(thesis/grammar/parser, [text_notes/3]).
:- use_module(thesis/lexicon/lexicon, [use_words/1, words_in_use/1]).
:- use_module(thesis/memory/memory, [memory_clock/2, memory_settings/2]).
:- use_module(thesis/memory/priming).
:- use_module(thesis/memory/priming_checks).
:- use_module(thesis/present_memory).

:- initialization(write_facts).

read_into(Source, Text, Trees, Memory) :-
    % The grammar parses each sentence, and notes the tick of each noun and pronoun that it tries.
    memory_settings(Memory, Settings),
    words_in_use(Words),
    corpus_parses(corpus(Source, Text, Words), Settings, Parses),
    % Ticks fade the network, nouns enter working memory, and pronouns choose from it.
    maplist(comprehend(Memory), Parses),
    % Each tree now has the antecedents of its pronouns.
    maplist(arg(2), Parses, Trees),
    warn_of_guesses(Source, Parses).

warn_of_guesses(Source, Parses) :-
    text_notes(Source, Parses, Notes),
    forall(member(Note, Notes), print_message(warning, format("~w", [Note]))).

%!  read_text(+Text, -Trees:list) is det.
%
%   Read sentences into memory: all of them, or none if one cannot be read.

read_text(Text, Trees) :-
    must_be(text, Text),
    change(read_into(text, Text, Found)),
    Trees = Found.

%!  read_sentence(+Text, -Tree) is det.
%
%   Read one sentence into memory. Tree is its annotated parse.

read_sentence(Text, Tree) :-
    must_be(text, Text),
    change(read_one(Text, Found)),
    Tree = Found.

read_one(Text, Tree, Memory) :-
    read_into(text, Text, Trees, Memory),
    (   Trees = [Tree]
    ->  true
    ;   input_error("expected one sentence; read_text/2 reads any number", [])
    ).

%!  read_corpus(+Corpus:atom) is det.
%
%   Read 'three-brothers', rumpelstiltskin or a file into memory.

read_corpus(Corpus) :-
    must_be(ground, Corpus),
    module_property(anaphora, file(Here)),
    format(atom(Bundled), "../corpora/~w.txt", [Corpus]),
    (   absolute_file_name(Bundled, File, [relative_to(Here), access(read), file_errors(fail)])
    ->  true
    ;   File = Corpus
    ),
    read_file_to_string(File, Text, [encoding(utf8)]),
    change(read_into(Corpus, Text, _)).

%!  reset_memory is det.
%!  reset_memory(+Choices:dict) is det.
%
%   Start again with an empty memory. A parameter that Choices lacks has its default.

reset_memory :-
    reset_memory(_{}).

reset_memory(Choices) :-
    must_be(dict, Choices),
    start_memory(Choices),
    write_facts.

%!  add_words(+Files:list) is det.
%
%   Add the words of Files to the lexicon.

add_words(Files) :-
    must_be(list, Files),
    maplist(word_file, Files, Added),
    words_in_use(Earlier),
    append(Earlier, Added, All),
    with_facts(use_words(All)).

word_file(File, file(File, Text)) :-
    read_file_to_string(File, Text, [encoding(utf8)]).

%!  nn_activateNode(+Concept) is det.
%
%   Pay one tick and activate Concept, as a noun does.

nn_activateNode(Given) :-
    checked_concept(Given, Concept),
    anaphora_events:nn_activateNode(Concept).

%!  pass_ticks(+Ticks:nonneg) is det.
%
%   The same as calling nn_fadeNodes that many times, but faster.

pass_ticks(Ticks) :-
    must_be(between(0, 1_000_000_000), Ticks),
    change(apply_now(wait(Ticks))).

%!  set_link(+Source, +Target, +Strength:number) is det.
%!  set_activation(+Concept, +Activation:number) is det.
%
%   Prime the memory, as asserting nn_semLink/3 or nn_semNode/4 does.

set_link(Source, Target, Strength) :-
    change(prime_with(link(Source, Target, Strength))).

set_activation(Concept, Activation) :-
    change(prime_with(activation(Concept, Activation))).

prime_with(Given, Memory) :-
    checked_change(Memory, Given, Change),
    prime([Change], Memory).

%   Called directly, the grammar acts on the present memory as it goes.
anaphora_events:live(Event) :-
    change(apply_now(Event)).

apply_now(Event, Memory) :-
    memory_clock(Memory, Now),
    apply_event(Memory, Now, Event).

change(Change) :-
    with_facts(change_memory(Change)).
