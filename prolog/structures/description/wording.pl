:- module(anaphora_wording,
          [ sentence_text/2,            % +Tree, -Text
            token_concept/3,            % +Tree, +Index, -Concept
            verb_lemma/3,               % +Tree, +Index, -Lemma
            noun_form/3,                % +Tree, +Index, -Form
            is_named/3,                 % +Tree, +Index, -Named
            conjuncts/3,                % +Tree, +Index, -Indices
            conjunction_before/3,       % +Tree, +Index, -Word
            joined_words/2,             % +Words, -Name
            connective/3                % +Tree, +Verb, -Connective
          ]).

/** <module> What a description reads straight off the words of a tree */

:- use_module('../../knowledge/pronouns').
:- use_module('../../knowledge/wordnet').
:- use_module('../../text/tree').
:- use_module(quantifiers).

%!  sentence_text(+Tree, -Text:string) is det.

sentence_text(Tree, Text) :-
    findall(Piece, ( word(Tree, Index, Word), piece(Tree, Index, Word, Piece) ), Pieces),
    atomics_to_string(Pieces, Text).

piece(Tree, Index, _, ' ') :-
    Before is Index - 1,
    tag(Tree, Before, Previous),
    \+ memberchk(Previous, ['``', '-LRB-', 'HYPH']),
    tag(Tree, Index, Tag),
    \+ memberchk(Tag, ['.', ',', '\'\'', '-RRB-', 'HYPH', 'POS']),
    lower(Tree, Index, Word),
    \+ memberchk(Word, [;, :, 'n\'t']),
    \+ sub_atom(Word, 0, _, _, '\'').
piece(_, _, Word, Word).

%!  token_concept(+Tree, +Index, -Concept) is det.
%
%   Concept is Lemma:1. A name has all its words, and a quantifier the noun that it implies.

token_concept(Tree, Index, Name:1) :-
    (   implied_noun(Tree, Index, Lemma)
    ->  Words = [Lemma]
    ;   noun_form(Tree, Index, name)
    ->  findall(Word,
                (   child(Tree, Index, compound, Part), tag(Tree, Part, 'NNP'),
                    lower(Tree, Part, Word)
                ;   lower(Tree, Index, Word)
                ),
                Words)
    ;   lower(Tree, Index, Word), noun_form(Tree, Index, pronoun), pronoun(Word, Class, _)
    ->  Words = [Class]
    ;   tag(Tree, Index, Tag), memberchk(Tag, ['JJR', 'JJS'])  % the taller need not be tall
    ->  lower(Tree, Index, Word),
        Words = [Word]
    ;   lemma(Tree, Index, Lemma),
        atomic_list_concat(Words, ' ', Lemma)
    ),
    maplist(without_stop, Words, Plain),
    atomic_list_concat(Plain, '_', Name).

without_stop(Word, Plain) :-
    ( atom_concat(Stem, '.', Word), Stem \== '' -> Plain = Stem ; Plain = Word ).

%!  verb_lemma(+Tree, +Index, -Lemma) is det.
%
%   The parser leaves "amazed" as it is, and takes "singing" for a form of "singe".

verb_lemma(Tree, Index, Lemma) :-
    lower(Tree, Index, Word),
    (   (   tag(Tree, Index, 'JJ'),
            member(Ending-Restored, [d-'', ed-'', ied-y])
        ;   Ending-Restored = nging-ng
        ),
        atom_concat(Stem, Ending, Word),
        atom_concat(Stem, Restored, Verb),
        verb_sense(Verb, _, _, _, _)
    ->  Lemma = Verb
    ;   lemma(Tree, Index, Lemma)
    ).

%!  noun_form(+Tree, +Index, ?Form) is semidet.
%
%   Form is name, pronoun or common.

noun_form(Tree, Index, Form) :-
    tag(Tree, Index, Tag),
    (   memberchk(Tag-Found, ['NNP'-name, 'NNPS'-name, 'PRP'-pronoun, 'PRP$'-pronoun])
    ->  Form = Found
    ;   Form = common
    ).

%!  is_named(+Tree, +Index, -Named:boolean) is det.

is_named(Tree, Index, Named) :-
    ( tag(Tree, Index, 'NNP') -> Named = true ; Named = false ).

%!  conjuncts(+Tree, +Index, ?Indices:list) is semidet.
%
%   Indices are the token and the nouns or adjectives that are coordinated with it.

conjuncts(Tree, Index, [Index|Others]) :-
    findall(Other,
            ( child(Tree, Index, conj, Next), \+ is_verb(Tree, Next),
              conjuncts(Tree, Next, Later), member(Other, Later)
            ),
            Others).

%!  conjunction_before(+Tree, +Index, -Word) is det.

conjunction_before(Tree, Index, Word) :-
    (   attachment(Tree, Index, conj, Head),
        ( child(Tree, Head, cc, And) ; child(Tree, Index, cc, And) )
    ->  lower(Tree, And, Written),
        ( memberchk(Written, ['but also', 'as well as', 'and yet']) -> Word = and ; Word = Written )
    ;   Word = and
    ).

%!  connective(+Tree, +Verb, ?Connective) is semidet.
%
%   Connective joins the verb's adverbial clause to its main clause.

connective(Tree, Verb, Connective) :-
    findall(Word,
            ( child(Tree, Verb, Relation, Index),
              ( Relation == mark -> true ; tag(Tree, Index, 'WRB') ),
              lower(Tree, Index, Word)
            ),
            Words),
    (   child(Tree, Verb, aux, To), tag(Tree, To, 'TO')
    ->  Connective = purpose
    ;   Words == []
    ->  Connective = while
    ;   joined_words(Words, Connective)
    ).

%!  joined_words(+Words:list(atom), -Name:atom) is det.
%
%   Name has underscores between Words, and within any that is a phrase.

joined_words(Words, Name) :-
    atomic_list_concat(Words, ' ', Phrase),
    atomic_list_concat(Parts, ' ', Phrase),
    atomic_list_concat(Parts, '_', Name).
