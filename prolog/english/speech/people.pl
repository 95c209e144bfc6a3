:- module(anaphora_people,
          [ note_people/1,              % +Prose
            person/2,                   % +Mention, -Entity
            person_of/2,                % +Entity, -Person
            profile/4,                  % +Entity, -Kind, -Gender, -Sort
            name_at/3,                  % +Prose, +Tick, -Mention
            nearby_noun/3,              % +Entity, +Tick, -Noun
            make_narrator/2,            % +Entity, +Aliases
            unnamed/3,                  % +Role, +Pronoun, -Entity
            unnamed_role/2              % ?Entity, ?Role
          ]).

/** <module> The entities that can take part in speech, and those that only pronouns mention */

:- set_prolog_flag(optimise, true).
:- use_module(prose).
:- use_module('../../knowledge/wordnet', [noun_sense/5]).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../state').
:- use_module('../text/nouns', [is_being/1]).

%!  unnamed_role(?Entity, ?Role) is nondet.
%
%   Role is narrator, reader, speaker(Turn), hearer(Turn), or company(Role) or
%   company(Entity) for those whom somebody calls *we*.

:- per_text([unnamed_role/2, known_profile/4, narrator_alias/2, word_names/2, noun_in_block/2]).

%!  note_people(+Prose) is det.
%
%   Note where each person is named. Entities may have changed since the last prose.

note_people(Prose) :-
    forget_all(known_profile(_, _, _, _)),
    paragraphs(Prose, Paragraphs),
    forall(( member(First-Last, Paragraphs),
             mention_in(Prose, First, Last, Id, Form),
             memberchk(Form, [name, definite, indefinite, possessed]),
             person(Id, Entity)
           ),
           note_noun(Prose, Id, Form, Entity)).

note_noun(Prose, Id, Form, Entity) :-
    block(Entity, Id, 0, Block),
    (   noun_in_block(Block, _)
    ->  true
    ;   remember(noun_in_block(Block, Id))
    ),
    (   Form == name,
        word_at(Prose, Id, Word),
        \+ word_names(Word, _),
        \+ ( is_capitalised(Prose, Id - 1) ; is_punctuation(Prose, Id - 1) )
    ->  remember(word_names(Word, Id))
    ;   true
    ).

%   One integer for an entity and a few hundred ticks, so that the clause index finds it.
block(Entity, Tick, Step, Block) :-
    Block is Entity << 24 + Tick >> 8 + Step.

%!  nearby_noun(+Entity, +Tick, -Noun) is det.
%
%   Noun is a mention of the entity from about there, or null if no noun mentions it.

nearby_noun(Entity, Tick, Noun) :-
    (   unnamed_role(Entity, _)
    ->  Noun = null
    ;   member(Step, [0, -1, 1, -2, -3, 2, -4, -5, -6, -7, -8, -9, -10, -11, -12]),
        block(Entity, Tick, Step, Block),
        noun_in_block(Block, Found)
    ->  Noun = Found
    ;   once(entity(Entity, Known)),
        get_dict(label, Known, Noun)
    ).

%!  name_at(+Prose, +Tick, -Mention) is semidet.
%
%   The word is a name in Mention, wherever that is, though the parser may have missed it here.

name_at(Prose, Tick, Mention) :-
    word_at(Prose, Tick, Word),
    once(word_names(Word, Mention)).

%!  person(+Mention, -Entity) is semidet.
%
%   The mention refers to an individual who might speak.

person(Mention, Person) :-
    referent(Mention, Entity),
    person_of(Entity, Person),
    profile(Person, Kind, _, _),
    Kind \== other,
    !.

%!  person_of(+Entity, -Person) is det.
%
%   The narrator is one person under all of his or her names.

person_of(Entity, Person) :-
    (   narrator_alias(Entity, Narrator)
    ->  Person = Narrator
    ;   Person = Entity
    ).

%!  make_narrator(+Entity, +Aliases:list) is det.

make_narrator(Entity, Aliases) :-
    forall(( member(Alias, [Entity|Aliases]), \+ narrator_alias(Alias, _) ),
           remember(narrator_alias(Alias, Entity))),
    forget_all(known_profile(Entity, _, _, _)).

%!  profile(+Entity, -Kind, -Gender, -Sort) is det.
%
%   Kind is narrator, named, described, or `other` for a thing or a group.

profile(Id, Kind, Gender, Sort) :-
    (   known_profile(Id, Kind0, Gender0, Sort0)
    ->  true
    ;   once(entity(Id, Entity)),
        _{sort:Sort0, number:Number, name:Name} :< Entity,
        entity_gender(Entity, Gender0),
        (   narrator_alias(Id, _)
        ->  Kind0 = narrator
        ;   ( Number == plural ; \+ is_being(Sort0) ; names_a_thing(Entity, Gender0) )
        ->  Kind0 = other
        ;   Name == none
        ->  Kind0 = described
        ;   Kind0 = named
        ),
        remember(known_profile(Id, Kind0, Gender0, Sort0))
    ),
    Kind = Kind0, Gender = Gender0, Sort = Sort0.

names_a_thing(Entity, _) :-
    _{category:demonstrative} :< Entity.
%   "Uppercross Cottage" might be a person, but nothing in the text has said so.
names_a_thing(Entity, Gender) :-
    _{sort:unknown, name:name(none, Words)} :< Entity,
    (   Gender == neuter
    ->  true
    ;   Gender == unknown,
        Words = [_, _|_],
        last(Words, Head),
        noun_sense(Head, _, _, 0, 0)
    ).

%!  unnamed(+Role, +Pronoun, -Entity) is det.
%
%   The entity that has the role. If there is none yet, Pronoun is its first mention.

unnamed(Role, _, Entity) :-
    unnamed_role(Known, Role),
    !,
    Entity = Known.
unnamed(Role, Pronoun, Entity) :-
    functor(Role, Key, _),
    ( Key == company -> Number = plural ; Number = singular ),
    once(mention(Pronoun, Mention)),
    put_dict(_{number:Number, sort:person, category:person, gender:unknown, likely:unknown,
               key:Key, name:none, modifiers:[], possessor:none, members:[], same_as:none},
             Mention, AsNoun),
    create_entity(AsNoun, Entity),
    forget_all(in_mind(Entity, _, _, _)),  % no he or she may refer to it
    forget_all(referent_share(Pronoun, _, _)),
    remember(unnamed_role(Entity, Role)).
