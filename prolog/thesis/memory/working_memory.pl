:- module(anaphora_working_memory,
          [ activate/3,                 % +Memory, +Concept, +Features
            enter_if_active/2,          % +Memory, +Concept-Node
            end_sentence/1,             % +Memory
            working_concepts/2,         % +Memory, -Concepts
            working_items/2             % +Memory, -Items
          ]).

/** <module> Working memory: the concepts that are above the threshold (thesis 6.2)

It is a list of Concept-Node, with the latest to enter at the front.
*/

:- set_prolog_flag(optimise, true).
:- use_module(memory).

%!  activate(+Memory, +Concept, +Features) is det.
%
%   Use Concept now, which may bring it into working memory.

activate(Memory, Concept, Features) :-
    memory_network(Memory, Module, Network),
    Module:concept_node(Network, Concept, Features, Node),
    Module:nn_activateNode(Network, Node),
    enter_if_active(Memory, Concept-Node).

%!  enter_if_active(+Memory, +Entry) is det.
%
%   A concept above the threshold enters at the front, unless it has a place already.

enter_if_active(Memory, Concept-Node) :-
    get_dict(working, Memory, Working),
    (   \+ memberchk(Concept-_, Working),
        items(Memory, [Concept-Node], [item(_, _, Activation)]),
        memory_setting(Memory, threshold, Threshold),
        Activation > Threshold
    ->  with_room(Memory, Working, Staying),
        b_set_dict(working, Memory, [Concept-Node|Staying])
    ;   true
    ).

%   The thesis has no capacity. With one, the faintest leaves, and of equals the oldest.
with_room(Memory, Working, Staying) :-
    memory_setting(Memory, capacity, Capacity),
    (   Capacity > 0,
        length(Working, Count),
        Count >= Capacity
    ->  items(Memory, Working, Items),
        reverse(Items, OldestFirst),
        sort(3, @=<, OldestFirst, [item(Faintest, _, _)|_]),
        selectchk(Faintest-_, Working, Staying)
    ;   Staying = Working
    ).

%!  end_sentence(+Memory) is det.
%
%   Drop what has sunk below the threshold, and link all that remains.

end_sentence(Memory) :-
    get_dict(working, Memory, Working0),
    items(Memory, Working0, Items),
    memory_setting(Memory, threshold, Threshold),
    still_active(Working0, Items, Threshold, Working),
    b_set_dict(working, Memory, Working),
    (   memory_setting(Memory, links, true)
    ->  memory_network(Memory, Module, Network),
        Module:link_nodes(Network, Working)
    ;   true
    ).

still_active([], [], _, []).
still_active([Entry|Entries], [item(_, _, Activation)|Items], Threshold, Working) :-
    (   Activation < Threshold
    ->  Working = Rest
    ;   Working = [Entry|Rest]
    ),
    still_active(Entries, Items, Threshold, Rest).

%!  working_concepts(+Memory, -Concepts:list) is det.
%
%   Concepts are in working memory, front first.

working_concepts(Memory, Concepts) :-
    get_dict(working, Memory, Working),
    pairs_keys(Working, Concepts).

%!  working_items(+Memory, -Items:list) is det.
%
%   The same, each as item(Concept, Features, Activation).

working_items(Memory, Items) :-
    get_dict(working, Memory, Working),
    items(Memory, Working, Items).

items(Memory, Nodes, Items) :-
    memory_network(Memory, Module, Network),
    Module:node_items(Network, Nodes, Items).

memory_setting(Memory, Name, Value) :-
    memory_settings(Memory, Settings),
    get_dict(Name, Settings, Value).
