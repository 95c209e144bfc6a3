:- module(anaphora_structure_questions, [answer/2]).

/** <module> Questions to the linked semantic structures of thesis Chapters 2 and 4

Each half asks them of its own sentences, in its semantics.pl. See docs/meaning.md.
*/

:- use_module(description/instances).
:- use_module(store).
:- autoload(hierarchy, [ancestor/2, inherited/3]).
:- autoload(timeline, [earlier/2]).

%!  answer(+Source, ?Question) is nondet.
%
%   Question, one of those below, is true of the text of Source (see store.pl).
%
%   @error type_error(Type, Value) for an argument that could never match.

answer(Source, Question) :-
    Question =.. [Name|Arguments],
    once(question(Name, Types)),
    maplist(must_be_open_or, Types, Arguments),
    with_store(Source, Question).

question(about, [concept, atom, any]).
question(structure_fact, [atom, integer, any]).
question(sentence_description, [integer, any]).
question(thematic_role, [atom, atom, atom]).
question(is_a, [concept, concept]).
question(has_property, [concept, compound, concept]).
question(event_time, [atom, atom, list_or_partial_list, list_or_partial_list]).
question(precedes, [atom, atom]).
question(quasi_logical_form, [integer, any]).
question(logical_form, [integer, any]).
question(unrepresented, [integer, atom]).
question(entity_instance, [integer, atom]).

must_be_open_or(_, Value), var(Value) => true.
must_be_open_or(concept, Value) =>
    ( ( atom(Value) ; Value = _:_ ) -> true ; type_error(concept, Value) ).
must_be_open_or(Type, Value) => must_be(Type, Value).

:- public about/3, structure_fact/3, sentence_description/2, thematic_role/3, is_a/2,
          has_property/3, event_time/4, precedes/2, quasi_logical_form/2, logical_form/2,
          unrepresented/2, entity_instance/2.

%!  about(?Concept, ?Structure:atom, ?Fact) is nondet.
%
%   Structure holds Fact on Concept, which may also be a word or an instance.

about(Concept, Structure, Fact) :-
    concept_meant(Concept, Key),
    held_about(Key, Structure, _, Fact).

%!  structure_fact(?Structure:atom, ?Sentence:integer, ?Fact) is nondet.

structure_fact(Structure, Sentence, Fact) :-
    held(Structure, Sentence, Fact).

%!  sentence_description(?Sentence:integer, -Description:dict) is nondet.

sentence_description(Sentence, Description) :-
    described(Sentence, Description).

%!  thematic_role(?From:atom, ?Role:atom, ?To:atom) is nondet.
%
%   An arc of the conceptual graphs, such as from give_1 by agent to mary_1.

thematic_role(From, Role, To) :-
    held(graph, _, relation(From, Role, To)).

%!  is_a(?Thing, ?Concept) is nondet.
%
%   Concept is above Thing, an instance or a concept, in the hierarchy. The nearest comes first.

is_a(Thing, Concept) :-
    concept_meant(Thing, Below),
    concept_meant(Concept, Above),
    ancestor(Below, Above).

%!  has_property(?Thing, ?Property, ?From) is nondet.
%
%   The text gave Property to From, which is Thing or a concept above it, and
%   did not say the opposite of anything nearer.

has_property(Thing, Property, From) :-
    concept_meant(Thing, Heir),
    inherited(Heir, Property, From).

%!  event_time(?Event:atom, ?Tense:atom, ?Aspects:list, ?Points:list(list)) is nondet.
%
%   Points are Reichenbach's e, r and s from earlier to later, as in [[e, r], [s]].

event_time(Event, Tense, Aspects, Points) :-
    held(timeline, _, event(Event, Tense, Aspects, Points)).

%!  precedes(?Earlier:atom, ?Later:atom) is nondet.

precedes(Earlier, Later) :-
    earlier(Earlier, Later).

%!  quasi_logical_form(?Sentence:integer, -Form) is nondet.

quasi_logical_form(Sentence, Form) :-
    held(logic, Sentence, qlf(Form)).

%!  logical_form(?Sentence:integer, -Form) is nondet.
%
%   Each scoping of the sentence, the likeliest first.

logical_form(Sentence, Form) :-
    held(logic, Sentence, lf(Form)).

%!  unrepresented(?Sentence:integer, ?Word:atom) is nondet.
%
%   Nothing is held on the clause of Word, whose effect on the truth is not represented.

unrepresented(Sentence, Word) :-
    described(Sentence, Description),
    get_dict(unrepresented, Description, Words),
    member(Word, Words).

%!  entity_instance(?Id:integer, ?Instance:atom) is nondet.
%
%   Instance is the name of the reader's entity Id.

entity_instance(Id, Instance) :-
    named(Id, Instance),
    integer(Id).

%   A word means its first sense.
concept_meant(Given, Key), atom(Given) =>
    ignore(described(1, _)),  % the instances have names only once the text is described
    ( instance_concept(Given, _) -> Key = Given ; Key = Given:1 ).
concept_meant(Given, Key), ground(Given), reader_concept(Given, Meant) =>
    Key = Meant.
concept_meant(Given, Key) =>
    Key = Given.
