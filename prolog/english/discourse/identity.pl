:- module(anaphora_identity,
          [ meet_noun/1,                % +Mention
            recognised/2,               % +Mention, -Id
            alias/2                     % ?Key, ?Id
          ]).

/** <module> Whether a noun phrase brings a new entity or mentions a known one */

:- set_prolog_flag(optimise, true).
:- use_module(entities).
:- use_module(text_events).
:- use_module('../../knowledge/words', [title/2]).
:- use_module('../text/nouns', [is_being/1]).
:- use_module('../parameters').
:- use_module('../state').

%!  alias(?Key, ?Id) is nondet.
%
%   The entity has gone by this name, word of a name, title or head noun. Latest first.

:- per_text([alias/2]).

%!  meet_noun(+Mention:dict) is det.

meet_noun(Mention) :-
    _{same_as:SameAs, key:Key, name:Name} :< Mention,
    (   ( referent_share(SameAs, Id, Share), Share > 0.5 ; recognised(Mention, Id) )
    ->  add_noun(Mention, Id)
    ;   create_entity(Mention, Id)
    ),
    add_alias(Id, Key),
    (   Name = name(Title, Words), Words \== [Key]
    ->  maplist(add_alias(Id), [Title|Words])
    ;   true
    ).

add_alias(Id, Key) :-
    (   alias(Key, Latest)
    ->  (   Latest == Id
        ->  true
        ;   ignore(forget(alias(Key, Id))),
            remember_first(alias(Key, Id))
        )
    ;   remember_first(alias(Key, Id))
    ).

%!  recognised(+Mention:dict, -Id) is semidet.
%
%   The name or description fits an entity that is already known.

recognised(Mention, Id) :-
    _{form:Form, key:Key, name:Name, number:Number} :< Mention,
    (   Name = name(_, Words)
    ->  (   Alias = Key
        ;   member(Alias, Words), Alias \== Key
        ),
        namesake(Alias, Number, Id, Entity),
        same_name(Mention, Entity)
    ;   refers_back(Form),
        namesake(Key, Number, Id, Entity),
        fits_description(Mention, Entity)
    ),
    !.

refers_back(definite).
refers_back(demonstrative).
refers_back(possessed).
refers_back(bare).

namesake(Key, Number, Id, Entity) :-
    \+ \+ alias(Key, _),
    setting(namesakes, Limit),
    limit(Limit, alias(Key, Id)),
    entity(Id, Entity),
    get_dict(number, Entity, Number).

same_name(Mention, Entity) :-
    _{name:name(Title, Words), likely:Likely, sort:Sort, key:Key} :< Mention,
    _{name:name(KnownTitle, Known), likely:KnownLikely, sort:KnownSort, key:KnownKey} :< Entity,
    (   Key == KnownKey
    ->  true
    ;   is_being(Sort),
        is_being(KnownSort),
        (   Title == none, Words = [Surname], Known = [_, _|_], last(Known, Surname)
        ->  true  % a surname such as Lee or Ross says nothing of gender
        ;   ( Likely == unknown ; KnownLikely == unknown ; Likely == KnownLikely )
        ),
        ( subset(Words, Known) ; subset(Known, Words) ),
        \+ titles_differ(Title, Words, KnownTitle, Known),
        \+ titles_differ(KnownTitle, Known, Title, Words)
    ).

%   Mrs. Hale is not Miss Hale, and a plain Hale or Ann Hale may be neither.
titles_differ(mrs, _, Other, _) :- memberchk(Other, [miss, lady]).
titles_differ(Title, _, Other, _) :-  % nor is she General Hale
    memberchk(Title, [mrs, miss, lady, madame]),
    title(Other, unknown),
    Other \== cousin.
titles_differ(mr, _, Other, _) :- memberchk(Other, [sir, lord]).
titles_differ(Married, [Surname], Other, Words) :-
    memberchk(Married, [mrs, lady, madame]),
    memberchk(Other, [none, miss]),
    last(Words, Surname).

fits_description(Mention, Entity) :-
    _{id:Now, form:Form, modifiers:Modifiers, possessor:Possessor, category:Category} :< Mention,
    _{modifiers:Known, owner:Owner, sort:Sort, touched:Touched} :< Entity,
    Category \== elliptical,
    Category \== demonstrative,
    (   is_being(Sort)
    ->  true
    ;   setting(thing_lifetime, Ticks),
        Now - Touched < Ticks
    ),
    (   Form == possessed
    ->  (   referent(Possessor, Possessing)
        ->  Owner == Possessing
        ;   Owner == none
        )
    ;   true
    ),
    (   Form == bare
    ->  Modifiers == Known
    ;   subset(Modifiers, Known)
    ->  true
    ;   Known == [],
        Sort == person,
        \+ ( member(Modifier, Modifiers), distinguishing(Modifier) )
    ).

distinguishing(other). distinguishing(second). distinguishing(third). distinguishing(next).
distinguishing(new).
