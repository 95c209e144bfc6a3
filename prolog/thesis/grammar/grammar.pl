:- module(anaphora_grammar, [sentence//1]).

/** <module> The thesis's grammar (6.4) and its annotated parse trees (6.5)

A rule pays its ticks when it is tried, so the order of the rules and of
their alternatives is part of the model: changing it changes the results.

The rules marked "added" are not the thesis's. Each comes last, and is free
until it meets a class of word that the tales lack or finds extended/0 true.

chart_rules.pl reads this file too. What these rules cannot parse is left to wide.pl.
*/

:- use_module(extension).
:- use_module(events).
:- use_module(word_classes).

%!  sentence(-Tree)// is nondet.
%
%   Tree is a parse of a list of lower-case words. A resolved pronoun is
%   noun(Word, ant(Antecedent)), and a possessive det(Word, ant(Antecedent)).

sentence(Tree) -->
    { nn_fadeNodes, nn_fadeNodes },
    clause(Clause),
    (   { nn_fadeNodes },
        conjunction(And), sentence(Next),
        { Tree = sents(Clause, And, Next) }
    ;   { Tree = Clause }
    ).
sentence(sents(Adverb, Sentence)) -->                   % added: once there was ...
    adverb(Adverb), { nn_fadeNodes }, sentence(Sentence).

clause(sent(Subject, Predicate)) -->
    { nn_fadeNodes },
    argument(Subject), predicate(Predicate).

argument(Tree) -->
    { nn_fadeNodes },
    noun_group(Group),
    (   { nn_fadeNodes },
        relative(Who), predicate(Predicate),
        { Tree = np(Group, relative(Who, Predicate)) }
    ;   { Tree = Group }
    ;   { extended, nn_fadeNodes },                     % added: a man with a telescope
        prepositional_phrase(Phrase),
        { Tree = np(Group, Phrase) }
    ).

noun_group(Phrase) -->
    { nn_fadeNodes },
    noun_phrase(Phrase).
noun_group(nps(Phrase, And, Group)) -->
    { nn_fadeNodes, nn_fadeNodes },
    noun_phrase(Phrase),
    { nn_fadeNodes },
    conjunction(And), noun_group(Group).

noun_phrase(Tree) -->
    { nn_fadeNodes, nn_fadeNodes },
    head(Head),
    { Tree =.. [np|Head] }.
noun_phrase(Tree) -->
    { nn_fadeNodes, nn_fadeNodes, nn_fadeNodes },
    specifier(Specifier), head(Head),
    { Tree =.. [np, Specifier|Head] }.

specifier(Determiner) -->
    { nn_fadeNodes },
    determiner(Determiner).
specifier(spec(Determiner, Genitive)) -->
    { nn_fadeNodes },
    determiner(Determiner), genitive(Genitive).

head([Noun]) -->
    { nn_fadeNodes },
    noun(Noun).
head([Adjectives, Noun]) -->
    { nn_fadeNodes },
    adjective_group(Adjectives), noun(Noun).

adjective_group(Adjective) -->
    { nn_fadeNodes, nn_fadeNodes },
    adjective(Adjective).
adjective_group(adjs(Adjective, And, Group)) -->
    { nn_fadeNodes, nn_fadeNodes, nn_fadeNodes },
    adjective(Adjective),
    { nn_fadeNodes },
    conjunction(And), adjective_group(Group).
adjective_group(Tree) -->                               % added: very honest
    degree(Very), { nn_fadeNodes }, adjective(Adjective),
    (   { Tree = adjs(Very, Adjective) }
    ;   { nn_fadeNodes },
        conjunction(And), adjective_group(Group),
        { Tree = adjs(adjs(Very, Adjective), And, Group) }
    ).

predicate(Tree) -->
    { nn_fadeNodes },
    verb_phrase(Phrase),
    (   { nn_fadeNodes },
        conjunction(And), verb_phrase(Next),
        { Tree = vps(Phrase, And, Next) }
    ;   { Tree = Phrase }
    ).

verb_phrase(Tree) -->
    { nn_fadeNodes },
    verb_group(Verbs),
    maybe(argument, Parts, AfterFirst),
    maybe(argument, AfterFirst, AfterSecond),
    maybe(complement, AfterSecond, AfterComplement),
    maybe(prepositional_phrase, AfterComplement, []),
    { Tree =.. [vp, Verbs|Parts] }.
verb_phrase(Tree) -->
    { nn_fadeNodes },
    verb_group(Verbs), adjective_group(Adjectives),
    maybe(prepositional_phrase, Parts, []),
    { Tree =.. [vp, Verbs, Adjectives|Parts] }.

verb_group(verbs(Auxiliary, Core)) -->
    { nn_fadeNodes },
    verb(Auxiliary), verb_core(Core).
verb_group(verbs(Auxiliary, Not, Core)) -->
    { nn_fadeNodes },
    verb(Auxiliary), negation(Not), verb_core(Core).
verb_group(Core) -->
    { nn_fadeNodes },
    verb_core(Core).
verb_group(Tree) -->                                    % added: will not have sung
    { extended, nn_fadeNodes },
    verb(Auxiliary), maybe(negation, Parts, [Chain]), verb_chain(Chain),
    { Tree =.. [verbs, Auxiliary|Parts] }.

verb_chain(verbs(Auxiliary, Rest)) -->
    { nn_fadeNodes },
    verb(Auxiliary),
    (   verb_core(Rest)
    ;   verb_chain(Rest)
    ).

verb_core(Verb) -->
    { nn_fadeNodes },
    verb(Verb).
verb_core(verbs(Verb, To, Infinitive)) -->
    { nn_fadeNodes },
    verb(Verb), infinitive_marker(To), base_verb(Infinitive).
verb_core(verbs(Verb, Not)) -->
    { nn_fadeNodes },
    verb(Verb), negation(Not).
verb_core(verbs(Adverb, Verb)) -->
    { nn_fadeNodes, nn_fadeNodes },
    adverb(Adverb), verb(Verb).
verb_core(verbs(Verb, Adverb)) -->                      % added: worked hard
    verb(Verb), adverb(Adverb), { nn_fadeNodes }.

complement(Tree) -->
    { nn_fadeNodes },
    complementiser(That), clause(Clause),
    maybe_and(complement, More),
    { Tree =.. [complement, That, Clause|More] }.

prepositional_phrase(Tree) -->
    { nn_fadeNodes },
    preposition(Preposition), argument(Object),
    (   maybe_and(prepositional_phrase, More),
        { Tree =.. [pp, Preposition, Object|More] }
    ;   { extended, nn_fadeNodes },                     % added: at the house by Bart
        prepositional_phrase(Next),
        { Tree = pps(pp(Preposition, Object), Next) }
    ).

%   Try Phrase, and only then go on without it, which is free.
maybe(Phrase, [Tree|Trees], Trees) -->
    call(Phrase, Tree).
maybe(_, Trees, Trees) -->
    [].

maybe_and(Phrase, [And|More]) -->
    { nn_fadeNodes },
    conjunction(And), maybe(Phrase, More, []).
maybe_and(_, []) -->
    [].
