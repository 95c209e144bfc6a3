:- module(anaphora_hierarchy_structure,
          [ ancestor/2,                 % ?Thing, ?Concept
            inherited/3                 % ?Thing, ?Property, ?From
          ]).

/** <module> The conceptual hierarchy, with inheritance (thesis 2.3 and 8.2)

  - instance(Instance, Concept): a leaf.
  - kind(Concept, Parent, Source): Source is `wordnet` or `text`.
  - property(Owner, Property): Owner is an instance or a concept, and Property
    is be(Quality), have(Concept), do(Verb), do(Verb, Concept) or not(Property).
*/

:- use_module('../knowledge/taxonomy').
:- use_module(description/coordination, [may_be_nobody/1]).
:- use_module(description/parts).
:- use_module(store).

:- public fact/2.

fact(Sentence, Fact) :-
    member(Part, Sentence.phrases),
    stated(Part, Sentence.phrases, Stated),
    (   Stated = uses(Concept)
    ->  new_wordnet_link(Concept, Fact)
    ;   Fact = Stated,
        \+ held(hierarchy, _, Fact)
    ).

new_wordnet_link(Concept, Fact) :-
    \+ held(hierarchy, _, kind(Concept, _, wordnet)),
    wordnet_parent(Concept, Parent),
    (   Fact = kind(Concept, Parent, wordnet)
    ;   new_wordnet_link(Parent, Fact)
    ).

stated(Noun, _, Fact) :-
    noun{form:Form, named:Named, concept:Concept} :< Noun,
    memberchk(Form, [common, name]),
    (   Named == true
    ->  name_concept(Concept, Kind)
    ;   Kind = Concept
    ),
    (   is_individual(Noun),
        Fact = instance(Noun.instance, Kind)
    ;   Fact = uses(Kind)
    ).
stated(Noun, _, Fact) :-
    is_dict(Noun, noun),
    is_individual(Noun),
    dependant(Noun, Role, Filler),
    (   Role == attribute
    ->  Fact = property(Noun.instance, be(Filler.concept))
    ;   Role == possessor, is_individual(Filler)
    ->  Fact = property(Filler.instance, have(Noun.concept))
    ;   Role == identity,
        kind_named(Filler, Kind),
        Fact = instance(Noun.instance, Kind)
    ).
stated(Clause, Parts, Fact) :-
    clause{mood:stated, tense:Tense, aspects:Aspects, modal:Modal, arguments:[_-Subject|Others]}
        :< Clause,
    memberchk(Tense, [past, present]),
    memberchk(Modal, [none, can]),
    \+ memberchk(posterior, Aspects),
    Subject \== unstated,
    \+ ( member(_-Adjunct, Clause.adjuncts), may_be_nobody(Adjunct) ),
    in_full(Subject, Parts, Full),
    owner(Full, Owner, Denied),
    ( Owner = _:_ -> is_law(Owner, Tense) ; true ),
    predicated(Clause, Owner, Others, Said),
    (   Denied == false, Clause.negated == false
    ->  Fact = Said
    ;   Denied \== Clause.negated,
        denies_outright(Full, Clause),
        denial(Said, Fact)
    ).

%   "Birds do not fly at night" and "all birds do not fly" leave it open that birds fly.
denies_outright(Subject, Clause) :-
    Clause.adjuncts == [],
    \+ get_dict(quantifier, Subject, forall),
    \+ ( member(Connective-_, Clause.links), ( Connective \== and ; Clause.negated == false ) ),
    Clause.arguments = [_|Others],
    forall(member(_-Other, Others),
           ( get_dict(modifiers, Other, []),
             \+ get_dict(only, Other, true),
             forall(get_dict(quantifier, Other, Quantifier),
                    memberchk(Quantifier, [bare, exists, any]))
           )).

%   "Every doctor left" and "nobody knows" are about those at hand, not about their kind.
is_law(Concept:_, present) :-
    \+ memberchk(Concept, [person, entity]).

in_full(Noun, Parts, Full) :-
    get_dict(instance, Noun, Instance),
    (   member(Part, Parts),
        ( noun{instance:Instance, form:common} :< Part ; group{instance:Instance} :< Part )
    ->  Full = Part
    ;   Full = Noun
    ).

is_individual(Part) :-
    \+ ( get_dict(quantifier, Part, Quantifier),
         memberchk(Quantifier, [forall, generic, most, wh, only, any]) ),
    \+ may_be_nobody(Part),
    \+ get_dict(describes, Part, true).

%   What is said of "wild dogs" is not said of dogs.
owner(Subject, Owner, Denied) :-
    is_dict(Subject, Kind),
    (   Kind == group
    ->  Subject.conjunction == and,
        member(Member, Subject.members),
        owner(Member, Owner, Denied)
    ;   Kind == noun,
        (   is_individual(Subject)
        ->  Owner = Subject.instance, Denied = false
        ;   Subject.modifiers == [],
            memberchk(Subject.quantifier, [forall, generic, most, no]),
            ( Subject.quantifier == no -> Denied = true ; Denied = false ),
            Owner = Subject.concept
        )
    ).

predicated(Clause, Owner, Others, Fact) :-
    Clause.concept = Verb:_,
    (   memberchk(Verb, [be, become])
    ->  member(attribute-Filler, Others),
        (   kind_named(Filler, Kind)
        *-> ( Owner = _:_ -> Fact = kind(Owner, Kind, text) ; Fact = instance(Owner, Kind) )
        ;   is_dict(Filler, quality),
            Fact = property(Owner, be(Filler.concept))
        )
    ;   Clause.predicate == adjective
    ->  Fact = property(Owner, be(Clause.concept))
    ;   Clause.arguments = [possessor-_, _-Owned|_]
    ->  is_dict(Owned, noun),
        (   Owned.quantifier == no
        ->  Owned.modifiers == [], Clause.adjuncts == [],
            Fact = property(Owner, not(have(Owned.concept)))
        ;   \+ may_be_nobody(Owned),
            Fact = property(Owner, have(Owned.concept))
        )
    ;   ( Owner = _:_ ; Clause.modal == can )  % a habit or an ability, not a single deed
    ->  (   Others == []
        ->  Fact = property(Owner, do(Clause.concept))
        ;   Others = [_-Object|_],
            \+ may_be_nobody(Object),
            Fact = property(Owner, do(Clause.concept, Object.concept))
        )
    ).

kind_named(Filler, Kind) :-
    (   group{conjunction:and, members:Members} :< Filler
    ->  member(Member, Members),
        kind_named(Member, Kind)
    ;   noun{form:common, concept:Kind, quantifier:Quantifier} :< Filler,
        Quantifier \== no
    ).

denial(property(Owner, Property), property(Owner, Opposite)) :-
    opposite(Property, Opposite).

opposite(Property, Opposite) :-
    ( Property = not(Plain) -> Opposite = Plain ; Opposite = not(Property) ).

%!  ancestor(?Thing, ?Concept) is nondet.
%
%   An unbound Thing is each instance and concept of the text in turn.

ancestor(Thing, Concept) :-
    thing(Thing),
    lineage(Thing, [_|Levels]),
    append(Levels, Ancestors),
    (   ground(Concept)
    ->  once(( synonym(Concept, Same), memberchk(Same, Ancestors) ))
    ;   member(Concept, Ancestors)
    ).

synonym(Concept, Concept).
synonym(Concept, Synset) :- wordnet_synset(Concept, Synset).

thing(Thing) :-
    (   ground(Thing)
    ->  true
    ;   distinct(Thing, ( member(Fact, [instance(Thing, _), kind(Thing, _, _), property(Thing, _)]),
                          held(hierarchy, _, Fact) ))
    ).

%   Levels are Thing, its parents, theirs and so on. A text may state a cycle.
lineage(Thing, Levels) :-
    levels([Thing], [Thing], Levels).

levels([], _, []) :-
    !.
levels(Level, Seen0, [Level|Levels]) :-
    findall(Parent, ( member(Thing, Level), parent(Thing, Parent) ), Found),
    sort(Found, Parents),
    ord_union(Seen0, Parents, Seen, Next),
    levels(Next, Seen, Levels).

parent(Instance, Concept) :- held(hierarchy, _, instance(Instance, Concept)).
parent(Concept, Parent) :- held(hierarchy, _, kind(Concept, Parent, text)).
parent(Concept, Parent) :- wordnet_parent(Concept, Parent).

%!  inherited(?Thing, ?Property, ?From) is nondet.
%
%   An owner overrides any owner above it, and a later statement an earlier one.

inherited(Thing, Property, From) :-
    thing(Thing),
    lineage(Thing, Levels),
    append(Levels, Owners),
    findall(Said-Owner-Sentence,
            ( member(Owner, Owners), held(hierarchy, Sentence, property(Owner, Said)) ),
            Statements),
    member(Property-From-Sentence, Statements),
    opposite(Property, Opposite),
    \+ ( member(Opposite-Other-Later, Statements),
         ( Other == From -> Later > Sentence ; ancestor(Other, From) )
       ).
