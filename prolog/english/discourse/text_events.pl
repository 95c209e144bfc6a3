:- module(anaphora_text_events,
          [ sentence/2,                 % ?Number, ?Sentence
            mention/2,                  % ?Id, ?Mention
            sentence_mention/2,         % +Number, -Mention
            mention_text/2,             % ?Id, -Text
            referent/2,                 % ?Mention, ?Entity
            referent_share/3,           % ?Mention, ?Entity, ?Share
            answer/2,                   % ?Pronoun, ?Choices
            latest_pronoun/2,           % ?Class, ?Id
            record_sentence/2,          % +Sentence, +Mentions
            record_referent/3,          % +Mention, +Entity, +Share
            record_answer/2,            % +Pronoun, +Choices
            take_explained/2            % +Pronoun, -Choices
          ]).

/** <module> The record of what has been read */

:- use_module('../../text/tree').
:- use_module('../state').
:- use_module('../../support/dict_values').

%!  sentence(?Number, ?Sentence:dict) is nondet.
%
%   Sentence has the keys number (from 1), paragraph, tree, offset (its token
%   I has the tick Offset + I) and mentions (ids, in the order they are met).

sentence(Number, Sentence) :-
    packed_sentence(Number, Packed),  % a fraction of the size of a clause
    fast_term_serialized(Unpacked, Packed),
    Sentence = Unpacked.

%!  mention(?Id, ?Mention:dict) is nondet.
%
%   See text/mentions.pl. Reading runs ahead of resolving, so a mention may have no referent yet.

mention(Id, Mention) :-
    packed_mention(Id, Packed),
    fast_term_serialized(Values, Packed),
    values_dict(Values, Mention).

%!  referent_share(?Mention, ?Entity, ?Share:float) is nondet.
%
%   The mention refers to Entity with probability Share. The answer comes first.

%!  answer(?Pronoun, ?Choices:list(dict)) is nondet.
%
%   The pronoun's answer and runners-up, without reasons; see resolution/resolvers.pl.

answer(Pronoun, Choices) :-
    answer_values(Pronoun, Values),
    maplist(values_dict, Values, Choices).

%!  latest_pronoun(?Class, ?Id) is nondet.
%
%   The last pronoun of each class to have been answered.

:- per_text([packed_sentence/2, packed_mention/2, referent_share/3, answer_values/2,
             latest_pronoun/2, explained/2]).

%!  sentence_mention(+Number, -Mention:dict) is nondet.

sentence_mention(Number, Mention) :-
    sentence(Number, Sentence),
    get_dict(mentions, Sentence, Ids),
    member(Id, Ids),
    mention(Id, Mention).

%!  mention_text(?Id, -Text:atom) is nondet.

mention_text(Id, Text) :-
    mention(Id, Mention),
    _{sentence:Number, start:Start, end:End} :< Mention,
    sentence(Number, Sentence),
    _{tree:Tree, offset:Offset} :< Sentence,
    First is Start - Offset,
    Last is End - Offset,
    words_text(Tree, First, Last, Text).

%!  referent(?Mention, ?Entity) is nondet.
%
%   Entity is the one that the mention was taken to refer to.

referent(Mention, Entity) :-
    (   nonvar(Mention)
    ->  true
    ;   referent_share(Mention, Entity, _)
    ),
    (   answer(Mention, Choices)
    ->  Choices = [Choice|_],
        get_dict(entity, Choice, Entity),
        Entity \== nobody
    ;   referent_share(Mention, Likeliest, _)
    ->  Entity = Likeliest
    ).

%!  record_sentence(+Sentence, +Mentions) is det.
%!  record_referent(+Mention, +Entity, +Share) is det.
%!  record_answer(+Pronoun, +Choices) is det.

record_sentence(Sentence, Mentions) :-
    maplist(record_mention, Mentions, Ids),
    put_dict(mentions, Sentence, Ids, Complete),
    get_dict(number, Sentence, Number),
    fast_term_serialized(Complete, Packed),
    remember(packed_sentence(Number, Packed)).

record_mention(Mention, Id) :-
    get_dict(id, Mention, Id),
    dict_values(Mention, Values),
    fast_term_serialized(Values, Packed),
    remember(packed_mention(Id, Packed)).

record_referent(Mention, Entity, Share) :-
    remember_first(referent_share(Mention, Entity, Share)).

record_answer(Pronoun, Choices) :-
    _{id:Id, class:Class} :< Pronoun,
    maplist(without_reasons, Choices, Brief),
    remember(answer_values(Id, Brief)),
    fast_term_serialized(Choices, Packed),
    remember(explained(Id, Packed)),
    forget_all(latest_pronoun(Class, _)),
    remember(latest_pronoun(Class, Id)).

without_reasons(Choice, Brief) :-
    del_dict(reasons, Choice, _, Dict),
    dict_values(Dict, Brief).

%!  take_explained(+Pronoun, -Choices:list(dict)) is semidet.
%
%   The pronoun's choices with their reasons, which are too bulky to keep once reported.

take_explained(Pronoun, Choices) :-
    once(forget(explained(Pronoun, Packed))),
    fast_term_serialized(Choices, Packed).
