:- module(anaphora_prose,
          [ prose/3,                    % +First, +Last, -Prose
            paragraphs/2,               % +Prose, -Spans
            quotations/2,               % +Prose, -Spans
            word_at/3, lower_at/3, tag_at/3,
            mention_in/5,               % +Prose, +From, +To, -Id, ?Kind
            paragraph_at/3,             % +Prose, +Tick, -Span
            same_paragraph/3,           % +Prose, +Tick, +Other
            words_before/3,             % +Prose, +Tick, ?Words
            is_capitalised/2,           % +Prose, +Tick
            is_punctuation/2,           % +Prose, +Tick
            is_stop/2,                  % +Prose, +Tick
            finite_verb_in/4            % +Prose, +From, +To, -Verb
          ]).

/** <module> A run of sentences as one row of tokens, found by their ticks

Speech pays no heed to the parser's sentences: one quotation holds several, and
a speech tag may fall in the next. A span is First-Last.
*/

:- set_prolog_flag(optimise, true).
:- encoding(utf8).
:- use_module('../../text/tree').
:- use_module('../discourse/text_events').

%!  prose(+First, +Last, -Prose) is det.
%
%   Prose has the sentences of those numbers.

prose(First, Last, Prose) :-
    sentence_span(First, Start-_),
    sentence_span(Last, _-End),
    Offset is Start - 1,
    Size is End - Offset,
    length(Rows, 4),
    maplist(row(Size), Rows),
    Rows = [Words, Tags, Kinds, Places],
    Prose = prose(Offset, Words, Tags, Kinds, Places, Paragraphs, Quotations),
    findall(Found, ( between(First, Last, Number), fill(Prose, Number, Found) ), Nested),
    pairs_keys_values(Nested, Sentences, Quoted),
    joined(Sentences, Paragraphs),
    maplist(place(Offset, Places), Paragraphs),
    append(Quoted, Pieces),
    joined(Pieces, Quotations).

row(Size, Row) :-
    compound_name_arity(Row, row, Size).

sentence_span(Number, First-Last) :-
    once(sentence(Number, Sentence)),
    _{offset:Offset, tree:Tree} :< Sentence,
    compound_name_arity(Tree, _, Length),
    First is Offset + 1,
    Last is Offset + Length.

fill(prose(Base, Words, Tags, Kinds, _, _, _), Number, (Paragraph-(First-Last))-Quoted) :-
    once(sentence(Number, Sentence)),
    _{offset:Offset, tree:Tree, paragraph:Paragraph, mentions:Ids} :< Sentence,
    compound_name_arity(Tree, _, Length),
    First is Offset + 1,
    Last is Offset + Length,
    Shift is Offset - Base,
    findall(Quote-(Quote-Tick),
            ( arg(Index, Tree, t(Word, _, _, Tag, _, _, _, Quote)),
              Place is Shift + Index,
              nb_setarg(Place, Words, Word),
              nb_setarg(Place, Tags, Tag),
              Quote > 0,
              Next is Index + 1,
              \+ quote(Tree, Next, Quote),
              Tick is Offset + Index
            ),
            Quoted),
    forall(( member(Id, Ids), mention(Id, Mention) ),
           ( ( get_dict(class, Mention, Kind) -> true ; get_dict(form, Mention, Kind) ),
             Place is Id - Base,
             nb_setarg(Place, Kinds, Kind)
           )).

%   One span for each run of Key-Span pairs that have the same key.
joined([], []).
joined([Key-(First-Last)|Pieces], Spans) :-
    (   Pieces = [Key-(_-Later)|Rest]
    ->  joined([Key-(First-Later)|Rest], Spans)
    ;   Spans = [First-Last|Others],
        joined(Pieces, Others)
    ).

place(Offset, Places, Span) :-
    Span = First-Last,
    From is First - Offset,
    To is Last - Offset,
    forall(between(From, To, Place), nb_linkarg(Place, Places, Span)).

%!  paragraphs(+Prose, -Spans:list) is det.
%!  quotations(+Prose, -Spans:list) is det.
%
%   A quotation's span has its opening mark, and not its closing one.

paragraphs(Prose, Spans) :- arg(6, Prose, Spans).
quotations(Prose, Spans) :- arg(7, Prose, Spans).

%!  word_at(+Prose, ?Tick, ?Word) is nondet.
%!  lower_at(+Prose, +Tick, ?Word) is semidet.
%!  tag_at(+Prose, +Tick, ?Tag) is semidet.
%!  paragraph_at(+Prose, +Tick, -Span) is semidet.
%
%   A given Tick may be an expression.

word_at(prose(Offset, Words, _, _, _, _, _), Tick, Word) :-
    (   var(Tick)
    ->  arg(Place, Words, Word),
        Tick is Offset + Place
    ;   Place is Tick - Offset,
        Place > 0,
        arg(Place, Words, Word)
    ).

lower_at(Prose, Tick, Lower) :-
    word_at(Prose, Tick, Word),
    downcase_atom(Word, Found),
    Lower = Found.

tag_at(prose(Offset, _, Tags, _, _, _, _), Tick, Tag) :-
    Place is Tick - Offset,
    Place > 0,
    arg(Place, Tags, Tag).

paragraph_at(prose(Offset, _, _, _, Places, _, _), Tick, Span) :-
    Place is Tick - Offset,
    Place > 0,
    arg(Place, Places, Span).

%!  mention_in(+Prose, +From, +To, -Id, ?Kind) is nondet.
%
%   The mentions whose heads lie there, in order. Kind is a pronoun's class or a noun's form.

mention_in(prose(Offset, _, _, Kinds, _, _, _), From, To, Id, Kind) :-
    First is max(1, From - Offset),
    Last is To - Offset,
    between(First, Last, Place),
    arg(Place, Kinds, Found),
    nonvar(Found),
    Kind = Found,
    Id is Offset + Place.

%!  same_paragraph(+Prose, +Tick, +Other) is semidet.

same_paragraph(Prose, Tick, Other) :-
    paragraph_at(Prose, Tick, First-Last),
    Other >= First,
    Other =< Last.

%!  words_before(+Prose, +Tick, +Words:list) is semidet.
%
%   Words, in lower case, come just before Tick.

words_before(Prose, Tick, Words) :-
    length(Words, Length),
    First is Tick - Length,
    foldl(next_word(Prose), Words, First, _).

next_word(Prose, Word, Tick, Next) :-
    lower_at(Prose, Tick, Word),
    Next is Tick + 1.

%!  is_capitalised(+Prose, +Tick) is semidet.
%!  is_punctuation(+Prose, +Tick) is semidet.
%!  is_stop(+Prose, +Tick) is semidet.

is_capitalised(Prose, Tick) :-
    word_at(Prose, Tick, Word),
    sub_atom(Word, 0, 1, _, Initial),
    \+ downcase_atom(Initial, Initial).

is_punctuation(Prose, Tick) :-
    word_at(Prose, Tick, Word),
    punctuation(Word, _).

is_stop(Prose, Tick) :-
    word_at(Prose, Tick, Word),
    punctuation(Word, stop).

punctuation('.', stop). punctuation(!, stop). punctuation(?, stop).
punctuation('...', stop). punctuation('....', stop). punctuation('…', stop).
punctuation(',', pause). punctuation(;, pause). punctuation(:, pause). punctuation(--, pause).
punctuation('“', mark). punctuation('”', mark). punctuation('‘', mark).
punctuation('’', mark). punctuation('(', mark). punctuation(')', mark).

%!  finite_verb_in(+Prose, +From, +To, -Verb) is nondet.

finite_verb_in(Prose, From, To, Verb) :-
    First is From,
    Last is To,
    between(First, Last, Verb),
    tag_at(Prose, Verb, Tag),
    memberchk(Tag, ['VBD', 'VBZ', 'VBP', 'MD']).
