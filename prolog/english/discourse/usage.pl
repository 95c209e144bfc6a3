:- module(anaphora_usage,
          [ count_uses/2,               % +Sentence, +Mentions
            count_speakers/1,           % +Marks
            usage_key/2,                % +Described, -Key
            next_mention/4,             % +Key, +Now, -Tick, -Role
            forget_coming_mentions/0,
            uses/2                      % +Key, -Uses
          ]).

/** <module> How the text uses each noun and name, gathered a few pages ahead of resolving

"The fox licked his paw" says that this text's fox is a *he* before any pronoun is resolved.
*/

:- set_prolog_flag(optimise, true).
:- use_module(sightings).
:- use_module(text_events).
:- use_module('../../knowledge/pronouns').
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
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

%!  forget_coming_mentions is det.
%
%   All that has been read ahead has been resolved.

forget_coming_mentions :-
    forget_all(coming(_, _, _)).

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
    forall(( member(Mention, Mentions), use(Sentence, Mention, Noun, Use) ), count(Noun, Use)),
    sight_names(Sentence, Mentions),
    forall(( member(Mention, Mentions), usage_key(Mention, Key), _{id:Id, role:Role} :< Mention ),
           remember(coming(Key, Id, Role))).

%!  count_speakers(+Marks) is det.
%
%   Count the nouns that the speech tags next to a quotation mark give as speakers.

count_speakers(Marks) :-
    forall(( nextto(_-First, _-Second, Marks),
             ( First = close(_), Second = tag(Id, _) ; First = tag(Id, _), Second = open ),
             mention(Id, Speaker)
           ),
           count(Speaker, speaker)).

use(_, Noun, Noun, subject) :-
    _{role:subject, key:_, id:Id} :< Noun,
    (   _{level:main} :< Noun
    ->  forget_all(topic(_)),
        remember(topic(Id))
    ;   true
    ).
use(_, Mention, Noun, personified) :-
    _{case:reflexive, class:Class, subject:Id} :< Mention,
    ( Class == he ; Class == she ),
    mention(Id, Noun),
    _{form:definite} :< Noun.
use(_, Noun, Noun, agent) :-
    _{role:subject, governor:Verb, number:singular} :< Noun,
    verb_sense(Verb, Category, ThingSubject, _, _),
    ThingSubject =< 1,
    Category \== stative.
use(Sentence, Noun, Noun, capital) :-
    _{form:Form, id:Id, start:Start, role:subject, number:singular} :< Noun,
    ( Form == definite ; Form == name ),
    Start < Id,
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is Id - Offset,
    word(Tree, Index, Word),
    \+ lower(Tree, Index, Word).
use(_, Noun, Noun, named) :-
    _{form:name} :< Noun.
use(_, Noun, Noun, place) :-
    _{form:name, preposition:Preposition, governor:Governor} :< Noun,
    memberchk(Preposition, [in, at, into, near]),
    \+ word_class(Governor, directed).
use(Sentence, Mention, Noun, Class) :-
    _{class:Class, empty:none} :< Mention,
    third_person(Class),
    (   tied_to(Sentence, Mention, Id)
    ->  true
    ;   _{case:subject, level:main} :< Mention,
        forget(topic(Id))
    ),
    mention(Id, Noun).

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

count(Noun, Use) :-
    (   usage_key(Noun, Key)
    ->  count_word(Key, Use),
        note_name_use(Noun, Use)
    ;   true
    ).

count_word(Key, Use) :-
    uses(Key, Uses),
    (   selectchk(Use-Count0, Uses, Others)
    ->  Count is Count0 + 1
    ;   Count = 1, Others = Uses
    ),
    forget_all(counted(Key, _)),
    remember(counted(Key, [Use-Count|Others])).
