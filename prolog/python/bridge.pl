:- module(anaphora_bridge,
          [ serve/2,                    % +Request, -Answer
            prolog_version/1            % -Version
          ]).

/** <module> The Prolog end of the bridge from Python

A request is the text of request(Folder, File, Goal). The answer is the text of
[Outcome, Value], where Outcome is "reply", "input_error" or
"error". Lists of numbers and strings are written alike in Prolog and
JSON, so the built-in writer does the work, several times faster than
library(json), which also differs between releases.
*/

:- use_module('../support/faults').

:- dynamic loaded/2.

% With no second thread, a process that Python forks keeps a working engine.
:- set_prolog_gc_thread(false).

% What a user's rule prints must not end up among the data on standard output.
:- initialization(( set_stream(user_error, alias(user_output)), set_output(user_error) )).

%!  serve(+Request:string, -Answer:string) is det.
%
%   Call the goal of Request with one more argument, its reply.

serve(Request, Answer) :-
    ignore(nb_current(anaphora_serving, _)),  % lets a late interrupt for the last request pass
    catch(( b_setval(anaphora_serving, true),
            must_reply(Request, Reply),
            b_setval(anaphora_serving, false)
          ),
          Exception,
          true),
    (   var(Exception)
    ->  Outcome = ["reply", Reply]
    ;   outcome(Exception, Outcome)
    ),
    format(string(Answer), "~W", [Outcome, [quoted(true), character_escapes_unicode(false)]]).

%!  prolog_version(-Version:string) is det.

prolog_version(Version) :-
    current_prolog_flag(version_data, swi(Major, Minor, Patch, _)),
    format(string(Version), "~w.~w.~w", [Major, Minor, Patch]).

%   Python raises this signal, which is Prolog's own and unknown to the system.
:- initialization(on_signal(63, _, interrupt)).

interrupt(_Signal) :-
    (   nb_current(anaphora_serving, true)
    ->  throw(interrupted)
    ;   true
    ).

must_reply(Request, Json) :-
    term_string(request(Folder, File, Goal), Request),
    follow_python_to(Folder),
    compound_name_arguments(Goal, Name, Arguments),
    Closure =.. [Name|Arguments],
    (   module_of(File, Module),
        call(Module:Closure, Reply),
        json(Reply, Json)
    ->  true
    ;   throw(error(goal_failed(Name), _))
    ).

%   Prolog remembers the working directory, so it does not notice Python changing it.
follow_python_to(Folder) :-
    (   nb_current(anaphora_folder, Folder)
    ->  true
    ;   catch(working_directory(_, Folder), error(_, _), true),
        nb_setval(anaphora_folder, Folder)
    ).

module_of(File, Module) :-
    loaded(File, Module),
    !.
module_of(File, Module) :-
    sig_atomic(load_cleanly(File, Module)),  % Ctrl-C must not leave half a module
    assertz(loaded(File, Module)).

outcome(input_error(Message), ["input_error", Text]) :-
    !,
    text_to_string(Message, Text).
outcome(error(goal_failed(Goal), _), ["error", Text]) :-
    !,
    format(string(Text), "~q failed", [Goal]).
outcome(Exception, ["error", Text]) :-
    fault_text(Exception, Text).

%   json(+Value, -Json): the atoms true, false and null stay JSON's literals,
%   so a user's word must be passed as a string.

json(Value, Json), var(Value) => Json = null.
json([], Json) => Json = [].
json([Value|Values], Json) => json_list([Value|Values], Json).
json(Value, Json), integer(Value) => Json = Value.
json(Value, Json), float(Value), abs(Value) < inf => Json = Value.
json(Value, Json), string(Value) => Json = Value.
json(true, Json) => Json = true.
json(false, Json) => Json = false.
json(null, Json) => Json = null.
json(Value, Json), atom(Value) => atom_string(Value, Json).
json(Value, Json), is_dict(Value) => dict_pairs(Value, _, Pairs), json_object(Pairs, Json).
json(Value, Json) => format(string(Json), "~w", [Value]).

json_list([], []).
json_list([Value|Values], [Json|Jsons]) :-
    json(Value, Json),
    json_list(Values, Jsons).

json_object([], {}).
json_object([Pair|Pairs], {Members}) :-
    json_members(Pairs, Pair, Members).

json_members([], Pair, Member) :-
    json_member(Pair, Member).
json_members([Next|Pairs], Pair, (Member, Members)) :-
    json_member(Pair, Member),
    json_members(Pairs, Next, Members).

json_member(Key-Value, Name:Json) :-
    atom_string(Key, Name),
    json(Value, Json).
