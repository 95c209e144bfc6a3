:- module(anaphora_quantifiers,
          [ quantifier/5,               % +Tree, +Index, +Form, -Quantifier, -Number
            quantifying/2,              % +Tree, +Index
            implied_noun/3,             % +Tree, +Index, -Lemma
            generalised/4               % +VerbGroup, +Verb, +Arguments0, -Arguments
          ]).

/** <module> How many things a noun phrase speaks of */

:- use_module('../../text/tree').

%!  quantifier(+Tree, +Index, +Form, -Quantifier, -Number) is det.
%
%   Quantifier is exists, forall, the, no, most, many, few, several, wh, a
%   number word, `bare`, or `none` for a name or a pronoun.

quantifier(Tree, Index, Form, Quantifier, Number) :-
    tag(Tree, Index, Tag),
    ( memberchk(Tag, ['NNS', 'NNPS']) -> Number = plural ; Number = singular ),
    findall(Found, determiner(Tree, Index, Found), Candidates),
    (   Form == pronoun
    ->  Quantifier = none
    ;   member(Quantifier, Candidates), \+ memberchk(Quantifier, [the, exists])
    ->  true
    ;   Candidates = [Quantifier|_]
    ->  true
    ;   Form == name
    ->  Quantifier = none
    ;   Quantifier = bare
    ).

determiner(Tree, Index, Quantifier) :-
    lower(Tree, Index, Word),
    (   standing_alone(Word, Quantifier, _)
    ;   \+ is_noun(Tree, Index), quantifier_word(Word, Quantifier)
    ).
determiner(Tree, Index, Quantifier) :-
    child(Tree, Index, Relation, Child),
    lower(Tree, Child, Word),
    (   Relation == poss
    ->  Quantifier = the
    ;   memberchk(Relation, [det, predet, amod, nummod]), quantifier_word(Word, Listed)
    ->  Quantifier = Listed
    ;   Relation == nummod, Child < Index,
        Quantifier = Word
    ).

%!  quantifying(+Tree, +Index) is semidet.
%
%   The token is a quantifier, though the parser may call it an adjective.

quantifying(Tree, Index) :-
    lower(Tree, Index, Word),
    quantifier_word(Word, _).

quantifier_word(Word, Quantifier) :-
    (   spelt(Found, Words), memberchk(Word, Words)
    ->  Quantifier = Found
    ;   memberchk(Word, [most, many, few, several, two, three, four, five, six, seven, eight, nine])
    ->  Quantifier = Word
    ).

spelt(exists, [a, an, some, any, another, one, either]).
spelt(forall, [every, each, all, both]).
spelt(the, [the, this, that, these, those]).
spelt(no, [no, neither, none]).
spelt(wh, [which, what]).

standing_alone(Word, Quantifier, Noun) :-
    member(Start-Quantifier, [every-forall, some-exists, any-exists, no-no]),
    atom_concat(Start, End, Word),
    memberchk(End-Noun, [one-person, body-person, thing-entity]).
standing_alone(Word, wh, Noun) :-
    memberchk(Word-Noun, [who-person, whom-person, what-entity, which-entity]).
standing_alone(this, the, entity).
standing_alone(that, the, entity).

%!  implied_noun(+Tree, +Index, -Lemma:atom) is semidet.
%
%   "Everyone" implies person, and "each of the boys" implies boy.

implied_noun(Tree, Index, Lemma) :-
    lower(Tree, Index, Word),
    (   standing_alone(Word, _, Noun)
    ->  Lemma = Noun
    ;   quantifier_word(Word, _),
        child(Tree, Index, prep, Of), child(Tree, Of, pobj, Whole), is_noun(Tree, Whole)
    ->  lemma(Tree, Whole, Lemma)
    ).

%!  generalised(+VerbGroup:dict, +Verb, +Arguments0:list, -Arguments:list) is det.
%
%   The subjects of "birds fly" and "a wug is a bird" get the quantifier `generic`.

generalised(Group, Verb, [Role-Subject|Others], [Role-General|Others]) :-
    _{tense:present, aspects:[]} :< Group,
    Verb \== exist,
    Subject \== unstated,
    noun{form:common} :< Subject,
    (   _{quantifier:bare, number:plural} :< Subject
    ;   _{quantifier:exists} :< Subject,
        Others = [attribute-Kind],
        noun{quantifier:exists} :< Kind
    ),
    !,
    put_dict(quantifier, Subject, generic, General).
generalised(_, _, Arguments, Arguments).
