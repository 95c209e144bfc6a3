:- module(anaphora_nouns, [noun_phrase/3]).

/** <module> What a noun phrase says of its referent */

:- set_prolog_flag(optimise, true).
:- reexport(noun_meanings, [is_being/1]).
:- use_module(names).
:- use_module(noun_meanings, [meaning/2]).
:- use_module('../../text/tree').
:- use_module('../../knowledge/words').
:- use_module('../../knowledge/wordnet').

%!  noun_phrase(+Tree, +Index, -Description:dict) is semidet.
%
%   The token heads a noun phrase. Description has these keys:
%
%     - form: name, definite, demonstrative, possessed, indefinite, quantified, negative or bare
%     - key: the head's lemma, or the whole name, in lower case
%     - name: name(Title, Words), or none
%     - modifiers: the lemmas of its adjectives and compounds; for a name, its age_word/2
%     - number: singular or plural
%     - sort: person, animal, either (person or not), unknown, collective, vessel or thing
%     - category: WordNet's, or the kind of name
%     - gender: male, female or unknown, where the words settle it
%     - likely: the same, where they only suggest it
%     - proper: only where a description with a capital may serve as a name, as "the Queen"
%       does. It is Key-name(Title, Words).

noun_phrase(Tree, Index, Description) :-
    arg(Index, Tree, t(Word, Lower, Lemma, Tag, Relation, _, Children, _)),
    (   Word \== Lower, inside_phrase(Relation), stranded(Tree, Index, Lower, Tag, Stranded)
    ->  Kind = Stranded
    ;   Word \== Lower, Tag \== 'NNPS', is_known_name(Tree, Index)
    ->  Kind = name(singular)
    ;   (   Word \== Lower, mistagged_name(Tag, Relation, Lower, Lemma, Children)
        ->  Kind = name(singular)
        ;   head_kind(Tag, Kind)
        ),
        heads_phrase(Kind, Relation, Lower, Children)
    ),
    determination(Children, Tree, Form),
    (   Kind = name(Number),
        \+ capitalised_description(Tree, Index, Form, Lower, Children)
    ->  name_phrase(Tree, Index, Form, Number, Description)
    ;   head_meaning(Kind, Tree, Index, Lower, Lemma, Number, Meaning),
        Meaning = meaning(Sort, Category, Gender, Likely),
        modifiers(Children, Tree, Modifiers),
        Common = _{form:Form, key:Lemma, name:none, modifiers:Modifiers, number:Number,
                   sort:Sort, category:Category, gender:Gender, likely:Likely},
        (   Word \== Lower, Number == singular, proper_description(Tree, Index, Common, Proper)
        ->  put_dict(proper, Common, Proper, Description)
        ;   Description = Common
        )
    ).

%   The parser makes one compound of "(I can hear) Ann snoring", and of "Clerk files report".
stranded(Tree, Index, Word, Tag, Kind) :-
    Next is Index + 1,
    word(Tree, Next, After),
    lower(Tree, Next, After),
    attachment(Tree, Index, _, Head),
    children(Tree, Head, [_-First|_]),
    First == Index,
    (   Head == Next,
        (   given_name(Word, _, common)
        ->  ( sub_atom(After, _, _, 0, ing) -> true ; is_mostly(adjective, After) )
        ;   Tag == 'NNP', is_mostly(adjective, After), \+ is_mostly(adjective, Word)
        )
    ->  Kind = name(singular)
    ;   Index == 1,
        attachment(Tree, Head, root, _),
        Head > Next,
        tag(Tree, Next, 'NNS'),
        lemma(Tree, Next, Verb),
        verb_sense(Verb, _, _, _, _),
        meaning(Word, meaning(person, _, _, _)),
        Kind = common(singular)
    ).

is_mostly(Class, Word) :-
    class_uses(Word, Uses),
    sort(2, @>=, Uses, [Class-_|_]).

%   The tagger takes many a name that opens a sentence for some other word.
mistagged_name(Tag, Relation, Word, Lemma, Children) :-
    memberchk(Tag, ['NN', 'NNS', 'JJ', 'RB', 'UH', 'VB', 'VBD', 'VBN', 'VBP', 'FW', 'IN']),
    \+ memberchk(det-_, Children),
    \+ memberchk(poss-_, Children),
    (   noun_sense(Word, _, _, _, _)
    ->  Tag == 'NN', Relation == nsubj, Children == [], given_name(Word, _, common)
    ;   ( argument(Relation) ; Relation == poss ; Tag == 'NN' )
    ->  \+ word_class(Word, _),
        \+ ( Tag == 'NNS', sub_atom(Word, _, _, 0, s) ),
        \+ noun_sense(Lemma, _, _, _, _),
        \+ sub_atom(Word, _, _, 0, ing),
        \+ memberchk(Word, [much, such, more, less, here, there, none])
    ;   Relation == root, given_name(Word, _, common)
    ),
    !.

head_kind('NN', common(singular)).
head_kind('NNS', common(plural)).
head_kind('NNP', name(singular)).
head_kind('NNPS', name(plural)).
head_kind('CD', quantifier).
head_kind('DT', quantifier).
head_kind('JJ', adjective).
head_kind('JJS', adjective).
head_kind('JJR', adjective).

heads_phrase(common(_), Relation, _, _) :- \+ inside_phrase(Relation).
heads_phrase(name(_), Relation, _, _) :- \+ inside_phrase(Relation).
heads_phrase(quantifier, Relation, _, _) :- argument(Relation).
heads_phrase(adjective, Relation, Word, Children) :-
    argument(Relation),
    (   memberchk(det-_, Children)
    ->  true
    ;   word_class(Word, plural_quantifier)
    ).

argument(nsubj). argument(nsubjpass). argument(dobj). argument(pobj). argument(dative).

determination([], _, bare).
determination([Relation-Child|Children], Tree, Form) :-
    (   Relation == det
    ->  lower(Tree, Child, Word),
        (   determiner(Word, Form0)
        ->  Form = Form0
        ;   Form = quantified
        )
    ;   Relation == poss
    ->  Form = possessed
    ;   Relation == nummod
    ->  Form = indefinite
    ;   determination(Children, Tree, Form)
    ).

determiner(the, definite).
determiner(a, indefinite). determiner(an, indefinite).
determiner(another, indefinite). determiner(some, indefinite).
determiner(this, demonstrative). determiner(that, demonstrative).
determiner(these, demonstrative). determiner(those, demonstrative).
determiner(no, negative).

modifiers([], _, []).
modifiers([Relation-Child|Children], Tree, Modifiers) :-
    (   ( Relation == amod ; Relation == compound )
    ->  lemma(Tree, Child, Lemma),
        Modifiers = [Lemma|Rest]
    ;   Modifiers = Rest
    ),
    modifiers(Children, Tree, Rest).

%   "the King", "the old Fox" and "Mother" describe; they do not name.
capitalised_description(Tree, Index, Form, Word, Children) :-
    (   Form == bare
    ->  noun_gender(Word, _),
        \+ memberchk(compound-_, Children)
    ;   meaning(Word, meaning(Sort, Category, _, _)),
        Category \== unlisted,
        \+ ( \+ noun_sense(Word, _, _, _, _), given_name(Word, _, common) ),
        (   memberchk(compound-_, Children)
        ->  memberchk(Sort, [person, animal]),
            \+ is_personal_name(Tree, Index)
        ;   true
        )
    ).

head_meaning(common(Tagged), Tree, Index, Word, Lemma, Number, Meaning) :-
    (   word_class(Word, plural_noun)
    ->  Number = plural,
        Meaning = meaning(person, people, unknown, unknown)
    ;   word_class(Lemma, group_of),
        partitive(Tree, Index, Whole), tag(Tree, Whole, 'NNS')
    ->  Number = plural,
        lemma(Tree, Whole, WholeLemma),
        meaning(WholeLemma, Meaning)
    ;   Number = Tagged,
        (   hyphenated(Tree, Index, Lemma, Whole)
        ->  meaning(Whole, Meaning)
        ;   written_meaning(Tree, Index, Lemma, Meaning)
        )
    ).
head_meaning(name(Number), Tree, Index, _, Lemma, Number, Meaning) :-
    written_meaning(Tree, Index, Lemma, Meaning).
head_meaning(quantifier, Tree, Index, Word, _, Number, Meaning) :-
    (   ( Word == this ; Word == that )
    ->  Number = singular,
        Meaning = meaning(thing, demonstrative, unknown, unknown)
    ;   \+ ( atom_length(Word, 4), atom_number(Word, _) ),  % a year
        elliptical(Tree, Index, Word, plural, Number, Meaning)
    ).
head_meaning(adjective, Tree, Index, Word, _, Number, Meaning) :-
    (   word(Tree, Index, Written), noun_sense(Written, _, person, _, _), Written \== Word
    ->  Number = singular,
        meaning(Word, Meaning)
    ;   elliptical(Tree, Index, Word, singular, Number, Meaning)
    ).

%   "The Count" is no number, and a charcoal-burner may be no stove.
written_meaning(Tree, Index, Lemma, Meaning) :-
    meaning(Lemma, Usual),
    (   \+ word(Tree, Index, Lemma), lower(Tree, Index, Lemma), title(Lemma, Gender),
        Usual \= meaning(person, _, _, _)
    ->  Meaning = meaning(person, person, unknown, Gender)
    ;   Usual = meaning(thing, _, _, _),
        Before is Index - 1, Before > 0, word(Tree, Before, -), sub_atom(Lemma, _, _, 0, er)
    ->  Meaning = meaning(either, unlisted, unknown, unknown)
    ;   Meaning = Usual
    ).

%   A wood-cutter is a woodcutter, and no kind of boat.
hyphenated(Tree, Index, Lemma, Whole) :-
    Index > 2,
    Hyphen is Index - 1,
    word(Tree, Hyphen, -),
    Before is Index - 2,
    lower(Tree, Before, First),
    member(Joint, ['', -]),
    atomic_list_concat([First, Joint, Lemma], Whole),
    noun_sense(Whole, _, _, _, _).

%   "the eldest", "two of the boys", "each"
elliptical(Tree, Index, Word, Usual, Number, Meaning) :-
    (   word_class(Word, plural_quantifier)
    ->  Number = plural
    ;   word_class(Word, singular_quantifier)
    ->  Number = singular
    ;   Number = Usual
    ),
    (   partitive(Tree, Index, Whole), is_noun(Tree, Whole)
    ->  lemma(Tree, Whole, Lemma),
        meaning(Lemma, Meaning)
    ;   Meaning = meaning(either, elliptical, unknown, unknown)
    ).

partitive(Tree, Index, Whole) :-
    child(Tree, Index, prep, Of),
    lower(Tree, Of, of),
    child(Tree, Of, pobj, Whole),
    !.
