:- module(mentions, [sentence_mentions/2]).

/** <module> The mentions of a sentence, in the order that memory should meet them

A mention is a dict. Its id is the tick of its head word, a tick being a
token's place in the whole text; a coordination has the tick of its *and*.

  - all: id, sentence, start and end (ticks, inclusive), form, role, level,
    governor (a lemma), preposition (or none), clause (the verb's tick, or 0), quote
  - nouns: the keys of noun_phrase/3, possessor (an id, or none), members
    (ids), conjunct (true or false), and same_as:
    the id of the mention that it only describes, or none
  - pronouns, whose form is `pronoun`: class, case (subject, object,
    possessive or reflexive), subject (the id of its clause's, or none),
    disjoint (ids that it cannot share a referent with), empty (see
    empty_it/3, or none)
*/

:- set_prolog_flag(optimise, true).
:- use_module(clauses).
:- use_module(empty_it).
:- use_module(nouns).
:- use_module(tree).
:- use_module('../knowledge/pronouns').
:- use_module('../knowledge/words').

%!  sentence_mentions(+Sentence:dict, -Mentions:list(dict)) is det.

sentence_mentions(Sentence, Mentions) :-
    _{tree:Tree, offset:Offset, number:Number} :< Sentence,
    compound_name_arity(Tree, _, Count),
    found(1, Count, at(Tree, Offset, Number), Found),
    foldl(coordination(Tree, Offset, Found), Found, Groups, []),
    append(Found, Groups, All),
    maplist(placed(Tree, Offset, Found), All, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Mentions).

found(Index, Count, At, Found) :-
    (   Index > Count
    ->  Found = []
    ;   (   mention(At, Index, Mention)
        ->  Found = [Index-Mention|Rest]
        ;   Found = Rest
        ),
        Next is Index + 1,
        found(Next, Count, At, Rest)
    ).

mention(at(Tree, Offset, Sentence), Index, Mention) :-
    (   pronoun_at(Tree, Index, Class, Inflection)
    ->  role(Tree, Index, Role, Governor),
        clause_of(Tree, Index, Verb),
        pronoun_details(Tree, Offset, Index, Class, Inflection, Role, Verb, Details),
        First = Index,
        Last = Index
    ;   noun_phrase(Tree, Index, Description),
        role(Tree, Index, Role, Governor),
        clause_of(Tree, Index, Verb),
        span(Tree, Index, First, Last),
        (   child(Tree, Index, poss, Owner)
        ->  Possessor is Offset + Owner
        ;   Possessor = none
        ),
        (   ( attachment(Tree, Index, conj, Head), is_noun(Tree, Head)
            ; child(Tree, Index, conj, Next), is_noun(Tree, Next)
            )
        ->  Conjunct = true
        ;   Conjunct = false
        ),
        put_dict(_{possessor:Possessor, members:[], same_as:none, conjunct:Conjunct},
                 Description, Details)
    ),
    Id is Offset + Index,
    Start is Offset + First,
    End is Offset + Last,
    (   Verb == 0
    ->  Clause = 0
    ;   Clause is Offset + Verb
    ),
    (   lemma(Tree, Governor, Lemma)
    ->  true
    ;   Lemma = none
    ),
    clause_level(Tree, Verb, Level),
    quote(Tree, Index, Quote),
    (   attachment(Tree, Index, pobj, Above), lower(Tree, Above, Preposition)
    ->  true
    ;   Preposition = none
    ),
    put_dict(Details,
             mention{id:Id, sentence:Sentence, start:Start, end:End, role:Role, level:Level,
                     governor:Lemma, preposition:Preposition, clause:Clause, quote:Quote},
             Mention).

pronoun_at(Tree, Index, Class, Inflection) :-
    lower(Tree, Index, Word),
    pronoun(Word, Class, Inflection),
    (   third_person(Class)
    ->  \+ ( word(Tree, Index, 'IT'), is_noun(Tree, Index) )
    ;   \+ is_noun(Tree, Index)  % a mine, the US, Henry I
    ).

pronoun_details(Tree, Offset, Index, Class, Inflection, Role, Verb, Details) :-
    case(Inflection, Role, Case),
    (   Case == reflexive, attachment(Tree, Index, appos, Stressed)  % "he himself"
    ->  Subject is Offset + Stressed
    ;   Role \== subject,
        subject_of(Tree, Verb, Local),
        Local \== Index
    ->  whole_phrase(Class, Tree, Local, Whole),
        Subject is Offset + Whole
    ;   Subject = none
    ),
    findall(Id,
            ( disjoint(Case, Role, Tree, Index, Verb, Other),
              whole_phrase(Class, Tree, Other, Phrase),
              Id is Offset + Phrase
            ),
            Disjoint),
    (   Class == it, empty_it(Tree, Index, Construction)
    ->  Empty = Construction
    ;   Empty = none
    ),
    Details = _{form:pronoun, class:Class, case:Case, subject:Subject, disjoint:Disjoint,
                empty:Empty}.

%   For *they*, the first of several conjuncts stands for their coordination.
whole_phrase(Class, Tree, Index, Whole) :-
    (   Class == they,
        conjunction(Tree, Index, And)
    ->  Whole = And
    ;   Whole = Index
    ).

conjunction(Tree, Index, And) :-
    child(Tree, Index, conj, Next),
    ( child(Tree, Index, cc, And) ; conjunction(Tree, Next, And) ),
    !.

case(plain, Role, Case) :-
    (   Role == subject
    ->  Case = subject
    ;   Role == possessor
    ->  Case = possessive
    ;   Case = object
    ).
case(possessive, _, possessive).
case(reflexive, _, reflexive).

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
%   Nobody inherits or steals what is theirs already.
disjoint(possessive, _, Tree, Index, Verb, Other) :-
    attachment(Tree, Index, poss, Owned),
    attachment(Tree, Owned, dobj, Verb),
    lemma(Tree, Verb, Lemma),
    word_class(Lemma, acquiring),
    subject_of(Tree, Verb, Other).
%   "a picture of it", "its lid"
disjoint(Case, _, Tree, Index, _, Other) :-
    Case \== reflexive,
    enclosing_noun(Tree, Index, Noun),
    (   Other = Noun
    ;   attachment(Tree, Noun, appos, Other)  % "Millie, her maid"
    ;   attachment(Tree, Noun, attr, Be),  % "he is his brother"
        subject_of(Tree, Be, Other),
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

%   A phrase runs up to its head, and over an "of" phrase that simply ends it. One with a
%   possessor is given whole: cut short, "my dad who ..." would be mostly "my".
span(Tree, Index, First, Last) :-
    left_edge(Tree, Index, Edge),
    opening_word(Tree, Edge, Index, First),
    Next is Index + 1,
    children(Tree, Index, Children),
    (   last_postmodifier(Children, Index, Modifier),
        right_edge(Tree, Modifier, End),
        (   memberchk(poss-_, Children)
        ->  true
        ;   Modifier == Next,
            lower(Tree, Next, of),
            End - Next =< 4
        )
    ->  closing_word(Tree, End, Last)
    ;   Last = Index
    ).

last_postmodifier(Children, Head, Modifier) :-
    reverse(Children, Reversed),
    member(Relation-Modifier, Reversed),
    Modifier > Head,
    memberchk(Relation, [prep, relcl, acl]),
    !.

closing_word(Tree, Edge, Last) :-
    (   attachment(Tree, Edge, punct, _)
    ->  Before is Edge - 1,
        closing_word(Tree, Before, Last)
    ;   Last = Edge
    ).

opening_word(Tree, Edge, Head, First) :-
    (   Edge < Head,
        attachment(Tree, Edge, Relation, _),
        memberchk(Relation, [punct, cc, intj, preconj, prep, mark, dep])
    ->  Next is Edge + 1,
        opening_word(Tree, Next, Head, First)
    ;   First = Edge
    ).

%   "Nora and Ivan" is a mention, besides each of the two.
coordination(Tree, Offset, Found, Index-First, [Place-Group|Groups], Groups) :-
    children(Tree, Index, Children),
    memberchk(conj-_, Children),
    \+ ( attachment(Tree, Index, conj, Head), memberchk(Head-_, Found) ),
    conjuncts(Tree, Found, Index, Pairs),
    Pairs = [_, _|_],
    conjunction(Tree, Index, And),
    !,
    pairs_values(Pairs, Members),
    maplist(get_dict(id), Members, Ids),
    last(Pairs, LastIndex-Last),
    Place is LastIndex + 0.5,
    Id is Offset + And,
    (   member(Member, Members), get_dict(class, Member, Class), \+ third_person(Class)
    ->  Category = with_speaker, Sort = person
    ;   Category = coordination,
        (   _{sort:Sort} :< First
        ->  true
        ;   Sort = person
        )
    ),
    _{sentence:Sentence, start:Start, role:Role, level:Level, governor:Governor, clause:Clause,
      quote:Quote, preposition:Preposition} :< First,
    get_dict(end, Last, End),
    Group = mention{id:Id, sentence:Sentence, start:Start, end:End, role:Role, level:Level,
                    governor:Governor, clause:Clause, quote:Quote, form:coordination, key:and,
                    preposition:Preposition,
                    name:none, modifiers:[], number:plural, sort:Sort, category:Category,
                    gender:unknown, likely:unknown, possessor:none, members:Ids, same_as:none,
                    conjunct:false}.
coordination(_, _, _, _, Groups, Groups).

conjuncts(Tree, Found, Index, [Index-Mention|Others]) :-
    memberchk(Index-Mention, Found),
    (   child(Tree, Index, conj, Next),
        conjuncts(Tree, Found, Next, Others)
    ->  true
    ;   Others = []
    ).

%   Most mentions are met where they stand. One that describes another comes
%   after it, and a subject that a pronoun anticipates comes first.
placed(Tree, Offset, Found, Index-Mention0, Place-Mention) :-
    (   ( float(Index) ; get_dict(form, Mention0, pronoun) )
    ->  Place is float(Index),
        Mention = Mention0
    ;   describes(Tree, Found, Index, Mention0, Other)
    ->  Place is max(Index, Other) + 0.25,
        Id is Offset + Other,
        put_dict(same_as, Mention0, Id, Mention)
    ;   anticipated(Tree, Found, Index, Mention0, Pronoun)
    ->  Place is Pronoun - 0.25,
        Mention = Mention0
    ;   Place is float(Index),
        Mention = Mention0
    ).

describes(Tree, Found, Index, Mention, Other) :-
    attachment(Tree, Index, Relation, Head),
    (   Relation == appos,
        memberchk(Head-Described, Found),
        \+ names(Mention, Described),
        \+ child(Tree, Index, conj, _),
        Other = Head
    ;   Relation == attr,
        \+ child(Tree, Head, neg, _),
        \+ _{form:name} :< Mention,
        subject_of(Tree, Head, Other),
        memberchk(Other-Described, Found),
        \+ ( _{class:Class} :< Described, ( Class == it ; \+ third_person(Class) ) ),
        \+ _{category:demonstrative} :< Described
    ;   child(Tree, Index, appos, Other),
        memberchk(Other-Described, Found),
        names(Described, Mention)
    ),
    alike(Mention, Described),
    !.

names(Name, Description) :-
    _{form:name} :< Name,
    _{form:Form} :< Description,
    Form \== name,
    Form \== pronoun.

alike(Mention, Described) :-
    _{number:Number, sort:Sort, gender:Gender} :< Mention,
    (   _{class:Class} :< Described
    ->  class_features(Class, features(OtherGender, Number, _)),
        ( Number == plural ; is_being(Sort) )
    ;   _{number:Number, sort:OtherSort, gender:OtherGender} :< Described,
        \+ ( Sort == person, \+ is_being(OtherSort) ),
        \+ ( OtherSort == person, \+ is_being(Sort) ),
        \+ ( _{form:name} :< Mention, _{form:name} :< Described )
    ),
    \+ ( Gender == male, OtherGender == female ),
    \+ ( Gender == female, OtherGender == male ).

%   "Before she left, Maria ...", "In his youth, Byron ..."
anticipated(Tree, Found, Index, Mention, Pronoun) :-
    _{role:subject, start:Start, id:Id} :< Mention,
    attachment(Tree, Index, _, Verb),
    Verb > Index,
    child(Tree, Verb, Relation, Fronted),
    Fronted < Index,
    ( Relation == advcl ; Relation == prep ),
    left_edge(Tree, Fronted, From),
    member(Pronoun-Earlier, Found),
    Pronoun >= From,
    Pronoun < Index - (Id - Start),
    _{class:Class} :< Earlier,
    third_person(Class),
    !.
