:- module(anaphora_fields,
          [ new/3,                      % +Kind, +Pairs, -Record
            get/3,                      % +Field, +Record, -Value
            set/3                       % +Field, +Record, +Value
          ]).

/** <module> The layout of a fast network and of its nodes

Each is a term that changes in place with setarg/3. Nodes point at each other,
which makes the term cyclic. Calls to this module compile to unification, arg/3
and setarg/3.
*/

fields(network,
       [ clock,         % ticks so far
         model,         % model(Module, Decay)
         law,           % law(Transfer, LearningRate, LinkFloor)
         nodes,         % Concept-Node for each concept met, the latest first
         serial,        % counts recomputations and new links, to order them
         scale,         % activation = scale * level; see shared_factor.pl
         free,          % the linked nodes that each tick must recompute, oldest first
         held           % the other linked nodes; see saturation.pl
       ]).
fields(node,
       [ level,
         sources,       % link(Node, Strength) for links into this node
         targets,       % Serial-Node for links out of it
         recomputed,    % the serial of its last recomputation
         uses,          % this and the next three are as in node_states.pl
         constant,
         concept,
         features,
         bit,           % 2 to the power of its place among the concepts met
         neighbours,    % the sum of its bit and those of its targets
         is_held,       % this and the rest belong to saturation.pl
         steady,
         gain,
         mark           % `none` while it has no links
       ]).

%!  new(+Kind, +Pairs:list, -Record) is det.
%!  get(+Field, +Record, -Value) is semidet.
%!  set(+Field, +Record, +Value) is det.

new(Kind, Pairs, Record) :-
    fields(Kind, Fields),
    values(Fields, Pairs, Values),
    Record =.. [Kind|Values].

get(Field, Record, Value) :-
    index(Field, Index),
    arg(Index, Record, Value).

set(Field, Record, Value) :-
    index(Field, Index),
    setarg(Index, Record, Value).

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

is_imported :-
    prolog_load_context(module, Module),
    predicate_property(Module:get(_, _, _), imported_from(anaphora_fields)).

:- multifile user:goal_expansion/2.

user:goal_expansion(new(Kind, Pairs, Record), Record = Term) :-
    is_imported,
    new(Kind, Pairs, Term).
user:goal_expansion(get(Field, Record, Value), arg(Index, Record, Value)) :-
    is_imported,
    index(Field, Index).
user:goal_expansion(set(Field, Record, Value), setarg(Index, Record, Value)) :-
    is_imported,
    index(Field, Index).
