:- module(anaphora_wordnet,
          [ noun_sense/5,               % +Lemma, -Synset, -Category, -Persons, -Animals
            hypernym/2,                 % +Synset, -Parent
            verb_sense/5,               % +Lemma, -Category, -ThingSubject, -PersonObject, -ThingObject
            class_uses/2,               % +Lemma, -Uses
            given_name/3                % +Word, -Gender, -Frequency
          ]).

/** <module> What WordNet says of nouns and verbs, and what is known of given names

The scripts in tools/ derive the tables; tables/README.md credits their sources.
*/

:- use_module(memo).
:- use_module(sorted_table).

:- dynamic known/3.

%!  noun_sense(+Lemma, -Synset, -Category, -Persons:integer, -Animals:integer) is semidet.
%
%   Synset, such as 'dog.1', is the commonest sense of Lemma. Persons and
%   Animals are the tenths of its uses that mean one. Capitalised lemmas are names.

noun_sense(Lemma, Synset, Category, Persons, Animals) :-
    row(nouns, Lemma, [Synset, Category, Persons, Animals]).

%!  hypernym(+Synset, -Parent) is semidet.

hypernym(Synset, Parent) :-
    row(hypernyms, Synset, [Parent]).

%!  verb_sense(+Lemma, -Category, -ThingSubject, -PersonObject, -ThingObject) is semidet.
%
%   The last three are the tenths of the verb's uses that allow such an argument.

verb_sense(Lemma, Category, ThingSubject, PersonObject, ThingObject) :-
    row(verbs, Lemma, [Category, ThingSubject, PersonObject, ThingObject]).

%!  class_uses(+Lemma, -Uses:list(pair)) is det.
%
%   Uses has Class-Count for each of noun, verb, adjective and adverb that
%   Lemma can be. The counts say only how common each class is beside the others.

class_uses(Lemma, Uses) :-
    (   Counts = [_|_], row(word_classes, Lemma, Counts)
    ->  pairs_keys_values(All, [noun, verb, adjective, adverb], Counts),
        findall(Class-Count, ( member(Class-Count, All), Count > 0 ), Uses)
    ;   row(nouns, Lemma, [_|_])
    ->  Uses = [noun-1]
    ;   Uses = []
    ).

%!  given_name(+Word, -Gender, -Frequency) is semidet.
%
%   Word is in lower case. Gender is male, female or unknown; Frequency, common or rare.

given_name(Word, Gender, Frequency) :-
    row(given_names, Word, [Gender, Frequency]).

row(Table, Key, Fields) :-
    (   known(Key, Table, Found)
    ->  true
    ;   (   table_row(Table, Key, Found)
        ->  true
        ;   Found = missing
        ),
        memoise(known(Key, Table, Found))
    ),
    Fields = Found.
