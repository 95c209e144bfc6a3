:- module(anaphora_modules, [defines/2]).

/** <module> Asking a plug-in what it defines */

%!  defines(+Module, +PredicateIndicator) is semidet.
%
%   Unlike current_predicate/1, this ignores what Module only inherits from `user`.

defines(Module, Name/Arity) :-
    current_predicate(Module:Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, implementation_module(Home)),
    \+ ( Home \== Module, predicate_property(user:Head, implementation_module(Home)) ).
