:- module(anaphora_pair_scores,
          [ record_pair_scores/1,       % +Rows
            pair_score/3,               % +Pronoun, +Mention, -Score
            encoder_cue/3,              % +Pronoun, -Entity, -Cue
            encoder_noun/3              % +Pronoun, +Entity, -Noun
          ]).

/** <module> The cues from the pair networks that a `neural` weights file of 0.2.0 holds */

:- set_prolog_flag(optimise, true).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../state').

:- per_text([scored_pair/4]).

%!  record_pair_scores(+Rows:list) is det.
%
%   A row is [Pronoun, Mentions, Chances, NounChances]. Chances say which mention
%   the encoder takes for the antecedent, and NounChances which noun. The pronoun
%   itself stands for none of them.

record_pair_scores(Rows) :-
    forall(member([Pronoun, Mentions, Chances, NounChances], Rows),
           maplist(add_scored_pair(Pronoun), Mentions, Chances, NounChances)).

add_scored_pair(Pronoun, Mention, Chance, NounChance) :-
    remember(scored_pair(Pronoun, Mention, Chance, NounChance)).

%!  pair_score(+Pronoun, ?Mention, -Score:float) is nondet.
%
%   Score grows from 0 with the encoder's belief that the two share a referent.

pair_score(Pronoun, Mention, Score) :-
    scored_pair(Pronoun, Mention, Chance, _),
    evidence(Chance, Score).

%!  encoder_cue(+Pronoun, -Entity, -Cue) is nondet.
%
%   Cue pools the encoder's belief over the mentions of Entity, which may be
%   `nobody`. Its belief among nouns alone inherits no earlier pronoun's error.

encoder_cue(Pronoun, Entity, Cue) :-
    findall(Id-(Mass-NounMass),
            ( scored_pair(Pronoun, Mention, Chance, NounChance),
              (   Mention == Pronoun
              ->  Id = nobody, Share = 1.0
              ;   referent_share(Mention, Id, Share)
              ),
              Mass is Share * Chance,
              NounMass is Share * NounChance
            ),
            Parts),
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(Entity-Own, Groups),
    pairs_keys_values(Own, Masses, NounMasses),
    pooled(Masses, NounMasses, Cue).
% The encoder knows only single mentions, so its vote for none is also one for two together.
encoder_cue(Pronoun, Pair, Cue) :-
    scored_pair(Pronoun, Pronoun, Chance, NounChance),
    once(in_mind(Pair, _, _, _)),
    entity(Pair, Entity),
    _{category:pair, touched:Pronoun, pronouns:[]} :< Entity,
    pooled([Chance], [NounChance], Cue).

pooled(Masses, _, Cue) :-
    pooled(Masses, encoder_pooled, encoder_share(mentions), Cue).
pooled(_, NounMasses, Cue) :-
    pooled(NounMasses, encoder_nouns, encoder_share(nouns), Cue).

pooled(Masses, Logarithmic, Linear, Cue) :-
    sum_list(Masses, Sum),
    Sum > 0,
    (   evidence(Sum, Amount),
        Cue = Logarithmic*Amount
    ;   Amount is 3 * Sum,
        Cue = Linear*Amount
    ).

evidence(Chance, Amount) :-
    Amount is log(1 + 200 * Chance).

%!  encoder_noun(+Pronoun:dict, +Entity:dict, -Noun) is semidet.
%
%   The one of the entity's nouns that the encoder favours, if it favours any. It
%   is a safer answer than the latest, which may have joined the entity wrongly.

encoder_noun(Pronoun, Entity, Noun) :-
    get_dict(id, Pronoun, Id),
    \+ \+ scored_pair(Id, _, _, _),
    get_dict(nouns, Entity, Nouns),
    aggregate_all(max(Chance, Mention),
                  ( scored_pair(Id, Mention, _, Chance), Chance > 0.02, memberchk(Mention, Nouns) ),
                  max(_, Noun)).
