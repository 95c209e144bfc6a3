:- module(anaphora_usage,
          [ count_uses/2,               % +Sentence, +Mentions
            count_speakers/1,           % +Marks
            usage_key/2,                % +Described, -Key
            next_mention/4,             % +Key, +Now, -Tick, -Role
            uses/2                      % +Key, -Uses
          ]).

/** <module> How the text uses each noun and name, gathered a few pages ahead of resolving

"The fox licked his paw" says that this text's fox is a *he* before any pronoun is resolved.
*/

:- set_prolog_flag(optimise, true).
:- use_module(text_events).
:- use_module('../../knowledge/pronouns').
:- use_module('../../knowledge/wordnet').
:- use_module('../../text/clauses').
:- use_module('../../text/tree').
:- use_module('../state').

:- per_text([counted/2, topic/1, coming/3]).

%!  next_mention(+Key, +Now, -Tick, -Role) is semidet.
%
%   The first noun with that key after the tick Now, which must never go back.

next_mention(Key, Now, Tick, Role) :-
    once(coming(Key, First, Its)),
    (   First > Now
    ->  Tick = First, Role = Its
    ;   once(forget(coming(Key, First, _))),
        next_mention(Key, Now, Tick, Role)
    ).

%!  uses(+Key, -Uses:list(pair)) is det.
%
%   Uses has Use-Count pairs, where Use is `subject`, `agent` (subject of a verb
%   that needs a person), `capital` (subject, as in "the Wind"), `personified`,
%   `speaker`, `named`, `place`, or a pronoun class that was found tied to the noun.

uses(Key, Uses) :-
    (   counted(Key, Found)
    ->  Uses = Found
    ;   Uses = []
    ).

%!  usage_key(+Described:dict, -Key) is semidet.
%
%   The word under which a noun mention or an entity is counted: Archer for Newland Archer.

usage_key(Described, Key) :-
    _{name:Name, key:Whole} :< Described,
    (   Name = name(none, [_|Others]), last(Others, Surname)
    ->  Key = Surname
    ;   Key = Whole
    ).

%!  count_uses(+Sentence, +Mentions) is det.

count_uses(Sentence, Mentions) :-
    forall(( member(Mention, Mentions), use(Sentence, Mention, Key, Use) ), count(Key, Use)),
    forall(( member(Mention, Mentions), usage_key(Mention, Key), _{id:Id, role:Role} :< Mention ),
           remember(coming(Key, Id, Role))).

%!  count_speakers(+Marks) is det.
%
%   Count the nouns that the speech tags next to a quotation mark give as speakers.

count_speakers(Marks) :-
    forall(( nextto(_-First, _-Second, Marks),
             ( First = close(_), Second = tag(Id, _) ; First = tag(Id, _), Second = open ),
             mention(Id, Speaker),
             usage_key(Speaker, Key)
           ),
           count(Key, speaker)).

use(_, Mention, Key, subject) :-
    _{role:subject} :< Mention,
    usage_key(Mention, Key),
    (   _{level:main} :< Mention
    ->  forget_all(topic(_)),
        remember(topic(Key))
    ;   true
    ).
use(_, Mention, Key, personified) :-
    _{case:reflexive, class:Class, subject:Id} :< Mention,
    ( Class == he ; Class == she ),
    mention(Id, Noun),
    _{form:definite} :< Noun,
    usage_key(Noun, Key).
use(_, Mention, Key, agent) :-
    _{role:subject, governor:Verb, number:singular} :< Mention,
    verb_sense(Verb, Category, ThingSubject, _, _),
    ThingSubject =< 1,
    Category \== stative,
    usage_key(Mention, Key).
use(Sentence, Mention, Key, capital) :-
    _{form:Form, id:Id, start:Start, role:subject, number:singular} :< Mention,
    ( Form == definite ; Form == name ),
    Start < Id,
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is Id - Offset,
    word(Tree, Index, Word),
    \+ lower(Tree, Index, Word),
    usage_key(Mention, Key).
use(_, Mention, Key, named) :-
    _{form:name} :< Mention,
    usage_key(Mention, Key).
use(_, Mention, Key, place) :-
    _{form:name, preposition:Preposition} :< Mention,
    memberchk(Preposition, [in, at, into, near]),
    usage_key(Mention, Key).
use(Sentence, Mention, Key, Class) :-
    _{class:Class, empty:none} :< Mention,
    third_person(Class),
    (   tied_to(Sentence, Mention, Id)
    ->  mention(Id, Noun),
        usage_key(Noun, Key)
    ;   _{case:subject, level:main} :< Mention,
        forget(topic(Key))
    ).

tied_to(Sentence, Pronoun, Id) :-
    _{case:Case, subject:Subject, clause:Clause} :< Pronoun,
    (   ( Case == possessive ; Case == reflexive )
    ->  Id = Subject
    ;   Case == subject,
        _{tree:Tree, offset:Offset} :< Sentence,
        Verb is Clause - Offset,
        Verb > 0,
        clause_of(Tree, Verb, Higher),
        subject_of(Tree, Higher, Index),
        quote(Tree, Index, Quote),
        quote(Tree, Verb, Quote),
        Id is Offset + Index
    ).

count(Key, Use) :-
    uses(Key, Uses),
    (   selectchk(Use-Count0, Uses, Others)
    ->  Count is Count0 + 1
    ;   Count = 1, Others = Uses
    ),
    forget_all(counted(Key, _)),
    remember(counted(Key, [Use-Count|Others])).
