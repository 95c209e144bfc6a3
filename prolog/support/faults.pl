:- module(anaphora_faults,
          [ input_error/2,              % +Format, +Arguments
            fault_text/2,               % +Exception, -Text
            exception_text/2,           % +Exception, -Text
            load_cleanly/2              % +File, -Module
          ]).

/** <module> Faults that a user can mend, each as one line */

:- multifile prolog:message//1, user:message_hook/3.
:- multifile user:file_search_path/2.
:- dynamic loading/0, load_fault/1, faulty/1.

%   A user's file can import ours, as in use_module(anaphora(resolution/constraints)).
user:file_search_path(anaphora, Folder) :-
    root(Root),
    ( Folder = Root ; atom_concat(Root, '/english', Folder) ).

root(Root) :-
    module_property(anaphora_faults, file(Here)),
    file_directory_name(Here, Support),
    file_directory_name(Support, Root).

%!  input_error(+Format, +Arguments) is det.
%
%   Throw input_error(Message). Python raises it as InputError.

input_error(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(input_error(Message)).

prolog:message(input_error(Message)) --> ['~w'-[Message]].
prolog:message(unhandled_exception(input_error(Message))) --> ['~w'-[Message]].

%!  fault_text(+Exception, -Text:string) is det.
%
%   Text is what Prolog would print for Exception, on one line.

fault_text(error(resource_error(_), _), Text) :-
    !,
    Text = "out of memory; does it recurse for ever?".
fault_text(Exception, Text) :-
    phrase(prolog:translate_message(Exception), Lines),
    with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Text), Printed).

%!  exception_text(+Exception, -Text:string) is det.
%
%   The same for what a user's code threw, without the context inside anaphora.

exception_text(input_error(Message), Text) =>
    Text = Message.
exception_text(error(existence_error(procedure, _:Name/Arity), _), Text) =>
    format(string(Text), "unknown predicate ~q/~w", [Name, Arity]).
exception_text(error(Formal, _), Text) =>
    fault_text(error(Formal, _), Text).
exception_text(Ball, Text) =>
    format(string(Text), "it threw ~W", [Ball, [quoted(true), max_depth(10)]]).

%!  load_cleanly(+File, -Module) is det.
%
%   Load the module file File, importing nothing. Prolog only prints the
%   errors in a file and goes on; this throws the first as input_error/1.

load_cleanly(File, Module) :-
    absolute_file_name(File, Path, [file_type(prolog), access(read)]),
    (   retract(faulty(Path))
    ->  When = true
    ;   When = changed
    ),
    module_naming(Path, Naming),
    retractall(load_fault(_)),
    setup_call_cleanup(
        asserta(loading, Reference),
        catch(load_files(Path,
                         [encoding(utf8), imports([]), must_be_module(true), if(When)|Naming]),
              error(Formal, Context),
              note_load_fault(error(Formal, Context), File)),
        erase(Reference)),
    (   \+ load_fault(_),
        module_property(Found, file(Path))
    ->  Module = Found
    ;   assertz(faulty(Path)),
        once(( load_fault(Text) ; format(string(Text), "~w: not a module", [File]) )),
        input_error("~w", [Text])
    ).

%   Module names are global. A user's module is named after its file, so that
%   it clashes neither with ours nor with another copy of itself.
module_naming(Path, Options) :-
    root(Root),
    (   ( sub_atom(Path, 0, _, _, Root) ; module_property(_, file(Path)), \+ current_module(Path) )
    ->  Options = []
    ;   Options = [module(Path)]
    ).

user:message_hook(Message, error, _) :-
    loading,
    (   Message \= error(syntax_error(_), _),  % these carry their own position
        source_location(File, Line)
    ->  note_load_fault(Message, File:Line)
    ;   fault_text(Message, Text),
        assertz(load_fault(Text))
    ).

note_load_fault(error(domain_error(module_header, _), _), Place) :-
    !,
    format(string(Text), "~w: begin the file with a line such as :- module(mine, []).", [Place]),
    assertz(load_fault(Text)).
note_load_fault(Message, Place) :-
    fault_text(Message, Cause),
    format(string(Text), "~w: ~w", [Place, Cause]),
    assertz(load_fault(Text)).
