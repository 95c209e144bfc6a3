:- module(anaphora_identity,
          [ meet_noun/1,                % +Mention
            recognised/2,               % +Mention, -Id
            alias/2                     % ?Key, ?Id
          ]).

/** <module> Whether a noun phrase brings a new entity or mentions a known one

A name means one of the characters that cast.pl found for it in the whole
text. For a description, see descriptions.pl.
*/

:- set_prolog_flag(optimise, true).
:- reexport(descriptions, [alias/2]).
:- use_module(cast).
:- use_module(descriptions, except([alias/2])).
:- use_module(entities).
:- use_module(links).
:- use_module(name_forms).
:- use_module(text_events).
:- use_module('../parameters').
:- use_module('../state').

:- per_text([embodied/2, last_named/3]).

%!  meet_noun(+Mention:dict) is det.

meet_noun(Mention) :-
    (   named_character(Mention, Form, Character)
    ->  meet_character(Mention, Form, Character, Id)
    ;   described(Mention, Id)
    ->  add_noun(Mention, Id)
    ;   create_entity(Mention, Id)
    ),
    add_aliases(Mention, Id).

%!  recognised(+Mention:dict, -Id) is semidet.
%
%   The name or description fits an entity that is already known.

recognised(Mention, Id) :-
    (   named_character(Mention, _, Character)
    ->  once(embodied(Character, Known))
    ;   described(Mention, Known)
    ),
    Id = Known.

described(Mention, Id) :-
    epithet(Mention, Epithet),
    epithet_bearer(Epithet, Character),
    embodied(Character, Usual),
    !,
    described_entity(Mention, Usual, Id).
described(Mention, Id) :-
    described_entity(Mention, none, Id).

named_character(Mention, Form, Character) :-
    mention_form(Mention, Form),
    findall(Bearer, bearer(Form, Bearer, _), [Usual|Rivals]),
    \+ \+ character(Usual, _),
    (   Rivals \== [],
        preferred_rival(Mention, Form, Usual, Rivals, Rival)
    ->  Character = Rival
    ;   Character = Usual
    ).

%   A rival takes the name for a while after being named in full, unless the
%   usual bearer has been named since, or the rival has another part in the clause.
preferred_rival(Mention, Form, Usual, Rivals, Rival) :-
    _{id:Now, clause:Clause} :< Mention,
    setting(namesake_reach, Reach),
    aggregate_all(max(Tick, Named),
                  ( member(Named, Rivals), last_named(Named, Tick, Other), Other \== Form,
                    Now - Tick < Reach,
                    \+ ( mention(Tick, Earlier), _{clause:Clause} :< Earlier )
                  ),
                  max(Latest, Rival)),
    (   last_named(Usual, Last, _), Now - Last < 4 * Reach
    ->  (   has_links(Now)
        ->  maplist(linked_share(Now), [Usual, Rival], [ForUsual, ForRival]),
            ForRival > 2 * ForUsual + 0.1
        ;   Latest > Last, Now - Last > Reach
        )
    ;   true
    ).

linked_share(Mention, Character, Share) :-
    embodied(Character, Id),
    linked_entities(Mention, Shares),
    ( memberchk(Id-Share, Shares) -> true ; Share = 0 ).

meet_character(Mention, Form, Character, Id) :-
    once(character(Character, Profile)),
    _{usual:Usual, written:Written} :< Profile,
    foldl(known_feature(Profile), [sort, category, number, gender, likely], Mention, Known),
    (   embodied(Character, Id)
    ->  add_noun(Known, Id)
    ;   (   introduced_entity(Known, Id)
        ->  add_noun(Known, Id)
        ;   create_entity(Known, Id)
        ),
        remember(embodied(Character, Id))
    ),
    get_dict(id, Mention, Tick),
    (   Form == Usual
    ->  name_entity(Id, Tick, Written)
    ;   usual_name(Id, _)
    ->  true
    ;   once(name_form(Form, Tally)),
        get_dict(written, Tally, Own),
        name_entity(Id, Tick, Own)
    ),
    (   once(bearer(Form, Home, _)), Home == Character
    ->  forget_all(last_named(Character, _, _)),
        remember(last_named(Character, Tick, Form))
    ;   true
    ).

known_feature(Profile, Feature, Mention0, Mention) :-
    (   get_dict(Feature, Profile, Value)
    ->  put_dict(Feature, Mention0, Value, Mention)
    ;   Mention = Mention0
    ).
