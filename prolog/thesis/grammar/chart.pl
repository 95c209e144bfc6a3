:- module(anaphora_chart, [chart_parses/4]).     % +Words, +Settings, +Most, -Outcome

/** <module> The grammar as a chart parser (8.2)

The chart is the table of reaches/3. It says which phrases lie between which
words, and holds no trees, so it is at most quadratic in size and takes cubic
time however many parses it packs. Positions count the words before them.

Every phrase in the chart costs one tick, when its last word has been read. A
noun costs its usual tick, once, and a pronoun is resolved once and never
becomes a concept.
*/

:- use_module('../lexicon/lexicon').
:- use_module(chart_rules).
:- use_module(events).
:- use_module(word_classes, []).

%   leaf(From, Class, To, Leaf, Events)
:- thread_local leaf/5.
:- table reaches/3, ways/4, cover/5.

longest_sentence(200).

%!  chart_parses(+Words:list(atom), +Settings:dict, +Most:integer, -Outcome) is det.
%
%   Outcome is parses(Count, Parses). Of the Count full parses, Parses has up
%   to Most, each Tree-Events, in the order in which backtracking finds them.
%   If Count is 0 it has one, whose tree is fragments(Phrase, ...).
%   Or Outcome is too_long(Limit), or ran_away(Left) as for record_events/3.

chart_parses(Words, Settings, Most, Outcome) :-
    length(Words, Length),
    longest_sentence(Limit),
    (   Length > Limit
    ->  Outcome = too_long(Limit)
    ;   setup_call_cleanup(add_leaves(Words, 0, Settings),
                           outcome(Length, Settings, Most, Outcome),
                           ( retractall(leaf(_, _, _, _, _)), abolish_module_tables(anaphora_chart) ))
    ).

add_leaves([], _, _).
add_leaves([Word|Words], From, Settings) :-
    put_dict(_{ticks:all, tick_limit:1}, Settings, ForOneWord),
    forall(( distinct(Form, word_reading(Form, _, [Word|Words], _)),
             atomic_list_concat(Parts, ' ', Form),
             word_class(Class),
             record_events(call(anaphora_word_classes:Class, Leaf, Parts, []), ForOneWord, events(Events))
           ),
           ( length(Parts, Count),
             To is From + Count,
             once(append(Effects, [end(_)], Events)),
             assertz(leaf(From, Class, To, Leaf, Effects))
           )),
    Next is From + 1,
    add_leaves(Words, Next, Settings).

outcome(Length, Settings, Most, Outcome) :-
    _{grammar:Chosen, ticks:Charged, tick_limit:Limit} :< Settings,
    ( Chosen == thesis -> Grammar = thesis ; Grammar = wide ),
    phrase_ends(Grammar, Length, Ends),
    (   nth0(Limit, Ends, Stop)
    ->  Left is Length - Stop + 1,
        Outcome = ran_away(Left)
    ;   once(phrase_start(Grammar, sentence, Start)),
        ways(Start, 0, Length, Count),
        findall(Tree-Events,
                ( limit(Most, phrase(reading(Count, Grammar, Length, Tree), Trail)),
                  timed_events(Charged, Ends, Trail, Events)
                ),
                Parses),
        Outcome = parses(Count, Parses)
    ).

%   The rest of a rule, from State on, can match the words between From and To.
reaches(State, From, To) :-
    step(State, Step),
    (   Step = read(Symbol, Next)
    ->  spans(Symbol, From, Middle),
        reaches(Next, Middle, To)
    ;   To = From
    ).

spans(word(Class), From, To) :-
    leaf(From, Class, To, _, _).
spans(phrase(State), From, To) :-
    reaches(State, From, To).

%   A call with To bound would start a table of its own.
does_reach(State, From, To) :-
    reaches(State, From, Found),
    Found == To,
    !.

%   Where each phrase of the chart ends, in order.
phrase_ends(Grammar, Length, Ends) :-
    findall(To,
            ( between(1, Length, Back),
              From is Length - Back,
              phrase_start(Grammar, _, State),
              reaches(State, From, To)
            ),
            Found),
    msort(Found, Ends).

ways(State, From, To, Count) :-
    aggregate_all(sum(Ways), ( step(State, Step), step_ways(Step, From, To, Ways) ), Count).

step_ways(done(_), To, To, 1).
step_ways(read(Symbol, Next), From, To, Ways) :-
    spans(Symbol, From, Middle),
    Middle =< To,
    does_reach(Next, Middle, To),
    ways(Next, Middle, To, After),
    (   Symbol = phrase(State)
    ->  ways(State, From, Middle, Inside)
    ;   Inside = 1
    ),
    Ways is Inside * After.

%   The trail of a tree has heard(From, Effects) for each word and ended(To) for each phrase.
reading(0, Grammar, Length, Tree) -->
    !,
    fragments(Grammar, 0, Length, Phrases),
    { Tree =.. [fragments|Phrases] }.
reading(_, Grammar, Length, Tree) -->
    { once(phrase_start(Grammar, sentence, Start)) },
    tree(phrase(Start), 0, [Length], _, Tree).

%   A tree that ends at one of Ends. The chart rules out every dead end.
tree(word(Class), From, Ends, To, Leaf) -->
    { leaf(From, Class, To, Leaf, Effects), ord_memberchk(To, Ends) },
    [heard(From, Effects)].
tree(phrase(State), From, Ends, To, Tree) -->
    children(State, From, Ends, To, Rule, Children),
    { rule_tree(Rule, Children, Tree) },
    [ended(To)].

children(State, From, Ends, To, Rule, Children) -->
    { step(State, Step) },
    (   { Step = read(Symbol, Next) }
    ->  { setof(End, leads_on(Symbol, From, Next, Ends, End), Middles),
          Children = [Child|Others]
        },
        tree(Symbol, From, Middles, Middle, Child),
        children(Next, Middle, Ends, To, Rule, Others)
    ;   { Step = done(Rule), ord_memberchk(From, Ends), To = From, Children = [] }
    ).

leads_on(Symbol, From, Next, Ends, Middle) :-
    spans(Symbol, From, Middle),
    once(( reaches(Next, Middle, To), ord_memberchk(To, Ends) )).

fragments(_, Length, Length, []) -->
    !.
fragments(Grammar, From, Length, [Tree|Trees]) -->
    { cover(Grammar, From, Length, _, Symbol-To) },
    tree(Symbol, From, [To], _, Tree),
    !,
    fragments(Grammar, To, Length, Trees).

%   The fewest pieces that cover the words from From on, and the longest that can come first.
cover(_, Length, Length, 0, none).
cover(Grammar, From, Length, Count, Symbol-To) :-
    findall(rank(Others, Left)-(Piece-End),
            ( piece(Grammar, Piece),
              spans(Piece, From, End),
              cover(Grammar, End, Length, Others, _),
              Left is Length - End
            ),
            Covers),
    keysort(Covers, [rank(Fewest, _)-(Symbol-To)|_]),
    Count is Fewest + 1.

piece(Grammar, phrase(State)) :-
    member(Category,
           [sentence, argument, predicate, prepositional_phrase, complement, adjective_group]),
    phrase_start(Grammar, Category, State).
piece(_, word(Class)) :-
    word_class(Class).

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
