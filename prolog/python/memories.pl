:- module(anaphora_memories,
          [ open_memory/5,              % +Name, +Earlier, +Choices, +WordFiles, -Settings
            close_memories/2,           % +Names, -Done
            read_in_memory/5,           % +Name, +Next, +Corpus, +Range, -Result
            query_memory/7,             % +Name, +Next, +Module, +WordFiles, +Text, +Limits, -Result
            prime_memory/5,             % +Name, +Next, +WordFiles, +Primed, -Done
            memory_facts/3,             % +Name, +WordFiles, -Text
            completions/3               % +Module, +WordFiles, -Names
          ]).

/** <module> What Python's Memory class calls

These never change the memory Name. The changed memory is stored as Next, so
Python can undo by going back, and an interrupted call leaves no trace.
*/

:- use_module('../anaphora', []).
:- use_module('../support/faults').
:- use_module('../support/goals').
:- use_module('../thesis/corpus').
:- use_module('../thesis/facts', [adopt_edits/0, list_network/0, write_facts/0]).
:- use_module('../thesis/grammar/parser', [text_notes/3]).
:- use_module('../thesis/lexicon/lexicon').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/memory/priming').
:- use_module('../thesis/observation').
:- use_module('../thesis/present_memory').

%!  open_memory(+Name, +Earlier, +Choices:dict, +WordFiles:list, -Settings:dict) is det.
%
%   The new memory has the same structures switched on as Earlier, which may be `null`.

open_memory(Name, Earlier, Choices, WordFiles, Settings) :-
    use_words(WordFiles),
    findall(Choice,
            ( Earlier \== null, use_memory(Earlier), structure_choice(Choice), Choice \== all ),
            Chosen),
    use_memory(Name),
    start_memory(Choices),
    maplist(anaphora:use_structures, Chosen),
    present_memory(Memory),
    memory_settings(Memory, Settings).

%!  close_memories(+Names:list, -Done) is det.

close_memories(Names, true) :-
    maplist(forget_memory, Names).

%!  read_in_memory(+Name, +Next, +Corpus, +Range:list, -Result:dict) is det.
%
%   Range is [After, Until]: read the sentences of Corpus after the first
%   After, up to number Until, or to the end if that is `null`. Result has
%   their `reports` (see observe_parse/3) and `notes` (see text_notes/3).

read_in_memory(Name, Next, Corpus, Range, Result) :-
    branch_memory(Name, Next),
    change_memory(read_range(Corpus, Range, Result)).

read_range(Corpus, Range, _{reports:Reports, notes:Notes}, Memory) :-
    memory_settings(Memory, Settings),
    range_parses(Range, Corpus, Settings, Parses),
    maplist(observe_parse(Memory), Parses, Reports),
    Corpus = corpus(Source, _, _),
    sentences_read(Earlier),
    maplist(without_old_guesses(Earlier), Parses, Noteworthy),
    text_notes(Source, Noteworthy, Notes).

without_old_guesses(Earlier, parse(sentence(Tokens, All), Tree, Events),
                    parse(sentence(Tokens, New), Tree, Events)) :-
    exclude(was_read(Earlier), All, New).

was_read(Earlier, guessed(_, Word, _)) :-
    member(parsed(Words, _), Earlier),
    memberchk(Word, Words).

range_parses([0, null], Corpus, Settings, Parses) =>
    corpus_parses(Corpus, Settings, Parses).
range_parses([After, Until], Corpus, Settings, Parses) =>
    kept_parses(Corpus, Settings, All),
    length(All, Count),
    (   between(After, Count, Until)
    ->  findall(Parse, ( nth1(Number, All, Parse), Number > After, Number =< Until ), Parses)
    ;   Corpus = corpus(Source, _, _),
        input_error("~w has ~D sentences, so none is number ~w", [Source, Count, Until])
    ).

%   The shell steps through a corpus, and must not parse all of it at each step.
kept_parses(Corpus, Settings, Parses) :-
    (   nb_current(anaphora_stepped, kept(Corpus, Settings, Parses))
    ->  use_corpus(Corpus, _, _)
    ;   corpus_parses(Corpus, Settings, Parses),
        nb_setval(anaphora_stepped, kept(Corpus, Settings, Parses))
    ).

%!  query_memory(+Name, +Next, +Module, +WordFiles, +Text, +Limits:list, -Result:dict) is det.
%
%   Solve the goal Text in Module, which keeps what the user asserts. Limits
%   is [Solutions, Inferences]. Result is that of solve_text/5, and adds
%
%     - changed: whether the goal changed the memory
%     - primed: the links and activations that it set, for prime_memory/5, or `null`
%     - word_files: those now in use, or `null` if they are the same

query_memory(Name, Next, Module, WordFiles, Text, [Limit, Inferences], Result) :-
    use_words(WordFiles),
    import_exports(anaphora, Module),
    branch_memory(Name, Next),
    present_memory(Before),
    write_facts,
    solve_text(Module, Text, Limit, Inferences, Solved),
    adopt_edits,
    present_memory(After),
    ( same_term(Before, After) -> Changed = false ; Changed = true ),
    primed_since(Before, After, Primed),
    other_word_files(WordFiles, Files),
    put_dict(_{changed:Changed, primed:Primed, word_files:Files}, Solved, Result).

primed_since(Before, After, Primed) :-
    maplist(get_dict(primed), [Before, After], [Earlier, All]),
    (   append([Last|Others], Earlier, All)
    ->  reverse([Last|Others], Changes),
        format(string(Primed), "~k", [Changes])
    ;   Primed = null
    ).

other_word_files(WordFiles, Files) :-
    words_in_use(InUse),
    (   InUse == WordFiles
    ->  Files = null
    ;   findall([Name, Words],
                ( member(file(File, Content), InUse),
                  maplist(atom_string, [File, Content], [Name, Words])
                ),
                Files)
    ).

%!  prime_memory(+Name, +Next, +WordFiles:list, +Primed, -Done) is det.
%
%   Set again what a goal has set in another memory.

prime_memory(Name, Next, WordFiles, Primed, true) :-
    use_words(WordFiles),
    term_string(Changes, Primed),
    branch_memory(Name, Next),
    change_memory(prime(Changes)).

%!  memory_facts(+Name, +WordFiles:list, -Text:string) is det.
%
%   Text is what list_network/0 prints.

memory_facts(Name, WordFiles, Text) :-
    use_words(WordFiles),
    use_memory(Name),
    write_facts,
    with_output_to(string(Text), list_network).

%!  completions(+Module, +WordFiles:list, -Names:dict) is det.
%
%   Names has the `predicates`, `concepts` and `words` that a user may type.

completions(Module, WordFiles, _{predicates:Predicates, concepts:Concepts, words:Words}) :-
    use_words(WordFiles),
    import_exports(anaphora, Module),
    module_property(anaphora, exports(Exports)),
    findall(Name, ( member(Name/_, Exports) ; current_predicate(Module:Name/_) ), Predicates),
    findall(Concept, concept_features(Concept, _), Concepts),
    findall(Word, ( form_reading(Form, _), atom_string(Form, Word) ), Words).
