:- module(anaphora_chart_parser, [chart_parses/4]).

/** <module> The thesis's grammar as a chart parser, and the time that it takes

Every phrase in the chart costs one tick, when its last word has been read. A
noun costs its usual tick, once, and a pronoun is resolved once and never
becomes a concept.
*/

:- use_module('../lexicon/lexicon').
:- use_module(chart).
:- use_module(chart_rules).
:- use_module(events).
:- use_module(word_classes, []).

%!  chart_parses(+Words:list(atom), +Settings:dict, +Most:integer, -Outcome) is det.
%
%   Outcome is parses(Count, Parses). Of the Count full parses, Parses has up
%   to Most, each Tree-Events, in the order in which backtracking finds them.
%   If Count is 0 it has one, whose tree is fragments(Phrase, ...).
%   Or Outcome is ran_away(Left), as for record_events/3.

chart_parses(Words, Settings, Most, Outcome) :-
    _{grammar:Chosen, ticks:Charged, tick_limit:Limit} :< Settings,
    ( Chosen == thesis -> Grammar = thesis ; Grammar = extended ),
    compile_grammar(Grammar),
    length(Words, Length),
    put_dict(_{ticks:all, tick_limit:1}, Settings, ForOneWord),
    findall(Leaf, word_leaf(Grammar, Words, ForOneWord, Leaf), Leaves),
    new_chart(count, Length, Leaves, Chart),
    phrase_ends(Chart, Grammar, Length, Ends),
    (   nth0(Limit, Ends, Stop)
    ->  Left is Length - Stop + 1,
        Outcome = ran_away(Left)
    ;   once(phrase_start(Grammar, sentence, Start)),
        ends(Chart, Start, 0, Reached),
        (   memberchk(Length-Count, Reached)
        ->  Parse = tree(Chart, Start, 0, [Length], _, Tree)
        ;   Count = 0,
            Parse = fragments(Chart, Grammar, Length, Tree)
        ),
        findall(Tree-Events,
                ( limit(Most, phrase(Parse, Trail)), timed_events(Charged, Ends, Trail, Events) ),
                Parses),
        Outcome = parses(Count, Parses)
    ).

word_leaf(Grammar, Words, Settings, leaf(From, State, To, 0, Leaf, Effects)) :-
    append(Before, Rest, Words),
    length(Before, From),
    distinct(Form, word_reading(Form, _, Rest, _)),
    atomic_list_concat(Parts, ' ', Form),
    word_class(Grammar, Class, State),
    record_events(call(anaphora_word_classes:Class, Leaf, Parts, []), Settings, events(Events)),
    length(Parts, Count),
    To is From + Count,
    once(append(Effects, [end(_)], Events)).

%   Where each phrase of the chart ends, in order.
phrase_ends(Chart, Grammar, Length, Ends) :-
    findall(State-From, ( between(0, Length, From), phrase_start(Grammar, _, State) ), Cells),
    maplist(cell_ends(Chart), Cells, Lists),
    append(Lists, Pairs),
    pairs_keys(Pairs, Found),
    msort(Found, Ends).

cell_ends(Chart, State-From, Ends) :-
    ends(Chart, State, From, Ends).

%   The fewest pieces that cover the words, and the longest first where there is a choice.
fragments(Chart, Grammar, Length, Tree) -->
    { Last is Length - 1,
      numlist(0, Last, Starts),
      reverse(Starts, Backwards),
      foldl(cover(Chart, Grammar), Backwards, [Length-[]], [0-Pieces|_])
    },
    foldl(piece_tree(Chart), Pieces, Trees),
    { Tree =.. [fragments|Trees] }.

cover(Chart, Grammar, From, Covers, [From-Best|Covers]) :-
    findall(rank(Others, Shortness)-[piece(State, From, To)|Later],
            ( piece(Grammar, State),
              ends(Chart, State, From, Ends),
              member(To-_, Ends),
              memberchk(To-Later, Covers),
              length(Later, Others),
              Shortness is -To
            ),
            Found),
    keysort(Found, [_-Best|_]),
    !.
cover(_, _, _, Covers, Covers).  % inside a word of two parts

piece(Grammar, State) :-
    member(Category,
           [sentence, argument, predicate, prepositional_phrase, complement, adjective_group]),
    phrase_start(Grammar, Category, State).
piece(Grammar, State) :-
    word_class(Grammar, _, State).

piece_tree(Chart, piece(State, From, To), Tree) -->
    tree(Chart, State, From, [To], _, Tree),
    !.

timed_events(Charged, AllEnds, Trail, Events) :-
    (   Charged == all
    ->  Ends = AllEnds
    ;   findall(To, member(ended(To), Trail), Ends)
    ),
    timed(Trail, Ends, 0, Events).

timed([], Ends, Now, [end(Tick)]) :-
    length(Ends, Count),
    Tick is Now + Count.
timed([Item|Trail], Ends, Now, Events) :-
    (   Item = heard(From, _), Ends = [End|Later], End =< From
    ->  Next is Now + 1,
        timed([Item|Trail], Later, Next, Events)
    ;   Item = heard(_, [Effect])
    ->  Effect =.. [Kind, Cost|Details],
        Tick is Now + Cost,
        Event =.. [Kind, Tick|Details],
        Events = [Event|More],
        timed(Trail, Ends, Tick, More)
    ;   timed(Trail, Ends, Now, Events)
    ).
