:- module(anaphora_speech_tags,
          [ tag_after/4,                % +Prose, +From, +To, -Tag
            tag_before/4                % +Prose, +From, +To, -Tag
          ]).

/** <module> Speech tags: the "said Anne" after a quotation, and the "Anne said:" before one

A tag is tag(Kind, Mention, Manner), with Manner as in saying/2, or `acting`. Kind is

  - following: its sentence is the quotation's own
  - loose: a sentence of its own, after the quotation
  - introducing: a verb of speech before the quotation
  - leading: some other clause that runs on into the quotation
  - label, signature: in a transcript, and under a letter
*/

:- set_prolog_flag(optimise, true).
:- use_module(people).
:- use_module(prose).
:- use_module(vocabulary).
:- use_module('../discourse/text_events').
:- use_module('../text/quotes', [speech_tags/2]).

%!  tag_after(+Prose, +From, +To, -Tag) is semidet.
%
%   The narration between those ticks follows speech, and opens with Tag.

tag_after(Prose, From, To, tag(Kind, Speaker, Manner)) :-
    once(( between(From, To, Start), \+ is_punctuation(Prose, Start) )),
    (   ( word_at(Prose, From - 1, '.') ; word_at(Prose, From - 2, '.') )
    ->  Ending = stop
    ;   ( is_stop(Prose, From - 1) ; is_stop(Prose, From - 2) )
    ->  Ending = cry
    ;   Ending = pause
    ),
    once(clause_at(Prose, Start, To, Speaker, Verb)),
    manner(Prose, Verb, Manner),
    (   \+ is_capitalised(Prose, Start)
    ->  Kind = following
    ;   Ending == pause,
        ( Manner \== acting ; word_at(Prose, From - 2, ',') )
    ->  Kind = following
    ;   Manner \== acting,
        ( Ending == cry -> Kind = following ; Kind = loose )
    ).

clause_at(Prose, Start, To, Speaker, Start) :-
    (   lower_at(Prose, Start, Word), saying(Word, _)
    ;   finite_verb_in(Prose, Start, Start, _)
    ),
    between(1, 3, Step),
    Subject is Start + Step,
    phrase_at(Prose, Subject, To, Speaker, _),
    !,
    \+ ( lower_at(Prose, Subject - 1, Before), memberchk(Before, [to, with, at, by, from, of]) ),
    \+ ( between(Start, Subject, Tick), is_punctuation(Prose, Tick) ),
    \+ is_copula(Prose, Start).
clause_at(Prose, Start, To, Speaker, Start) :-  % "was Anne's reply"
    is_copula(Prose, Start),
    once(mention_in(Prose, Start + 1, min(To, Start + 4), Speaker, _)),
    is_possessive(Prose, Speaker).
clause_at(Prose, Start, To, Speaker, Verb) :-  % "Ann Lee, the head of the school, said"
    phrase_at(Prose, Start, To, Speaker, _),
    between(Start, To, Speaker),
    mention(Speaker, Mention),
    _{role:subject, clause:Verb} :< Mention,
    between(Speaker, To, Verb),
    lower_at(Prose, Verb, Word),
    saying(Word, _).
clause_at(Prose, Start, To, Speaker, Verb) :-
    phrase_at(Prose, Start, To, Speaker, End),
    Limit is min(To, End + 5),
    After is End + 1,
    (   between(After, Limit, Verb), lower_at(Prose, Verb, Word), saying(Word, _),
        \+ ( between(After, Verb, Tick), is_stop(Prose, Tick) )
    ;   finite_verb_in(Prose, After, Limit, Verb)
    ).
clause_at(Prose, Start, To, Speaker, Verb) :-
    tag_at(Prose, Start, 'RB'),
    \+ is_capitalised(Prose, Start),
    Next is Start + 1,
    clause_at(Prose, Next, To, Speaker, Verb).

is_copula(Prose, Tick) :-
    lower_at(Prose, Tick, Word),
    memberchk(Word, [was, were]).

%   The head of the phrase that starts there. In "his wife" it is the wife, and in
%   "his reply" it is he.
phrase_at(Prose, Start, To, Speaker, End) :-
    Start =< To,
    Limit is min(To, Start + 7),
    findall(Id,
            ( mention_in(Prose, Start, Limit, Id, Kind),
              Kind \== coordination,
              \+ ( between(Start, Id, Tick), is_punctuation(Prose, Tick) ),
              mention(Id, Mention),
              get_dict(start, Mention, First),
              First =< Start,
              \+ ( Kind \== name, lower_at(Prose, Id, Word), Id > Start, is_speech_noun(Word) )
            ),
            Heads),
    (   Heads = [Nearest|Others]
    ->  (   last(Others, Outer), is_possessive(Prose, Nearest)
        ->  Speaker = Outer
        ;   Speaker = Nearest
        ),
        End = Speaker
    ;   name_at(Prose, Start, Speaker),
        End = Start
    ).

is_possessive(Prose, Tick) :-
    ( tag_at(Prose, Tick, 'PRP$') ; tag_at(Prose, Tick + 1, 'POS') ),
    !.

is_speech_noun(Word) :-
    memberchk(Word, [reply, answer, response, retort, rejoinder, remark, comment, voice, cry]).

manner(Prose, Verb, Manner) :-
    lower_at(Prose, Verb, Word),
    (   saying(Word, Found)
    ->  Manner = Found
    ;   Word == went,
        lower_at(Prose, Verb + 1, on)
    ->  Manner = continuing
    ;   Manner = acting
    ).

%!  tag_before(+Prose, +From, +To, -Tag) is semidet.
%
%   The narration between those ticks runs on into speech.

tag_before(Prose, From, To, tag(Kind, Speaker, Manner)) :-
    From =< To,
    \+ is_stop(Prose, To),
    paragraph_at(Prose, To, Paragraph-_),
    Earliest is max(max(From, Paragraph), To - 80),
    (   between(Earliest, To, Step), Stop is To + Earliest - Step, is_stop(Prose, Stop)
    ->  Start is Stop + 1
    ;   Start = Earliest
    ),
    findall(Mention, ( mention_in(Prose, Start, To, Id, _), mention(Id, Mention) ), Mentions),
    reverse(Mentions, Latest),
    (   Latest = [Last|_],
        get_dict(sentence, Last, Number),
        sentence(Number, Sentence),
        speech_tags(Sentence, Tags),
        reverse(Tags, LatestTags),
        member(Verb-tag(Speaker, _), LatestTags),
        between(Start, To, Verb),
        To - Verb < 25,
        mention(Speaker, _)
    ->  Kind = introducing,
        manner(Prose, Verb, Manner)
    ;   member(Subject, Latest),
        _{role:subject, level:main, id:Speaker} :< Subject,
        ( _{class:i} :< Subject ; person(Speaker, _) )
    ->  Kind = leading,
        Manner = acting
    ).
