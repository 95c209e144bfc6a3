:- module(anaphora_cast,
          [ group_names/0,
            epithet_bearer/2            % ?Epithet, ?Character
          ]).

/** <module> Grouping the names of the whole text into characters

The fullest forms come first. Each joins the character that it fits best, or
founds one. Any other that it fits stays a rival, which identity.pl may prefer at
a particular mention. When the text goes on, no form changes sides.
*/

:- set_prolog_flag(optimise, true).
:- use_module(bearers).
:- use_module(given_cast).
:- use_module(name_evidence).
:- use_module(name_fit).
:- use_module(name_forms).
:- use_module(profiles).
:- use_module('../state').

%!  epithet_bearer(?Epithet, ?Character) is nondet.
%
%   The text mostly keeps this description for one character; see epithet/2.

:- per_text([epithet_bearer/2]).

%!  group_names is det.
%
%   Take in the names that have been read ahead since the last call.

group_names :-
    take_given_cast,
    tally_names(Forms, Epithets),
    pin_given_cast,
    fullest_first(Forms, Ordered),
    findall(Form, ( member(Form-_, Ordered), \+ bearer(Form, _, _) ), New),
    maplist(place_form, Ordered),
    forall(( member(Character, New), answers_as(Character, Known) ),
           merge_into(Character, Known, 'answers to it')),
    maplist(note_rivals, Ordered),
    findall(Home, ( member(Form, Forms), once(bearer(Form, Home, _)) ), Homes),
    sort(Homes, Changed),
    maplist(draw_profile, Changed),
    maplist(award_epithet, Epithets).

%   A user's Elizabeth is no Anne, even if the text never calls her Elizabeth.
pin_given_cast :-
    forall(( given_bearer(Form, Character), \+ bearer(Form, Character, _) ),
           ( add_bearer(Form, Character, given), sketch_profile(Character, Form) )),
    forall(( unwritten_name(Character, Form, Tally), \+ own_form(Character, Form, _) ),
           ( name_parts(Tally, Parts), add_own_form(Character, Form, Parts) )).

fullest_first(Forms, Ordered) :-
    findall(Order-(Form-Parts),
            ( member(Form, Forms), name_form(Form, Tally), name_parts(Tally, Parts),
              order(Form, Parts, Order)
            ),
            Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Ordered).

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
    (   bearer(Form, Home, _)
    ->  true
    ;   fitting(Form, Parts, [Home-Reason|_])
    ->  add_bearer(Form, Home, Reason)
    ;   Home = Form,
        add_bearer(Form, Home, 'fullest name')
    ),
    add_own_form(Home, Form, Parts).

note_rivals(Form-Parts) :-
    (   _{given:Given, surname:Surname} :< Parts,
        ( Given == none ; Surname == none ),
        \+ given_bearer(Form, _),
        fitting(Form, Parts, Fitting)
    ->  forall(( member(Rival-Reason, Fitting), Reason \== nickname, has_fuller_form(Rival, Parts),
                 ( _{title:none, given:none} :< Parts -> is_man(Rival) ; true )
               ),
               add_bearer(Form, Rival, Reason))
    ;   true
    ).

has_fuller_form(Character, Parts) :-
    own_form(Character, _, Other),
    \+ ( _{title:Title, given:Given, surname:Surname, age:Age} :< Other,
         forall(member(Part-Key, [Title-title, Given-given, Surname-surname, Age-age]),
                ( Part == none ; get_dict(Key, Parts, Part) ))
       ),
    !.

award_epithet(Epithet) :-
    forget_all(epithet_bearer(Epithet, _)),
    (   epithet_favourite(Epithet, Character), character(Character, _)
    ->  remember(epithet_bearer(Epithet, Character))
    ;   true
    ).
