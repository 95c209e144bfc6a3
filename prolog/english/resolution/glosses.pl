:- module(anaphora_glosses,
          [ gloss/2                     % +Label, -Words
          ]).

/** <module> Ordinary words for the labels of the parser and of WordNet, as reasons give them */

%!  gloss(+Label, -Words) is det.
%
%   Label is Kind(Value), or a word that stands for itself. Each kind ends with a gloss for
%   any value, so that no label reaches a reader.

gloss(Word, Word) :-
    atomic(Word),
    !.
gloss(quoted(Word), Words) :-
    !,
    format(string(Words), "\u201C~w\u201D", [Word]).
gloss(example(Construction), Words) :-
    !,
    once(example(Construction, Example)),
    gloss(quoted(Example), Words).
gloss(Label, Words) :-
    once(means(Label, Words)).

example(weather, "it rains").
example(ambient, "it is late").
example(raising, "it seems that").
example(cleft, "it was you who").
example(duration, "it takes an hour to").
example(anticipatory, "find it hard to").
example(report(_), "it is said that").
example(extraposition(noun, _), "it is a pity that").
example(_, "it is hard to").

means(role(subject), "as a subject").
means(role(object), "as an object").
means(role(indirect), "as the one who receives something").
means(role(oblique), "after a preposition").
means(role(agent), "as the doer, after \u201Cby\u201D").
means(role(possessor), "as an owner").
means(role(predicate), "as what someone or something is").
means(role(existential), "as something new, as after \u201Cthere is\u201D").
means(role(modifier), "in describing something else").
means(role(fragment), "with no verb").
means(role(_), "in passing").

means(clause(main), "a main clause").
means(clause(relative), "a clause that describes a noun").
means(clause(adverbial), "a clause that says when, why or how").
means(clause(complement), "something said or thought").
means(clause(_), "a lesser clause").

means(part(Relation), Words) :-
    member(Relations-Words,
           [ [nsubj, nsubjpass, csubj, csubjpass]-"in the subject",
             [dobj, dative]-"in the object",
             [prep, pobj, pcomp, agent]-"after a preposition",
             [conj]-"after a word like \u201Cand\u201D",
             [advcl]-"in a clause that says when, why or how",
             [relcl, acl, appos]-"in a description of a noun",
             [ccomp]-"in something said or thought",
             [xcomp]-"under a second verb",
             [attr, acomp, oprd]-"in what something is said to be"
           ]),
    memberchk(Relation, Relations).
means(part(_), "in another part of it").

means(form(name), "mentioned by name").
means(form(definite), "mentioned with \u201Cthe\u201D").
means(form(indefinite), "mentioned with a word like \u201Ca\u201D").
means(form(demonstrative), "mentioned with a word like \u201Cthis\u201D").
means(form(possessed), "mentioned as someone's").
means(form(quantified), "mentioned with a word like \u201Cevery\u201D").
means(form(negative), "mentioned with a word like \u201Cno\u201D").
means(form(coordination), "mentioned as a list").
means(form(bare(_)), "mentioned with no article").
means(form(latest_pronoun), "meant by the last such pronoun").
means(form(earlier_pronoun), "meant by such a pronoun earlier").
means(form(other_pronoun), "meant by a different pronoun").
means(form(_), "how it was mentioned").

means(shape(subject), "meant by a pronoun like \u201Cshe\u201D").
means(shape(object), "meant by a pronoun like \u201Chim\u201D").
means(shape(possessive), "meant by a pronoun like \u201Ctheir\u201D").
means(shape(reflexive), "meant by a pronoun like \u201Cherself\u201D").
means(shape(none), "mentioned with no description after it").
means(shape(_), "mentioned with a description after it").

means(latest(pronoun), "last meant by a pronoun").
means(latest(introduction), "named only once so far").
means(latest(_), "lately named again").

means(overtaken(none), "no noun that would fit has come between").
means(overtaken(subject), "a noun that would fit has been a subject since").
means(overtaken(_), "a noun that would fit has come between").

means(voices(narration), "both it and the pronoun are in the narration").
means(voices(same_speech), "mentioned in the same quotation").
means(voices(other_speech), "mentioned in another quotation").
means(voices(out_of_speech), "mentioned in a quotation, while the pronoun is in the narration").
means(voices(_), "mentioned in the narration, while the pronoun is in a quotation").

means(gender(stated), "known to be of this gender").
means(gender(likely), "probably of this gender").
means(gender(learnt), "the text gives it this gender").
means(gender(doubtful), "a rare name, perhaps of the other gender").
means(gender(unlikely), "usually of another gender").
means(gender(_), "may be of either gender").

means(action(Category), Words) :-
    memberchk(Category-Words,
              [ body-"caring for the body", change-"changing", cognition-"thinking",
                communication-"speaking", competition-"fighting", consumption-"eating or using",
                contact-"touching", creation-"making", emotion-"feeling", motion-"moving",
                perception-"seeing or hearing", possession-"having or giving",
                social-"dealing with people", stative-"being", weather-"weather"
              ]).
means(action(_), "this kind").

means(thing(Category), Words) :-
    things(Words, Categories),
    memberchk(Category, Categories).
means(thing(_), "an unfamiliar word or name").

things("a person", [person, somebody, with_speaker]).
things("a person's name", [full_name, given_name, rare_given_name, titled_name, famous_name]).
things("a name", [initials, name_with_article, other_name, other_long_name, word_as_name]).
things("the name of a thing", [thing_name]).
things("a child", [child]).
things("an animal", [animal]).
things("a plant", [plant]).
things("a group", [group, collective, people, organization]).
things("several named together", [pair, coordination]).
things("a person or a thing", [either]).
things("a thing", [thing, object, top]).
things("something made", [artifact]).
things("a ship or a vehicle", [vessel, vehicle]).
things("a building", [building]).
things("a place", [place, place_name, location, country]).
things("a part of the body", [body]).
things("food or drink", [food]).
things("a substance", [substance]).
things("something owned", [possession]).
things("something said or written", [communication, message]).
things("something done", [act]).
things("something that happens", [event, process, phenomenon]).
things("a thought or a feeling", [cognition, feeling, motive]).
things("a quality or a state", [attribute, state, shape, relation]).
things("a time", [time]).
things("an amount", [quantity]).
things("a word like \u201Cthis\u201D", [demonstrative]).
things("a word like \u201Cone\u201D or \u201Csome\u201D", [elliptical]).
