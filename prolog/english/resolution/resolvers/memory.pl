:- module(anaphora_memory_resolver, []).

/** <module> The default resolver: weighted cues over event memory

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
:- use_module('../training_data').
:- use_module('../reasons').
:- use_module('../trace_cues').
:- use_module('../weights').
:- use_module('../../discourse/entities').
:- use_module('../../discourse/text_events').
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
    binders(Pronoun, Entities),
    !,
    maplist(bound_choice(Pronoun), Entities, Choices).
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
    sort(1, @>=, [Nobody|Options], Ranked),
    softmax(Ranked, Believed),
    (   learning
    ->  learn(Pronoun, Believed, Shares),
        leading(Shares, Leading),
        maplist(bare_choice, Leading, Choices)
    ;   leading(Believed, Leading),
        confidences(Table, Leading, Confidences),
        maplist(choice(Table), Leading, Confidences, Choices)
    ).

%   A bound reflexive is exactly as certain as its subject.
bound_choice(Pronoun, Entity, Choice) :-
    get_dict(subject, Pronoun, Subject),
    get_dict(id, Entity, Id),
    once(referent_share(Subject, Id, Share)),
    (   answer(Subject, Choices),
        member(Known, Choices),
        _{entity:Id, confidence:Confidence, antecedent:Antecedent} :< Known
    ->  true
    ;   antecedent(Entity, Antecedent),
        Confidence = 0.95
    ),
    Score is log(Share),
    Choice = choice{entity:Id, antecedent:Antecedent, score:Score, share:Share,
                    confidence:Confidence,
                    reasons:[reason(binding, 'the subject of its clause', Score)]}.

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
    ;   antecedent(Entity, Antecedent)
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

antecedent(Entity, Antecedent) :-
    (   _{category:pair, members:[Antecedent|_]} :< Entity
    ->  true
    ;   get_dict(nouns, Entity, [Antecedent|_])
    ).

softmax(Ranked, Believed) :-
    Ranked = [option(Highest, _, _, _, _)|_],
    odds(Ranked, Highest, 0.0, Total, Odds),
    maplist(normalised(Total), Odds, Believed).

odds([], _, Total, Total, []).
odds([Option|Options], Highest, Total0, Total, [Odds-Option|Rest]) :-
    arg(1, Option, Score),
    Odds is exp(max(-300, Score - Highest)),
    Total1 is Total0 + Odds,
    odds(Options, Highest, Total1, Total, Rest).

normalised(Total, Odds-Option, Share-Option) :-
    Share is Odds / Total.

%   The answer and at most three others that are worth remembering. Corpora do not
%   tell having no referent from two individuals together, so a pair always gets its turn.
leading([First|Others], Leading) :-
    (   First = Share-option(_, nobody, _, _, _),
        Others = [Second|Rest],
        setting(abstain_at, Limit),
        ( Share < Limit ; Second = _-Option, is_pair(Option) )
    ->  Leading = [Second, First|More],
        worthy(Rest, 2, More)
    ;   Others = [Second|Rest]
    ->  Leading = [First, Second|More],
        worthy(Rest, 2, More)
    ;   Leading = [First]
    ).

worthy([Share-Option|Options], Room, [Share-Option|More]) :-
    Room > 0,
    Share >= 0.01,
    !,
    Less is Room - 1,
    worthy(Options, Less, More).
worthy(_, _, []).

bare_choice(Share-option(Score, Id, Antecedent, _, _),
            choice{entity:Id, antecedent:Antecedent, score:Score, share:Share, confidence:Share,
                   reasons:[]}).

choice(Table, Share-option(Score, Id, Antecedent, Cues, Traces), Confidence,
       choice{entity:Id, antecedent:Antecedent, score:Score, share:Share, confidence:Confidence,
              reasons:Reasons}) :-
    (   sort(1, @>=, Traces, [trace(Best, _-Own, TraceCues)|Weaker])
    ->  append(Cues, TraceCues, All),
        trace_reasons(Best, Own, Weaker, Others)
    ;   All = Cues,
        Others = []
    ),
    reasons(Table, All, Others, Reasons).

%   The reasons give the cues of the strongest trace, and what the rest add.
trace_reasons(Best, Own, Weaker, Reasons) :-
    (   Own < 1.0
    ->  Doubt is log(Own),
        Reasons = [reason('inherited doubt', 'rests on an earlier pronoun', Doubt)|Rest]
    ;   Reasons = Rest
    ),
    (   Weaker == []
    ->  Rest = []
    ;   foldl(add_strength, Weaker, Best, Total),
        Gain is log(Total / Best),
        Rest = [reason('other mentions', 'its other recent mentions', Gain)]
    ).

add_strength(trace(Strength, _, _), Sum0, Sum) :-
    Sum is Sum0 + Strength.

%   Platt's scaling of the answer's share, fitted with the weights. The
%   runners-up divide what is left by their shares, but never pass the answer.
confidences(Table, [Share-_|Others], [Confidence|Confidences]) :-
    Odds is log((Share + 1.0e-4) / (1 - Share + 1.0e-4)),
    cues_score([confidence, confidence_slope*Odds], Table, 0.0, Logit),
    Confidence is 1 / (1 + exp(-Logit)),
    Scale is (1 - Confidence) / (1 - Share + 1.0e-9),
    maplist(lesser_confidence(Scale, Confidence), Others, Confidences).

lesser_confidence(Scale, Most, Share-_, Confidence) :-
    Confidence is min(Most, Scale * Share).
