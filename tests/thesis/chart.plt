:- use_module(library(plunit)).
:- use_module('../../prolog/anaphora').
:- use_module('../../prolog/thesis/grammar/chart_parser').
:- use_module('../../prolog/thesis/grammar/extension').
:- use_module('../../prolog/thesis/grammar/events', except([nn_activateNode/1])).
:- use_module('../../prolog/thesis/grammar/parser').
:- use_module('../../prolog/thesis/parameters').

chart_trees(Words, Choices, Most, Count, Trees) :-
    settings(Choices, Settings),
    chart_parses(Words, Settings, Most, parses(Count, Parses)),
    pairs_keys(Parses, Trees).

%   Every tree that backtracking finds, but for those in which a pronoun goes unresolved.
backtracked_trees(Words, Grammar, Trees) :-
    settings(_{tick_limit:100_000_000}, Settings),
    Search = findall(Tree, distinct(Tree, resolved_parse(Words, Tree)), Trees),
    (   Grammar == wide
    ->  record_events(extending(Search), Settings, events(_))
    ;   record_events(Search, Settings, events(_))
    ).

resolved_parse(Words, Tree) :-
    phrase(sentence(Tree), Words),
    tree_leaves(Tree, Leaves),
    \+ ( member(noun(Word), Leaves), form_reading(Word, noun(Lexical, _)),
         memberchk(type:pronoun, Lexical) ),
    \+ ( member(det(Word), Leaves), form_reading(Word, possessive(_)) ).

project_text(Path, Text) :-
    module_property(anaphora, file(Facade)),
    read_file_to_string(Path, Text, [relative_to(Facade), encoding(utf8)]).

words(Text, Words) :-
    atomic_list_concat(Words, ' ', Text).

random_word(Word) :-
    random_member(Word, [ he, her, his, the, name, name, saw, saw, man, king, was, with, and, that,
                          not, to, gold, very, hard, 'king\'s' ]).

:- begin_tests(examples).

test(the_thesis_examples_parse,
     forall(member(Text, [ "Once there was a shoemaker who worked hard and was very honest.",
                           "Every farmer who owns a donkey beats it.",
                           "Mary gave John the book.", "Every doctor visited Mary.",
                           "Jack will have sung.", "Jack will be going to sing.",
                           "My neighbours have a monster Harley 1200.",
                           "They are really huge but gas efficient bikes."
                         ]))) :-
    reset_memory,
    read_sentence(Text, Tree),
    functor(Tree, Kind, _),
    memberchk(Kind, [sent, sents]).

test(an_agent_belongs_to_the_verb, Agent == pp(prep(by), np(noun(bart)))) :-
    reset_memory,
    read_sentence("A chicken was thrown at the house by Bart.", sent(_, vp(_, pps(_, Agent)))).

test(the_thesis_grammar_alone_refuses_what_2006_did,
     [ forall(member(Text, ["He was taken to the house by the king.", "He will have been seen."])),
       throws(input_error(_))
     ]) :-
    reset_memory(_{grammar:thesis}),
    read_sentence(Text, _).

test(the_added_rules_read_it, Last == verbs(verb(been), verb(seen))) :-
    reset_memory,
    read_sentence("He will have been seen.", sent(_, vp(verbs(_, verbs(_, Last))))).

:- end_tests(examples).

:- begin_tests(chart).

test(figure_5_2,
     Predicates == [vp(verb(saw), Man, With), vp(verb(saw), np(Man, With))]) :-
    Man = np(det(a), noun(man)),
    With = pp(prep(with), np(det(a), noun(telescope))),
    chart_trees([i, saw, a, man, with, a, telescope], _{}, 10, 2, Trees),
    maplist(arg(2), Trees, Predicates).

test(attachments_are_counted_by_catalan_numbers, Count-Shown == 24466267020-3) :-
    findall(Word, ( between(1, 20, _), member(Word, [with, a, telescope]) ), Phrases),
    chart_trees([i, saw, a, man|Phrases], _{}, 3, Count, Trees),
    length(Trees, Shown).

test(the_same_parses_as_backtracking_in_the_same_order, forall(member(Grammar, [thesis, wide]))) :-
    set_random(seed(5)),
    findall(Count,
            ( between(1, 250, _),
              random_between(1, 4, Length),
              length(Rest, Length),
              maplist(random_word, Rest),
              Words = [king, saw|Rest],
              backtracked_trees(Words, Grammar, Expected),
              chart_trees(Words, _{grammar:Grammar}, 1000, Count, Trees),
              assertion(length(Expected, Count)),
              assertion(( Count == 0 ; Trees =@= Expected ))
            ),
            Counts),
    max_list(Counts, Most),
    Most > 2.

test(the_tales_get_the_trees_of_2006,
     forall(member(Tale, ['../corpora/three-brothers.txt', '../corpora/rumpelstiltskin.txt']))) :-
    project_text(Tale, Text),
    findall(Trees,
            ( member(Parser, [backtracking, chart]),
              settings(_{parser:Parser, grammar:thesis}, Settings),
              text_parses(Tale, Text, Settings, Readings),
              maplist(arg(2), Readings, Trees)
            ),
            [Backtracked, Charted]),
    Charted =@= Backtracked.

test(fragments_are_the_largest_phrases_and_are_resolved,
     Tree == fragments(np(det(the), noun(queen)), neg(not),
                       sent(np(noun(she, ant(queen:1))), vp(verb(wept))),
                       det(his, ant(man:1)))) :-
    reset_memory(_{parser:chart, grammar:thesis}),
    read_text("A man sat. The queen not she wept his.", [_, Tree]).

test(any_known_words_are_read_whole) :-
    set_random(seed(7)),
    forall(between(1, 100, _),
           ( length(Words, 12),
             maplist(random_word, Words),
             chart_trees(Words, _{}, 1, _, [Tree]),
             tree_leaves(Tree, Leaves),
             maplist(arg(1), Leaves, Words)
           )).

%   "Men" is four phrases, head to argument. "Sang" is four, verb core to predicate, and
%   completes a clause and a sentence.
test(a_tick_for_each_phrase_and_one_for_the_noun, Ticks == [1, 11]) :-
    settings(_{}, Settings),
    chart_parses([men, sang], Settings, 1, parses(1, [_-Events])),
    maplist(arg(1), Events, Ticks).

test(only_the_final_parse_is_charged_if_asked) :-
    words('the man saw a king', Words),
    findall(Ticks,
            ( member(Charged, [final, all]),
              settings(_{ticks:Charged}, Settings),
              chart_parses(Words, Settings, 1, parses(1, [_-Events])),
              last(Events, end(Ticks))
            ),
            [18, All]),
    All > 18.

test(a_title_is_still_skipped, Count == 1) :-
    reset_memory(_{parser:chart}),
    read_text("The Three Brothers\n\nA man sat.", Trees),
    length(Trees, Count).

test(the_tick_limit, Outcome == ran_away(1)) :-
    settings(_{tick_limit:5}, Settings),
    chart_parses([men, sang], Settings, 1, Outcome).

:- end_tests(chart).

:- begin_tests(wide).

:- use_module('../../prolog/thesis/grammar/wide', []).
:- use_module('../../prolog/thesis/grammar/wide_parser').

written(Text, Written) :-
    words(Text, Words),
    findall(none-Word, member(Word, Words), Written).

test(it_is_a_dcg_with_the_parses_that_the_chart_counts,
     forall(member(Text, ['you sat', 'you saw him']))) :-
    written(Text, Written),
    wide_input(Written, Input),
    aggregate_all(count, phrase(anaphora_wide_grammar:sentence(_), Input), Count),
    settings(_{}, Settings),
    wide_parses(Written, Settings, 1, Count, _).

test(any_words_are_read_whole) :-
    set_random(seed(7)),
    settings(_{}, Settings),
    forall(between(1, 40, _),
           ( findall(Mark-Word,
                     ( between(1, 10, _),
                       random_member(Mark, [none, none, none, comma, quote, semicolon, apostrophe]),
                       random_member(Word, [ of, the, you, 'Zorn', wugs, '3rd', '\'s', who, said,
                                             'x\'s', himself, not, and, saw, 'é', '_', '7' ])
                     ),
                     Written),
             wide_parse(Written, Settings, Tree-_, _),
             tree_leaves(Tree, Leaves),
             length(Leaves, 10)
           )).

:- end_tests(wide).
