:- module(anaphora_entities,
          [ entity/2,                   % ?Id, ?Entity
            in_mind/4,                  % ?Id, ?Number, ?Gender, ?Sort
            entity_gender/2,            % +Entity, -Gender
            entity_name/2,              % ?Id, -Name
            usual_name/2,               % ?Id, ?Name
            name_entity/3,              % +Id, +Label, +Name
            possession/2,               % ?Lemma, ?Id
            create_entity/2,            % +Mention, -Id
            offer_pair/1,               % +Pronoun
            add_noun/2,                 % +Mention, +Id
            add_pronoun/3,              % +Pronoun, +Id, +Share
            present_level/3,            % +Entity, +Now, -Level
            let_fade/1                  % +Now
          ]).

/** <module> Event memory: the individuals that a text has introduced

An entity is a dict, and its id is that of its first mention.

  - number, sort, category, gender, likely, key, name, modifiers: as in noun_phrase/3
  - nouns: its latest noun mentions, latest first; pronouns: the same, as Id-Share
  - label: the mention that names it best; owner: an entity, or none
  - named: how many nouns have mentioned it
  - called: called(He, She, It, They), the sum of the shares of each class of pronoun
  - level: its activation by Thompson's rule when last touched, at the tick `touched`
*/

:- set_prolog_flag(optimise, true).
:- use_module(text_events).
:- use_module(usage).
:- use_module('../../activation/thompson').
:- use_module('../text/nouns', [is_being/1]).
:- use_module('../../support/dict_values').
:- use_module('../parameters').
:- use_module('../state').

%!  entity(?Id, ?Entity:dict) is nondet.

entity(Id, Entity) :-
    entity_values(Id, Values),
    values_dict(Values, Entity).

%!  in_mind(?Id, ?Number, ?Gender, ?Sort) is nondet.
%
%   The entities that a pronoun can reach, the latest first.

%!  possession(?Lemma, ?Id) is nondet.
%
%   The text has spoken of the entity's Lemma: "her bag", "the king's horse".

%!  usual_name(?Id, ?Name:atom) is nondet.
%
%   What the text most often calls an entity that has a name, without the words around it.

:- per_text([entity_values/2, in_mind/4, possession/2, usual_name/2, pair/3]).

store_entity(Entity) :-
    get_dict(id, Entity, Id),
    dict_values(Entity, Values),
    remember(entity_values(Id, Values)).

take_entity(Id, Entity) :-
    once(forget(entity_values(Id, Values))),
    values_dict(Values, Entity).

%!  create_entity(+Mention:dict, -Id) is det.

create_entity(Mention, Id) :-
    _{id:Id, number:Number, category:Category, gender:Gender, likely:Likely, key:Key, name:Name,
      modifiers:Modifiers, possessor:Possessor, members:Members} :< Mention,
    sort_in_text(Mention, Sort),
    (   referent(Possessor, Owner)
    ->  true
    ;   Owner = none
    ),
    store_entity(entity{id:Id, number:Number, sort:Sort, category:Category, gender:Gender,
                        likely:Likely, key:Key, name:Name, modifiers:Modifiers, owner:Owner,
                        members:Members, nouns:[Id], pronouns:[], label:Id, named:1,
                        called:called(0.0, 0.0, 0.0, 0.0), level:1.0, touched:Id}),
    remember_first(in_mind(Id, Number, Gender, Sort)),
    record_referent(Id, Id, 1.0),
    note_possession(Mention, Id, 1.0).

%!  offer_pair(+Pronoun:dict) is det.
%
%   Put the last two individuals in mind together, for "Nora met Ivan. They ...".
%   The pair's `nouns` holds the last mention of each, and its
%   `modifiers` how closely the two were mentioned.

offer_pair(Pronoun) :-
    _{id:Now, sentence:Sentence, quote:Quote} :< Pronoun,
    once(findnsols(5, Id, ( in_mind(Id, singular, _, Sort), is_being(Sort) ), Recent)),
    convlist(just_mentioned(Sentence, Quote), Recent, Mentioned),
    (   sort([2, id], @>, Mentioned, [Second-Later, First-Earlier|_]),
        maplist(latest_noun, [First, Second], Nouns),
        msort(Nouns, Members),
        (   maplist(mention, Members, [One, Other]),
            closeness(One, Other, clause(Role))
        ->  Closeness = clause(Role)
        ;   closeness(Earlier, Later, Closeness)
        )
    ->  get_dict(id, Later, Anchor),
        get_dict(id, Earlier, Prior),
        Details = _{members:Members, nouns:[Anchor, Prior], modifiers:[Closeness]},
        (   pair(First, Second, Id), take_entity(Id, Known)
        ->  put_dict(Details, Known, Entity)
        ;   remember(pair(First, Second, Now)),
            remember(pair(Second, First, Now)),
            put_dict(Details,
                     entity{id:Now, number:plural, sort:person, category:pair, gender:unknown,
                            likely:unknown, key:and, name:none, owner:none, pronouns:[],
                            label:Anchor, named:0, called:called(0.0, 0.0, 0.0, 0.0), level:0.0,
                            touched:Now},
                     Entity)
        ),
        reactivate(Entity, Now, 0.0)
    ;   true
    ).

just_mentioned(Sentence, Quote, Id, Id-Mention) :-
    entity(Id, Entity),
    _{nouns:[Noun|_], pronouns:Pronouns, sort:Sort, category:Category} :< Entity,
    \+ ( Sort == either, Category \== child ),
    (   member(Pronoun-Share, Pronouns), Share > 0.5, Pronoun > Noun
    ->  Tick = Pronoun
    ;   Tick = Noun
    ),
    mention(Tick, Mention),
    _{sentence:Number, quote:Quote} :< Mention,
    Sentence - Number =< 2.

closeness(Earlier, Later, Closeness) :-
    _{clause:Clause, sentence:Sentence, role:Role} :< Earlier,
    (   _{clause:Clause} :< Later
    ->  \+ _{role:Role} :< Later,  % those are coordinated already
        Closeness = clause(Role)
    ;   _{sentence:Sentence} :< Later
    ->  Closeness = sentence
    ;   Closeness = apart
    ).

latest_noun(Id, Noun) :-
    entity(Id, Entity),
    get_dict(nouns, Entity, [Noun|_]).

%   In a tale, a thing that speaks, or stretches herself, is somebody.
sort_in_text(Mention, Sort) :-
    get_dict(sort, Mention, Listed),
    (   \+ is_being(Listed),
        usage_key(Mention, Key),
        uses(Key, Uses),
        member(Use-Count, Uses),
        personifying(Use, Least),
        Count >= Least
    ->  Sort = either
    ;   Sort = Listed
    ).

%   The uses that show it, and how many of each it takes.
personifying(speaker, 1). personifying(personified, 1). personifying(capital, 2).
personifying(agent, 3). personifying(he, 3). personifying(she, 3).

%!  add_noun(+Mention:dict, +Id) is det.
%
%   The noun phrase mentions a known entity, which learns what it says.

add_noun(Mention, Id) :-
    _{id:Tick, same_as:SameAs, gender:Gender, likely:Likely, sort:Sort, name:Name, key:Key}
        :< Mention,
    take_entity(Id, Old),
    _{nouns:Nouns0, named:Named0, gender:Gender0, likely:Likely0, sort:Sort0, name:Name0} :< Old,
    known(Gender0, Gender, Gender1),
    known(Gender1, Likely0, Likely1),
    known(Likely1, Likely, Likely2),
    (   Sort == person, is_being(Sort0), Sort0 \== animal
    ->  Sort1 = person
    ;   Sort1 = Sort0
    ),
    put_dict(_{gender:Gender1, likely:Likely2, sort:Sort1}, Old, Taught),
    (   fuller_name(Name, Name0, Fuller)
    ->  put_dict(name, Taught, Fuller, Renamed)
    ;   Renamed = Taught
    ),
    (   SameAs == none, \+ _{role:predicate, name:none} :< Mention
    ->  setting(nouns_kept, Limit),
        at_most(Limit, [Tick|Nouns0], Nouns),
        Named is Named0 + 1,
        put_dict(_{nouns:Nouns, named:Named, key:Key}, Renamed, New)
    ;   New = Renamed
    ),
    reactivate(New, Tick, 1.0),
    record_referent(Tick, Id, 1.0),
    note_possession(Mention, Id, 1.0).

%!  name_entity(+Id, +Label, +Name:atom) is det.
%
%   Name, which the mention Label has, is from now on the entity's usual name.

name_entity(Id, Label, Name) :-
    (   usual_name(Id, Name)
    ->  true
    ;   forget_all(usual_name(Id, _)),
        remember(usual_name(Id, Name)),
        take_entity(Id, Old),
        put_dict(label, Old, Label, New),
        store_entity(New)
    ).

known(unknown, Value, Value) :- !.
known(Value, _, Value).

fuller_name(name(Title, Words), none, name(Title, Words)).
fuller_name(name(Title, Words), name(Title0, Words0), name(Title1, Words1)) :-
    length(Words, Length),
    length(Words0, Length0),
    ( Title0 == none -> Title1 = Title ; Title1 = Title0 ),
    ( Length > Length0 -> Words1 = Words ; Words1 = Words0 ),
    Title1-Words1 \== Title0-Words0.

%!  add_pronoun(+Pronoun:dict, +Id, +Share:float) is det.
%
%   The pronoun reactivates the entity and teaches it, but only by its Share.

add_pronoun(Pronoun, Id, Share) :-
    _{id:Tick, class:Class} :< Pronoun,
    take_entity(Id, Old),
    _{pronouns:Pronouns0, called:Called0} :< Old,
    setting(pronouns_kept, Limit),
    (   length(Pronouns0, Limit)
    ->  reverse(Pronouns0, OldestFirst),
        sort(2, @=<, OldestFirst, [Weakest|_]),
        last(Pronouns0, Oldest),
        Oldest = _-OldestShare,
        (   Share > OldestShare / 2
        ->  selectchk(Oldest, Pronouns0, Kept)
        ;   selectchk(Weakest, Pronouns0, Kept)
        )
    ;   Kept = Pronouns0
    ),
    Pronouns = [Tick-Share|Kept],
    called(Class, Share, Called0, Called),
    put_dict(_{pronouns:Pronouns, called:Called}, Old, New),
    reactivate(New, Tick, Share),
    record_referent(Tick, Id, Share),
    note_possession(Pronoun, Id, Share).

called(he, Share, called(He0, She, It, They), called(He, She, It, They)) :- He is He0 + Share.
called(she, Share, called(He, She0, It, They), called(He, She, It, They)) :- She is She0 + Share.
called(it, Share, called(He, She, It0, They), called(He, She, It, They)) :- It is It0 + Share.
called(they, Share, called(He, She, It, They0), called(He, She, It, They)) :- They is They0 + Share.

reactivate(Entity0, Tick, Share) :-
    _{id:Id, number:Number, gender:Gender, sort:Sort} :< Entity0,
    present_level(Entity0, Tick, Faded),
    Level is Faded + Share,
    put_dict(_{level:Level, touched:Tick}, Entity0, Entity),
    store_entity(Entity),
    forget_all(in_mind(Id, _, _, _)),
    remember_first(in_mind(Id, Number, Gender, Sort)).

note_possession(Mention, Id, Share) :-
    (   Share > 0.5,
        _{role:possessor, governor:Owned} :< Mention,
        \+ possession(Owned, Id)
    ->  remember(possession(Owned, Id))
    ;   true
    ).

at_most(Limit, Items, Kept) :-
    (   Items = [Item|Others], Limit > 0
    ->  Kept = [Item|Rest],
        Fewer is Limit - 1,
        at_most(Fewer, Others, Rest)
    ;   Kept = []
    ).

%!  present_level(+Entity:dict, +Now, -Level:float) is det.
%
%   Each mention adds its share to the level, which then fades by Thompson's rule.

present_level(Entity, Now, Level) :-
    _{level:Level0, touched:Touched} :< Entity,
    setting(entity_decay, Decay),
    Ticks is min(abs(Now - Touched), 100_000),
    faded(Decay, Ticks, Level0, Level).

%!  let_fade(+Now) is det.
%
%   Put the entities that have long gone unmentioned out of a pronoun's reach.

let_fade(Now) :-
    setting(being_reach, BeingReach),
    setting(thing_reach, ThingReach),
    forall(( in_mind(Id, _, _, Sort),
             ( is_being(Sort) -> Ticks = BeingReach ; Ticks = ThingReach ),
             Now - Id > Ticks,
             entity(Id, Entity),
             get_dict(touched, Entity, Touched),
             Now - Touched > Ticks
           ),
           forget_all(in_mind(Id, _, _, _))).

%!  entity_gender(+Entity:dict, -Gender) is det.
%
%   Gender is male, female, neuter or unknown: as its words have it, or else its pronouns.

entity_gender(Entity, Gender) :-
    _{gender:Stated, likely:Likely, sort:Sort, called:called(He, She, It, _)} :< Entity,
    max_member(Most-Called, [He-male, She-female, It-neuter]),
    (   Stated \== unknown
    ->  Gender = Stated
    ;   Most > 0.5
    ->  Gender = Called
    ;   is_being(Sort)
    ->  Gender = Likely
    ;   Gender = neuter
    ).

%!  entity_name(?Id, -Name:atom) is nondet.

entity_name(Id, Name) :-
    entity(Id, Entity),
    _{label:Label, members:Members, category:Category} :< Entity,
    (   usual_name(Id, Usual)
    ->  Name = Usual
    ;   Category == pair
    ->  maplist(mention_text, Members, Texts),
        atomic_list_concat(Texts, ' and ', Name)
    ;   mention_text(Label, Name)
    ).
