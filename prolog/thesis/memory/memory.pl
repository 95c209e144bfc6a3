:- module(anaphora_memory,
          [ new_memory/2,               % +Settings, -Memory
            memory_settings/2,          % +Memory, -Settings
            memory_network/3,           % +Memory, -Module, -Network
            replace_network/2,          % +Memory, +States
            memory_clock/2,             % +Memory, -Tick
            memory_states/2,            % +Memory, -States
            take_sentences/2,           % +Memory, -Sentences
            add_sentence/2              % +Memory, +Sentence
          ]).

/** <module> A memory: a semantic network, working memory, and the sentences that it has read

A Memory is a dict that changes in place, and backtracking undoes the change.

  - network.pl has the equations of Chapters 3 and 6, and nn_fadeNodes.
  - working_memory.pl has the threshold.
  - priming.pl lets a user set links and activations.
  - shortcuts/ has faster networks. Only new_memory/2 knows of them.
*/

:- use_module(network, []).
:- use_module(shortcuts/lazy_recomputing, []).
:- use_module(shortcuts/shared_factor, []).
:- use_module('../../activation/models').

%!  new_memory(+Settings:dict, -Memory) is det.
%
%   Memory has no links and nothing in working memory. See settings/2.

new_memory(Settings, Memory) :-
    get_dict(model, Settings, Name),
    model_kind(Name, Model),
    (   get_dict(shortcuts, Settings, true),
        shortcut(Model, Faster)
    ->  Module = Faster
    ;   Module = anaphora_network
    ),
    Module:network_from_states(Model, Settings, 0, [], Network),
    Memory = memory{settings:Settings, model:Model, network:Module-Network, working:[],
                    read:[], primed:[], structures:all}.

shortcut(fading(Model), anaphora_shared_factor) :-
    model_defines(Model, fades_in_proportion/0).
shortcut(recomputing(_), anaphora_lazy_recomputing).

%!  memory_settings(+Memory, -Settings:dict) is det.

memory_settings(Memory, Settings) :-
    get_dict(settings, Memory, Settings).

%!  memory_network(+Memory, -Module, -Network) is det.
%
%   Module defines the predicates of network.pl for Network, whose activation
%   model can read its settings from now on.

memory_network(Memory, Module, Network) :-
    get_dict(network, Memory, Module-Network),
    get_dict(settings, Memory, Settings),
    offer_settings(Settings).

%!  memory_states(+Memory, -States:list(dict)) is det.
%!  replace_network(+Memory, +States:list(dict)) is det.
%
%   States has the state of each concept that has been met. See node_states.pl.

memory_states(Memory, States) :-
    memory_network(Memory, Module, Network),
    Module:node_states(Network, States).

replace_network(Memory, States) :-
    _{model:Model, settings:Settings, network:Module-_, working:Working0} :< Memory,
    memory_clock(Memory, Now),
    Module:network_from_states(Model, Settings, Now, States, Network),
    Module:network_nodes(Network, Nodes),
    maplist(same_concept(Nodes), Working0, Working),
    b_set_dict(network, Memory, Module-Network),
    b_set_dict(working, Memory, Working).

same_concept(Nodes, Concept-_, Concept-Node) :-
    memberchk(Concept-Node, Nodes).

%!  memory_clock(+Memory, -Tick:integer) is det.

memory_clock(Memory, Tick) :-
    memory_network(Memory, Module, Network),
    Module:network_clock(Network, Tick).

%!  take_sentences(+Memory, -Sentences:list) is det.
%!  add_sentence(+Memory, +Sentence) is det.
%
%   Sentences were added since they were last taken, and have the latest first.

take_sentences(Memory, Sentences) :-
    get_dict(read, Memory, Sentences),
    b_set_dict(read, Memory, []).

add_sentence(Memory, Sentence) :-
    get_dict(read, Memory, Sentences),
    b_set_dict(read, Memory, [Sentence|Sentences]).
