:- module(anaphora_noun_meanings,
          [ meaning/2,                  % +Lemma, -Meaning
            is_being/1                  % ?Sort
          ]).

/** <module> What a common noun says of its referent, whatever the sentence */

:- set_prolog_flag(optimise, true).
:- use_module('../../knowledge/memo').
:- use_module('../../knowledge/words').
:- use_module('../../knowledge/wordnet').

:- dynamic known_meaning/2.

%!  is_being(?Sort) is nondet.
%
%   Something of this sort may be called *he* or *she*.

is_being(person).
is_being(animal).
is_being(either).
is_being(unknown).

%!  meaning(+Lemma, -Meaning) is det.
%
%   Meaning is meaning(Sort, Category, Gender, Likely), as in noun_phrase/3.

meaning(Lemma, Meaning) :-
    (   known_meaning(Lemma, Known)
    ->  true
    ;   once(lexical_meaning(Lemma, Known)),
        memoise(known_meaning(Lemma, Known))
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
