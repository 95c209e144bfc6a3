:- module(anaphora_text_state,
          [ use_text/1,                 % +Name
            forget_text/0,
            text_version/1,             % -Version
            remember/1,                 % +Fact
            remember_first/1,           % +Fact
            forget/1,                   % ?Fact
            forget_all/1                % ?Fact
          ]).

/** <module> The facts that belong to a text

A module declares them, and then calls them like any predicate:

    :- per_text([entity/2, in_mind/4]).

Each named text keeps its facts apart, and one text is in use at a time.
*/

:- set_prolog_flag(optimise, true).

:- dynamic declared/2, store/1.
:- multifile user:term_expansion/2.

user:term_expansion((:- per_text(Indicators)), [(:- initialization(Declare, now))|Clauses]) :-
    prolog_load_context(module, Module),
    Declare = maplist(anaphora_text_state:declare(Module), Indicators),
    findall((Head :- nb_getval(anaphora_text, Store), Store:Head),
            ( member(Name/Arity, Indicators), functor(Head, Name, Arity) ),
            Clauses).

declare(Module, Indicator) :-
    (   declared(Indicator, Owner)
    ->  ( Owner == Module -> true ; permission_error(redeclare, text_fact, Indicator) )
    ;   assertz(declared(Indicator, Module)),
        forall(store(Store), dynamic(Store:Indicator))
    ).

%!  use_text(+Name:atomic) is det.
%
%   From now on, facts are those of the text Name, which is empty if it is new.

use_text(Name) :-
    atom_concat(anaphora_text_, Name, Store),
    (   store(Store)
    ->  true
    ;   set_module(Store:base(system)),
        forall(declared(Indicator, _), dynamic(Store:Indicator)),
        assertz(store(Store))
    ),
    nb_setval(anaphora_text, Store).

:- initialization(use_text(default), now).

%!  forget_text is det.
%
%   Forget all that belongs to the text in use.

forget_text :-
    forall(( declared(Name/Arity, _), functor(Fact, Name, Arity) ), forget_all(Fact)).

%!  text_version(-Version) is det.
%
%   Version changes whenever the facts in use do.

text_version(Store-Generation) :-
    nb_getval(anaphora_text, Store),
    module_property(Store, last_modified_generation(Generation)).

%!  remember(+Fact) is det.
%!  remember_first(+Fact) is det.
%!  forget(?Fact) is nondet.
%!  forget_all(?Fact) is det.
%
%   As assertz/1, asserta/1, retract/1 and retractall/1, on the text in use.

remember(Fact) :- nb_getval(anaphora_text, Store), assertz(Store:Fact).
remember_first(Fact) :- nb_getval(anaphora_text, Store), asserta(Store:Fact).
forget(Fact) :- nb_getval(anaphora_text, Store), retract(Store:Fact).
forget_all(Fact) :- nb_getval(anaphora_text, Store), retractall(Store:Fact).
