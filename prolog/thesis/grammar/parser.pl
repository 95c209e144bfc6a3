:- module(anaphora_thesis_parser,
          [ text_parses/4,              % +Source, +Text, +Settings, -Parses
            text_problems/4,            % +Source, +Text, +Settings, -Problems
            text_notes/3,               % +Source, +Parses, -Notes
            last_parses/7,              % +Source, +Text, +Settings, +Most, -Earlier, -Count, -Last
            tree_leaves/2               % +Tree, -Leaves
          ]).

/** <module> From a corpus to parse trees and events

The thesis's grammar has the first try at each sentence, so that whatever it
parses takes the time that it took in 2006. The wide grammar reads the rest,
unless the parameter `grammar` is `thesis`.
*/

:- use_module('../../support/faults').
:- use_module('../lexicon/lexicon').
:- use_module(events).
:- use_module(extension).
:- use_module(grammar).
:- use_module(markup).
:- autoload(chart_parser, [chart_parses/4]).
:- autoload(problems, [listed_problems/3, problem_notes/3]).
:- autoload(wide_parser, [wide_parse/4, wide_parses/5]).

longest_in_chart(200).

%!  text_parses(+Source, +Text, +Settings:dict, -Parses:list) is det.
%
%   Parses has parse(sentence(Tokens, Problems), Tree, Events) for each
%   sentence of Text. Problems (see problems.pl) are those that did not stop
%   it. The antecedents in Tree are bound when a memory follows Events.
%
%   @throws input_error(Message) for the first sentence that cannot be read.

text_parses(Source, Text, Settings, Parses) :-
    body_sentences(Source, Text, Settings, Sentences),
    maplist(must_parse(Source, Settings), Sentences, Parses).

must_parse(Source, Settings, Sentence, Parse) :-
    parse_sentence(Settings, Sentence, Outcome),
    (   Outcome = refused([Problem|_])
    ->  listed_problems(Settings, [Problem], [Listed]),
        _{line:Line, message:Message} :< Listed,
        input_error("~w:~w: ~w", [Source, Line, Message])
    ;   Parse = Outcome
    ).

%!  text_notes(+Source, +Parses:list, -Notes:list(string)) is det.
%
%   Notes tell a user which words were guessed, and which sentences were read as fragments.

text_notes(Source, Parses, Notes) :-
    findall(Problem, ( member(Parse, Parses), outcome_problem(Parse, Problem) ), Problems),
    ( Problems == [] -> Notes = [] ; problem_notes(Source, Problems, Notes) ).

outcome_problem(parse(sentence(_, Problems), _, _), Problem) :- member(Problem, Problems).
outcome_problem(refused(Problems), Problem) :- member(Problem, Problems).

%!  text_problems(+Source, +Text, +Settings:dict, -Problems:list(dict)) is det.
%
%   Each unknown word, where it first occurs, and each sentence that has no
%   full parse. See listed_problems/3.

text_problems(Source, Text, Settings, Problems) :-
    body_sentences(Source, Text, Settings, Sentences),
    findall(Problem,
            ( member(Sentence, Sentences),
              parse_sentence(Settings, Sentence, Outcome),
              outcome_problem(Outcome, Problem)
            ),
            Found),
    listed_problems(Settings, Found, Problems).

%!  last_parses(+Source, +Text, +Settings, +Most, -Earlier:list, -Count, -Last:list) is det.
%
%   The last sentence of Text has Count full parses in the chart, and Last has
%   up to Most of them, or else its fragments. Earlier has the parse of each
%   sentence before it.

last_parses(Source, Text, Settings, Most, Earlier, Count, Last) :-
    body_sentences(Source, Text, Settings, Sentences),
    (   append(Before, [Sentence], Sentences)
    ->  maplist(must_parse(Source, Settings), Before, Earlier)
    ;   input_error("there are no words to parse", [])
    ),
    put_dict(parser, Settings, chart, Charting),
    must_parse(Source, Charting, Sentence, parse(Read, _, _)),
    sentence_words(Sentence, Words),
    Sentence = sentence(_, _-Written),
    (   unknown_words(Words, []),
        chart_parses(Words, Charting, Most, parses(Count, Parses)),
        ( Count > 0 ; get_dict(grammar, Settings, thesis) )
    ->  true
    ;   wide_parses(Written, Charting, Most, Count, Parses)
    ),
    findall(parse(Read, Tree, Events), member(Tree-Events, Parses), Last).

body_sentences(Source, Text, Settings, Sentences) :-
    text_sentences(Source, Text, All),
    without_title(All, Settings, Body),
    with_speakers(Body, Settings, Sentences).

%   A title is a heading at the top that is unlike what follows: it has no stop
%   and no tags, and is no sentence, or one whose verbs have capitals.
without_title([First|Rest], Settings, Sentences),
        First = sentence(Tokens, heading-_),
        once(( member(sentence(_, Ending-_), Rest), memberchk(Ending, [stop, speech]) )),
        \+ memberchk(token(_, _, tag(_)), Tokens),
        \+ reads_as_sentence(Settings, First) =>
    without_title(Rest, Settings, Sentences).
without_title(All, _, Sentences) =>
    Sentences = All.

reads_as_sentence(Settings, Sentence) :-
    (   thesis_parses(Settings, Sentence)
    ->  true
    ;   parse_sentence(Settings, Sentence, parse(_, Tree, _)),
        \+ functor(Tree, fragments, _),
        tree_leaves(Tree, Leaves),
        member(verb(Verb), Leaves),
        Sentence = sentence(_, _-Written),
        memberchk(_-Verb, Written)
    ).

%   "Who is there?" she said: this is one sentence, unless 2006 read it as two.
with_speakers([Speech, Tag|Rest], Settings, Sentences),
        Speech = sentence(Said, speech-Before),
        \+ get_dict(grammar, Settings, thesis),
        \+ maplist(thesis_parses(Settings), [Speech, Tag]) =>
    Tag = sentence(Saying, Ending-[_-First|After]),
    append(Said, Saying, Tokens),
    append(Before, [comma-First|After], Written),
    with_speakers([sentence(Tokens, Ending-Written)|Rest], Settings, Sentences).
with_speakers([First|Rest], Settings, Sentences) =>
    Sentences = [First|Others],
    with_speakers(Rest, Settings, Others).
with_speakers([], _, Sentences) =>
    Sentences = [].

thesis_parses(Settings, Sentence) :-
    sentence_words(Sentence, Words),
    full_parse(Settings, Words, _).

%   Outcome is the sentence's parse, or refused(Problems).
parse_sentence(Settings, Sentence, Outcome) :-
    Sentence = sentence(Tokens, _-Written),
    Tokens = [token(_, Line, _)|_],
    sentence_words(Sentence, Words),
    (   get_dict(grammar, Settings, thesis)
    ->  strict_parse(Settings, Tokens, Words, Parse, Problems)
    ;   full_parse(Settings, Words, Parse)
    ->  Problems = []
    ;   too_long(Words, Fault)
    ->  Parse = none,
        Problems = [unparsed(Line, Words, Fault)]
    ;   wider_parse(Settings, Written, Words, Parse, Sources),
        findall(Problem, wide_problem(Tokens, Written, Parse, Sources, Problem), Problems)
    ),
    (   Parse = Tree-Heard
    ->  kept_events(Settings, Heard, Events),
        Outcome = parse(sentence(Tokens, Problems), Tree, Events)
    ;   Outcome = refused(Problems)
    ).

strict_parse(Settings, Tokens, Words, Parse, Problems) :-
    unknown_words(Words, Unknown),
    (   Unknown \== []
    ->  Parse = none,
        findall(unknown(Line, Word),
                ( member(Word, Unknown), memberchk(token(Word, Line, _), Tokens) ),
                Problems)
    ;   thesis_parse(Settings, Words, Tree, Recorded),
        (   Recorded = events(Events)
        ->  Parse = Tree-Events, Problems = []
        ;   Tokens = [token(_, Line, _)|_],
            Parse = none, Problems = [unparsed(Line, Words, Recorded)]
        )
    ).

full_parse(Settings, Words, Tree-Events) :-
    unknown_words(Words, []),
    thesis_parse(Settings, Words, Tree, events(Events)),
    \+ functor(Tree, fragments, _).

%   If the thesis's grammar lacked only some nouns, verbs and the like, it has another try with them.
wider_parse(Settings, Written, Words, Parse, Sources) :-
    wide_parse(Written, Settings, Wide, Sources),
    (   \+ ( member(Mark-Word, Written), is_telling(Mark, Word) ),
        foldl(lent_entry, Sources, Entries, []),
        Entries \== [],
        with_entries(Entries, full_parse(Settings, Words, Parse))
    ->  true
    ;   Parse = Wide
    ).

%   The thesis's grammar would go wrong for not seeing this punctuation.
is_telling(Mark, Word) :-
    memberchk(Mark, [comma, semicolon, apostrophe]),
    \+ ( form_reading(Word, Class), memberchk(Class, [conjunction, relative]) ).

lent_entry(Form-Source, Entries, Rest) :-
    (   form_reading(Form, _)
    ->  Source \= guessed(_),
        Entries = Rest
    ;   ( Source = guessed(Entry) ; Source = english(Entry), functor(Entry, verb, _) )
    ->  Entries = [Entry|Rest]
    ).

wide_problem(Tokens, _, _, Sources, guessed(Line, Form, Entry)) :-
    member(Form-guessed(Entry), Sources),
    memberchk(token(Form, Line, _), Tokens).
wide_problem([token(_, Line, _)|_], Written, Tree-_, _, fragments(Line, Words, Count)) :-
    functor(Tree, fragments, Count),
    pairs_values(Written, Words).

too_long(Words, too_long(Limit)) :-
    longest_in_chart(Limit),
    length(Words, Length),
    Length > Limit.

thesis_parse(Settings, Words, Tree, Recorded) :-
    _{parser:Parser, grammar:Grammar} :< Settings,
    (   Parser == backtracking
    ->  backtrack(Grammar, Settings, Words, Tree, Outcome)
    ;   too_long(Words, Outcome)
    ->  true
    ;   chart_parses(Words, Settings, 1, Charted),
        ( Charted = parses(_, [Tree-Events]) -> Outcome = events(Events) ; Outcome = Charted )
    ),
    Recorded = Outcome.

backtrack(thesis, Settings, Words, Tree, Recorded) :-
    record_events(phrase(sentence(Tree), Words), Settings, Recorded).
backtrack(wide, Settings, Words, Tree, Recorded) :-
    extending(backtrack(thesis, Settings, Words, Tree, Recorded)).
backtrack(auto, Settings, Words, Tree, Recorded) :-
    backtrack(thesis, Settings, Words, Tree, First),
    (   First = stuck(_)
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
