:- module(anaphora_speech_weights,
          [ use_speech_weights/2,       % +Model, +File
            speech_table/3              % +Model, +Context, -Table
          ]).

/** <module> The fitted weights of the cues to speakers, addressees, and *I*, *you* and *we*

They are apart from any resolver's, in a file for each model: `linked` for what the linker
has read, and `plain` for the rest. A line has a context, a cue and a weight.
*/

:- reexport('../resolution/weights', [cues_score/4, cue_contribution/4]).
:- use_module('../state').

:- per_text([speech_weights/2]).
:- dynamic compiled/3.

%!  use_speech_weights(+Model, +File) is det.
%
%   The text in use takes these weights in place of the usual ones.

use_speech_weights(Model, File) :-
    retractall(compiled(File, _, _)),
    remember_first(speech_weights(Model, File)).

%!  speech_table(+Model, +Context, -Table) is det.
%
%   Table is as cues_score/4 wants it.

speech_table(Model, Context, Table) :-
    ( speech_weights(Model, File) -> true ; File = usual(Model) ),
    ( compiled(File, _, _) -> true ; sig_atomic(compile(File)) ),
    context_table(File, Context, Table).

context_table(File, Context, Table) :-
    (   compiled(File, Context, Known)
    ->  Table = Known
    ;   trie_new(Table),
        assertz(compiled(File, Context, Table))
    ).

compile(File) :-
    (   File = usual(Model)
    ->  module_property(anaphora_speech_weights, file(Here)),
        file_name_extension(Folder, pl, Here),
        atomic_list_concat([Folder, /, Model, '.tsv'], Path)
    ;   Path = File
    ),
    read_file_to_string(Path, Text, [encoding(utf8)]),
    split_string(Text, "\n", "\r", Lines),
    forall(( member(Line, Lines), atomic_list_concat([Context, Name, Digits], '\t', Line) ),
           ( context_table(File, Context, Table),
             term_to_atom(Cue, Name),
             atom_number(Digits, Weight),
             trie_insert(Table, Cue, Weight)
           )).
