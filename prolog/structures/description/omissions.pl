:- module(anaphora_omissions, [unrepresented/3]).

/** <module> Words that change the truth of a clause in a way that a description cannot hold

"He almost died" must not say that he died. Besides the words that are listed
here, any negation or "only" that no rule has expressed counts as one.
*/

:- use_module('../../text/tree').
:- use_module(wording, [conjunction_before/3, verb_lemma/3]).

%!  unrepresented(+Tree, +Expressed:list, -Index) is nondet.
%
%   The token at Index is such a word. The quantifiers have Expressed some tokens.

unrepresented(Tree, Expressed, Index) :-
    lower(Tree, Index, Word),
    \+ memberchk(Index, Expressed),
    once(changes_truth(Word, Tree, Index)).

changes_truth(Word, Tree, Index) :-
    listed(Word, Class),
    applies(Class, Word, Tree, Index).
changes_truth(_, Tree, Index) :-
    is_verb(Tree, Index),
    verb_lemma(Tree, Index, Lemma),
    listed(Lemma, verb),
    (   Lemma == pretend
    ;   child(Tree, Index, Relation, Child),
        (   Relation == xcomp, \+ ( Lemma == stop, child(Tree, Child, aux, _) )
        ;   Relation == ccomp, Lemma \== forget
        ;   Relation == prep, lower(Tree, Child, from), child(Tree, Child, pcomp, _)
        )
    ).
changes_truth(Word, _, _) :-
    atomic_list_concat([Prefix, _|_], -, Word),
    memberchk(Prefix, [ex, non, pseudo, quasi]).
changes_truth(long, Tree, Index) :-
    near(Tree, Index, 1, as),
    near(Tree, Index, -1, As),
    memberchk(As, [as, so]).
changes_truth(_, Tree, Index) :-  % but Ann cannot; but Ann did not
    attachment(Tree, Index, Relation, _),
    \+ memberchk(Relation, [aux, auxpass]),
    (   tag(Tree, Index, 'MD'), \+ child(Tree, Index, xcomp, _)
    ;   lemma(Tree, Index, do), child(Tree, Index, neg, Not), Not > Index
    ).
changes_truth(case, Tree, Index) :-
    near(Tree, Index, -1, in).
changes_truth(_, Tree, Index) :-  % three or four
    tag(Tree, Index, 'CD'),
    near(Tree, Index, 1, Joiner),
    Other is Index + 2,
    tag(Tree, Other, 'CD'),
    ( memberchk(Joiner, [or, to, -]) ; Joiner == and, near(Tree, Index, -1, between) ),
    \+ ( Joiner == (-), lower(Tree, Index, Tens), atom_concat(_, ty, Tens) ).

applies(always, _, _, _).
applies(adverb, _, Tree, Index) :-
    \+ is_noun(Tree, Index),
    \+ is_verb(Tree, Index).
applies(adjective, _, Tree, Index) :-
    attachment(Tree, Index, Relation, _),
    memberchk(Relation, [amod, nmod, compound]).
applies(prefix, Word, Tree, Index) :-
    near(Tree, Index, 1, -),
    ( Word == so -> near(Tree, Index, 2, called) ; true ).
applies(after_negation, _, Tree, Index) :-
    near(Tree, Index, -1, Not),
    memberchk(Not, [not, 'n\'t']),
    \+ is_not_only(Tree, Index).
applies(before(Next), _, Tree, Index) :-
    near(Tree, Index, 1, Next).
applies(marker, _, Tree, Index) :-
    (   attachment(Tree, Index, Relation, _), memberchk(Relation, [mark, prep])
    ;   attachment(Tree, Index, advcl, _), child(Tree, Index, ccomp, _)
    ).
applies(comparing, _, Tree, Index) :-  % more men than women
    attachment(Tree, Index, Relation, Noun),
    memberchk(Relation, [amod, det]),
    is_noun(Tree, Noun),
    lower(Tree, Than, than),
    Than > Index.
applies(only, _, Tree, Index) :-
    \+ is_not_only(Tree, Index),
    \+ ( Before is Index - 1, Before > 0, tag(Tree, Before, Tag),  % the only child
         memberchk(Tag, ['DT', 'PRP$', 'POS']),
         attachment(Tree, Index, _, Noun), is_noun(Tree, Noun) ).
applies(negation, _, Tree, Index) :-
    Next is Index + 1,
    \+ is_not_only(Tree, Next),
    \+ ( attachment(Tree, Index, neg, Verb), negates_alone(Tree, Verb, Index) ).
applies(no, _, Tree, Index) :-
    \+ ( attachment(Tree, Index, det, Noun), tag(Tree, Noun, Tag),
         \+ memberchk(Tag, ['JJR', 'RBR']) ),
    \+ tag(Tree, Index, 'UH').
applies(neither, _, Tree, Index) :-
    attachment(Tree, Index, Relation, Head),
    (   lower(Tree, Nor, nor), Nor > Index
    ->  \+ child(Tree, Head, conj, _),
        \+ ( child(Tree, Head, _, First), child(Tree, First, cc, Nor), First > Index )
    ;   \+ memberchk(Relation, [det, nsubj, nsubjpass, dobj, pobj])
    ).
applies(nor, _, Tree, Index) :-
    (   \+ attachment(Tree, Index, cc, _)
    ;   attachment(Tree, Index, cc, First), First > Index
    ;   Next is Index + 1, attachment(Tree, Next, conj, _), lemma(Tree, Next, Lemma),  % nor did Mary
        ( memberchk(Lemma, [do, be, have]) ; tag(Tree, Next, 'MD') )
    ).
applies(or, _, Tree, Index) :-  % in the house or in the barn; a red or blue car
    attachment(Tree, Index, cc, First),
    First < Index,
    (   is_verb(Tree, First)
    ->  \+ ( child(Tree, First, conj, Second), is_verb(Tree, Second) )
    ;   attachment(Tree, First, Relation, _),
        memberchk(Relation, [prep, agent, amod, compound, prt])
    ;   child(Tree, First, conj, Second), is_verb(Tree, Second)
    ).
applies(either, _, Tree, Index) :-
    attachment(Tree, Index, _, First),
    once(( lower(Tree, Or, or), Or > Index )),
    \+ ( child(Tree, First, conj, Second), conjunction_before(Tree, Second, or) ).
applies(condition, _, Tree, Index) :-  % with nothing that it is a condition of
    attachment(Tree, Index, _, Head),
    ( Head == 0 ; attachment(Tree, Head, root, _) ).
applies(inverted, _, Tree, Index) :-  % were he rich, ...
    ( Verb = Index ; attachment(Tree, Index, aux, Verb) ),
    attachment(Tree, Verb, advcl, _),
    left_edge(Tree, Verb, Index),
    child(Tree, Verb, nsubj, _).
applies(but, _, Tree, Index) :-  % all but two
    \+ ( lower(Tree, Only, _), Only < Index, is_not_only(Tree, Only) ),
    attachment(Tree, Index, Relation, Head),
    (   Relation \== cc
    ;   tag(Tree, Head, Tag), \+ is_verb(Tree, Head), \+ memberchk(Tag, ['JJ', 'JJR', 'RB', 'IN'])
    ).
applies(would, _, Tree, Index) :-  % would have left
    attachment(Tree, Index, aux, Verb),
    child(Tree, Verb, aux, Have), lower(Tree, Have, Word), memberchk(Word, [have, '\'ve']),
    \+ ( child(Tree, Verb, advcl, Condition), child(Tree, Condition, mark, If), lower(Tree, If, if) ).

%   "Did not eat and sleep" may deny either verb, or only the two together.
negates_alone(Tree, Verb, Not) :-
    ( is_verb(Tree, Verb) ; attachment(Tree, Verb, ccomp, _) ),
    \+ ( child(Tree, Verb, neg, Other), Other \== Not ),
    \+ ( child(Tree, Verb, cc, And), lower(Tree, And, and),
         child(Tree, Verb, conj, Second), tag(Tree, Verb, 'VB'),
         ( tag(Tree, Second, 'VB') ; tag(Tree, Second, 'VBP') ),
         \+ child(Tree, Second, aux, _), \+ child(Tree, Second, nsubj, _),
         child(Tree, Verb, aux, _)
       ).

is_not_only(Tree, Index) :-
    (   lower(Tree, Index, 'not only')
    ;   lower(Tree, Index, only), near(Tree, Index, -1, not),
        Not is Index - 1, \+ ( attachment(Tree, Not, neg, Verb), is_verb(Tree, Verb) )
    ),
    !.

near(Tree, Index, Offset, Word) :-
    Other is Index + Offset,
    Other > 0,
    lower(Tree, Other, Word).

term_expansion(class(Class, Words), Facts) :-
    findall(listed(Word, Class), member(Word, Words), Facts).

class(always, [ hardly, scarcely, barely, almost, nearly, seldom, rarely, allegedly, supposedly,
                reportedly, reputedly, apparently, seemingly, ostensibly, purportedly, presumably,
                probably, possibly, perhaps, maybe, conceivably, arguably, hopefully, virtually,
                practically, partly, partially, theoretically, hypothetically, nominally, falsely,
                potentially, solely, exclusively, nowhere, otherwise, lest, except, excepting,
                excluding, according, 'according to', 'apart from', 'except that', 'only if',
                'in case', 'provided that', 'as long as', 'so long as', 'or else', 'would-be',
                'so-called', 'self-styled', 'one-time', 'make-believe', 'no more', half,
                'instead of'
              ]).
class(adverb, [likely]).
class(adjective, [ fake, former, false, alleged, counterfeit, imaginary, imagined, pretend, pretended,
                   supposed, future, potential, possible, prospective, fictional, fictitious,
                   artificial, toy, mock, phony, phoney, bogus, sham, imitation, suspected, apparent,
                   putative, erstwhile, mythical, nonexistent, forged, attempted, probable, purported,
                   reputed, aspiring, spurious, virtual, faux, ersatz, presumed, seeming, ostensible,
                   hypothetical, intended, replica, pseudo, wannabe, onetime, quondam
                 ]).
class(prefix, [ex, non, pseudo, quasi, would, so]).
class(verb, [ fail, pretend, feign, neglect, omit, forget, avoid, prevent, refrain, cease, stop, quit,
              hinder, dissuade
            ]).
class(after_negation, [ always, necessarily, all, both, quite, entirely, completely, fully, wholly,
                        often, usually, just, merely, because
                      ]).
class(before(than), [rather, other]).
class(before(of), [instead]).
class(before(from), [apart, aside, far]).
class(marker, [provided, providing, supposing, assuming, save, barring]).
class(comparing, [more, fewer, less]).
class(only, [only]).
class(negation, [not, 'n\'t', 'n’t', never, 'no longer']).
class(no, [no]).
class(neither, [neither]).
class(nor, [nor]).
class(or, [or, nor]).
class(either, [either]).
class(condition, [if, unless]).
class(inverted, [were, had, should]).
class(but, [but]).
class(would, [would, '\'d']).
