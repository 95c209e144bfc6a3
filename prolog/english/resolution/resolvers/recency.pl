:- module(anaphora_recency_resolver, []).

/** <module> The baseline: the latest noun phrase that the hard constraints allow */

:- use_module('../constraints').
:- use_module('../resolvers').

:- public resolve/3.

resolve(Pronoun, _Sentence, Choices) :-
    get_dict(id, Pronoun, Now),
    candidates(Pronoun, 20, Entities),
    maplist(choice(Now), Entities, All),
    ranked(All, Choices).

choice(Now, Entity, choice{entity:Id, score:Score, reasons:[reason(recency, Detail, Score)]}) :-
    _{id:Id, nouns:[Noun|_]} :< Entity,
    Distance is abs(Now - Noun),
    Score is -Distance,
    format(string(Detail), "~d tokens away", [Distance]).
