:- module(anaphora_speech_goals,
          [ says/4                      % ?Speaker, ?Addressee, ?Words, ?Confidence
          ]).

/** <module> Questions about who said what */

:- use_module('../../text/tree').
:- use_module('../discourse/speakers').
:- use_module('../discourse/text_events').
:- use_module('../semantics', [entity_instance/2]).

%!  says(?Speaker, ?Addressee, ?Words:atom, ?Confidence) is nondet.
%
%   One solution for each quotation, in order. The two people are instances, or `nobody`.

says(Speaker, Addressee, Words, Confidence) :-
    speech(First, Last, By, To, Confidence, _),
    instance(By, Speaker),
    instance(To, Addressee),
    sentence_at(First, 1, First, Number),
    findall(Word, word_between(Number, First, Last, Word), Own),
    atomic_list_concat(Own, ' ', Text),
    Words = Text.

instance(Entity, Instance) :-
    ( Entity == nobody -> Found = nobody ; once(entity_instance(Entity, Found)) ),
    Instance = Found.

%   A binary search: no sentence's number is greater than its first tick.
sentence_at(Tick, Low, High, Number) :-
    Middle is (Low + High + 1) // 2,
    (   Low =:= High
    ->  Number = Low
    ;   sentence(Middle, Sentence), get_dict(offset, Sentence, Offset), Offset < Tick
    ->  sentence_at(Tick, Middle, High, Number)
    ;   Below is Middle - 1,
        sentence_at(Tick, Low, Below, Number)
    ).

word_between(Number, First, Last, Word) :-
    once(sentence(Number, Sentence)),
    _{offset:Offset, tree:Tree} :< Sentence,
    Offset < Last,
    (   word(Tree, Index, Word),
        Tick is Offset + Index,
        between(First, Last, Tick)
    ;   Next is Number + 1,
        word_between(Next, First, Last, Word)
    ).
