:- module(anaphora_fields,
          [ new/3,                      % +Kind, +Pairs, -Record
            get/3,                      % +Field, +Record, -Value
            set/3                       % +Field, +Record, +Value
          ]).

/** <module> The layout of a memory and of its nodes

A memory is one term that changes in place with setarg/3, so failure or an
exception undoes a change whole. Nodes point at each other, which makes the
term cyclic. Calls to this module compile to unification, arg/3 and setarg/3.
*/

fields(memory,
       [ clock,         % ticks so far
         settings,      % see parameters.pl
         dynamics,      % the module that lets time pass: fading or recomputing
         model,         % model(Module, Decay)
         law,           % law(Transfer, LearningRate, LinkFloor)
         nodes,         % Concept-Node for each concept met, the latest first
         working,       % the nodes in working memory, front first
         read,          % the sentences read, the latest first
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
