:- module(anaphora_observation, [observe_parse/3]).

/** <module> Reading a sentence while noting all that an explanation needs */

:- use_module(comprehension).
:- use_module(memory/memory).
:- use_module(memory/working_memory).
:- use_module(outline).

%!  observe_parse(+Memory, +Parse, -Report:dict) is det.
%
%   Let Memory comprehend Parse. Report adds to parse_outline/2:
%
%     - start: the tick at which the sentence began
%     - term, tree: the annotated parse as text, and as [Label|Children]
%     - choices: for each ant/1 of the tree, its tick, antecedent and
%       candidates, and what had entered working memory earlier in the sentence
%     - entered: what entered working memory during the sentence
%     - working_memory: what is there after it

observe_parse(Memory, Parse, Report) :-
    Parse = parse(_, Tree, Events),
    parse_answers(Parse, Slots),
    maplist(slot_choice, Slots, Choices, Wanted),
    maplist(choice_for(Wanted), Events, EventChoices),
    memory_clock(Memory, Start),
    foldl(observe_event(Memory, Start), Events, EventChoices, [], Entered),
    keep_parse(Memory, Parse),
    working_concepts(Memory, Working),
    parse_outline(Parse, Outline),
    format(string(Term), "~W", [Tree, [quoted(true), spacing(next_argument)]]),
    nested_lists(Tree, Nested),
    put_dict(_{ start:Start, term:Term, tree:Nested, choices:Choices, entered:Entered,
                working_memory:Working },
             Outline, Report).

slot_choice(Slot, Choice, Slot-Choice).

%   Only while the antecedents are unbound can each be matched with its event.
choice_for(Wanted, Event, Choice) :-
    (   Event = resolve(_, _, Antecedent, _),
        member(Slot-Choice, Wanted),
        Slot == Antecedent
    ->  true
    ;   true
    ).

observe_event(Memory, Start, Event, Choice, Entered0, Entered) :-
    apply_event(Memory, Start, Event),
    (   Event = resolve(_, _, Antecedent, Candidates)
    ->  memory_clock(Memory, Tick),
        maplist(candidate_row, Candidates, Rows),
        Choice = _{tick:Tick, antecedent:Antecedent, candidates:Rows, entered:Entered0}
    ;   true
    ),
    (   Event = activate(_, Concept, _),
        working_concepts(Memory, Working),
        memberchk(Concept, Working)
    ->  ord_add_element(Entered0, Concept, Entered)
    ;   Entered = Entered0
    ).

candidate_row(candidate(Concept, Activation, Score, Total), [Concept, Activation, Score, Total]).

nested_lists(Tree, Nested), compound(Tree), Tree \= _:_ =>
    Tree =.. [Label|Parts],
    maplist(nested_lists, Parts, Children),
    Nested = [Label|Children].
nested_lists(Leaf, Text) =>
    format(string(Text), "~w", [Leaf]).
