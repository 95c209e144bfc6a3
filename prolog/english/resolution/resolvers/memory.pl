:- module(anaphora_memory_resolver, []).

/** <module> The resolver without a network: weighted cues over event memory

An entity's score is the sum of its own cues, plus the logarithm of the summed
strengths of its traces, as in ACT-R's base level. A trace is one mention, and
its strength is exp(its cues) times the share with which it refers to the
entity. The softmax of the scores gives this pronoun's shares in turn, so doubt
is handed down a chain, and later evidence can still overturn an early guess.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../constraints').
:- use_module('../cues').
:- use_module('../entity_cues').
:- use_module('../pair_scores').
:- use_module('../trace_cues').
:- use_module('../weighing').
:- use_module('../weights').
:- use_module('../../discourse/entities').
:- use_module('../../parameters').

:- public start/1, resolve/3.

candidate_limit(he, person_candidates).
candidate_limit(she, person_candidates).
candidate_limit(it, it_candidates).
candidate_limit(they, they_candidates).

start(Options) :-
    get_dict(weights, Options, File),
    use_weights(File).

resolve(Pronoun, _, Choices) :-
    bound_choices(Pronoun, Choices),
    !.
resolve(Pronoun, Sentence, Choices) :-
    _{class:Class, case:Case} :< Pronoun,
    (   Class == they
    ->  offer_pair(Pronoun)
    ;   true
    ),
    candidate_limit(Class, Parameter),
    setting(Parameter, Limit),
    candidates(Pronoun, Limit, Admitted),
    situation(Pronoun, Sentence, Admitted, Situation),
    get_dict(singled, Situation, Singled),
    foldl(put_forward(Pronoun), Singled, Admitted, Entities),
    weight_table(Class, Case, Table),
    weigh(Entities, Situation, Table, Options),
    nobody_cues(Situation, NobodyCues),
    cues_score(NobodyCues, Table, 0.0, NobodyScore),
    Nobody = option(NobodyScore, nobody, null, NobodyCues, []),
    weighed_choices(Pronoun, Table, [Nobody|Options], Choices).

%   Strong evidence brings in an entity that is not among the latest that agree.
put_forward(Pronoun, Id-Cue, Entities0, Entities) :-
    (   ( Cue = stated(_, _)*Amount, Amount > 0 ; Cue = encoder_pooled*Amount, Amount > 3 ),
        \+ ( member(Candidate, Entities0), get_dict(id, Candidate, Id) ),
        entity(Id, Entity),
        may_bind(Pronoun, Entity)
    ->  append(Entities0, [Entity], Entities)
    ;   Entities = Entities0
    ).

%   An option is option(Score, Entity, Antecedent, Cues, Traces), and each of
%   its traces trace(Strength, Id-Share, Cues). Entities in doubt share a
%   pronoun's trace, so each mention is weighed once for them all.

weigh(Entities, Situation, Table, Options) :-
    maplist(traces(Situation), Entities, Traces),
    foldl(trace_ids, Traces, Repeated, []),
    sort(0, @>, Repeated, Ids),
    mention_cues(Situation, Ids, Cued),
    maplist(weigh_mention(Table), Cued, Weighed),
    weigh_entities(Entities, Traces, Situation, Table, Weighed, Options).

trace_ids(Nouns-Pronouns, Ids0, Ids) :-
    keys(Nouns, Ids0, Ids1),
    keys(Pronouns, Ids1, Ids).

keys([], Keys, Keys).
keys([Key-_|Pairs], [Key|Keys0], Keys) :-
    keys(Pairs, Keys0, Keys).

weigh_mention(Table, Id-Cues, weighed(Id, Cues, Score)) :-
    cues_score(Cues, Table, 0.0, Score).

weigh_entities([], [], _, _, _, []).
weigh_entities([Entity|Entities], [Nouns-Pronouns|Others], Situation, Table, Weighed,
               [option(Score, Id, Antecedent, Cues, Traces)|Options]) :-
    get_dict(id, Entity, Id),
    (   encoder_noun(Situation, Entity, Antecedent)
    ->  true
    ;   latest_antecedent(Entity, Antecedent)
    ),
    entity_cues(Situation, Entity, Cues, NounCues),
    cues_score(NounCues, Table, 0.0, NounScore),
    weigh_traces(Nouns, Weighed, NounCues-NounScore, Traces, PronounTraces, 0.0, Named),
    weigh_traces(Pronouns, Weighed, []-0.0, PronounTraces, [], Named, Strength),
    Base is log(Strength),
    cues_score(Cues, Table, Base, Score),
    weigh_entities(Entities, Others, Situation, Table, Weighed, Options).

weigh_traces([], _, _, Traces, Traces, Sum, Sum).
weigh_traces([Id-Share|Mentions], Weighed, Common-Base,
             [trace(Strength, Id-Share, Cues)|Traces0], Traces, Sum0, Sum) :-
    memberchk(weighed(Id, Own, Score), Weighed),
    append(Common, Own, Cues),
    Strength is Share * exp(max(-300, min(300, Base + Score))),
    Sum1 is Sum0 + Strength,
    weigh_traces(Mentions, Weighed, Common-Base, Traces0, Traces, Sum1, Sum).
