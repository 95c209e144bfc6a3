:- module(anaphora_entries, [text_entries/3]).

/** <module> Reading a file of words. Its terms are data, and are never run. */

:- use_module('../../support/faults').
:- use_module(paradigms, [uninflected_class/1]).

%!  text_entries(+Source, +Text, -Entries:list) is det.
%
%   @throws input_error(Message), with Source and the line, for a bad entry.

text_entries(Source, Text, Entries) :-
    setup_call_cleanup(open_string(Text, Stream), read_entries(Source, Stream, Entries),
                       close(Stream)).

read_entries(Source, Stream, Entries) :-
    catch(read_term(Stream, Term, [term_position(Position)]),
          error(syntax_error(Cause), stream(_, Line, _, _)),
          input_error("~w:~w: syntax error (~w); write entries such as noun(dragon, masc).",
                      [Source, Line, Cause])),
    (   Term == end_of_file
    ->  Entries = []
    ;   subsumes_term((:- discontiguous(_)), Term)
    ->  read_entries(Source, Stream, Entries)
    ;   stream_position_data(line_count, Position, Line),
        must_be_entry(Term, Source, Line),
        Entries = [Term|Rest],
        read_entries(Source, Stream, Rest)
    ).

must_be_entry(Term, Source, Line) :-
    (   \+ ground(Term)
    ->  input_error("~w:~w: write words in lower case", [Source, Line])
    ;   compound(Term),
        Term =.. [Kind|Arguments],
        entry(Kind, Types),
        same_length(Types, Arguments)
    ->  maplist(must_have_type(Source, Line), Types, Arguments)
    ;   input_error("~w:~w: ~q is not an entry such as noun(dragon, masc) or verb(roar)",
                    [Source, Line, Term])
    ).

must_have_type(Source, Line, Type, Value) :-
    (   is_of(Type, Value)
    ->  true
    ;   expected(Type, Expected),
        input_error("~w:~w: expected ~w, not ~q", [Source, Line, Expected, Value])
    ).

entry(noun, [word, gender]).
entry(noun, [word, gender, options([plural(word), plural_sense(count), plural_gender(gender)])]).
entry(plural_noun, [word, gender]).
entry(fixed_noun, [word, gender, number]).
entry(name, [word, gender]).
entry(pronoun, [word, word, gender, number, person]).
entry(reflexive, [word, gender, number, person]).
entry(possessive, [word, gender, number, person]).
entry(verb, [word]).
entry(verb, [word, options([third(word), past(word), participle(word), doubles, senses(count)])]).
entry(auxiliary, [word, count, options([ base(word), pres_part(word), past_part(word),
                                         pres(word), pres(word, word, word, word, word, word),
                                         past(word), past(word, word, word, word, word, word)
                                       ])]).
entry(Class, Types) :-
    uninflected_class(Class),
    member(Types, [[word], [word, options([senses(count)])]]).

values(gender, [masc, femn, neut, any]).
values(number, [sing, plur, mass, any]).
values(person, [1, 2, 3, any]).
values(count, [1, 2, 3, 4, 5, 6, 7, 8, 9]).

is_of(word, Value) =>
    atom(Value),
    downcase_atom(Value, Value),
    normalize_space(atom(Value), Value),
    Value \== ''.
is_of(options(Patterns), Options) =>
    is_list(Options),
    forall(member(Option, Options), ( member(Pattern, Patterns), fits(Pattern, Option) )).
is_of(Type, Value) =>
    values(Type, Values),
    memberchk(Value, Values).

fits(Pattern, Option) :-
    Pattern =.. [Name|Types],
    Option =.. [Name|Values],
    maplist(is_of, Types, Values).

expected(word, Text) => Text = "a word in lower case".
expected(options(Patterns), Text) => format(string(Text), "a list from ~w", [Patterns]).
expected(Type, Text) => values(Type, Values), format(string(Text), "one of ~w", [Values]).
