:- module(anaphora_identity,
          [ meet_noun/1,                % +Mention
            recognised/2,               % +Mention, -Id
            known_as/5,                 % ?Id, -Alias, -Mention, -Count, -Reason
            alias/2                     % ?Key, ?Id
          ]).

/** <module> Whether a noun phrase brings a new entity or mentions a known one

A name means one of the characters that cast.pl found for it in the whole
text. For a description, see descriptions.pl.
*/

:- set_prolog_flag(optimise, true).
:- reexport(descriptions, [alias/2]).
:- use_module(bearers).
:- use_module(cast).
:- use_module(descriptions, except([alias/2])).
:- use_module(entities).
:- use_module(given_cast).
:- use_module(links).
:- use_module(name_forms).
:- use_module(profiles).
:- use_module(sightings, [epithet/2]).
:- use_module(text_events).
:- use_module('../../support/sums').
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
    ( mention_form(Mention, Form) -> true ; given_description(Mention, Form, _) ),
    findall(Bearer, bearer(Form, Bearer, _), [Usual|Rivals]),
    \+ \+ character(Usual, _),
    (   Rivals \== [],
        preferred_rival(Mention, Form, Usual, Rivals, Rival)
    ->  Character = Rival
    ;   Character = Usual
    ).

%   A narrator calls the heroine Anne, and keeps "Miss Elliot" for her sister.
preferred_rival(Mention, Form, Usual, Rivals, Rival) :-
    _{quote:0, name:name(miss, _), id:Now} :< Mention,
    maplist(size, [Usual|Rivals], [Most|Sizes]),
    pairs_keys_values(Sized, Sizes, Rivals),
    max_member(Size-Rival, Sized),
    Most > 2 * Size,
    is_contested(Form, Rival),
    last_named(Rival, _, _),
    linked_share(Now, Usual, Share),
    Share < 0.95,
    !.
%   A rival may take the name for a while after being called by another, unless it has another
%   part in the clause. If the usual bearer is about too, the links and the order decide.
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
    ->  maplist(linked_share(Now), [Usual, Rival], [ForUsual, ForRival]),
        (   is_contested(Form, Rival)
        ->  ( Latest > Last -> ForRival + 0.5 > ForUsual ; ForRival > ForUsual + 0.3 )
        ;   has_links(Now)
        ->  ForRival > 2 * ForUsual + 0.1
        ;   Latest > Last, Now - Last > Reach
        )
    ;   true
    ).

%   The rival is prominent enough to account for all the form's uses.
is_contested(Form, Rival) :-
    once(name_form(Form, Tally)),
    get_dict(count, Tally, Count),
    size(Rival, Size),
    Count =< 2 * Size.

size(Character, Size) :-
    ( character(Character, Profile) -> get_dict(size, Profile, Size) ; Size = 0 ).

linked_share(Mention, Character, Share) :-
    linked_entities(Mention, Shares),
    ( embodied(Character, Id), memberchk(Id-Share, Shares) -> true ; Share = 0 ).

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
    (   ( Form == Usual ; given_profile(Character, _) )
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

%!  known_as(?Id, -Alias:atom, -Mention, -Count:integer, -Reason:atom) is nondet.
%
%   Alias is a name or epithet that means the entity Count times, first at Mention.

known_as(Id, Alias, Mention, Count, Reason) :-
    findall(Form-(Entity-Tick),
            ( mention(Tick, Any), telling_form(Any, Form), once(referent(Tick, Entity)) ),
            Uses),
    grouped(Uses, ByForm),
    member(Form-Own, ByForm),
    grouped(Own, ByEntity),
    member(Id-Ticks, ByEntity),
    min_list(Ticks, Mention),
    length(Ticks, Count),
    (   bearer(Form, Character, Why), embodied(Character, Id)
    ->  Reason = Why
    ;   epithet_bearer(Form, Character), embodied(Character, Id),
        length(Own, All), Count >= 0.8 * All
    ->  Reason = description
    ),
    (   name_form(Form, Tally)
    ->  get_dict(written, Tally, Alias)
    ;   once(mention(Mention, Noun)), given_description(Noun, _, Listed)
    ->  Alias = Listed
    ;   Alias = Form
    ).

telling_form(Noun, Form) :-
    (   mention_form(Noun, Form)
    ->  true
    ;   given_description(Noun, Form, _)
    ->  true
    ;   epithet(Noun, Form),
        once(epithet_bearer(Form, _))
    ).
