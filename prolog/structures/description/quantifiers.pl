:- module(anaphora_quantifiers,
          [ quantifier/5,               % +Tree, +Index, +Form, -Quantifier, -Number
            quantifying/2,              % +Tree, +Index
            quantifier_tokens/2,        % +Tree, -Indices
            has_only/2,                 % +Tree, +Index
            implies_none/1,             % +Quantifier
            implied_noun/3,             % +Tree, +Index, -Lemma
            generalised/4               % +VerbGroup, +Verb, +Arguments0, -Arguments
          ]).

/** <module> How many things a noun phrase speaks of

Parsers attach the words of "no more than three" in many ways, so such phrases
are read from the order of the words.
*/

:- use_module('../../text/tree').

%!  quantifier(+Tree, +Index, +Form, -Quantifier, -Number) is det.
%
%   Quantifier is exists, any, forall, the, no, most, many, few, several, wh,
%   only, a numeral N, Bound(N) for a bound of bound/2, not(Quantifier), `bare`,
%   or `none` for a name or a pronoun.

quantifier(Tree, Index, Form, Quantifier, Number) :-
    tag(Tree, Index, Tag),
    ( memberchk(Tag, ['NNS', 'NNPS']) -> Number = plural ; Number = singular ),
    (   Form == pronoun
    ->  Quantifier = none
    ;   quantifier_phrase(Tree, Index, Found, _)
    ->  Quantifier = Found
    ;   plain_quantifier(Tree, Index, Found)
    ->  Quantifier = Found
    ;   Form == name
    ->  Quantifier = none
    ;   has_only(Tree, Index), \+ child(Tree, Index, conj, _)
    ->  Quantifier = only
    ;   Quantifier = bare
    ).

plain_quantifier(Tree, Index, Quantifier) :-
    findall(Found, determiner(Tree, Index, Found), Candidates),
    (   member(Quantifier, Candidates), \+ memberchk(Quantifier, [the, exists, any])
    ->  true
    ;   Candidates = [Quantifier|_]
    ).

%!  implies_none(+Quantifier) is semidet.
%
%   What is said with Quantifier may be true of nothing at all.

implies_none(no).
implies_none(few).
implies_none(not(_)).
implies_none(at_most(_)).
implies_none(fewer_than(_)).

%   The noun has a quantifier of several words, whose tokens are Used.
quantifier_phrase(Tree, Noun, Quantifier, Used) :-
    (   child(Tree, Noun, Relation, First), First < Noun,
        memberchk(Relation, [det, predet, amod, nummod])
    ;   First = Noun
    ),
    (   tag(Tree, First, 'CD')
    ->  numeral(Tree, First, Numeral, Start, End),
        (   bound(Words, Bound), preceded(Tree, Start, Words, Used0),
            \+ is_preposition(Tree, Words, Used0)
        ->  Quantifier =.. [Bound, Numeral]
        ;   Or is End + 1, More is End + 2, lower(Tree, Or, or), lower(Tree, More, Word),
            memberchk(Word-Bound, [more-at_least, fewer-at_most, less-at_most])
        ->  Quantifier =.. [Bound, Numeral], Used0 = [Or, More]
        ;   preceded(Tree, Start, [not], Used0), Numeral == one
        ->  Quantifier = no
        ;   Start < End
        ->  Quantifier = Numeral, Used0 = []
        ),
        numlist(Start, End, Digits),
        append(Used0, Digits, Used)
    ;   lower(Tree, First, Word),
        (   preceded(Tree, First, [not], [Not]), Used = [Not, First],
            \+ follows_auxiliary(Tree, Not),
            negated(Word, Quantifier)
        ;   Word == few, preceded(Tree, First, [a], Used), Quantifier = several
        )
    ),
    !.

%   "Talked about three men" gives no bound.
is_preposition(Tree, Words, [Last|_]) :-
    last(Words, Word),
    memberchk(Word, [about, around, over, under, to]),
    attachment(Tree, Last, prep, _).

%   In "did not all pass" and "is not a doctor" the negation is the verb's.
follows_auxiliary(Tree, Not) :-
    attachment(Tree, Not, _, Head),
    is_verb(Tree, Head),
    Before is Not - 1,
    lemma(Tree, Before, Lemma),
    ( memberchk(Lemma, [be, do, have]) ; tag(Tree, Before, 'MD') ; tag(Tree, Before, 'PRP') ).

negated(Word, Quantifier) :-
    ( standing_alone(Word, Plain, _) -> true ; quantifier_word(Word, Plain) ),
    (   memberchk(Plain, [exists, any]) -> Quantifier = no
    ;   memberchk(Plain, [forall, many]), Quantifier = not(Plain)
    ).

bound([Not, more, than], at_most) :- member(Not, [no, not]).
bound([Not, Fewer, than], at_least) :- member(Not, [no, not]), member(Fewer, [fewer, less]).
bound([more, than], more_than).
bound([over], more_than).
bound([fewer, than], fewer_than).
bound([less, than], fewer_than).
bound([under], fewer_than).
bound([at, least], at_least).
bound([at, most], at_most).
bound([up, to], at_most).
bound([Word], exactly) :- member(Word, [exactly, precisely, only]).
bound([Word], about) :- member(Word, [about, around, roughly, approximately]).

numeral(Tree, Index, Numeral, Start, End) :-
    numeral_edge(Tree, -1, Index, First),
    numeral_edge(Tree, 1, Index, End),
    Before is First - 1,
    (   lower(Tree, Before, a), lower(Tree, First, Big), is_round(Big)
    ->  Start = Before
    ;   Start = First
    ),
    findall(Word, ( between(First, End, Each), lower(Tree, Each, Word), Word \== (-) ), Words),
    atomic_list_concat(Words, '_', Numeral).

numeral_edge(Tree, Step, Index, Edge) :-
    Next is Index + Step,
    Beyond is Next + Step,
    (   tag(Tree, Next, 'CD')
    ->  numeral_edge(Tree, Step, Next, Edge)
    ;   Beyond > 0, tag(Tree, Beyond, 'CD'), Left is min(Index, Beyond), lower(Tree, Left, Word),
        lower(Tree, Next, Joiner),
        ( Joiner == and -> is_round(Word) ; Joiner == (-), atom_concat(_, ty, Word) )
    ->  numeral_edge(Tree, Step, Beyond, Edge)
    ;   Edge = Index
    ).

is_round(Word) :-
    memberchk(Word, [dozen, hundred, thousand, million, billion]).

%   Words come just before the token Index. A token may be several of them.
preceded(_, _, [], []).
preceded(Tree, Index, Words, [Previous|Used]) :-
    Previous is Index - 1,
    Previous > 0,
    lower(Tree, Previous, Token),
    atomic_list_concat(Last, ' ', Token),
    append(Earlier, Last, Words),
    preceded(Tree, Previous, Earlier, Used).

%!  has_only(+Tree, +Index) is semidet.
%
%   "Only" is about the noun phrase whose head is at Index.

has_only(Tree, Index) :-
    only_noun(Tree, _, Index),
    !.

only_noun(Tree, Only, Noun) :-
    lower(Tree, Only, only),
    \+ ( Before is Only - 1, Before > 0, tag(Tree, Before, Tag),
         ( memberchk(Tag, ['DT', 'PRP$', 'POS']) ; lower(Tree, Before, not) ) ),
    Next is Only + 1,
    (   attachment(Tree, Next, Relation, _), memberchk(Relation, [prep, dative, agent]),
        child(Tree, Next, pobj, Object)
    ->  Noun = Object
    ;   phrase_head(Tree, Next, Noun)
    ),
    \+ ( plain_quantifier(Tree, Noun, Quantifier), \+ memberchk(Quantifier, [the, exists]) ),
    \+ lower(Tree, Next, some),
    \+ quantifier_phrase(Tree, Noun, _, _),
    \+ ( attachment(Tree, Noun, nsubj, Verb), child(Tree, Verb, conj, Other),
         \+ child(Tree, Other, nsubj, _) ).

phrase_head(Tree, Index, Head) :-
    attachment(Tree, Index, Relation, Above),
    (   memberchk(Relation, [nsubj, nsubjpass, dobj, pobj, dative, attr])
    ->  Head = Index
    ;   memberchk(Relation, [det, amod, compound, poss, nummod]),
        phrase_head(Tree, Above, Head)
    ).

%!  quantifier_tokens(+Tree, -Indices:list) is det.
%
%   These tokens are expressed by the quantifiers, and mean nothing further.

quantifier_tokens(Tree, Indices) :-
    findall(Index,
            (   token(Tree, Noun), attachment(Tree, Noun, Relation, _),
                memberchk(Relation, [nsubj, nsubjpass, dobj, pobj, dative, attr, npadvmod, conj,
                                     poss, appos]),
                quantifier_phrase(Tree, Noun, _, Used),
                member(Index, Used)
            ;   only_noun(Tree, Index, _)
            ),
            Indices).

determiner(Tree, Index, Quantifier) :-
    lower(Tree, Index, Word),
    (   standing_alone(Word, Quantifier, _)
    ;   ( Word == none ; \+ is_noun(Tree, Index) ), quantifier_word(Word, Quantifier)
    ;   tag(Tree, Index, 'CD'), \+ quantifier_word(Word, _), child(Tree, Index, prep, _),
        Quantifier = Word
    ).
determiner(Tree, Index, Quantifier) :-
    child(Tree, Index, Relation, Child),
    lower(Tree, Child, Word),
    \+ ( memberchk(Word, [either, neither, both]), child(Tree, Index, conj, _) ),
    (   Relation == poss
    ->  Quantifier = the
    ;   memberchk(Relation, [det, predet, amod, nummod]), quantifier_word(Word, Listed)
    ->  Quantifier = Listed
    ;   Relation == nummod, Child < Index,
        Quantifier = Word
    ).

%!  quantifying(+Tree, +Index) is semidet.
%
%   The token is a quantifier, though the parser may call it an adjective.

quantifying(Tree, Index) :-
    lower(Tree, Index, Word),
    quantifier_word(Word, _).

quantifier_word(Word, Quantifier) :-
    (   spelt(Found, Words), memberchk(Word, Words)
    ->  Quantifier = Found
    ;   memberchk(Word, [most, many, few, several, two, three, four, five, six, seven, eight, nine])
    ->  Quantifier = Word
    ).

spelt(exists, [a, an, some, another, one, 'such a', 'such an']).
spelt(any, [any, either]).
spelt(forall, [every, each, all, both]).
spelt(the, [the, this, that, these, those]).
spelt(no, [no, neither, none, zero]).
spelt(several, ['a few']).
spelt(many, ['a lot of', 'lots of', 'plenty of', 'a great many', 'a good many', 'many a']).
spelt(wh, [which, what]).

standing_alone(Word, Quantifier, Noun) :-
    member(Start-Quantifier, [every-forall, some-exists, any-any, no-no]),
    atom_concat(Start, End, Word),
    memberchk(End-Noun, [one-person, ' one'-person, '-one'-person, body-person, thing-entity]).
standing_alone(Word, wh, Noun) :-
    memberchk(Word-Noun, [who-person, whom-person, what-entity, which-entity]).
standing_alone(this, the, entity).
standing_alone(that, the, entity).

%!  implied_noun(+Tree, +Index, -Lemma:atom) is semidet.
%
%   "Everyone" implies person, and "each of the boys" implies boy.

implied_noun(Tree, Index, Lemma) :-
    lower(Tree, Index, Word),
    (   standing_alone(Word, _, Noun)
    ->  Lemma = Noun
    ;   ( quantifier_word(Word, _) ; tag(Tree, Index, 'CD') ),
        child(Tree, Index, prep, Of), child(Tree, Of, pobj, Whole), is_noun(Tree, Whole)
    ->  lemma(Tree, Whole, Lemma)
    ).

%!  generalised(+VerbGroup:dict, +Verb, +Arguments0:list, -Arguments:list) is det.
%
%   The subjects of "birds fly" and "a wug is a bird" get the quantifier `generic`.

generalised(Group, Verb, [Role-Subject|Others], [Role-General|Others]) :-
    _{tense:present, aspects:[]} :< Group,
    Verb \== exist,
    Subject \== unstated,
    noun{form:common} :< Subject,
    (   _{quantifier:bare, number:plural} :< Subject
    ;   _{quantifier:exists} :< Subject,
        Others = [attribute-Kind],
        noun{quantifier:exists} :< Kind
    ),
    !,
    put_dict(quantifier, Subject, generic, General).
generalised(_, _, Arguments, Arguments).
