:- module(anaphora_chart,
          [ new_chart/4,                % +Measure, +Length, +Leaves, -Chart
            ends/4,                     % +Chart, +State, +From, -Ends
            cheapest_tree/5,            % +Chart, +State, +From, +To, -Tree
            tree//6                     % +Chart, +State, +From, +Ends, -To, -Tree
          ]).

/** <module> A chart parser (8.2), for the rules that chart_rules.pl compiles

The chart says which phrases lie between which words, and holds no trees, so
it is at most quadratic in size and takes cubic time however many parses it
packs. Positions count the words before them. No rule is left recursive, so a
cell is filled once, when it is first needed.
*/

:- set_prolog_flag(optimise, true).
:- use_module(chart_rules).

%!  new_chart(+Measure, +Length:integer, +Leaves:list, -Chart) is det.
%
%   Leaves has leaf(From, State, To, Cost, Tree, Effects) for each way to read
%   a word. Measure is what Chart keeps of a phrase: the least `cost` of its
%   parses, or their `count`.

new_chart(Measure, Length, Leaves, Chart) :-
    state_count(States),
    Size is States * (Length + 1),
    functor(Cells, cells, Size),
    Chart = chart(Measure, States, Cells, Leaves),
    findall((State-From)-(To-Value),
            ( member(leaf(From, State, To, Cost, _, _), Leaves),
              ( Measure == cost -> Value = Cost ; Value = 1 )
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Words),
    maplist(enter_word(Chart), Words).

enter_word(chart(Measure, States, Cells, _), (State-From)-Found) :-
    Index is From * States + State + 1,
    arg(Index, Cells, Ends),
    merged(Measure, Found, Ends).

%!  ends(+Chart, +State, +From:integer, -Ends:list(pair)) is det.
%
%   Ends has To-Value, in order, for each position To that the rest of a rule,
%   from State on, can reach from the position From.

ends(Chart, State, From, Ends) :-
    Chart = chart(Measure, States, Cells, _),
    Index is From * States + State + 1,
    arg(Index, Cells, Cell),
    (   nonvar(Cell)
    ->  true
    ;   steps(State, Steps)
    ->  steps_ends(Steps, Chart, From, Found),
        merged(Measure, Found, Cell)
    ;   Cell = []
    ),
    Ends = Cell.

steps_ends([], _, _, []).
steps_ends([Step|Steps], Chart, From, Found) :-
    (   Step = read(Symbol, Next)
    ->  ends(Chart, Symbol, From, Middles),
        continued(Middles, Chart, Next, Found, Rest)
    ;   arg(1, Chart, cost)
    ->  Step = done(_, Cost),
        Found = [From-Cost|Rest]
    ;   Found = [From-1|Rest]
    ),
    steps_ends(Steps, Chart, From, Rest).

continued([], _, _, Found, Found).
continued([Middle-Value|Middles], Chart, Next, Found, Rest) :-
    ends(Chart, Next, Middle, Ends),
    (   arg(1, Chart, cost)
    ->  added(Ends, Value, Found, More)
    ;   multiplied(Ends, Value, Found, More)
    ),
    continued(Middles, Chart, Next, More, Rest).

added([], _, Found, Found).
added([To-Own|Ends], Cost, [To-Sum|Found], Rest) :-
    Sum is Own + Cost,
    added(Ends, Cost, Found, Rest).

multiplied([], _, Found, Found).
multiplied([To-Own|Ends], Count, [To-Product|Found], Rest) :-
    Product is Own * Count,
    multiplied(Ends, Count, Found, Rest).

merged(_, [], Ends) =>
    Ends = [].
merged(cost, Found, Ends) =>
    sort(Found, Sorted),
    sort(1, @<, Sorted, Ends).
merged(count, Found, Ends) =>
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_keys_values(Groups, Positions, Counts),
    maplist(sum_list, Counts, Sums),
    pairs_keys_values(Ends, Positions, Sums).

%!  cheapest_tree(+Chart, +State, +From, +To, -Tree) is semidet.
%
%   Chart is of costs. Among equals the earlier rule wins, and then the longer
%   first part, so that a phrase belongs to the nearest that can take it.

cheapest_tree(Chart, State, From, To, Tree) :-
    ends(Chart, State, From, Ends),
    memberchk(To-Cost, Ends),
    (   steps(State, _)
    ->  cheapest_children(Chart, State, From, To, Cost, Rule, Children),
        rule_tree(Rule, Children, Tree)
    ;   arg(4, Chart, Leaves),
        memberchk(leaf(From, State, To, Cost, Tree, _), Leaves)
    ).

cheapest_children(Chart, State, From, To, Cost, Rule, Children) :-
    steps(State, Steps),
    member(Step, Steps),
    (   Step = done(Rule, Cost), From == To
    ->  !,
        Children = []
    ;   Step = read(Symbol, Next),
        ends(Chart, Symbol, From, Middles),
        reverse(Middles, LongestFirst),
        member(Middle-Own, LongestFirst),
        ends(Chart, Next, Middle, Ends),
        Remaining is Cost - Own,
        memberchk(To-Remaining, Ends),
        !,
        Children = [Child|Others],
        cheapest_tree(Chart, Symbol, From, Middle, Child),
        cheapest_children(Chart, Next, Middle, To, Remaining, Rule, Others)
    ).

%!  tree(+Chart, +State, +From, +Ends:ordset, -To, -Tree)// is nondet.
%
%   Each tree that ends at one of Ends, in the order in which backtracking
%   finds them; the chart rules out every dead end. The list is its trail,
%   which has heard(From, Effects) for each word and ended(To) for each phrase.

tree(Chart, State, From, Ends, To, Tree) -->
    (   { steps(State, _) }
    ->  children(Chart, State, From, Ends, To, Rule, Children),
        { rule_tree(Rule, Children, Tree) },
        [ended(To)]
    ;   { arg(4, Chart, Leaves),
          member(leaf(From, State, To, _, Tree, Effects), Leaves),
          ord_memberchk(To, Ends)
        },
        [heard(From, Effects)]
    ).

children(Chart, State, From, Ends, To, Rule, Children) -->
    { steps(State, Steps), member(Step, Steps) },
    (   { Step = read(Symbol, Next) }
    ->  { findall(End, leads_on(Chart, Symbol, From, Next, Ends, End), Middles),
          Middles \== [],
          Children = [Child|Others]
        },
        tree(Chart, Symbol, From, Middles, Middle, Child),
        children(Chart, Next, Middle, Ends, To, Rule, Others)
    ;   { Step = done(Rule, _), ord_memberchk(From, Ends), To = From, Children = [] }
    ).

leads_on(Chart, Symbol, From, Next, Ends, Middle) :-
    ends(Chart, Symbol, From, Middles),
    member(Middle-_, Middles),
    ends(Chart, Next, Middle, Reached),
    once(( member(To-_, Reached), ord_memberchk(To, Ends) )).
