:- module(anaphora_clauses,
          [ role/4,                     % +Tree, +Index, -Role, -Governor
            clause_of/3,                % +Tree, +Index, -Verb
            clause_level/3,             % +Tree, +Verb, -Level
            subject_of/3,               % +Tree, +Verb, -Subject
            own_subject/3,              % +Tree, +Verb, -Subject
            first_conjunct/3,           % +Tree, +Index, -First
            is_speech_verb/2            % +Tree, +Verb
          ]).

/** <module> Grammatical roles, and the subjects that clauses leave unsaid */

:- set_prolog_flag(optimise, true).
:- use_module(tree).
:- use_module('../knowledge/words').

%!  role(+Tree, +Index, -Role, -Governor:integer) is det.
%
%   Role is subject, object, indirect, agent, oblique (in a verb's
%   prepositional phrase), modifier (in a noun's), possessor, existential,
%   predicate, aside (vocatives and adverbials), fragment or other. Governor
%   is the word that gives it, or 0. Conjuncts and appositives share a role.

role(Tree, Index, Role, Governor) :-
    attachment(Tree, Index, Relation, Head),
    (   inverted_speaker(Tree, Index, Verb)
    ->  Role = subject,
        Governor = Verb
    ;   relation_role(Relation, Tree, Index, Head, Role0, Governor0)
    ->  Role = Role0,
        Governor = Governor0
    ;   Role = other,
        Governor = Head
    ).

relation_role(nsubj, Tree, _, Head, Role, Governor) :-
    (   attachment(Tree, Head, ccomp, Verb),
        is_small_clause(Tree, Head)
    ->  Role = object, Governor = Verb
    ;   Role = subject, Governor = Head
    ).
relation_role(nsubjpass, _, _, Head, subject, Head).
relation_role(dobj, Tree, _, Head, Role, Head) :-
    (   lemma(Tree, Head, Verb), word_class(Verb, presenting), \+ own_subject(Tree, Head, _),
        Before is Head - 1, tag(Tree, Before, Tag), memberchk(Tag, ['RB', 'RP', 'IN', 'EX'])
    ->  Role = existential
    ;   Role = object
    ).
relation_role(dative, _, _, Head, indirect, Head).
relation_role(poss, _, _, Head, possessor, Head).
relation_role(oprd, _, _, Head, predicate, Head).
relation_role(npadvmod, _, _, Head, aside, Head).
relation_role(intj, _, _, Head, aside, Head).
relation_role(root, _, _, _, fragment, 0).
relation_role(attr, Tree, _, Head, Role, Head) :-
    (   child(Tree, Head, expl, _)
    ->  Role = existential
    ;   Role = predicate
    ).
relation_role(pobj, Tree, _, Preposition, Role, Governor) :-
    attachment(Tree, Preposition, Relation, Governor),
    (   Relation == agent
    ->  Role = agent
    ;   Relation == dative
    ->  Role = indirect
    ;   is_noun(Tree, Governor)
    ->  Role = modifier
    ;   Role = oblique
    ).
relation_role(conj, Tree, _, Head, Role, Governor) :-
    \+ is_verb(Tree, Head),
    role(Tree, Head, Role, Governor).
relation_role(appos, Tree, _, Head, Role, Governor) :-
    role(Tree, Head, Role, Governor).

%   "made him go", "found her asleep"
is_small_clause(Tree, Head) :-
    tag(Tree, Head, Tag),
    \+ memberchk(Tag, ['VBD', 'VBZ', 'VBP', 'MD']),
    children(Tree, Head, Children),
    \+ memberchk(aux-_, Children),
    \+ memberchk(auxpass-_, Children).

%   In `"No," said the king` the parser often takes the king for an object.
inverted_speaker(Tree, Index, Verb) :-
    attachment(Tree, Index, _, Verb),
    Verb < Index,
    Before is Verb - 1,
    Before > 0,
    word(Tree, Before, Mark),
    ( Mark == '\u201D' ; Mark == '\u2019' ),
    is_speech_verb(Tree, Verb),
    left_edge(Tree, Index, First),
    First =:= Verb + 1,
    !.

%!  is_speech_verb(+Tree, +Verb) is semidet.

is_speech_verb(Tree, Verb) :-
    lemma(Tree, Verb, Lemma),
    word_class(Lemma, speech),
    is_verb(Tree, Verb),
    !.

%!  clause_of(+Tree, +Index, -Verb) is det.
%
%   Verb is the nearest verb above the token, or 0.

clause_of(Tree, Index, Verb) :-
    attachment(Tree, Index, _, Head),
    (   ( Head == 0 ; is_verb(Tree, Head) )
    ->  Verb = Head
    ;   clause_of(Tree, Head, Verb)
    ).

%!  clause_level(+Tree, +Verb, -Level) is det.
%
%   Level is main, complement, adverbial, relative or other.

clause_level(_, 0, main) :-
    !.
clause_level(Tree, Verb, Level) :-
    attachment(Tree, Verb, Relation, Head),
    (   ( Relation == conj ; Relation == xcomp )
    ->  clause_level(Tree, Head, Level)
    ;   Relation == ccomp, Verb < Head  % clauses joined by a semicolon, and quoted speech
    ->  Level = main
    ;   level(Relation, Level0)
    ->  Level = Level0
    ;   Level = other
    ).

level(root, main).
level(ccomp, complement).
level(advcl, adverbial).
level(relcl, relative).
level(acl, relative).

%!  own_subject(+Tree, +Verb, -Subject) is semidet.
%
%   The subject that is written in the verb's own clause.

own_subject(Tree, Verb, Subject) :-
    children(Tree, Verb, Children),
    (   Next is Verb + 1,
        member(_-Subject, Children),
        Subject >= Next,
        inverted_speaker(Tree, Subject, Verb)
    ->  true
    ;   memberchk(nsubj-Subject, Children)
    ->  true
    ;   memberchk(nsubjpass-Subject, Children)
    ).

%!  subject_of(+Tree, +Verb, -Subject) is semidet.
%
%   The subject, written or understood. A relative pronoun stands for its noun.

subject_of(Tree, Verb, Subject) :-
    attachment(Tree, Verb, Relation, Head),
    (   own_subject(Tree, Verb, Own)
    ->  (   tag(Tree, Own, Tag), memberchk(Tag, ['WP', 'WDT']),
            first_conjunct(Tree, Verb, First),
            attachment(Tree, First, relcl, Noun)
        ->  Subject = Noun
        ;   Subject = Own
        )
    ;   ( Relation == acl ; Relation == relcl )
    ->  Subject = Head
    ;   Relation == xcomp,
        child(Tree, Head, dobj, Object),
        \+ lemma(Tree, Head, promise)
    ->  Subject = Object
    ;   clause_of(Tree, Verb, Higher),
        (   Relation == conj,  % "had her taken away, and said": only finite verbs share a subject
            tag(Tree, Verb, 'VBD'),
            attachment(Tree, Higher, Embedding, Outer), memberchk(Embedding, [ccomp, acl, xcomp]),
            is_small_clause(Tree, Higher)
        ->  ( is_verb(Tree, Outer) -> Shared = Outer ; clause_of(Tree, Outer, Shared) )
        ;   Shared = Higher
        ),
        subject_of(Tree, Shared, Subject)
    ).

%!  first_conjunct(+Tree, +Index, -First) is det.

first_conjunct(Tree, Index, First) :-
    (   attachment(Tree, Index, conj, Head), Head > 0
    ->  first_conjunct(Tree, Head, First)
    ;   First = Index
    ).
