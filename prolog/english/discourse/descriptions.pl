:- module(anaphora_descriptions,
          [ described_entity/3,         % +Mention, +Usual, -Id
            introduced_entity/2,        % +Name, -Id
            linked_entities/2,          % +Mention, -Shares
            add_aliases/2,              % +Mention, +Id
            alias/2                     % ?Key, ?Id
          ]).

/** <module> Which known entity a description means

The linker's links decide where there are any. Without them, and beyond their
reach, a description needs the noun of an earlier one.
*/

:- set_prolog_flag(optimise, true).
:- use_module(entities).
:- use_module(links).
:- use_module(text_events).
:- use_module('../../support/sums').
:- use_module('../../text/tree').
:- use_module('../text/noun_meanings', [is_being/1]).
:- use_module('../parameters').
:- use_module('../state').

%!  alias(?Key, ?Id) is nondet.
%
%   The entity has gone by this name, word of a name, title or head noun. Latest first.

:- per_text([alias/2]).

%!  add_aliases(+Mention:dict, +Id) is det.

add_aliases(Mention, Id) :-
    _{key:Key, name:Name, role:Role, same_as:SameAs, sort:Sort} :< Mention,
    (   Role == predicate, SameAs \== none, Sort \== person, Sort \== animal, Sort \== collective
    ->  true
    ;   add_alias(Id, Key)
    ),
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

%!  described_entity(+Mention:dict, +Usual, -Id) is semidet.
%
%   Usual is the entity that the whole text mostly means by these words, or none.

described_entity(Mention, Usual, Id) :-
    _{id:Tick, same_as:SameAs, key:_} :< Mention,
    (   referent_share(SameAs, Host, Share), Share > 0.5
    ->  once(entity(Host, Entity)),
        may_describe(Mention, Entity),
        Id = Host
    ;   has_links(Tick)
    ->  linked_entity(Mention, Usual, Id)
    ;   usual_entity(Mention, Usual)
    ->  Id = Usual
    ;   same_noun(Mention, Id, _)
    ->  true
    ).

usual_entity(Mention, Usual) :-
    Usual \== none,
    once(entity(Usual, Entity)),
    is_at_hand(Mention, Entity),
    may_mean(Mention, Entity).

%   "Anne was nothing to them" gives Anne no new name.
may_describe(Mention, Entity) :-
    \+ is_vague(Mention),
    _{sort:Sort, gender:Gender} :< Mention,
    _{sort:Known, likely:Likely, category:Category} :< Entity,
    \+ are_opposite(Gender, Likely),
    (   ( Known == person ; Category == given_name ; Category == full_name )
    ->  is_being(Sort)
    ;   Sort == person
    ->  is_being(Known), Category \== place_name
    ;   true
    ).

is_vague(Mention) :-
    _{key:Key, category:Category, form:Form} :< Mention,
    (   memberchk(Category, [somebody, something])
    ;   memberchk(Key, [nothing, none])
    ;   Form == negative
    ),
    !.

are_opposite(male, female).
are_opposite(female, male).

linked_entity(Mention, Usual, Id) :-
    _{id:Now, role:Role} :< Mention,
    linked_entities(Now, Shares),
    (   member(Id-Share, Shares),
        Share > 0.1,
        least_link(Mention, Id, Least),
        Share >= Least,
        once(entity(Id, Entity)),
        may_mean(Mention, Entity),
        ( Usual == none -> true ; is_firmly_linked(Share, Entity) )
    ->  true
    ;   usual_entity(Mention, Usual)
    ->  Id = Usual
    ;   same_noun(Mention, Id, Entity)
    ->  _{nouns:[Latest|_], sort:Sort} :< Entity,
        (   memberchk(Id-Share, Shares), setting(link_repeat, Least), Share >= Least
        ->  true
        ;   _{quote:0, possessor:Possessor, sort:person} :< Mention,  % a narrator has one aunt
            mention(Possessor, Owner), _{class:i} :< Owner
        ->  true
        ;   is_being(Sort), Role \== aside, \+ usual_name(Id, _),
            setting(link_reach, Reach), Now - Latest > Reach
        )
    ).

%   Against the usual bearer: another name, or somebody who has just been brought in.
is_firmly_linked(Share, Entity) :-
    _{id:Id} :< Entity,
    (   usual_name(Id, _)
    ->  Share > 0.9
    ;   once(mention(Id, First)),
        _{form:indefinite} :< First,
        get_dict(named, Entity, Named),
        Named < 8
    ).

is_at_hand(Mention, Entity) :-
    (   _{form:possessed, quote:0} :< Mention
    ->  true
    ;   _{id:Now} :< Mention,
        _{touched:Touched} :< Entity,
        setting(being_reach, Reach),
        Now - Touched < Reach
    ).

least_link(Mention, Id, Least) :-
    _{form:Form, key:Key} :< Mention,
    (   \+ refers_back(Form), Form \== coordination, Form \== name
    ->  setting(link_indefinite, Least)
    ;   alias(Key, Id)
    ->  setting(link_same_noun, Least)
    ;   _{form:definite, sort:person, number:singular, gender:unknown, role:subject} :< Mention,
        \+ alias(Key, _),
        usual_name(Id, _)
    ->  setting(link_occupation, Least)
    ;   setting(link_other_noun, Least)
    ).

%!  linked_entities(+Mention, -Shares:list(pair)) is det.
%
%   Shares has Entity-Probability for the entities behind the mention's links, the likeliest first.

linked_entities(Mention, Shares) :-
    findall(Id-Part,
            ( link(Mention, Earlier, Chance), Chance >= 0.02, integer(Earlier),
              referent_share(Earlier, Id, Share), Part is Chance * Share
            ),
            Parts),
    summed(Parts, Sums),
    sort(2, @>=, Sums, Shares).

may_mean(Mention, Entity) :-
    _{number:Number, possessor:Possessor, sort:Sort, modifiers:Modifiers, key:Key} :< Mention,
    _{id:Id, number:KnownNumber, sort:KnownSort, modifiers:Known, key:KnownKey} :< Entity,
    ( Number == KnownNumber -> true ; Sort == collective -> true ; KnownSort == collective ),
    may_describe(Mention, Entity),
    \+ referent(Possessor, Id),
    \+ ( Key == KnownKey, member(One, Modifiers), member(Other, Known), contrary(One, Other) ).

contrary(One, Other) :-
    member(Scale, [[old, new], [old, young], [elder, younger], [eldest, youngest], [left, right],
                   [first, second, third, fourth, last], [big, little], [large, small]]),
    One \== Other,
    memberchk(One, Scale),
    memberchk(Other, Scale),
    !.

%!  introduced_entity(+Name:dict, -Id) is semidet.
%
%   The first mention of a name is of an entity that has so far only been described.

introduced_entity(Name, Id) :-
    _{id:Now, same_as:SameAs} :< Name,
    (   referent_share(SameAs, Id, Share), Share > 0.5
    ;   fronted_description(Name, Description), referent(Description, Id)
    ;   linked_entities(Now, [Id-Share|_]), setting(link_name, Least), Share >= Least,
        \+ is_new_role(Name, Id)
    ;   get_dict(proper, Name, _), same_noun(Name, Id, _)
    ),
    \+ usual_name(Id, _),
    once(entity(Id, Entity)),
    may_mean(Name, Entity),
    _{sort:Sort} :< Name,
    _{sort:Known, likely:Likely} :< Entity,
    \+ ( _{likely:Own} :< Name, are_opposite(Own, Likely) ),
    \+ ( Known == person, \+ is_being(Sort) ),
    !.

%   "A lifelong sailor, Ida Thorne built her own sloop."
fronted_description(Name, Description) :-
    _{role:subject, level:main, sentence:Number, start:Start, clause:Verb} :< Name,
    once(sentence(Number, Sentence)),
    _{tree:Tree, offset:Offset, mentions:Mentions} :< Sentence,
    Comma is Start - Offset - 1,
    Comma > 2,
    word(Tree, Comma, ','),
    min_list(Mentions, Description),
    once(mention(Description, First)),
    _{sort:person, form:Form, start:Opening, clause:Verb, conjunct:false} :< First,
    ( Form == definite ; Form == indefinite ),
    Opening =:= Offset + 1,
    !.

same_noun(Mention, Id, Entity) :-
    _{form:Form, key:Key, number:Number} :< Mention,
    refers_back(Form),
    \+ \+ alias(Key, _),
    setting(namesakes, Limit),
    limit(Limit, alias(Key, Id)),
    entity(Id, Entity),
    get_dict(number, Entity, Number),
    fits_description(Mention, Entity).

refers_back(definite).
refers_back(demonstrative).
refers_back(possessed).
refers_back(bare).

fits_description(Mention, Entity) :-
    _{id:Now, form:Form, modifiers:Modifiers, possessor:Possessor, category:Category} :< Mention,
    _{id:Id, modifiers:Known, owner:Owner, sort:Sort, touched:Touched} :< Entity,
    Category \== elliptical,
    Category \== demonstrative,
    (   is_being(Sort), \+ usual_name(Id, _), \+ is_vague(Mention)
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

%   Long after "the father" is established, "the King" is a new character, and would rename him.
is_new_role(Name, Id) :-
    _{form:definite, key:Key} :< Name,
    \+ alias(Key, Id),
    once(entity(Id, Entity)),
    get_dict(named, Entity, Named),
    Named >= 3.
