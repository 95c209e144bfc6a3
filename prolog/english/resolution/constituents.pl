:- module(anaphora_constituents, [sentence_constituents/2]).

/** <module> A phrase-structure tree, derived from a sentence's dependencies

A node is node(Category, Id, Children), where Category is s, vp, np, nbar or
xp, for any other phrase. Id is the mention that an np stands for, or `none`.
Words, and phrases that hold no mention, are left out.
*/

:- use_module('../../text/tree').
:- use_module('../discourse/text_events').

%!  sentence_constituents(+Sentence:dict, -Root) is det.

sentence_constituents(Sentence, node(s, none, Nodes)) :-
    get_dict(tree, Sentence, Tree),
    findall(root-Index, attachment(Tree, Index, _, 0), Roots),
    phrases(Sentence, Roots, Found),
    (   Found = [node(s, _, Children)]
    ->  Nodes = Children
    ;   Nodes = Found
    ).

phrases(Sentence, Dependents, Nodes) :-
    maplist(phrase_of(Sentence), Dependents, All),
    exclude(is_empty, All, Nodes).

is_empty(node(_, none, [])).

phrase_of(Sentence, _-Head, Node) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    children(Tree, Head, Dependents),
    Id is Offset + Head,
    (   mention(Id, _)
    ->  noun_phrase(Sentence, Id, Dependents, Node)
    ;   ( is_verb(Tree, Head) ; member(Dependent, Dependents), is_subject(Dependent) )
    ->  clause_node(Sentence, Head, Dependents, Node)
    ;   phrases(Sentence, Dependents, Children),
        Node = node(xp, none, Children)
    ).

is_subject(Relation-_) :-
    memberchk(Relation, [nsubj, nsubjpass, csubj, expl]).

%   S -> what precedes the verb, and VP. A conjoined verb has an S of its own, as
%   if its subject were said again, and the two are sisters under another S.
clause_node(Sentence, Verb, Dependents, Node) :-
    get_dict(tree, Sentence, Tree),
    partition(is_conjoined_clause(Tree), Dependents, Conjoined, Own),
    partition(is_outside_predicate(Verb), Own, Outside, Inside),
    phrases(Sentence, Outside, Before),
    phrases(Sentence, Inside, Complements),
    exclude(is_empty, [node(vp, none, Complements)], Predicate),
    append(Before, Predicate, Children),
    phrases(Sentence, Conjoined, Sisters),
    (   Sisters == []
    ->  Node = node(s, none, Children)
    ;   Node = node(s, none, [node(s, none, Children)|Sisters])
    ).

is_conjoined_clause(Tree, conj-Verb) :-
    is_verb(Tree, Verb).

is_outside_predicate(Verb, Relation-Index) :-
    ( Index < Verb -> true ; is_subject(Relation-Index) ).

%   NP -> possessor, N-bar, adjuncts. Only an "of" phrase counts as the noun's argument.
noun_phrase(Sentence, Id, Dependents, Node) :-
    get_dict(tree, Sentence, Tree),
    map_list_to_pairs(place(Tree), Dependents, Placed),
    maplist(phrases_at(Sentence, Placed), [possessor, nbar, adjunct, conjunct],
            [Possessors, Arguments, Adjuncts, Conjuncts]),
    exclude(is_empty, [node(nbar, none, Arguments)], Nbar),
    append([Possessors, Nbar, Adjuncts], Children),
    (   Conjuncts == []
    ->  Node = node(np, Id, Children)
    ;   coordination(Sentence, Id, Group),
        Node = node(np, Group, [node(np, Id, Children)|Conjuncts])
    ).

place(Tree, Relation-Index, Place) :-
    (   Relation == poss
    ->  Place = possessor
    ;   Relation == conj
    ->  Place = conjunct
    ;   ( memberchk(Relation, [compound, amod, nmod]) ; lower(Tree, Index, of) )
    ->  Place = nbar
    ;   Place = adjunct
    ).

phrases_at(Sentence, Placed, Place, Nodes) :-
    findall(Dependent, member(Place-Dependent, Placed), Dependents),
    phrases(Sentence, Dependents, Nodes).

coordination(Sentence, First, Group) :-
    get_dict(mentions, Sentence, Ids),
    member(Group, Ids),
    mention(Group, Mention),
    get_dict(members, Mention, [First|_]),
    !.
coordination(_, _, none).
