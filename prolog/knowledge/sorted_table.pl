:- module(anaphora_sorted_table, [table_row/3]).

/** <module> Sorted tables, searched on disk

Nothing is loaded at start-up: a row is found by bisecting its file.
*/

:- set_prolog_flag(optimise, true).

%!  table_row(+Table:atom, +Key:atom, -Fields:list(atomic)) is semidet.
%
%   Fields follow Key in its line of tables/Table.tsv.

table_row(Table, Key, Fields) :-
    table_file(Table, File, Size),
    atom_string(Key, Wanted),
    setup_call_cleanup(open(File, read, In, [encoding(octet), bom(false)]),
                       ( set_stream(In, buffer_size(256)),
                         bisect(In, Wanted, 0, Size, Line)
                       ),
                       close(In)),
    atomic_list_concat(Texts, '\t', Line),
    maplist(field, Texts, Fields).

:- table table_file/3.

table_file(Table, File, Size) :-
    module_property(anaphora_sorted_table, file(Here)),
    file_directory_name(Here, Folder),
    atomic_list_concat([Folder, '/tables/', Table, '.tsv'], File),
    size_file(File, Size).

%   The wanted line, if there is one, starts at or after Low and before High.

bisect(In, Wanted, Low, High, Rest) :-
    Low < High,
    Middle is (Low + High) // 2,
    start_of_line(In, Middle),
    read_string(In, "\t", "", Stop, Key),
    (   Key == Wanted, Stop \== -1
    ->  read_string(In, "\n", "\r", _, Rest)
    ;   Key @< Wanted, Stop \== -1
    ->  Next is Middle + 1,
        bisect(In, Wanted, Next, High, Rest)
    ;   bisect(In, Wanted, Low, Middle, Rest)
    ).

start_of_line(In, 0) :-
    !,
    seek(In, 0, bof, _).
start_of_line(In, Position) :-
    Before is Position - 1,
    seek(In, Before, bof, _),
    skip(In, 0'\n).

field(Text, Field) :-
    (   atom_number(Text, Number), integer(Number)
    ->  Field = Number
    ;   Field = Text
    ).
