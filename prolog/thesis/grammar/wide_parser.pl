:- module(anaphora_wide_parser,
          [ wide_parse/4,               % +Written, +Settings, -Parse, -Sources
            wide_parses/5,              % +Written, +Settings, +Most, -Count, -Parses
            wide_input/2,               % +Written, -Input
            word_ticks/3                % ?Parser, ?Charged, ?Ticks
          ]).

/** <module> Reading a sentence with the wide grammar

The thesis sets no precedent for these rules, so they pay no ticks of their
own. Each word takes the time that a word of the thesis's tales takes on
average. Then a noun is activated, or a third-person pronoun is resolved, once.
*/

:- use_module('../../knowledge/words', [title/2]).
:- use_module('../lexicon/lexicon').
:- use_module(chart).
:- use_module(chart_rules).
:- use_module(wide, []).
:- use_module(wide_words).

%!  word_ticks(?Parser, ?Charged, ?Ticks:integer) is nondet.
%
%   The mean for a word of the two tales, under the parameters `parser` and `ticks`.

word_ticks(backtracking, all, 26).
word_ticks(backtracking, final, 4).
word_ticks(chart, all, 7).
word_ticks(chart, final, 3).

%!  wide_parse(+Written:list, +Settings:dict, -Parse, -Sources:list(pair)) is det.
%
%   Parse is Tree-Events for the cheapest parse, or else for the fragments, of
%   a sentence as markup.pl gives it. Sources has Form-Source for each leaf
%   (see wide_words.pl).

wide_parse(Written, Settings, Parse, Sources) :-
    leaves(Written, Length, Leaves),
    new_chart(cost, Length, Leaves, Chart),
    cheapest(Chart, Length, Raw),
    read_tree(Settings, Raw, Parse, Sources).

%!  wide_parses(+Written, +Settings, +Most:integer, -Count:integer, -Parses:list) is det.
%
%   Of the Count full parses, Parses has up to Most, the cheapest first.

wide_parses(Written, Settings, Most, Count, Parses) :-
    leaves(Written, Length, Leaves),
    new_chart(cost, Length, Leaves, Costs),
    cheapest(Costs, Length, Best),
    new_chart(count, Length, Leaves, Counts),
    phrase_start(wide, sentence, Start),
    !,
    ends(Counts, Start, 0, Ends),
    ( \+ functor(Best, fragments, _), memberchk(Length-Count, Ends) -> true ; Count = 0 ),
    findall(Parse,
            ( limit(Most, ( Raw = Best
                          ; Count > 0,
                            phrase(tree(Counts, Start, 0, [Length], _, Raw), _), Raw \== Best
                          )),
              read_tree(Settings, Raw, Parse, _)
            ),
            Parses).

%   A full parse that is dearer than the fragments is too far-fetched to be right.
cheapest(Chart, Length, Tree) :-
    maplist(whole_cost(Chart, Length), [sentence, fragments], Rivals),
    keysort(Rivals, [_-State|_]),
    cheapest_tree(Chart, State, 0, Length, Tree).

whole_cost(Chart, Length, Category, Cost-State) :-
    once(phrase_start(wide, Category, State)),
    ends(Chart, State, 0, Ends),
    ( memberchk(Length-Least, Ends) -> Cost = Least ; Cost = inf ).

leaves(Written, Length, Leaves) :-
    compile_grammar(wide),
    wide_input(Written, Input),
    length(Input, Length),
    findall(leaf(From, State, To, Cost, Leaf, []),
            ( append(Before, Rest, Input),
              length(Before, From),
              word(Class, Leaf, Cost, Rest, After),
              word_class(wide, word(Class), State),
              length(After, Left),
              To is Length - Left
            ),
            Leaves).

%!  wide_input(+Written:list(pair), -Input:list) is det.
%
%   Input is what the wide grammar reads (see wide_words.pl) of Written, which
%   has Mark-Word for each word.

wide_input([_-First|Written], Input) :-
    phrase(input([start-First|Written], ''), Input).

input([], _) -->
    [].
input([Mark-Word|Written], Previous) -->
    { downcase_atom(Word, Form), casing(Word, Form, Mark, Previous, Casing) },
    (   { memberchk(Mark, [start, none, close]) ; Mark == apostrophe, \+ atom_concat(_, s, Previous) }
    ->  []
    ;   [mark(Mark)]
    ),
    [word(Form, Casing)],
    input(Written, Word).

casing(Word, Form, Mark, Previous, Casing) :-
    (   ( Word == Form ; Form == i )
    ->  Casing = lower
    ;   ( Mark \== none, Mark \== comma ; upcase_atom(Word, Word) )
    ->  Casing = initial
    ;   Mark == none, downcase_atom(Previous, Title), title(Title, Sex),
        memberchk(Sex-Gender, [male-masc, female-femn])
    ->  Casing = capital(Gender)
    ;   Casing = capital(any)
    ).

read_tree(Settings, Raw, Tree-Events, Sources) :-
    phrase(spliced(Raw, [Tree], []), Heard),
    _{parser:Parser, ticks:Charged} :< Settings,
    once(word_ticks(Parser, Charged, Ticks)),
    events(Heard, Ticks, 0, Events),
    findall(Form-Source, member(leaf(_, Form, _, Source)-_, Heard), Sources),
    forall(( member(_-Source, Sources), compound(Source), arg(1, Source, Entry) ),
           learn_entry(Entry)).

%   A list gives its members to the phrase that holds it. The list read has Leaf-Antecedent.
spliced([], Trees, Trees) -->
    !.
spliced([First|Others], Trees, Rest) -->
    !,
    spliced(First, Trees, More),
    spliced(Others, More, Rest).
spliced(leaf(Label, Form, Reading, Source), [Tree|Rest], Rest) -->
    !,
    {   effect(Label, Reading, resolve(_))
    ->  Tree =.. [Label, Form, ant(Antecedent)]
    ;   Tree =.. [Label, Form]
    },
    [leaf(Label, Form, Reading, Source)-Antecedent].
spliced(Phrase, [Tree|Rest], Rest) -->
    { Phrase =.. [Label|Parts] },
    spliced(Parts, Children, []),
    { Tree =.. [Label|Children] }.

effect(_, possessive(Semantic), resolve(Features)) :-
    semantic_features(Semantic, Features),
    arg(3, Features, 3).
effect(Label, noun(Lexical, Semantic), Effect) :-
    Label \== mod,
    semantic_features(Semantic, Features),
    memberchk(type:Type, Lexical),
    (   memberchk(Type, [common, proper])
    ->  memberchk(sem:Concept, Lexical),
        Effect = activate(Concept, Features)
    ;   arg(3, Features, 3),
        Effect = resolve(Features)
    ).

%   A word is met in the middle of its time, so no use falls on the end of a sentence.
events([], _, Now, [end(Now)]).
events([leaf(Label, Form, Reading, _)-Antecedent|Heard], Ticks, Now, Events) :-
    atomic_list_concat(Words, ' ', Form),
    length(Words, Count),
    Next is Now + Count * Ticks,
    Tick is Next - Ticks // 2,
    (   effect(Label, Reading, Effect)
    ->  (   Effect = activate(Concept, Features)
        ->  Events = [activate(Tick, Concept, Features)|Later]
        ;   Effect = resolve(Features),
            Events = [resolve(Tick, Features, Antecedent, _)|Later]
        )
    ;   Events = Later
    ),
    events(Heard, Ticks, Next, Later).
