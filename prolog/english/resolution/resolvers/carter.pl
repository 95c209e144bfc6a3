:- module(anaphora_carter_resolver, []).

/** <module> Carter's SPAR (1985): scored readings, then Sidner's focus rules

Each candidate gives a reading of the clause, which is scored by whether it
meets the verb's preferences. Among the best readings the focus registers
decide: the actor focus first for a pronoun in agent position, and else the
discourse focus. The registers move on after each main clause. As in SPAR,
candidates from the pronoun's own clause come in after the focus, and Sidner's
recency rule is left out.

Where it departs from SPAR:

  - There is one parse, so readings differ only in the pronoun's referent.
  - Preferences are WordNet's verb frames (somebody or something), not Wilks's formulas.
  - There is no common-sense inference; the order of the registers settles what it would.
  - A discourse focus that the last clause did not mention ranks with the stack.
    SPAR read short stories on one topic, and in other text a stale focus misleads.
  - Subject and object stand in for agent and theme, and each stack holds ten entities.
*/

:- use_module('../classics').
:- use_module('../../discourse/entities').
:- use_module('../../discourse/text_events').
:- use_module('../../../knowledge/wordnet').
:- use_module('../../text/nouns', [is_being/1]).
:- use_module('../../state').

:- public resolve/3.

%   registers(Discourse, Actor, Previous, Present). A focus is a list of
%   mentions: the focus itself, then its stack. Previous has the mentions of the
%   last clause, the potential foci, and Present those of this one so far.
:- per_text([registers/4]).

stack_depth(10).
longest_clause(30).  % mentions
violation_penalty(-100).

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(choose, Pronoun, Sentence, Choices).

choose(Pronoun, _, Choices) :-
    newly_met(Pronoun, Mentions),
    (   forget(registers(Discourse, Actor, Previous, Present))
    ->  true
    ;   maplist(=([]), [Discourse, Actor, Previous, Present])
    ),
    foldl(take_in, Mentions, registers(Discourse, Actor, Previous, Present), Read),
    move_on_before(Pronoun, Read, Registers),
    remember(Registers),
    position(Pronoun, Position),
    findall(suggestion(Register, Mention, Entity),
            distinct(Id,
                     ( suggested(Position, Registers, Register, Mention),
                       suitable(Pronoun, Mention, Entity),
                       get_dict(id, Entity, Id)
                     )),
            Suggestions),
    foldl(reading(Pronoun, Position), Suggestions, Readings, 0, _),
    best_per_entity(Readings, Choices).

%   Interpreting a pronoun

position(Mention, Position) :-
    get_dict(role, Mention, Role),
    (   \+ _{class:it} :< Mention,
        \+ _{sort:thing} :< Mention,
        memberchk(Role, [subject, agent, possessor])
    ->  Position = agent
    ;   Position = 'non-agent'
    ).

suggested(Position, Registers, Register, Mention) :-
    order(Position, Order),
    member(Register, Order),
    holds(Register, Registers, Mention).

order(agent, [ 'actor focus', 'this clause', 'potential actor', 'discourse focus',
               'potential focus', 'actor stack', 'focus stack' ]).
order('non-agent', [ 'discourse focus', 'this clause', 'potential focus', 'actor focus',
                     'focus stack', 'actor stack' ]).

holds('discourse focus', registers([Mention|_], _, Previous, _), Mention) :-
    once(( member(Recent, Previous), same_entity(Mention, Recent) )).
holds('focus stack', registers(Foci, _, _, _), Mention) :- member(Mention, Foci).
holds('actor focus', registers(_, [Mention|_], _, _), Mention).
holds('actor stack', registers(_, [_|Stack], _, _), Mention) :- member(Mention, Stack).
holds('potential focus', registers(_, _, Previous, _), Mention) :- member(Mention, Previous).
holds('potential actor', registers(_, _, Previous, _), Mention) :-
    member(Mention, Previous),
    is_animate(Mention).
holds('this clause', registers(_, _, _, Present), Mention) :-
    reverse(Present, InOrder),
    member(Mention, InOrder).

reading(Pronoun, Position, suggestion(Register, Mention, Entity), Choice, Place, Next) :-
    Next is Place - 1,
    format(string(Detail), "by the rule for a pronoun in ~w position", [Position]),
    (   violates(Pronoun, Entity, Preference)
    ->  violation_penalty(Penalty),
        Semantics = [reason(preference, Preference, Penalty)]
    ;   Semantics = []
    ),
    mention_choice(Mention, Entity, [reason(Register, Detail, Place)|Semantics], Choice).

violates(Pronoun, Entity, Preference) :-
    _{role:Role, governor:Verb} :< Pronoun,
    get_dict(sort, Entity, Sort),
    memberchk(Role, [subject, object]),
    verb_sense(Verb, _, ThingSubject, PersonObject, ThingObject),
    memberchk(Role-Sort-Tenths-Wanted,
              [ subject-thing-ThingSubject-somebody,
                object-thing-ThingObject-somebody,
                object-person-PersonObject-something
              ]),
    Tenths =:= 0,
    format(string(Preference), "`~w` prefers ~w as its ~w", [Verb, Wanted, Role]).

%   Moving the focus

take_in(Mention, Registers0, Registers) :-
    move_on_before(Mention, Registers0, Moved),
    (   entity_of(Mention, _)
    ->  Moved = registers(Discourse, Actor0, Previous, Present),
        (   _{role:subject} :< Mention,
            is_animate(Mention)
        ->  focus_on(Mention, Actor0, Actor)
        ;   Actor = Actor0
        ),
        Registers = registers(Discourse, Actor, Previous, [Mention|Present])
    ;   Registers = Moved
    ).

move_on_before(Mention, registers(Discourse0, Actor, _, Present), Registers),
        Present = [Last|_],
        opens_clause(Mention, Last, Present) =>
    reverse(Present, InOrder),
    map_list_to_pairs(expectation, InOrder, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Expected),
    (   next_focus(Discourse0, Expected, Focus)
    ->  focus_on(Focus, Discourse0, Discourse)
    ;   Discourse = Discourse0
    ),
    Registers = registers(Discourse, Actor, Expected, []).
move_on_before(_, Registers0, Registers) =>
    Registers = Registers0.

opens_clause(Mention, Last, _) :-
    \+ ( get_dict(sentence, Mention, Number), get_dict(sentence, Last, Number) ).
opens_clause(_, _, Present) :-
    length(Present, Count),
    longest_clause(Count).
opens_clause(Mention, _, Present) :-
    _{role:subject, level:main, clause:Clause} :< Mention,
    member(Earlier, Present),
    _{role:subject, level:main, clause:Other} :< Earlier,
    Other \== Clause.

%   Sidner's expected focus: the subject of "be" or of "there is", then the theme, the agent last.
expectation(Mention, Rank) :-
    _{role:Role, governor:Verb} :< Mention,
    (   ( Role == existential ; Role-Verb == subject-be )
    ->  Rank = 0
    ;   Role == object
    ->  Rank = 1
    ;   memberchk(Role, [subject, agent])
    ->  Rank = 3
    ;   Rank = 2
    ).

%   The focus stays or moves as the clause's anaphors say. One that is not an
%   agent says more than one that is, and a pronoun more than a noun.
next_focus([], [Expected|_], Expected).
next_focus([Focus|_], Mentions, Next) :-
    member(Position, ['non-agent', agent]),
    member(Kind, [pronoun, noun]),
    include(is_anaphor(Position, Kind), Mentions, Anaphors),
    (   member(Next, Anaphors),
        same_entity(Focus, Next)
    ;   Anaphors = [Next|_]
    ).

is_anaphor(Position, Kind, Mention) :-
    (   _{form:pronoun} :< Mention
    ->  Kind == pronoun
    ;   Kind == noun,
        entity_of(Mention, Entity),
        \+ get_dict(id, Mention, Entity)
    ),
    position(Mention, Found),
    Found == Position.

focus_on(Mention, Foci, [Mention|Stack]) :-
    exclude(same_entity(Mention), Foci, Others),
    stack_depth(Depth),
    (   length(Stack, Depth),
        append(Stack, _, Others)
    ->  true
    ;   Stack = Others
    ).

same_entity(Mention, Other) :-
    entity_of(Mention, Entity),
    entity_of(Other, Entity).

entity_of(Mention, Entity) :-
    get_dict(id, Mention, Id),
    referent(Id, Entity).

is_animate(Mention) :-
    entity_of(Mention, Id),
    once(entity(Id, Entity)),
    get_dict(sort, Entity, Sort),
    is_being(Sort).
