:- module(anaphora_repetition, [repetition/3]).

/** <module> How a noun phrase is worded when it is said again */

:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
:- use_module('../../text/tree').
:- use_module('../text/nouns').

%!  repetition(+Tree, +Mention:list, -Wording) is det.
%
%   Mention is [Head, First, Last]. Wording is `quantified`, `unwieldy`, or a dict with these keys:
%
%     - first and last: the words to repeat
%     - article: whether *the* goes before them
%     - bare: whether it is a noun with no determiner even so
%     - genitive: whether *'s* can follow it, which it cannot in *the girls of the school*
%     - lower: whether the first has its capital only by its place
%     - number: singular, plural, or unknown if the tags cannot be trusted with a verb

repetition(Tree, [Head, Start, End], Wording) :-
    (   noun_phrase(Tree, Head, Description),
        is_noun_or_name(Tree, Head, Description)
    ->  last_word(Tree, Head, End, Last),
        (   is_quantified(Tree, Head, Start, Last, Description)
        ->  Wording = quantified
        ;   opening(Tree, Head, Start, Description, First, Article),
            is_handy(Tree, First, Last)
        ->  ( is_capital_by_place(Tree, First, Head, Description) -> Lower = true ; Lower = false ),
            phrase_number(Tree, Head, Description, Number),
            ( Article == false, get_dict(form, Description, bare) -> Bare = true ; Bare = false ),
            ( takes_genitive(Tree, Head, Last) -> Genitive = true ; Genitive = false ),
            Wording = _{bare:Bare, first:First, last:Last, article:Article, lower:Lower,
                        number:Number, genitive:Genitive}
        ;   Wording = unwieldy
        )
    ;   Wording = unwieldy
    ).

%   "That" or "the two" would say no more than the pronoun.
is_noun_or_name(Tree, Head, Description) :-
    (   get_dict(form, Description, name)
    ->  word(Tree, Head, Word),
        \+ ( upcase_atom(Word, Word), downcase_atom(Word, Word) ),
        \+ ( lower(Tree, Head, Lower), word_class(Lower, endearment),
             \+ child(Tree, Head, compound, _) ),
        \+ ( Next is Head + 1, member(At, [Head, Next]), lower(Tree, At, Latin),
             memberchk(Latin, [et, al, 'al.']) )
    ;   is_noun(Tree, Head),
        \+ lemma(Tree, Head, one),
        \+ lemma(Tree, Head, other),
        \+ may_be_verb(Tree, Head)
    ).

%   The parser takes all of "The user types." for a noun phrase.
may_be_verb(Tree, Head) :-
    attachment(Tree, Head, root, _),
    lemma(Tree, Head, Lemma),
    (   noun_sense(Lemma, _, _, _, _)
    ->  child(Tree, Head, compound, _),
        verb_sense(Lemma, _, _, _, _)
    ;   Head > 1
    ).

last_word(Tree, Head, End, Last) :-
    Next is Head + 1,
    (   End > Head, End - Head =< 5, lower(Tree, Next, of)
    ->  Last = End
    ;   (   child(Tree, Head, nummod, Next),  % "Apollo 11", but not "the word two or three times"
            \+ child(Tree, Head, det, _)
        ;   child(Tree, Head, nummod, Next), word(Tree, Next, Number), upcase_atom(Number, Number)
        ;   child(Tree, Head, case, Next), \+ attachment(Tree, Head, poss, _)  % "McDonald's"
        )
    ->  Last = Next
    ;   Last = Head
    ).

%   "the King of Spain's" is a title.
takes_genitive(Tree, Head, Last) :-
    \+ ( Last > Head + 1, word(Tree, Head, Word), lower(Tree, Head, Word) ).

is_quantified(Tree, Head, Start, Last, Description) :-
    (   get_dict(form, Description, negative)
    ;   get_dict(form, Description, quantified), \+ lower(Tree, Start, both)
    ;   lemma(Tree, Head, Lemma), word_class(Lemma, group_of), Lemma \== group,
        \+ get_dict(form, Description, definite),
        child(Tree, Head, prep, Of), lower(Tree, Of, of)
    ;   between(Start, Last, Index),
        lower(Tree, Index, Word),
        (   word_class(Word, somebody)
        ;   word_class(Word, something)
        ;   memberchk(Word, [no, nothing, none, every, each, any, few, fewer, many, several,
                             hundreds, thousands, millions, dozens, lots, whose])
        ;   Index == Start, memberchk(Word, [most, more, much, less, enough, such, certain, various,
                                             numerous, countless])
        ;   Word == the, Before is Index - 1, lower(Tree, Before, half)
        ;   Word == all, Before is Index - 1, lower(Tree, Before, Hedge),
            memberchk(Hedge, [nearly, almost, not])
        )
    ),
    !.

%   A phrase starts at its determiner or possessor, without "only", "all" or "about".
opening(Tree, Head, Start, Description, First, Article) :-
    (   child(Tree, Head, det, Determiner), Determiner >= Start, Determiner < Head
    ->  (   lower(Tree, Determiner, Word),
            memberchk(Word, [a, an, another, some, both])
        ->  First is Determiner + 1, Article = true
        ;   First = Determiner, Article = false
        )
    ;   child(Tree, Head, poss, Owner), Owner < Head
    ->  left_edge(Tree, Owner, Edge),
        (   lower(Tree, Edge, Word), memberchk(Word, [a, an, another])
        ->  First is Edge + 1, Article = true
        ;   lower(Tree, Edge, all), Edge < Owner
        ->  First is Edge + 1, Article = false
        ;   First = Edge, Article = false
        )
    ;   get_dict(form, Description, name)
    ->  \+ ( Start < Head, lower(Tree, Head, Word), word(Tree, Head, Word),
             \+ ( word(Tree, Start, Opening), lower(Tree, Start, Opening) ) ),  % a mistagged verb
        name_start(Tree, Start, Head, First), Article = false
    ;   child(Tree, Head, nummod, Count), Count < Head
    ->  Count == Start, Article = true,
        ( lower(Tree, Count, one) -> First is Count + 1 ; First = Count )
    ;   bare_start(Tree, Start, Head, First),
        ( needs_article(Tree, Head, Description) -> Article = true ; Article = false )
    ).

%   "poor little Anne" is Anne, and "Old Mr. Brown" is Mr. Brown.
name_start(Tree, Index, Head, First) :-
    between(Index, Head, First),
    lower(Tree, First, Title),
    memberchk(Title, [mr, 'mr.', mrs, 'mrs.', miss, ms, 'ms.', dr, 'dr.']),
    !.
name_start(Tree, Index, Head, First) :-
    (   between(Index, Head, Place),
        At is Head + Index - Place,
        At < Head,
        \+ is_part_of_name(Tree, At)
    ->  Next is At + 1
    ;   Next = Index
    ),
    (   Next < Head, lower(Tree, Next, Joint), memberchk(Joint, [-, &, of, and])
    ->  First is Next + 1
    ;   First = Next
    ).

is_part_of_name(Tree, Index) :-
    word(Tree, Index, Word),
    (   memberchk(Word, [-, &, de, van, von, der, den, da, di, la, le, bin, al, of, and])
    ->  true
    ;   \+ lower(Tree, Index, Word),
        \+ ( Index == 1, tag(Tree, 1, Tag), memberchk(Tag, ['JJ', 'RB', 'UH']),
             attachment(Tree, 1, Relation, _), Relation \== compound )
    ).

bare_start(Tree, Start, Head, First) :-
    (   Start < Head,
        (   attachment(Tree, Start, advmod, Head)
        ;   tag(Tree, Start, 'WRB')
        ;   lower(Tree, Start, Word), memberchk(Word, [even, only, especially])
        )
    ->  First is Start + 1
    ;   First = Start
    ).

%   "as captain", but not "Mother" or a contract's "Tenant"
needs_article(Tree, Head, Description) :-
    _{number:singular, sort:person} :< Description,
    word(Tree, Head, Word),
    lower(Tree, Head, Word).
%   Said again without it, "passengers who could not pay" would be all passengers.
needs_article(Tree, Head, _) :-
    child(Tree, Head, Relation, Clause),
    memberchk(Relation, [relcl, acl]),
    Next is Head + 1,
    Clause > Head,
    \+ word(Tree, Next, ',').
%   "Soldiers came" tells of some soldiers, and "soldiers obey" of all.
needs_article(Tree, Head, Description) :-
    get_dict(number, Description, plural),
    \+ lemma(Tree, Head, people),
    attachment(Tree, Head, Relation, Verb),
    memberchk(Relation, [nsubj, nsubjpass, dobj]),
    (   tag(Tree, Verb, 'VBD')
    ;   child(Tree, Verb, _, Auxiliary), Auxiliary < Verb, lower(Tree, Auxiliary, Word),
        memberchk(Word, [was, were, had])
    ).

is_handy(Tree, First, Last) :-
    Last - First < 9,
    \+ ( between(First, Last, Index),
         word(Tree, Index, Word),
         memberchk(Word, ['(', ')', '[', ']', '\u201C', '\u201D', '\u2018', '\u2019', '"', --, :, ;,
                          '.', ?, !, *, '|', <, >, =])
       ).

is_capital_by_place(Tree, Index, Head, Description) :-
    tag(Tree, Index, Tag),
    (   memberchk(Tag, ['DT', 'PRP$', 'CD'])
    ->  true
    ;   begins_sentence(Tree, Index),
        \+ memberchk(Tag, ['NNP', 'NNPS']),
        \+ ( Index == Head, ( get_dict(form, Description, name)
                            ; _{number:singular, sort:person} :< Description ) ),
        lemma(Tree, Index, Lemma),
        (   noun_sense(Lemma, _, _, _, _)
        ->  true
        ;   Tag \== 'NN',
            word(Tree, Index, Written),
            \+ ( ( Name = Written ; atom_concat(Name, s, Written) ), noun_sense(Name, _, _, _, _) )
        )
    ).

begins_sentence(Tree, Index) :-
    Before is Index - 1,
    (   word(Tree, Before, :)
    ->  true
    ;   \+ ( between(1, Before, Earlier), word(Tree, Earlier, Word), \+ upcase_atom(Word, Word) )
    ).

phrase_number(Tree, Head, Description, Number) :-
    _{number:Tagged, sort:Sort, form:Form} :< Description,
    (   Tagged == plural
    ->  Number = plural
    ;   ( lower(Tree, Head, Word), atom_concat(Stem, s, Word), \+ atom_concat(_, s, Stem)
        ; Form \== name, memberchk(Sort, [thing, animal])  % "the sheep"
        )
    ->  Number = unknown
    ;   Number = singular
    ).
