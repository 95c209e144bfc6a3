:- module(anaphora_text_queries,
          [ query_text/4,               % +Module, +Text, +Limits, -Result
            predicates/1                % -Names
          ]).

/** <module> What Python's TextMemory class calls */

:- use_module('../english', []).
:- use_module('../support/goals').
:- use_module('../english/discourse/text_events', [sentence/2]).
:- use_module('../structures/present', [asking_of_english/2]).

%!  query_text(+Module, +Text, +Limits:list, -Result:dict) is det.
%
%   Solve the goal Text in Module, which imports english.pl. See solve_text/5.

query_text(Module, Text, [Limit, Inferences], Result) :-
    import_exports(anaphora_english, Module),
    aggregate_all(count, sentence(_, _), Sentences),
    Allowed is Inferences + 40_000 * Sentences,  % the goal may have to build the structures
    asking_of_english(Module, solve_text(Module, Text, Limit, Allowed, Result)).

%!  predicates(-Names:list(atom)) is det.

predicates(Names) :-
    module_property(anaphora_english, exports(Exports)),
    findall(Name, member(Name/_, Exports), Names).
