:- module(inspector, []).

/** <module> A resolver that uses what the manual offers, beside modules with everyday names */

:- use_module(anaphora(discourse/entities),
              [entity/2, entity_gender/2, entity_name/2, in_mind/4, possession/2, present_level/3]).
:- use_module(anaphora(discourse/text_events),
              [ answer/2, latest_pronoun/2, mention/2, mention_text/2, referent/2, referent_share/3,
                sentence/2, sentence_mention/2
              ]).
:- use_module(anaphora(resolution/classics), [classic_choices/4, suitable/3]).
:- use_module(anaphora(resolution/constraints), [agrees/2, candidates/3]).
:- use_module(anaphora(resolution/resolvers), [ranked/2]).
:- use_module(anaphora(text/clauses), [role/4, subject_of/3]).
:- use_module(anaphora(text/mentions), [sentence_mentions/2]).
:- use_module(anaphora(text/nouns), [is_being/1, noun_phrase/3]).
:- use_module(anaphora(text/tree), [attachment/4, children/3, lemma/3, tag/3, token/2, word/3]).

:- public start/1, resolve/3.
:- dynamic started/0.

start(Options) :-
    is_dict(Options),
    assertz(started).

resolve(Pronoun, _Sentence, Choices) :-
    once(started),
    candidates(Pronoun, 10, Entities),
    convlist(choice(Pronoun), Entities, All),
    ranked(All, Choices).

choice(Pronoun, Entity, Choice) :-
    _{id:Id, nouns:[Latest|_], number:_, sort:Sort, gender:_, pronouns:_} :< Entity,
    is_being(Sort),
    entity(Id, _),
    once(in_mind(Id, _, _, _)),
    entity_gender(Entity, Gender),
    present_level(Entity, Pronoun.id, Level),
    once(referent(Latest, Id)),
    mention(Latest, Noun),
    once(mention_text(Latest, Text)),
    sentence(Noun.sentence, Earlier),
    Place is Latest - Earlier.offset,
    word(Earlier.tree, Place, Word),
    attachment(Earlier.tree, Place, Relation, _),
    Reasons = [reason(Gender, Text, Level), reason(Relation, Word, 0)],
    Choice = choice{entity:Id, score:Level, reasons:Reasons, antecedent:Latest, confidence:0.5}.
