:- module(anaphora_spans, [span/4, ends_compound/3]).

/** <module> How much of a noun phrase is given as its mention */

:- set_prolog_flag(optimise, true).
:- use_module(nouns).
:- use_module('../../text/tree').

%!  span(+Tree, +Index, -First, -Last) is det.
%
%   A phrase runs up to its head, and over an "of" phrase that simply ends it. One with a
%   possessor is given whole: cut short, "my dad who ..." would be mostly "my".

span(Tree, Index, First, Last) :-
    left_edge(Tree, Index, Edge),
    opening_word(Tree, Edge, Index, First),
    Next is Index + 1,
    children(Tree, Index, Children),
    (   last_postmodifier(Children, Index, Modifier),
        right_edge(Tree, Modifier, End),
        (   memberchk(poss-_, Children)
        ->  true
        ;   Modifier == Next,
            lower(Tree, Next, of),
            End - Next =< 4
        )
    ->  closing_word(Tree, End, Last)
    ;   Tail is Index + 4,
        ends_compound(Tree, Tail, Index)
    ->  Last = Tail
    ;   Last = Index
    ).

%!  ends_compound(+Tree, +Index, ?Head) is semidet.
%
%   The token is only the tail of a word that Head begins, as in "sister-in-law".

ends_compound(Tree, Index, Head) :-
    Index > 4,
    Hyphen is Index - 1,
    word(Tree, Hyphen, -),
    Other is Index - 3,
    word(Tree, Other, -),
    Middle is Index - 2,
    lower(Tree, Middle, Preposition),
    memberchk(Preposition, [in, of, at]),
    Head is Index - 4,
    noun_phrase(Tree, Head, _),
    token(Tree, Index).

last_postmodifier(Children, Head, Modifier) :-
    reverse(Children, Reversed),
    member(Relation-Modifier, Reversed),
    Modifier > Head,
    memberchk(Relation, [prep, relcl, acl]),
    !.

closing_word(Tree, Edge, Last) :-
    (   attachment(Tree, Edge, punct, _)
    ->  Before is Edge - 1,
        closing_word(Tree, Before, Last)
    ;   Last = Edge
    ).

opening_word(Tree, Edge, Head, First) :-
    (   Edge < Head,
        attachment(Tree, Edge, Relation, _),
        memberchk(Relation, [punct, cc, intj, preconj, prep, mark, dep])
    ->  Next is Edge + 1,
        opening_word(Tree, Next, Head, First)
    ;   First = Edge
    ).
