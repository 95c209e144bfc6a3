:- module(anaphora_link_cues,
          [ linked_evidence/2,          % +Pronoun, -Evidence
            option_cues/5               % +Situation, +Entity, +Parts, -Cues, -Traces
          ]).

/** <module> The linker's links, as evidence for the entities of event memory */

:- set_prolog_flag(optimise, true).
:- use_module(chains).
:- use_module(constraints).
:- use_module('../discourse/entities').
:- use_module('../discourse/identity').
:- use_module('../discourse/links').
:- use_module('../discourse/text_events').

%!  linked_evidence(+Pronoun:dict, -Evidence:list(pair)) is det.
%
%   Evidence has Entity-Parts, where Entity may be `nobody`. A part is
%   link(Mention, Chance, Share), noun(Mention, Chance) or vote(Noun, Weight).

linked_evidence(Pronoun, Evidence) :-
    get_dict(id, Pronoun, Id),
    findall(Entity-Part, part(Id, Entity, Part), Parts),
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Evidence).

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
    shares(Mention, Shares),
    member(Entity-Share, Shares).

shares(Mention, Shares), atom(Mention) =>
    Shares = [nobody-1.0].
shares(Mention, Shares), referent_share(Mention, _, _) =>
    findall(Entity-Share, referent_share(Mention, Entity, Share), Known),
    with_remainder(Known, Shares).
shares(Mention, Shares), answer(Mention, _) =>
    Shares = [nobody-1.0].
shares(Mention, Shares) =>
    once(mention(Mention, Ahead)),
    (   get_dict(key, Ahead, _)
    ->  (   recognised(Ahead, Entity)
        ->  Shares = [Entity-1.0]
        ;   findall(Entity-Chance,
                    ( link(Mention, Earlier, Chance), noun_referent(Earlier, Entity) ),
                    Known),
            with_remainder(Known, Shares)
        )
    ;   findall(Entity-Chance,
                ( noun_link(Mention, Noun, Chance), noun_referent(Noun, Entity) ),
                Known),
        with_remainder(Known, Shares)
    ).

noun_referent(Noun, Entity) :-
    \+ answer(Noun, _),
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
        Cues = [nobody, no_noun*NounEvidence, no_later_noun*JointEvidence, none_share*Links]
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
        ( noun_link(Mention, _, _) -> Kind = pronoun ; Kind = noun )
    ).

evidence(Chance, Amount) :-
    Amount is log(1 + 100 * Chance).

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
entity_cue(_, Entity, pair(Closeness)) :-
    _{category:pair, modifiers:[Closeness]} :< Entity.

opposite(he, female).
opposite(she, male).
