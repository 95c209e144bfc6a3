:- module(anaphora_memo, [memoise/1]).

/** <module> Keeping what was looked up about words, in bounded memory */

:- meta_predicate memoise(:).

%!  memoise(:Fact) is det.
%
%   Assert Fact, in the one such table of its module. A dataset brings new words without
%   end, so a full table starts afresh.

memoise(Module:Fact) :-
    functor(Fact, Name, Arity),
    flag(Module, Count, Count + 1),
    (   Count mod 30_000 =:= 29_999
    ->  functor(Any, Name, Arity),
        retractall(Module:Any)
    ;   true
    ),
    assertz(Module:Fact).
