:- module(anaphora_weights,
          [ use_weights/1,              % +File
            weight_table/3,             % +Class, +Case, -Table
            cues_score/4,               % +Cues, +Table, +Score0, -Score
            cue_contribution/4,         % +Table, +Cue, -Name, -Contribution
            contexts/3                  % ?Class, ?Case, -Contexts
          ]).

/** <module> The fitted weights of the cues

A weights file has a line for each weight: a context, a cue and a number,
parted by tabs. A cue's weight for a pronoun is the sum over the pronoun's contexts.
A line that starts with # is a comment; `# weights: N` lets a cut-off file be noticed.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../../support/faults').
:- use_module('../state').

:- per_text([weight_set/1]).
:- dynamic loaded/3, weight/4, compiled/4.

%!  contexts(?Class, ?Case, -Contexts:list(atom)) is nondet.
%
%   *He* and *she* share every weight, so that no cue can favour a gender.

contexts(Class, Case, [all, Kind, Case, Both]) :-
    member(Class-Kind, [he-person, she-person, it-it, they-they]),
    member(Case, [subject, object, possessive, reflexive]),
    atomic_list_concat([Kind, Case], ' ', Both).

%!  use_weights(+File) is det.
%
%   The text in use is resolved with these weights.
%
%   @throws input_error(Message) if File is no weights file.

use_weights(File) :-
    absolute_file_name(File, Path),
    time_file(Path, Changed),
    size_file(Path, Size),
    (   loaded(Path, Changed-Size, Set)
    ->  true
    ;   flag(anaphora_weight_sets, Set, Set + 1),
        read_file_to_string(Path, Text, [encoding(utf8)]),
        split_string(Text, "\n", "\r", Lines),
        foldl(add_weight(File, Set), Lines, 1, _),
        must_be_whole(File, Set, Lines),
        assertz(loaded(Path, Changed-Size, Set))
    ),
    remember(weight_set(Set)).

add_weight(File, Set, Line, Number, Next) :-
    Next is Number + 1,
    (   ( Line == "" ; sub_string(Line, 0, 1, _, "#") )
    ->  true
    ;   atomic_list_concat([Context, Name, Digits], '\t', Line),
        atom_number(Digits, Weight),
        abs(Weight) < 50,
        catch(term_to_atom(Cue, Name), error(syntax_error(_), _), fail),
        ground(Cue)
    ->  assertz(weight(Set, Context, Cue, Weight))
    ;   input_error("~w:~d: expected a context, a cue and a weight, as `anaphora fit` writes them",
                    [File, Number])
    ).

must_be_whole(File, Set, Lines) :-
    aggregate_all(count, weight(Set, _, _, _), Count),
    (   Count =:= 0,
        \+ memberchk("# weights: 0", Lines)
    ->  input_error("~w: has no weights; `anaphora fit` writes such a file", [File])
    ;   member(Line, Lines),
        string_concat("# weights: ", Digits, Line),
        number_string(Stated, Digits),
        Count < Stated
    ->  input_error("~w: cut short, with ~D of its ~D weights; if you removed some yourself, remove \c
                     the line `~w` too", [File, Count, Stated, Line])
    ;   true
    ).

%!  weight_table(+Class, +Case, -Table) is det.
%
%   Table holds the summed weights for pronouns of that class and case.

weight_table(Class, Case, Table) :-
    once(weight_set(Set)),
    (   compiled(Set, Class, Case, Table)
    ->  true
    ;   once(contexts(Class, Case, Contexts)),
        trie_new(Table),
        forall(( member(Context, Contexts), weight(Set, Context, Cue, Weight) ),
               ( cues_score([Cue], Table, Weight, Sum), trie_update(Table, Cue, Sum) )),
        assertz(compiled(Set, Class, Case, Table))
    ).

%!  cues_score(+Cues:list, +Table, +Score0, -Score) is det.

cues_score([], _, Score, Score).
cues_score([Cue|Cues], Table, Score0, Score) :-
    (   Cue = Name*Amount
    ->  (   trie_lookup(Table, Name, Weight)
        ->  Score1 is Score0 + Weight * Amount
        ;   Name = stated(_, _)
        ->  Score1 is Score0 + Amount
        ;   Score1 = Score0
        )
    ;   trie_lookup(Table, Cue, Weight)
    ->  Score1 is Score0 + Weight
    ;   Score1 = Score0
    ),
    cues_score(Cues, Table, Score1, Score).

%!  cue_contribution(+Table, +Cue, -Name, -Contribution:float) is semidet.
%
%   Fails if the cue has no weight.

cue_contribution(Table, Cue, Name, Contribution) :-
    (   Cue = Name*Amount
    ->  (   trie_lookup(Table, Name, Weight)
        ->  Contribution is Weight * Amount
        ;   Name = stated(_, _),
            Contribution = Amount
        )
    ;   Name = Cue,
        trie_lookup(Table, Name, Contribution)
    ).
