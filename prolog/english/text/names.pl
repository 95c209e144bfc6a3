:- module(anaphora_names,
          [ name_phrase/5,              % +Tree, +Index, +Form, +Number, -Description
            proper_description/4,       % +Tree, +Index, +Description, -Proper
            is_personal_name/2,         % +Tree, +Index
            written_name/3,             % +Tree, +Index, -Text
            read_name/4,                % +Words, -Key, -Name, -Age
            typed_name/3,               % +Text, -Key, -Age
            follows_kin/2,              % +Tree, +Index
            learn_name/2,               % +Tree, +Index
            is_known_name/2,            % +Tree, +Index
            inside_phrase/1             % ?Relation
          ]).

/** <module> The parts of a name: "poor old Mr. John Hale" has an age, a title and two words */

:- set_prolog_flag(optimise, true).
:- use_module(noun_meanings).
:- use_module('../../text/tree').
:- use_module('../../knowledge/words').
:- use_module('../../knowledge/wordnet').
:- use_module('../state').

:- per_text([known_name/1]).

%!  name_phrase(+Tree, +Index, +Form, +Number, -Description:dict) is det.
%
%   The token heads a name, with the determiner Form. Description is as in noun_phrase/3.

name_phrase(Tree, Index, Form, Number, Description) :-
    name_words(Tree, Index, First, Own),
    (   Own = [Shared], title(Shared, _), shared_surname(Tree, Index, Surname)
    ->  AllWords = [Shared|Surname]
    ;   AllWords = Own
    ),
    read_name(AllWords, Key, name(Title, Words), Stated),
    (   Stated == none, \+ age_beside(Tree, First, Index, _)
    ->  Modifiers = []
    ;   ( Stated == none -> once(age_beside(Tree, First, Index, Age)) ; Age = Stated ),
        Modifiers = [Age]
    ),
    ( title(Title, Gender) -> true ; Gender = unknown ),
    word(Tree, Index, Head),
    once(name_meaning(Title, Words, Head, Form, Sort, Category, Suggested)),
    (   Gender == unknown
    ->  Likely = Suggested
    ;   Likely = Gender
    ),
    Description = _{form:name, key:Key, name:name(Title, Words), modifiers:Modifiers,
                    number:Number, sort:Sort, category:Category, gender:Gender, likely:Likely}.

%!  proper_description(+Tree, +Index, +Description:dict, -Proper:pair) is semidet.
%
%   The common noun at Index has a capital, and may be what somebody is called.

proper_description(Tree, Index, Description, Key-Name) :-
    _{form:Form, sort:Sort} :< Description,
    (   Form == bare
    ->  true
    ;   is_being(Sort),
        (   Form == definite
        ->  true
        ;   Form == possessed, child(Tree, Index, poss, My), lower(Tree, My, my)
        ),
        lower(Tree, Index, Word),
        ( noun_sense(Word, _, _, _, _) -> true ; title(Word, _) )  % not "the Frenchman"
    ),
    name_words(Tree, Index, _, Words),
    read_name(Words, Key, Name, _).

%!  is_personal_name(+Tree, +Index) is semidet.
%
%   The capitalised words up to Index begin with a title or a given name.

is_personal_name(Tree, Index) :-
    name_words(Tree, Index, _, Words),
    read_name(Words, _, name(Title, [First|Others]), _),
    (   Title == none
    ->  Others \== [], given_name(First, _, common), class_uses(First, [])
    ;   true
    ).

%!  learn_name(+Tree, +Index) is det.
%!  is_known_name(+Tree, +Index) is semidet.
%
%   A word that has been a name inside a sentence is one again, however it is tagged.

learn_name(Tree, Index) :-
    (   tag(Tree, Index, 'NNP'), word(Tree, Index, Word), \+ known_name(Word),
        follows_word(Tree, Index), lower(Tree, Index, Lower), Lower \== Word,
        \+ upcase_atom(Word, Word), \+ word_class(Lower, _),
        meaning(Lower, meaning(_, unlisted, _, _)), class_uses(Lower, [])
    ->  remember(known_name(Word))
    ;   true
    ).

is_known_name(Tree, Index) :-
    word(Tree, Index, Word),
    known_name(Word),
    attachment(Tree, Index, Relation, _),
    \+ memberchk(Relation, [compound, amod, nmod, det, prep, mark, aux, cc]),
    !.

follows_word(Tree, Index) :-
    Before is Index - 1,
    Before > 0,
    tag(Tree, Before, Tag),
    memberchk(Tag, ['IN', 'VBD', 'VB', 'CC', 'NNP']).

%!  follows_kin(+Tree, +Index) is semidet.
%
%   The name is given as in "his son, Tom Hale".

follows_kin(Tree, Index) :-
    name_start(Tree, Index, Index, First),
    Previous is First - 1,
    ( word(Tree, Previous, ',') -> Before is First - 2 ; Before = Previous ),
    Before > 0,
    lower(Tree, Before, Word),
    word_class(Word, kin),
    !.

%!  inside_phrase(?Relation) is nondet.
%
%   A word that is attached so heads no phrase of its own.

inside_phrase(compound). inside_phrase(amod). inside_phrase(nmod). inside_phrase(punct).
inside_phrase(advmod). inside_phrase(nummod). inside_phrase(case). inside_phrase(quantmod).

name_words(Tree, Index, First, Words) :-
    name_start(Tree, Index, Index, Start),
    without_endearments(Tree, Start, Index, First),
    name_end(Tree, First, Index, Last),
    findall(Word, ( between(First, Last, Place), plain_word(Tree, Place, Word) ), Words).

%   The tagger may take the verb of "Ann clung to him" for part of the name.
name_end(Tree, First, Index, Last) :-
    (   Index > First, word(Tree, Index, Word), lower(Tree, Index, Word),
        Before is Index - 1, word(Tree, Before, Capitalised), \+ lower(Tree, Before, Capitalised)
    ->  Last = Before
    ;   Last = Index
    ).

plain_word(Tree, Index, Word) :-
    lower(Tree, Index, Written),
    (   atom_concat(Word, '.', Written)
    ->  true
    ;   Word = Written
    ),
    Word \== (-),
    Word \== ''.

name_start(Tree, Last, Index, First) :-
    Previous is Index - 1,
    (   word(Tree, Previous, Joint),
        (   Joint == (-)
        ;   Joint == '.', Abbreviation is Index - 2, lower(Tree, Abbreviation, Short),
            title_spelling(Short, _)
        )
    ->  Before is Index - 2
    ;   Before = Previous
    ),
    (   Before > 0, continues_name(Tree, Before, Last)
    ->  name_start(Tree, Last, Before, First)
    ;   First = Index
    ).

continues_name(Tree, Index, Last) :-
    arg(Index, Tree, t(Word, Lower, _, Tag, Relation, Head, _, _)),
    (   Head > Index, inside_phrase(Relation),
        (   Tag == 'NNP'
        ->  (   Word \== Lower
            ;   word_class(Lower, particle)
            ;   word(Tree, Last, Small), lower(Tree, Last, Small)  % a text with no capitals
            )
        ;   word_class(Lower, particle)
        ->  true
        ;   Word \== Lower,
            (   Tag == 'NNPS'
            ;   title(Lower, _)
            ;   given_name(Lower, _, common), class_uses(Lower, [])
            )
        )
    ->  true
    ;   Word \== Lower, plain_word(Tree, Index, Plain),
        (   word_class(Plain, polite_title)
        ->  true
        ;   title(Plain, _), Tag == 'NNP', Index =:= Last - 1, tag(Tree, Last, 'NNP')
        )
    ).

without_endearments(Tree, Index, Last, First) :-
    (   Index < Last, lower(Tree, Index, Word), word_class(Word, endearment)
    ->  Next is Index + 1,
        without_endearments(Tree, Next, Last, First)
    ;   First = Index
    ).

%   "Mr and Mrs Hale"
shared_surname(Tree, Index, Surname) :-
    child(Tree, Index, conj, Other),
    name_words(Tree, Other, _, Words),
    read_name(Words, _, name(Title, Surname), _),
    Title \== none,
    !.

age_beside(Tree, First, Index, Age) :-
    (   Place is First - 1
    ;   Place is Index + 2, Comma is Index + 1, word(Tree, Comma, ',')
    ),
    Place > 0,
    plain_word(Tree, Place, Word),
    (   Place < First
    ->  age_word(Word, Age)
    ;   age_suffix(Word, Age)
    ).

%!  read_name(+Words:list(atom), -Key, -Name, -Age) is det.
%
%   Words are in lower case. Name is name(Title, Others), where Title may be
%   none, and Key is the same as one atom. Age is as in age_word/2, or none.

read_name(AllWords, Key, name(Title, Words), Age) :-
    (   AllWords = [Epithet, Next|Rest], age_word(Epithet, Age), Age \== first, Age \== second,
        ( title(Next, _) -> true ; Rest == [], \+ noun_sense(Next, _, _, 0, 0) )
    ->  Ageless = [Next|Rest]
    ;   AllWords = [_, _|_], last(AllWords, Suffix), age_suffix(Suffix, Age)
    ->  once(append(Ageless, [_], AllWords))
    ;   Ageless = AllWords, Age = none
    ),
    titled(Ageless, Title, Words),
    (   Title == none
    ->  atomic_list_concat(Words, ' ', Key)
    ;   atomic_list_concat([Title|Words], ' ', Key)
    ).

%!  typed_name(+Text, -Key, -Age) is semidet.
%
%   The same for a name as a user types it, or as written_name/3 gives it.

typed_name(Text, Key, Age) :-
    string_lower(Text, Lower),
    split_string(Lower, " -,_", " .", Strings),
    exclude(==(""), Strings, Filled),
    maplist(atom_string, Typed, Filled),
    ( append(Words0, [of|_], Typed), Words0 \== [] -> true ; Words0 = Typed ),
    (   Words0 = [Article|Words1], Words1 \== [], memberchk(Article, [the, my])
    ->  true
    ;   Words1 = Words0
    ),
    (   Words1 = [First|Words], Words \== [], age_word(First, Stated),
        sub_atom(Text, _, _, _, First)  % in lower case, it is no part of the name
    ->  read_name(Words, Key, _, _), Age = Stated
    ;   Words1 \== [], read_name(Words1, Key, _, Age)
    ),
    !.

%   The name proper follows the last title. Queen Street and General Foods have none.
titled(AllWords, Title, Words) :-
    (   append(_, [Written, First|Others], AllWords),
        title(Written, _),
        \+ ( Others \== [], title(First, _) ),
        (   word_class(Written, polite_title)
        ->  true
        ;   last([First|Others], Last), \+ word_class(Last, site), \+ word_class(Last, firm)
        )
    ->  Title = Written, Words = [First|Others]
    ;   Title = none, Words = AllWords
    ).

%!  written_name(+Tree, +Index, -Text:atom) is det.
%
%   The name that ends at Index, without the words around it but for its own "the".

written_name(Tree, Index, Text) :-
    name_words(Tree, Index, Start, _),
    Before is Start - 1,
    (   Before > 0, attachment(Tree, Before, _, Index), lower(Tree, Before, Word),
        (   Word == the
        ;   Word == my, lower(Tree, Index, Head), title(Head, _)
        )
    ->  First = Before
    ;   First = Start
    ),
    (   Of is Index + 1, lower(Tree, Of, of), attachment(Tree, Of, prep, Index),
        lower(Tree, Index, Common), noun_sense(Common, _, _, _, _),
        \+ is_personal_name(Tree, Index),
        child(Tree, Of, pobj, Last), Last - Of =< 3, tag(Tree, Last, Tag),
        sub_atom(Tag, 0, _, _, 'NNP')
    ->  true
    ;   name_end(Tree, Start, Index, Last)
    ),
    words_text(Tree, First, Last, Spaced),
    foldl(closed_up, [' - '-(-), ' . '-'. '], Spaced, Text).

closed_up(Loose-Tight, Text0, Text) :-
    atomic_list_concat(Parts, Loose, Text0),
    atomic_list_concat(Parts, Tight, Text).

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
