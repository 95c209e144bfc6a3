:- module(anaphora_heads,
          [ headed/5,                   % +Phrase, +Form, -Before, -Head, -After
            is_modal/1,                 % ?Lemma
            is_coordinator/1            % +Word
          ]).

/** <module> The head of each phrase of the two grammars, and how the other parts depend on it

The relations are those of spaCy's English parser, and `gap` for a fronted noun phrase.
*/

:- use_module('../../knowledge/wordnet').
:- use_module('../lexicon/lexicon').

%!  headed(+Phrase, +Form, -Before:list, -Head:pair, -After:list) is det.
%
%   Head is Part-Form, and the others are each dependant(Relation, Part, Form).
%   A Form says which reading of a word is meant: that of a verb is finite,
%   nonfinite, a cell of its paradigm or auxiliary(Lemma), and a noun with no
%   determiner is `bare`.

headed(Phrase, Form, Before, Main-MainForm, After) :-
    Phrase =.. [Label|Given],
    once(regrouped(Label, Given, Parts)),
    once(head(Label, Parts, Left, Main, Right)),
    once(head_form(Label, Left, Main, Form, MainForm)),
    dependants(Left, [Main|Right], place(Label, before, Main, Form), Before),
    dependants(Right, [], place(Label, after, Main, Form), After).

%   The thesis's trees take the shapes of the wide grammar's, and an owner gets a phrase.
regrouped(vp, [Group|Rest], Parts) :-
    functor(Group, verbs, _),
    phrase(verb_words(Group), Words),
    nested(Words, Rest, Nested),
    regrouped(vp, Nested, Parts).
regrouped(vp, [Verb, np(noun(her, Antecedent)), Owned|Rest], Parts) :-
    Owned =.. [np|Words],  % the thesis's grammar prefers two objects
    \+ ( member(Word, Words), \+ is_one_of(Word, [adj, adjs, noun]) ),
    last(Words, noun(Noun)),
    known_reading(Noun, noun([_, _, _, _, type:common], [_, num:sing, _])),
    Phrase =.. [np, det(her, Antecedent)|Words],
    regrouped(vp, [Verb, Phrase|Rest], Parts).
regrouped(Label, Given, Parts) :-
    append(Left, [pps(First, Next)|Right], Given),
    append(Left, [First, Next|Right], Spliced),
    regrouped(Label, Spliced, Parts).
regrouped(Label, [First, conj(Word), Next], [First, adverbial(conj(Word), Next)]) :-
    memberchk(Label, [sents, vps]),
    \+ is_coordinator(Word).
regrouped(np, [spec(Determiner, Genitive)|Rest], Parts) :-
    regrouped(np, [Determiner, Genitive|Rest], Parts).
regrouped(np, Given, [Owner|Owned]) :-
    reverse(Given, Backwards),
    append(Later, [Genitive|Earlier], Backwards),
    owner_noun(Genitive, Noun),
    reverse(Later, Owned),
    reverse([noun(Noun)|Earlier], Words),
    Phrase =.. [np|Words],
    Owner = owner(Phrase, case('\'s')).
regrouped(_, Parts, Parts).

owner_noun(gen(Word), Noun) :- ( atom_concat(Noun, '\'s', Word) -> true ; Noun = Word ).
owner_noun(det(Word), Noun) :- atom_concat(Noun, '\'s', Word).

verb_words(Group) -->
    ( { Group =.. [verbs|Parts] } -> foldl(verb_words, Parts) ; [Group] ).

nested([Word|Words], Rest, Parts) :-
    (   memberchk(verb(_), Words)
    ->  (   Words = [inf(To)|Others]
        ->  nested(Others, Rest, Inner), Phrase =.. [vp|Inner],
            Parts = [Word, infinitive(inf(To), Phrase)]
        ;   nested(Words, Rest, Inner), Phrase =.. [vp|Inner],
            Parts = [Word, Phrase]
        )
    ;   append([Word|Words], Rest, Parts)
    ).

head(Label, Parts, Left, Main, []) :-
    memberchk(Label, [vp, inverted]),
    append(Left, [Main], Parts),
    is_one_of(Main, [vp, vps]),
    \+ memberchk(conj(_), Left),
    ( memberchk(verb(Word), Left) -> auxiliary(Word, Main, _, _, _) ; true ).
head(adjs, [Degree, Main], [Degree], Main, []) :-
    is_one_of(Degree, [deg, adv, neg, wh, measure]).
head(reported, [Speech, Tag|Rest], [Speech], Tag, Rest).
head(Label, Parts, Left, Main, Right) :-
    head_labels(Label, Labels),
    append(Left, [Main|Right], Parts),
    is_one_of(Main, Labels).
head(np, Parts, Left, Main, Right) :-  % the youngest; all three of them
    append(Left, [Main|Right], Parts),
    \+ ( Right = [Next|_], is_one_of(Next, [adj, num, conj, det, deg]) ).
head(Label, Parts, Left, Main, []) :-
    memberchk(Label, [sents, advs, adverbial, infinitive, purpose, question, topic, relative,
                      small, exclamation]),
    append(Left, [Main], Parts).
head(_, [Main|Right], [], Main, Right).

head_labels(sents, [sent, sents, inverted, reported, question, command, exclamation, topic]).
head_labels(sent, [vp, vps]).
head_labels(vps, [vp, vps]).
head_labels(vp, [verb]).
head_labels(inverted, [verb]).
head_labels(complement, [sent, sents, inverted, vp, vps, infinitive]).
head_labels(np, [noun, pro, expl]).
head_labels(nps, [np, nps]).
head_labels(adjs, [adj, adjs]).

head_form(Label, Left, Main, _, Form) :-
    memberchk(Label, [vp, inverted]),
    memberchk(verb(Word), Left),
    auxiliary(Word, Main, _, _, Form).
head_form(np, Left, _, _, Form) :-
    ( member(Part, Left), is_one_of(Part, [det, num, owner]) -> Form = determined ; Form = bare ).
head_form(Label, _, _, Outer, Form) :-
    phrase_form(Label, Outer, Form).

phrase_form(Label, _, base) :- memberchk(Label, [infinitive, command]).
phrase_form(Label, _, nonfinite) :- memberchk(Label, [participle, gerund, small]).
phrase_form(Label, Form, Form) :- memberchk(Label, [vp, vps]).
phrase_form(_, _, finite).

auxiliary(Word, Phrase, Lemma, Relation, Form) :-
    first_verb(Phrase, Next),
    (   governs(Lemma, Relation, Form), known_reading(Word, verb(Lemma:_, _, _)),
        known_reading(Next, verb(_, Form, _))
    ;   governs(Lemma, Relation, Form), Form \== pres_part, Lemma \== get,  % the lexicon's slips
        known_reading(Word, verb(Lemma:_, _, _))
    ),
    !.

governs(be, aux, pres_part).
governs(be, auxpass, past_part).
governs(get, auxpass, past_part).
governs(have, aux, past_part).
governs(do, aux, base).
governs(Modal, aux, base) :- is_modal(Modal).

%!  is_modal(?Lemma:atom) is nondet.

is_modal(can). is_modal(may). is_modal(must). is_modal(shall). is_modal(should). is_modal(will).

first_verb(Phrase, Word) :-
    Phrase =.. [_|Parts],
    member(Part, Parts),
    (   Part = verb(Word)
    ;   is_one_of(Part, [vp, vps, verbs]), first_verb(Part, Word)
    ),
    !.

dependants([], _, _, []).
dependants([Part|Parts], Beyond, Place, [dependant(Relation, Part, Form)|Dependants]) :-
    Place = place(Label, Side, Main, Outer),
    append(Parts, Beyond, Following),
    functor(Part, Kind, _),
    (   Part = verb(Word), Side == before, auxiliary(Word, Main, Lemma, Relation, _)
    ->  ( Outer == finite -> Form = auxiliary(Lemma) ; Form = Outer )
    ;   once(relation(Label, Side, Main, Kind, Part, Following, Relation)),
        once(dependant_form(Label, Relation, Main, Outer, Form))
    ),
    (   Label == inverted, Relation == nsubj  % what follows is as in a verb phrase
    ->  Next = place(vp, Side, Main, Outer)
    ;   Next = Place
    ),
    dependants(Parts, Beyond, Next, Dependants).

dependant_form(vps, _, _, Form, Form).
dependant_form(_, xcomp, _, _, nonfinite).
dependant_form(np, compound, noun(Word), _, bare) :-
    known_reading(Word, noun([_, _, _, _, type:proper], _)).
dependant_form(_, _, _, _, finite).

%   relation(+Label, +Side, +Head, +Kind, +Part, +Following, -Relation)
relation(_, _, _, case, _, _, case).
relation(Label, Side, _, conj, conj(Word), _, Relation) :-
    (   memberchk(Label, [adverbial, comparison]) -> Relation = mark
    ;   Side == before, memberchk(Word, [both, either, neither, 'not only']) -> Relation = preconj
    ;   Relation = cc
    ).
relation(Label, after, _, Kind, _, _, conj) :-
    memberchk(Label-Kinds, [ nps-[np, nps], adjs-[adj, adjs], pps-[pp, pps], advs-[adv, prt],
                             complement-[complement], complements-[complement],
                             vps-[vp, vps], sent-[vp, vps], inverted-[vp, vps]
                           ]),
    memberchk(Kind, Kinds).
relation(sents, after, _, Kind, _, _, conj) :-
    Kind \== adverbial.
relation(reported, Side, _, _, Part, _, Relation) :-
    ( Side == after, arg(1, Part, conj(_)) -> Relation = conj ; Relation = ccomp ).
relation(Label, _, _, np, np(There), _, expl) :-
    memberchk(Label, [sent, inverted]),
    arg(1, There, there).
relation(Label, _, _, Kind, _, _, nsubj) :-
    memberchk(Label, [sent, inverted, small, purpose]),
    memberchk(Kind, [np, nps]).
relation(sent, before, _, Kind, _, [_], csubj) :-
    memberchk(Kind, [gerund, purpose, complement]).
relation(Label, before, _, Kind, Part, Following, Relation) :-
    memberchk(Label, [relative, complement, question, topic, exclamation]),
    ( memberchk(Kind, [np, adjs]) ; arg(1, Part, Word), memberchk(Word, [who, whom, which, what])
    ; Part == rel(that)
    ),
    ( last(Following, Clause), is_one_of(Clause, [vp, vps]) -> Relation = nsubj ; Relation = gap ).
relation(Label, after, _, Kind, _, _, Relation) :-
    memberchk(Label, [pp, comparison]),
    (   memberchk(Kind, [np, nps, adv, adj]) -> Relation = pobj
    ;   Kind == pp -> Relation = prep
    ;   Relation = pcomp
    ).
relation(np, Side, _, Kind, Part, _, Relation) :-
    (   Side == before,
        (   ( Kind == owner ; Part = det(_, _) ; Part = wh(whose)
            ; Part = det(Word), known_reading(Word, possessive(_))
            ),
            Relation = poss
        ;   memberchk(Kind-Relation, [det-det, wh-det, num-nummod, mod-compound])
        )
    ;   memberchk(Kind-Relation, [adj-amod, adjs-amod, relative-relcl, participle-acl,
                                  complement-acl, appositive-appos])
    ).
relation(vp, after, _, Kind, _, Following, Relation) :-
    memberchk(Kind, [np, nps]),
    ( member(Next, Following), is_one_of(Next, [np, nps]) -> Relation = dative ; Relation = dobj ).
relation(vp, after, verb(Word), complement, Part, _, advcl) :-
    arg(1, Part, comp(when)),  % "returned when she was alone", but "knew when ..."
    \+ ( known_reading(Word, verb(Lemma:_, _, _)), verb_sense(Lemma, cognition, _, _, _) ).
relation(_, _, _, adv, adv(Word), _, neg) :-
    memberchk(Word, [not, never, 'no longer']).
relation(_, _, _, comp, comp(Word), _, advmod) :-
    memberchk(Word, [when, why]).
relation(_, _, _, Kind, _, _, Relation) :-
    kinds(Relation, Kinds),
    memberchk(Kind, Kinds).
relation(_, _, _, _, _, _, dep).

kinds(prep, [pp, pps]).
kinds(prt, [prt]).
kinds(neg, [neg]).
kinds(aux, [inf]).
kinds(mark, [comp]).
kinds(acomp, [adj, adjs]).
kinds(advmod, [adv, advs, deg, wh, rel, det]).
kinds(npadvmod, [measure]).
kinds(ccomp, [complement, complements, speech, small]).
kinds(xcomp, [infinitive, gerund, vp, vps]).
kinds(advcl, [adverbial, purpose, participle, comparison, condition, relative]).

is_one_of(Part, Labels) :-
    functor(Part, Label, _),
    memberchk(Label, Labels).

%!  is_coordinator(+Word:atom) is semidet.

is_coordinator(Word) :-
    memberchk(Word, [and, but, or, nor, so, yet, both, either, neither, 'not only', 'and yet',
                     'as well as', 'or else', 'but also']).
