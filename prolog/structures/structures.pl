:- module(anaphora_structures,
          [ about/3,                    % ?Concept, ?Structure, ?Fact
            structure_fact/3,           % ?Structure, ?Sentence, ?Fact
            sentence_description/2,     % ?Sentence, -Description
            use_structures/1,           % +Choice
            thematic_role/3,            % ?From, ?Role, ?To
            is_a/2,                     % ?Thing, ?Concept
            has_property/3,             % ?Thing, ?Property, ?From
            event_time/4,               % ?Event, ?Tense, ?Aspects, ?Points
            precedes/2,                 % ?Earlier, ?Later
            quasi_logical_form/2,       % ?Sentence, -Form
            logical_form/2              % ?Sentence, -Form
          ]).

/** <module> The linked semantic structures of thesis Chapters 2 and 4

The rest of this folder is loaded by the first question. See docs/meaning.md.
*/

:- autoload(concepts, [concept_meant/2]).
:- autoload(hierarchy, [ancestor/2, inherited/3]).
:- autoload(present, [choose_structures/1]).
:- autoload(store, [held/3, held_about/4, described/2]).
:- autoload(timeline, [earlier/2]).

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

%!  use_structures(+Choice:list) is det.
%
%   Switch on just these: `all`, graph, hierarchy, timeline, logic, or a Prolog file.

use_structures(Choice) :-
    choose_structures(Choice).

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
