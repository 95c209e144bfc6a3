:- module(anaphora_traces, [sample_corpus/3]).

/** <module> Activations and links while a corpus is read, for drawing

Passing time in smaller steps changes the last bits of an activation, and so
could change a near-tie. Each sample is therefore taken inside findall/3,
whose backtracking undoes it, and the answers stay those of a plain run.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../support/faults').
:- use_module('../thesis/comprehension').
:- use_module('../thesis/corpus').
:- use_module('../thesis/grammar/markup').
:- use_module('../thesis/grammar/parser', [text_notes/3]).
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/memory/working_memory').
:- use_module('../thesis/observation').

most_sentences(1000).
links_per_concept(4).

%   Activation falls fastest just after a use, so samples crowd there.
gap_shares([0.03, 0.15, 0.5]).

%!  sample_corpus(+Corpus, +Choices:dict, -Result:dict) is det.
%
%   Let a new memory read Corpus (see corpus.pl). Result has the `settings`, the
%   `notes`, the `concepts` in the order of their first use, and the
%   `sentences`. Each of those adds to the report of observe_parse/3:
%
%     - samples: [Tick|Levels] on both sides of each use, and between uses.
%       Levels are the activations of the concepts met so far, in thousandths.
%     - links: [Source, Target, Strength] for the strongest links into each
%       concept that is in working memory after the sentence.
%
%   @throws input_error(Message) for more sentences than a page can show.

sample_corpus(Corpus, Choices,
              _{settings:Settings, concepts:Concepts, sentences:Sentences, notes:Notes}) :-
    must_be_short(Corpus),
    begin_run(Corpus, Choices, Memory, Parses),
    maplist(sample_parse(Memory), Parses, Sentences),
    memory_settings(Memory, Settings),
    memory_states(Memory, States),
    maplist(get_dict(concept), States, Concepts),
    Corpus = corpus(Source, _, _),
    text_notes(Source, Parses, Notes).

must_be_short(Corpus) :-
    use_corpus(Corpus, Source, Text),
    text_sentences(Source, Text, Sentences),
    length(Sentences, Count),
    most_sentences(Most),
    (   Count =< Most
    ->  true
    ;   input_error("~w: a trace takes up to ~D sentences, and this has ~D", [Source, Most, Count])
    ).

sample_parse(Memory, Parse, Sentence) :-
    Parse = parse(_, _, Events),
    memory_clock(Memory, Start),
    findall(Taken, foldl(sample_event(Memory, Start), Events, Taken, []), [Samples]),
    observe_parse(Memory, Parse, Report),
    working_concepts(Memory, Working),
    memory_states(Memory, States),
    findall(Link, ( member(Target, Working), strong_link(States, Target, Link) ), Links),
    put_dict(_{samples:Samples, links:Links}, Report, Sentence).

sample_event(Memory, Start, Event, Samples, Rest) :-
    memory_clock(Memory, Now),
    arg(1, Event, Offset),
    Tick is Start + Offset,
    ticks_up_to(Now, Tick, Ticks),
    findall(Taken, maplist(sample_at(Memory), Ticks, Taken), [Before]),
    once(apply_event(Memory, Start, Event)),
    sample(Memory, After),
    (   last(Before, After)
    ->  append(Before, Rest, Samples)
    ;   append(Before, [After|Rest], Samples)
    ).

ticks_up_to(Now, End, Ticks) :-
    gap_shares(Shares),
    findall(Tick,
            ( member(Share, Shares), Tick is Now + round(Share * (End - Now)), Tick > Now ),
            Between),
    sort([End|Between], Ticks).

sample_at(Memory, Tick, Sample) :-
    once(apply_event(Memory, Tick, wait(0))),
    sample(Memory, Sample).

sample(Memory, [Tick|Levels]) :-
    memory_clock(Memory, Tick),
    memory_network(Memory, Module, Network),
    Module:network_nodes(Network, Nodes),
    once(Module:node_items(Network, Nodes, Items)),
    thousandths(Items, Levels).

thousandths([], []).
thousandths([item(_, _, Activation)|Items], [Level|Levels]) :-
    Level is round(1000 * Activation),
    thousandths(Items, Levels).

strong_link(States, Target, [Source, Target, Strength]) :-
    once(( member(State, States), _{concept:Target, sources:Links} :< State )),
    sort(2, @>=, Links, Strongest),
    links_per_concept(Most),
    limit(Most, member(Source-Strength, Strongest)).
