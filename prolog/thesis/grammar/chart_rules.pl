:- module(anaphora_chart_rules,
          [ compile_grammar/1,          % +Grammar
            phrase_start/3,             % ?Grammar, ?Category, ?State
            word_class/3,               % ?Grammar, ?Class, ?State
            steps/2,                    % +State, -Steps
            state_count/1,              % -Count
            rule_tree/3                 % +Rule, +Children, -Tree
          ]).

/** <module> The rules of a DCG, in the form that a chart needs

A DCG rule builds its tree as it goes, so tabling it as it stands would store
every tree. Here each rule is unfolded into plain sequences of categories,
and its tree is built only for a parse that is asked for. Sequences that begin
alike share their states.

A Grammar is `thesis`, `extended` (grammar.pl with its added rules) or `wide`.
*/

:- use_module(library(readutil), [read_file_to_terms/3]).

:- dynamic compiled/1, phrase_start/3, word_class/3, steps/2, rule/4.
:- thread_local source_rule/3, unexpanded/2, step/2, successor/3.

%!  phrase_start(?Grammar, ?Category, ?State:integer) is nondet.
%
%   A phrase of Category, which is a nonterminal without its tree, starts in State.

%!  word_class(?Grammar, ?Class, ?State:integer) is nondet.
%
%   Grammar asks for words of Class, and State stands for one.

%!  steps(+State:integer, -Steps:list) is semidet.
%
%   A step is read(State, NextState) or done(Rule, Cost). A word has none.

%!  state_count(-Count:integer) is det.

state_count(Count) :-
    get_flag(anaphora_chart_states, Count).

%!  rule_tree(+Rule, +Children:list, -Tree) is det.
%
%   Tree is what Rule makes of the trees of the phrases and words that it read.

rule_tree(Rule, Children, Tree) :-
    rule(Rule, Children, Goals, Tree),
    maplist(call, Goals).

%!  compile_grammar(+Grammar) is det.

compile_grammar(Grammar) :-
    compiled(Grammar),
    !.
compile_grammar(Grammar) :-
    module_property(anaphora_chart_rules, file(Here)),
    ( Grammar == wide -> File = 'wide.pl' ; File = 'grammar.pl' ),
    read_file_to_terms(File, Source, [relative_to(Here)]),
    transaction(compile_source(Grammar, Source)).

compile_source(Grammar, Source) :-
    forall(nth1(Number, Source, (Head --> Body)), assertz(source_rule(Head, Number, Body))),
    forall(( source_rule(Head, _, _), Head =.. [Category, _] ), category(Grammar, Category, _)),
    expand_all(Grammar),
    forall(distinct(State, step(State, _)),
           ( findall(Step, step(State, Step), Steps), assertz(steps(State, Steps)) )),
    maplist(retractall, [source_rule(_, _, _), step(_, _), successor(_, _, _)]),
    assertz(compiled(Grammar)).

category(Grammar, Category, State) :-
    (   phrase_start(Grammar, Category, Known)
    ->  State = Known
    ;   new_state(State),
        assertz(phrase_start(Grammar, Category, State)),
        assertz(unexpanded(Category, State))
    ).

new_state(State) :-
    flag(anaphora_chart_states, State, State + 1).

%   Two ways to one sequence, as by the first or the second "maybe argument", are one parse.
expand_all(Grammar) :-
    (   retract(unexpanded(Category, Start))
    ->  with_tree(Category, Tree, Head),
        forall(distinct(States,
                        ( phrase(by_rule(Head, Grammar), Items),
                          findall(State, member(symbol(State, _), Items), States)
                        )),
               add_rule(Start, Items, Tree)),
        expand_all(Grammar)
    ;   true
    ).

with_tree(Category, Tree, Head) :-
    Category =.. Parts,
    append(Parts, [Tree], All),
    Head =.. All.

by_rule(Head, Grammar) -->
    { source_rule(Head, Number, Body) },
    choice(Number, Grammar),
    unfolded(Body, Grammar).

%   The states of the thesis's rules keep the order in which backtracking tries them.
choice(Choice, Grammar) -->
    ( { Grammar == wide } -> [] ; [choice(Choice)] ).

unfolded((First, Second), Grammar) --> !, unfolded(First, Grammar), unfolded(Second, Grammar).
unfolded((Left ; Right), Grammar) -->
    !,
    { member(Side-Body, [left-Left, right-Right]) },
    choice(Side, Grammar),
    unfolded(Body, Grammar).
unfolded([], _) --> !.
unfolded({Goals}, Grammar) --> !, goals(Goals, Grammar).
unfolded(call(Category, Tree), Grammar) -->
    !,
    { with_tree(Category, Tree, Head) },
    unfolded(Head, Grammar).
unfolded(Head, Grammar) -->
    { is_abbreviation(Head) },
    !,
    by_rule(Head, Grammar).
unfolded(Head, Grammar) -->
    {   Head =.. All,
        once(append(Parts, [Tree], All)),
        Category =.. Parts,
        functor(Head, Name, Arity),
        functor(Any, Name, Arity),
        (   source_rule(Any, _, _)
        ->  category(Grammar, Category, State)
        ;   word_class(Grammar, Category, State)
        ->  true
        ;   new_state(State),
            assertz(word_class(Grammar, Category, State))
        )
    },
    [symbol(State, Tree)].

is_abbreviation(maybe(_, _, _)).
is_abbreviation(maybe_and(_, _)).
is_abbreviation(Head) :- atom(Head).

goals((First, Second), Grammar) --> !, goals(First, Grammar), goals(Second, Grammar).
goals(nn_fadeNodes, _) --> !.
goals(extended, Grammar) --> !, { Grammar == extended }.
goals(cost(Cost), _) --> !, [cost(Cost)].
goals(Tree =.. Parts, _) --> !, [goal(Tree =.. Parts)].
goals(Goal, Grammar) -->  % it chooses or tests features
    { ( Grammar == wide -> call(anaphora_wide_grammar:Goal) ; call(Goal) ) }.

add_rule(Start, Items, Tree) :-
    foldl(add_item, Items, Start-[], Last-_),
    convlist(item_tree, Items, Children),
    convlist(item_goal, Items, Goals),
    aggregate_all(sum(Each), member(cost(Each), Items), Cost),
    flag(anaphora_chart_rules, Rule, Rule + 1),
    assertz(rule(Rule, Children, Goals, Tree)),
    assertz(step(Last, done(Rule, Cost))).

item_tree(symbol(_, Tree), Tree).
item_goal(goal(Goal), Goal).

add_item(choice(Choice), State-Choices, Place) =>
    Place = State-[Choice|Choices].
add_item(symbol(Symbol, _), State-Choices, Place) =>
    (   successor(State, Symbol-Choices, Next)
    ->  true
    ;   new_state(Next),
        assertz(successor(State, Symbol-Choices, Next)),
        assertz(step(State, read(Symbol, Next)))
    ),
    Place = Next-[].
add_item(_, Place0, Place) =>
    Place = Place0.
