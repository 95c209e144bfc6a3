:- module(anaphora_graph_structure, []).

/** <module> Conceptual graphs with thematic roles (thesis 2.2 and 2.5)

  - concept(Instance, Concept, Marks): a box. Marks are what Sowa writes after
    the concept: a quantifier, `plural`, `name`, `or`, `nor`, `only`,
    `supposed`, `not` or a modal.
  - relation(From, Role, To): an oval with its two arcs.
*/

:- use_module(description/parts).

:- public fact/2.

fact(Sentence, concept(Instance, Concept, Marks)) :-
    partition(is_reference, Sentence.phrases, References, Full),
    append(Full, References, FullFirst),
    sort(instance, @<, FullFirst, Distinct),
    sort(position, @=<, Distinct, InOrder),
    member(Part, InOrder),
    _{instance:Instance, concept:Concept} :< Part,
    findall(Mark, mark(Part, Mark), Marks).
fact(Sentence, relation(From, Role, To)) :-
    member(Part, Sentence.phrases),
    dependant(Part, Role, Filler),
    % A relative clause reaches its noun by a role, and graphs side by side are conjoined.
    \+ memberchk(Role, [relative, and]),
    get_dict(instance, Part, From),
    get_dict(instance, Filler, To).

is_reference(Part) :-
    get_dict(form, Part, Form),
    memberchk(Form, [pronoun, understood]).

mark(Part, Quantifier) :-
    get_dict(quantifier, Part, Quantifier),
    \+ memberchk(Quantifier, [none, bare, exists]).
mark(Part, plural) :- get_dict(number, Part, plural).
mark(Part, name) :- get_dict(named, Part, true).
mark(Part, Word) :- get_dict(conjunction, Part, Word), Word \== and.
mark(Part, only) :- get_dict(only, Part, true).
mark(Part, supposed) :- get_dict(mood, Part, supposed).
mark(Part, not) :- get_dict(negated, Part, true).
mark(Part, Modal) :- get_dict(modal, Part, Modal), Modal \== none.
