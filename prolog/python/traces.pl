:- module(anaphora_traces, [sample_corpus/3]).

/** <module> Activations and links while a corpus is read, for drawing

Passing time in smaller steps changes the last bits of an activation, and so
could change a near-tie. Each sample is therefore taken inside findall/3,
whose backtracking undoes it, and the answers stay those of a plain run.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../thesis/comprehension').
:- use_module('../support/faults').
:- use_module('../thesis/grammar/markup').
:- use_module('../thesis/grammar/reader').
:- use_module('../thesis/lexicon/lexicon').
:- use_module('../thesis/memory/fields').
:- use_module('../thesis/memory/memory').
:- use_module('../thesis/observation').
:- use_module('../thesis/parameters').

most_sentences(1000).
links_per_concept(4).

%   Activation falls fastest just after a use, so samples crowd there.
gap_shares([0.03, 0.15, 0.5]).

%!  sample_corpus(+Corpus, +Choices:dict, -Result:dict) is det.
%
%   Let a new memory read Corpus (see batch.pl). Result has the `settings`,
%   the `concepts` in the order of their first use, and the `sentences`. Each
%   of those adds to the report of observe_reading/3:
%
%     - samples: [Tick|Levels] on both sides of each use, and between uses.
%       Levels are the activations of the concepts met so far, in thousandths.
%     - links: [Source, Target, Strength] for the strongest links into each
%       concept that is in working memory after the sentence.
%
%   @throws input_error(Message) for more sentences than a page can show.

sample_corpus(corpus(Source, Text, WordFiles), Choices,
              _{settings:Settings, concepts:Concepts, sentences:Sentences}) :-
    settings(Choices, Settings),
    use_words(WordFiles),
    must_be_short(Source, Text),
    text_readings(Source, Text, Settings, Readings),
    new_memory(Settings, Memory),
    maplist(sample_reading(Memory), Readings, Sentences),
    met_concepts(Memory, Concepts).

must_be_short(Source, Text) :-
    text_sentences(Source, Text, Sentences),
    length(Sentences, Count),
    most_sentences(Most),
    (   Count =< Most
    ->  true
    ;   input_error("~w: a trace takes up to ~D sentences, and this has ~D", [Source, Most, Count])
    ).

sample_reading(Memory, Reading, Sentence) :-
    Reading = reading(_, _, Events),
    memory_clock(Memory, Start),
    findall(Taken, foldl(sample_event(Memory, Start), Events, Taken, []), [Samples]),
    observe_reading(Memory, Reading, Report),
    working_concepts(Memory, Working),
    findall(Link, ( member(Target, Working), strong_link(Memory, Target, Link) ), Links),
    put_dict(_{samples:Samples, links:Links}, Report, Sentence).

sample_event(Memory, Start, Event, Samples, Rest) :-
    memory_clock(Memory, Now),
    arg(1, Event, Offset),
    Tick is Start + Offset,
    ticks_up_to(Now, Tick, Ticks),
    findall(Taken, maplist(sample_at(Memory), Ticks, Taken), [Before]),
    once(follow_event(Event, Memory, Start)),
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
    once(pass_until(Memory, Tick)),
    sample(Memory, Sample).

sample(Memory, [Tick|Levels]) :-
    memory_clock(Memory, Tick),
    get(nodes, Memory, Latest),
    pairs_values(Latest, Nodes),
    get(dynamics, Memory, Dynamics),
    once(Dynamics:activations(Memory, Nodes, Activations)),
    reversed_thousandths(Activations, [], Levels).

reversed_thousandths([], Levels, Levels).
reversed_thousandths([Activation|Activations], Levels0, Levels) :-
    Level is round(1000 * Activation),
    reversed_thousandths(Activations, [Level|Levels0], Levels).

strong_link(Memory, Target, [Source, Target, Strength]) :-
    findall(Each-From, memory_link(Memory, From, Target, Each), Links),
    sort(1, @>=, Links, Strongest),
    links_per_concept(Most),
    limit(Most, member(Strength-Source, Strongest)).
