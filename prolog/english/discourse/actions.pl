:- module(anaphora_actions, [action/6]).

/** <module> What people and animals do, and what is done to them */

:- set_prolog_flag(optimise, true).
:- use_module(entities).
:- use_module(text_events).
:- use_module('../text/noun_meanings', [is_being/1]).
:- use_module('../../text/clauses').
:- use_module('../../text/tree').

%!  action(-Mention, -Role, -Verb, -Tick, -Negated:boolean, -Quoted:boolean) is nondet.
%
%   Mention is the agent, patient or recipient of the verb at Tick. Verb is its lemma, with
%   any particle. *Be*, auxiliaries and infinitives with *to* report no action.

action(Mention, Role, Verb, Tick, Negated, Quoted) :-
    sentence(_, Sentence),
    _{tree:Tree, offset:Offset, mentions:Mentions} :< Sentence,
    token(Tree, Index),
    is_action(Tree, Index),
    participant(Tree, Index, Role, First),
    conjunct(Tree, First, Word),
    Mention is Offset + Word,
    memberchk(Mention, Mentions),
    is_somebody(Mention),
    verb_with_particle(Tree, Index, Verb),
    Tick is Offset + Index,
    ( child(Tree, Index, neg, _) -> Negated = true ; Negated = false ),
    ( quote(Tree, Index, 0) -> Quoted = false ; Quoted = true ).

is_action(Tree, Index) :-
    once(is_verb(Tree, Index)),
    attachment(Tree, Index, Relation, _),
    \+ memberchk(Relation, [aux, auxpass, amod, compound, prep]),
    \+ lemma(Tree, Index, be),
    \+ ( child(Tree, Index, aux, To), tag(Tree, To, 'TO') ).

participant(Tree, Verb, Role, Word) :-
    ( subject_of(Tree, Verb, Subject) -> true ; Subject = none ),
    (   Subject \== none,
        Word = Subject,
        ( is_passive(Tree, Verb) -> Role = patient ; Role = agent )
    ;   child(Tree, Verb, Relation, Child),
        Child \== Subject,
        (   Relation == dobj
        ->  Role = patient, Word = Child
        ;   Relation == dative
        ->  Role = recipient, ( child(Tree, Child, pobj, Word) -> true ; Word = Child )
        ;   Relation == agent,
            Role = agent, child(Tree, Child, pobj, Word)
        )
    ).

is_passive(Tree, Verb) :-
    tag(Tree, Verb, 'VBN'),
    (   child(Tree, Verb, auxpass, _)
    ->  true
    ;   \+ child(Tree, Verb, aux, _),
        (   attachment(Tree, Verb, conj, Earlier)
        ->  is_passive(Tree, Earlier)
        ;   \+ child(Tree, Verb, nsubj, _)
        )
    ).

conjunct(_, Word, Word).
conjunct(Tree, First, Word) :-
    child(Tree, First, conj, Next),
    conjunct(Tree, Next, Word).

is_somebody(Mention) :-
    once(referent(Mention, Id)),
    once(entity(Id, Entity)),
    get_dict(sort, Entity, Sort),
    once(is_being(Sort)).

verb_with_particle(Tree, Index, Verb) :-
    lemma(Tree, Index, Lemma),
    (   child(Tree, Index, prt, Particle)
    ->  lower(Tree, Particle, Word),
        atomic_list_concat([Lemma, Word], ' ', Verb)
    ;   Verb = Lemma
    ).
