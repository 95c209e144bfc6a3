:- module(anaphora_given_cast,
          [ take_given_cast/0,
            given_bearer/2,             % ?Form, ?Character
            given_description/3,        % +Mention, -Form, -Alias
            unwritten_name/3,           % -Character, -Form, -Tally
            given_profile/2             % +Character, -Profile
          ]).

/** <module> The user's own names, aliases and genders, from the parameter `cast`

Such a character is known as given(Name).
*/

:- use_module(name_forms).
:- use_module(text_events).
:- use_module('../text/names').
:- use_module('../../support/faults').
:- use_module('../parameters').
:- use_module('../state').

%!  given_bearer(?Form, ?Character) is nondet.
%
%   Form is that of a name, or the letters of a description. Its usual bearer comes first.

:- per_text([given_bearer/2, given_gender/2, given_head/3]).

%!  take_given_cast is det.
%
%   @throws input_error(Message) if the parameter is not a list of rows.

take_given_cast :-
    (   given_bearer(_, _)
    ->  true
    ;   setting(cast, Cells),
        rows(Cells, Rows)
    ->  forall(( member(row(Alias, _, _), Rows), typed_name(Alias, Key, Age), Age \== none ),
               keep_ages_apart(Key)),
        forall(member(row(Alias, Name, Gender), Rows), give(Alias, Name, Gender)),
        forall(( member(row(_, Name, _), Rows),
                 \+ ( alias_form(Name, Form), given_bearer(Form, _) )
               ),
               give(Name, Name, unknown))
    ;   input_error("cast must be a list of rows, each with an alias, a name and a gender", [])
    ).

rows([], []).
rows([Alias, Name, Gender|Cells], [row(Alias, Name, Gender)|Rows]) :-
    atom(Alias),
    atom(Name),
    memberchk(Gender, [male, female, neuter, unknown]),
    rows(Cells, Rows).

give(Alias, Name, Gender) :-
    forall(( alias_form(Alias, Form), \+ given_bearer(Form, given(Name)) ),
           remember(given_bearer(Form, given(Name)))),
    forall(( is_description(Alias, Head), letters(Alias, Form) ),
           remember(given_head(Head, Form, Alias))),
    (   ( Gender == unknown ; given_gender(Name, _) )
    ->  true
    ;   remember(given_gender(Name, Gender))
    ).

alias_form(Alias, Form) :-
    typed_name(Alias, Key, Age),
    aged_form(Key, Age, Form).
alias_form(Alias, Form) :-
    is_description(Alias, _),
    letters(Alias, Form).

is_description(Alias, Head) :-
    atomic_list_concat(Words, ' ', Alias),
    Words = [_, _|_],
    last(Words, Head),
    downcase_atom(Head, Head).

letters(Text, Letters) :-
    downcase_atom(Text, Lower),
    atom_chars(Lower, Characters),
    include([Character]>>char_type(Character, alnum), Characters, Kept),
    atom_chars(Letters, Kept).

%!  given_description(+Mention:dict, -Form, -Alias) is semidet.
%
%   The mention begins with Alias, a description that the user has listed.

given_description(Mention, Form, Alias) :-
    _{id:Id, key:Head, number:singular} :< Mention,
    given_head(Head, Form, Alias),
    once(mention_text(Id, Text)),
    letters(Text, Letters),
    sub_atom(Letters, 0, _, _, Form),
    !.

%!  unwritten_name(-Character, -Form, -Tally:dict) is nondet.
%
%   The text lacks the name that the user gave the character. Tally stands in for it.

unwritten_name(given(Written), Form, Tally) :-
    given_bearer(Form, given(Written)),
    \+ name_form(Form, _),
    typed_name(Written, Form, _),
    atomic_list_concat(Words, ' ', Form),
    read_name(Words, _, Name, _),
    Tally = form{name:Name, age:none, number:singular, written:Written, sort:unknown,
                 category:other_name, count:1, first:0, as_kin:false, scenes:0, narrated:0,
                 uses:[]}.

%!  given_profile(+Character, -Profile:dict) is semidet.
%
%   What the user has said of the character, with the keys of character/2.

given_profile(given(Name), Profile) :-
    (   given_gender(Name, neuter)
    ->  Profile = _{written:Name, sort:thing, gender:unknown, likely:unknown}
    ;   given_gender(Name, Gender)
    ->  Profile = _{written:Name, sort:person, number:singular, gender:Gender, likely:Gender}
    ;   Profile = _{written:Name}
    ).
