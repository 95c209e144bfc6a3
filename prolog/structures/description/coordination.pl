:- module(anaphora_coordination,
          [ is_disjunct/4,              % +Tree, +Verb, +VerbGroup, +Predicate
            with_negation_shared/3,     % +Tree, +Clause0, -Clause
            group_conjunction/3,        % +Tree, +Indices, -Conjunction
            may_be_nobody/1,            % +Filler
            is_spoilt/3,                % +Tree, +Omitted, +Index
            sound_conjunct/4            % +Tree, +Omitted, +Index, -Next
          ]).

/** <module> What "and", "or" and "nor" assert of the phrases that they join */

:- use_module('../../text/tree').
:- use_module(quantifiers, [implies_none/1]).
:- use_module(wording).

%!  is_disjunct(+Tree, +Verb, +VerbGroup:dict, +Predicate) is semidet.
%
%   The clause is the first of two alternatives, neither of which is asserted.

is_disjunct(Tree, Verb, Group, Predicate) :-
    arg(1, Predicate, Adjective),
    member(First, [Verb, Adjective]),
    child(Tree, First, conj, Second),
    conjunction_before(Tree, Second, or),
    \+ ( get_dict(negated, Group, true), shares_negation(Tree, Second) ),
    !.

%   The second verb of "did not eat or sleep" has no subject, auxiliary or tense of its own.
shares_negation(Tree, Index) :-
    \+ ( child(Tree, Index, Relation, _), memberchk(Relation, [nsubj, nsubjpass, aux, neg]) ),
    attachment(Tree, Index, conj, First),
    \+ ( child(Tree, First, preconj, Either), lower(Tree, Either, either),
         child(Tree, First, neg, Not), Either < Not ),
    \+ ( tag(Tree, Index, 'VBD'), child(Tree, First, aux, Do), lemma(Tree, Do, do) ).

%!  with_negation_shared(+Tree, +Clause0:dict, -Clause:dict) is det.
%
%   "Neither ate nor slept" and "did not eat or sleep" each deny both clauses.

with_negation_shared(Tree, Clause0, Clause) :-
    _{position:First, links:Links0, negated:Negated0} :< Clause0,
    (   has_neither(Tree, First), memberchk(nor-_, Links0)
    ->  Negated = true
    ;   Negated = Negated0
    ),
    maplist(shared(Tree, Negated0), Links0, Links),
    put_dict(_{links:Links, negated:Negated}, Clause0, Clause).

shared(Tree, Negated, Connective-Other, Link) :-
    (   (   Connective == nor
        ;   Connective == or, Negated == true,
            get_dict(position, Other, Index), shares_negation(Tree, Index)
        )
    ->  _{links:Further, mood:Mood} :< Other,
        (   Connective == or, Mood == supposed, memberchk(or-_, Further)  % not A, B or C
        ->  maplist(shared(Tree, true), Further, Links)
        ;   Links = Further
        ),
        put_dict(_{negated:true, links:Links}, Other, Denied),
        Link = and-Denied
    ;   Link = Connective-Other
    ).

%   A parser may attach "neither" to the first conjunct or to any word near it.
has_neither(Tree, First) :-
    once(( child(Tree, First, cc, Nor), lower(Tree, Nor, nor)
         ; child(Tree, First, conj, Nor) )),
    lower(Tree, Neither, neither),
    Neither < Nor,
    \+ ( lower(Tree, Earlier, nor), Neither < Earlier, Earlier < First ),
    \+ ( attachment(Tree, Neither, det, Noun), Noun \== First, \+ child(Tree, Noun, conj, _) ),
    !.

%!  group_conjunction(+Tree, +Indices:list, -Conjunction) is det.
%
%   Conjunction is and, or or nor. After "not", a lone "nor" means or.

group_conjunction(Tree, [First|Indices], Conjunction) :-
    last(Indices, Last),
    conjunction_before(Tree, Last, Word),
    (   Word == nor, has_neither(Tree, First)
    ->  Conjunction = nor
    ;   memberchk(Word, [or, nor])
    ->  Conjunction = or
    ;   Conjunction = and
    ).

%!  may_be_nobody(+Filler:dict) is semidet.
%
%   What is said of Filler need not be true of anyone, as with "no man's dog".

may_be_nobody(Filler) :-
    (   get_dict(quantifier, Filler, Quantifier), implies_none(Quantifier)
    ;   get_dict(conjunction, Filler, nor)
    ;   get_dict(modifiers, Filler, Modifiers), member(Role-Other, Modifiers),
        memberchk(Role, [possessor, of]), may_be_nobody(Other)
    ),
    !.

%!  is_spoilt(+Tree, +Omitted:list, +Index) is semidet.
%
%   The truth of the phrase at Index depends on one of the Omitted tokens. That of
%   a main clause does not depend on another which "and" or "but" adds to it.

is_spoilt(Tree, Omitted, Index) :-
    member(Token, Omitted),
    ancestors(Tree, Token, Above),
    append(Below, [Index|_], [Token|Above]),
    \+ ( last(Below, Next), is_added(Tree, Index, Next) ),
    !.

is_added(Tree, First, Next) :-
    attachment(Tree, Next, conj, First),
    is_verb(Tree, Next),
    conjunction_before(Tree, Next, Word),
    memberchk(Word, [and, but, so, yet]),
    \+ ( child(Tree, First, advcl, Clause), connective(Tree, Clause, If),
         memberchk(If, [if, unless]) ),
    \+ ( child(Tree, First, nsubj, Subject), \+ is_definite(Tree, Subject),
         \+ child(Tree, Next, nsubj, _) ),
    attachment(Tree, First, Relation, Higher),
    ( Relation == root -> true ; is_added(Tree, Higher, First) ).

is_definite(Tree, Noun) :-
    \+ child(Tree, Noun, conj, _),
    (   \+ noun_form(Tree, Noun, common)
    ;   child(Tree, Noun, det, The), lower(Tree, The, the)
    ),
    !.

%!  sound_conjunct(+Tree, +Omitted:list, +Index, -Next) is nondet.
%
%   Next is a clause that is added to the spoilt one at Index, and stands without it.

sound_conjunct(Tree, Omitted, Index, Next) :-
    child(Tree, Index, conj, Next),
    is_added(Tree, Index, Next),
    (   child(Tree, Next, nsubj, _)
    ->  true
    ;   tag(Tree, Next, Tag), memberchk(Tag, ['VBD', 'VBZ', 'VBP']),
        \+ ( child(Tree, Index, nsubj, Subject), is_spoilt(Tree, Omitted, Subject) )
    ).
