:- module(anaphora_chart_rules,
          [ phrase_start/3,             % ?Grammar, ?Category, ?State
            step/2,                     % ?State, ?Step
            rule_tree/3,                % +Rule, +Children, -Tree
            word_class/1                % ?Class
          ]).

/** <module> The rules of grammar.pl, in the form that a chart needs

A DCG rule builds its tree as it goes, so tabling it as it stands would store
every tree. Here each rule is unfolded into plain sequences of categories,
and its tree is built only for a parse that is asked for. Sequences that begin
alike share their states, and keep the order in which backtracking tries them.
*/

:- use_module(library(readutil), [read_file_to_terms/3]).

:- dynamic phrase_start/3, step/2, word_class/1, rule/4, state/2.

%!  phrase_start(?Grammar, ?Category, ?State:integer) is nondet.
%
%   In Grammar, `thesis` or `wide`, a phrase of Category starts in State.

%!  step(?State:integer, ?Step) is nondet.
%
%   Step is read(Symbol, NextState) or done(Rule). A Symbol is word(Class), or
%   phrase(State) for the phrase that starts in State.

%!  word_class(?Class) is nondet.
%
%   The grammar uses this nonterminal of word_classes.pl.

%!  rule_tree(+Rule, +Children:list, -Tree) is det.
%
%   Tree is what Rule makes of the trees of the symbols that it read.

rule_tree(Rule, Children, Tree) :-
    rule(Rule, Children, Goals, Tree),
    maplist(call, Goals).

compile_grammar :-
    forall(member(Fact, [phrase_start(_, _, _), step(_, _), rule(_, _, _, _), word_class(_)]),
           retractall(Fact)),
    module_property(anaphora_chart_rules, file(Here)),
    read_file_to_terms('grammar.pl', Source, [relative_to(Here)]),
    forall(( member(Grammar, [thesis, wide]),
             distinct(Category, ( member((Head --> _), Source), functor(Head, Category, 1) ))
           ),
           ( path_state([Category, Grammar], State),
             assertz(phrase_start(Grammar, Category, State))
           )),
    forall(phrase_start(Grammar, Category, _), compile_phrase(Source, Grammar, Category)),
    retractall(state(_, _)).

%   Two ways to one sequence, as by the first or the second "maybe argument", are one parse.
compile_phrase(Source, Grammar, Category) :-
    Head =.. [Category, Tree],
    forall(distinct(Symbols,
                    ( phrase(by_rule(Head, Source-Grammar), Items),
                      findall(Symbol, member(symbol(Symbol, _), Items), Symbols)
                    )),
           add_rule([Category, Grammar], Items, Tree)).

by_rule(Head, Source-Grammar) -->
    { nth1(Number, Source, Rule), copy_term(Rule, (Head --> Body)) },
    [choice(Number)],
    unfolded(Body, Source-Grammar).

unfolded((First, Second), Context) --> !, unfolded(First, Context), unfolded(Second, Context).
unfolded((Left ; Right), Context) -->
    !,
    { member(Side-Body, [left-Left, right-Right]) },
    [choice(Side)],
    unfolded(Body, Context).
unfolded([], _) --> !.
unfolded({Goals}, _-Grammar) --> !, goals(Goals, Grammar).
unfolded(call(Category, Tree), Context) --> !, { Head =.. [Category, Tree] }, unfolded(Head, Context).
unfolded(Head, _-Grammar) -->
    { Head =.. [Category, Tree] },
    !,
    (   { phrase_start(Grammar, Category, State) }
    ->  [symbol(phrase(State), Tree)]
    ;   { add_new(word_class(Category)) },
        [symbol(word(Category), Tree)]
    ).
unfolded(Head, Context) --> by_rule(Head, Context).

goals((First, Second), Grammar) --> !, goals(First, Grammar), goals(Second, Grammar).
goals(nn_fadeNodes, _) --> !.
goals(wide, Grammar) --> !, { Grammar == wide }.
goals(Goal, _) --> [goal(Goal)].

add_rule(Start, Items, Tree) :-
    path_state(Start, First),
    foldl(add_item, Items, Start-First, _-Last),
    convlist(item_tree, Items, Children),
    convlist(item_goal, Items, Goals),
    aggregate_all(count, rule(_, _, _, _), Rule),
    assertz(rule(Rule, Children, Goals, Tree)),
    assertz(step(Last, done(Rule))).

item_tree(symbol(_, Tree), Tree).
item_goal(goal(Goal), Goal).

add_item(goal(_), Place, Place).
add_item(choice(Choice), Path-State, [Choice|Path]-State).
add_item(symbol(Symbol, _), Path-State, [Symbol|Path]-Next) :-
    path_state([Symbol|Path], Next),
    add_new(step(State, read(Symbol, Next))).

path_state(Path, State) :-
    state(Path, State),
    !.
path_state(Path, State) :-
    aggregate_all(count, state(_, _), State),
    assertz(state(Path, State)).

add_new(Fact) :-
    (   call(Fact)
    ->  true
    ;   assertz(Fact)
    ).

:- initialization(compile_grammar).
