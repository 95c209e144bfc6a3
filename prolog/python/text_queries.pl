:- module(anaphora_text_queries,
          [ query_text/5,               % +Text, +Module, +Goal, +Limits, -Result
            predicates/1                % -Names
          ]).

/** <module> What Python's TextMemory class calls */

:- use_module('../english/questions', []).
:- use_module('../english/state').
:- use_module('../support/goals').
:- use_module('../english/discourse/text_events', [sentence/2]).

%!  query_text(+Text, +Module, +Goal, +Limits:list, -Result:dict) is det.
%
%   Solve Goal, which is text, in Module, which imports english/questions.pl. See solve_text/5.

query_text(Text, Module, Goal, [Limit, Inferences], Result) :-
    use_text(Text),
    import_exports(anaphora_english_questions, Module),
    aggregate_all(count, sentence(_, _), Sentences),
    Allowed is Inferences + 40_000 * Sentences,  % the goal may have to build the structures
    solve_text(Module, Goal, Limit, Allowed, Result).

%!  predicates(-Names:list(atom)) is det.

predicates(Names) :-
    module_property(anaphora_english_questions, exports(Exports)),
    findall(Name, member(Name/_, Exports), Names).
