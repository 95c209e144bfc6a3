:- module(anaphora_passages,
          [ passages/3                  % +Prose, -Passages, -Letters
          ]).

/** <module> Which words are somebody's speech

A passage is passage(First, Last, Form), and lies within one paragraph. Form is

  - closed or open: between quotation marks, with or without the closing one
  - dash: after a dash that opens the paragraph
  - whole(Start, Tags): part of a transcript's turn or a letter that began at Start
*/

:- set_prolog_flag(optimise, true).
:- encoding(utf8).
:- use_module(people).
:- use_module(prose).
:- use_module(tags).
:- use_module(vocabulary).
:- use_module(vocatives).
:- use_module('../../knowledge/wordnet').
:- use_module('../discourse/text_events').
:- use_module('../parameters').

%!  passages(+Prose, -Passages:list, -Letters:list) is det.
%
%   Passages are in order, and none overlaps another. A letter that reports speech
%   is narration, and Letters has letter(First, Last, Signature) for each such.

passages(Prose, Passages, Letters) :-
    quotations(Prose, Quotations),
    convlist(quoted(Prose), Quotations, Quoted),
    paragraphs(Prose, Paragraphs),
    foldl(dashed(Prose), Paragraphs, Dashed, []),
    transcript(Prose, Labelled),
    append([Labelled, Dashed, Quoted], Spoken),
    sort(Spoken, Sorted),
    outermost(Sorted, 0, Outer),
    letters(Paragraphs, Prose, none, All),
    plain_letters(All, Outer, Plain, Letters),
    findall(Passage,
            ( member(letter(First, Last, Writer), Plain),
              whole(Prose, First, Last, [tag(signature, Writer, saying)], Passage)
            ),
            Written),
    ord_union(Outer, Written, Passages).

outermost([], _, []).
outermost([Passage|Passages], Reached, Outer) :-
    Passage = passage(First, Last, _),
    (   (   First =< Reached
        ;   Passages = [passage(First, _, _)|_]  % a longer one starts there too
        )
    ->  outermost(Passages, Reached, Outer)
    ;   Outer = [Passage|Rest],
        outermost(Passages, Last, Rest)
    ).

whole(Prose, First, Last, Tags, passage(From, To, whole(First, Tags))) :-
    between(First, Last, From),
    paragraph_at(Prose, From, Start-End),
    ( From =:= First -> true ; From =:= Start ),
    To is min(End, Last).

% Quotation marks

quoted(Prose, First-End, passage(First, Last, Form)) :-
    End > First,
    paragraph_at(Prose, First, Paragraph),
    (   same_paragraph(Prose, First, End + 1),
        word_at(Prose, End + 1, Mark),
        memberchk(Mark, ['”', '’'])
    ->  Last is End + 1,
        Form = closed
    ;   Last = End,
        Form = open
    ),
    once(is_speech(Prose, Paragraph, First, End)).

%   Scare quotes and titles stand within the narrator's own sentence, and are seldom clauses.
is_speech(Prose, Start-Stop, First, End) :-
    (   First =:= Start
    ;   is_punctuation(Prose, First - 1),
        \+ ( word_at(Prose, First - 1, ','), is_title(Prose, First, End) )
    ;   follows_saying(Prose, First)
    ;   is_capitalised(Prose, First + 1), is_cry(Prose, End)
    ),
    (   is_punctuation(Prose, End)
    ;   First =:= Start, End + 1 >= Stop, \+ is_title(Prose, First, End)
    ;   is_clause(Prose, First, End)
    ).
is_speech(Prose, _, First, End) :-
    is_clause(Prose, First, End),
    ( is_capitalised(Prose, First + 1) ; has_participant(Prose, First, End) ).
is_speech(Prose, _-Stop, First, End) :-
    After is End + 2,
    tag_after(Prose, After, Stop, tag(following, _, Manner)),
    Manner \== acting,
    ( is_punctuation(Prose, End) ; \+ is_title(Prose, First, End) ).

is_cry(Prose, Tick) :-
    word_at(Prose, Tick, Mark),
    memberchk(Mark, [!, ?]).

is_clause(Prose, First, End) :-
    finite_verb_in(Prose, First, End, _),
    \+ is_title(Prose, First, End).

has_participant(Prose, First, End) :-
    mention_in(Prose, First, End, _, Kind),
    memberchk(Kind, [i, you, we]).

follows_saying(Prose, First) :-
    between(1, 3, Back),
    lower_at(Prose, First - Back, Word),
    saying(Word, _),
    \+ memberchk(Word, [called, calls, calling]),
    \+ ( lower_at(Prose, First - 1, Last), memberchk(Last, [a, an, the, of, for, about]) ).

%   Two words or more, and a capital on each long one.
is_title(Prose, First, End) :-
    From is First + 1,
    findall(Tick-Length,
            ( between(From, End, Tick), \+ is_punctuation(Prose, Tick),
              word_at(Prose, Tick, Word), atom_length(Word, Length)
            ),
            [_|Later]),
    last(Later, Final-_),
    is_capitalised(Prose, Final),
    \+ ( member(Tick-Length, Later), Length > 3, \+ is_capitalised(Prose, Tick) ),
    \+ ( between(From, Final, Tick), is_punctuation(Prose, Tick) ),
    \+ is_cry(Prose, End),
    \+ word_at(Prose, Final, 'I').

% Dashes

dashed(Prose, First-Last, Passages, Rest) :-
    (   word_at(Prose, First, Dash),
        memberchk(Dash, [--, '–']),
        is_capitalised(Prose, First + 1),
        ( is_stop(Prose, Last) ; word_at(Prose, Last, :) )
    ->  dash_parts(Prose, First, Last, Passages, Rest)
    ;   Passages = Rest
    ).

%   The speech breaks off for a tag, and goes on after the tag's sentence or a second dash.
dash_parts(Prose, First, Last, [passage(First, End, dash)|Passages], Rest) :-
    (   between(First, Last, End),
        End > First,
        word_at(Prose, End, Mark),
        memberchk(Mark, [',', !, ?, --]),
        Next is End + 1,
        \+ is_punctuation(Prose, Next),
        tag_after(Prose, Next, Last, tag(following, Speaker, Manner)),
        Manner \== acting,
        \+ mention_in(Prose, Speaker, Speaker, _, you),
        once(finite_verb_in(Prose, Next, Last, Verb)),
        tag_at(Prose, Verb, 'VBD'),
        \+ ( between(Next, Verb, Tick), is_punctuation(Prose, Tick) )
    ->  (   between(Next, Last, Break),
            (   is_stop(Prose, Break)
            ;   word_at(Prose, Break, --)
            ;   word_at(Prose, Break, ','), \+ tag_at(Prose, Break + 1, 'VBG')
            ),
            Break + 1 < Last
        ->  Resumed is Break + 1,
            Passages = [passage(Resumed, Last, dash)|Rest]
        ;   Passages = Rest
        )
    ;   End = Last,
        Passages = Rest
    ).

% Transcripts

transcript(Prose, Passages) :-
    findall(Label, ( word_at(Prose, Colon, :), once(label(Prose, Colon, Label)) ), Labels),
    findall(Name-Id, ( member(label(Name, _, _, Id), Labels), Id \== none ), Named),
    sort(1, @<, Named, Firsts),
    list_to_assoc(Firsts, Speakers),
    labelled(Labels, Prose, Speakers, label(none, 0, 0, none)-false, Passages).

%   One label by itself is no transcript: another speaker must come before or after it.
labelled([], _, _, _, []).
labelled([Label|Labels], Prose, Speakers, Previous-WasTurn, Passages) :-
    Label = label(Name, _, Colon, _),
    First is Colon + 1,
    paragraph_at(Prose, First, _-End),
    setting(longest_quote, Limit),
    (   Labels = [Next|_], Next = label(_, Start, _, _), Start - End < Limit
    ->  Last is Start - 1
    ;   Next = Label,
        Last = End
    ),
    (   (   \+ arg(1, Next, Name)
        ;   Previous = label(Other, _, Earlier, _),
            Other \== none,
            Colon - Earlier < 2 * Limit,
            ( Other \== Name ; WasTurn == true )
        )
    ->  (   get_assoc(Name, Speakers, Id)
        ->  Tags = [tag(label, Id, saying)]
        ;   arg(1, Next, Following),
            ( Following == Name -> arg(1, Previous, Hearer) ; Hearer = Following ),
            Tags = [voice(Name, Hearer)]
        ),
        findall(Passage, whole(Prose, First, Last, Tags, Passage), Passages, Rest),
        IsTurn = true
    ;   Passages = Rest,
        IsTurn = false
    ),
    labelled(Labels, Prose, Speakers, Label-IsTurn, Rest).

label(Prose, Colon, label(Name, Start, Colon, Speaker)) :-
    paragraph_at(Prose, Colon, Opening-End),
    (   word_at(Prose, Colon - 1, ')')  % a stage direction
    ->  between(3, 12, Back),
        word_at(Prose, Colon - Back, '('),
        Last is Colon - Back - 1
    ;   Last is Colon - 1
    ),
    label_start(Prose, Opening, Last, Start),
    Last - Start < 4,
    \+ word_at(Prose, Colon + 1, '“'),
    paragraph_at(Prose, Colon + 1, _-Ending),
    ( Colon < End ; Start =:= Opening ),
    (   finite_verb_in(Prose, Colon, Ending, _)
    ;   is_stop(Prose, Ending)
    ),
    findall(Lower, ( between(Start, Last, Tick), lower_at(Prose, Tick, Lower) ), Name),
    (   ( Name = [Letter], memberchk(Letter, [q, a]) ; Name = [speaker, _] )
    ->  Speaker = none
    ;   mention_in(Prose, Start, Last, Speaker, _),
        mention(Speaker, Mention),
        get_dict(sort, Mention, Sort),
        memberchk(Sort, [person, unknown, either]),
        \+ ( Name = [Heading|_], is_heading(Heading) )
    ->  true
    ;   name_at(Prose, Last, Speaker)
    ->  true
    ;   last(Name, Word),
        ( given_name(Word, _, common) ; noun_sense(Word, _, _, Persons, _), Persons >= 3 )
    ->  ( mention_in(Prose, Last, Last, Speaker, _) -> true ; Speaker = none )
    ).

label_start(Prose, Opening, Tick, Start) :-
    (   is_capitalised(Prose, Tick)
    ->  true
    ;   tag_at(Prose, Tick, 'CD')
    ),
    Before is Tick - 1,
    (   (   Tick =:= Opening
        ;   is_stop(Prose, Before), \+ is_abbreviated(Prose, Before)
        ;   word_at(Prose, Before, ']')
        )
    ->  Start = Tick
    ;   label_start(Prose, Opening, Before, Start)
    ->  true
    ;   word_at(Prose, Before, '.'),
        Title is Before - 1,
        label_start(Prose, Opening, Title, Start)
    ).

is_abbreviated(Prose, Stop) :-
    lower_at(Prose, Stop - 1, Word),
    memberchk(Word, [mr, mrs, ms, dr]).

is_heading(Word) :-
    memberchk(Word, [note, example, step, warning, tip, subject, date, title, source, figure,
                     table, question, answer, chapter, part, result, results, method, methods]).

% Letters

letters([], _, _, []).
letters([First-Last|Paragraphs], Prose, Opened0, Letters) :-
    (   \+ is_punctuation(Prose, First),
        Limit is min(Last, First + 5),
        vocative(Prose, First, Limit, vocative(Tick, _, greeting)),
        ( Tick =:= Last ; is_punctuation(Prose, Tick + 1) )
    ->  Opened = First
    ;   Opened = Opened0
    ),
    (   Opened \== none,
        setting(longest_letter, Longest),
        Last - Opened < Longest,
        signature(Prose, Last, Writer)
    ->  Letters = [letter(Opened, Last, Writer)|Rest],
        letters(Paragraphs, Prose, none, Rest)
    ;   letters(Paragraphs, Prose, Opened, Letters)
    ).

plain_letters([], _, [], []).
plain_letters([Letter|Letters], Passages, Plain, Reporting) :-
    Letter = letter(First, Last, _),
    (   Passages = [passage(_, End, _)|Later], End < First
    ->  plain_letters([Letter|Letters], Later, Plain, Reporting)
    ;   Passages = [passage(Start, _, _)|_], Start =< Last
    ->  Reporting = [Letter|Rest],
        plain_letters(Letters, Passages, Plain, Rest)
    ;   Plain = [Letter|Rest],
        plain_letters(Letters, Passages, Rest, Reporting)
    ).
