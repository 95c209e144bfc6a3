:- module(anaphora_entity_cues,
          [ entity_cues/4,              % +Situation, +Entity, -Cues, -NounCues
            singled_cues/3              % +Singled, +Id, -Cues
          ]).

/** <module> The cues that speak for an entity as a whole; see cues.pl */

:- set_prolog_flag(optimise, true).
:- use_module('../../activation/act_r').
:- use_module('../discourse/entities').
:- use_module('../discourse/usage').
:- use_module('../../knowledge/pronouns').

%!  entity_cues(+Situation:dict, +Entity:dict, -Cues:list, -NounCues:list) is det.
%
%   NounCues say what kind of thing it is, and count only on the traces of its
%   nouns: a pronoun's share has taken them into account already.
%
%   None of them grows without bound as an entity is mentioned. Such cues add
%   nothing on the corpora, and let one character swallow a tale's pronouns.

entity_cues(Situation, Entity, Cues, NounCues) :-
    _{id:Now, class:Class, demand:Demand, action:Action, singled:Singled} :< Situation,
    _{id:Id, number:Number, sort:Sort0, category:Category0, nouns:Nouns, called:Called} :< Entity,
    present_level(Entity, Now, Level),
    Activation is min(Level, 1.5),
    noun_activation(Nouns, Now, Base),
    usage_key(Entity, Key),
    uses(Key, Uses),
    (   is_character(Class, Sort0, Uses)
    ->  Sort = person, Category = person
    ;   Sort = Sort0, Category = Category0
    ),
    realm(Category, Sort, Realm),
    NounCues = [ noun_activation*Base, sort(Number, Sort), category(Number, Category)
               | NounCues1
               ],
    gender_cues(Class, Entity, Uses, NounCues1, NounCues2),
    usage_cues(Uses, Class, NounCues2, NounCues3),
    word_cues(Entity, NounCues3),
    Cues = [activation*Activation, suits(Demand, Realm), takes(Action, Realm)|Cues0],
    prominence_cues(Now, Class, Entity, Key, Uses, Cues0, Cues1),
    called_cues(Class, Called, Cues1, Cues2),
    singled_cues(Singled, Id, Cues2).

%   WordNet's categories, made few enough to learn what each verb takes.
realm(Category, Sort, Realm) :-
    (   Sort == thing, category_realm(Category, Known)
    ->  Realm = Known
    ;   Realm = Sort
    ).

category_realm(artifact, object). category_realm(food, object). category_realm(body, object).
category_realm(substance, object). category_realm(plant, object). category_realm(vehicle, object).
category_realm(building, place). category_realm(location, place). category_realm(object, place).
category_realm(communication, message). category_realm(time, time).
category_realm(demonstrative, demonstrative).

word_cues(Entity, [named(Times, Sort)|Cues]) :-
    _{key:Key, name:Name, named:Named, sort:Sort} :< Entity,
    Times is min(msb(Named + 1), 3),
    (   Name == none
    ->  Cues = [word(Key)]
    ;   Cues = []
    ).

%   How large a part the entity plays, before the pronoun and after. Counts are in octaves.
prominence_cues(Now, Class, Entity, Key, Uses,
                [carried(Category, Latest), recurs(Often, Latest), called(Times, Latest)|Cues0],
                Cues) :-
    _{category:Category, called:called(He, She, It, They)} :< Entity,
    latest_mention(Entity, Latest),
    own_and_rival(Class, He, She, It, They, Own, _),
    Times is min(msb(round(Own) + 1), 4),
    times(named, Uses, Named),
    Often is min(msb(Named + 1), 3),
    (   next_mention(Key, Now, Tick, Role)
    ->  Soon is min(msb(Tick - Now + 1), 9),
        ( Soon < 6, Role == subject -> As = subject ; As = other ),
        Cues0 = [named_again(Soon, As, Latest)|Cues]
    ;   Cues0 = Cues
    ).

latest_mention(Entity, Latest) :-
    _{id:Id, nouns:[Noun|_], pronouns:Pronouns} :< Entity,
    (   member(Pronoun-Share, Pronouns), Pronoun > Noun, Share > 0.3
    ->  Latest = pronoun
    ;   Noun == Id
    ->  Latest = introduction
    ;   Latest = noun
    ).

%   Whatever the word usually means, this text makes it somebody.
is_character(Class, Sort, Uses) :-
    ( Class == he ; Class == she ),
    (   memberchk(speaker-_, Uses)
    ;   memberchk(personified-_, Uses)
    ;   memberchk(Class-Ties, Uses),
        ( Ties >= 2 ; Sort == animal )
    ;   Sort == animal,
        memberchk(subject-Times, Uses),
        Times >= 2
    ),
    !.

noun_activation(Nouns, Now, Base) :-
    max_list([Now|Nouns], Latest),  % a noun may lie ahead of its pronoun
    Tick is Latest + 5,
    base_level(0.5, Tick, Nouns, Base).

gender_cues(_, Entity, _, [pair(Closeness)|Cues0], Cues) :-
    _{category:pair, modifiers:[Closeness]} :< Entity,
    !,
    (   Closeness == clause(subject),  % corpora give such a pronoun no antecedent to learn from
        \+ group_in_mind(Entity)
    ->  Cues0 = [stated(together, "the two acted together")*1.5|Cues]
    ;   Cues0 = Cues
    ).
gender_cues(Class, Entity, Uses, [gender(Fit)|Cues0], Cues) :-
    _{gender:Gender, likely:Likely, category:Category, called:called(He, She, _, _)} :< Entity,
    (   Gender \== unknown
    ->  Fit = stated
    ;   class_features(Class, features(Likely, _, _))
    ->  Fit = likely
    ;   opposite(Class, He, She, Opposite),
        times(Class, Uses, Ties),
        He + She - Opposite + Ties > 2 * Opposite + 1.5
    ->  Fit = learnt
    ;   Likely == unknown
    ->  Fit = open
    ;   Category == rare_given_name
    ->  Fit = doubtful
    ;   Fit = unlikely
    ),
    (   Fit == unlikely, Class \== it, Class \== they
    ->  Cues0 = [stated('wrong gender', "the word usually means the other gender") * -1.5|Cues]
    ;   Cues0 = Cues
    ).

group_in_mind(Pair) :-
    get_dict(touched, Pair, Now),
    limit(25, in_mind(Id, Number, _, Sort)),
    Number-Sort == plural-person,
    entity(Id, Entity),
    _{category:Category, touched:Touched} :< Entity,
    Category \== pair,
    Now - Touched < 100.

called_cues(Class, called(He, She, It, They), Cues0, Cues) :-
    own_and_rival(Class, He, She, It, They, Own, Rival),
    (   Rival =:= 0
    ->  Cues0 = Cues
    ;   Other is Rival / (Own + Rival + 0.5),
        Cues0 = [called_otherwise*Other|Cues1],
        (   opposite(Class, He, She, Opposite), Opposite > 0
        ->  Clash is Opposite / (Own + Opposite + 0.2),
            Cues1 = [called_opposite*Clash|Cues]
        ;   Cues1 = Cues
        )
    ).

opposite(he, _, She, She).
opposite(she, He, _, He).

usage_cues([], _, Cues, Cues) :-
    !.
usage_cues(Uses, Class, Cues0, Cues) :-
    times(he, Uses, He), times(she, Uses, She), times(it, Uses, It), times(they, Uses, They),
    own_and_rival(Class, He, She, It, They, Own, Rival),
    Same is Own / (Own + Rival + 1.0),
    Other is Rival / (Own + Rival + 1.0),
    times(subject, Uses, Subjects),
    Agency is Subjects / (Subjects + 2.0),
    Cues0 = [used_so*Same, used_otherwise*Other, often_subject*Agency|Cues1],
    (   memberchk(speaker-_, Uses)
    ->  Cues1 = [speaks|Cues]
    ;   memberchk(place-_, Uses)
    ->  Cues1 = [names_place|Cues]
    ;   Cues1 = Cues
    ).

times(Use, Uses, Count) :-
    (   memberchk(Use-Found, Uses)
    ->  Count = Found
    ;   Count = 0
    ).

own_and_rival(he, He, She, It, They, He, Rival) :- Rival is She + It + They.
own_and_rival(she, He, She, It, They, She, Rival) :- Rival is He + It + They.
own_and_rival(it, He, She, It, They, It, Rival) :- Rival is He + She + They.
own_and_rival(they, He, She, It, They, They, Rival) :- Rival is He + She + It.

%!  singled_cues(+Singled:list(pair), +Id, -Cues:list) is det.
%
%   Those of the situation's Entity-Cue pairs that are for Id.

singled_cues([], _, []).
singled_cues([Entity-Cue|Singled], Id, Cues) :-
    (   Entity == Id
    ->  Cues = [Cue|Rest]
    ;   Cues = Rest
    ),
    singled_cues(Singled, Id, Rest).
