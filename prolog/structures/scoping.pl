:- module(anaphora_scoping,
          [ scoped/2,                   % +Quasi, -Form
            quantified_variables/2      % +Quasi, -Variables
          ]).

/** <module> From a quasi-logical form to its logical forms

Quantifiers are stored until their clause ends, and are then applied in each
order that makes a difference. A quantifier whose variable is used beyond its
scope is then widened, as Discourse Representation Theory has it: an indefinite
in a condition, or in the restriction of *every*, becomes universal.

Variables are atoms here, so forms are ground.
*/

:- use_module(description/quantifiers, [implies_none/1]).

%   A clause with more gets only the order in which they are written.
most_quantifiers_permuted(5).

%   A sentence with very many variables gets only its first scoping.
scopings_tried(Variables, Most) :-
    length(Variables, Count),
    ( Count =< 30 -> Most = 120 ; Most = 1 ).

%!  scoped(+Quasi, -Form) is multi.
%
%   Form is a reading, the likeliest first. Only the readings that bind the most pronouns count.

scoped(Quasi, Form) :-
    quantified_variables(Quasi, Variables),
    scopings_tried(Variables, Most),
    findall(Reading, limit(Most, ( closed(Quasi, Scoped), reading(Variables, Scoped, Reading) )),
            Readings),
    aggregate_all(min(Count), member(Count-_, Readings), Fewest),
    distinct(Form, member(Fewest-Form, Readings)).

%   Count is how many uses of a variable stay unbound.
reading(Variables, Scoped, Count-Form) :-
    (   free(Variables, Scoped, _)
    ->  widened(Scoped, Form),
        aggregate_all(count, free(Variables, Form, _), Count)
    ;   Count = 0,
        Form = Scoped
    ).

%!  quantified_variables(+Quasi, -Variables:list(atom)) is det.

quantified_variables(Quasi, Variables) :-
    phrase(variables(Quasi), Found),
    sort(Found, Variables).

variables(qterm(_, Variable, Restriction)) --> !, [Variable], variables(Restriction).
variables([First|Rest]) --> !, variables(First), variables(Rest).
variables(_) --> [].

closed(Quasi, Form) :-
    phrase(stored(Quasi, Matrix), Store),
    applied(Store, Matrix, Form).

%   stored(+Quasi, -Matrix)//: the list is of q(Quantifier, Variable, Restriction) and `not`.
stored(Quasi, Form) -->
    { is_clause(Quasi) },
    !,
    { clause_form(Quasi, Form) }.
stored(a_term(_, Referent), Referent) -->
    !.
stored(qterm(Quantifier, Variable, Restriction0), Variable) -->
    !,
    { phrase(stored(Restriction0, Matrix), Nested),
      raised(Nested, Matrix, Inside, Outside),
      (   Matrix = [and, Head, Modifiers], Head = [_:_, _]
      ->  applied(Inside, Modifiers, Scoped),
          Restriction = [and, Head, Scoped]
      ;   applied(Inside, Matrix, Restriction)
      )
    },
    Outside,
    [q(Quantifier, Variable, Restriction)].
stored(List, Form) -->
    { is_list(List) },
    !,
    foldl(stored, List, Form).
stored(Atomic, Atomic) -->
    [].

is_clause([Tense, _]) :- memberchk(Tense, [past, present, future, untensed]).
is_clause([not, Clause]) :- is_clause(Clause).

%   The event's quantifier stays under tense and aspect, and `not` first follows the subject.
clause_form(Clause, Form) :-
    (   Clause = [not, Positive], Positive \= [not, _]
    ->  under_operators(Positive, Matrix, Store0),
        (   Store0 = [Subject|Others], subject_variable(Matrix, Variable), arg(2, Subject, Variable)
        ->  Store = [Subject, not|Others]
        ;   Store = [not|Store0]
        )
    ;   under_operators(Clause, Matrix, Store)
    ),
    applied(Store, Matrix, Form).

under_operators([Operator, Inner], [Operator, Matrix], Store) :-
    atom(Operator),
    !,
    under_operators(Inner, Matrix, Store).
under_operators(Core, Matrix, Store) :-
    phrase(stored(Core, Body), All),
    (   selectchk(q(exists, Event, [event, Event]), All, Store)
    ->  Matrix = quant(exists, Event, [event, Event], Body)
    ;   Matrix = Body, Store = All
    ).

subject_variable(Matrix, Variable) :-
    once(sub_term([_:_, _, Variable|_], Matrix)).

%   A quantifier inside a noun phrase: "every man's mother", "a senator from each state".
raised([], _, [], []).
raised([Stored|Nested], Matrix, Inside, Outside) :-
    Stored = q(Quantifier, Variable, _),
    raised(Nested, Matrix, Inside0, Outside0),
    (   (   Quantifier == the
        ;   sub_term([possessor, _, Variable], Matrix)
        ;   member(Other, Outside0), depends(Other, Stored)
        )
    ->  Inside = Inside0, Outside = [Stored|Outside0]
    ;   Inside = [Stored|Inside0], Outside = Outside0
    ;   Quantifier == forall,
        Inside = Inside0, Outside = [Stored|Outside0]
    ).

applied(Store, Matrix, Form) :-
    partition(is_definite, Store, Definite, Others),
    (   ordering(Others, Ordered),
        with_definites(Definite, Ordered, Prefix),
        \+ ( append(_, [Outer|Inner], Prefix), member(Later, Inner), depends(Outer, Later) )
    *-> true
    ;   Prefix = Store
    ),
    reverse(Prefix, Outwards),
    foldl(quantified, Outwards, Matrix, Form).

is_definite(q(the, _, _)).

quantified(not, Form, [not, Form]).
quantified(q(Quantifier, Variable, Restriction), Body,
           quant(Quantifier, Variable, Restriction, Body)).

ordering(Store, Ordered) :-
    most_quantifiers_permuted(Most),
    length(Store, Count),
    (   Count > Most
    ->  Ordered = Store
    ;   permutation(Store, Ordered),
        \+ ( nextto(First, Second, Ordered), needless_swap(First, Second, Store) )
    ).

%   Like quantifiers commute, some outscope what follows them, and "any" stays
%   within what precedes it.
needless_swap(First, Second, Store) :-
    append(_, [Second|Later], Store),
    memberchk(First, Later),
    \+ depends(Second, First),
    (   First = q(any, _, _)
    ;   Second = q(Quantifier, _, _),
        (   memberchk(Quantifier, [generic, wh, only, not(_)])
        ;   memberchk(Quantifier, [exists, forall]), First = q(Quantifier, _, _)
        ;   First == not, Quantifier \== forall
        )
    ),
    !.

%   A definite takes the widest scope that the variables in it allow.
with_definites([], Ordered, Ordered).
with_definites([Definite|Definites], Ordered, Prefix) :-
    (   select(Ready, [Definite|Definites], Waiting),
        \+ ( ( member(Other, Waiting) ; member(Other, Ordered) ), depends(Ready, Other) )
    ->  Prefix = [Ready|Rest],
        with_definites(Waiting, Ordered, Rest)
    ;   Ordered = [Next|Later],
        Prefix = [Next|Rest],
        with_definites([Definite|Definites], Later, Rest)
    ).

depends(q(_, Own, Restriction), q(_, Variable, _)) :-
    Own \== Variable,
    uses(Restriction, Variable).

uses(Form, Variable) :-
    once(free([Variable], Form, _)).

free(Variables, quant(_, Bound, Restriction, Body), Variable) =>
    ord_del_element(Variables, Bound, Others),
    Others \== [],
    ( free(Others, Restriction, Variable) ; free(Others, Body, Variable) ).
free(Variables, [First|Rest], Variable) =>
    ( free(Variables, First, Variable) ; free(Variables, Rest, Variable) ).
free(Variables, Atomic, Variable) =>
    atom(Atomic),
    memberchk(Atomic, Variables),
    Variable = Atomic.

                 /*******************************
                 *        DONKEY BINDING        *
                 *******************************/

widened(quant(Quantifier, Variable, Restriction0, Body0), Form) =>
    widened(Restriction0, Restriction),
    widened(Body0, Body),
    bound(quant(Quantifier, Variable, Restriction, Body), Form).
widened([First|Rest], Form) =>
    maplist(widened, [First|Rest], Parts),
    bound(Parts, Form).
widened(Atomic, Form) =>
    Form = Atomic.

bound(Form0, Form) :-
    (   widening(Form0, Widened)
    ->  Form = Widened
    ;   Form = Form0
    ).

widening([impl, Condition0, Result], Form) :-
    offered(existential, Condition0, Result, q(Weak, Variable, Restriction), Condition),
    ( Weak == the -> Quantifier = the ; Quantifier = forall ),
    bound([impl, Condition, Result], Body),
    bound(quant(Quantifier, Variable, Restriction, Body), Form).
widening([Connective, First0, Second0], Form) :-
    atom(Connective),
    (   Connective \== impl,
        offered(any, First0, Second0, Stored, First),
        Second = Second0
    ;   offered(any, Second0, First0, Stored, Second),
        First = First0
    ),
    bound([Connective, First, Second], Body),
    quantified(Stored, Body, Form1),
    bound(Form1, Form).
widening(quant(Quantifier, Variable, Restriction0, Body0), Form) :-
    offered(existential, Restriction0, Body0, q(Weak, Donkey, Kind), Restriction),
    (   ( Weak == the ; is_existential(Quantifier) ),
        \+ uses(Kind, Variable)
    ->  bound(quant(Quantifier, Variable, Restriction, Body0), Inner),
        bound(quant(Weak, Donkey, Kind, Inner), Form)
    ;   ( ( Quantifier == no ; is_existential(Quantifier) ) -> Force = exists ; Force = forall ),
        split(Restriction, Donkey, Plain, Relation),
        bound(quant(Force, Donkey, [and, Kind, Relation], Body0), Body),
        % Counting farmers needs the whole restriction; "every" and "no" do not.
        ( memberchk(Quantifier, [forall, no]) -> Kept = Plain ; Kept = Restriction0 ),
        Form = quant(Quantifier, Variable, Kept, Body)
    ).

split([and, Plain, Relation], Donkey, Plain, Relation) :-
    \+ uses(Plain, Donkey),
    !.
split(Restriction, _, true, Restriction).

%   offered(+Which, +Form0, +User, -Stored, -Form): Form is Form0 without an
%   outermost quantifier that must move for User's variables to be bound.
offered(Which, Form0, User, Stored, Form) :-
    accessible(Which, Form0, Variable),
    uses(User, Variable),
    !,
    extracted(Which, Variable, Form0, Stored, Form).

accessible(Which, quant(Quantifier, Own, Restriction, Body), Variable) :-
    ( Which == any -> true ; is_existential(Quantifier) ),
    (   Variable = Own
    ;   is_existential(Quantifier),
        ( accessible(existential, Restriction, Variable) ; accessible(Which, Body, Variable) )
    ).
accessible(Which, [Connective, First, Second], Variable) :-
    asserts_both(Connective),
    ( accessible(Which, First, Variable) ; accessible(Which, Second, Variable) ).

extracted(_, _, quant(Quantifier, Own, Restriction, Body), q(Quantifier, Own, Restriction), Body).
extracted(Which, Variable, [Connective, First0, Second0], Stored, [Connective, First, Second]) :-
    (   accessible(Which, First0, Variable)
    ->  extracted(Which, Variable, First0, Stored, First), Second = Second0
    ;   extracted(Which, Variable, Second0, Stored, Second), First = First0
    ).

asserts_both(Connective) :-
    memberchk(Connective, [and, after, although, as, because, before, since, though, when, while]).

is_existential(Quantifier) :-
    \+ memberchk(Quantifier, [forall, most, generic, wh, only]),
    \+ implies_none(Quantifier).
