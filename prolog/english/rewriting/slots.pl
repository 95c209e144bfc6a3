:- module(anaphora_slots, [slot/3]).

/** <module> Whether a noun phrase can stand where a pronoun does, and what must change with it */

:- use_module('../../knowledge/pronouns').
:- use_module('../../knowledge/words').
:- use_module('../../text/clauses').
:- use_module('../../text/tree').
:- use_module(agreement).
:- use_module(her).

%!  slot(+Tree, +Index, -Slot) is det.
%
%   Slot is `fixed` if only a pronoun will do, `acronym`, `second` for the end of *he or she*,
%   or a dict with these keys:
%
%     - last: the pronoun's last word
%     - clitic: null, or for a contracted verb [Plural, Singular], its full forms if known
%     - singular: the [Index, Form] of each verb that a singular phrase changes, or null if none fits
%     - partitive: whether it is as in *both of them*, where only a definite phrase fits
%     - owner: null, or the word that the pronoun must share its referent with; see needed_owner/3

slot(Tree, Index, Slot) :-
    (   word(Tree, Index, Word), upcase_atom(Word, Word)
    ->  Slot = acronym
    ;   Before is Index - 2, either_sex(Tree, Before)
    ->  Slot = second
    ;   ( either_sex(Tree, Index) -> Last is Index + 2 ; Last = Index ),
        (   needs_pronoun(Tree, Index, Last)
        ->  Slot = fixed
        ;   Next is Last + 1,
            ( full_forms(Tree, Next, Clitic) -> true ; Clitic = null ),
            ( singular_verbs(Tree, Index, Verbs) -> true ; Verbs = null ),
            ( is_partitive(Tree, Index) -> Partitive = true ; Partitive = false ),
            ( needed_owner(Tree, Index, Owner) -> true ; Owner = null ),
            Slot = _{last:Last, clitic:Clitic, singular:Verbs, partitive:Partitive, owner:Owner}
        )
    ).

%   "he or she", "his/her"
either_sex(Tree, Index) :-
    words_from(Tree, Index, [One, Joint, Other]),
    memberchk(Joint, [or, /]),
    member(Pair, [[he, she], [her, him], [her, his], [hers, his]]),
    msort([One, Other], Pair),
    !.

words_from(Tree, Index, Words) :-
    Index > 0,
    foldl(word_at(Tree), Words, Index, _).

word_at(Tree, Word, Index, Next) :-
    lower(Tree, Index, Word),
    Next is Index + 1.

word_near(Tree, Index, Distance, Word) :-
    At is Index + Distance,
    At > 0,
    lower(Tree, At, Word).

needs_pronoun(Tree, _, Last) :-  % "on his own", "he who waits"
    word_near(Tree, Last, 1, Word),
    memberchk(Word, [own, who, whom, whose]).
needs_pronoun(Tree, Index, _) :-  % "did his best", "her usual self"
    attachment(Tree, Index, poss, Head),
    lower(Tree, Head, Word),
    memberchk(Word, [best, utmost, self, selves]).
needs_pronoun(Tree, Index, _) :-  % "Her Majesty", "How It Works"
    word(Tree, Index, Word),
    \+ lower(Tree, Index, Word),
    Next is Index + 1,
    word(Tree, Next, Following),
    \+ lower(Tree, Next, Following),
    (   \+ tag(Tree, Next, 'NNP'), \+ tag(Tree, Next, 'NNPS'), Following \== 'I'
    ->  \+ upcase_atom(Following, Following)
    ;   Before is Index - 1, word(Tree, Before, Previous), atom_chars(Previous, [First|_]),
        char_type(First, alpha)
    ).
needs_pronoun(Tree, Index, _) :-
    words_from(Tree, Index, [Owner, Title]),
    pronoun(Owner, _, _),
    attachment(Tree, Index, poss, _),
    memberchk(Title, [majesty, majesties, highness, excellency, holiness, eminence, lordship,
                      ladyship]).
needs_pronoun(Tree, Index, Last) :-  % "she/her", "he (or she)", "it or they"
    member(Between, [[/], [or], ['(', or], [and, /, or]]),
    length(Between, Length),
    (   From is Last + 1, append(Between, [Other], Words)
    ;   From is Index - Length - 1, Words = [Other|Between]
    ),
    words_from(Tree, From, Words),
    pronoun(Other, Class, _),
    third_person(Class).
needs_pronoun(Tree, Index, _) :-  % "pronouns: she, her, hers"
    lower(Tree, Index, Word),
    pronoun(Word, Class, _),
    member(Step, [-1, 1]),
    word_near(Tree, Index, Step, ','),
    Distance is 2 * Step,
    word_near(Tree, Index, Distance, Other),
    pronoun(Other, Class, _),
    once(( between(1, Index, Earlier), lemma(Tree, Earlier, pronoun) )).
needs_pronoun(Tree, Index, _) :-  % "she left, didn't she?"
    word_near(Tree, Index, 1, After),
    memberchk(After, [?, '.', !, not]),
    member(Distance, [-1, -2]),
    word_near(Tree, Index, Distance, Verb),
    is_auxiliary(Verb),
    ( Distance == -1 -> true ; word_near(Tree, Index, -1, 'n\'t') ),
    Comma is Distance - 1,
    word_near(Tree, Index, Comma, Mark),
    memberchk(Mark, [',', --]).
needs_pronoun(Tree, Index, _) :-  % "saw them both", "it all"
    lower(Tree, Index, Word),
    memberchk(Word, [them, it]),
    word_near(Tree, Index, 1, Quantifier),
    memberchk(Quantifier, [all, both, each]).
needs_pronoun(Tree, Index, _) :-  % "the two of them", "the lot of them"
    word_near(Tree, Index, -1, of),
    lower(Tree, Index, them),
    word_near(Tree, Index, -3, the),
    Count is Index - 2,
    ( tag(Tree, Count, 'CD') ; lower(Tree, Count, Noun), memberchk(Noun, [pair, lot, both]) ).
needs_pronoun(Tree, Index, _) :-  % "poor him", "the word it"
    (   child(Tree, Index, Relation, _), memberchk(Relation, [amod, det, relcl, compound])
    ;   attachment(Tree, Index, compound, _)
    ;   word_near(Tree, Index, -1, Word), memberchk(Word, [word, pronoun, pronouns, the])
    ).
needs_pronoun(Tree, Index, _) :-  % "its so quiet", for "it's"
    lower(Tree, Index, Word),
    memberchk(Word, [its, their]),
    \+ ( attachment(Tree, Index, poss, Head),
         tag(Tree, Head, Tag), \+ memberchk(Tag, ['JJ', 'RB', 'VBN']) ).
needs_pronoun(Tree, Index, _) :-  % "no firm may sell its shares", whatever the answer was
    attachment(Tree, Index, poss, _),
    clause_of(Tree, Index, Verb),
    subject_of(Tree, Verb, Subject),
    Subject < Index,
    (   child(Tree, Subject, det, Determiner),
        lower(Tree, Determiner, Word),
        memberchk(Word, [no, every, each, neither, any])
    ;   lower(Tree, Subject, Word),
        word_class(Word, somebody)
    ;   child(Tree, Subject, prep, Of), lower(Tree, Of, of),  % "none of the boys"
        \+ is_noun(Tree, Subject)
    ;   lower(Tree, Subject, none)
    ;   child(Tree, Subject, cc, Joint),
        lower(Tree, Joint, Word),
        memberchk(Word, [or, nor])
    ),
    \+ ( between(Verb, Index, Between), is_noun(Tree, Between) ).
needs_pronoun(Tree, Index, _) :-
    lower(Tree, Index, her),
    is_case_in_doubt(Tree, Index).
needs_pronoun(Tree, Index, _) :-
    lower(Tree, Index, '\'em').

%   "both of them", "most of it"
is_partitive(Tree, Index) :-
    word_near(Tree, Index, -1, of),
    Quantity is Index - 2,
    tag(Tree, Quantity, Tag),
    (   memberchk(Tag, ['CD', 'DT', 'CC', 'JJ', 'JJS', 'WDT'])
    ->  true
    ;   lower(Tree, Quantity, none)
    ).

is_auxiliary(Word) :-
    memberchk(Word, [is, are, was, were, do, does, did, has, have, had, will, wo, would, can, ca,
                     could, shall, should, must, might, ai]).

%   Fails unless the word is a contracted verb.
full_forms(Tree, Index, Forms) :-
    lower(Tree, Index, Clitic),
    (   Clitic == '\'re'
    ->  Forms = [are, is]
    ;   Clitic == '\'ve'
    ->  Forms = [have, has]
    ;   memberchk(Clitic, ['\'ll', '\'d', '\'s']),
        ( full_form(Clitic, Tree, Index, Form) -> true ; Form = null ),
        Forms = [Form, Form]
    ).

full_form('\'ll', _, _, will).
full_form('\'d', Tree, Index, Form) :-
    (   word_near(Tree, Index, 1, better)
    ->  Form = had
    ;   next_verb(Tree, Index, Verb),
        tag(Tree, Verb, Tag),
        memberchk(Tag-Form, ['VB'-would, 'VBN'-had, 'VBD'-had])
    ).
full_form('\'s', Tree, Index, Form) :-
    (   next_verb(Tree, Index, Verb),
        \+ tag(Tree, Verb, 'VBG')
    ->  ( lower(Tree, Verb, been) ; child(Tree, Verb, dobj, _) ),
        Form = has
    ;   Form = is
    ).

next_verb(Tree, Index, Verb) :-
    Next is Index + 1,
    (   tag(Tree, Next, 'RB')
    ->  next_verb(Tree, Next, Verb)
    ;   is_verb(Tree, Next),
        Verb = Next
    ).
