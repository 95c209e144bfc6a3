:- module(anaphora_name_fit,
          [ name_parts/2,               % +Tally, -Parts
            index_word/2,               % +Parts, -Word
            names_match/3,              % +Parts, +Other, -Reason
            names_clash/2,              % +Parts, +Other
            lives_clash/2,              % +Parts, +Other
            needs_evidence/2,           % +Parts, +Other
            evident_gender/4,           % +Uses, +Given, -Gender, -Margin
            is_sure/1,                  % +Margin
            times_used/3                % +Use, +Uses, -Count
          ]).

/** <module> Whether two forms of a name can be one person's */

:- set_prolog_flag(optimise, true).
:- use_module(name_forms).
:- use_module('../../knowledge/nicknames').
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').

%!  name_parts(+Tally:dict, -Parts:dict) is det.
%
%   Parts adds to the tally: title, given and surname (each may be none), middle (a list),
%   gender, and kind: person, wife ("Mrs Charles Hale"), family, place, group or open.

name_parts(Tally, Parts) :-
    _{name:name(Written, Words), uses:Uses} :< Tally,
    exclude(is_particle, Words, Kept),
    (   Written == none, Words = [Only], title(Only, _),
        ( family_size(Only, 0) -> true ; has_article(Tally) )  % not the King of Stephen King
    ->  spelt_out(Only, Title), Proper = []
    ;   spelt_out(Written, Title),
        ( Kept == [] -> Proper = Words ; Proper = Kept )
    ),
    places(Proper, Title, Given, Middle, Surname),
    (   title(Title, Stated), Stated \== unknown
    ->  Gender = Stated
    ;   evident_gender(Uses, Given, Evident, Margin),
        get_dict(count, Tally, Count),
        ( Title-Given == none-none -> Least = 3 ; Least is min(3, Count / 4) ),
        ( Margin >= Least -> Gender = Evident ; Gender = unknown )
    ),
    once(kind(Tally, Title, Given, Kind)),
    put_dict(_{title:Title, given:Given, middle:Middle, surname:Surname, gender:Gender, kind:Kind},
             Tally, Parts).

has_article(Tally) :-
    get_dict(written, Tally, Written),
    sub_atom_icasechk(Written, 0, 'the ').

is_particle(Word) :- word_class(Word, particle).

spelt_out(Written, Title) :-
    ( title_spelling(Written, Full) -> Title = Full ; Title = Written ).

places([], _, none, [], none).
places([Word], Title, Given, [], Surname) :-
    !,
    (   is_given(Title, Word)
    ->  Given = Word, Surname = none
    ;   Given = none, Surname = Word
    ).
places([Given|Others], _, Given, Middle, Surname) :-
    once(append(Middle, [Surname], Others)).

is_given(Title, Word) :-
    (   ( Title == sir ; Title == dame )
    ->  true
    ;   word_role(Word, Role),
        Role == given
    ).

kind(Tally, _, _, family) :-
    _{name:name(_, Words), count:Count} :< Tally,
    last(Words, Last),
    member(Ending, [s, es]),
    atom_concat(Surname, Ending, Last),
    family_size(Surname, Size),
    Size >= Count.
kind(Tally, none, _, open) :-
    _{uses:Uses, count:Count} :< Tally,
    evident_gender(Uses, none, _, Margin), is_sure(Margin),
    times_used(place, Uses, Place),
    Place < Count / 8.
kind(Tally, _, _, group) :-
    _{number:plural} :< Tally.
kind(_, Title, Given, Kind) :-
    Title \== none,
    (   memberchk(Title, [mrs, madame, lady]), given_name(Given, male, common)
    ->  Kind = wife
    ;   Kind = person
    ).
kind(Tally, _, Given, place) :-
    _{name:name(_, Words), uses:Uses, count:Count, category:Category} :< Tally,
    last(Words, Last),
    (   Words = [Month], word_class(Month, month)
    ->  Prior = 1
    ;   given_name(Given, _, common), memberchk(Category, [given_name, full_name])
    ->  Prior = -1
    ;   (   memberchk(Category, [place_name, country, time])
        ;   Words = [First, _|_], ( word_class(Last, site) ; word_class(First, quarter) )
        )
    ->  Prior = 2
    ;   Prior = 0
    ),
    maplist(used_in(Uses), [place, subject, speaker, linked_he, linked_she],
            [Place, Subject, Speaker, He, She]),
    Place + Prior >= 1.5 + Subject / 2 + 2 * Speaker + (He + She) / 2,
    Place + 5 * Prior >= Count / 8.
kind(Tally, _, _, group) :-
    _{name:name(_, Words), sort:Sort} :< Tally,
    (   memberchk(Sort, [collective, thing, vessel])
    ;   Words = [_, _|_], last(Words, Last), word_class(Last, firm)
    ).
kind(_, _, _, open).

used_in(Uses, Use, Count) :-
    times_used(Use, Uses, Count).

%!  times_used(+Use, +Uses:list(pair), -Count) is det.

times_used(Use, Uses, Count) :-
    ( memberchk(Use-Found, Uses) -> Count = Found ; Count = 0 ).

%!  evident_gender(+Uses:list(pair), +Given, -Gender, -Margin) is det.
%
%   The gender that a name's pronouns and its given name point to. Margin is its lead in votes,
%   where a vote against it counts double.

evident_gender(Uses, Given, Gender, Margin) :-
    (   given_name(Given, Usual, Frequency)
    ->  ( Frequency == common -> Prior = 3 ; Prior = 1 )
    ;   Usual = unknown, Prior = 0
    ),
    votes(male, he, linked_he, Uses, Usual-Prior, He),
    votes(female, she, linked_she, Uses, Usual-Prior, She),
    Most is max(He, She),
    Least is min(He, She),
    (   Most < 1.5 * Least + 1
    ->  Gender = unknown
    ;   He > She
    ->  Gender = male
    ;   Gender = female
    ),
    Margin is Most - 2 * Least.

%!  is_sure(+Margin) is semidet.

is_sure(Margin) :-
    Margin >= 6.

votes(Gender, Tied, Linked, Uses, Usual-Prior, Votes) :-
    times_used(Tied, Uses, Ties),
    times_used(Linked, Uses, Links),
    ( Usual == Gender -> Votes is Ties + Links + Prior ; Votes is Ties + Links ).

%!  index_word(+Parts:dict, -Word) is nondet.
%
%   Forms that match have one of these in common.

index_word(Parts, Word) :-
    _{title:Title, given:Given, middle:Middle, surname:Surname} :< Parts,
    (   member(Word, [Surname, Given|Middle]), Word \== none
    ;   Given \== none, familiar_stem(Given, Word)
    ;   is_office(Title), Word = Title
    ;   initials(Parts, Word)
    ).

initials(Parts, Initials) :-
    _{name:name(none, Words), kind:Kind} :< Parts,
    Kind \== person,
    Words = [_, _, _|_],
    findall(Letter, ( member(Word, Words), sub_atom(Word, 0, 1, _, Letter) ), Letters),
    atomic_list_concat(Letters, Initials).

is_office(Title) :-
    Title \== none,
    \+ word_class(Title, polite_title),
    \+ word_class(Title, address).

%!  names_match(+Parts:dict, +Other:dict, -Reason) is semidet.
%
%   The two have the part Reason in common.

names_match(One, Other, Reason) :-
    _{title:Title, given:Given, surname:Surname, kind:Kind, name:Name} :< One,
    _{title:OtherTitle, given:OtherGiven, surname:OtherSurname, kind:OtherKind, name:OtherName}
        :< Other,
    (   ( shortens(One, Other) ; shortens(Other, One) )
    ->  Reason = 'short form'
    ;   ( memberchk(Kind, [place, group, family]) ; memberchk(OtherKind, [place, group, family]) )
    ->  Name == OtherName, Reason = 'same name'
    ;   Surname \== none, Surname == OtherSurname
    ->  ( Given == OtherGiven, Given \== none -> Reason = 'same name' ; Reason = surname )
    ;   Given \== none, Given == OtherGiven
    ->  Reason = 'given name'
    ;   is_familiar(Given, OtherGiven)
    ->  Reason = nickname
    ;   Title == OtherTitle, is_office(Title),
        ( Given-Surname == none-none ; OtherGiven-OtherSurname == none-none )
    ->  Reason = title
    ).

%   Norvale for Norvale Foods, and NFU for the National Farmers Union.
shortens(Short, Long) :-
    _{name:name(none, [Word]), category:Category, kind:ShortKind} :< Short,
    _{name:name(none, [First, Second|Others]), kind:Kind} :< Long,
    (   Kind == group, Word == First, ShortKind \== place, Category \== given_name,
        last([Second|Others], Last), word_class(Last, firm)
    ;   initials(Long, Word), Category \== given_name
    ),
    !.

is_familiar(One, Other) :-
    One \== none,
    Other \== none,
    once(( is_short_for(One, Other) ; is_short_for(Other, One) ; are_short_for_one(One, Other) )).

%!  names_clash(+Parts:dict, +Other:dict) is semidet.
%
%   No one person has both.

names_clash(One, Other) :-
    \+ shortens(One, Other),
    \+ shortens(Other, One),
    once(( clash(One, Other) ; clash(Other, One) )).

%!  lives_clash(+Parts:dict, +Other:dict) is semidet.
%
%   The same, but allowing for a pet name, or a woman's marriage.

lives_clash(One, Other) :-
    names_clash(One, Other),
    (   maplist(get_dict(gender), [One, Other], [Gender, OtherGender]),
        msort([Gender, OtherGender], [female, male])
    ->  true
    ;   maplist(get_dict(surname), [One, Other], [Surname, OtherSurname]),
        Surname \== none, OtherSurname \== none,
        \+ ( Surname \== OtherSurname, ( _{title:mrs} :< One ; _{title:mrs} :< Other ) )
    ).

clash(One, Other) :-
    _{gender:male} :< One,
    _{gender:female} :< Other.
clash(One, Other) :-
    _{age:Age} :< One, Age \== none,
    _{age:OtherAge} :< Other, OtherAge \== none,
    Age \== OtherAge.
clash(One, Other) :-
    _{age:junior, name:Name} :< One,
    _{age:none, name:Name} :< Other.
clash(One, Other) :-
    _{given:Given} :< One, Given \== none,
    _{given:OtherGiven} :< Other, OtherGiven \== none,
    \+ may_be_same(Given, OtherGiven),
    \+ is_familiar(Given, OtherGiven),
    \+ goes_by_middle_name(One, Other),
    \+ goes_by_middle_name(Other, One).
clash(One, Other) :-
    _{surname:Surname, middle:Middle} :< One, Surname \== none,
    _{surname:OtherSurname, middle:OtherMiddle} :< Other, OtherSurname \== none,
    Surname \== OtherSurname,
    \+ memberchk(Surname, OtherMiddle),
    \+ memberchk(OtherSurname, Middle).
clash(One, Other) :-
    _{middle:[First|Rest]} :< One,
    _{middle:[OtherFirst|OtherRest]} :< Other,
    \+ maplist(may_be_same, [First|Rest], [OtherFirst|OtherRest]).
clash(One, Other) :-
    _{title:Title} :< One,
    _{title:OtherTitle} :< Other,
    titles_clash(Title, OtherTitle).

may_be_same(One, Other) :-
    (   One == Other
    ;   atom_length(One, 1), sub_atom(Other, 0, 1, _, One)
    ;   atom_length(Other, 1), sub_atom(One, 0, 1, _, Other)
    ),
    !.

%   F. Scott Fitzgerald
goes_by_middle_name(One, Other) :-
    _{given:Initial, middle:[Middle|_]} :< One,
    atom_length(Initial, 1),
    _{given:Middle} :< Other.

titles_clash(mrs, miss). titles_clash(mrs, lady). titles_clash(miss, lady).
titles_clash(madame, mademoiselle). titles_clash(mr, sir). titles_clash(mr, lord).
titles_clash(sir, lord). titles_clash(mr, prince). titles_clash(mr, king).
titles_clash(Title, Other) :-
    word_class(Title, rank),
    title(Other, female).

%!  needs_evidence(+Parts:dict, +Other:dict) is semidet.
%
%   The two may be one person's, but are more often those of two relatives.

needs_evidence(One, Other) :-
    once(( doubtful(One, Other) ; doubtful(Other, One) )).

doubtful(One, Other) :-
    _{title:Title} :< One, word_class(Title, rank),
    _{title:OtherTitle, gender:Gender} :< Other,
    (   OtherTitle == mr
    ;   word_class(OtherTitle, rank), OtherTitle \== Title
    ;   Gender == female, \+ _{gender:female} :< One
    ).
doubtful(One, Other) :-
    _{title:Title, gender:female, given:none} :< One, Title \== none, Title \== ms,
    _{title:OtherTitle, given:none, gender:unknown, surname:Surname} :< Other,
    Surname \== none,
    \+ word_class(OtherTitle, kin_title).
doubtful(One, Other) :-  % "Ruth Ann Cole ... Her granddaughter Ruth Cole"
    _{as_kin:true, first:Later, surname:Surname, name:name(_, Words), title:Title} :< One,
    _{first:Earlier, surname:Surname, name:name(_, OtherWords)} :< Other,
    Surname \== none,
    ( Words = [_, _|_] -> Words \== OtherWords ; Title \== none ),
    Later > Earlier,
    Later - Earlier < 60.
