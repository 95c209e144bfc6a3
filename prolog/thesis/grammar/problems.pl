:- module(anaphora_parse_problems,
          [ listed_problems/3,          % +Settings, +Problems, -Rows
            problem_notes/3             % +Source, +Problems, -Notes
          ]).

/** <module> Telling a user what the lexicon and the grammar lacked

A problem is guessed(Line, Form, Entry) or fragments(Line, Words, Count). Or it
stops the sentence, and is unknown(Line, Word) or unparsed(Line, Words, Cause).
*/

:- use_module('../lexicon/lexicon').
:- autoload('../lexicon/guesses', [is_in_tables/1]).

%   Finding the nearest words is slow, and a very long list is not a matter of typing slips.
most_with_nearest_words(200).
most_words_in_note(8).

%!  listed_problems(+Settings:dict, +Problems:list, -Rows:list(dict)) is det.
%
%   A row has the `line`, the kind of `problem`, a `message`, the `entry` that
%   was guessed, as a line of a file of words, or "", and whether that guess is
%   of a word `in_dictionary`. Each problem is listed once.

listed_problems(Settings, Problems, Rows) :-
    first_of_each(Problems, Distinct),
    foldl(problem_row(Settings), Distinct, Rows, 0, _).

first_of_each(Problems, Distinct) :-
    findall(Problem, distinct(Key, ( member(Problem, Problems), key(Problem, Key) )), Distinct).

key(guessed(_, _, Entry), Key) => Key = Entry.
key(unknown(_, Word), Key) => Key = Word.
key(fragments(_, Words, _), Key) => Key = Words.
key(Problem, Key) => Key = Problem.

problem_row(Settings, Problem, Row, Before, Count) :-
    Row = _{line:Line, problem:Kind, message:Message, entry:Text, in_dictionary:Found},
    ( Problem = guessed(_, _, _), \+ is_misspelt(Problem, _) -> Found = true ; Found = false ),
    Count is Before + 1,
    arg(1, Problem, Line),
    once(message(Problem, Settings, Kind, Start)),
    (   is_misspelt(Problem, Word), most_with_nearest_words(Most), Count =< Most
    ->  nearest_words(Word, Nearest),
        atomic_list_concat(Nearest, ', ', Listed),
        format(string(Message), "~w; the nearest known words are ~w", [Start, Listed])
    ;   Message = Start
    ),
    (   Problem = guessed(_, _, Entry)
    ->  format(string(Text), "~W.", [Entry, [quoted(true), spacing(next_argument)]])
    ;   Text = ""
    ).

is_misspelt(unknown(_, Word), Word).
is_misspelt(guessed(_, Word, Entry), Word) :- \+ is_in_tables(Entry).

message(unknown(_, Word), _, 'unknown word', Message) :-
    format(string(Message), "unknown word \"~w\"", [Word]).
message(guessed(_, Word, Entry), _, 'unknown word', Message) :-
    ( is_in_tables(Entry) -> How = "" ; How = ", guessed from its shape" ),
    format(string(Message), "unknown word \"~w\"~w", [Word, How]).
message(fragments(_, Words, Count), _, 'no parse', Message) :-
    first_words(Words, ' ', Shown),
    ( Count == 1 -> Pieces = fragment ; Pieces = fragments ),
    format(string(Message), "no parse of \"~w\"; the chart reads it as ~D ~w",
           [Shown, Count, Pieces]).
message(unparsed(_, Words, stuck(Left)), _, 'no parse', Message) :-
    progress(Words, Left, Progress),
    format(string(Message), "no parse; ~w. The chart (parser=chart) would read its fragments",
           [Progress]).
message(unparsed(_, Words, ran_away(Left)), Settings, runaway, Message) :-
    progress(Words, Left, Progress),
    get_dict(tick_limit, Settings, Limit),
    format(string(Message), "the parse was stopped at the tick_limit of ~D; ~w", [Limit, Progress]).
message(unparsed(_, Words, too_long(Limit)), _, 'too long', Message) :-
    length(Words, Length),
    format(string(Message), "the chart takes sentences of up to ~D words, and this has ~D",
           [Limit, Length]).

%!  problem_notes(+Source, +Problems:list, -Notes:list(string)) is det.
%
%   One note for the words in the tables, one for those in none, and one for each sentence.

problem_notes(Source, Problems, Notes) :-
    first_of_each(Problems, Distinct),
    findall(Note, note(Source, Distinct, Note), Notes).

note(Source, Problems, Note) :-
    member(Misspelt-Advice, [false-"`anaphora check` lists the entries",
                             true-"no dictionary has them, so check their spelling"]),
    findall(Word,
            ( member(Problem, Problems), Problem = guessed(_, Word, _),
              ( is_misspelt(Problem, _) -> Misspelt == true ; Misspelt == false )
            ),
            Found),
    list_to_set(Found, Words),
    length(Words, Count),
    Count > 0,
    first_words(Words, ', ', Shown),
    format(string(Note), "~w: guessed ~D word(s) (~w); ~w", [Source, Count, Shown, Advice]).
note(Source, Problems, Note) :-
    member(Problem, Problems),
    Problem = fragments(Line, _, _),
    once(message(Problem, _, _, Message)),
    format(string(Note), "~w:~w: ~w", [Source, Line, Message]).

first_words(Words, Separator, Text) :-
    most_words_in_note(Most),
    length(First, Most),
    ( append(First, [_|_], Words) -> append(First, ['...'], Shown) ; Shown = Words ),
    atomic_list_concat(Shown, Separator, Text).

progress(Words, Left, Text) :-
    length(Words, Length),
    Count is Length - min(Left, Length),
    length(Read, Count),
    append(Read, Unread, Words),
    last_words(Read, Shown),
    (   Read == []
    ->  Unread = [First|_],
        format(string(Text), "no sentence begins with \"~w\"", [First])
    ;   Unread = [Next|_]
    ->  format(string(Text), "it got as far as \"~w\", but not past \"~w\"", [Shown, Next])
    ;   format(string(Text), "it got as far as \"~w\", where the sentence ends too soon", [Shown])
    ).

last_words(Words, Text) :-
    length(Last, 30),
    (   append([_|_], Last, Words)
    ->  atomic_list_concat(['...'|Last], ' ', Text)
    ;   atomic_list_concat(Words, ' ', Text)
    ).
