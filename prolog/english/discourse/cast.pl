:- module(anaphora_cast,
          [ group_names/0,
            bearer/3,                   % ?Form, ?Character, ?Reason
            epithet_bearer/2,           % ?Epithet, ?Character
            character/2                 % ?Character, ?Profile
          ]).

/** <module> Grouping the names of the whole text into characters

The fullest forms come first. Each joins the character that it fits best, or
founds one. Any other that it fits stays a rival, which identity.pl may prefer at
a particular mention. A character is known by the form that founded it; places
and firms are grouped here too. When the text goes on, no form changes sides.
*/

:- set_prolog_flag(optimise, true).
:- use_module(given_cast).
:- use_module(name_fit).
:- use_module(name_forms).
:- use_module('../text/noun_meanings').
:- use_module('../../support/sums').
:- use_module('../../knowledge/words').
:- use_module('../parameters').
:- use_module('../state').

%!  bearer(?Form, ?Character, ?Reason) is nondet.
%
%   The form may mean Character, because of Reason. Its usual bearer comes first.

%!  character(?Character, ?Profile:dict) is nondet.
%
%   Profile has `usual` (a form), `written` (its spelling), `size` (its names), and what is known of
%   `sort`, `category`, `number`, `gender` and `likely`, as in noun_phrase/3.

%!  epithet_bearer(?Epithet, ?Character) is nondet.
%
%   The text mostly keeps this description for one character; see epithet/2.

:- per_text([bearer/3, epithet_bearer/2, character/2, own_form/3, indexed/2]).

%!  group_names is det.
%
%   Take in the names that have been read ahead since the last call.

group_names :-
    take_given_cast,
    forall(( given_bearer(Form, Given), \+ bearer(Form, Given, _) ), pin(Form, Given)),
    tally_names(Forms, Epithets),
    forall(unwritten_name(Character, Form, Tally), hold_to_name(Character, Form, Tally)),
    findall(Order-(Form-Parts),
            ( member(Form, Forms), name_form(Form, Tally), name_parts(Tally, Parts),
              order(Form, Parts, Order)
            ),
            Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Ordered),
    findall(Form, ( member(Form-_, Ordered), \+ bearer(Form, _, _) ), New),
    maplist(place_form, Ordered),
    forall(( member(Form, New), own_form(Form, Form, _), other_name(Form, Known, Reason) ),
           merge(Form, Known, Reason)),
    maplist(note_rivals, Ordered),
    findall(Home, ( member(Form, Forms), once(bearer(Form, Home, _)) ), Homes),
    sort(Homes, Changed),
    maplist(draw_profile, Changed),
    maplist(award_epithet, Epithets).

%   The linker sees a page or two. Over a book, its links show whose "my guardian" is, and
%   so do the names that he answers to.
award_epithet(Epithet) :-
    forget_all(epithet_bearer(Epithet, _)),
    (   member(Kind-Least, [answered-3, linked-5]),
        findall(Character-Amount,
                ( pair_evidence(Epithet, Form, Kind, Amount), once(bearer(Form, Character, _)),
                  character(Character, _)
                ),
                Votes),
        ranked(Votes, [Bearer-Weight|Others]),
        Weight >= Least,
        pairs_values(Others, Amounts),
        sum_list(Amounts, Rest),
        Weight > Rest,
        \+ ( Amounts = [Second|_], Weight < 3 * Second )
    ->  remember(epithet_bearer(Epithet, Bearer))
    ;   true
    ).

ranked(Votes, Ranked) :-
    summed(Votes, Sums),
    sort(2, @>=, Sums, Ranked).

pin(Form, Character) :-
    remember(bearer(Form, Character, given)),
    (   character(Character, _)
    ->  true
    ;   given_profile(Character, Profile),
        put_dict(_{usual:Form, size:1}, Profile, Pinned),
        remember(character(Character, Pinned))
    ).

%   A user's Elizabeth is no Anne, even if the text never calls her Elizabeth.
hold_to_name(Character, Form, Tally) :-
    (   own_form(Character, Form, _)
    ->  true
    ;   name_parts(Tally, Parts),
        own(Character, Form, Parts)
    ).

own(Character, Form, Parts) :-
    remember(own_form(Character, Form, Parts)),
    forall(( index_word(Parts, Word), \+ indexed(Word, Character) ),
           remember(indexed(Word, Character))).

order(Form, Parts, order(Step, Rarity, First)) :-
    _{title:Title, given:Given, surname:Surname, count:Count, first:First} :< Parts,
    Rarity is -Count,
    (   bearer(Form, _, _) -> Step = 0
    ;   Given \== none, Surname \== none -> Step = 1
    ;   Given \== none -> Step = 2
    ;   Surname == none -> Step = 5
    ;   Title \== none -> Step = 3
    ;   Step = 4
    ).

place_form(Form-Parts) :-
    (   forget(own_form(Home, Form, _))
    ->  remember(own_form(Home, Form, Parts))
    ;   (   given_bearer(Form, Home)
        ->  true
        ;   fitting(Form, Parts, [_-(Home-Reason)|_])
        ->  remember(bearer(Form, Home, Reason))
        ;   Home = Form,
            remember(bearer(Form, Home, 'fullest name'))
        ),
        own(Home, Form, Parts)
    ).

%   Cecil answers to "Mr. Vyse", though no sentence has Cecil Vyse.
other_name(Character, Known, Reason) :-
    findall(Parts, own_form(Character, _, Parts), Own),
    \+ ( member(Parts, Own), _{kind:Kind} :< Parts, memberchk(Kind, [place, group, family]) ),
    findall(Other-Amount,
            ( own_form(Character, Form, _), pair_evidence(Form, Answering, answered, Amount),
              once(bearer(Answering, Other, _))
            ),
            Answers),
    ranked(Answers, [Known-Answered|_]),
    Known \== Character,
    aggregate_all(sum(Count),
                  ( member(Parts, Own), get_dict(uses, Parts, Uses), times_used(answered, Uses, Count) ),
                  Hailed),
    findall(Parts, own_form(Known, _, Parts), Others),
    findall(Kind-Amount,
            ( own_form(Character, Form, _), own_form(Known, Other, _),
              pair_evidence(Form, Other, Kind, Amount)
            ),
            Amounts),
    maplist(total(Amounts), [clause, sentence], [Clause, Sentence]),
    foldl(add_form, Own, 0-0, Size-_),
    Answered >= 3,
    \+ ( member(Parts, Own), _{title:none, name:name(_, Words)} :< Parts, last(Words, Word),
         meaning(Word, meaning(thing, _, _, _))  % "Good Heaven!"
       ),
    Answered > Hailed / 2,
    Clause + Sentence / 2 < 0.4 + Size / 25,
    \+ ( member(One, Own), member(Two, Others), \+ _{count:1} :< One, \+ _{count:1} :< Two,
         lives_clash(One, Two)
       ),
    Reason = 'answers to it',
    !.

merge(Character, Known, Reason) :-
    forall(forget(own_form(Character, Form, Parts)), remember(own_form(Known, Form, Parts))),
    forall(forget(bearer(Form, Character, _)), remember(bearer(Form, Known, Reason))),
    forall(( forget(indexed(Word, Character)), \+ indexed(Word, Known) ),
           remember(indexed(Word, Known))).

%   In how many scenes the narrator uses both.
narrated_together(Forms, Others, Count) :-
    maplist(narrated_scenes, [Forms, Others], [Own, Theirs]),
    nearness(Own, Theirs, Count).

narrated_scenes(Forms, Scenes) :-
    foldl([Parts, Before, After]>>( get_dict(narrated, Parts, Own), After is Before \/ Own ),
          Forms, 0, Scenes).

nearness(Own, Scenes, Count) :-
    Count is popcount(Own /\ (Scenes \/ Scenes << 1 \/ Scenes >> 1)).

note_rivals(Form-Parts) :-
    (   _{given:Given, surname:Surname} :< Parts,
        ( Given == none ; Surname == none ),
        \+ given_bearer(Form, _),
        fitting(Form, Parts, Fitting)
    ->  forall(( member(_-(Rival-Reason), Fitting), Reason \== nickname,
                 \+ bearer(Form, Rival, _), has_fuller_form(Rival, Parts),
                 ( _{title:none, given:none} :< Parts -> is_man(Rival) ; true )
               ),
               remember(bearer(Form, Rival, Reason)))
    ;   true
    ).

%   A bare surname is more often a man's.
is_man(Character) :-
    own_form(Character, _, Parts),
    ( _{gender:male} :< Parts ; _{title:Title, gender:unknown} :< Parts, word_class(Title, rank) ),
    !.

has_fuller_form(Character, Parts) :-
    own_form(Character, _, Other),
    \+ ( _{title:Title, given:Given, surname:Surname, age:Age} :< Other,
         forall(member(Part-Key, [Title-title, Given-given, Surname-surname, Age-age]),
                ( Part == none ; get_dict(Key, Parts, Part) ))
       ),
    !.

%   The characters that the form may mean, the best first.
fitting(Form, Parts, Fitting) :-
    setting(namesakes, Namesakes),
    Limit is 4 * Namesakes,
    findall(Character, ( index_word(Parts, Word), limit(Limit, indexed(Word, Character)) ), Found),
    sort(Found, Characters),
    findall(Score-(Character-Reason),
            ( member(Character, Characters), fit(Form, Parts, Character, Reason, Score) ),
            Scored),
    sort(1, @>=, Scored, Fitting).

fit(Form, Parts, Character, Reason, Score) :-
    findall(Other, ( own_form(Character, Own, Other), Own \== Form ), Others),
    findall(Strength-Match,
            ( member(Other, Others), names_match(Parts, Other, Match), strength(Match, Strength) ),
            Matches),
    max_member(Strength-Reason, Matches),
    \+ ( member(Other, Others), names_clash(Parts, Other) ),
    evidence(Form, Parts, Character, Others, Evidence),
    \+ are_apart(Parts, Others, Reason, Evidence),
    _{near:Near, linked:Linked, together:Together, size:Size} :< Evidence,
    (   get_dict(title, Parts, Title), Title \== none, member(Other, Others), _{title:Title} :< Other
    ->  Titled = 2
    ;   Titled = 0
    ),
    (   _{surname:none} :< Parts, Reason \== title
    ->  % Whoever is always named in full is not the one who goes by the given name.
        aggregate_all(max(Family), ( member(Other, Others), get_dict(surname, Other, Surname),
                                     family_size(Surname, Family) ), Largest),
        Custom is log(1 + Largest) - 0.75 * log(Size)
    ;   _{title:none, given:none} :< Parts, is_man(Character)
    ->  Custom = 1
    ;   Custom = 0
    ),
    Score is Strength + Titled + Custom + log(1 + Near) + log(Size) / 4 + log(1 + Linked)
           - 1.5 * log(1 + Together).

strength('same name', 4). strength('short form', 2). strength(surname, 2).
strength('given name', 2). strength(nickname, 0). strength(title, 1).

evidence(Form, Parts, Character, Others,
         _{near:Near, linked:Linked, clause:Clause, together:Together, size:Size, chances:Chances}) :-
    foldl(add_form, Others, 0-0, Size-Scenes),
    _{scenes:Own, count:Count} :< Parts,
    nearness(Own, Scenes, Near),
    Chances is min(Count, Size),
    findall(Kind-Amount,
            ( own_form(Character, Other, _), pair_evidence(Form, Other, Kind, Amount) ),
            Amounts),
    maplist(total(Amounts), [linked, clause, sentence], [Linked, Clause, Sentence]),
    Together is Clause + Sentence / 2.

add_form(Parts, Size0-Scenes0, Size-Scenes) :-
    _{count:Count, scenes:Own} :< Parts,
    Size is Size0 + Count,
    Scenes is Scenes0 \/ Own.

total(Amounts, Kind, Total) :-
    aggregate_all(sum(Amount), member(Kind-Amount, Amounts), Total).

are_apart(Parts, Others, Reason, Evidence) :-
    _{near:Near, linked:Linked, clause:Clause, together:Together, chances:Chances, size:Size}
        :< Evidence,
    _{title:Title, count:Count} :< Parts,
    (   (   ( Title == none, Reason \== nickname ; Title == miss, Chances > 10 ; Reason == 'same name' ; Reason == title
            ; member(Other, Others), _{title:Title} :< Other, Title \== none
            )
        ->  Clause >= 0.5 + Chances / 8
        ;   Together >= 0.4 + Chances / 25
        )
    ;   memberchk(Reason, [nickname, title]), Near =:= 0
    ;   Near =:= 0, Count > 10 * Chances
    ;   Near =:= 0, Reason == 'given name', memberchk(Title, [mr, doctor])
    ;   Reason == surname, Title == mr, is_father(Parts, Others)
    ;   member(Other, Others), needs_evidence(Parts, Other), Linked < 1.5 + Chances / 10
    ;   Reason == surname, is_other_wife(Parts, Others, Linked, Size)
    ),
    !.

%   A narrator who says "George" does not call him "Mr Emerson" on the same page.
is_father(Parts, Others) :-  % and "Mr George" has an elder brother
    _{count:Count} :< Parts,
    member(Other, Others),
    _{title:mr, surname:none, count:Often} :< Other,
    Often > 2 * Count.
is_father(Parts, Others) :-
    include([Other]>>( _{surname:none, title:none} :< Other ), Others, Familiar),
    narrated_together([Parts], Familiar, Together),
    _{narrated:Scenes} :< Parts,
    Together >= 4,
    Together >= popcount(Scenes) / 12.

%   "Mrs Hale" is seldom Ann Hale, who is more likely her daughter, and a "Mrs Tom Hale" who
%   comes later has been given her husband's name to tell her apart.
is_other_wife(Parts, Others, Linked, Size) :-
    _{title:Title, given:none, first:First, count:Count} :< Parts,
    memberchk(Title, [mrs, lady]),
    (   member(Other, Others), _{kind:wife} :< Other
    ->  (   member(Junior, Others), _{surname:none} :< Junior
        ;   \+ ( member(Earlier, Others), get_dict(first, Earlier, Before), Before < First )
        )
    ;   \+ ( member(Other, Others), _{title:Title} :< Other ),
        member(Other, Others), \+ _{given:none} :< Other,
        Linked < 0.4 + sqrt(Count * Size) / 8
    ).

draw_profile(Character) :-
    \+ given_profile(Character, _),
    forall(own_form(Character, _, Parts), is_address(Parts)),
    !,
    forget_all(character(Character, _)).
draw_profile(Character) :-
    findall(order(Weight, Length)-(Form-Parts),
            ( own_form(Character, Form, Parts),
              _{count:Count, written:Written} :< Parts,
              aptness(Parts, Aptness),
              Weight is float(Count * Aptness),
              atom_length(Written, Length)
            ),
            Ranked),
    max_member(_-(Usual-Main), Ranked),
    pairs_values(Ranked, Pairs),
    pairs_values(Pairs, Forms),
    _{written:Written, number:Number} :< Main,
    findall(Use, ( member(Parts, Forms), get_dict(uses, Parts, Own), member(Use, Own) ), All),
    summed(All, Uses),
    foldl(add_form, Forms, 0-0, Size-_),
    once(nature(Main, Forms, Uses, Nature)),
    put_dict(Nature, profile{usual:Usual, written:Written, number:Number, size:Size}, Found),
    ( given_profile(Character, Given) -> put_dict(Given, Found, Profile) ; Profile = Found ),
    forget_all(character(Character, _)),
    remember(character(Character, Profile)).

%   A reader says "Esther" sooner than "Miss Summerson", and "Lady Dedlock" than "my Lady".
aptness(Parts, Aptness) :-
    (   _{given:none, surname:none} :< Parts
    ->  Aptness = 0.33
    ;   _{title:none} :< Parts, \+ _{given:none} :< Parts
    ->  Aptness = 1.25
    ;   Aptness = 1
    ).

%   "Sir" and "Mother" mean whoever is spoken to, unless the narrator takes them up.
is_address(Parts) :-
    _{given:Given, surname:Surname, title:Title, name:name(_, Words), count:Count, uses:Uses} :< Parts,
    (   Given-Surname == none-none
    ->  true
    ;   Title == none, Words = [Word], noun_gender(Word, _), family_size(Word, 0)
    ),
    (   ( word_class(Title, polite_title) ; Title == sir )
    ->  true
    ;   times_used(narrated, Uses, Narrated),
        Narrated < Count / 4
    ).

nature(Main, _, _, Nature) :-
    _{kind:place, category:Category} :< Main,
    (   Category == country  % it may be "she" or "they"
    ->  Nature = _{}
    ;   ( Category == time ; _{name:name(_, [Month])} :< Main, word_class(Month, month) )
    ->  Nature = _{sort:thing, category:time, likely:unknown}
    ;   Nature = _{sort:thing, category:place_name, gender:unknown, likely:unknown}
    ).
nature(Main, _, _, _{sort:person, number:plural}) :-
    _{kind:family} :< Main.
nature(Main, _, _, _{}) :-
    _{kind:group} :< Main.
nature(_, Forms, _, _{sort:person, gender:Gender, likely:Gender}) :-
    member(Parts, Forms),
    get_dict(title, Parts, Title),
    title(Title, Gender),
    Gender \== unknown.
nature(Main, Forms, Uses, Nature) :-
    (   member(Parts, [Main|Forms]), get_dict(given, Parts, Given), Given \== none
    ->  true
    ;   Given = none
    ),
    evident_gender(Uses, Given, Gender, Margin),
    (   is_sure(Margin)
    ->  Gendered = _{gender:Gender, likely:Gender}
    ;   Gender == unknown
    ->  Gendered = _{}
    ;   Gendered = _{likely:Gender}
    ),
    (   (   member(Parts, Forms), _{kind:person} :< Parts
        ;   is_sure(Margin), _{sort:Sort} :< Main, Sort \== animal, Sort \== vessel
        )
    ->  put_dict(_{sort:person, number:singular}, Gendered, Nature)
    ;   Nature = Gendered
    ).
