:- module(anaphora_guesses,
          [ guessed_entry/3,            % +Form, +Casing, -Entry
            guess_concept/1,            % +Concept
            is_in_tables/1,             % +Entry
            class_cost/3                % +Lemma, +Class, -Cost
          ]).

/** <module> Entries for a word that the lexicon lacks: from the tables, or else from its shape

Casing is `lower`, `initial` for a capital that only opens a sentence or a
quotation, or capital(Gender), where a title before the word gives the Gender.
*/

:- use_module('../../knowledge/taxonomy', [capitalised/2, wordnet_ancestor/2]).
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
:- use_module(irregular).
:- use_module(lexicon, [concept_features/2, learn_entry/1]).
:- use_module(paradigms).

%!  guessed_entry(+Form:atom, +Casing, -Entry) is nondet.
%
%   Entry, as in a file of words, has Form among its forms.

guessed_entry(Form, Casing, Entry) :-
    findall(Found, distinct(Found, has_form(table_entry, Form, Found)), Tabled),
    (   member(Entry, Tabled)
    ;   is_name(Form, Casing, Tabled),
        name_gender(Form, Casing, Gender),
        Entry = name(Form, Gender)
    ;   Tabled == [],
        \+ irregular_entry(Form, _),
        Casing \= capital(_),
        \+ ( Casing == initial, ( given_name(Form, _, _) ; title(Form, _) ) ),
        distinct(Entry, has_form(shape_entry, Form, Entry))
    ).

has_form(Guess, Form, Entry) :-
    call(Guess, Form, Entry),
    once(entry_reading(Entry, Form, _)).

table_entry(Form, Entry) :-
    noun_lemma(Form, Lemma, Options),
    can_be(Lemma, noun),
    \+ ( Lemma == Form, plural_of(Form, Singular, _), is_mostly_plural(Form, Singular) ),
    noun_entry(Lemma, Options, Entry).
table_entry(Form, Entry) :-
    verb_lemma(Form, Lemma, Options),
    can_be(Lemma, verb),
    \+ ( irregular_entry(Form, Irregular), arg(1, Irregular, Lemma) ),
    verb_entry(Lemma, Options, Entry).
table_entry(Form, Entry) :-
    member(Class, [adjective, adverb]),
    once(( irregular_degree(Form) ; positive(Form, Lemma), can_be(Lemma, Class) )),
    Entry =.. [Class, Form].

can_be(Lemma, Class) :-
    class_uses(Lemma, Uses),
    memberchk(Class-_, Uses).

%   WordNet also lists "teeth", "eyes" and "woods" as singulars, but "news" and "boss" are.
is_mostly_plural(Form, Singular) :-
    can_be(Singular, noun),
    \+ atom_concat(_, ss, Form),
    \+ memberchk(Form, [news, gas, species, series, means, physics]).

noun_lemma(Form, Form, Options) :-
    (   irregular_plural(Part, Parts), compound_of(Form, Part, Start)
    ->  atom_concat(Start, Parts, Plural),
        Options = [plural(Plural)]
    ;   Options = []
    ).
noun_lemma(Form, Lemma, Options) :-
    plural_of(Form, Lemma, Options).

plural_of(Form, Lemma, [plural(Form)]) :-
    irregular_plural(Part, Parts),
    ( Form == Parts -> Start = '' ; compound_of(Form, Parts, Start) ),
    atom_concat(Start, Part, Lemma).
plural_of(Form, Lemma, []) :-
    without(Form, [s-'', es-'', ies-y], Lemma).

compound_of(Word, Part, Start) :-
    atom_concat(Start, Part, Word),
    (   Start == ''
    ->  \+ memberchk(Part, [brother, penny, dwarf])
    ;   memberchk(Part, [man, men, child, children, wife, wives, wolf, wolves, knife, knives]),
        \+ memberchk(Word, [human, shaman, talisman])
    ).

noun_entry(Lemma, _, fixed_noun(Lemma, Gender, Number)) :-
    (   word_class(Lemma, plural_noun)
    ->  Number = plur
    ;   memberchk(Lemma, [sheep, deer, swine, salmon, trout, aircraft, offspring])
    ->  Number = any
    ),
    !,
    gender(Lemma, Gender).
noun_entry(Lemma, Options, Entry) :-
    gender(Lemma, Gender),
    ( Options == [] -> Entry = noun(Lemma, Gender) ; Entry = noun(Lemma, Gender, Options) ).

%   An occupation has no gender. An animal in a tale is "he" or "it", and "it" agrees with any gender.
gender(Lemma, Gender) :-
    (   ( noun_gender(Lemma, female) ; word_class(Lemma, female_animal) )
    ->  Gender = femn
    ;   ( noun_gender(Lemma, male) ; word_class(Lemma, mostly_male) ; word_class(Lemma, male_animal) )
    ->  Gender = masc
    ;   noun_sense(Lemma, _, Category, Persons, Animals)
    ->  (   ( Category == animal -> wordnet_ancestor(Lemma:1, animal:1) ; Animals >= 5 )  % not an egg
        ->  Gender = masc
        ;   ( Category == person ; Persons >= 5 )
        ->  ( atom_concat(_, man, Lemma), Lemma \== human -> Gender = masc ; Gender = any )
        ;   Gender = neut
        )
    ;   atom_concat('she-', _, Lemma)
    ->  Gender = femn
    ;   last_part(Lemma, Part)
    ->  gender(Part, Gender)
    ;   Gender = any
    ).

verb_lemma(Form, Lemma, Options) :-
    (   ( Lemma = Form ; without(Form, [s-'', es-'', ies-y, ed-e, ied-y, ing-e, ying-ie], Lemma) ),
        ( doubles_consonant(Lemma) -> Options = [doubles] ; Options = [] )
    ;   without(Form, [ed-'', ing-''], Stem),
        (   Lemma = Stem, \+ doubles_consonant(Lemma), Options = []
        ;   undoubled(Stem, Lemma), Options = [doubles]
        )
    ;   without(Form, [es-'', est-'', est-e, eth-'', eth-e], Lemma),  % echoes, thou knowest
        Options = [third(Form)],
        \+ can_be(Lemma, adjective),
        \+ entry_reading(verb(Lemma), Form, _),
        \+ can_be(Form, _)
    ).

verb_entry(Lemma, [], verb(Lemma)) :- !.
verb_entry(Lemma, Options, verb(Lemma, Options)).

positive(Form, Form).
positive(Form, Lemma) :-
    without(Form, [er-'', est-'', er-e, est-e, ier-y, iest-y], Stem),
    ( Lemma = Stem ; undoubled(Stem, Lemma) ),
    (   can_be(Form, noun)  % "thinner", but not "owner"
    ->  \+ can_be(Form, adjective), class_cost(Lemma, adjective, 0), Lemma \== own,
        class_uses(Form, [noun-Count]), Count < 3
    ;   true
    ).

without(Form, Endings, Lemma) :-
    member(Ending-Restored, Endings),
    atom_concat(Stem, Ending, Form),
    atom_concat(Stem, Restored, Lemma),
    atom_length(Lemma, Length),
    Length > 1.

undoubled(Stem, Lemma) :-
    sub_atom(Stem, Before, 1, 0, Last),
    sub_atom(Stem, 0, Before, _, Lemma),
    atom_concat(_, Last, Lemma).

last_part(Word, Part) :-
    atomic_list_concat([_, Next|Parts], -, Word),
    last([Next|Parts], Part).

is_name(_, capital(_), _).
is_name(Form, initial, Tabled) :-
    (   given_name(Form, _, common)
    ->  true
    ;   Tabled == [], \+ irregular_entry(Form, _)
    ).
is_name(Form, lower, []) :-
    given_name(Form, _, common).

name_gender(Form, Casing, Gender) :-
    (   Casing = capital(Gender), Gender \== any
    ->  true
    ;   given_name(Form, Sex, Frequency), ( Frequency == common ; \+ can_be(Form, noun) ),
        \+ noun_gender(Form, _),
        memberchk(Sex-Gender, [male-masc, female-femn])
    ->  true
    ;   capitalised(Form, Written), noun_sense(Written, _, Category, 0, _),
        memberchk(Category, [location, country, time]), \+ given_name(Form, _, common)
    ->  Gender = neut
    ;   gender(Form, Common), Common \== neut
    ->  Gender = Common
    ;   Gender = any
    ).

shape_entry(Form, Entry) :-
    (   atom_concat(_, ly, Form)
    ->  ( Entry = adverb(Form) ; Entry = adjective(Form) )
    ;   member(Ending, [ous, ful, less, ish, ive, able, ible, ical, like]),
        atom_concat(_, Ending, Form)
    ->  Entry = adjective(Form)
    ;   ( atom_concat(_, ed, Form) ; atom_concat(_, ing, Form) ),
        \+ last_part(Form, _)
    ->  once(( verb_lemma(Form, Lemma, Options), Lemma \== Form, \+ atom_concat(_, e, Lemma)
             ; verb_lemma(Form, Lemma, Options), Lemma \== Form
             ; Lemma = Form, Options = []
             )),
        verb_entry(Lemma, Options, Entry)
    ;   (   plural_of(Form, Lemma, Options), \+ atom_concat(_, ss, Form),
            noun_entry(Lemma, Options, Plural), entry_reading(Plural, Form, _)
        ->  true
        ;   Lemma = Form, Options = []
        ),
        (   noun_entry(Lemma, Options, Entry)
        ;   Entry = verb(Lemma)
        ;   Entry = adjective(Form)
        )
    ).

%!  guess_concept(+Concept) is semidet.
%
%   Concept is of a noun or a common name in the tables, and the lexicon now has its features.

guess_concept(Lemma:Sense) :-
    atom(Lemma),
    guessed_entry(Lemma, lower, Entry),
    is_in_tables(Entry),
    entry_reading(Entry, _, noun([sem:(Lemma:Sense)|_], _)),
    learn_entry(Entry),
    concept_features(Lemma:Sense, _),
    !.

%!  is_in_tables(+Entry) is semidet.
%
%   More than its shape speaks for the guess.

is_in_tables(name(_, _)) => true.
is_in_tables(Entry) =>
    arg(1, Entry, Word),
    ( last_part(Word, Part) -> true ; Part = Word ),
    (   member(Form, [Word, Part]), positive(Form, Lemma), can_be(Lemma, _)
    ;   irregular_degree(Word)
    ),
    !.

%!  class_cost(+Lemma:atom, +Class:atom, -Cost:integer) is det.
%
%   Cost is 0 for Lemma's commonest class, and grows with the logarithm of how much rarer Class is.

class_cost(Lemma, Class, Cost) :-
    class_uses(Lemma, Uses),
    (   memberchk(Class-Count, Uses)
    ->  aggregate_all(max(Each), member(_-Each, Uses), Most),
        ( Count < 8, is_verb_form(Lemma) -> Rivalry = 3 ; Rivalry = 0 ),
        Cost is min(7, round(1.5 * log(Most / Count)) + Rivalry)
    ;   Uses == [], Class \== noun
    ->  Cost = 1
    ;   Cost = 0
    ).

%   WordNet lists "going" and "washed" as adjectives, and does not count them as verbs.
is_verb_form(Word) :-
    (   irregular_entry(Word, Entry), arg(1, Entry, Lemma)
    ;   ( atom_concat(_, ed, Word) ; atom_concat(_, ing, Word) ),
        verb_lemma(Word, Lemma, _),
        can_be(Lemma, verb)
    ),
    Lemma \== Word,
    !.
