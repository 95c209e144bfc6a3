:- module(anaphora_cue_based_resolver, []).

/** <module> Cue-based retrieval: the resolver that is fitted to people's choices, not to corpora

An entity's score is an ACT-R activation: its base level, what spreads from the pronoun's gender
and number, less a penalty where they clash, plus weighted cues of prominence and coherence.
Each weight is a parameter. tools/fit_cue_based.py fits those in weights/cue_based.pl.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../coherence_cues').
:- use_module('../constraints').
:- use_module('../weights/cue_based').
:- use_module('../../discourse/entities').
:- use_module('../../discourse/text_events').
:- use_module('../../parameters').
:- use_module('../../../activation/act_r').
:- use_module('../../../knowledge/pronouns').

:- public parameter/4, resolve/3.

parameter(decay, 0.5, number(0, 2), "how fast a mention's trace fades, in tokens").
parameter(association, 1.5, number(-20, 20), "what spreads from the pronoun to its only match").
parameter(fan, 1.0, number(0, 20), "how much less spreads, by the log of the number that match").
parameter(mismatch, 2.5, number(0, 20), "the penalty for the wrong gender or number").
parameter(first_mention, 0.25, number(-20, 20), "the weight of opening a sentence").
parameter(parallel_role, 0.5, number(-20, 20), "the weight of having the pronoun's role").
parameter(consequence, 1.0, number(-20, 20), "the lead of the one affected, before \"so\"").
parameter(unmarked_explanation, 0.4, number(0, 1),
          "how much a verb's causality counts with no \"because\"").
parameter(capacity, 8, integer(1, 100), "how many of the latest entities compete").
parameter(Name, Weight, number(-20, 20), Meaning) :-
    fitted_cue(Name, Meaning),
    fitted_weight(Name, Weight).

fitted_cue(subject, "the weight of being a subject").
fitted_cue(explanation, "the agent's lead before \"because\", whatever the verb").
fitted_cue(stimulus_experiencer, "what verbs like frighten add to that").
fitted_cue(experiencer_stimulus, "what verbs like admire add").
fitted_cue(perceiver_stimulus, "what verbs like notice add").
fitted_cue(agent_evocator, "what verbs like thank add").
fitted_cue(agent_source, "what verbs like deceive add").
fitted_cue(agent_beneficiary, "what verbs like help add").
fitted_cue(agent_patient, "what verbs like kick add").
fitted_cue(motive, "what \"because she wanted\" adds to the agent's lead").
fitted_cue(time_clause, "the agent's lead before \"after\", \"before\" or \"when\"").
fitted_cue(request, "what \"after she asked\" adds to that").
fitted_cue(speaker, "the speaker's lead over the hearer, in what is reported").
fitted_cue(reported_experiencer, "what it adds that the pronoun has a feeling").
fitted_cue(reported_stimulus, "what it adds that the pronoun causes a feeling").

resolve(Pronoun, Sentence, Choices) :-
    competitors(Pronoun, Competitors),
    include(matches(Pronoun), Competitors, Matching),
    length(Matching, Fan),
    (   binders(Pronoun, Entities)
    ->  true
    ;   include(may_bind(Pronoun), Competitors, Entities)
    ),
    coherence(Pronoun, Sentence, Entities, Coherence),
    maplist(choice(Coherence, Fan), Entities, All),
    sort(score, @>=, All, Sorted),
    once(findnsols(4, Choice, member(Choice, Sorted), Choices)).

%   Gender is a cue and no filter. An entity that binding rules out still adds to the fan.
competitors(Pronoun, Entities) :-
    (   get_dict(class, Pronoun, they)
    ->  offer_pair(Pronoun)
    ;   true
    ),
    setting(capacity, Capacity),
    once(findnsols(Capacity, Entity, competitor(Pronoun, Entity), Entities)).

competitor(Pronoun, Entity) :-
    in_mind(Id, _, _, _),
    entity(Id, Entity),
    (   agrees(Pronoun, Entity)
    ->  true
    ;   \+ get_dict(class, Pronoun, they),
        put_dict(gender, Entity, unknown, Genderless),
        agrees(Pronoun, Genderless)
    ).

matches(Pronoun, Entity) :-
    get_dict(class, Pronoun, Class),
    class_features(Class, features(Wanted, Number, _)),
    get_dict(number, Entity, Number),
    entity_gender(Entity, Gender),
    ( Wanted == any ; Wanted == neuter ; Gender == unknown ; Gender == Wanted ),
    !.

choice(Coherence, Fan, Entity, choice{entity:Id, score:Score, reasons:Reasons}) :-
    get_dict(id, Entity, Id),
    get_dict(pronoun, Coherence, Pronoun),
    get_dict(id, Pronoun, Now),
    uses(Entity, Now, Uses),
    setting(decay, Decay),
    base_level(Decay, Now, Uses, Base),
    max_list(Uses, Latest),
    findall(reason(Cue, Detail, Contribution),
            ( (   agreement_cue(Pronoun, Fan, Entity, Cue, Amount, Detail)
              ;   prominence_cue(Coherence, Latest, Cue, Detail), Amount = 1
              ;   coherence_cue(Coherence, Entity, Cue, Amount, Detail)
              ),
              setting(Cue, Weight),
              Contribution is Weight * Amount
            ),
            Cued),
    Reasons = [reason('base level', "how often and how lately it was mentioned", Base)|Cued],
    aggregate_all(sum(Part), member(reason(_, _, Part), Reasons), Score).

uses(Entity, Now, Uses) :-
    _{nouns:Nouns, pronouns:Pronouns} :< Entity,
    findall(Use,
            ( ( member(Tick, Nouns) ; member(Tick-Share, Pronouns), Share > 0.5 ),
              Use is min(Now, Tick)
            ),
            Uses).

agreement_cue(Pronoun, Fan, Entity, Cue, Amount, Detail) :-
    (   matches(Pronoun, Entity)
    ->  (   Cue = association, Amount = 1, Detail = "it agrees with the pronoun"
        ;   Fan > 1, Cue = fan, Amount is -log(Fan),
            format(string(Detail), "~d entities agree", [Fan])
        )
    ;   Cue = mismatch, Amount = -1, Detail = "its gender or number is another"
    ).

prominence_cue(Coherence, Tick, Cue, Detail) :-
    _{pronoun:Pronoun, relation:Relation} :< Coherence,
    _{id:Now, sentence:Number} :< Pronoun,
    once(mention(Tick, Mention)),
    _{sentence:Own, role:Role} :< Mention,
    Number - Own =< 1,
    (   Role == subject,
        Cue = subject, Detail = "it was last a subject"
    ;   opens_sentence(Own, Tick),
        Cue = first_mention, Detail = "it came first in its sentence"
    ;   Relation == sequel, Tick < Now, expected_role(Pronoun, Role),
        Cue = parallel_role, Detail = "it had the pronoun's role"
    ).

%   A pronoun that is left for readers to go on from will be a subject.
expected_role(Pronoun, Role) :-
    get_dict(role, Pronoun, Own),
    (   Own == fragment
    ->  Role = subject
    ;   Role = Own
    ).

opens_sentence(Number, Tick) :-
    once(sentence(Number, Sentence)),
    get_dict(mentions, Sentence, Ids),
    min_list(Ids, Tick).
