:- module(anaphora_failure,
          [ unless_faint/3              % +Pronoun, +Choices, -Kept
          ]).

/** <module> Resolution failure (thesis 5.4)

Levine and others (2000) found that readers leave an anaphor unresolved when
its antecedent is distant and faint. With the parameter `faintest`, so does any
resolver: the pronoun gets no answer, and reactivates nothing.
*/

:- use_module('../discourse/entities').
:- use_module('../parameters').

%!  unless_faint(+Pronoun:dict, +Choices:list(dict), -Kept:list(dict)) is det.
%
%   If the answer's activation is too low, no referent takes its place, and it is the runner-up.

unless_faint(Pronoun, [Answer|_], [Failure, RunnerUp]) :-
    setting(faintest, Least),
    Least > 0,
    _{entity:Id, score:Score} :< Answer,
    entity(Id, Entity),
    get_dict(id, Pronoun, Now),
    present_level(Entity, Now, Level),
    Level < Least,
    !,
    format(string(Detail), "the best candidate's activation is ~3f, under ~w", [Level, Least]),
    Failure = choice{entity:nobody, score:Score, reasons:[reason('too faint', Detail, Score)]},
    put_dict(share, Answer, 0.0, RunnerUp).
unless_faint(_, Choices, Choices).
