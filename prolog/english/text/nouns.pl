:- module(anaphora_nouns,
          [ noun_phrase/3,              % +Tree, +Index, -Description
            is_being/1                  % ?Sort
          ]).

/** <module> What a noun phrase says of its referent */

:- set_prolog_flag(optimise, true).
:- use_module('../../text/tree').
:- use_module('../../knowledge/words').
:- use_module('../../knowledge/wordnet').

:- dynamic known_meaning/2.

%!  noun_phrase(+Tree, +Index, -Description:dict) is semidet.
%
%   The token heads a noun phrase. Description has these keys:
%
%     - form: name, definite, demonstrative, possessed, indefinite, quantified, negative or bare
%     - key: the head's lemma, or the whole name, in lower case
%     - name: name(Title, Words), or none
%     - modifiers: the lemmas of its adjectives and compounds
%     - number: singular or plural
%     - sort: person, animal, either (person or not), unknown, collective, vessel or thing
%     - category: WordNet's, or the kind of name
%     - gender: male, female or unknown, where the words settle it
%     - likely: the same, where they only suggest it

noun_phrase(Tree, Index, Description) :-
    arg(Index, Tree, t(Word, Lower, Lemma, Tag, Relation, _, Children, _)),
    (   Word \== Lower, mistagged_name(Tag, Relation, Lower, Lemma, Children)
    ->  Kind = name(singular)
    ;   head_kind(Tag, Kind)
    ),
    heads_phrase(Kind, Relation, Lower, Children),
    determination(Children, Tree, Form),
    (   Kind = name(Number),
        \+ capitalised_description(Form, Lower, Children)
    ->  name_phrase(Tree, Index, Form, Number, Description)
    ;   head_meaning(Kind, Tree, Index, Lower, Lemma, Number, Meaning),
        Meaning = meaning(Sort, Category, Gender, Likely),
        modifiers(Children, Tree, Modifiers),
        Description = _{form:Form, key:Lemma, name:none, modifiers:Modifiers, number:Number,
                        sort:Sort, category:Category, gender:Gender, likely:Likely}
    ).

%!  is_being(?Sort) is nondet.
%
%   Something of this sort may be called *he* or *she*.

is_being(person).
is_being(animal).
is_being(either).
is_being(unknown).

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

inside_phrase(compound). inside_phrase(amod). inside_phrase(nmod). inside_phrase(punct).
inside_phrase(advmod). inside_phrase(nummod). inside_phrase(case). inside_phrase(quantmod).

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
capitalised_description(Form, Word, Children) :-
    (   Form == bare
    ->  noun_gender(Word, _),
        \+ memberchk(compound-_, Children)
    ;   meaning(Word, meaning(Sort, Category, _, _)),
        Category \== unlisted,
        \+ ( \+ noun_sense(Word, _, _, _, _), given_name(Word, _, common) ),
        (   memberchk(compound-_, Children)
        ->  memberchk(Sort, [person, animal])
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

meaning(Lemma, Meaning) :-
    (   known_meaning(Lemma, Known)
    ->  true
    ;   once(lexical_meaning(Lemma, Known)),
        assertz(known_meaning(Lemma, Known))
    ),
    Meaning = Known.

lexical_meaning(Lemma, meaning(person, person, Gender, Gender)) :-
    noun_gender(Lemma, Gender).
lexical_meaning(Lemma, Meaning) :-
    word_class(Lemma, Class),
    class_meaning(Class, Meaning).
lexical_meaning(Lemma, meaning(Sort, Category, unknown, Likely)) :-
    noun_sense(Lemma, _, Category, Persons, Animals),
    noun_sort(Category, Persons, Animals, Sort),
    (   Sort == person, atom_concat(Stem, man, Lemma), atom_length(Stem, Length), Length > 2
    ->  Likely = male
    ;   Likely = unknown
    ).
lexical_meaning(Lemma, Meaning) :-
    atomic_list_concat([_, Second|Others], -, Lemma),
    last([Second|Others], Last),
    lexical_meaning(Last, Meaning).
lexical_meaning(Lemma, meaning(person, person, unknown, unknown)) :-  % an American, a Quaker
    sub_atom(Lemma, 0, 1, _, Initial),
    sub_atom(Lemma, 1, _, 0, Rest),
    upcase_atom(Initial, Capital),
    atom_concat(Capital, Rest, Capitalised),
    noun_sense(Capitalised, _, person, _, _).
lexical_meaning(_, meaning(either, unlisted, unknown, unknown)).

class_meaning(mostly_male, meaning(person, person, unknown, male)).
class_meaning(male_animal, meaning(animal, animal, unknown, male)).
class_meaning(female_animal, meaning(animal, animal, unknown, female)).
class_meaning(childlike, meaning(either, child, unknown, unknown)).
class_meaning(vessel, meaning(vessel, vehicle, unknown, unknown)).
class_meaning(somebody, meaning(person, somebody, unknown, unknown)).
class_meaning(something, meaning(thing, something, unknown, unknown)).
class_meaning(singular_quantifier, meaning(either, elliptical, unknown, unknown)).

noun_sort(person, Persons, _, person) :- Persons >= 7, !.
noun_sort(animal, _, _, animal) :- !.
noun_sort(organization, _, _, collective) :- !.
noun_sort(people, _, _, collective) :- !.
noun_sort(country, _, _, collective) :- !.
noun_sort(_, Persons, Animals, either) :- Persons + 2 * Animals >= 2, !.
noun_sort(_, _, _, thing).

name_phrase(Tree, Index, Form, Number, Description) :-
    name_words(Tree, Index, [], AllWords),
    titled(AllWords, Title, Gender, Words),
    word(Tree, Index, Head),
    once(name_meaning(Title, Words, Head, Form, Sort, Category, Suggested)),
    (   Gender == unknown
    ->  Likely = Suggested
    ;   Likely = Gender
    ),
    (   Title == none
    ->  atomic_list_concat(Words, ' ', Key)
    ;   atomic_list_concat([Title|Words], ' ', Key)
    ),
    Description = _{form:name, key:Key, name:name(Title, Words), modifiers:[], number:Number,
                    sort:Sort, category:Category, gender:Gender, likely:Likely}.

name_words(Tree, Index, Later, Words) :-
    lower(Tree, Index, Written),
    (   atom_concat(Word, '.', Written)
    ->  true
    ;   Word = Written
    ),
    Previous is Index - 1,
    (   word(Tree, Previous, -)
    ->  Before is Index - 2
    ;   Before = Previous
    ),
    (   Before > 0,
        attachment(Tree, Before, Relation, Head),
        Head >= Index,
        inside_phrase(Relation),
        tag(Tree, Before, 'NNP')
    ->  name_words(Tree, Before, [Word|Later], Words)
    ;   Words = [Word|Later]
    ).

%   The name proper follows the last title.
titled(AllWords, Title, Gender, Words) :-
    (   append(_, [Title0, First|Others], AllWords),
        title(Title0, Gender0),
        \+ ( Others \== [], title(First, _) )
    ->  Title = Title0, Gender = Gender0, Words = [First|Others]
    ;   Title = none, Gender = unknown, Words = AllWords
    ).

name_meaning(Title, Words, _, _, person, titled_name, Likely) :-
    Title \== none,
    (   Words = [First, _|_], given_name(First, Gender, _)
    ->  Likely = Gender
    ;   Likely = unknown
    ).
name_meaning(_, Words, _, Form, Sort, Category, unknown) :-
    ( Form \== bare ; Words = [First, _|_], \+ given_name(First, _, common) ),
    last(Words, Last),
    meaning(Last, meaning(Sort0, Category, _, _)),
    \+ is_being(Sort0),
    (   Form == bare
    ->  Sort = unknown
    ;   Sort = Sort0
    ).
name_meaning(_, [First|Others], _, bare, unknown, Category, Gender) :-
    given_name(First, Gender, common),
    (   Others == []
    ->  Category = given_name
    ;   Category = full_name
    ).
name_meaning(_, _, Head, _, Sort, Category, unknown) :-
    noun_sense(Head, _, Listed, Persons, _),
    Persons < 3,
    listed_name(Listed, Sort, Category).
name_meaning(_, [First|_], _, bare, unknown, rare_given_name, Gender) :-
    given_name(First, Gender, rare).
name_meaning(_, Words, Head, Form, unknown, Category, unknown) :-
    (   Form \== bare
    ->  Category = name_with_article
    ;   noun_sense(Head, _, Listed, _, _)
    ->  ( Listed == person -> Category = famous_name ; Category = thing_name )
    ;   Words = [Word], noun_sense(Word, _, Listed, _, _), Listed \== person
    ->  Category = word_as_name
    ;   \+ ( sub_atom(Head, 1, 1, _, Second), char_type(Second, lower) )
    ->  Category = initials
    ;   Words = [_]
    ->  Category = other_name
    ;   Category = other_long_name
    ).

listed_name(country, unknown, country).
listed_name(organization, collective, organization).
listed_name(time, thing, time).
listed_name(location, unknown, place_name).
listed_name(object, unknown, place_name).
