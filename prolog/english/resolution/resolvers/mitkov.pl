:- module(anaphora_mitkov_resolver, []).

/** <module> Mitkov's knowledge-poor algorithm (1998), Figure 5.3 of the thesis

The noun phrases of this sentence and the two before it are scored by
antecedent indicators. Ties go by immediate reference, collocation, indicating
verbs and then recency.

Where it departs from the paper:

  - There is no term preference, since ordinary text has no list of terms.
  - Patterns are read from the parse, where Mitkov matched a tagger's output.
  - Reiteration counts head nouns, without synonyms, as far as the paragraph has been read.
  - A resolved pronoun is a candidate, as in his later system MARS, and has its referent's noun.
*/

:- use_module('../classics').
:- use_module('../../discourse/text_events').
:- use_module('../../../text/clauses').
:- use_module('../../../text/tree').
:- use_module('../../state').

:- public resolve/3.
:- per_text([paragraph/1, repeated/2, heading/2, known_indicators/2]).

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(score, Pronoun, Sentence, Choices).

score(Pronoun, Sentence, Choices) :-
    newly_met(Pronoun, Mentions),
    maplist(count, Mentions),
    enter_paragraph(Sentence),
    findall(Ties-Choice,
            ( preceding(Pronoun, 2, Mention),
              suitable(Pronoun, Mention, Entity),
              scored(case(Pronoun, Sentence, Mention, Entity), Ties, Choice)
            ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Ordered),
    best_per_entity(Ordered, Choices).

scored(Case, Ties, Choice) :-
    Case = case(_, _, Mention, Entity),
    findall(reason(Name, Detail, Score), indicator(Name, Case, Score, Detail), Reasons),
    maplist(score_of(Reasons), ['immediate reference', collocation, 'indicating verb'], Ties),
    mention_choice(Mention, Entity, Reasons, Choice).

score_of(Reasons, Name, Score) :-
    (   memberchk(reason(Name, _, Found), Reasons)
    ->  Score = Found
    ;   Score = 0
    ).

indicator(Name, case(_, _, Mention, _), Score, Detail) :-
    get_dict(id, Mention, Id),
    (   known_indicators(Id, Reasons)
    ->  true
    ;   get_dict(sentence, Mention, Number),
        once(sentence(Number, Sentence)),
        findall(reason(N, D, S), own_indicator(N, Mention, Sentence, S, D), Reasons),
        remember(known_indicators(Id, Reasons))
    ),
    member(reason(Name, Detail, Score), Reasons).
indicator(reiteration, case(_, _, _, Entity), Score, "repeated in the paragraph") :-
    get_dict(key, Entity, Key),
    repeated(Key, Count),
    Count > 1,
    Score is min(2, Count - 1).
indicator('section heading', case(_, _, _, Entity), 1, "named in the heading") :-
    get_dict(key, Entity, Key),
    once(heading(_, Key)).
indicator(collocation, case(Pronoun, _, Mention, _), 2, Detail) :-
    _{role:Role, governor:Verb} :< Pronoun,
    memberchk(Role, [subject, object]),
    _{role:Role, governor:Verb} :< Mention,
    format(string(Detail), "also the ~w of `~w`", [Role, Verb]).
indicator('immediate reference', case(Pronoun, Sentence, Mention, _), 2,
          "the object of the verb before, as in: open the lid and lift it") :-
    _{role:object, sentence:Number, clause:Second} :< Pronoun,
    _{role:object, sentence:Number, clause:First} :< Mention,
    _{tree:Tree, offset:Offset} :< Sentence,
    Verb is Second - Offset,
    Verb > 0,
    attachment(Tree, Verb, Relation, _),
    memberchk(Relation, [conj, advcl, pcomp]),
    clause_of(Tree, Verb, Above),
    Above + Offset =:= First.
indicator('referential distance', case(Pronoun, _, Mention, _), Score, Detail) :-
    _{sentence:Present} :< Pronoun,
    _{sentence:Number} :< Mention,
    Back is Present - Number,
    distance(Back, Score, Detail).

%   These are the same for every pronoun.
own_indicator(definiteness, Mention, _, -1, "indefinite") :-
    get_dict(form, Mention, Form),
    memberchk(Form, [indefinite, quantified, negative, bare]).
own_indicator(givenness, Mention, Sentence, 1, "the first noun phrase of its sentence") :-
    is_first_after(0, Mention, Sentence),
    \+ is_imperative(Sentence).
own_indicator('indicating verb', Mention, Sentence, 1, Detail) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    get_dict(clause, Mention, Clause),
    Verb is Clause - Offset,
    Verb > 0,
    lemma(Tree, Verb, Lemma),
    indicating_verb(Lemma),
    is_first_after(Clause, Mention, Sentence),
    format(string(Detail), "follows `~w`", [Lemma]).
own_indicator('prepositional phrase', Mention, Sentence, -1, "follows a preposition") :-
    _{tree:Tree, offset:Offset} :< Sentence,
    get_dict(id, Mention, Id),
    Index is Id - Offset,
    attachment(Tree, Index, pobj, _).

distance(0, 2, "earlier in this sentence").
distance(1, 1, "in the previous sentence").
distance(2, 0, "two sentences back").

indicating_verb(Lemma) :-
    memberchk(Lemma, [ analyse, analyze, assess, check, consider, cover, deal, define, describe,
                       develop, discuss, examine, explore, identify, illustrate, investigate,
                       outline, present, report, review, show, study, summarise, summarize, survey,
                       synthesise, synthesize ]).

%   No noun phrase starts between the tick Tick and Mention.
is_first_after(Tick, Mention, Sentence) :-
    get_dict(start, Mention, Start),
    Start > Tick,
    get_dict(mentions, Sentence, Ids),
    \+ ( member(Id, Ids), Id > Tick, Id < Start ).

is_imperative(Sentence) :-
    get_dict(tree, Sentence, Tree),
    once(attachment(Tree, Root, _, 0)),
    tag(Tree, Root, 'VB'),
    \+ child(Tree, Root, nsubj, _).

count(Mention) :-
    _{key:Key, sentence:Number} :< Mention,
    !,
    once(sentence(Number, Sentence)),
    enter_paragraph(Sentence),
    (   forget(repeated(Key, Before))
    ->  Count is Before + 1
    ;   Count = 1
    ),
    remember(repeated(Key, Count)),
    (   heading(Number, _)
    ->  remember(heading(Number, Key))
    ;   true
    ).
count(_).

%   A heading opens a paragraph and ends with a word. Its nouns are heading(Number, Key).
enter_paragraph(Sentence) :-
    _{paragraph:Paragraph, number:Number, tree:Tree} :< Sentence,
    (   paragraph(Paragraph)
    ->  true
    ;   forget_all(paragraph(_)),
        remember(paragraph(Paragraph)),
        forget_all(repeated(_, _)),
        (   functor(Tree, _, Last),
            \+ attachment(Tree, Last, punct, _)
        ->  forget_all(heading(_, _)),
            remember(heading(Number, []))
        ;   true
        )
    ).
