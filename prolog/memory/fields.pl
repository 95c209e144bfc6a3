:- module(fields, [goal_expansion/2]).

/** <module> The layout of a memory and of its nodes

A memory is one term that changes in place with setarg/3, so failure or an
exception undoes a change whole. Nodes point at each other, which makes the
term cyclic. A module that imports this one may write

  - new(Kind, Pairs, Record) to build a record,
  - get(Field, Record, Value) to read a field, and
  - set(Field, Record, Value) to change it.

They compile to unification, arg/3 and setarg/3.
*/

fields(memory,
       [ clock,         % ticks so far
         settings,      % see parameters.pl
         dynamics,      % the module that lets time pass: fading or recomputing
         model,         % model(Module, Decay)
         law,           % law(Transfer, LearningRate, LinkFloor)
         nodes,         % Concept-Node for each concept met, the latest first
         working,       % the nodes in working memory, front first
         scale,         % activation = scale * level, so that one product fades all
         serial,        % counts recomputations and new links, to order them
         free,          % the linked nodes that each tick must recompute, oldest first
         held           % the other linked nodes; see saturation.pl
       ]).
fields(node,
       [ level,
         sources,       % link(Node, Strength) for links into this node
         targets,       % Serial-Node for links out of it
         recomputed,    % the serial of its last recomputation
         uses,          % the ticks at which it was activated, the latest first
         concept,
         features,      % features(Gender, Number, Person)
         bit,           % 2 to the power of its place among the concepts met
         neighbours,    % the sum of its bit and those of its targets
         is_held,       % this and the rest belong to saturation.pl
         steady,
         gain,
         mark
       ]).

%!  goal_expansion(+Goal, -Expanded) is semidet.

goal_expansion(get(Field, Record, Value), arg(Index, Record, Value)) :-
    index(Field, Index).
goal_expansion(set(Field, Record, Value), setarg(Index, Record, Value)) :-
    index(Field, Index).
goal_expansion(new(Kind, Pairs, Record), Record = Term) :-
    fields(Kind, Fields),
    values(Fields, Pairs, Values),
    Term =.. [Kind|Values].

index(Field, Index) :-
    atom(Field),
    fields(_, Fields),
    Names =.. [fields|Fields],
    arg(Index, Names, Field),
    !.

values([], _, []).
values([Field|Fields], Pairs, [Value|Values]) :-
    memberchk(Field-Value, Pairs),
    values(Fields, Pairs, Values).
