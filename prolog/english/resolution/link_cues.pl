:- module(anaphora_link_cues,
          [ prepare_evidence/2,         % +First, +Last
            linked_evidence/2,          % +Pronoun, -Evidence
            option_cues/5               % +Situation, +Entity, +Parts, -Cues, -Traces
          ]).

/** <module> The linker's links, as evidence for the entities of event memory */

:- set_prolog_flag(optimise, true).
:- use_module(chains).
:- use_module(constraints).
:- use_module(cues, [empty_cue/2]).
:- use_module('../discourse/entities').
:- use_module('../discourse/identity').
:- use_module('../discourse/links').
:- use_module('../discourse/text_events').
:- use_module('../state').
:- use_module('../../knowledge/words').
:- use_module('../../support/sums').

:- per_text([known_shares/2]).

%!  prepare_evidence(+First, +Last) is det.
%
%   Call this before the pronouns between those ticks are resolved.

prepare_evidence(First, Last) :-
    forget_all(known_shares(_, _)),
    gather_chains(First, Last).

%!  linked_evidence(+Pronoun:dict, -Evidence:list(pair)) is det.
%
%   Evidence has Entity-Parts, where Entity may be `nobody`. A part is
%   link(Mention, Chance, Share), noun(Mention, Chance) or vote(Noun, Weight).

linked_evidence(Pronoun, Evidence) :-
    get_dict(id, Pronoun, Id),
    findall(Entity-Part, part(Id, Entity, Part), Backward),
    (   anticipated(Id, Noun, Referent, Chance)
    ->  maplist(passed_on(Noun, Referent, Chance), Backward, Nested),
        append(Nested, Parts)
    ;   Parts = Backward
    ),
    grouped(Parts, Evidence).

%   In "When he woke, Daniel ...", it is the noun that links to the pronoun.
anticipated(Id, Noun, Entity, Chance) :-
    once(in_mind(Entity, _, _, _)),
    entity(Entity, Known),
    get_dict(nouns, Known, [Noun|_]),
    Noun > Id,
    link(Noun, Id, Chance),
    !.

%   That much of the evidence for no antecedent is evidence for the noun.
passed_on(Noun, Entity, Part, nobody-link(none, Chance, 1.0), Parts) =>
    Rest is 1.001 - Part,
    Parts = [nobody-link(none, Chance, Rest), Entity-link(Noun, Chance, Part)].
passed_on(Noun, Entity, Part, nobody-noun(none, Mass), Parts) =>
    Passed is Mass * Part,
    Rest is Mass - Passed,
    Parts = [nobody-noun(none, Rest), Entity-noun(Noun, Passed)].
passed_on(_, _, _, Other, Parts) =>
    Parts = [Other].

part(Id, Entity, link(Mention, Chance, Share)) :-
    link(Id, Mention, Chance),
    target_share(Mention, Entity, Share).
part(Id, Entity, noun(Noun, Mass)) :-
    noun_link(Id, Noun, Chance),
    target_share(Noun, Entity, Share),
    Mass is Chance * Share.
part(Id, Entity, vote(Noun, Mass)) :-
    later_vote(Id, Noun, Weight),
    Weight > 0.02,
    target_share(Noun, Entity, Share),
    Mass is Weight * Share.

target_share(Mention, Entity, Share) :-
    (   atom(Mention)
    ->  Entity = nobody, Share = 1.0
    ;   \+ is_linked_pronoun(Mention),
        referent_share(Mention, Referent, _)
    ->  Entity = Referent, Share = 1.0
    ;   shares(Mention, Shares),
        member(Entity-Share, Shares)
    ).

%   A link may reach a mention that has no referent yet: a later noun, or *I* or *you*.
shares(Mention, Shares) :-
    (   known_shares(Mention, Known)
    ->  Shares = Known
    ;   findall(Entity-Share, referent_share(Mention, Entity, Share), Found),
        ( Found \== [] ; answer(Mention, _) )
    ->  with_remainder(Found, Shares),
        remember(known_shares(Mention, Shares))
    ;   findall(Entity-Share, expected_share(Mention, Entity, Share), Expected),
        with_remainder(Expected, Shares)
    ).

expected_share(Mention, Entity, Share) :-
    (   is_linked_pronoun(Mention)
    ->  noun_link(Mention, Noun, Share),
        noun_referent(Noun, Entity)
    ;   once(mention(Mention, Ahead)),
        recognised(Ahead, Known)
    ->  Entity = Known, Share = 1.0
    ;   link(Mention, Noun, Share),
        noun_referent(Noun, Entity)
    ).

noun_referent(Noun, Entity) :-
    \+ is_linked_pronoun(Noun),
    once(referent_share(Noun, Entity, _)).

with_remainder(Known, Shares) :-
    pairs_values(Known, Values),
    sum_list(Values, Sum),
    (   Sum < 0.97
    ->  Rest is 1 - Sum,
        Shares = [nobody-Rest|Known]
    ;   Shares = Known
    ).

%!  option_cues(+Situation:dict, +Entity, +Parts:list, -Cues:list, -Traces:list) is det.
%
%   The cues of an entity, or of `nobody`. A trace is Mention-Share-Cues.

option_cues(Situation, Entity, Parts, Cues, [0-1.0-Floor|Traces]) :-
    foldl(add_part, Parts, 0.0-0.0-0.0, Links-Nouns-Votes),
    evidence(Nouns, NounEvidence),
    convlist(link_trace, Parts, Traces),
    _{votes:AllVotes} :< Situation,
    Support is Votes / (AllVotes + 0.5),
    Joint is (Votes + Nouns) / (AllVotes + 1),
    evidence(Joint, JointEvidence),
    (   Entity == nobody
    ->  Floor = [no_link_to_none],
        Cues = [nobody, no_noun*NounEvidence, no_later_noun*JointEvidence, none_share*Links
               | Own ],
        findall(Cue, nobody_cue(Situation, Cue), Own)
    ;   Floor = [unlinked, noun_alone*NounEvidence],
        Cues = [ noun_link*NounEvidence, noun_share*Nouns, link_share*Links,
                 chain*JointEvidence, chain_share*Support | Own ],
        findall(Cue, entity_cue(Situation, Entity, Cue), Own)
    ).

add_part(link(_, Chance, Share), Links0-Nouns-Votes, Links-Nouns-Votes) :-
    Links is Links0 + Chance * Share.
add_part(noun(_, Mass), Links-Nouns0-Votes, Links-Nouns-Votes) :-
    Nouns is Nouns0 + Mass.
add_part(vote(_, Mass), Links-Nouns-Votes0, Links-Nouns-Votes) :-
    Votes is Votes0 + Mass.

link_trace(link(Mention, Chance, Share), Id-Share-[link_to(Kind), link*Amount]) :-
    Amount is log(250 * Chance),
    (   atom(Mention)
    ->  Id = 0, Kind = Mention
    ;   Id = Mention,
        ( is_linked_pronoun(Mention) -> Kind = pronoun ; Kind = noun )
    ).

evidence(Chance, Amount) :-
    Amount is log(1 + 100 * Chance).

nobody_cue(Situation, Cue) :-
    get_dict(empty, Situation, Construction),
    empty_cue(Construction, Cue).
%   The object of a verb with a meaning of its own is seldom empty, if its sentence offers a thing.
nobody_cue(Situation, acted_on) :-
    _{class:it, role:object, governor:Verb, sentence:Sentence} :< Situation,
    \+ word_class(Verb, light),
    candidates(Situation, 2, [Entity|_]),
    get_dict(nouns, Entity, [Noun|_]),
    once(mention(Noun, Mention)),
    get_dict(sentence, Mention, Sentence).

entity_cue(Situation, Entity, activation*Activation) :-
    get_dict(id, Situation, Now),
    present_level(Entity, Now, Level),
    Activation is min(Level, 1.5).
entity_cue(Situation, Entity, disagrees(Feature)) :-
    \+ agrees(Situation, Entity),
    _{number:Number, gender:Gender} :< Entity,
    get_dict(class, Situation, Class),
    (   ( Class == they ; Number == plural )
    ->  Feature = number
    ;   opposite(Class, Gender)
    ->  Feature = gender
    ;   _{sort:thing, name:name(_, _)} :< Entity
    ->  Feature = kind  % the whole text shows that the name is no person's
    ;   Feature = animacy
    ).
entity_cue(Situation, Entity, unlikely_gender) :-
    _{gender:unknown, likely:Likely} :< Entity,
    get_dict(class, Situation, Class),
    opposite(Class, Likely).
entity_cue(Situation, Entity, called_otherwise*Amount) :-
    get_dict(class, Situation, Class),
    get_dict(called, Entity, Called),
    Called = called(He, She, It, They),
    once(nth1(Place, [he, she, it, they], Class)),
    arg(Place, Called, Own),
    All is He + She + It + They,
    All > Own + 0.01,
    Amount is (All - Own) / (All + 0.5).
entity_cue(Situation, Entity, co_argument*Share) :-
    get_dict(disjoint, Situation, Mentions),
    get_dict(id, Entity, Id),
    member(Mention, Mentions),
    referent_share(Mention, Id, Share).

opposite(he, female).
opposite(she, male).
