:- module(anaphora_idiolect,
          [ note_idiolects/2,           % +Prose, +Turns
            idiolect_fits/4             % +Prose, +Turn, +Entities, -Fits
          ]).

/** <module> Each speaker's own words, learned from the turns whose tags leave no doubt

One says "my dear", another "sir", and a third speaks in dialect. A speaker's words are a
unigram model, smoothed toward that of all speakers.
*/

:- set_prolog_flag(optimise, true).
:- use_module(evidence).
:- use_module(prose).
:- use_module('../parameters').
:- use_module('../state').

:- per_text([word_said/3, words_said/2]).

%!  note_idiolects(+Prose, +Turns:list(dict)) is det.

note_idiolects(Prose, Turns) :-
    forget_all(word_said(_, _, _)),
    forget_all(words_said(_, _)),
    trie_new(Counts),
    forall(( member(Turn, Turns),
             possible_speakers(Prose, Turn, [Speaker|_]),
             turn_words(Prose, Turn, Words)
           ),
           ( length(Words, Length),
             add(Counts, said(Speaker), Length),
             forall(member(Word, Words), add(Counts, Word-Speaker, 1))
           )),
    forall(trie_gen(Counts, said(Speaker), Said), remember(words_said(Speaker, Said))),
    aggregate_all(sum(Said), words_said(_, Said), Total),
    findall(Word-(Speaker-Count), trie_gen(Counts, Word-Speaker, Count), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(( member(Word-Speakers, Groups), pairs_values(Speakers, Own), sum_list(Own, Sum) ),
           ( Share is (Sum + 1) / Total, remember(word_said(Word, Share, Speakers)) )).

add(Counts, Key, Amount) :-
    ( trie_lookup(Counts, Key, Count) -> Sum is Count + Amount ; Sum = Amount ),
    trie_update(Counts, Key, Sum).

turn_words(Prose, Turn, Words) :-
    get_dict(parts, Turn, Parts),
    findall(Word,
            ( member(First-Last, Parts),
              End is min(Last, First + 80),
              between(First, End, Tick),
              word_at(Prose, Tick, Word)
            ),
            Found),
    sort(Found, Words).

%!  idiolect_fits(+Prose, +Turn:dict, +Entities:list, -Fits:list(pair)) is det.
%
%   Fits has Entity-Amount for those that have spoken: above 0 if the words are like theirs.

idiolect_fits(Prose, Turn, Entities, Fits) :-
    turn_words(Prose, Turn, Words),
    findall(Share-Speakers, ( member(Word, Words), word_said(Word, Share, Speakers) ), Known),
    length(Known, Count),
    setting(idiolect_smoothing, Weight),
    findall(Entity-Amount,
            ( member(Entity, Entities),
              words_said(Entity, Said),
              foldl(add_word(Entity, Weight), Known, 0.0, Sum),
              Amount is (Sum + Count * log(Weight / (Said + Weight))) / sqrt(Count + 4)
            ),
            Fits).

add_word(Entity, Weight, Share-Speakers, Sum0, Sum) :-
    (   memberchk(Entity-Count, Speakers)
    ->  Sum is Sum0 + log(1 + Count / (Weight * Share))
    ;   Sum = Sum0
    ).
