:- module(anaphora_memories,
          [ open_session/5,             % +Session, +Earlier, +Choices, +WordFiles, -Settings
            close_sessions/2,           % +Sessions, -Done
            read_in_session/5,          % +Session, +Next, +Corpus, +Most, -Reports
            query_session/7,            % +Session, +Next, +Module, +WordFiles, +Text, +Limits, -Result
            completions/3               % +Module, +WordFiles, -Names
          ]).

/** <module> What Python's Memory class calls

These never change a session. The changed memory becomes the session Next,
so Python can undo by going back, and an interrupted call leaves no trace.
*/

:- use_module('../anaphora', []).
:- use_module('../support/faults').
:- use_module('../support/goals').
:- use_module('../thesis/grammar/reader').
:- use_module('../thesis/lexicon/lexicon').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/observation').
:- use_module('../thesis/session').

%!  open_session(+Session, +Earlier, +Choices:dict, +WordFiles:list, -Settings:dict) is det.
%
%   Session has the same structures switched on as the session Earlier, which may be `null`.

open_session(Session, Earlier, Choices, WordFiles, Settings) :-
    use_words(WordFiles),
    findall(Choice,
            ( Earlier \== null, use_session(Earlier), current_setting(structures, Choice) ),
            Chosen),
    use_session(Session),
    reset_memory(Choices),
    maplist(anaphora:use_structures, Chosen),
    present_memory(Memory),
    memory_settings(Memory, Settings).

%!  close_sessions(+Sessions:list, -Done) is det.

close_sessions(Sessions, true) :-
    maplist(forget_session, Sessions).

%!  read_in_session(+Session, +Next, +Corpus, +Most, -Reports:list(dict)) is det.
%
%   Read the first Most sentences of Corpus, or all if Most is `null`. See
%   batch.pl for Corpus, and observe_reading/3 for each report.

read_in_session(Session, Next, corpus(Source, Text, WordFiles), Most, Reports) :-
    use_words(WordFiles),
    branch_session(Session, Next),
    change_memory(read_first(Source, Text, Most, Reports)).

read_first(Source, Text, Most, Reports, Memory) :-
    memory_settings(Memory, Settings),
    text_readings(Source, Text, Settings, All),
    length(All, Count),
    (   Most == null
    ->  Readings = All
    ;   between(0, Count, Most)
    ->  length(Readings, Most),
        append(Readings, _, All)
    ;   input_error("~w has ~D sentences, so none is number ~w", [Source, Count, Most])
    ),
    maplist(observe_reading(Memory), Readings, Reports).

%!  query_session(+Session, +Next, +Module, +WordFiles, +Text, +Limits:list, -Result:dict) is det.
%
%   Solve the goal Text in Module, which keeps what the user asserts. Limits
%   is [Solutions, Inferences]. Result is that of solve_text/5, and says
%   whether the goal `changed` the memory, and which `word_files` are now in use, or
%   `null` if they are the same.

query_session(Session, Next, Module, WordFiles, Text, [Limit, Inferences], Result) :-
    use_words(WordFiles),
    import_exports(anaphora, Module),
    branch_session(Session, Next),
    present_memory(Before),
    solve_text(Module, Text, Limit, Inferences, Solved),
    present_memory(After),
    ( same_term(Before, After) -> Changed = false ; Changed = true ),
    words_in_use(InUse),
    (   InUse == WordFiles
    ->  Files = null
    ;   findall([Name, Words],
                ( member(file(File, Content), InUse),
                  maplist(atom_string, [File, Content], [Name, Words])
                ),
                Files)
    ),
    put_dict(_{changed:Changed, word_files:Files}, Solved, Result).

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
