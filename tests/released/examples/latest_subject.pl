:- module(latest_subject, []).

/** <module> A resolver of your own: prefer what was last named as a subject, and then what is near */

:- use_module(anaphora(discourse/text_events), [mention/2]).
:- use_module(anaphora(resolution/classics), [classic_choices/4, suitable/3]).
:- use_module(anaphora(resolution/constraints), [candidates/3]).
:- use_module(anaphora(resolution/resolvers), [ranked/2]).

:- public resolve/3.

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(prefer_subject, Pronoun, Sentence, Choices).

prefer_subject(Pronoun, _Sentence, Choices) :-
    candidates(Pronoun, 10, Entities),
    convlist(choice(Pronoun), Entities, All),
    ranked(All, Choices).

choice(Pronoun, Entity, choice{entity:Entity.id, score:Score, reasons:Reasons}) :-
    Entity.nouns = [Latest|_],
    mention(Latest, Noun),
    suitable(Pronoun, Noun, _),
    Distance is -abs(Pronoun.id - Latest) / 10,
    ( Noun.role == subject -> Bonus = 2 ; Bonus = 0 ),
    Score is Distance + Bonus,
    Reasons = [reason(distance, 'a tenth for each token', Distance), reason(role, Noun.role, Bonus)].
