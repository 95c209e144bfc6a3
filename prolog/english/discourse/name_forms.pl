:- module(anaphora_name_forms,
          [ tally_names/2,              % -Forms, -Epithets
            name_form/2,                % ?Form, ?Tally
            mention_form/2,             % +Mention, -Form
            aged_form/3,                % +Key, +Age, -Form
            keep_ages_apart/1,          % +Key
            pair_evidence/4,            % +Form, ?Other, ?Kind, -Amount
            mention_count/2,            % +Tallies, -Count
            pooled_uses/2,              % +Tallies, -Uses
            near_scenes/4,              % +Key, +Tallies, +Others, -Count
            word_role/2,                % +Word, -Role
            family_size/2               % +Word, -Count
          ]).

/** <module> What the whole text shows of each form of a name

"Anne", "Miss Anne" and "Anne Elliot" are three forms, and so is "the Admiral". A form is known by
its key, with its age in front where the text sets an old bearer against a young one. Its tally has:

  - name: name(Title, Words); age; number; written: its commonest spelling
  - sort and category: as in noun_phrase/3
  - count; first: its first tick; as_kin: whether that is as somebody's relative
  - scenes: a bit for each run of 128 ticks in which it stands, from the first on;
    narrated: the same outside quotations
  - uses: Use-Count pairs as in uses/2, and `linked_he` and `linked_she` from the linker
*/

:- set_prolog_flag(optimise, true).
:- use_module(links).
:- use_module(sightings).
:- use_module(text_events).
:- use_module('../../knowledge/nicknames').
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
:- use_module('../../support/sums').
:- use_module('../state').

%!  name_form(?Form, ?Tally:dict) is nondet.

:- per_text([name_form/2, contrasted/1, misread/2, paired/4, word_places/4]).

%!  mention_form(+Mention:dict, -Form) is semidet.

mention_form(Mention, Form) :-
    naming(Mention, Key, _, Age),
    aged_form(Key, Age, Form).

%!  aged_form(+Key, +Age, -Form) is det.

aged_form(Key, Age, Form) :-
    (   Age \== none, contrasted(Key)
    ->  atomic_list_concat([Age, Key], -, Form)
    ;   misread(Key, Meant)
    ->  Form = Meant
    ;   Form = Key
    ).

%!  keep_ages_apart(+Key) is det.
%
%   An old bearer of this name is not a young one.

keep_ages_apart(Key) :-
    ( contrasted(Key) -> true ; remember(contrasted(Key)) ).

sighted_form(Id, Form) :-
    (   sighting(Id, Key, Age, _)
    ->  aged_form(Key, Age, Form)
    ;   once(described(Id, Form))
    ).

%!  tally_names(-Forms:list, -Epithets:list) is det.
%
%   Add all that has been sighted to the tallies. Forms and Epithets are those that it had.

tally_names(Forms, Epithets) :-
    findall(Epithet, distinct(Epithet, described(_, Epithet)), Epithets),
    findall(Key-Age, sighting(_, Key, Age, _), Ages),
    grouped(Ages, ByKey),
    forall(( member(Key-Own, ByKey), is_contrast(Key, Own) ), keep_ages_apart(Key)),
    note_misreadings(ByKey),
    note_linked_pronouns,
    findall(Form-Id, ( sighting(Id, Key, Age, _), aged_form(Key, Age, Form) ), Sighted),
    grouped(Sighted, ByForm),
    maplist(tally, ByForm),
    pairs_keys(ByForm, Forms),
    findall(Pair-Amount, pair_sighting(Pair, Amount), Amounts),
    summed(Amounts, ByPair),
    maplist(add_pair, ByPair),
    forget_sightings.

%   "Old Mr. Hale" is a second man only if there is a young one, and neither is a passing remark.
is_contrast(Key, Ages) :-
    \+ name_form(Key, _),
    msort(Ages, Sorted),
    clumped(Sorted, Counts),
    length(Ages, All),
    (   atomic_list_concat([Title, _|_], ' ', Key), word_class(Title, polite_title)
    ->  Rarest = 30
    ;   Rarest = 12
    ),
    findall(Age, ( member(Age-Count, Counts), Age \== none, Count * Rarest >= All ), Common),
    (   Common = [_, _|_]
    ;   Common == [junior], memberchk(none, Ages)
    ),
    !.

%   The parser joins a stray word to a common name, as in "Lest Anne" and "taught Lucy Italian".
note_misreadings(ByKey) :-
    findall(Key-Count, ( member(Key-Own, ByKey), length(Own, Count) ), Pairs),
    ord_list_to_assoc(Pairs, Counts),
    findall(Last-Key,
            ( member(Key-_, Pairs), atomic_list_concat(Words, ' ', Key), last(Words, Last) ),
            Endings),
    grouped(Endings, ByEnding),
    ord_list_to_assoc(ByEnding, Families),
    forall(( member(Key-Count, Pairs), Count =< 2, \+ name_form(Key, _), \+ misread(Key, _),
             atomic_list_concat([First, Second|Others], ' ', Key),
             (   is_stray(First), \+ title(First, _),
                 ( class_uses(First, [_|_]) -> true ; \+ given_name(First, _, _) ),
                 \+ ( get_assoc(First, Counts, Alone), Alone > 2 ),
                 Kept = [Second|Others]
             ;   append(Kept, [Last], [First, Second|Others]),
                 get_assoc(Last, Families, [_]), is_stray(Last), \+ word_class(Last, site),
                 class_uses(Last, [_|_]), \+ noun_sense(Last, _, _, _, _),
                 \+ ( Kept = [Title], title(Title, _) )
             ),
             atomic_list_concat(Kept, ' ', Meant),
             get_assoc(Meant, Counts, Often),
             Often >= 10 * Count,
             \+ contrasted(Meant)
           ),
           remember(misread(Key, Meant))).

is_stray(Word) :-
    \+ given_name(Word, _, common),
    \+ word_class(Word, particle),
    \+ word_class(Word, quarter).

tally(Form-Ids) :-
    (   forget(name_form(Form, Known))
    ->  true
    ;   new_tally(Form, Ids, Known)
    ),
    _{count:Count0, scenes:Scenes0, uses:Uses0, narrated:Narrated0, first:First} :< Known,
    length(Ids, More),
    Count is Count0 + More,
    foldl(add_scene(First), Ids, Scenes0, Scenes),
    findall(Id, ( member(Id, Ids), sighted_use(Id, narrated) ), Told),
    foldl(add_scene(First), Told, Narrated0, Narrated),
    findall(Use-1, ( member(Id, Ids), sighted_use(Id, Use) ), AllUses, Uses0),
    summed(AllUses, Uses),
    put_dict(_{count:Count, scenes:Scenes, narrated:Narrated, uses:Uses}, Known, Tally),
    remember(name_form(Form, Tally)),
    get_dict(name, Tally, Name),
    forall(word_place(Name, Word, Place), count_place(Word, Place, More)).

add_scene(First, Tick, Scenes0, Scenes) :-
    Scenes is Scenes0 \/ 1 << max(0, Tick // 128 - First // 128).

%!  near_scenes(+Key, +Tallies:list(dict), +Others:list(dict), -Count) is det.
%
%   How many of the `scenes`, or `narrated` scenes, of Tallies are in or beside those of Others.

near_scenes(Key, Tallies, Others, Count) :-
    foldl(add_scenes(Key), Tallies, 0, Own),
    foldl(add_scenes(Key), Others, 0, Theirs),
    Count is popcount(Own /\ (Theirs \/ Theirs << 1 \/ Theirs >> 1)).

add_scenes(Key, Tally, Scenes0, Scenes) :-
    get_dict(Key, Tally, Own),
    get_dict(first, Tally, First),
    Scenes is Scenes0 \/ Own << (First // 128).

%!  mention_count(+Tallies:list(dict), -Count) is det.
%!  pooled_uses(+Tallies:list(dict), -Uses:list(pair)) is det.

mention_count(Tallies, Count) :-
    maplist(get_dict(count), Tallies, Counts),
    sum_list(Counts, Count).

pooled_uses(Tallies, Uses) :-
    findall(Use, ( member(Tally, Tallies), get_dict(uses, Tally, Own), member(Use, Own) ), All),
    summed(All, Uses).

new_tally(Form, Ids, Tally) :-
    Ids = [First|_],
    findall(Written, ( member(Id, Ids), sighting(Id, _, _, Written) ), Spellings),
    commonest(Spellings, Spelling),
    findall(Number-Sort-Category,
            ( limit(25, member(Id, Ids)), mention(Id, Mention),
              _{number:Number, sort:Sort, category:Category} :< Mention
            ),
            Readings),
    commonest(Readings, Tagged-Sort-Category),
    once(( member(Plain, Ids), sighting(Plain, Own, _, _), \+ misread(Own, _) ; Plain = First )),
    once(mention(Plain, Opening)),
    naming(Opening, Key, Name, Stated),
    (   Category == titled_name, \+ sub_atom_icasechk(Spelling, 0, 'the ')
    ->  Number = singular  % whatever the tagger makes of Mr Jaggers
    ;   Number = Tagged
    ),
    ( Form \== Key, contrasted(Key) -> Age = Stated ; Age = none ),
    with_age(Age, Spelling, Written),
    ( sighted_use(First, kin) -> AsKin = true ; AsKin = false ),
    Tally = form{name:Name, age:Age, number:Number, written:Written, sort:Sort, category:Category,
                 count:0, first:First, as_kin:AsKin, scenes:0, narrated:0, uses:[]}.

with_age(Age, Spelling, Written) :-
    downcase_atom(Spelling, Lower),
    atomic_list_concat(Words, ' ', Lower),
    (   (   Age == none
        ;   member(Word, Words), ( age_word(Word, _) ; memberchk(Word, [jr, 'jr.', sr, 'sr.']) )
        )
    ->  Written = Spelling
    ;   Age == junior
    ->  atom_concat(Spelling, ' Jr.', Written)
    ;   Words = [the|_]
    ->  sub_atom(Spelling, 4, _, 0, Rest),
        atomic_list_concat([the, Age, Rest], ' ', Written)
    ;   atomic_list_concat([Age, Spelling], ' ', Written)
    ).

commonest(Items, Item) :-
    msort(Items, Sorted),
    clumped(Sorted, Counts),
    sort(2, @>=, Counts, [Item-_|_]).

pair_sighting(pair(One, Other, Kind), Amount) :-
    (   sighted_pair(First, Second, Kind), Amount = 1
    ;   ( sighting(Second, _, _, _) ; described(Second, _) ),
        linked_noun(Second, First, Amount),
        Kind = linked
    ),
    sighted_form(First, Earlier),
    sighted_form(Second, Later),
    (   Kind == answered
    ->  ( described(Second, _) -> One-Other = Later-Earlier ; One-Other = Earlier-Later )
    ;   Earlier \== Later,
        ( One-Other = Earlier-Later ; One-Other = Later-Earlier )
    ).

linked_noun(Mention, Noun, Amount) :-
    link(Mention, Earlier, Chance),
    Chance >= 0.1,
    (   noun_link(Earlier, Behind, Further)
    ->  Noun = Behind, Amount is Chance * Further
    ;   Noun = Earlier, Amount = Chance
    ).

add_pair(pair(One, Other, Kind)-More) :-
    ( forget(paired(One, Other, Kind, Known)) -> true ; Known = 0 ),
    Amount is Known + More,
    remember(paired(One, Other, Kind, Amount)).

%!  pair_evidence(+Form, ?Other, ?Kind, -Amount:number) is nondet.
%
%   How often the two forms are in one `clause`, else in one `sentence`, or `linked` by the
%   linker; and how often Form is hailed, and `answered` by Other.

pair_evidence(Form, Other, Kind, Amount) :-
    paired(Form, Other, Kind, Amount).

word_place(name(Title, Words), Word, Place) :-
    (   Words = [First, _|_], \+ word_class(First, particle)
    ->  ( Word-Place = First-first ; last(Words, Word), Place = last )
    ;   Title \== none,
        last(Words, Word),
        (   ( Title == sir ; Title == dame )
        ->  Place = first
        ;   Title \== miss, \+ word_class(Title, kin_title), Place = titled
        )
    ).

count_place(Word, Place, More) :-
    ( forget(word_places(Word, First0, Last0, Titled0)) -> true ; First0-Last0-Titled0 = 0-0-0 ),
    ( Place == first -> First is First0 + More ; First = First0 ),
    ( Place == last -> Last is Last0 + More ; Last = Last0 ),
    ( Place == titled -> Titled is Titled0 + More ; Titled = Titled0 ),
    remember(word_places(Word, First, Last, Titled)).

%!  word_role(+Word, -Role) is det.
%
%   Role is `given` or `surname`, by the word's place in the text's longer names.

word_role(Word, Role) :-
    ( word_places(Word, First, Last, Titled) -> true ; First-Last-Titled = 0-0-0 ),
    (   (   ( given_name(Word, _, common) ; is_nickname(Word) )
        ->  First >= Last
        ;   First > Last + Titled / 10
        ->  true
        ;   Last + Titled =:= 0, given_name(Word, _, _)
        )
    ->  Role = given
    ;   Role = surname
    ).

%!  family_size(+Word, -Count:integer) is det.
%
%   How often Word ends a longer name.

family_size(Word, Count) :-
    ( word_places(Word, _, Last, Titled) -> Count is Last + Titled ; Count = 0 ).
