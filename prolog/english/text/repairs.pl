:- module(anaphora_repairs, [make_head/2]).

/** <module> Mending a parse where the linker finds an antecedent and the parser found no noun

The parser reads "the pike swallow" as one noun phrase, and "the younger" as none.
*/

:- use_module(nouns).
:- use_module('../../knowledge/pronouns').
:- use_module('../../text/tree').

%!  make_head(+Tree, +Index) is det.
%
%   Change Tree so that the word heads a noun phrase, unless it cannot or does already.

make_head(Tree, Index) :-
    (   may_be_noun(Tree, Index),
        \+ noun_phrase(Tree, Index, _),
        \+ inside_name(Tree, Index)
    ->  noun_tag(Tree, Index, Tag),
        arg(Index, Tree, Token),
        setarg(4, Token, Tag),
        attachment(Tree, Index, Relation, Head),
        (   memberchk(Relation, [compound, amod, nmod, advmod, nummod])
        ->  attach(Tree, Index, dep, Head),
            take_modifiers(Tree, Head, Index)
        ;   true
        )
    ;   true
    ).

may_be_noun(Tree, Index) :-
    tag(Tree, Index, Tag),
    sub_atom(Tag, 0, 2, _, Class),
    memberchk(Class, ['NN', 'JJ', 'VB', 'RB', 'UH', 'FW', 'WP', 'WD', 'CD', 'DT', 'PD']),
    lower(Tree, Index, Word),
    \+ pronoun(Word, _, _),
    \+ memberchk(Word, [the, a, an]),
    Next is Index + 1,
    \+ word(Tree, Next, -).

%   In "the poet John Keats", a link to any word is one to the whole.
inside_name(Tree, Index) :-
    attachment(Tree, Index, Relation, Head),
    memberchk(Relation, [compound, amod, nmod]),
    Head > Index,
    Next is Index + 1,
    forall(between(Next, Head, Part), ( is_capitalised(Tree, Part) ; tag(Tree, Part, 'CD') )).

is_capitalised(Tree, Index) :-
    word(Tree, Index, Word),
    \+ lower(Tree, Index, Word).

noun_tag(Tree, Index, Tag) :-
    tag(Tree, Index, Old),
    (   is_noun(Tree, Index)
    ->  Tag = Old
    ;   Index > 1, is_capitalised(Tree, Index)
    ->  Tag = 'NNP'
    ;   Old == 'VBZ'
    ->  Tag = 'NNS'
    ;   Tag = 'NN'
    ).

%   The determiner and adjectives before a common noun are its own.
take_modifiers(Tree, Head, Index) :-
    (   Head > Index,
        \+ is_capitalised(Tree, Index),
        child(Tree, Head, Relation, Modifier),
        Modifier < Index,
        memberchk(Relation, [det, poss, amod, compound, nummod])
    ->  attach(Tree, Modifier, Relation, Index),
        take_modifiers(Tree, Head, Index)
    ;   true
    ).

attach(Tree, Index, Relation, Head) :-
    arg(Index, Tree, Token),
    Token = t(_, _, _, _, _, Former, _, _),
    change_children(Tree, Former, selectchk(_-Index)),
    setarg(5, Token, Relation),
    setarg(6, Token, Head),
    change_children(Tree, Head, with_child(Relation-Index)).

change_children(Tree, Index, Change) :-
    (   arg(Index, Tree, Token)
    ->  arg(7, Token, Children),
        call(Change, Children, Changed),
        setarg(7, Token, Changed)
    ;   true
    ).

with_child(Child, Children, Sorted) :-
    sort(2, @<, [Child|Children], Sorted).
