:- module(anaphora_concepts, [concept_meant/2]).

/** <module> The ways in which a question may name a concept */

:- use_module('../thesis/lexicon/lexicon', [concept_features/2]).
:- use_module(description/instances).
:- use_module(store).

%!  concept_meant(?Given, -Key) is det.
%
%   A word means its first sense. The network's node for a plural, such as
%   son:2, means the singular's concept, since number belongs to instances.

concept_meant(Given, Key), atom(Given) =>
    ignore(described(1, _)),  % the instances have names only once the store is filled
    ( instance_concept(Given, _) -> Key = Given ; Key = Given:1 ).
concept_meant(Lemma:Sense, Key), ground(Lemma:Sense), concept_features(Lemma:Sense, _) =>
    Key = Lemma:1.
concept_meant(Given, Key) =>
    Key = Given.
