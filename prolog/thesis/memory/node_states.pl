:- module(anaphora_node_states,
          [ unmet_state/4,              % +Model, +Concept, +Features, -State
            model_bias/5,               % +Model, +Decay, +Now, +State, -Bias
            named_node/3,               % +Nodes, +Concept, -Node
            link_named/3                % +Nodes, +Source-Strength, -Link
          ]).

/** <module> The state of a node, as plain data that any network can give and take

A state is a dict with these keys. See model_kind/2 for Model.

  - concept, features, activation
  - uses: the ticks at which it was activated, the latest first
  - constant: what priming has added to its base level
  - sources: Concept-Strength for each link into it
  - targets: the concepts that it links to, in the order in which activation spreads
*/

%!  unmet_state(+Model, +Concept, +Features, -State:dict) is det.
%
%   State is that of a concept before any tick has passed. A model that
%   recomputes counts every concept as used at tick 1, so as never to take ln 0.

unmet_state(Model, Concept, Features, State) :-
    ( Model = fading(_) -> Uses = [] ; Uses = [1] ),
    State = node{concept:Concept, features:Features, activation:0.0, uses:Uses, constant:0.0,
                 sources:[], targets:[]}.

%!  model_bias(+Model, +Decay:float, +Now:integer, +State:dict, -Bias:float) is det.
%
%   Bias is the node's base level, which is 0 in a model that fades (thesis 6.1).

model_bias(fading(_), _, _, _, 0.0).
model_bias(recomputing(Module), Decay, Now, State, Bias) :-
    _{uses:Uses, constant:Constant} :< State,
    Tick is max(1, Now),
    once(Module:base_level(Decay, Tick, Uses, Level)),
    Bias is Level + Constant.

%!  named_node(+Nodes:list, +Concept, -Node) is det.
%!  link_named(+Nodes:list, +Named, -Link) is det.
%
%   Look up a state's target or source among Nodes, each Concept-Node.

named_node(Nodes, Concept, Node) :-
    memberchk(Concept-Node, Nodes).

link_named(Nodes, Concept-Strength, link(Source, Strength)) :-
    named_node(Nodes, Concept, Source).
