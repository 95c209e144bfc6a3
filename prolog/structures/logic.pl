:- module(anaphora_logic_structure, []).

/** <module> Quasi-logical form and logical form, after the Core Language Engine (thesis 2.6)

  - qlf(Form): each quantifier is still in place, as qterm(Quantifier,
    Variable, Restriction), and each pronoun is a_term(Word, Referent).
  - lf(Form): one for each scoping, in the notation of Figure 2.12.
*/

:- use_module(scoping).

:- public fact/2.

readings_kept(24).

fact(Sentence, Fact) :-
    maplist(statement, Sentence.parts, Statements),
    joined(and, Statements, Joined),
    ( Sentence.question == true -> Quasi = [question, Joined] ; Quasi = Joined ),
    (   with_variables(Quasi, Form),
        Fact = qlf(Form)
    ;   readings_kept(Most),
        limit(Most, scoped(Quasi, Scoped)),
        spelt_out(Scoped, Plain),
        with_variables(Plain, Form),
        Fact = lf(Form)
    ).

%   These two quantifiers differ from others only in the scopes that they can take.
spelt_out(Form0, Form) :-
    mapsubterms(plain_quantifier, Form0, Form).

plain_quantifier(quant(Given, Variable, Restriction0, Body0), Form) :-
    (   Given = not(Quantifier)
    ->  Form = [not, Quantified]
    ;   Given == any,
        Quantifier = exists, Form = Quantified
    ),
    maplist(spelt_out, [Restriction0, Body0], [Restriction, Body]),
    Quantified = quant(Quantifier, Variable, Restriction, Body).

statement(Part, Form) :-
    (   is_dict(Part, clause)
    ->  formula(Part, Form)
    ;   term(Part, Term),
        Form = [untensed, [exist:1, Term]]
    ).

joined(_, [Form], Form) :-
    !.
joined(Connective, [First|Others], [Connective, First, Rest]) :-
    joined(Connective, Others, Rest).

%   Until with_variables/2, an instance stands for its own variable.
formula(Clause, Form) :-
    _{instance:Event, concept:Concept} :< Clause,
    within_negation(Clause, Arguments, Adjuncts),
    maplist(argument(Event), Arguments, Terms),
    maplist(condition(Event), Adjuncts, Conditions),
    joined(and, [[Concept, qterm(exists, Event, [event, Event])|Terms]|Conditions], Core),
    findall(Operator, operator(Clause, Operator), Operators),
    foldl(applied, Operators, Core, Own),
    partition(is_condition, Clause.links, Ifs, Others),
    append(Others, Ifs, Links),
    foldl(linked, Links, Own, Form).

%   "Is not a doctor" and "did not buy books" speak of no particular doctor or books.
within_negation(Clause, Arguments, Adjuncts) :-
    (   _{negated:true, arguments:[Subject|Others]} :< Clause
    ->  maplist(maplist(nonspecific), [Others, Clause.adjuncts], [Narrow, Adjuncts]),
        Arguments = [Subject|Narrow]
    ;   _{arguments:[Role-Subject, attribute-Kind], adjuncts:Adjuncts} :< Clause,
        is_dict(Subject), get_dict(quantifier, Subject, Quantifier),  % no bird is a fish
        \+ memberchk(Quantifier, [none, the, exists, generic])
    ->  nonspecific(attribute-Kind, Narrow),
        Arguments = [Role-Subject, Narrow]
    ;   _{arguments:Arguments, adjuncts:Adjuncts} :< Clause
    ).

nonspecific(Role-Filler, Role-Narrow) :-
    (   is_dict(Filler, noun),
        ( _{quantifier:bare} :< Filler ; _{quantifier:exists} :< Filler, Role == attribute )
    ->  put_dict(quantifier, Filler, any, Narrow)
    ;   Narrow = Filler
    ).

is_condition(Connective-_) :- memberchk(Connective, [if, even_if, unless]).

%   From the innermost outwards. "Must not" forbids, but "cannot" denies.
operator(Clause, Aspect) :- member(Aspect, Clause.aspects).
operator(Clause, not) :- Clause.negated == true, is_obligation(Clause.modal).
operator(Clause, Clause.modal) :- Clause.modal \== none.
operator(Clause, Clause.tense).
operator(Clause, not) :- Clause.negated == true, \+ is_obligation(Clause.modal).

is_obligation(Modal) :- memberchk(Modal, [must, should, ought, may]).

applied(Operator, Form, [Operator, Form]).

linked(Connective-Clause, Main, Form) :-
    formula(Clause, Other),
    once(connected(Connective, Main, Other, Form)).

connected(if, Main, Condition, [impl, Condition, Main]).
connected(even_if, Main, Condition, [impl, Condition, Main]).
connected(unless, Main, Condition, [impl, [not, Condition], Main]).
connected(but, Main, Other, [and, Main, Other]).
connected(Connective, Main, Other, [Connective, Main, Other]).

argument(Event, _-unstated, qterm(exists, Doer, [entity:1, Doer])) :-
    !,
    atom_concat('doer of ', Event, Doer).
argument(_, _-Filler, Term) :-
    term(Filler, Term).

condition(_, relative-Clause, Form) :-
    !,
    formula(Clause, Form).
condition(Instance, attribute-Quality, Form) :-
    is_dict(Quality, quality),
    !,
    term(Quality, Property),
    Form = [Property, Instance].
condition(Instance, Role-Filler, [Role, Instance, Term]) :-
    term(Filler, Term).

term(Filler, Term) :-
    is_dict(Filler, Kind),
    term(Kind, Filler, Plain),
    (   get_dict(only, Filler, true)
    ->  atom_concat('only ', Filler.instance, Variable),
        Term = qterm(only, Variable, [identity, Variable, Plain])
    ;   Term = Plain
    ).

term(clause, Clause, Form) :-
    formula(Clause, Form).
term(quality, Quality, Term) :-
    pairs_values(Quality.modifiers, Degrees),
    maplist(term, Degrees, Operators),
    foldl(applied, Operators, Quality.concept, Term).
term(group, Group, qterm(Quantifier, Instance, Restriction)) :-
    Instance = Group.instance,
    (   memberchk(Group.conjunction-Quantifier, [or-exists, nor-no])
    ->  Connective = or, Role = identity
    ;   Quantifier = the, Connective = and, Role = member
    ),
    findall(Role-Member, member(Member, Group.members), Members),
    maplist(condition(Instance), Members, Conditions),
    joined(Connective, Conditions, Restriction).
term(noun, Noun, Term) :-
    _{form:Form, instance:Instance, concept:Concept, modifiers:Modifiers} :< Noun,
    (   Form == pronoun
    ->  Term = a_term(Noun.word, Instance)
    ;   ( Form == understood ; Form == name, Modifiers == [], Noun.quantifier == none )
    ->  Term = Instance
    ;   ( Form == name -> Head = [name, Instance, Concept] ; Head = [Concept, Instance] ),
        maplist(condition(Instance), Modifiers, Conditions),
        joined(and, [Head|Conditions], Restriction),
        once(quantifier(Noun.quantifier, Quantifier)),
        Term = qterm(Quantifier, Instance, Restriction)
    ).

quantifier(bare, exists).
quantifier(none, the).
quantifier(Quantifier, Quantifier).

%   An instance that no quantifier binds stays a constant.
with_variables(Form0, Form) :-
    quantified_variables(Form0, Instances),
    pairs_keys(Unscoped, Instances),
    renamed(Unscoped, Form0, Form).

renamed(Variables, quant(Quantifier, Instance, Restriction0, Body0), Form) =>
    maplist(renamed([Instance-Variable|Variables]), [Restriction0, Body0], [Restriction, Body]),
    Form = quant(Quantifier, Variable, Restriction, Body).
renamed(Variables, Instance, Form), atom(Instance), memberchk(Instance-Variable, Variables) =>
    Form = Variable.
renamed(Variables, [First0|Rest0], Form) =>
    Form = [First|Rest],
    renamed(Variables, First0, First),
    renamed(Variables, Rest0, Rest).
renamed(Variables, Form0, Form), compound(Form0), Form0 \= _:_ =>
    mapargs(renamed(Variables), Form0, Form).
renamed(_, Form0, Form) =>
    Form = Form0.
