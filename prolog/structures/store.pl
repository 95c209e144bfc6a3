:- module(anaphora_structure_store,
          [ held/3,                     % ?Structure, ?Sentence, ?Fact
            held_about/4,               % ?Key, ?Structure, ?Sentence, ?Fact
            described/2,                % ?Number, ?Sentence
            entity_instance/2,          % ?Id, ?Instance
            fact_keys/2,                % +Fact, -Keys
            with_store/3                % +Source, +Choice, :Goal
          ]).

/** <module> What the structures hold, joined through concepts (thesis Figure 4.1)

Nothing is built while text is read. A structure is built by the first
question that needs it.
*/

:- use_module(description/instances).
:- use_module(interface).
:- use_module(present).
:- use_module(readings).

%   link(Key, Reference) leads from a concept or an instance to a stored/3 clause.
:- dynamic description/2, stored/3, link/2, undescribed/1, unbuilt/2, pinned/0.
:- meta_predicate with_store(+, +, 0), build(0), while_pinned(0).

%!  held(?Structure:atom, ?Sentence:integer, ?Fact) is nondet.
%
%   A structure that is being built sees what the earlier sentences gave.

held(Structure, Sentence, Fact) :-
    built(Structure),
    stored(Fact, Structure, Sentence).

%!  held_about(?Key, ?Structure:atom, ?Sentence:integer, ?Fact) is nondet.
%
%   Fact mentions Key, an instance or a concept, or mentions an instance of it.

held_about(Key, Structure, Sentence, Fact) :-
    built(Structure),
    link(Key, Reference),
    clause(stored(Fact, Structure, Sentence), true, Reference).

%!  described(?Number:integer, ?Sentence:dict) is nondet.

described(Number, Sentence) :-
    describe,
    description(Number, Sentence).

%!  entity_instance(?Id:integer, ?Instance:atom) is nondet.
%
%   Instance is the name of the entity Id of event memory.

entity_instance(Id, Instance) :-
    refresh,
    named(Id, Instance),
    integer(Id).

describe :-
    refresh,
    (   retract(undescribed(Source))
    ->  build(forall(source_descriptions(Source, Sentence), keep(Sentence)))
    ;   true
    ).

keep(Sentence) :-
    get_dict(number, Sentence, Number),
    assertz(description(Number, Sentence)).

built(Name) :-
    describe,
    forall(( unbuilt(Name, Module), once(retract(unbuilt(Name, _))) ),
           build(forall(description(Number, Sentence), store(Name-Module, Number, Sentence)))).

%   What an error or Ctrl-C leaves half built is not kept.
build(Goal) :-
    catch(while_pinned(Goal),
          Exception,
          ( nb_setval(anaphora_structures, none), throw(Exception) )).

while_pinned(Goal) :-
    setup_call_cleanup(assertz(pinned, Reference), once(Goal), erase(Reference)).

refresh :-
    pinned,
    !.
refresh :-
    present_source(Source),
    present_choice(Choice),
    (   nb_current(anaphora_structures, Filled),
        Filled == Source-Choice
    ->  true
    ;   with_store(Source, Choice, true)
    ),
    remember(Source, Choice).

%   A link to the session's list, not a copy, so that the next comparison takes no time.
remember(Source, Choice) :-
    (   Source = parses(Parsed)
    ->  nb_setval(anaphora_structures, parses([])-Choice),
        nb_getval(anaphora_structures, Kept-_),
        nb_linkarg(1, Kept, Parsed)
    ;   nb_setval(anaphora_structures, Source-Choice)
    ).

%!  with_store(+Source, +Choice, :Goal) is semidet.
%
%   Ask Goal of the chosen structures (see chosen_structures/2) on Source (see
%   source_descriptions/2), whatever the session has read.

with_store(Source, Choice, Goal) :-
    chosen_structures(Choice, Structures),
    nb_setval(anaphora_structures, none),
    while_pinned(( fill(Source, Structures), Goal )).

fill(Source, Structures) :-
    retractall(description(_, _)),
    retractall(stored(_, _, _)),
    retractall(link(_, _)),
    retractall(unbuilt(_, _)),
    retractall(undescribed(_)),
    forget_instances,
    name_entities(Source),
    assertz(undescribed(Source)),
    forall(member(Name-Module, Structures), assertz(unbuilt(Name, Module))).

store(Structure, Number, Sentence) :-
    Structure = Name-_,
    structure_facts(Structure, Sentence, Facts),
    forall(member(Fact, Facts),
           ( assertz(stored(Fact, Name, Number), Reference),
             fact_keys(Fact, Keys),
             forall(member(Key, Keys), assertz(link(Key, Reference)))
           )).

%!  fact_keys(+Fact, -Keys:list) is det.
%
%   Keys are the instances and concepts that lead to Fact.

fact_keys(Fact, Keys) :-
    keys(Fact, Found, []),
    sort(Found, Keys).

keys(Term, Keys, Rest), atom(Term), instance_concept(Term, _) =>
    findall(Concept, instance_concept(Term, Concept), Concepts, Rest),
    Keys = [Term|Concepts].
keys(Lemma:Sense, Keys, Rest), atom(Lemma), integer(Sense) =>
    Keys = [Lemma:Sense|Rest].
keys([Term|Terms], Keys, Rest) =>
    keys(Term, Keys, Middle),
    keys(Terms, Middle, Rest).
keys(Term, Keys, Rest), compound(Term) =>
    compound_name_arguments(Term, _, Arguments),
    keys(Arguments, Keys, Rest).
keys(_, Keys, Rest) =>
    Keys = Rest.
