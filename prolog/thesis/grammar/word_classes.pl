:- module(anaphora_word_classes,
          [ noun//1, determiner//1, genitive//1, verb//1, base_verb//1, infinitive_marker//1,
            adjective//1, adverb//1, complementiser//1, conjunction//1, degree//1,
            negation//1, preposition//1, relative//1
          ]).

/** <module> The leaves of the grammar, where words meet memory

Each nonterminal matches once for each reading of the next word, and gives a
leaf of the parse tree. Matching is free.
*/

:- use_module(events).
:- use_module('../lexicon/lexicon').

%!  noun(-Leaf)// is nondet.
%
%   A pronoun is first resolved. A parser that backtracks into it then
%   activates it like any noun, which is how he:1 enters working memory.

noun(noun(Word, ant(Antecedent))) -->
    word(Word, noun(Lexical, Semantic)),
    { memberchk(type:pronoun, Lexical), resolve(Semantic, Antecedent) }.
noun(noun(Word)) -->
    word(Word, noun(Lexical, _)),
    { memberchk(sem:Concept, Lexical), nn_activateNode(Concept) }.

%!  determiner(-Leaf)// is nondet.
%
%   A possessive is first resolved, and then tried as a mere determiner.

determiner(det(Word, ant(Antecedent))) -->
    word(Word, possessive(Semantic)),
    { resolve(Semantic, Antecedent) }.
determiner(det(Word)) -->
    (   word(Word, possessive(_))
    ;   word(Word, determiner)
    ;   word(Word, genitive(_))
    ).

%!  genitive(-Leaf)// is nondet.
%!  verb(-Leaf)// is nondet.
%!  base_verb(-Leaf)// is nondet.
%!  infinitive_marker(-Leaf)// is nondet.
%!  adjective(-Leaf)// is nondet.
%!  adverb(-Leaf)// is nondet.
%!  complementiser(-Leaf)// is nondet.
%!  conjunction(-Leaf)// is nondet.
%!  degree(-Leaf)// is nondet.
%!  negation(-Leaf)// is nondet.
%!  preposition(-Leaf)// is nondet.
%!  relative(-Leaf)// is nondet.
%
%   These have no effect on memory.

genitive(gen(Word)) --> word(Word, genitive(_)).
verb(verb(Word)) --> word(Word, verb(_, _, _)).
base_verb(verb(Word)) --> word(Word, verb(_, base, _)).
infinitive_marker(inf(to)) --> [to].
adjective(adj(Word)) --> word(Word, adjective).
adverb(adv(Word)) --> word(Word, adverb).
complementiser(comp(Word)) --> word(Word, complementiser).
conjunction(conj(Word)) --> word(Word, conjunction).
degree(deg(Word)) --> word(Word, degree).
negation(neg(Word)) --> word(Word, negation).
preposition(prep(Word)) --> word(Word, preposition).
relative(rel(Word)) --> word(Word, relative).

word(Word, Reading, Words, Rest) :-
    word_reading(Word, Reading, Words, Rest),
    note_progress(Rest).

resolve(Semantic, Antecedent) :-
    semantic_features(Semantic, Features),
    resolve_pronoun(Features, Antecedent).
