:- module(anaphora_present_memory,
          [ present_memory/1,           % -Memory
            start_memory/1,             % +Choices
            change_memory/1,            % :Change
            nn_clock/1,                 % ?Tick
            current_setting/2,          % ?Name, ?Value
            sentences_read/1,           % -Sentences
            structure_choice/1,         % -Choice
            keep_structure_choice/1,    % +Choice
            use_memory/1,               % +Name
            branch_memory/2,            % +Name, +Branch
            forget_memory/1             % +Name
          ]).

/** <module> The memory that goals are about

Any number of memories are stored by name, and one of them is the present one.
*/

:- use_module(memory/memory).
:- use_module(parameters).

:- meta_predicate change_memory(1).

%!  present_memory(-Memory) is det.
%
%   Memory is for looking at. Only change_memory/1 keeps a change.

present_memory(Memory) :-
    stored(stored(Memory, _)).

%   What is stored never changes, so two names can share it.
stored(Stored) :-
    present_key(Key),
    (   nb_current(Key, Found)
    ->  Stored = Found
    ;   start_memory(_{}),
        nb_getval(Key, Stored)
    ).

%!  start_memory(+Choices:dict) is det.
%
%   Let the present memory be an empty one. See settings/2.

start_memory(Choices) :-
    settings(Choices, Settings),
    new_memory(Settings, Memory),
    present_key(Key),
    nb_setval(Key, stored(Memory, [])).

%!  change_memory(:Change) is semidet.
%
%   Keep what call(Change, Memory) does, or nothing if it fails or is interrupted.

change_memory(Change) :-
    stored(stored(Present, Earlier)),
    % Backtracking puts Present back as it was, which saves copying it first.
    findall(Change, ( once(call(Change, Present)), store(Present, Earlier) ), [Change]).

store(Memory, Earlier) :-
    take_sentences(Memory, Latest),
    present_key(Key),
    sig_atomic(( nb_setval(Key, stored(Memory, Latest)),
                 nb_getval(Key, Stored),
                 link_at_end(Stored, Earlier)
               )).

%   The earlier sentences are linked, not copied, so their number adds no cost.
link_at_end(Cell, Earlier) :-
    arg(2, Cell, Rest),
    (   Rest == []
    ->  nb_linkarg(2, Cell, Earlier)
    ;   link_at_end(Rest, Earlier)
    ).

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
    stored(stored(_, Sentences)).

%!  structure_choice(-Choice) is det.
%!  keep_structure_choice(+Choice) is det.
%
%   Each memory has its own choice of semantic structures, at first `all`.

structure_choice(Choice) :-
    present_memory(Memory),
    get_dict(structures, Memory, Choice).

keep_structure_choice(Choice) :-
    change_memory(put_choice(Choice)).

put_choice(Choice, Memory) :-
    b_set_dict(structures, Memory, Choice).

%!  use_memory(+Name:atomic) is det.
%
%   Let the memory of that Name be the present one.

use_memory(Name) :-
    name_key(Name, Key),
    nb_setval(anaphora_present_memory, Key).

%!  branch_memory(+Name:atomic, +Branch:atomic) is det.
%
%   Use the memory Branch, which starts as the memory Name is now.

branch_memory(Name, Branch) :-
    use_memory(Name),
    stored(Stored),
    use_memory(Branch),
    present_key(Key),
    nb_linkval(Key, Stored).

%!  forget_memory(+Name:atomic) is det.

forget_memory(Name) :-
    name_key(Name, Key),
    nb_delete(Key).

present_key(Key) :-
    (   nb_current(anaphora_present_memory, Chosen)
    ->  Key = Chosen
    ;   name_key(default, Key)
    ).

name_key(Name, Key) :-
    atom_concat(anaphora_memory_, Name, Key).
