:- module(anaphora_lexicon,
          [ word_reading//2,            % ?Form, ?Reading
            form_reading/2,             % ?Form, ?Reading
            known_reading/2,            % +Form, ?Reading
            listed_phrase/2,            % +First, -Others
            users_form/1,               % +Form
            concept_features/2,         % ?Concept, -Features
            listed_concept/1,           % ?Concept
            semantic_features/2,        % ?Semantic, ?Features
            unknown_words/2,            % +Words, -Unknown
            nearest_words/2,            % +Word, -Nearest
            learn_entry/1,              % +Entry
            with_entries/2,             % +Entries, :Goal
            words_in_use/1,             % -Files
            use_words/1                 % +Files
          ]).

/** <module> The lexicon: the words of words.pl, and any that a user adds

These are the listed words, and the thesis's grammar sees no others. An entry
that the wide grammar has used is learnt, so that its trees can be interpreted,
but it never changes how a later sentence is parsed.
*/

:- use_module(entries).
:- use_module(paradigms).
:- autoload(library(isub), [isub/4]).

%   form(FirstWord, OtherWords, Form, Reading, Origin), where Origin is bundled, added or lent.
:- dynamic form/5, concept/3, added_files/1, learnt_entry/1, learnt/2, learnt_concept/2.
:- meta_predicate with_entries(+, 0).

%!  word_reading(?Form:atom, ?Reading)// is nondet.
%
%   The next word, or words, are Form. See entry_reading/3 for Reading.

word_reading(Form, Reading, [Word|Words], Rest) :-
    form(Word, Others, Form, Reading, _),
    followed_by(Others, Rest, Words).

followed_by([], Rest, Rest).
followed_by([Word|Words], Rest, [Word|More]) :-
    followed_by(Words, Rest, More).

%!  form_reading(?Form:atom, ?Reading) is nondet.

form_reading(Form, Reading) :-
    form(_, _, Form, Reading, _).

%!  known_reading(+Form:atom, ?Reading) is nondet.
%
%   The listed readings of Form, and then those that were learnt.

known_reading(Form, Reading) :-
    (   form_reading(Form, Reading)
    ;   learnt(Form, Reading)
    ).

%!  listed_phrase(+First:atom, -Others:list(atom)) is nondet.
%
%   First and Others are one form, such as "spinning wheel".

listed_phrase(First, [Next|Others]) :-
    form(First, [Next|Others], _, _, _).

%!  users_form(+Form:atom) is semidet.
%
%   Form comes from a user's file of words.

users_form(Form) :-
    once(form(_, _, Form, _, added)).

%!  concept_features(?Concept, -Features) is nondet.
%
%   Features are those of Concept's first form, so a singular's outrank a plural's.

concept_features(Lemma:Sense, Features) :-
    concept(Lemma, Sense-Features, _).
concept_features(Lemma:Sense, Features) :-
    learnt_concept(Lemma, Sense-Features),
    \+ concept(Lemma, Sense-_, _).

%!  listed_concept(?Concept) is nondet.

listed_concept(Lemma:Sense) :-
    concept(Lemma, Sense-_, _).

%!  semantic_features(?Semantic:list, ?Features) is det.
%
%   The feature set of Table 6.3, and the compact term that memory keeps for it.

semantic_features([gender:Gender, num:Number, person:Person], features(Gender, Number, Person)).

%!  unknown_words(+Words:list(atom), -Unknown:list(atom)) is det.

unknown_words([], []).
unknown_words([Word|Words], Unknown) :-
    (   after_longest_form([Word|Words], Rest)
    ->  unknown_words(Rest, Unknown)
    ;   Unknown = [Word|Others],
        unknown_words(Words, Others)
    ).

after_longest_form([Word|Words], Rest) :-
    (   form(Word, [Next|Others], _, _, _),
        followed_by([Next|Others], Rest, Words)
    ->  true
    ;   form(Word, [], _, _, _)
    ->  Rest = Words
    ).

%!  nearest_words(+Word:atom, -Nearest:list(atom)) is det.
%
%   Up to three known forms that are spelt most like Word.

nearest_words(Word, Nearest) :-
    findall(Distance-Form,
            ( form(_, _, Form, Reading, _),
              \+ ( Reading = genitive(_), \+ sub_atom(Word, _, _, _, '\'') ),
              distance(Word, Form, Distance)
            ),
            Pairs),
    sort(Pairs, Sorted),
    findall(Form, limit(3, member(_-Form, Sorted)), Nearest).

distance(Word, Form, Distance) :-
    isub(Word, Form, Similarity, [substring_threshold(0)]),
    (   dwim_match(Word, Form)  % one slip of the fingers
    ->  Distance is -2 - Similarity
    ;   Distance is -Similarity
    ).

%!  learn_entry(+Entry) is det.

learn_entry(Entry) :-
    learnt_entry(Entry),
    !.
learn_entry(Entry) :-
    forall(entry_reading(Entry, Form, Reading), learn_form(Form, Reading)),
    assertz(learnt_entry(Entry)).

learn_form(Form, Reading) :-
    assertz(learnt(Form, Reading)),
    (   reading_concept(Reading, Lemma:Sense, Features),
        \+ learnt_concept(Lemma, Sense-_)
    ->  assertz(learnt_concept(Lemma, Sense-Features))
    ;   true
    ).

reading_concept(noun([sem:Concept|_], Semantic), Concept, Features) :-
    semantic_features(Semantic, Features).

%!  with_entries(+Entries:list, :Goal) is semidet.
%
%   Call Goal as if a file of words listed Entries.

with_entries(Entries, Goal) :-
    setup_call_cleanup(maplist(add_unless_known(lent), Entries),
                       once(Goal),
                       ( retractall(form(_, _, _, _, lent)), retractall(concept(_, _, lent)) )).

%!  words_in_use(-Files:list) is det.

words_in_use(Files) :-
    ( added_files(Added) -> Files = Added ; Files = [] ).

%!  use_words(+Files:list) is det.
%
%   Let the lexicon be the bundled words and those of Files, each
%   file(Name, Text), in place of any that were added before. An entry that
%   is already there is not added again, since a second reading would cost ticks.

use_words(Files) :-
    added_files(Files),
    !.
use_words(Files) :-
    findall(Entry,
            ( member(file(Name, Text), Files),
              text_entries(Name, Text, Entries),
              member(Entry, Entries)
            ),
            Added),
    transaction(( retractall(form(_, _, _, _, added)),
                  retractall(concept(_, _, added)),
                  retractall(added_files(_)),
                  maplist(add_unless_known(added), Added),
                  assertz(added_files(Files))
                )).

add_unless_known(Origin, Entry) :-
    findall(Form-Reading,
            ( entry_reading(Entry, Form, Reading), \+ form_reading(Form, Reading) ),
            New),
    forall(member(Form-Reading, New), add_form(Origin, Form, Reading)).

add_form(Origin, Form, Reading) :-
    atomic_list_concat([First|Others], ' ', Form),
    assertz(form(First, Others, Form, Reading, Origin)),
    (   reading_concept(Reading, Lemma:Sense, Features),
        \+ concept(Lemma, Sense-_, _)
    ->  assertz(concept(Lemma, Sense-Features, Origin))
    ;   true
    ).

load_bundled_words :-
    module_property(anaphora_lexicon, file(Here)),
    absolute_file_name('words.pl', File, [relative_to(Here)]),
    setup_call_cleanup(open(File, read, Stream, [encoding(utf8)]),
                       read_string(Stream, _, Text),
                       close(Stream)),
    text_entries(File, Text, Entries),
    retractall(form(_, _, _, _, _)),
    retractall(concept(_, _, _)),
    retractall(added_files(_)),
    forall(( member(Entry, Entries), entry_reading(Entry, Form, Reading) ),
           add_form(bundled, Form, Reading)).

:- initialization(load_bundled_words).
