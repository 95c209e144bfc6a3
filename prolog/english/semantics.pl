:- module(anaphora_english_semantics,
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
            unrepresented/2,            % ?Sentence, ?Word
            use_structures/1,           % +Choice
            entity_instance/2           % ?Id, ?Instance
          ]).

/** <module> Questions to the semantic structures, on the present English text

The structures are loaded by the first question.
*/

:- autoload('../structures/interface', [chosen_structures/2]).
:- autoload('../structures/questions', [answer/2]).
:- autoload('semantics/english_source', [present_source/1, keep_choice/1]).

%!  about(?Concept, ?Structure, ?Fact) is nondet.
%!  structure_fact(?Structure, ?Sentence, ?Fact) is nondet.
%!  sentence_description(?Sentence, ?Description) is nondet.
%!  thematic_role(?From, ?Role, ?To) is nondet.
%!  is_a(?Thing, ?Concept) is nondet.
%!  has_property(?Thing, ?Property, ?From) is nondet.
%!  event_time(?Event, ?Tense, ?Aspects, ?Points) is nondet.
%!  precedes(?Earlier, ?Later) is nondet.
%!  quasi_logical_form(?Sentence, ?Form) is nondet.
%!  logical_form(?Sentence, ?Form) is nondet.
%!  unrepresented(?Sentence, ?Word) is nondet.
%
%   See structures/questions.pl.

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
unrepresented(Sentence, Word) :- ask(unrepresented(Sentence, Word)).

%!  entity_instance(?Id:integer, ?Instance:atom) is nondet.
%
%   Instance is the structures' name for the entity Id.

entity_instance(Id, Instance) :- ask(entity_instance(Id, Instance)).

ask(Question) :-
    present_source(Source),
    answer(Source, Question).

%!  use_structures(+Choice:list) is det.
%
%   Switch on just these for the present text: `all`, graph, hierarchy,
%   timeline, logic, or a Prolog file.

use_structures(Choice) :-
    chosen_structures(Choice, _),
    keep_choice(Choice).
