:- module(anaphora_python_characters,
          [ alias_rows/2,               % +Text, -Rows
            action_rows/2               % +Text, -Rows
          ]).

/** <module> What Python calls for the tables of a text's characters */

:- use_module('../english/discourse/actions').
:- use_module('../english/discourse/identity').
:- use_module('../english/state').

%!  alias_rows(+Text, -Rows:list) is det.
%!  action_rows(+Text, -Rows:list) is det.
%
%   The arguments of known_as/5 but for the entity, and those of action/6.

alias_rows(Text, Rows) :-
    use_text(Text),
    findall([Mention, Written, Count, Reason],
            ( known_as(_, Alias, Mention, Count, Reason), atom_string(Alias, Written) ),
            Rows).

action_rows(Text, Rows) :-
    use_text(Text),
    findall([Mention, Role, Written, Tick, Negated, Quoted],
            ( action(Mention, Role, Verb, Tick, Negated, Quoted), atom_string(Verb, Written) ),
            Rows).
