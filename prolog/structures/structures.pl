:- module(anaphora_structures,
          [ about/3,                    % ?Concept, ?Structure, ?Fact
            structure_fact/3,           % ?Structure, ?Sentence, ?Fact
            sentence_description/2,     % ?Sentence, ?Description
            thematic_role/3,            % ?From, ?Role, ?To
            is_a/2,                     % ?Thing, ?Concept
            has_property/3,             % ?Thing, ?Property, ?From
            event_time/4,               % ?Event, ?Tense, ?Aspects, ?Points
            precedes/2,                 % ?Earlier, ?Later
            quasi_logical_form/2,       % ?Sentence, ?Form
            logical_form/2,             % ?Sentence, ?Form
            use_structures/1            % +Choice
          ]).

/** <module> The questions of thesis/semantics.pl or english/semantics.pl, whichever is asked */

:- use_module('../thesis/semantics', []).
:- use_module('../english/semantics', []).

about(Concept, Structure, Fact) :- ask(about(Concept, Structure, Fact)).
structure_fact(Structure, Sentence, Fact) :- ask(structure_fact(Structure, Sentence, Fact)).
sentence_description(Sentence, Description) :- ask(sentence_description(Sentence, Description)).
thematic_role(From, Role, To) :- ask(thematic_role(From, Role, To)).
is_a(Thing, Concept) :- ask(is_a(Thing, Concept)).
has_property(Thing, Property, From) :- ask(has_property(Thing, Property, From)).
event_time(Event, Tense, Aspects, Points) :- ask(event_time(Event, Tense, Aspects, Points)).
precedes(Earlier, Later) :- ask(precedes(Earlier, Later)).
quasi_logical_form(Sentence, Form) :- ask(quasi_logical_form(Sentence, Form)).
logical_form(Sentence, Form) :- ask(logical_form(Sentence, Form)).
use_structures(Choice) :- ask(use_structures(Choice)).

ask(Goal) :-
    (   nb_current(anaphora_english_asks, true)
    ->  anaphora_english_semantics:Goal
    ;   anaphora_thesis_semantics:Goal
    ).
