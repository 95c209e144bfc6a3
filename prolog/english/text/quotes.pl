:- module(anaphora_quotes,
          [ quote_column/6,             % +Words, +Tick, +Open0, -Open, -Quotes, -Marks
            speech_tags/2,              % +Sentence, -Tags
            attribute_quotes/1,         % +Marks
            voice/3,                    % ?Quote, ?Speaker, ?Addressee
            turn/4,                     % ?Speaker, ?Previous, ?Earlier, ?Pause
            quote_end/2                 % ?Tick, ?Quote
          ]).

/** <module> Quoted speech, and the mentions that say who speaks it

A quote is known by the tick of its opening mark. Speakers are mention ids, or none.
*/

:- set_prolog_flag(optimise, true).
:- encoding(utf8).
:- use_module('../../text/clauses').
:- use_module('../../text/tree').
:- use_module('../parameters').
:- use_module('../state').

%!  voice(?Quote, ?Speaker, ?Addressee) is nondet.
%
%   Addressee is the one whom the text names, or else the previous speaker.

%!  turn(?Speaker, ?Previous, ?Earlier, ?Pause) is nondet.
%
%   Previous spoke the turn before Speaker's, and Earlier the one before that.
%   Pause is none, short or long.

%!  quote_end(?Tick, ?Quote) is nondet.

:- per_text([voice/3, turn/4, quote_end/2, conversation/3]).

%!  quote_column(+Words, +Tick, +Open0, -Open, -Quotes, -Marks) is det.
%
%   Quotes has each word's quote, or 0. Open is none or open(Quote, Closer).
%   Marks are Tick-Mark pairs, where Mark is open, close(LastWord) or stop.

quote_column(Words, Tick, Open0, Open, Quotes, Marks) :-
    (   Open0 = open(Quote, _), setting(longest_quote, Limit), Tick - Quote > Limit
    ->  Open1 = none
    ;   Open1 = Open0
    ),
    column(Words, '.', Tick, Open1, Open, Quotes, Marks).

column([], _, _, Open, Open, [], []).
column([Word|Words], Previous, Tick, Open0, Open, [Quote|Quotes], Marks0) :-
    (   mark(Word, Open0, Previous, Tick, Open1, Mark)
    ->  Marks0 = [Tick-Mark|Marks]
    ;   Open1 = Open0,
        Marks0 = Marks
    ),
    (   Open1 = open(Quote, _)
    ->  true
    ;   Quote = 0
    ),
    Next is Tick + 1,
    column(Words, Word, Next, Open1, Open, Quotes, Marks).

mark('“', Open, _, Tick, open(Tick, '”'), open) :- Open \= open(_, '’').
mark('‘', Open, _, Tick, open(Tick, '’'), open) :- Open \= open(_, '”').
mark('”', open(_, '”'), Previous, _, none, close(Previous)).
mark('’', open(_, '’'), Previous, _, none, close(Previous)).
mark('.', none, _, _, none, stop).

%!  speech_tags(+Sentence, -Tags:list(pair)) is det.
%
%   Tags are Tick-tag(Speaker, Addressee), for the narration's verbs of saying.

speech_tags(Sentence, Tags) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    findall(Tick-tag(Speaker, Addressee),
            ( quote(Tree, Verb, 0),
              is_speech_verb(Tree, Verb),
              speaker(Tree, Verb, Subject),
              Tick is Offset + Verb,
              Speaker is Offset + Subject,
              (   hearer(Tree, Verb, Hearer), Hearer \== Subject
              ->  Addressee is Offset + Hearer
              ;   Addressee = none
              )
            ),
            Tags).

speaker(Tree, Verb, Subject) :-
    (   subject_of(Tree, Verb, Subject),
        quote(Tree, Subject, 0)
    ->  true
    ;   child(Tree, Verb, dobj, Subject),
        quote(Tree, Subject, 0)
    ->  true
    ).

hearer(Tree, Verb, Hearer) :-
    (   child(Tree, Verb, _, To),
        lower(Tree, To, to),
        child(Tree, To, pobj, Hearer)
    ;   lemma(Tree, Verb, Lemma),
        ( Lemma == tell ; Lemma == ask ),
        child(Tree, Verb, dobj, Hearer)
    ),
    quote(Tree, Hearer, 0).

%!  attribute_quotes(+Marks:list(pair)) is det.
%
%   Record voice/3 and turn/4. Marks are those of quote_column/6 and
%   speech_tags/2, and Tick-paragraph, in order.

attribute_quotes(Marks) :-
    attribute(Marks, []).

attribute([], _).
attribute([Tick-Mark|After], Before) :-
    (   Mark == open
    ->  attribution(Before, After, Tick, Source),
        (   After = [End-close(_)|_]
        ->  true
        ;   End = Tick
        ),
        remember(quote_end(End, Tick)),
        take_turn(Source, Tick, End)
    ;   true
    ),
    attribute(After, [Tick-Mark|Before]).

attribution([At-Tag|_], _, Tick, Tag) :-
    Tag = tag(_, _),
    Tick - At < 25,
    !.
attribution(_, [End-close(Last), At-Tag|_], _, Tag) :-
    Tag = tag(_, _),
    Last \== '.',
    At - End < 8,
    !.
attribution([_-stop, _-Tag, _-close(_)|_], _, _, Tag) :-
    Tag = tag(_, _),
    !.
attribution(_, [_-close(Last)|_], _, phrase) :-
    \+ memberchk(Last, ['.', ',', !, ?, ;, --, '...']),
    !.
attribution(_, _, _, untagged).

%   Without a tag, two speakers are taken to alternate.
take_turn(phrase, _, _).
take_turn(untagged, Quote, End) :-
    last_speakers(Quote, Previous, Earlier),
    remember(voice(Quote, Earlier, Previous)),
    remember(conversation(End, Earlier, Previous)).
take_turn(tag(Speaker, Named), Quote, End) :-
    ( conversation(Silent, _, _) -> true ; Silent = 0 ),
    pause(Quote - Silent, Pause),
    last_speakers(Quote, Last, BeforeLast),
    (   Last == Speaker
    ->  Previous = BeforeLast
    ;   Previous = Last,
        remember(turn(Speaker, Last, BeforeLast, Pause))
    ),
    (   Named == none
    ->  Addressee = Previous
    ;   Addressee = Named
    ),
    remember(voice(Quote, Speaker, Addressee)),
    remember(conversation(End, Speaker, Addressee)).

pause(Ticks, Pause) :-
    (   Ticks =< 1
    ->  Pause = none
    ;   Ticks =< 10
    ->  Pause = short
    ;   Pause = long
    ).

last_speakers(Quote, Previous, Earlier) :-
    (   once(forget(conversation(End, Last, BeforeLast))),
        setting(longest_silence, Limit), Quote - End =< Limit
    ->  Previous = Last, Earlier = BeforeLast
    ;   Previous = none, Earlier = none
    ).
