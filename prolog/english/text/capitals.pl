:- module(anaphora_capitals, [names_among/2]).

/** <module> Which words are names, in a text that was written all in capitals */

:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').

%!  names_among(+Tokens:list, -Names:list(string)) is det.
%
%   Tokens has [Word, Lemma, Tag], as the tagger reads the text in lower
%   case. A word is a name if at least a third of its uses look like one.

names_among(Tokens, Names) :-
    findall(Word-Vote,
            ( nextto([Before|_], [Word, Lemma, Tag], [['.']|Tokens]),
              ( looks_named(Before, Word, Lemma, Tag) -> Vote = 2 ; Vote = -1 )
            ),
            Votes),
    keysort(Votes, Sorted),
    group_pairs_by_key(Sorted, ByWord),
    findall(Name,
            ( member(Word-Own, ByWord), sum_list(Own, Sum), Sum >= 0, atom_string(Word, Name) ),
            Names).

looks_named(_, _, _, Tag) :-
    sub_atom(Tag, 0, _, _, 'NNP').
looks_named(Before, _, _, _) :-
    memberchk(Before, [mr, mrs, dr, 'mr.', 'mrs.', 'ms.', 'dr.']).
looks_named(_, Word, Lemma, Tag) :-
    memberchk(Tag, ['NN', 'NNS', 'FW', 'JJ']),
    \+ word_class(Word, _),
    \+ noun_sense(Word, _, _, _, _),
    \+ noun_sense(Lemma, _, _, _, _),
    (   Tag == 'JJ'
    ->  given_name(Word, _, common)
    ;   \+ verb_sense(Word, _, _, _, _),
        \+ ( member(Ending, [ing, ly]), sub_atom(Word, _, _, 0, Ending) )
    ).
looks_named(_, Word, _, _) :-
    title(Word, _),
    \+ noun_sense(Word, _, _, _, _).
