:- module(anaphora_markup,
          [ text_sentences/3,           % +Source, +Text, -Sentences
            sentence_words/2            % +Sentence, -Words
          ]).

/** <module> Sentences and tags in a corpus

`[word|tag]` says which referent a word has. A sentence ends at `.`, `!`, `?`
or a blank line. It also ends with its line, unless it looks wrapped: the
text has stops, and the next line does not begin with a capitalised word
other than a name. Lines that begin with `#` are ignored. Only the wide
grammar heeds other punctuation.
*/

:- use_module('../../support/faults').
:- use_module('../lexicon/lexicon').
:- autoload('../../knowledge/wordnet', [given_name/3]).
:- autoload('../lexicon/closed_classes', [closed_entry/2, function_word/3]).
:- autoload('../lexicon/guesses', [guessed_entry/3, is_in_tables/1]).

%!  text_sentences(+Source, +Text, -Sentences:list) is det.
%
%   Each sentence is sentence(Tokens, Ending-Written). A token is token(Word, Line,
%   Tag), where Tag is `none` or, on the last word of a tag, tag(Name).
%   Ending is `stop`, `line`, `heading` for a line that is set off by a blank
%   line or does not end in a lower-case word, or `speech` for a quotation that
%   "she said" follows. Written has Mark-Word for each word as it is written,
%   where Mark, the punctuation before it, is one of strongest_mark/1.
%
%   @throws input_error(Message), with Source and the line, for a broken
%   tag, or a word or sentence that is too long.

text_sentences(Source, Text, Sentences) :-
    string_codes(Text, Codes),
    phrase(line_start(place(Source, 1), Scanned), Codes),
    marked(Scanned, none, Items),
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
    ( ".", { is_abbreviation(Word) } -> [] ; [] ),
    items(Place, Items).
items(Place, Items) -->
    " ",
    !,
    items(Place, Items).
items(Place, [mark(Mark)|Items]) -->
    mark(Mark),
    !,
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

is_abbreviation(Word) :-
    memberchk(Word, ['Mr', 'Mrs', 'Ms', 'Dr', 'Prof', 'St', 'Capt', 'Col', 'Rev', 'Mt']).

mark(comma) --> [Code], { memberchk(Code, `,()-\x2013\\x2014\`) }.
mark(semicolon) --> ";" | ":".
mark(Mark) -->
    [Code],
    { memberchk(Code, `"'\x2018\\x2019\\x201C\\x201D\\xAB\\xBB\`) },
    (   \+ \+ ( letter(_) | "[" )
    ->  { Mark = quote }
    ;   { memberchk(Code, `'\x2019\`) -> Mark = apostrophe ; Mark = close }
    ).

strongest_mark([quote, semicolon, comma, close, apostrophe, none]).

%   Each word takes the marks before it, and a contraction becomes its two words.
marked([], _, []).
marked([Item|Items], Mark0, Marked) :-
    (   Item = word(Word, Line, Tag)
    ->  Marked = [word(Mark0-First, Line, Tag)|More],
        (   contraction(Word, Items, First, Second)
        ->  More = [word(none-Second, Line, none)|Rest]
        ;   First = Word, More = Rest
        ),
        Mark = none
    ;   Item = mark(Next)
    ->  strongest_mark(Marks),
        once(( member(Mark, Marks), ( Mark == Mark0 ; Mark == Next ) )),
        Marked = Rest
    ;   Marked = [Item|Rest], Mark = Mark0
    ),
    marked(Items, Mark, Rest).

contraction(Word, Following, First, Second) :-
    ( sub_atom(Word, _, _, _, '\'') -> true ; sub_atom_icasechk(Word, 0, cannot) ),
    downcase_atom(Word, Form),
    (   Following = [word(Next, _, _)|_], memberchk(Next, [been, got, not, a, an, the])
    ->  \+ ( form_reading(Form, Reading), Reading \= genitive(_) ),
        ( contracted(Form, Stem, Second) ; Second = '\'s', atom_concat(Stem, Second, Form) )
    ;   \+ form_reading(Form, _),
        contracted(Form, Stem, Second)
    ),
    (   sub_atom_icasechk(Word, 0, Stem)  % it keeps its capital
    ->  atom_length(Stem, Length),
        sub_atom(Word, 0, Length, _, First)
    ;   First = Stem
    ),
    !.

contracted(cannot, can, not).
contracted('can\'t', can, not).
contracted('won\'t', will, not).
contracted('shan\'t', shall, not).
contracted('ain\'t', is, not).
contracted('let\'s', let, us).
contracted(Form, Stem, Second) :-
    member(Ending-Second, ['n\'t'-not, '\'ll'-will, '\'ve'-have, '\'re'-are, '\'m'-am,
                           '\'d'-'\'d', '\'s'-'\'s']),
    atom_concat(Stem, Ending, Form),
    Stem \== '',
    (   Ending == '\'s'  % else it is a genitive, unless the next word rules that out
    ->  memberchk(Stem, [he, she, it, that, there, here, what, who, where, how])
    ;   true
    ).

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
    ( { between(0'0, 0'9, First) } -> number_rest(Codes) ; word_rest(Codes) ),
    { atom_codes(Word, [First|Codes]) }.

number_rest([Code|Codes]) --> digit(Code), !, number_rest(Codes).
number_rest([Point, Code|Codes]) -->
    [Point], { memberchk(Point, `.,:`) }, digit(Code), !, number_rest(Codes).
number_rest(Codes) --> word_rest(Codes).

digit(Code) --> [Code], { between(0'0, 0'9, Code) }.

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
    ->  tokens([Item|Items], Wrapping, Tokens, Written, Ending, Rest),
        Sentences = [sentence(Tokens, Ending-Written)|More]
    ;   Rest = Items,
        Sentences = More
    ),
    sentences(Rest, Wrapping, More).

tokens([word(Mark-Spelt, Line, Tag)|Items0], Wrapping, Tokens, Written, Ending, Rest) =>
    downcase_atom(Spelt, Word),
    Tokens = [token(Word, Line, Tag)|More],
    Written = [Mark-Spelt|Others],
    (   Wrapping == possible, Items0 = [break|Items], Items = [word(Next, _, _)|_],
        is_wrapped(Word, Next)
    ->  true
    ;   Items = Items0
    ),
    tokens(Items, Wrapping, More, Others, Found, Rest),
    (   Found == line, More == [], \+ ( Word == Spelt, \+ upcase_atom(Word, Word) )
    ->  Ending = heading
    ;   Ending = Found
    ).
tokens(Items, _, Tokens, Written, Ending, Rest) =>
    Tokens = [], Written = [],
    ending(Items, Ending, Rest).

ending([break, break|Items], Ending, Rest) =>
    Ending = heading, Rest = Items.
ending([stop|Items], Ending, Rest) =>
    (   ( Items = [word(Mark-Next, _, _)|_] ; Items = [break, word(Mark-Next, _, _)|_] ),
        memberchk(Mark, [close, apostrophe]), downcase_atom(Next, Next)
    ->  Ending = speech
    ;   Ending = stop
    ),
    Rest = Items.
ending(Items, Ending, Rest) =>
    Ending = line, Rest = Items.

is_wrapped(Last, Mark-Next) :-
    downcase_atom(Next, Word),
    (   ( Word == Next ; Word == i )
    ;   sub_atom(Next, 1, _, 0, Tail), \+ downcase_atom(Tail, Tail)
    ;   memberchk(Last, [a, an, the, and, but, or, of, my, your, its, our, their])
    ;   form_reading(Word, noun(Lexical, _)), memberchk(type:proper, Lexical)
    ;   memberchk(Mark, [comma, semicolon]), \+ form_reading(Word, _)
    ;   Mark == none, \+ form_reading(Word, _), is_written_as_name(Word)
    ),
    !.

is_written_as_name(Word) :-
    \+ function_word(Word, _, _),
    \+ closed_entry(Word, _),
    ( given_name(Word, _, common) ; \+ ( guessed_entry(Word, lower, Entry), is_in_tables(Entry) ) ).
