:- module(anaphora_thesis_reader,
          [ text_readings/4,            % +Source, +Text, +Settings, -Readings
            text_problems/4,            % +Source, +Text, +Settings, -Problems
            last_readings/7,            % +Source, +Text, +Settings, +Most, -Earlier, -Count, -Last
            tree_leaves/2               % +Tree, -Leaves
          ]).

/** <module> The thesis's reader: from a corpus to parse trees and events */

:- use_module('../../support/faults').
:- use_module('../lexicon/lexicon').
:- use_module(coverage).
:- use_module(events).
:- use_module(grammar).
:- use_module(markup).
:- autoload(chart, [chart_parses/4]).

%!  text_readings(+Source, +Text, +Settings:dict, -Readings:list) is det.
%
%   Readings has reading(Sentence, Tree, Events) for each sentence of Text.
%   The antecedents in Tree are bound when a memory follows Events.
%
%   @throws input_error(Message) for the first sentence that cannot be read.

text_readings(Source, Text, Settings, Readings) :-
    body_sentences(Source, Text, Settings, Sentences),
    maplist(must_read(Source, Settings), Sentences, Readings).

must_read(Source, Settings, Sentence, Reading) :-
    read_sentence(Settings, Sentence, Outcome),
    (   Outcome = problems([Problem|_])
    ->  explained(Settings, Problem, problem(Line, _, Message)),
        input_error("~w:~w: ~w", [Source, Line, Message])
    ;   Reading = Outcome
    ).

%!  last_readings(+Source, +Text, +Settings, +Most, -Earlier:list, -Count, -Last:list) is det.
%
%   The last sentence of Text has Count full parses in the chart, and Last has
%   the readings of up to Most of them, or else that of its fragments. Earlier
%   has a reading of each sentence before it.

last_readings(Source, Text, Settings, Most, Earlier, Count, Last) :-
    body_sentences(Source, Text, Settings, Sentences),
    (   append(Before, [Sentence], Sentences)
    ->  maplist(must_read(Source, Settings), Before, Earlier)
    ;   input_error("there are no words to parse", [])
    ),
    put_dict(parser, Settings, chart, Charting),
    must_read(Source, Charting, Sentence, _),
    sentence_words(Sentence, Words),
    chart_parses(Words, Charting, Most, parses(Count, Parses)),
    findall(reading(Sentence, Tree, Events), member(Tree-Events, Parses), Last).

%!  text_problems(+Source, +Text, +Settings:dict, -Problems:list) is det.
%
%   Problems has problem(Line, Kind, Message) for each unknown word, where it
%   first occurs, and for each sentence of known words that has no parse.

text_problems(Source, Text, Settings, Problems) :-
    body_sentences(Source, Text, Settings, Sentences),
    findall(Problem,
            distinct(Key,
                     ( member(Sentence, Sentences),
                       read_sentence(Settings, Sentence, problems(Found)),
                       member(Problem, Found),
                       ( Problem = unknown(_, Key) -> true ; Key = Problem )
                     )),
            Raw),
    foldl(listed(Settings), Raw, Problems, 0, _).

%   Finding the nearest words is slow, and a very long list is not a matter of typing slips.
listed(Settings, Raw, Problem, Before, Count) :-
    Count is Before + 1,
    (   Count > 200,
        Raw = unknown(Line, Word)
    ->  format(string(Message), "unknown word \"~w\"", [Word]),
        Problem = problem(Line, 'unknown word', Message)
    ;   explained(Settings, Raw, Problem)
    ).

%   A title is a heading at the top that is unlike what follows: it has no stop, no tags and no parse.
body_sentences(Source, Text, Settings, Sentences) :-
    text_sentences(Source, Text, All),
    without_title(All, Settings, Sentences).

without_title([First|Rest], Settings, Sentences),
        First = sentence(Tokens, heading),
        memberchk(sentence(_, stop), Rest),
        \+ memberchk(token(_, _, tag(_)), Tokens),
        read_sentence(Settings, First, Outcome),
        \+ ( Outcome = reading(_, Tree, _), \+ functor(Tree, fragments, _) ) =>
    without_title(Rest, Settings, Sentences).
without_title(All, _, Sentences) =>
    Sentences = All.

read_sentence(Settings, Sentence, Outcome) :-
    Sentence = sentence(Tokens, _),
    sentence_words(Sentence, Words),
    unknown_words(Words, Unknown),
    (   Unknown == []
    ->  parse(Settings, Words, Tree, Recorded),
        (   Recorded = events(Heard)
        ->  kept_events(Settings, Heard, Events),
            Outcome = reading(Sentence, Tree, Events)
        ;   Tokens = [token(_, Line, _)|_],
            Outcome = problems([unparsed(Line, Words, Recorded)])
        )
    ;   findall(unknown(Line, Word),
                ( member(Word, Unknown), memberchk(token(Word, Line, _), Tokens) ),
                Problems),
        Outcome = problems(Problems)
    ).

parse(Settings, Words, Tree, Recorded) :-
    get_dict(parser, Settings, chart),
    !,
    chart_parses(Words, Settings, 1, Outcome),
    (   Outcome = parses(_, [Tree-Events])
    ->  Recorded = events(Events)
    ;   Recorded = Outcome
    ).
parse(Settings, Words, Tree, Recorded) :-
    get_dict(grammar, Settings, Grammar),
    backtrack(Grammar, Settings, Words, Tree, Recorded).

backtrack(thesis, Settings, Words, Tree, Recorded) :-
    record_events(phrase(sentence(Tree), Words), Settings, Recorded).
backtrack(wide, Settings, Words, Tree, Recorded) :-
    widely(backtrack(thesis, Settings, Words, Tree, Recorded)).
backtrack(auto, Settings, Words, Tree, Recorded) :-
    backtrack(thesis, Settings, Words, Tree, First),
    (   First = stuck(_),
        beyond_the_tales(Words)
    ->  backtrack(wide, Settings, Words, Tree, Recorded)
    ;   Recorded = First
    ).

kept_events(Settings, Heard, Events) :-
    (   get_dict(pronoun_concepts, Settings, true)
    ->  Events = Heard
    ;   exclude(activates_pronoun, Heard, Events)
    ).

activates_pronoun(activate(_, Lemma:_, _)) :-
    form_reading(Lemma, noun(Lexical, _)),
    memberchk(type:pronoun, Lexical).

explained(_, unknown(Line, Word), problem(Line, 'unknown word', Message)) :-
    nearest_words(Word, Nearest),
    atomic_list_concat(Nearest, ', ', Listed),
    format(string(Message), "unknown word \"~w\"; the nearest known words are ~w", [Word, Listed]).
explained(_, unparsed(Line, Words, stuck(Left)), problem(Line, 'no parse', Message)) :-
    progress(Words, Left, Progress),
    format(string(Message), "no parse; ~w", [Progress]).
explained(Settings, unparsed(Line, Words, ran_away(Left)), problem(Line, 'runaway', Message)) :-
    progress(Words, Left, Progress),
    get_dict(tick_limit, Settings, Limit),
    format(string(Message), "the parse was stopped at the tick_limit of ~D; ~w", [Limit, Progress]).
explained(_, unparsed(Line, Words, too_long(Limit)), problem(Line, 'too long', Message)) :-
    length(Words, Length),
    format(string(Message), "the chart takes sentences of up to ~D words, and this has ~D",
           [Limit, Length]).

progress(Words, Left, Text) :-
    length(Words, Length),
    Count is Length - min(Left, Length),
    length(Read, Count),
    append(Read, Unread, Words),
    last_words(Read, Shown),
    (   Read == []
    ->  Unread = [First|_],
        format(string(Text), "no sentence begins with \"~w\"", [First])
    ;   Unread = [Next|_]
    ->  format(string(Text), "it got as far as \"~w\", but not past \"~w\"", [Shown, Next])
    ;   format(string(Text), "it got as far as \"~w\", where the sentence ends too soon", [Shown])
    ).

last_words(Words, Text) :-
    length(Last, 30),
    (   append([_|_], Last, Words)
    ->  atomic_list_concat(['...'|Last], ' ', Text)
    ;   atomic_list_concat(Words, ' ', Text)
    ).

%!  tree_leaves(+Tree, -Leaves:list) is det.
%
%   Leaves are Tree's Class(Form) and Class(Form, ant(Antecedent)), in order.

tree_leaves(Tree, Leaves) :-
    leaves(Tree, Leaves, []).

leaves(Tree, Leaves, Rest) :-
    Tree =.. [_, First|Others],
    (   atom(First)
    ->  Leaves = [Tree|Rest]
    ;   foldl(leaves, [First|Others], Leaves, Rest)
    ).
