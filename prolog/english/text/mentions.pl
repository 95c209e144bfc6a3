:- module(anaphora_mentions, [sentence_mentions/2]).

/** <module> The mentions of a sentence, in the order that memory should meet them

A mention is a dict. Its id is the tick of its head word, a tick being a
token's place in the whole text; a coordination has the tick of its *and*.

  - all: id, sentence, paragraph, start and end (ticks, inclusive), form, role, level,
    governor (a lemma), preposition (or none), clause (the verb's tick, or 0), quote
  - nouns: the keys of noun_phrase/3, possessor (an id, or none), members
    (ids), conjunct (true or false), sequel (the relation of what follows the
    head in its phrase, or none), and same_as: the id of the mention that it
    only describes, or none
  - pronouns, whose form is `pronoun`: class, case (subject, object,
    possessive or reflexive), subject (the id of its clause's, or none),
    disjoint (ids that it cannot share a referent with), empty (see
    empty_it/3, or none)
*/

:- set_prolog_flag(optimise, true).
:- use_module(binding).
:- use_module('../../text/clauses').
:- use_module(empty_it).
:- use_module(nouns).
:- use_module(spans).
:- use_module('../../text/tree').
:- use_module('../../knowledge/pronouns').

%!  sentence_mentions(+Sentence:dict, -Mentions:list(dict)) is det.

sentence_mentions(Sentence, Mentions) :-
    _{tree:Tree, offset:Offset, number:Number, paragraph:Paragraph} :< Sentence,
    compound_name_arity(Tree, _, Count),
    found(1, Count, at(Tree, Offset, Number, Paragraph), Found),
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

mention(at(Tree, Offset, Sentence, Paragraph), Index, Mention) :-
    (   pronoun_at(Tree, Index, Class, Inflection)
    ->  role(Tree, Index, Role, Governor),
        clause_of(Tree, Index, Verb),
        pronoun_details(Tree, Offset, Index, Class, Inflection, Role, Verb, Details),
        First = Index,
        Last = Index
    ;   noun_phrase(Tree, Index, Description),
        \+ ends_compound(Tree, Index, _),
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
        sequel(Tree, Index, Sequel),
        put_dict(_{possessor:Possessor, members:[], same_as:none, conjunct:Conjunct,
                   sequel:Sequel},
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
                     governor:Lemma, preposition:Preposition, clause:Clause, quote:Quote,
                     paragraph:Paragraph},
             Mention).

sequel(Tree, Index, Sequel) :-
    children(Tree, Index, Children),
    (   member(Relation-Child, Children),
        Child > Index,
        memberchk(Relation, [relcl, acl, appos, prep])
    ->  Sequel = Relation
    ;   Sequel = none
    ).

pronoun_at(Tree, Index, Class, Inflection) :-
    lower(Tree, Index, Word),
    pronoun(Word, Class, Inflection),
    (   third_person(Class)
    ->  \+ ( word(Tree, Index, 'IT'), is_noun(Tree, Index) ),
        \+ ( memberchk(Word, [he, she]), Next is Index + 1, word(Tree, Next, -) )  % a she-wolf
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
    ( child(Tree, Index, cc, And), And > Index ; conjunction(Tree, Next, And) ),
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

%   "Nora and Ivan" is a mention, besides each of the two.
coordination(Tree, Offset, Found, Index-First, [Place-Group|Groups], Groups) :-
    children(Tree, Index, Children),
    memberchk(conj-_, Children),
    \+ ( attachment(Tree, Index, conj, Head), memberchk(Head-_, Found) ),
    conjuncts(Tree, Found, Index, Pairs),
    Pairs = [_, _|_],
    conjunction(Tree, Index, And),
    \+ memberchk(And-_, Found),  % in a bad parse; two mentions cannot have one id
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
      quote:Quote, preposition:Preposition, paragraph:Paragraph} :< First,
    get_dict(end, Last, End),
    Group = mention{id:Id, sentence:Sentence, start:Start, end:End, role:Role, level:Level,
                    governor:Governor, clause:Clause, quote:Quote, form:coordination, key:and,
                    preposition:Preposition, paragraph:Paragraph, sequel:none,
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
        \+ ( _{category:Category} :< Described, memberchk(Category, [demonstrative, elliptical]) )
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
