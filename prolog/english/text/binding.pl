:- module(anaphora_binding, [disjoint/6]).

/** <module> The phrases that a pronoun cannot share a referent with */

:- set_prolog_flag(optimise, true).
:- use_module('../../text/clauses').
:- use_module(nouns).
:- use_module('../../text/tree').
:- use_module('../../knowledge/words').

%!  disjoint(+Case, +Role, +Tree, +Index, +Verb, -Other) is nondet.
%
%   The pronoun at Index, in the clause of Verb, differs from the phrase that Other heads.

%   A plain pronoun differs from the other arguments of its verb.
disjoint(object, Role, Tree, Index, Verb, Other) :-
    is_argument(Role, Tree, Index, Verb),
    \+ ( lower(Tree, Index, her), opens_phrase(Tree, Index) ),
    (   \+ ( attachment(Tree, Verb, Relation, _), loosely_controlled(Relation),
             \+ own_subject(Tree, Verb, _) ),
        subject_of(Tree, Verb, Other)
    ;   child(Tree, Verb, dobj, Other)
    ;   attachment(Tree, Index, nsubj, Verb),  % "made him go"
        attachment(Tree, Verb, ccomp, Higher),
        subject_of(Tree, Higher, Other)
    ),
    Other \== Index.
%   "a picture of it", "its lid"
disjoint(Case, _, Tree, Index, _, Other) :-
    Case \== reflexive,
    enclosing_noun(Tree, Index, Noun),
    (   Other = Noun
    ;   (   attachment(Tree, Noun, appos, Other)  % "Millie, her maid", but "Millie, her lips tight"
        ;   attachment(Tree, Noun, attr, Be),  % "he is his brother"
            subject_of(Tree, Be, Other)
        ),
        noun_phrase(Tree, Noun, Description),
        get_dict(sort, Description, person)
    ).

%   The parser cannot be trusted to tell "saw her pretty toy" from "made her happy".
opens_phrase(Tree, Index) :-
    Next is Index + 1,
    (   is_noun(Tree, Next)
    ->  true
    ;   tag(Tree, Next, Tag),
        ( Tag == 'JJ' ; lower(Tree, Next, pretty) ),
        opens_phrase(Tree, Next)
    ).

loosely_controlled(advcl).
loosely_controlled(pcomp).
loosely_controlled(relcl).

is_argument(object, _, _, _).
is_argument(indirect, _, _, _).
is_argument(agent, _, _, _).
is_argument(oblique, Tree, Index, Verb) :-
    attachment(Tree, Index, pobj, Preposition),
    attachment(Tree, Preposition, _, Verb),
    lower(Tree, Preposition, Word),
    \+ word_class(Word, locative).

enclosing_noun(Tree, Index, Noun) :-
    attachment(Tree, Index, Relation, Head),
    (   Relation == prep
    ->  lower(Tree, Index, of)
    ;   ( Relation == poss ; Relation == pobj )
    ),
    \+ is_verb(Tree, Head),
    (   \+ tag(Tree, Head, 'IN'),
        Noun = Head
    ;   enclosing_noun(Tree, Head, Noun)
    ).
