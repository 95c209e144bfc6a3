:- module(anaphora_vocatives,
          [ vocative/4,                 % +Prose, +First, +Last, -Vocative
            signature/3                 % +Prose, +Last, -Mention
          ]).

/** <module> The names that stand outside a sentence's grammar, for its hearer or its writer */

:- set_prolog_flag(optimise, true).
:- encoding(utf8).
:- use_module(people).
:- use_module(prose).
:- use_module(vocabulary).
:- use_module('../discourse/text_events').

%!  vocative(+Prose, +First, +Last, -Vocative) is nondet.
%
%   Vocative is vocative(Tick, Whom, Place). Whom is name(Mention), noun(Mention), or
%   gender(Gender) for such as *sir*. Place is greeting, opening, middle, closing, alone
%   ("Tom!" may be an echo) or apposed (it may describe the noun before it).

vocative(Prose, First, Last, vocative(Tick, Whom, Place)) :-
    between(First, Last, Tick),
    (   Tick =:= Last
    ->  true
    ;   is_punctuation(Prose, Tick + 1)
    ),
    once(called(Prose, Tick, Start, Whom, Doubt)),
    once(set_off(Prose, First, Start, Left)),
    (   ( Tick =:= Last ; is_stop(Prose, Tick + 1) ; word_at(Prose, Tick + 1, '”') )
    ->  Right = stop
    ;   Right = pause
    ),
    once(place(Left, Right, Doubt, Place)).

place(greeting, _, _, greeting).
place(_, _, apposed, apposed).
place(stop, stop, _, alone).
place(stop, pause, _, opening).
place(pause, stop, _, closing).
place(pause, pause, _, middle).

called(Prose, Tick, Start, Whom, Doubt) :-
    mention_in(Prose, Tick, Tick, _, Form),
    memberchk(Form, [name, bare, possessed]),
    !,
    \+ is_exclaimed(Prose, Tick),
    mention(Tick, Mention),
    _{start:Start, conjunct:Conjunct, same_as:Described, sequel:Sequel, role:Role} :< Mention,
    \+ ( Form == possessed, \+ lower_at(Prose, Start, my) ),
    (   ( Form \== name ; Start =:= Tick ), address(Prose, Tick, Whom)
    ->  true
    ;   Form == name
    ->  Whom = name(Tick)  % even a place's, since "Kent" may prove to be the narrator
    ;   _{sort:person} :< Mention,
        person(Tick, _),
        Whom = noun(Tick)
    ),
    (   (   Described \== none
        ;   Conjunct == true
        ;   Sequel \== none, Role \== aside, Role \== fragment
        )
    ->  Doubt = apposed
    ;   Doubt = none
    ).
called(Prose, Tick, Tick, name(Mention), none) :-
    name_at(Prose, Tick, Mention),
    \+ is_exclaimed(Prose, Tick).
called(Prose, Tick, Tick, Whom, none) :-
    address(Prose, Tick, Whom).

is_exclaimed(Prose, Tick) :-
    lower_at(Prose, Tick, Word),
    ( speech_word(Word, interjection) ; speech_word(Word, oath) ).

address(Prose, Tick, gender(Gender)) :-
    lower_at(Prose, Tick, Word),
    speech_word(Word, Class),
    memberchk(Class-Gender, [male_address-male, female_address-female, address-unknown]).

set_off(Prose, First, Start, Left) :-
    Before is Start - 1,
    (   ( Before < First ; is_stop(Prose, Before) ; word_at(Prose, Before, '“') )
    ->  (   ( Greeting = Start ; lower_at(Prose, Start, my), Greeting is Start + 1 ),
            lower_at(Prose, Greeting, Word),
            speech_word(Word, greeting)
        ->  Left = greeting
        ;   Left = stop
        )
    ;   is_punctuation(Prose, Before)
    ->  Left = pause
    ;   lower_at(Prose, Before, Word),
        (   speech_word(Word, greeting)
        ->  set_off(Prose, First, Before, Left)
        ;   ( Word == my ; speech_word(Word, interjection) )
        ->  set_off(Prose, First, Before, _),
            Left = pause
        )
    ).

%!  signature(+Prose, +Last, -Mention) is semidet.
%
%   The paragraph that ends at Last ends as a letter does, with a farewell and a name.

signature(Prose, Last, Id) :-
    between(0, 2, Back),
    Id is Last - Back,
    \+ is_punctuation(Prose, Id),
    !,
    mention_in(Prose, Id, Id, _, name),
    person(Id, _),
    paragraph_at(Prose, Id, First-_),
    name_start(Prose, First, Id, Start),
    (   Start =:= First
    ->  true
    ;   word_at(Prose, Start - 1, Mark),
        memberchk(Mark, [',', --, '“'])
    ),
    between(1, 8, Distance),
    Tick is Start - Distance,
    lower_at(Prose, Tick, Word),
    speech_word(Word, farewell),
    (   Start - First =< 1
    ->  true
    ;   Back =:= 0,
        \+ finite_verb_in(Prose, Tick, Id, _)
    ;   Word == yours
    ),
    !.

name_start(Prose, First, Tick, Start) :-
    Before is Tick - 1,
    (   Before >= First, is_capitalised(Prose, Before)
    ->  name_start(Prose, First, Before, Start)
    ;   Start = Tick
    ).
