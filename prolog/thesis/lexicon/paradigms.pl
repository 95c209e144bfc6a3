:- module(anaphora_paradigms,
          [ entry_reading/3,            % +Entry, -Form, -Reading
            doubles_consonant/1,        % +Lemma
            uninflected_class/1         % ?Class
          ]).

/** <module> Inflection paradigms: from a one-line entry to its forms and readings

docs/extending.md lists the entries. A word matches once for each reading,
and every match costs the parser time, so each cell of a paradigm counts.
*/

%!  entry_reading(+Entry, -Form:atom, -Reading) is nondet.
%
%   Form is a form of Entry. Reading is one of
%
%     - noun(Lexical, Semantic), with the feature sets of Tables 6.2 and 6.3,
%       for nouns, names, pronouns and reflexives
%     - possessive(Semantic)
%     - genitive(Concept)
%     - verb(Lemma:Sense, VerbForm, Subject)
%     - Class, for a word of any other class

entry_reading(noun(Lemma, Gender), Form, Reading) :-
    entry_reading(noun(Lemma, Gender, []), Form, Reading).
entry_reading(noun(Lemma, Gender, _), Form, Reading) :-
    nominal(common, Lemma, Lemma:1, Gender, sing, Form, Reading).
entry_reading(noun(Lemma, Gender0, Options), Form, Reading) :-
    with_s(Lemma, Regular),
    chosen(plural(Plural), Options, Regular),
    chosen(plural_sense(Sense), Options, 2),
    chosen(plural_gender(Gender), Options, Gender0),
    nominal(common, Plural, Lemma:Sense, Gender, plur, Form, Reading).
entry_reading(plural_noun(Lemma, Gender), Form, Reading) :-
    with_s(Lemma, Plural),
    nominal(common, Plural, Lemma:1, Gender, plur, Form, Reading).
entry_reading(fixed_noun(Word, Gender, Number), Form, Reading) :-
    nominal(common, Word, Word:1, Gender, Number, Form, Reading).
entry_reading(name(Word, Gender), Form, Reading) :-
    nominal(proper, Word, Word:1, Gender, sing, Form, Reading).
entry_reading(pronoun(Nominative, Accusative, Gender, Number, Person), Form, Reading) :-
    member(Form-Case, [Nominative-nom, Accusative-acc]),
    noun_reading(pronoun, Form, Nominative:1, Case, Gender, Number, Person, Reading).
entry_reading(reflexive(Word, Gender, Number, Person), Word, Reading) :-
    noun_reading(rlfx_pronoun, Word, Word:1, acc, Gender, Number, Person, Reading).
entry_reading(possessive(Word, Gender, Number, Person), Word, possessive(Semantic)) :-
    semantic_features(Gender, Number, Person, Semantic).
entry_reading(verb(Lemma), Form, Reading) :-
    entry_reading(verb(Lemma, []), Form, Reading).
entry_reading(verb(Lemma, Options), Form, verb(Lemma:Sense, VerbForm, Subject)) :-
    chosen(senses(Count), Options, 1),
    between(1, Count, Sense),
    verb_cell(Lemma, Options, VerbForm, Subject, Form),
    Form \== none.
entry_reading(auxiliary(Lemma, Sense, Rows), Form, verb(Lemma:Sense, VerbForm, Subject)) :-
    member(Row, Rows),
    Row =.. [VerbForm|Forms],
    row_cell(Forms, Subject, Form).
entry_reading(Entry, Word, Class) :-
    Entry =.. [Class, Word|Rest],
    uninflected_class(Class),
    flatten(Rest, Options),
    chosen(senses(Count), Options, 1),
    between(1, Count, _).

%!  uninflected_class(?Class) is nondet.

uninflected_class(adjective).
uninflected_class(adverb).
uninflected_class(complementiser).
uninflected_class(conjunction).
uninflected_class(degree).
uninflected_class(determiner).
uninflected_class(negation).
uninflected_class(preposition).
uninflected_class(relative).

chosen(Option, Options, Default) :-
    (   memberchk(Option, Options)
    ->  true
    ;   arg(1, Option, Default)
    ).

nominal(Type, Word, Lemma:Sense, Gender, Number, Form, Reading) :-
    atomic_list_concat(Parts, ' ', Lemma),
    atomic_list_concat(Parts, '_', Marker),
    (   Form = Word,
        noun_reading(Type, Word, Marker:Sense, any, Gender, Number, 3, Reading)
    ;   atom_concat(Word, '\'s', Form),
        Reading = genitive(Marker:Sense)
    ).

noun_reading(Type, Word, Concept, Case, Gender, Number, Person, noun(Lexical, Semantic)) :-
    (   sub_atom(Word, 0, 1, _, Initial),
        memberchk(Initial, [a, e, i, o, u])
    ->  Sound = soft
    ;   Sound = hard
    ),
    Lexical = [sem:Concept, cat:np, case:Case, sound:Sound, type:Type],
    semantic_features(Gender, Number, Person, Semantic).

semantic_features(Gender, Number, Person, [gender:Gender, num:Number, person:Person]).

verb_cell(Lemma, _, base, any, Lemma).
verb_cell(Lemma, _, pres, Subject, Lemma) :-
    member(Subject, [1-sing, 2-sing, plur]).
verb_cell(Lemma, Options, pres, 3-sing, Form) :-
    with_s(Lemma, Regular),
    chosen(third(Form), Options, Regular).
verb_cell(Lemma, Options, past, any, Form) :-
    past(Lemma, Options, Form).
verb_cell(Lemma, Options, past_part, any, Form) :-
    past(Lemma, Options, Past),
    chosen(participle(Form), Options, Past).
verb_cell(Lemma, Options, pres_part, any, Form) :-
    (   atom_concat(Start, ie, Lemma)
    ->  atom_concat(Start, y, Stem)
    ;   atom_concat(_, ee, Lemma)
    ->  Stem = Lemma
    ;   stem(Lemma, Options, Stem)
    ),
    atom_concat(Stem, ing, Form).

past(Lemma, Options, Form) :-
    (   y_to_i(Lemma, Stem)
    ->  true
    ;   stem(Lemma, Options, Stem)
    ),
    atom_concat(Stem, ed, Regular),
    chosen(past(Form), Options, Regular).

%   What stands before -ed and -ing.
stem(Lemma, Options, Stem) :-
    (   memberchk(doubles, Options)
    ->  sub_atom(Lemma, _, 1, 0, Last),
        atom_concat(Lemma, Last, Stem)
    ;   atom_concat(Stem, e, Lemma)
    ->  true
    ;   Stem = Lemma
    ).

%!  doubles_consonant(+Lemma:atom) is semidet.
%
%   Lemma has one syllable, and ends in one vowel and one consonant, like "grab".

doubles_consonant(Lemma) :-
    atom_chars(Lemma, Letters),
    append(Onset, [Vowel, Last], Letters),
    memberchk(Vowel, [a, e, i, o, u]),
    \+ memberchk(Last, [a, e, i, o, u, w, x, y]),
    \+ ( member(Letter, Onset), memberchk(Letter, [a, e, i, o, u]) ),
    !.

with_s(Lemma, Form) :-
    (   y_to_i(Lemma, Stem)
    ->  atom_concat(Stem, es, Form)
    ;   member(Sibilant, [s, x, z, ch, sh]),
        atom_concat(_, Sibilant, Lemma)
    ->  atom_concat(Lemma, es, Form)
    ;   atom_concat(Lemma, s, Form)
    ).

y_to_i(Lemma, Stem) :-
    atom_concat(Start, y, Lemma),
    sub_atom(Start, _, 1, 0, Before),
    \+ memberchk(Before, [a, e, i, o, u]),
    atom_concat(Start, i, Stem).

%   A row has one form for all subjects, or one for each of the six.
row_cell([Form], any, Form).
row_cell(Forms, Subject, Form) :-
    pairs_keys_values(Cells, [1-sing, 2-sing, 3-sing, 1-plur, 2-plur, 3-plur], Forms),
    member(Subject-Form, Cells).
