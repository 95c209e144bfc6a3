:- module(anaphora_wide_words, [word//2, word//3]).

/** <module> The leaves of the wide grammar

Its input is a list of word(Form, Casing), with Casing as in guesses.pl, and
mark(Kind) for the punctuation between two words. A leaf is

    leaf(Label, Form, Reading, Source)

Reading is as in paradigms.pl, or `none`. Source is `listed`, `closed`,
english(Entry) for a pronoun, auxiliary or irregular verb, or guessed(Entry).
*/

:- use_module('../lexicon/closed_classes').
:- use_module('../lexicon/frames').
:- use_module('../lexicon/guesses').
:- use_module('../lexicon/irregular').
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/paradigms').

:- table unlisted_readings/3.

%!  word(?Class, -Leaf)// is nondet.
%!  word(?Class, -Leaf, -Cost:integer)// is nondet.
%
%   The next word, or words, are of Class. Cost says how unlikely that is.
%   Punctuation that no rule expects is passed over, at a cost.

word(Class, Leaf) -->
    word(Class, Leaf, _).

word(pause, [], 0) -->
    ( [mark(_)] -> [] ; [] ).
word(Class, [], 0) -->
    [mark(Kind)],
    { Kind \== apostrophe, member(Class, [comma, mark(Kind)]) }.
word(genitive(noun), leaf(gen, Form, Reading, Source), 0) -->  % the sisters' house
    [word(Form, Casing), mark(apostrophe)],
    { once(form_class(Form, Casing, noun, leaf(_, _, Reading, Source), _)) }.
word(Class, Leaf, Cost) -->
    ( [mark(Kind)] -> { passing_cost(Kind, Passing) } ; { Passing = 0 } ),
    form(Form, Casing, Length),
    { findall(option(Each, Price, Found), form_class(Form, Casing, Each, Found, Price), All),
      sort(2, @=<, All, CheapestFirst),
      sort(1, @<, CheapestFirst, OneOfEach),
      (   member(option(Class, Own, Leaf), OneOfEach)
      ;   Class = stray,
          append(CheapestFirst, [option(_, 0, leaf(word, Form, none, closed))], Options),
          Options = [option(_, Own, Leaf)|_]
      ),
      Cost is Passing + Own + Length
    }.

passing_cost(apostrophe, 1).
passing_cost(comma, 5).
passing_cost(quote, 4).

%   A set phrase is likelier than its words one by one.
form(Form, Casing, 0) -->
    [word(Form, Casing)].
form(Form, lower, -1) -->
    [word(First, _)],
    { distinct(Others, ( phrase_from(First, Others) ; listed_phrase(First, Others) )) },
    words(Others),
    { atomic_list_concat([First|Others], ' ', Form) }.

words([]) --> [].
words([Word|Words]) --> [word(Word, _)], words(Words).

form_class(Form, Casing, Class, leaf(Label, Form, none, closed), Cost) :-
    function_word(Form, Class, Label),
    \+ ( Class == indefinite, is_somebody(Form) ),
    capital_cost(Casing, Capital),
    ( is_seldom(Form, Class) -> Cost is Capital + 3 ; Cost = Capital ).
form_class(Form, _, indefinite, leaf(noun, Form, Reading, english(Entry)), 0) :-
    function_word(Form, indefinite, _),
    is_somebody(Form),
    Entry = fixed_noun(Form, any, sing),
    once(entry_reading(Entry, Form, Reading)).
form_class(Form, _, numeral, leaf(num, Form, none, closed), 0) :-
    is_numeral(Form).
form_class(Form, Casing, Class, leaf(Label, Form, Reading, Source), Cost) :-
    \+ is_numeral(Form),
    reading(Form, Casing, Reading, Source, Doubt),
    reading_class(Reading, Form, Casing, Class, Label, Own),
    Cost is Doubt + Own.
form_class(Form, Casing, Class, leaf(gen, Form, Reading, Source), 0) :-
    atom_concat(Owner, '\'s', Form),
    (   function_word(Owner, _, _), is_closed(Owner)
    ->  Class = genitive(name), Reading = none, Source = closed
    ;   reading(Owner, Casing, Reading, Source, _),
        Reading = noun(Lexical, _),
        memberchk(type:Type, Lexical),
        memberchk(Type-Class, [common-genitive(noun), proper-genitive(name)])
    ).

is_somebody(Form) :-
    \+ sub_atom(Form, _, _, 0, thing),
    \+ sub_atom(Form, 0, _, _, no).

is_numeral(Form) :-
    (   sub_atom(Form, 0, 1, _, First), char_type(First, digit(_))
    ->  sub_atom(Form, _, 1, 0, Last), char_type(Last, digit(_))
    ;   atomic_list_concat([Tens, Units], -, Form),
        forall(member(Part, [Tens, Units]), function_word(Part, numeral, _))
    ).

%   What is listed needs no guess, and what a user has listed is seldom anything else.
reading(Form, Casing, Reading, Source, Doubt) :-
    (   form_reading(Form, Reading),
        ( is_closed(Form) -> \+ \+ closed_reading(Form, Reading, _) ; true ),
        Source = listed, Doubt = 0
    ;   unlisted_readings(Form, Casing, Readings),
        member(Reading-Source, Readings),
        \+ ( form_reading(Form, Listed), same_kind(Listed, Reading) ),
        ( Source = guessed(_), users_form(Form) -> Doubt = 6 ; Doubt = 0 )
    ).

same_kind(noun(Listed, _), noun(Other, _)) =>
    memberchk(type:Type, Listed),
    ( memberchk(type:Type, Other) ; Type == proper ),
    ( Type == pronoun -> Listed == Other ; true ).
same_kind(verb(Lemma:_, Form, _), verb(Other:_, OtherForm, _)) =>
    Lemma-Form == Other-OtherForm.
same_kind(Listed, Other) =>
    Listed == Other.

closed_reading(Form, Reading, Entry) :-
    closed_entry(Form, Entry),
    entry_reading(Entry, Form, Reading).
closed_reading(Form, verb(Lemma:_, _, _), none) :-
    closed_entry(Form, auxiliary(Lemma, _, _)).

unlisted_readings(Form, Casing, Readings) :-
    findall(Reading-Source,
            ( unlisted_entry(Form, Casing, Source),
              arg(1, Source, Entry),
              entry_reading(Entry, Form, Reading)
            ),
            Readings).

unlisted_entry(Form, _, english(Entry)) :-
    ( closed_entry(Form, Entry) ; irregular_entry(Form, Entry) ).
unlisted_entry(Form, Casing, guessed(Entry)) :-
    \+ is_closed(Form),
    \+ sub_atom(Form, _, _, _, ' '),
    \+ atom_concat(_, '\'s', Form),
    guessed_entry(Form, Casing, Entry).

reading_class(noun(Lexical, Semantic), Form, Casing, Class, Label, Cost) =>
    Lexical = [sem:(Lemma:_), _, case:Case, _, type:Type],
    memberchk(num:Number, Semantic),
    nominal_class(Type, Lemma, Case-Number, Casing, Class, Label, Own),
    ( function_word(Form, _, _), Type == common -> Cost is Own + 1 ; Cost = Own ).
reading_class(possessive(_), _, _, Class, Label, Cost) =>
    Class = determiner, Label = det, Cost = 0.
reading_class(verb(Lemma:_, Cell, Subject), Form, Casing, Class, Label, Cost) =>
    ( memberchk(Cell, [pres, past]) -> VerbForm = finite ; VerbForm = Cell ),
    capital_cost(Casing, Capital),
    form_cost(Form, Lemma, Cell-Subject, Rarity),
    verb_class(Lemma, VerbForm, Class, Label, Own),
    Cost is Capital + Rarity + Own.
reading_class(genitive(_), _, _, _, _, _) =>
    fail.
reading_class(Listed, Form, Casing, Class, Label, Cost) =>
    member(Listed-Class-Label,
           [ adjective-adjective-adj, adverb-adverb-adv, degree-degree-deg, negation-negation-neg,
             determiner-determiner-det, preposition-preposition-prep, relative-relative-rel,
             conjunction-subordinator-conj, complementiser-that-comp
           ]),
    class_cost(Form, Listed, Rarity),
    capital_cost(Casing, Capital),
    ( Listed == adjective -> Cost = Rarity ; Cost is Rarity + Capital ).

nominal_class(pronoun, _, Case-_, _, pronoun(Case), noun, 0).
nominal_class(rlfx_pronoun, _, _, _, reflexive, noun, 0).
nominal_class(proper, _, _, Casing, name, noun, Cost) :-
    ( Casing == initial -> Cost = 1 ; Cost = 0 ).
nominal_class(common, Lemma, _-Number, Casing, Class, Label, Cost) :-
    ( Casing = capital(_) -> Rarity = 0 ; class_cost(Lemma, noun, Rarity) ),
    (   Class = noun, Label = noun, Cost = Rarity
    ;   Class = bare_noun, Label = noun, ( Number == sing -> Cost is Rarity + 3 ; Cost is Rarity + 1 )
    ;   measures(Lemma), Class = measure, Label = noun, Cost = 0
    ;   Class = modifier, Label = mod,
        ( Casing = capital(_) -> Cost = 1 ; Number == plur -> Cost = 6 ; Cost is Rarity + 3 )
    ).
nominal_class(proper, _, _, Casing, modifier, mod, 1) :-
    Casing \== lower.

verb_class(Lemma, Form, auxiliary(Form, Governed), verb, 0) :-
    governs(Lemma, Governed).
verb_class(Lemma, Form, verb(Form, Frame), verb, Cost) :-
    verb_frame(Lemma, Frame, Cost).
verb_class(Lemma, finite, inverting(Frame), verb, 0) :-
    memberchk(Lemma-Frame, [be-linking, have-transitive]).
verb_class(Lemma, Form, adjective, adj, 3) :-
    memberchk(Form, [pres_part, past_part]),
    \+ governs(Lemma, _).

%   Tales are told in the past, and an inflected form is seldom another class than its verb's.
form_cost(Form, Lemma, Cell-Subject, Cost) :-
    class_cost(Lemma, verb, Rarity),
    (   closed_entry(Form, _)
    ->  Cost = 0
    ;   Cell == pres
    ->  ( Subject == 3-sing -> Cost is Rarity + 1 ; Cost is Rarity + 3 )
    ;   Cell == base
    ->  Cost = Rarity
    ;   Cell == pres_part
    ->  Cost is Rarity // 2
    ;   Cost is Rarity // 3
    ).

capital_cost(Casing, Cost) :-
    ( Casing = capital(_) -> Cost = 4 ; Cost = 0 ).
