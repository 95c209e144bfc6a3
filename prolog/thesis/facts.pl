:- module(anaphora_facts,
          [ nn_semNode/4,               % ?Concept, ?Bias, ?Activation, ?History
            nn_semLink/3,               % ?Source, ?Target, ?Strength
            wm_workingMemory/1,         % ?Concepts
            list_network/0,
            with_facts/1,               % :Goal
            write_facts/0,
            adopt_edits/0
          ]).

/** <module> The present memory as the thesis's facts (Table 6.1 and section 6.3)

The facts are written again after each change of the memory, and what a user
asserts or retracts is adopted before the next. An asserted fact replaces the
one about the same node or link.
*/

:- use_module(lexicon/lexicon).
:- use_module(memory/memory).
:- use_module(memory/priming).
:- use_module(memory/priming_checks).
:- use_module(memory/working_memory).
:- use_module(present_memory).
:- use_module('../support/faults').

:- meta_predicate with_facts(0).
:- public rewrite/2, patch/2.

%!  nn_semNode(?Concept, ?Bias:float, ?Activation:float, ?History:list(integer)) is nondet.
%
%   Every concept that the lexicon lists or memory has met is a node. Bias is
%   its base level, and History has the ticks of its uses, the latest first.

%!  nn_semLink(?Source, ?Target, ?Strength:float) is nondet.

%!  wm_workingMemory(?Concepts:list) is semidet.
%
%   Concepts are in working memory, the latest to enter first.

:- dynamic nn_semNode/4, nn_semLink/3, wm_workingMemory/1.

kind(nn_semNode(_, _, _, _)).
kind(nn_semLink(_, _, _)).
kind(wm_workingMemory(_)).

%!  list_network is det.
%
%   Print the facts, without the nodes of the concepts that memory has never met.

list_network :-
    adopt_edits,
    present_memory(Memory),
    memory_states(Memory, States),
    forall(( kind(Fact), fact(Fact, Memory, States) ),
           write_term(Fact, [quoted(true), spacing(next_argument), fullstop(true), nl(true)])).

%   listing/1 would put this module's name before each fact, unless it is called from here.
:- multifile prolog:locate_clauses/2.

prolog:locate_clauses(Asker:Spec, []) :-
    Asker \== anaphora_facts,
    callable(Spec),
    ( Spec = Name/_ -> atom(Name) ; functor(Spec, Name, _) ),
    kind(Kind),
    functor(Kind, Name, _),
    predicate_property(Asker:Kind, imported_from(anaphora_facts)),
    listing(Spec).

%!  with_facts(:Goal) is semidet.
%
%   Call Goal, which changes the present memory, and keep the facts in step.

with_facts(Goal) :-
    adopt_edits,
    once(Goal),
    write_facts.

                /*******************************
                *     FROM MEMORY TO FACTS     *
                *******************************/

%!  write_facts is det.
%
%   Let the facts be those of the present memory, whatever they were.

write_facts :-
    write_facts(rewrite).

write_facts(How) :-
    present_memory(Memory),
    memory_states(Memory, States),
    forall(kind(Kind),
           ( findall(Kind,
                     ( fact(Kind, Memory, States) ; unmet_fact(Kind, Memory, States) ),
                     Facts),
             sig_atomic(write_kind(How, Kind, Facts))
           )).

fact(nn_semNode(Concept, Bias, Activation, History), Memory, States) :-
    member(State, States),
    _{concept:Concept, activation:Activation, uses:History} :< State,
    state_bias(Memory, State, Bias).
fact(nn_semLink(Source, Target, Strength), _, States) :-
    member(State, States),
    _{concept:Target, sources:Links} :< State,
    member(Source-Strength, Links).
fact(wm_workingMemory(Concepts), Memory, _) :-
    working_concepts(Memory, Concepts).

unmet_fact(nn_semNode(Concept, Bias, Activation, History), Memory, States) :-
    resting_state(Memory, any, any, Resting),
    fact(nn_semNode(_, Bias, Activation, History), Memory, [Resting]),
    maplist(get_dict(concept), States, Met),
    listed_concept(Concept),
    \+ memberchk(Concept, Met).

write_kind(How, Kind, Facts) :-
    (   How == rewrite,
        written(Kind, Facts, untouched)
    ->  true
    ;   functor(Kind, Name, Arity),
        prolog_unlisten(Name/Arity, on_edit),
        call(How, Kind, Facts),
        prolog_listen(Name/Arity, on_edit),
        predicate_property(Kind, last_modified_generation(Generation)),
        atom_concat(anaphora_, Name, Key),
        nb_setval(Key, written(Facts, Generation))
    ).

rewrite(Kind, Facts) :-
    retractall(Kind),
    maplist(assertz, Facts).

%   The clauses that stay are the same ones, as a user's retract/1 may be going through them.
patch(Kind, Facts) :-
    findall(Kind-Clause, clause(Kind, true, Clause), Pairs),
    keysort(Pairs, Present),
    sort(Facts, Wanted),
    patch_each(Present, Wanted).

patch_each([], Wanted) =>
    maplist(assertz, Wanted).
patch_each([Fact-_|Present], [Fact|Wanted]) =>
    patch_each(Present, Wanted).
patch_each([Fact-Clause|Present], [Missing|Wanted]), Missing @< Fact =>
    assertz(Missing),
    patch_each([Fact-Clause|Present], Wanted).
patch_each([_-Clause|Present], Wanted) =>
    erase(Clause),
    patch_each(Present, Wanted).

%   Facts were the last to be written, and are still `untouched` or have been `edited`.
written(Kind, Facts, State) :-
    functor(Kind, Name, _),
    atom_concat(anaphora_, Name, Key),
    nb_current(Key, written(Facts, Generation)),
    (   predicate_property(Kind, last_modified_generation(Generation))
    ->  State = untouched
    ;   State = edited
    ).

                /*******************************
                *     FROM FACTS TO MEMORY     *
                *******************************/

%!  adopt_edits is det.
%
%   Prime the present memory with what has been asserted and retracted since write_facts/0.

adopt_edits :-
    adopt_edits(none).

%   Asserted is a fact that is just being added, which does not count as an edit yet.
adopt_edits(Asserted) :-
    findall(Kind-Facts,
            ( kind(Kind), written(Kind, Facts, State), \+ ( State = untouched, Kind \= Asserted ) ),
            Edited),
    (   Edited == []
    ->  true
    ;   findall(Change, ( member(Kind-Facts, Edited), edit(Kind, Facts, Change) ), Changes),
        ( Changes == [] -> true ; change_memory(prime(Changes)) ),
        write_facts(patch)
    ).

%   An assertion is adopted at once, so that a wrong one is refused where it is made.
on_edit(Action, Clause), memberchk(Action, [asserta, assertz]) =>
    (   clause(Fact, true, Clause)
    ->  adopt_edits(Fact)
    ;   input_error("the network takes facts, not rules", [])
    ).
on_edit(_, _) =>
    true.

edit(Kind, Written, Change) :-
    findall(Kind, Kind, Present),
    maplist(sort, [Written, Present], [Before, After]),
    (   ord_subtract(Before, After, Retracted),
        member(Fact, Retracted),
        same_subject(Fact, Other),
        \+ Other,
        retracted(Fact, Change)
    ;   ord_subtract(After, Before, Asserted),
        member(Fact, Asserted),
        asserted(Fact, Before, Given),
        present_memory(Memory),
        checked_change(Memory, Given, Change)
    ).

same_subject(nn_semNode(Concept, _, _, _), nn_semNode(Concept, _, _, _)).
same_subject(nn_semLink(Source, Target, _), nn_semLink(Source, Target, _)).
same_subject(wm_workingMemory(_), wm_workingMemory(_)).

retracted(nn_semNode(Concept, _, _, _), Change) :-
    ( Change = uses(Concept, []) ; Change = activation(Concept, 0.0) ).
retracted(nn_semLink(Source, Target, _), no_link(Source, Target)).
retracted(wm_workingMemory(_), working([])).

asserted(nn_semNode(Named, Bias, Activation, History), Before, Change) :-
    checked_concept(Named, Concept),
    once(( memberchk(nn_semNode(Concept, Bias0, Activation0, History0), Before)
         ; [Bias0, Activation0, History0] = [none, none, none]
         )),
    (   ( var(Bias) ; Bias == Bias0 ; number(Bias), Bias =:= 0 )
    ->  true
    ;   input_error("a node's bias follows from the model, so write _ for it", [])
    ),
    (   History \= History0,
        Change = uses(Concept, History)
    ;   Activation \= Activation0,
        Change = activation(Concept, Activation)
    ).
asserted(nn_semLink(Source, Target, Strength), _, link(Source, Target, Strength)).
asserted(wm_workingMemory(Concepts), _, working(Concepts)).
