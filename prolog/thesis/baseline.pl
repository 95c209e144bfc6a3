:- module(anaphora_baseline, [recency_answers/2]).

/** <module> The plain baseline for the tales: the most recent noun that agrees */

:- use_module(corpus).
:- use_module(grammar/parser).
:- use_module(lexicon/lexicon).
:- use_module(parameters).
:- use_module('../activation/choice').

%!  recency_answers(+Corpus, -Answers:list) is det.
%
%   Answers has a concept, or `null`, for each ant/1 of the final parses. The
%   nouns are the common nouns and names. See corpus.pl for Corpus.

recency_answers(Corpus, Answers) :-
    settings(_{}, Settings),
    corpus_parses(Corpus, Settings, Parses),
    findall(Leaf,
            ( member(parse(_, Tree, _), Parses), tree_leaves(Tree, Leaves), member(Leaf, Leaves) ),
            AllLeaves),
    phrase(answers(AllLeaves, []), Answers).

answers([], _) -->
    [].
answers([Leaf|Leaves], Nouns) -->
    (   { anaphor_features(Leaf, Features) }
    ->  { most_recent_agreeing(Nouns, Features, Answer) },
        [Answer],
        answers(Leaves, Nouns)
    ;   { noun_concept(Leaf, Concept) }
    ->  answers(Leaves, [Concept|Nouns])
    ;   answers(Leaves, Nouns)
    ).

anaphor_features(Leaf, Features) :-
    (   Leaf = noun(Form, ant(_)),
        known_reading(Form, noun(_, Semantic))
    ;   Leaf = det(Form, ant(_)),
        known_reading(Form, possessive(Semantic))
    ),
    semantic_features(Semantic, Features).

noun_concept(noun(Form), Concept) :-
    known_reading(Form, noun([sem:Concept|Lexical], _)),
    memberchk(type:Type, Lexical),
    memberchk(Type, [common, proper]).

most_recent_agreeing(Nouns, Pronoun, Answer) :-
    (   member(Answer, Nouns),
        concept_features(Answer, Features),
        feature_score(2.0, Pronoun, Features, 8.0)  % all three features agree
    ->  true
    ;   Answer = null
    ).
