:- module(anaphora_agreement, [singular_verbs/3]).

/** <module> The verbs that change when a singular phrase takes the place of *they* */

:- use_module('../../text/clauses').
:- use_module('../../text/tree').

%!  singular_verbs(+Tree, +Pronoun, -Changes:list) is semidet.
%
%   Changes has [Index, Form] for each. Fails if the sentence needs a plural, or if the
%   parse does not show the verb. A contracted verb is left to the caller.

singular_verbs(Tree, Pronoun, Changes) :-
    (   lower(Tree, Pronoun, they),
        \+ child(Tree, Pronoun, conj, _),
        \+ attachment(Tree, Pronoun, conj, _)
    ->  attachment(Tree, Pronoun, Relation, Verb),
        memberchk(Relation, [nsubj, nsubjpass]),
        is_verb(Tree, Verb),
        \+ needs_plural(Tree, Pronoun, Verb),
        phrase(changes(Tree, Verb, finite), Changes)
    ;   Changes = []
    ).

needs_plural(Tree, Pronoun, Verb) :-
    (   child(Tree, Verb, attr, Noun), tag(Tree, Noun, Tag), memberchk(Tag, ['NNS', 'NNPS'])
    ;   token(Tree, Index), Index > Pronoun, Index < Pronoun + 4,
        lower(Tree, Index, Word), memberchk(Word, [all, both, each])
    ;   child(Tree, Verb, _, Child),
        lower(Tree, Child, Word), memberchk(Word, [themselves, together, other, ai])
    ;   lower(Tree, Verb, ai)
    ),
    !.

%   A verb that is joined to one with an auxiliary may share it: "they will come and go".
changes(Tree, Verb, Expected) -->
    { finite_word(Tree, Verb, Finite),
      ( Finite == Verb -> Shared = Expected ; Shared = infinitive ),
      findall(Next, ( child(Tree, Verb, conj, Next), is_verb(Tree, Next),
                      \+ own_subject(Tree, Next, _) ), Joined)
    },
    change(Tree, Finite, Expected),
    joined(Joined, Tree, Shared).

joined([], _, _) --> [].
joined([Verb|Verbs], Tree, Expected) -->
    changes(Tree, Verb, Expected),
    joined(Verbs, Tree, Expected).

finite_word(Tree, Verb, Finite) :-
    (   child(Tree, Verb, Relation, Auxiliary),
        memberchk(Relation, [aux, auxpass])
    ->  Finite = Auxiliary
    ;   Finite = Verb
    ).

change(Tree, Index, Expected) -->
    { lower(Tree, Index, Word), tag(Tree, Index, Tag) },
    (   { Word == were }
    ->  [[Index, was]]
    ;   { \+ sub_atom(Word, 0, _, _, '\''), is_present(Tag, Word, Expected) }
    ->  { third_singular(Word, Form) },
        [[Index, Form]]
    ;   []
    ).

is_present('VBP', _, _).
is_present('VB', Word, finite) :- Word \== be.

third_singular(Word, Form) :-
    (   memberchk(Word-Irregular, [are-is, have-has])
    ->  Form = Irregular
    ;   member(Ending, [s, x, z, ch, sh, o]), atom_concat(_, Ending, Word)
    ->  atom_concat(Word, es, Form)
    ;   atom_concat(Stem, y, Word), sub_atom(Stem, _, 1, 0, Letter),
        \+ memberchk(Letter, [a, e, o, u])
    ->  atom_concat(Stem, ies, Form)
    ;   atom_concat(Word, s, Form)
    ).
