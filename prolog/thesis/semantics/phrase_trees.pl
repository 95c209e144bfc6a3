:- module(anaphora_phrase_trees, [phrase_dependencies/3]).

/** <module> A parse of the thesis's grammar or the wide one, as a dependency tree

From there on, one set of rules describes the clauses of both readers.
*/

:- use_module('../../knowledge/taxonomy', [capitalised/2]).
:- use_module('../../text/tree').
:- use_module('../lexicon/lexicon').
:- use_module(heads).

%!  phrase_dependencies(+Parse, -Tree, -Nominals:list(pair)) is det.
%
%   Nominals has Index-noun(Concept) for each noun, and Index-pronoun(Antecedent)
%   for each pronoun that was resolved.

phrase_dependencies(Parse, Tree, Nominals) :-
    once(phrase(roots(Parse), Attached)),
    foldl(number_token, Attached, 1, _),
    maplist(with_gap_filled(Attached), Attached, Tokens),
    maplist(column(Tokens), [3, 4, 5, 6], [Lemmas, Tags, Relations, Heads]),
    maplist(written, Tokens, Words),
    findall(0, member(_, Tokens), Quotes),
    tree(Words, Lemmas, Tags, Relations, Heads, Quotes, Tree),
    findall(Index-Nominal,
            ( member(token(Index, _, _, _, _, _, Nominal), Tokens), Nominal \== none ),
            Nominals).

number_token(Token, Index, Next) :-
    arg(1, Token, Index),
    Next is Index + 1.

written(token(Index, Word, _, Tag, _, _, _), Written) :-
    (   ( Index == 1 ; Tag == 'NNP' ; Word == i )
    ->  capitalised(Word, Written)
    ;   Written = Word
    ).

column(Tokens, Number, Values) :-
    maplist(arg(Number), Tokens, Values).

roots(Parse) -->
    (   { Parse =.. [fragments|Pieces] }
    ->  foldl(piece, Pieces)
    ;   attach(Parse, finite, root, 0, Top),
        ( { is_question(Parse) } -> [token(_, ?, ?, '.', punct, Top, none)] ; [] )
    ).

piece(Phrase) -->
    attach(Phrase, finite, fragment, 0, _).

is_question(question(_)).
is_question(question(_, _)).
is_question(Parse) :-
    Parse =.. [sents|Parts],
    last(Parts, Last),
    is_question(Last).

%   attach(+Phrase, +Form, ?Relation, ?Head, -Top)//: Phrase's top token depends
%   on Head. Form is what heads.pl expects of its first verb or its noun.

attach(Leaf, Form, Relation, Head, Top) -->
    { arg(1, Leaf, Word), atom(Word) },
    !,
    { once(leaf_token(Leaf, Form, Lemma, Tag, Nominal)) },
    [token(Top, Word, Lemma, Tag, Relation, Head, Nominal)].
attach(Phrase, Form, Relation, Head, Top) -->
    { headed(Phrase, Form, Before, Main-MainForm, After) },
    foldl(dependant(Top), Before),
    attach(Main, MainForm, Relation, Head, Top),
    foldl(dependant(Top), After).

dependant(Head, dependant(Relation, Phrase, Form)) -->
    attach(Phrase, Form, Relation, Head, _).

leaf_token(noun(there, _), _, there, 'EX', none).
leaf_token(noun(Word, ant(Antecedent)), _, Word, 'PRP', pronoun(Antecedent)).
leaf_token(det(Word, ant(Antecedent)), _, Word, 'PRP$', pronoun(Antecedent)).
leaf_token(det(Word), _, Word, 'PRP$', none) :-
    known_reading(Word, possessive(_)).
leaf_token(Leaf, Form, Lemma, Tag, Nominal) :-
    ( Leaf = noun(Word) ; Leaf = mod(Word) ),
    ( Form == bare -> member(Type, [proper, _]) ; member(Type, [common, _]) ),
    known_reading(Word, noun([sem:(Name:Sense)|Lexical], Semantic)),
    memberchk(type:Type, Lexical),
    (   noun_tag(Type, Word, Name, Semantic, Tag)
    ->  Lemma = Name,
        ( Leaf = noun(_) -> Nominal = noun(Name:Sense) ; Nominal = none )
    ;   Lemma = Word, Tag = 'PRP', Nominal = none
    ).
leaf_token(verb(Word), Form, Lemma, Tag, none) :-
    verb_tag(Form, Word, Lemma, Tag).
leaf_token(Leaf, _, Word, Tag, none) :-
    Leaf =.. [Label, Word|_],
    once(label_tag(Label, Word, Tag)).

noun_tag(proper, _, _, _, 'NNP').
noun_tag(common, Word, Lemma, Semantic, Tag) :-
    (   ( Word \== Lemma, memberchk(num:plur, Semantic) ; Word == people )
    ->  Tag = 'NNS'
    ;   Tag = 'NN'
    ).

verb_tag(_, Word, Lemma, 'MD') :-
    known_reading(Word, verb(Lemma:_, _, _)),
    is_modal(Lemma),
    Word \== '\'d'.
verb_tag(auxiliary(Lemma), Word, Lemma, Tag) :-
    (   is_modal(Lemma)
    ->  Tag = 'MD'
    ;   verb_tag(any, Word, Lemma, Tag)
    ).
verb_tag(Form, Word, Lemma, Tag) :-
    (   cells(Form, Cells)
    ;   Cells = [past, pres, base, past_part, pres_part]
    ),
    member(Cell, Cells),
    known_reading(Word, verb(Lemma:_, Cell, _)),
    memberchk(Cell-Tag, [past-'VBD', pres-'VBP', base-'VB', past_part-'VBN', pres_part-'VBG']).

cells(finite, [past, pres]).
cells(nonfinite, [pres_part, past_part, base]).
cells(Cell, [Cell]).

label_tag(_, Word, 'WP') :- memberchk(Word, [who, whom, what, whoever, whatever]).
label_tag(_, whose, 'WP$').
label_tag(Label, Word, 'WDT') :- memberchk(Label, [rel, wh]), memberchk(Word, [which, that]).
label_tag(Label, Word, 'WRB') :-
    memberchk(Label, [rel, wh]) ; memberchk(Word, [when, where, why]).
label_tag(conj, Word, 'CC') :- is_coordinator(Word).
label_tag(pro, Word, 'NN') :-
    member(End, [thing, body, one]), atom_concat(_, End, Word), Word \== none.
label_tag(Label, _, Tag) :-
    memberchk(Label-Tag, [adj-'JJ', adv-'RB', deg-'RB', neg-'RB', det-'DT', pro-'DT', num-'CD',
                          prep-'IN', conj-'IN', comp-'IN', inf-'TO', prt-'RP', expl-'EX',
                          intj-'UH', case-'POS']).
label_tag(_, _, 'XX').

%   A fronted phrase is the object of a stranded preposition, or else of the innermost verb.
with_gap_filled(Tokens, Token0, Token) :-
    (   Token0 = token(Index, Word, Lemma, Tag, gap, Verb, Nominal)
    ->  once(gap_site(Tokens, Verb, Relation, Head)),
        Token = token(Index, Word, Lemma, Tag, Relation, Head, Nominal)
    ;   Token = Token0
    ).

gap_site(Tokens, Verb, pobj, Preposition) :-
    member(token(Preposition, _, _, _, prep, Verb, _), Tokens),
    \+ memberchk(token(_, _, _, _, _, Preposition, _), Tokens).
gap_site(Tokens, Verb, Relation, Head) :-
    member(Link, [xcomp, ccomp]),
    memberchk(token(Inner, _, _, _, Link, Verb, _), Tokens),
    \+ memberchk(token(_, _, _, _, dobj, Inner, _), Tokens),
    gap_site(Tokens, Inner, Relation, Head).
gap_site(_, Verb, dobj, Verb).
