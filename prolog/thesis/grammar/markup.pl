:- module(anaphora_markup,
          [ text_sentences/3,           % +Source, +Text, -Sentences
            sentence_words/2            % +Sentence, -Words
          ]).

/** <module> Sentences and tags in a corpus

`[word|tag]` says which referent a word has. A sentence ends at `.`, `!`, `?`
or a blank line. It also ends with its line, unless it looks wrapped: the
text has stops, and the next line does not begin with a capitalised word
other than a name. Other punctuation is ignored, as are lines that begin with `#`.
*/

:- use_module('../../support/faults').
:- use_module('../lexicon/lexicon').

%!  text_sentences(+Source, +Text, -Sentences:list) is det.
%
%   Each sentence is sentence(Tokens, Ending). A token is token(Word, Line,
%   Tag), where Tag is `none` or, on the last word of a tag, tag(Name).
%   Ending is `stop`, `line`, or `heading` for a line that is set off by a
%   blank line or does not end in a lower-case word.
%
%   @throws input_error(Message), with Source and the line, for a broken
%   tag, or a word or sentence that is too long.

text_sentences(Source, Text, Sentences) :-
    string_codes(Text, Codes),
    phrase(line_start(place(Source, 1), Items), Codes),
    (   memberchk(stop, Items)
    ->  Wrapping = possible
    ;   Wrapping = impossible
    ),
    sentences(Items, Wrapping, Sentences),
    maplist(must_be_within_limits(Source), Sentences).

most_words(1000).
most_letters(100).

must_be_within_limits(Source, sentence(Tokens, _)) :-
    most_words(Words),
    most_letters(Letters),
    (   length(Tokens, Count), Count > Words
    ->  Tokens = [token(_, Line, _)|_],
        input_error("~w:~w: a sentence may have ~D words, not ~D", [Source, Line, Words, Count])
    ;   member(token(Word, Line, _), Tokens), atom_length(Word, Length), Length > Letters
    ->  input_error("~w:~w: a word may have ~D letters, not ~D", [Source, Line, Letters, Length])
    ;   true
    ).

%!  sentence_words(+Sentence, -Words:list(atom)) is det.

sentence_words(sentence(Tokens, _), Words) :-
    findall(Word, member(token(Word, _, _), Tokens), Words).

line_start(Place, Items) -->
    (   "#"
    ->  rest_of_line
    ;   []
    ),
    items(Place, Items).

rest_of_line --> [Code], { Code \== 0'\n, Code \== 0'\r }, !, rest_of_line.
rest_of_line --> [].

items(Place, [break|Items]) -->
    line_end(Place, Next),
    !,
    line_start(Next, Items).
items(Place, [word(Word, Line, none)|Items]) -->
    word(Word),
    !,
    { Place = place(_, Line) },
    items(Place, Items).
items(Place, Items) -->
    "[",
    !,
    (   tagged(Place, Next, Items, Rest)
    ->  items(Next, Rest)
    ;   { broken_tag(Place) }
    ).
items(Place, Items) -->
    [Code],
    !,
    {   memberchk(Code, `.!?`)
    ->  Items = [stop|Rest]
    ;   memberchk(Code, `|]`)
    ->  broken_tag(Place)
    ;   Items = Rest
    },
    items(Place, Rest).
items(_, []) -->
    [].

broken_tag(place(Source, Line)) :-
    input_error("~w:~w: broken tag; write it as [word|referent]", [Source, Line]).

tagged(Place0, Place, [word(Word, Line, Tag)|Items], Rest) -->
    spaces(Place0, Place1),
    word(Word),
    { Place1 = place(_, Line) },
    spaces(Place1, Place2),
    (   "|"
    ->  spaces(Place2, Place3), word(Name), spaces(Place3, Place), "]",
        { downcase_atom(Name, Referent), Tag = tag(Referent), Items = Rest }
    ;   { Tag = none },
        tagged(Place2, Place, Items, Rest)
    ).

spaces(Place0, Place) --> line_end(Place0, Place1), !, spaces(Place1, Place).
spaces(Place0, Place) --> [Code], { memberchk(Code, ` \t\xA0\`) }, !, spaces(Place0, Place).
spaces(Place, Place) --> [].

line_end(place(Source, Line), place(Source, Next)) -->
    ( "\r\n" | "\n" | "\r" ),
    !,
    { Next is Line + 1 }.

word(Word) -->
    letter(First),
    word_rest(Codes),
    { atom_codes(Word, [First|Codes]) }.

word_rest([Code|Codes]) --> letter(Code), !, word_rest(Codes).
word_rest([Joiner, Code|Codes]) --> joiner(Joiner), letter(Code), !, word_rest(Codes).
word_rest([]) --> [].

%   Prolog's own character class is the same in every locale. It includes
%   the invisible joiners and selectors of emoji, which are not letters.
letter(Code) -->
    [Code],
    { code_type(Code, prolog_identifier_continue),
      \+ between(0x200B, 0x200D, Code),
      \+ between(0xFE00, 0xFE0F, Code)
    }.

joiner(0'\') --> "'" | "\x2019\".
joiner(0'-) --> "-".
joiner(0'+) --> "+".

sentences([], _, []).
sentences([Item|Items], Wrapping, Sentences) :-
    (   Item = word(_, _, _)
    ->  tokens([Item|Items], Wrapping, Tokens, Ending, Rest),
        Sentences = [sentence(Tokens, Ending)|More]
    ;   Rest = Items,
        Sentences = More
    ),
    sentences(Rest, Wrapping, More).

tokens([word(Written, Line, Tag)|Items], Wrapping, Tokens, Ending, Rest) =>
    downcase_atom(Written, Word),
    Tokens = [token(Word, Line, Tag)|More],
    tokens(Items, Wrapping, More, Found, Rest),
    (   Found == line, More == [], \+ ( Word == Written, \+ upcase_atom(Word, Word) )
    ->  Ending = heading
    ;   Ending = Found
    ).
tokens([break, break|Items], _, Tokens, Ending, Rest) =>
    Tokens = [], Ending = heading, Rest = Items.
tokens([break, word(Word, Line, Tag)|Items], possible, Tokens, Ending, Rest),
        \+ opens_sentence(Word) =>
    tokens([word(Word, Line, Tag)|Items], possible, Tokens, Ending, Rest).
tokens([stop|Items], _, Tokens, Ending, Rest) =>
    Tokens = [], Ending = stop, Rest = Items.
tokens(Items, _, Tokens, Ending, Rest) =>
    Tokens = [], Ending = line, Rest = Items.

opens_sentence(Written) :-
    downcase_atom(Written, Word),
    Word \== Written,
    sub_atom(Written, 1, _, 0, Tail),
    downcase_atom(Tail, Tail),
    Word \== i,
    \+ ( form_reading(Word, noun(Lexical, _)), memberchk(type:proper, Lexical) ).
