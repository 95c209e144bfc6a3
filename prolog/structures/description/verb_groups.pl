:- module(anaphora_verb_groups,
          [ verb_group/5,               % +Tree, +Verb, +Children, +Expressed, -Group
            is_auxiliary/1              % +Child
          ]).

/** <module> Tense, aspect, voice and modality, from a verb and its auxiliaries */

:- use_module('../../text/tree').

%!  verb_group(+Tree, +Verb, +Children:list(pair), +Expressed:list, -Group:dict) is det.
%
%   Group has the keys tense, aspects, voice, modal and negated. The
%   tokens that are Expressed by a quantifier do not negate it.

verb_group(Tree, Verb, Children, Expressed, Group) :-
    auxiliaries(Tree, Verb, Children, Auxiliaries),
    append(Auxiliaries, [main-Verb], Chain),
    Chain = [_-First|_],
    lower(Tree, First, Word),
    first_tag(Tree, First, Tag),
    once(finite(Tag, Word, Tense, Modal)),
    findall(Aspect, aspect(Tree, Chain, Children, Aspect), Found),
    sort(Found, Aspects),
    ( is_passive(Tree, Verb, Auxiliaries) -> Voice = passive ; Voice = active ),
    (   member(neg-Not, Children), \+ memberchk(Not, Expressed)
    ->  Negated = true
    ;   Negated = false
    ),
    Group = _{tense:Tense, aspects:Aspects, voice:Voice, modal:Modal, negated:Negated}.

%   The parser sometimes takes a main verb in the past for a participle.
first_tag(Tree, Index, Tag) :-
    (   tag(Tree, Index, 'VBN'), is_main(Tree, Index)
    ->  Tag = 'VBD'
    ;   tag(Tree, Index, Tag)
    ).

is_main(Tree, Index) :-
    attachment(Tree, Index, Relation, Head),
    (   Relation == conj
    ->  is_main(Tree, Head)
    ;   Relation == root, child(Tree, Index, nsubj, _)
    ).

%   In "will sing and dance" the second verb shares the first one's auxiliaries.
auxiliaries(Tree, Verb, Children, Auxiliaries) :-
    include(is_auxiliary, Children, Own),
    (   Own == [],
        attachment(Tree, Verb, conj, First),
        tag(Tree, Verb, Tag),
        ( memberchk(Tag, ['VB', 'VBN', 'VBG']) ; Tag == 'VBP', tag(Tree, First, 'VB') ),
        \+ child(Tree, Verb, nsubj, _),
        children(Tree, First, Shared)
    ->  auxiliaries(Tree, First, Shared, Auxiliaries)
    ;   Own = [auxpass-Has], lower(Tree, Has, '\'s'), memberchk(dobj-_, Children)
    ->  Auxiliaries = [aux-Has]  % "she's given him the keys"
    ;   Auxiliaries = Own
    ).

%!  is_auxiliary(+Child:pair) is semidet.

is_auxiliary(aux-_).
is_auxiliary(auxpass-_).

finite('VBD', _, past, none).
finite('VBZ', _, present, none).
finite('VBP', _, present, none).
finite('MD', Word, Tense, Modal) :- modal(Word, Tense, Modal).
finite('MD', Word, present, Word).
finite(_, _, untensed, none).

modal(Word, future, none) :- memberchk(Word, [will, wo, shall, sha, '\'ll']).
modal(Word, past, none) :- would(Word).
modal(ca, present, can).
modal(could, past, can).
modal(might, past, may).

would(would).
would('\'d').

aspect(Tree, Chain, _, perfect) :-
    nextto(aux-Have, _-Next, Chain),
    ( tag(Tree, Next, 'VBN') ; tag(Tree, Next, 'VBD') ),
    lower(Tree, Have, Word),
    memberchk(Word, [have, has, had, having, hath, '\'ve', '\'s', '\'d']).
aspect(Tree, Chain, _, progressive) :-
    nextto(aux-Be, _-Next, Chain),
    lemma(Tree, Be, be),
    tag(Tree, Next, 'VBG').
aspect(_, _, Children, posterior) :-
    memberchk(going-_, Children).
aspect(Tree, [aux-Would|_], _, posterior) :-
    tag(Tree, Would, 'MD'),
    lower(Tree, Would, Word),
    would(Word).

is_passive(_, _, Auxiliaries) :-
    memberchk(auxpass-_, Auxiliaries).
is_passive(Tree, Verb, []) :-  % "a son named Bob"
    tag(Tree, Verb, 'VBN'),
    attachment(Tree, Verb, Relation, _),
    memberchk(Relation, [acl, advcl]).
