:- module(anaphora_predicate_type_cue, []).

/** <module> The hierarchy's cue: in "They are bikes", they are no people (thesis 5.2) */

:- use_module('../../discourse/entities').
:- use_module('../../discourse/text_events').
:- use_module('../../../knowledge/taxonomy').
:- use_module('../../../knowledge/wordnet').
:- use_module('../../../text/tree').

:- public offer/5.

offer(Pronoun, Sentence, Candidates, Id, offer('predicate type', Words, Weight)) :-
    _{role:subject, governor:be, class:Class, id:Now} :< Pronoun,
    memberchk(Class, [it, they]),
    predicate_type(Sentence, Now, Type),
    setof(Each, considered(Class, Sentence, Now, Candidates, Each), Entities),
    member(Entity, Entities),
    get_dict(id, Entity, Id),
    once(verdict(Entity, Type, Format, Weight)),
    format(atom(Words), Format, [Type]).

%   People are called all sorts of abstract things, so only a concrete type tells.
predicate_type(Sentence, Pronoun, Type) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is Pronoun - Offset,
    attachment(Tree, Index, nsubj, Verb),
    \+ child(Tree, Verb, neg, _),
    child(Tree, Verb, attr, Noun),
    Noun > Verb,
    !,
    lemma(Tree, Noun, Type),
    noun_sense(Type, _, Category, Persons, _),
    Persons =< 1,
    memberchk(Category, [vehicle, building, artifact, animal, plant, food]).

%   "They" may also stand for the kind of one thing that has just been mentioned.
considered(_, _, _, Candidates, Entity) :-
    member(Entity, Candidates).
considered(they, Sentence, Now, _, Entity) :-
    get_dict(number, Sentence, This),
    Previous is This - 1,
    between(Previous, This, Number),
    sentence_mention(Number, Mention),
    _{id:Id, number:singular} :< Mention,
    Id < Now,
    referent(Id, Thing),
    entity(Thing, Entity).

verdict(Entity, Type, "it is a kind of ~w", 3.0) :-
    _{name:none, key:Noun} :< Entity,
    wordnet_synset(Type:1, Kind),
    ( Noun == Type ; wordnet_ancestor(Noun:1, Kind) ).
verdict(Entity, _, "a person is no ~w", -3.0) :-
    (   _{sort:person} :< Entity
    ;   _{name:none, key:Noun} :< Entity,
        wordnet_ancestor(Noun:1, person:1)
    ).
verdict(Entity, _, "an unknown name may be a make or breed of ~w", 2.0) :-
    _{name:name(none, [Name|_]), sort:unknown, label:Label, called:called(He, She, _, _)} :< Entity,
    He + She < 0.5,
    ( given_name(Name, _, common) -> is_counted(Label) ; true ),
    capitalised(Name, Written),
    \+ noun_sense(Written, _, _, _, _).

%   "a Harley" and "Harley 1200" are not people.
is_counted(Id) :-
    mention(Id, Mention),
    get_dict(sentence, Mention, Number),
    sentence(Number, Sentence),
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is Id - Offset,
    child(Tree, Index, Relation, _),
    memberchk(Relation, [det, nummod]).
