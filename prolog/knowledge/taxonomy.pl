:- module(anaphora_taxonomy,
          [ wordnet_parent/2,           % +Concept, -Parent
            wordnet_ancestor/2,         % +Concept, -Ancestor
            wordnet_synset/2,           % +Concept, -Synset
            name_concept/2,             % +Name, -Concept
            capitalised/2               % +Word, -Written
          ]).

/** <module> WordNet's nouns as concepts: its synset dog.1 is the concept dog:1 */

:- use_module(wordnet).

%!  wordnet_parent(+Concept, -Parent) is semidet.
%
%   A word leads to its synset if that has another name, and a synset to its hypernym.

wordnet_parent(Lemma:Sense, Parent) :-
    (   wordnet_synset(Lemma:Sense, Synset),
        Synset \== Lemma:Sense
    ->  Parent = Synset
    ;   atomic_list_concat([Lemma, Sense], '.', Name),
        hypernym(Name, Above),
        synset_concept(Above, Parent)
    ).

%!  wordnet_ancestor(+Concept, ?Ancestor) is nondet.

wordnet_ancestor(Concept, Ancestor) :-
    wordnet_parent(Concept, Parent),
    ( Ancestor = Parent ; wordnet_ancestor(Parent, Ancestor) ).

%!  wordnet_synset(+Concept, -Synset) is semidet.
%
%   Synset is the commonest sense of the word whose concept is Lemma:1.

wordnet_synset(Lemma:1, Synset) :-
    noun_sense(Lemma, Name, _, _, _),
    synset_concept(Name, Synset).

%!  name_concept(+Name, -Concept) is semidet.
%
%   The bearer of Name, such as boston:1, is a Concept.

name_concept(Name:_, Concept) :-
    atomic_list_concat([First|_], '_', Name),
    (   given_name(First, _, common)
    ->  Concept = person:1
    ;   capitalised(Name, Written),
        noun_sense(Written, Synset, Category, _, _)
    ->  (   Category == person
        ->  Concept = person:1
        ;   hypernym(Synset, Above),
            synset_concept(Above, Concept)
        )
    ;   given_name(First, _, _),
        Concept = person:1
    ).

%!  capitalised(+Word:atom, -Written:atom) is det.

capitalised(Word, Written) :-
    sub_atom(Word, 0, 1, After, Initial),
    sub_atom(Word, 1, After, 0, Rest),
    upcase_atom(Initial, Capital),
    atom_concat(Capital, Rest, Written).

synset_concept(Name, Lemma:Sense) :-
    file_name_extension(Lemma, Digits, Name),
    atom_number(Digits, Sense).
