:- module(anaphora_own_resolver, [load_own_resolver/2]).

/** <module> A user's resolver, whose every answer is checked against the interface */

:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../../support/faults').
:- use_module('../../support/modules').
:- use_module('../../support/supervision').

%!  load_own_resolver(+File, -Module) is det.

load_own_resolver(File, Module) :-
    load_cleanly(File, Module),
    (   defines(Module, resolve/3)
    ->  supervise(Module:resolve(_, _, _), judge(File))
    ;   input_error("~w does not define resolve/3", [File])
    ).

judge(File, resolve(Pronoun, _, Choices), Outcome) :-
    (   ( Outcome = fault(Cause) ; flaw(Choices, Cause) )
    ->  _{id:Id, sentence:Sentence} :< Pronoun,
        once(mention_text(Id, Word)),
        input_error("~w: resolve/3 on \"~w\" in sentence ~d: ~w", [File, Word, Sentence, Cause])
    ;   true
    ).

flaw(Choices, "it must give a list of choices") :-
    \+ is_list(Choices),
    !.
flaw(Choices, Cause) :-
    member(Choice, Choices),
    requirement(Choice, Holds, Cause),
    \+ Holds.

requirement(Choice, ( is_dict(Choice), _{entity:_, score:_, reasons:_} :< Choice ),
            "a choice must be a dict with entity, score and reasons").
requirement(Choice, has(Choice, entity, is_referent), "entity must be an entity's id, or nobody").
requirement(Choice, has(Choice, score, is_finite), "score must be a number; use `is`").
requirement(Choice, has(Choice, reasons, is_list_of_reasons),
            "reasons must be a list of reason(Name, Detail, Number)").
requirement(Choice, adds_up(Choice), "the reasons must add up to the score").
requirement(Choice, has(Choice, confidence, is_share_or_null), "confidence must be from 0 to 1").
requirement(Choice, has(Choice, share, is_share), "share must be from 0 to 1").
requirement(Choice, has(Choice, antecedent, is_noun_or_null), "antecedent must be a noun's id").

:- meta_predicate has(+, +, 1).

has(Choice, Key, Test) :-
    forall(get_dict(Key, Choice, Value), ( ground(Value), call(Test, Value) )).

is_referent(Id) :- ( Id == nobody ; integer(Id), entity(Id, _) ).
is_finite(Value) :- ( integer(Value) ; float(Value), abs(Value) < inf ).
is_share(Value) :- is_finite(Value), Value >= 0, Value =< 1.
is_share_or_null(Value) :- ( Value == null ; is_share(Value) ).
is_noun_or_null(Id) :- ( Id == null ; mention(Id, Mention), \+ get_dict(class, Mention, _) ).

is_list_of_reasons(Reasons) :-
    is_list(Reasons),
    forall(member(Reason, Reasons),
           ( Reason = reason(Name, Detail, Amount),
             is_text(Name), is_text(Detail), is_finite(Amount)
           )).

is_text(Text) :- ( atom(Text) ; string(Text) ).

adds_up(Choice) :-
    _{score:Score, reasons:Reasons} :< Choice,
    aggregate_all(sum(Amount), member(reason(_, _, Amount), Reasons), Sum),
    abs(Sum - Score) =< 1.0e-6 * max(1, abs(Score)).
