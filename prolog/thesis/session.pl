:- module(anaphora_session,
          [ nn_semNode/4,               % ?Concept, ?Bias, ?Activation, ?History
            nn_semLink/3,               % ?Source, ?Target, ?Strength
            wm_workingMemory/1,         % ?Concepts
            nn_clock/1,                 % ?Tick
            current_setting/2,          % ?Name, ?Value
            sentences_read/1,           % -Sentences
            reset_memory/1,             % +Choices
            present_memory/1,           % -Memory
            change_memory/1,            % :Change
            use_session/1,              % +Name
            branch_session/2,           % +Name, +Branch
            forget_session/1            % +Name
          ]).

/** <module> The present memory, and the thesis's three views of it (Table 6.1)

Each named session has a memory of its own, and one session is in use at a time.
*/

:- use_module(comprehension).
:- use_module(grammar/events, []).
:- use_module(lexicon/lexicon).
:- use_module(memory/memory).
:- use_module(parameters).

:- meta_predicate change_memory(1).

%!  nn_semNode(?Concept, ?Bias:float, ?Activation:float, ?History:list(integer)) is nondet.
%
%   Every concept of the lexicon is a node. Bias is its base level, and
%   History has the ticks of its uses, the latest first.

nn_semNode(Concept, Bias, Activation, History) :-
    present_memory(Memory),
    concept_features(Concept, _),
    concept_state(Memory, Concept, Bias0, Activation0, History0),
    Bias-Activation-History = Bias0-Activation0-History0.

%!  nn_semLink(?Source, ?Target, ?Strength:float) is nondet.

nn_semLink(Source, Target, Strength) :-
    present_memory(Memory),
    memory_link(Memory, Source, Target, Strength).

%!  wm_workingMemory(?Concepts:list) is semidet.
%
%   Concepts are in working memory, the latest to enter first.

wm_workingMemory(Concepts) :-
    present_memory(Memory),
    working_concepts(Memory, Concepts).

%!  nn_clock(?Tick:integer) is semidet.

nn_clock(Tick) :-
    present_memory(Memory),
    memory_clock(Memory, Tick).

%!  current_setting(?Name, ?Value) is nondet.

current_setting(Name, Value) :-
    present_memory(Memory),
    memory_settings(Memory, Settings),
    get_dict(Name, Settings, Value).

%!  sentences_read(-Sentences:list) is det.
%
%   Sentences has parsed(Words, Tree) for each sentence, the latest first.

sentences_read(Sentences) :-
    present_state(state(_, Sentences)).

%!  reset_memory(+Choices:dict) is det.
%
%   Start again with an empty memory. See settings/2.

reset_memory(Choices) :-
    settings(Choices, Settings),
    new_memory(Settings, Memory),
    session_key(Key),
    nb_setval(Key, state(Memory, [])).

%!  present_memory(-Memory) is det.
%
%   Memory is for reading only.

present_memory(Memory) :-
    present_state(state(Memory, _)).

%   A stored state never changes, so sessions can share one.
present_state(State) :-
    session_key(Key),
    (   nb_current(Key, Stored)
    ->  State = Stored
    ;   reset_memory(_{}),
        nb_getval(Key, State)
    ).

%!  change_memory(:Change) is semidet.
%
%   Keep what call(Change, Memory) does, or nothing if it fails or is interrupted.

change_memory(Change) :-
    present_state(state(Present, Earlier)),
    % Backtracking puts Present back as it was, which saves copying it first.
    findall(Change, ( once(call(Change, Present)), keep_memory(Present, Earlier) ), [Change]).

keep_memory(Memory, Earlier) :-
    take_sentences(Memory, Latest),
    session_key(Key),
    sig_atomic(( nb_setval(Key, state(Memory, Latest)),
                 nb_getval(Key, State),
                 link_at_end(State, Earlier)
               )).

%   The earlier sentences are linked, not copied, so their number adds no cost.
link_at_end(Cell, Earlier) :-
    arg(2, Cell, Rest),
    (   Rest == []
    ->  nb_linkarg(2, Cell, Earlier)
    ;   link_at_end(Rest, Earlier)
    ).

anaphora_events:live(Event) :-
    nn_clock(Now),
    change_memory(follow_from(Now, Event)).

follow_from(Now, Event, Memory) :-
    follow_event(Event, Memory, Now).

%!  use_session(+Name:atomic) is det.

use_session(Name) :-
    atom_concat(anaphora_memory_, Name, Key),
    nb_setval(anaphora_session, Key).

%!  branch_session(+Name:atomic, +Branch:atomic) is det.
%
%   Use the session Branch, which starts with the memory that Name has.

branch_session(Name, Branch) :-
    use_session(Name),
    present_state(State),
    use_session(Branch),
    session_key(Key),
    nb_linkval(Key, State).

%!  forget_session(+Name:atomic) is det.

forget_session(Name) :-
    atom_concat(anaphora_memory_, Name, Key),
    nb_delete(Key).

session_key(Key) :-
    (   nb_current(anaphora_session, Chosen)
    ->  Key = Chosen
    ;   Key = anaphora_memory_default
    ).
