:- module(anaphora_phrase_trees, [phrase_dependencies/3]).

/** <module> The thesis grammar's parse as a dependency tree

From there on, one set of rules describes the clauses of both readers.
*/

:- use_module('../lexicon/lexicon').
:- use_module('../../knowledge/taxonomy', [capitalised/2]).
:- use_module('../../knowledge/wordnet').
:- use_module('../../text/tree').

%!  phrase_dependencies(+Parse, -Tree, -Nominals:list(pair)) is det.
%
%   Nominals has Index-noun(Concept) for each noun, and Index-pronoun(Antecedent)
%   for each pronoun that was resolved.

phrase_dependencies(Parse, Tree, Nominals) :-
    once(phrase(attach(Parse, root, 0, _), Tokens)),
    foldl(number_token, Tokens, 1, _),
    maplist(column(Tokens), [3, 4, 5, 6], [Lemmas, Tags, Relations, Heads]),
    maplist(written, Tokens, Words),
    findall(0, member(_, Tokens), Quotes),
    tree(Words, Lemmas, Tags, Relations, Heads, Quotes, Tree),
    findall(Index-Nominal,
            ( member(token(Index, _, _, _, _, _, Nominal), Tokens), Nominal \== none ),
            Nominals).

number_token(Token, Index, Next) :-
    arg(1, Token, Index),
    Next is Index + 1.

written(token(Index, Word, _, Tag, _, _, _), Written) :-
    (   ( Index == 1 ; Tag == 'NNP' ; Word == i )
    ->  capitalised(Word, Written)
    ;   Written = Word
    ).

column(Tokens, Number, Values) :-
    maplist(arg(Number), Tokens, Values).

%   attach(+Phrase, ?Relation, ?Head, -Top)//: Phrase's top token depends on Head.

attach(sents(adv(Word), Sentence), Relation, Head, Top) -->
    attach(adv(Word), advmod, Top, _),
    attach(Sentence, Relation, Head, Top).
attach(Phrase, Relation, Head, Top) -->
    { Phrase =.. [_, First, conj(Word), Next] },
    attach(First, Relation, Head, Top),
    conjunct(Word, Next, Top).
attach(sent(np(Noun), Predicate), Relation, Head, Top) -->
    { arg(1, Noun, there) },
    word(there, 'EX', expl, Top, _),
    attach(Predicate, Relation, Head, Top).
attach(sent(Subject, Predicate), Relation, Head, Top) -->
    attach(Subject, nsubj, Top, _),
    attach(Predicate, Relation, Head, Top).
attach(np(Phrase, relative(rel(Word), Predicate)), Relation, Head, Top) -->
    attach(Phrase, Relation, Head, Top),
    word(Word, 'WP', nsubj, Verb, _),
    attach(Predicate, relcl, Top, Verb).
attach(np(Phrase, Modifier), Relation, Head, Top) -->
    { kind(Modifier, prep) },
    attach(Phrase, Relation, Head, Top),
    attach(Modifier, prep, Top, _).
attach(Phrase, Relation, Head, Top) -->
    { Phrase =.. [np|Parts], append(Modifiers, [Noun], Parts) },
    foldl(premodifier(Top), Modifiers),
    attach(Noun, Relation, Head, Top).
attach(Phrase, Relation, Head, Top) -->
    { Phrase =.. [vp, Group|Parts], phrase(verb_words(Group), Words) },
    verbs(Words, finite, Relation, Head, Top, Last),
    complements(Parts, Last).
attach(pps(First, Next), Relation, Head, Top) -->
    attach(First, Relation, Head, Top),
    attach(Next, Relation, Head, _).
attach(Phrase, Relation, Head, Top) -->
    { Phrase =.. [pp, prep(Word), Object|More] },
    word(Word, 'IN', Relation, Head, Top),
    attach(Object, pobj, Top, _),
    further(More, Relation, Head).
attach(Phrase, Relation, Head, Top) -->
    { Phrase =.. [complement, comp(Word), Clause|More], opener(Word, Tag, Function) },
    word(Word, Tag, Function, Top, _),
    attach(Clause, Relation, Head, Top),
    further(More, Relation, Head).
attach(adjs(deg(Word), Adjective), Relation, Head, Top) -->
    word(Word, 'RB', advmod, Top, _),
    attach(Adjective, Relation, Head, Top).
attach(adj(Word), Relation, Head, Top) -->
    word(Word, 'JJ', Relation, Head, Top).
attach(adv(Word), Relation, Head, Top) -->
    word(Word, 'RB', Relation, Head, Top).
attach(noun(Word, ant(Antecedent)), Relation, Head, Top) -->
    pronoun(Word, 'PRP', Antecedent, Relation, Head, Top).
attach(noun(Word), Relation, Head, Top) -->
    { form_reading(Word, noun(Lexical, Semantic)),
      memberchk(sem:Concept, Lexical),
      memberchk(type:Type, Lexical)
    },
    noun(Type, Word, Concept, Semantic, Relation, Head, Top).
attach(Phrase, root, 0, _) -->
    { Phrase =.. [fragments|Fragments] },
    foldl(fragment, Fragments).
attach(Phrase, _, _, _) -->
    { findall(Word, ( sub_term(Leaf, Phrase), compound(Leaf), Leaf \= ant(_), Leaf \= _:_,
                      arg(1, Leaf, Word), atom(Word) ),
              Words)
    },
    foldl(stray_word, Words).

fragment(Phrase) --> attach(Phrase, root, 0, _).

stray_word(Word) --> word(Word, 'XX', root, 0, _).

word(Word, Tag, Relation, Head, Index) -->
    [token(Index, Word, Word, Tag, Relation, Head, none)].

conjunct(Word, Next, Head) -->
    (   { memberchk(Word, [and, but, or]) }
    ->  word(Word, 'CC', cc, Head, _),
        attach(Next, conj, Head, _)
    ;   word(Word, 'IN', mark, Top, _),
        attach(Next, advcl, Head, Top)
    ).

further([], _, _) --> [].
further([conj(Word)|Phrases], Relation, Head) -->
    word(Word, 'CC', punct, Head, _),
    foldl(dependant(Relation, Head), Phrases).

dependant(Relation, Head, Phrase) --> attach(Phrase, Relation, Head, _).

opener(that, 'IN', mark).
opener(what, 'WP', dobj).
opener(_, 'WRB', advmod).

premodifier(Head, det(Word, ant(Antecedent))) -->
    pronoun(Word, 'PRP$', Antecedent, poss, Head, _).
premodifier(Head, det(Word)) -->
    (   genitive(Word, Head, _)
    ;   { form_reading(Word, possessive(_)) },
        word(Word, 'PRP$', poss, Head, _)
    ;   word(Word, 'DT', det, Head, _)
    ).
premodifier(Head, spec(Determiner, gen(Word))) -->
    premodifier(Owner, Determiner),
    genitive(Word, Head, Owner).
premodifier(Head, Adjectives) -->
    attach(Adjectives, amod, Head, _).

genitive(Word, Head, Top) -->
    { form_reading(Word, genitive(_)), atom_concat(Owner, '\'s', Word) },
    attach(noun(Owner), poss, Head, Top),
    word('\'s', 'POS', case, Top, _).

pronoun(Word, Tag, Antecedent, Relation, Head, Index) -->
    [token(Index, Word, Word, Tag, Relation, Head, pronoun(Antecedent))].

noun(Type, Word, Lemma:Sense, Semantic, Relation, Head, Index) -->
    { noun_tag(Type, Word, Lemma, Semantic, Tag) },
    [token(Index, Word, Lemma, Tag, Relation, Head, noun(Lemma:Sense))].
noun(_, Word, _, _, Relation, Head, Index) -->
    word(Word, 'PRP', Relation, Head, Index).

noun_tag(proper, _, _, _, 'NNP').
noun_tag(common, Word, Lemma, Semantic, Tag) :-
    (   Word \== Lemma, memberchk(num:plur, Semantic)
    ->  Tag = 'NNS'
    ;   Tag = 'NN'
    ).

verb_words(Group) -->
    (   { Group =.. [verbs|Parts] }
    ->  foldl(verb_words, Parts)
    ;   [Group]
    ).

%   verbs(+Words, +Governor, ?Relation, ?Head, -Top, -Last)//: Governor decides the next
%   verb's form. Last is the verb that takes the objects, as verb(Index, Lemma).

verbs([verb(Word)|Words], Governor, Relation, Head, Top, Last) -->
    { verb_tag(Governor, Word, Lemma, Tag) },
    (   { next_verb(Words, Next), auxiliary(Lemma, Next, Function, Governs) }
    ->  [token(_, Word, Lemma, Tag, Function, Top, none)],
        verbs(Words, Governs, Relation, Head, Top, Last)
    ;   [token(Top, Word, Lemma, Tag, Relation, Head, none)],
        (   { memberchk(verb(_), Words) }
        ->  verbs(Words, base, xcomp, Top, _, Last)
        ;   foldl(beside_verb(Top), Words),
            { Last = verb(Top, Lemma) }
        )
    ).
verbs([Word|Words], Governor, Relation, Head, Top, Last) -->
    beside_verb(Top, Word),
    verbs(Words, Governor, Relation, Head, Top, Last).

beside_verb(Verb, neg(Word)) --> word(Word, 'RB', neg, Verb, _).
beside_verb(Verb, adv(Word)) --> word(Word, 'RB', advmod, Verb, _).
beside_verb(Verb, inf(Word)) --> word(Word, 'TO', aux, Verb, _).

next_verb([verb(Word)|_], Word).
next_verb([neg(_)|Words], Word) :- next_verb(Words, Word).
next_verb([adv(_)|Words], Word) :- next_verb(Words, Word).

auxiliary(be, Next, aux, pres_part) :- form_reading(Next, verb(_, pres_part, _)).
auxiliary(be, _, auxpass, past_part).
auxiliary(have, _, aux, past_part).
auxiliary(do, _, aux, base).
auxiliary(Lemma, _, aux, base) :- modal(Lemma).

modal(can). modal(may). modal(must). modal(should). modal(will).

verb_tag(Governor, Word, Lemma, Tag) :-
    (   form_reading(Word, verb(Lemma:_, _, _)), modal(Lemma)
    ->  Tag = 'MD'
    ;   member(Form-Tag, [past-'VBD', pres-'VBP', base-'VB', past_part-'VBN', pres_part-'VBG']),
        ( Governor == finite ; Governor == Form ),
        form_reading(Word, verb(Lemma:_, Form, _))
    ->  true
    ;   verb_tag(finite, Word, Lemma, Tag)
    ).

complements([], _) --> [].
complements([np(noun(her, Antecedent)), Owned|Parts], Verb) -->  % the grammar prefers two objects
    { Owned =.. [np|Words], \+ ( Words = [First|_], memberchk(First, [det(_), det(_, _)]) ),
      last(Words, noun(Noun)),
      form_reading(Noun, noun(_, [_, num:sing, _]))
    },
    { Phrase =.. [np, det(her, Antecedent)|Words] },
    complements([Phrase|Parts], Verb).
complements([Part|Parts], verb(Verb, Lemma)) -->
    { function(Part, Parts, Lemma, Relation) },
    attach(Part, Relation, Verb, _),
    complements(Parts, verb(Verb, Lemma)).

function(Part, [Next|_], _, dative) :- kind(Part, dobj), kind(Next, dobj).
function(Part, _, Lemma, advcl) :-  % "returned when she was alone", but "knew when ..."
    arg(1, Part, comp(when)),
    \+ verb_sense(Lemma, cognition, _, _, _).
function(Part, _, _, Relation) :- kind(Part, Relation).

kind(Phrase, Relation) :-
    functor(Phrase, Name, _),
    memberchk(Name-Relation, [np-dobj, nps-dobj, pp-prep, pps-prep, complement-ccomp, adj-acomp,
                              adjs-acomp, adv-advmod]).
