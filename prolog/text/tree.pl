:- module(anaphora_tree,
          [ tree/7,                     % +Words, +Lemmas, +Tags, +Relations, +Heads, +Quotes, -Tree
            token/2,                    % +Tree, ?Index
            word/3, lower/3, lemma/3, tag/3, quote/3,
            attachment/4,               % +Tree, +Index, ?Relation, ?Head
            children/3,                 % +Tree, +Index, -Children
            child/4,                    % +Tree, +Index, ?Relation, -Child
            is_verb/2, is_noun/2,
            ancestors/3,                % +Tree, +Index, -Ancestors
            left_edge/3, right_edge/3,
            words_text/4                % +Tree, +First, +Last, -Text
          ]).

/** <module> The dependency tree of one sentence

Tokens are numbered from 1, and the root's head is 0. Tags are the Penn
Treebank's, and relations are those of spaCy's English models in lower case.
*/

:- set_prolog_flag(optimise, true).

%!  tree(+Words, +Lemmas, +Tags, +Relations, +Heads, +Quotes, -Tree) is det.

tree(Words, Lemmas, Tags, Relations, Heads, Quotes, Tree) :-
    tokens(Words, Lemmas, Tags, Relations, Heads, Quotes, Tokens),
    compound_name_arguments(Tree, tree, Tokens),
    length(Tokens, Count),
    link_children(Count, Tree).

tokens([], [], [], [], [], [], []).
tokens([Word|Words], [Lemma|Lemmas], [Tag|Tags], [Relation|Relations], [Head|Heads],
       [Quote|Quotes], [t(Word, Lower, Lemma, Tag, Relation, Head, [], Quote)|Tokens]) :-
    downcase_atom(Word, Lower),
    tokens(Words, Lemmas, Tags, Relations, Heads, Quotes, Tokens).

link_children(0, _) :-
    !.
link_children(Index, Tree) :-
    arg(Index, Tree, t(_, _, _, _, Relation, Head, _, _)),
    (   arg(Head, Tree, Parent)
    ->  arg(7, Parent, Later),
        setarg(7, Parent, [Relation-Index|Later])
    ;   true
    ),
    Previous is Index - 1,
    link_children(Previous, Tree).

%!  token(+Tree, ?Index) is nondet.

token(Tree, Index) :- arg(Index, Tree, _).

%!  word(+Tree, ?Index, ?Word) is nondet.
%!  lower(+Tree, ?Index, ?Word) is nondet.
%!  lemma(+Tree, ?Index, ?Lemma) is nondet.
%!  tag(+Tree, ?Index, ?Tag) is nondet.
%!  quote(+Tree, ?Index, ?Quote) is nondet.
%!  attachment(+Tree, ?Index, ?Relation, ?Head) is nondet.
%
%   Each is semidet for a given Index. Quote is 0 outside quotation marks.

word(Tree, Index, Word) :- arg(Index, Tree, Token), Token = t(Word, _, _, _, _, _, _, _).
lower(Tree, Index, Word) :- arg(Index, Tree, Token), Token = t(_, Word, _, _, _, _, _, _).
lemma(Tree, Index, Lemma) :- arg(Index, Tree, Token), Token = t(_, _, Lemma, _, _, _, _, _).
tag(Tree, Index, Tag) :- arg(Index, Tree, Token), Token = t(_, _, _, Tag, _, _, _, _).
quote(Tree, Index, Quote) :- arg(Index, Tree, Token), Token = t(_, _, _, _, _, _, _, Quote).

attachment(Tree, Index, Relation, Head) :-
    arg(Index, Tree, Token),
    Token = t(_, _, _, _, Relation, Head, _, _).

%!  children(+Tree, +Index, -Children:list(pair)) is semidet.
%
%   Children are Relation-Index pairs, from left to right.

children(Tree, Index, Children) :-
    arg(Index, Tree, Token),
    Token = t(_, _, _, _, _, _, Children, _).

%!  child(+Tree, +Index, ?Relation, -Child) is nondet.

child(Tree, Index, Relation, Child) :-
    children(Tree, Index, Children),
    member(Relation-Child, Children).

%!  is_verb(+Tree, +Index) is semidet.
%!  is_noun(+Tree, +Index) is semidet.

is_verb(Tree, Index) :- tag(Tree, Index, Tag), verb_tag(Tag).
is_noun(Tree, Index) :- tag(Tree, Index, Tag), noun_tag(Tag).

verb_tag('VB'). verb_tag('VBD'). verb_tag('VBG'). verb_tag('VBN').
verb_tag('VBP'). verb_tag('VBZ'). verb_tag('MD').

noun_tag('NN'). noun_tag('NNS'). noun_tag('NNP'). noun_tag('NNPS').

%!  ancestors(+Tree, +Index, -Ancestors:list(integer)) is det.
%
%   From the token's head up to the root.

ancestors(Tree, Index, Ancestors) :-
    (   attachment(Tree, Index, _, Head), Head > 0
    ->  Ancestors = [Head|Higher],
        ancestors(Tree, Head, Higher)
    ;   Ancestors = []
    ).

%!  left_edge(+Tree, +Index, -First) is det.
%!  right_edge(+Tree, +Index, -Last) is det.
%
%   The ends of the phrase that the token heads.

left_edge(Tree, Index, First) :-
    (   children(Tree, Index, [_-Child|_]), Child < Index
    ->  left_edge(Tree, Child, First)
    ;   First = Index
    ).

right_edge(Tree, Index, Last) :-
    (   children(Tree, Index, Children), last(Children, _-Child), Child > Index
    ->  right_edge(Tree, Child, Last)
    ;   Last = Index
    ).

%!  words_text(+Tree, +First, +Last, -Text:atom) is det.

words_text(Tree, First, Last, Text) :-
    findall(Word, ( between(First, Last, Index), word(Tree, Index, Word) ), Words),
    atomic_list_concat(Words, ' ', Text).
