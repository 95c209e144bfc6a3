:- module(anaphora_bearers,
          [ bearer/3,                   % ?Form, ?Character, ?Reason
            own_form/3,                 % ?Character, ?Form, ?Parts
            own_forms/2,                % +Character, -Forms
            namesakes/2,                % +Parts, -Characters
            add_bearer/3,               % +Form, +Character, +Reason
            add_own_form/3,             % +Character, +Form, +Parts
            merge_into/3                % +Character, +Known, +Reason
          ]).

/** <module> Which forms of name each character bears

A character is known by the form that founded it. Places and firms are here too.
*/

:- set_prolog_flag(optimise, true).
:- use_module(name_fit).
:- use_module('../parameters').
:- use_module('../state').

%!  bearer(?Form, ?Character, ?Reason) is nondet.
%
%   The form may mean Character, because of Reason. Its usual bearer comes first.

%!  own_form(?Character, ?Form, ?Parts:dict) is nondet.
%
%   Character is the form's usual bearer. Parts is as in name_parts/2.

:- per_text([bearer/3, own_form/3, indexed/2]).

%!  own_forms(+Character, -Forms:list(dict)) is det.

own_forms(Character, Forms) :-
    findall(Parts, own_form(Character, _, Parts), Forms).

%!  namesakes(+Parts:dict, -Characters:list) is det.
%
%   The characters that have some word of the name, or the first few of very many.

namesakes(Parts, Characters) :-
    setting(namesakes, Namesakes),
    Limit is 4 * Namesakes,
    findall(Character, ( index_word(Parts, Word), limit(Limit, indexed(Word, Character)) ), Found),
    sort(Found, Characters).

%!  add_bearer(+Form, +Character, +Reason) is det.
%!  add_own_form(+Character, +Form, +Parts:dict) is det.

add_bearer(Form, Character, Reason) :-
    ( bearer(Form, Character, _) -> true ; remember(bearer(Form, Character, Reason)) ).

add_own_form(Character, Form, Parts) :-
    forget_all(own_form(Character, Form, _)),
    remember(own_form(Character, Form, Parts)),
    forall(( index_word(Parts, Word), \+ indexed(Word, Character) ),
           remember(indexed(Word, Character))).

%!  merge_into(+Character, +Known, +Reason) is det.

merge_into(Character, Known, Reason) :-
    forall(forget(own_form(Character, Form, Parts)), add_own_form(Known, Form, Parts)),
    forall(forget(bearer(Form, Character, _)), add_bearer(Form, Known, Reason)),
    forget_all(indexed(_, Character)).
