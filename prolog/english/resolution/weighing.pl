:- module(anaphora_weighing,
          [ weighed_choices/4,          % +Pronoun, +Table, +Options, -Choices
            bound_choices/2,            % +Pronoun, -Choices
            latest_antecedent/2         % +Entity, -Noun
          ]).

/** <module> From weighed options to an answer, with its confidence and reasons

An option is option(Score, Entity, Antecedent, Cues, Traces), and each of its
traces trace(Strength, Mention-Share, Cues).
*/

:- set_prolog_flag(optimise, true).
:- use_module(constraints).
:- use_module(reasons).
:- use_module(training_data).
:- use_module(weights).
:- use_module('../discourse/text_events').
:- use_module('../parameters').

%!  weighed_choices(+Pronoun:dict, +Table, +Options:list, -Choices:list(dict)) is det.
%
%   The softmax of the scores gives each option's share. Table is from weight_table/3.

weighed_choices(Pronoun, Table, Options, Choices) :-
    sort(1, @>=, Options, Ranked),
    softmax(Ranked, Believed),
    (   learning
    ->  learn(Pronoun, Believed, Shares),
        leading(Shares, Leading),
        maplist(bare_choice, Leading, Choices)
    ;   leading(Believed, Leading),
        confidences(Table, Leading, Confidences),
        maplist(choice(Table), Leading, Confidences, Choices)
    ).

%!  bound_choices(+Pronoun:dict, -Choices:list(dict)) is semidet.
%
%   A reflexive that its subject binds is exactly as certain as that subject.

bound_choices(Pronoun, Choices) :-
    binders(Pronoun, Entities),
    maplist(bound_choice(Pronoun), Entities, Choices).

bound_choice(Pronoun, Entity, Choice) :-
    get_dict(subject, Pronoun, Subject),
    get_dict(id, Entity, Id),
    once(referent_share(Subject, Id, Share)),
    (   answer(Subject, Choices),
        member(Known, Choices),
        _{entity:Id, confidence:Confidence, antecedent:Antecedent} :< Known
    ->  true
    ;   latest_antecedent(Entity, Antecedent),
        Confidence = 0.95
    ),
    Score is log(Share),
    Choice = choice{entity:Id, antecedent:Antecedent, score:Score, share:Share,
                    confidence:Confidence,
                    reasons:[reason(binding, 'the subject of its clause', Score)]}.

%!  latest_antecedent(+Entity:dict, -Noun) is det.

latest_antecedent(Entity, Antecedent) :-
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

choice(Table, Share-option(_, Id, Antecedent, Cues, Traces), Confidence,
       choice{entity:Id, antecedent:Antecedent, score:Score, share:Share, confidence:Confidence,
              reasons:Reasons}) :-
    (   sort(1, @>=, Traces, [trace(Best, _-Own, TraceCues)|Weaker])
    ->  append(Cues, TraceCues, All),
        trace_reasons(Best, Own, Weaker, Others)
    ;   All = Cues,
        Others = []
    ),
    reasons(Table, All, Others, Exact),
    rounded(Exact, Reasons, 0, Thousandths),
    Score is Thousandths / 1000.0.

%   Equal reasons can then be shared, and a novel has a million of them.
rounded([], [], Sum, Sum).
rounded([reason(Name, Detail, Exact)|Reasons], [reason(Name, Detail, Amount)|Rest], Sum0, Sum) :-
    Thousandths is round(1000 * Exact),
    Amount is Thousandths / 1000.0,
    Sum1 is Sum0 + Thousandths,
    rounded(Reasons, Rest, Sum1, Sum).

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
