:- use_module(library(plunit)).
:- use_module('../../prolog/anaphora').
:- use_module('../../prolog/activation/transfer').
:- use_module('../../prolog/thesis/lexicon/paradigms').
:- use_module('../../prolog/activation/choice').

close_to(Value, Expected) :-
    abs(Value - Expected) < 1.0e-12.

:- begin_tests(trees).

test(figure_6_1_unresolved, Subject == np(noun(he, ant(null)))) :-
    reset_memory,
    read_sentence("He ran in the park.", sent(Subject, _)).

test(figure_6_1_resolved,
     Tree == sent(np(noun(he, ant(man:1))),
                  vp(verb(ran), pp(prep(in), np(det(the), noun(park)))))) :-
    reset_memory,
    read_sentence("A man sat.", _),
    read_sentence("He ran in the park.", Tree).

test(the_grammar_acts_on_memory_when_called_directly, Direct == Recorded) :-
    reset_memory,
    once(phrase(sentence(DirectTree), [the, king, took, his, sword])),
    nn_clock(DirectTicks),
    Direct = DirectTree-DirectTicks,
    reset_memory,
    read_sentence("The king took his sword.", Tree),
    nn_clock(Ticks),
    Recorded = Tree-Ticks.

:- end_tests(trees).

:- begin_tests(views).

test(first_sentence) :-
    reset_memory(_{decay:0.999}),
    read_sentence("There was a man who had three sons.", _),
    nn_clock(188),
    wm_workingMemory([son:2, man:1]),
    once(nn_semNode(man:1, 0.0, Activation, [52])),
    close_to(Activation, 0.999 ** 136),
    findall(From-To-Strength, nn_semLink(From, To, Strength), Links),
    msort(Links, [(man:1)-(son:2)-1.0e-8, (son:2)-(man:1)-1.0e-8]).

test(a_concept_that_nobody_mentioned_has_its_use_at_tick_1) :-
    reset_memory(_{model:'act-r', decay:0.1}),
    once(nn_semNode(king:1, 0.0, 0.0, _)),
    read_sentence("There was a man who had three sons.", _),
    once(nn_semNode(king:1, _, Activation, [1])),
    close_to(Activation, -0.1 * log(188)).

test(a_tick_fades) :-
    reset_memory(_{decay:0.5}),
    nn_activateNode(king:1),
    nn_fadeNodes,
    once(nn_semNode(king:1, _, Activation, _)),
    close_to(Activation, 0.5).

test(a_text_with_a_bad_sentence_changes_nothing, Tick == 0) :-
    reset_memory(_{grammar:thesis}),
    catch(read_text("A man sat. The the.", _), input_error(_), true),
    nn_clock(Tick).

test(a_bundled_corpus, Tick == 11982) :-
    reset_memory,
    read_corpus('three-brothers'),
    nn_clock(Tick).

:- end_tests(views).

:- begin_tests(equations).

test(transfer, forall(member(Function-Input-Expected,
                             [ hardlim-0.0-1, hardlim-(-0.1)-0, satlins-3.0-1, satlins-(-3.0)-(-1),
                               satlins-0.25-0.25, logsig-1.0-(1 / (1 + exp(-1))),
                               logsig-(-1000.0)-0, tansig-0.5-((e - 1) / (e + 1))
                             ]))) :-
    transfer(Function, Input, Activation),
    close_to(Activation, Expected).

test(unspecified_features_agree) :-
    feature_score(2.0, features(masc, sing, 3), features(any, plur, 3), 2.0).

test(a_tie_goes_to_the_front, Antecedent == front) :-
    Features = features(masc, sing, 3),
    Items = [item(front, Features, 0.7), item(back, Features, 0.7)],
    choose_antecedent(2.0, Features, Items, Antecedent, _).

test(spelling, forall(member(Entry-Expected,
                             [ verb(cry)-[cried, cries, cry, crying],
                               verb(die)-[die, died, dies, dying],
                               verb(grab, [doubles])-[grab, grabbed, grabbing, grabs],
                               noun(fox, any)-[fox, 'fox\'s', foxes, 'foxes\'s']
                             ]))) :-
    setof(Form, Reading^entry_reading(Entry, Form, Reading), Expected).

:- end_tests(equations).
