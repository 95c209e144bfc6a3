:- module(cues,
          [ situation/4,                % +Pronoun, +Sentence, +Candidates, -Situation
            entity_cues/4,              % +Situation, +Entity, -Cues, -NounCues
            nobody_cues/2               % +Situation, -Cues
          ]).

/** <module> The cues that speak for an entity as a whole, or for no referent

A cue is a ground term, or Term*Amount. trace_cues.pl has those of single mentions.
*/

:- set_prolog_flag(optimise, true).
:- use_module(hints).
:- use_module('../activation/act_r').
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../discourse/identity').
:- use_module('../discourse/survey').
:- use_module('../knowledge/pronouns').
:- use_module('../knowledge/wordnet').
:- use_module('../knowledge/words').
:- use_module('../text/quotes').
:- use_module('../text/tree').

%!  extra_cue(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Entity, -Cue) is nondet.
%
%   A hook, called once for each pronoun: another module offers Cue for the
%   entity with that id. stated(Group, Words)*Weight counts as it stands, and
%   makes the entity a candidate even if it disagrees. Any other cue counts
%   once `anaphora fit` has given it a weight.

:- multifile extra_cue/5.

%!  situation(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Situation:dict) is det.
%
%   What the cues need to know of the pronoun, worked out once for all candidates.

situation(Pronoun, Sentence, Candidates, Situation) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    get_dict(id, Pronoun, Now),
    Index is Now - Offset,
    ancestors(Tree, Index, Ancestors),
    demand(Pronoun, Tree, Index, Demand),
    action(Pronoun, Action),
    stance(Pronoun, Sentence, Stance),
    findall(Entity-Cue,
            (   singled_out(Pronoun, Sentence, Entity, Cue)
            ;   extra_cue(Pronoun, Sentence, Candidates, Entity, Cue)
            ),
            Singled),
    put_dict(_{tree:Tree, offset:Offset, index:Index, ancestors:Ancestors, demand:Demand,
               action:Action, stance:Stance, singled:Singled},
             Pronoun, Situation).

%   What the pronoun's verb, or the noun that it owns, asks of it.
demand(Pronoun, Tree, Index, Demand) :-
    _{role:Role, governor:Governor} :< Pronoun,
    attachment(Tree, Index, Relation, Head),
    (   Role == possessor,
        noun_sense(Governor, _, Category, _, _)
    ->  Demand = owns(Category)
    ;   Relation == nsubj, Governor == be
    ->  (   child(Tree, Head, attr, Noun), lemma(Tree, Noun, Lemma),
            noun_sense(Lemma, _, Category, _, _)
        ->  Demand = is(Category)
        ;   Demand = is
        )
    ;   Relation == pobj
    ->  lower(Tree, Head, Preposition),
        Demand = after(Preposition)
    ;   verb_sense(Governor, _, ThingSubject, PersonObject, ThingObject)
    ->  (   Relation == nsubj
        ->  Level is (ThingSubject + 2) // 4,
            Demand = does(Level)
        ;   Level is (PersonObject - ThingObject) // 4,
            Demand = undergoes(Level)
        )
    ;   Demand = none
    ).

action(Pronoun, Action) :-
    _{role:Role, governor:Governor} :< Pronoun,
    (   Role \== possessor,
        verb_sense(Governor, Category, _, _, _)
    ->  Action = Category
    ;   Action = none
    ).

%   Whether the pronoun opens its sentence, and if not, the kind of clause that it is in.
stance(Pronoun, Sentence, Stance) :-
    _{id:Id, level:Level} :< Pronoun,
    (   get_dict(mentions, Sentence, [Id|_])
    ->  Stance = opening
    ;   Stance = Level
    ).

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

%   Cues that pick out their entities directly.
singled_out(Pronoun, _, Entity, Cue*Share) :-
    tie(Pronoun, Mention, Cue),
    likely_referent(Mention, Entity, Share).
singled_out(Pronoun, _, Entity, known_owner) :-
    _{role:possessor, governor:Owned} :< Pronoun,
    limit(8, possession(Owned, Entity)).
singled_out(Pronoun, Sentence, Entity, named_later(Where)) :-
    _{id:Now, clause:Clause, case:Case} :< Pronoun,
    get_dict(mentions, Sentence, Ids),
    limit(6, ( member(Id, Ids), Id > Now )),
    \+ referent_share(Id, _, _),
    mention(Id, Later),
    _{form:Form, clause:LaterClause, role:Role} :< Later,
    ( Form == name ; Form == definite ),
    recognised(Later, Entity),
    (   LaterClause == Clause
    ->  (   Case == subject, memberchk(Role, [object, indirect, oblique, agent])
        ->  Where = co_argument
        ;   Where = clause
        )
    ;   Role == subject
    ->  Where = subject
    ;   Where = sentence
    ).
singled_out(Pronoun, _, Entity, Cue) :-
    get_dict(id, Pronoun, Now),
    encoder_cue(Now, Entity, Cue).

tie(Pronoun, Mention, co_argument) :-
    get_dict(disjoint, Pronoun, Mentions),
    member(Mention, Mentions).
tie(Pronoun, Mention, noun_subject_owns) :-
    _{subject:Mention, role:possessor} :< Pronoun,
    \+ answer(Mention, _).
tie(Pronoun, Mention, clause_subject(Role)) :-
    _{subject:Mention, role:Role} :< Pronoun.
tie(Pronoun, Mention, Cue) :-
    get_dict(quote, Pronoun, Quote),
    voice(Quote, Speaker, Addressee),
    ( Mention = Speaker, Cue = speaker ; Mention = Addressee, Cue = addressee ).
tie(Pronoun, Mention, Cue) :-
    _{id:Id, governor:Verb, quote:0} :< Pronoun,
    (   turn(Id, Previous, Earlier, Pause)
    ->  (   word_class(Verb, Manner), memberchk(Manner, [replying, continuing])
        ->  true
        ;   Manner = Pause
        ),
        (   Mention = Previous, Cue = spoke_last(Manner)
        ;   Mention = Earlier, Cue = spoke_before_last(Manner)
        )
    ;   between(1, 3, Back),
        End is Id - Back,
        quote_end(End, Quote),
        voice(Quote, Speaker, Addressee)
    ->  ( Mention = Speaker, Cue = just_spoke ; Mention = Addressee, Cue = just_addressed )
    ).

likely_referent(Mention, Entity, Share) :-
    Mention \== none,
    (   referent_share(Mention, Entity, Share)
    *-> true
    ;   mention(Mention, Ahead),
        get_dict(key, Ahead, _),
        recognised(Ahead, Entity),
        Share = 1.0
    ).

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
    survey_key(Entity, Key),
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
    usage_cues(Uses, Class, NounCues2, []),
    Cues = [activation*Activation, suits(Demand, Realm), takes(Action, Realm)|Cues1],
    called_cues(Class, Called, Cues1, Cues2),
    singled_cues(Singled, Id, Cues2).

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

singled_cues([], _, []).
singled_cues([Entity-Cue|Singled], Id, Cues) :-
    (   Entity == Id
    ->  Cues = [Cue|Rest]
    ;   Cues = Rest
    ),
    singled_cues(Singled, Id, Rest).

%!  nobody_cues(+Situation:dict, -Cues:list) is det.
%
%   The cues that the pronoun refers to nothing that a noun has named.

nobody_cues(Situation, [nobody, empty(Empty), nobody_as(Demand), nobody_in(Voice)|Cues]) :-
    _{empty:Empty, demand:Demand, quote:Quote, class:Class, governor:Governor,
      singled:Singled} :< Situation,
    (   Quote == 0
    ->  Voice = narration
    ;   Voice = speech
    ),
    (   Class == it, word_class(Governor, light)
    ->  Cues = [nobody_with(Governor)|Offered]
    ;   Cues = Offered
    ),
    (   surely_empty(Empty, Words)
    ->  Offered = [stated('empty it', Words)*3.0|Others]
    ;   Offered = Others
    ),
    singled_cues(Singled, nobody, Others).

%   Corpora often tie these to the clause or the time that follows, so fitting underrates them.
surely_empty(weather, "the subject of weather").
surely_empty(raising, "stands in for a clause, as in `it seems that`").
surely_empty(ambient, "the subject of a time or the weather").
surely_empty(extraposition(adjective, _), "stands in for a clause, as in `it is hard to`").
