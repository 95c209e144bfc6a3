:- module(anaphora_lappin_leass_resolver, []).

/** <module> Lappin and Leass's algorithm (1994): salience weights, halved at each sentence

An entity is their equivalence class. In each sentence it gains the weight of
every factor that holds of one of its mentions there. The pronoun then adds
parallelism and cataphora, by the entity's latest mention, and takes the most
salient; a tie goes to the nearest.

Where it departs from the paper:

  - The parse is spaCy's, not Slot Grammar's, so an oblique complement is told
    from an adjunct by its preposition.
  - The shared constraints stand in for their syntactic filter and binding algorithm.
  - A factor is dropped after seven halvings, which bring the heaviest below 1.
*/

:- use_module('../classics').
:- use_module('../resolvers').
:- use_module('../../discourse/text_events').
:- use_module('../../../text/tree').
:- use_module('../../state').

:- public resolve/3.
:- per_text([known_factors/2]).

weight(recency, 100).
weight(subject, 80).
weight('head noun', 80).
weight(existential, 70).
weight(object, 50).
weight('non-adverbial', 50).
weight('indirect object', 40).
weight(parallelism, 35).
weight(cataphora, -175).

sentences_remembered(6).

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(weigh, Pronoun, Sentence, Choices).

weigh(Pronoun, _, Choices) :-
    sentences_remembered(Most),
    findall(Referent-Mention,
            ( preceding(Pronoun, Most, Mention), get_dict(id, Mention, Id), referent(Id, Referent) ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Classes),
    convlist(class_choice(Pronoun), Classes, ByDistance),
    keysort(ByDistance, NearestFirst),
    pairs_values(NearestFirst, All),
    ranked(All, Choices).

class_choice(Pronoun, _-Mentions, Distance-Choice) :-
    Mentions = [Latest|_],
    suitable(Pronoun, Latest, Entity),
    _{id:Now, sentence:Present} :< Pronoun,
    findall(Factor-Back, ( member(Mention, Mentions), factor(Mention, Present, Factor, Back) ), All),
    sort(All, Factors),
    group_pairs_by_key(Factors, Grouped),
    maplist(degraded, Grouped, Lasting),
    findall(reason(Factor, Detail, Weight),
            ( local_factor(Factor, Pronoun, Latest, Detail), weight(Factor, Weight) ),
            Reasons, Lasting),
    mention_choice(Latest, Entity, Reasons, Choice),
    get_dict(id, Latest, Id),
    Distance is abs(Now - Id).

degraded(Factor-Backs, reason(Factor, Detail, Salience)) :-
    weight(Factor, Weight),
    aggregate_all(sum(Weight / 2.0 ** Back), member(Back, Backs), Salience),
    atomic_list_concat(Backs, ', ', Listed),
    format(string(Detail), "~d, halved for each sentence back: ~w", [Weight, Listed]).

local_factor(parallelism, Pronoun, Mention, "in the pronoun's own role") :-
    get_dict(role, Pronoun, Role),
    get_dict(role, Mention, Role).
local_factor(cataphora, Pronoun, Mention, "comes after the pronoun") :-
    get_dict(id, Pronoun, Now),
    get_dict(id, Mention, Id),
    Id > Now.

factor(Mention, Present, Factor, Back) :-
    _{id:Id, sentence:Number} :< Mention,
    Back is Present - Number,
    (   known_factors(Id, Factors)
    ->  true
    ;   mention_factors(Mention, Factors),
        remember(known_factors(Id, Factors))
    ),
    member(Factor, Factors).

mention_factors(Mention, Factors) :-
    _{id:Id, sentence:Number, role:Role} :< Mention,
    once(sentence(Number, Sentence)),
    _{tree:Tree, offset:Offset} :< Sentence,
    (   get_dict(members, Mention, [First|_])
    ->  Head is First - Offset
    ;   Head is Id - Offset
    ),
    ancestors(Tree, Head, Ancestors),
    findall(Factor, holds(Factor, Role, Tree, Ancestors), Factors).

holds(recency, _, _, _).
holds(subject, subject, _, _).
holds(existential, existential, _, _).
holds(object, object, _, _).
holds('indirect object', indirect, _, _).
holds('indirect object', oblique, Tree, [Preposition|_]) :-
    lower(Tree, Preposition, Word),
    memberchk(Word, [to, for, with, of, from, about, into]).
holds('head noun', _, Tree, Ancestors) :-
    \+ ( member(Above, Ancestors), is_noun(Tree, Above) ).
holds('non-adverbial', _, Tree, Ancestors) :-
    \+ ( member(Above, Ancestors), is_demarcated_adverbial(Tree, Above) ).

%   "In the garden, ..."
is_demarcated_adverbial(Tree, Preposition) :-
    attachment(Tree, Preposition, prep, Verb),
    is_verb(Tree, Verb),
    (   Preposition < Verb
    ->  right_edge(Tree, Preposition, Last),
        Beside is Last + 1
    ;   Beside is Preposition - 1
    ),
    word(Tree, Beside, ',').
