:- module(anaphora_profiles,
          [ character/2,                % ?Character, ?Profile
            sketch_profile/2,           % +Character, +Form
            draw_profile/1              % +Character
          ]).

/** <module> What all of a character's names together say of it */

:- set_prolog_flag(optimise, true).
:- use_module(bearers).
:- use_module(given_cast).
:- use_module(name_fit).
:- use_module(name_forms).
:- use_module('../../knowledge/words').
:- use_module('../state').

%!  character(?Character, ?Profile:dict) is nondet.
%
%   Profile has `usual` (a form), `written` (its spelling), `size` (how often it is named), and
%   what is known of `sort`, `category`, `number`, `gender` and `likely`, as in noun_phrase/3.

:- per_text([character/2]).

%!  sketch_profile(+Character, +Form) is det.
%
%   For one of the user's characters, whom the text may only describe.

sketch_profile(Character, Form) :-
    (   character(Character, _)
    ->  true
    ;   given_profile(Character, Given),
        put_dict(_{usual:Form, size:1}, Given, Profile),
        remember(character(Character, Profile))
    ).

%!  draw_profile(+Character) is det.
%
%   A mere form of address gets none.

draw_profile(Character) :-
    \+ character(Character, _),
    forall(own_form(Character, _, Parts), is_address(Parts)),
    !.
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
    pooled_uses(Forms, Uses),
    mention_count(Forms, Size),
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
    _{given:Given, surname:Surname, title:Title, name:name(_, Words), count:Count, uses:Uses}
        :< Parts,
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
