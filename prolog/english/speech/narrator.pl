:- module(anaphora_narrator,
          [ find_narrator/3,            % +Prose, +Narration, +Turns
            narrator/2                  % ?Entity, ?Votes
          ]).

/** <module> The name of the one who says *I* outside speech

A narrator may give it ("my name is Esther"). Otherwise it is the name that
people call the narrator by, and that the narrator never uses for anyone.
*/

:- set_prolog_flag(optimise, true).
:- use_module(people).
:- use_module(prose).
:- use_module(turns).
:- use_module(vocabulary).
:- use_module(vocatives).
:- use_module('../discourse/text_events').
:- use_module('../state').

%!  narrator(?Entity, ?Votes:number) is semidet.
%
%   Votes is the weight of the evidence for the name. Fails if the text gives none.

:- per_text([narrator/2]).

%!  find_narrator(+Prose, +Narration:list, +Turns:list(dict)) is det.

find_narrator(Prose, Narration, Turns) :-
    (   \+ narrator(_, _),
        first_person(Prose, Narration, FirstPerson),
        findall(Entity-Vote,
                ( vote(Prose, Narration, FirstPerson, Turns, Name, Vote),
                  is_capitalised(Prose, Name),
                  referent(Name, Entity)
                ),
                Votes),
        keysort(Votes, Sorted),
        group_pairs_by_key(Sorted, Groups),
        findall(Sum-Entity,
                ( member(Entity-Own, Groups), sum_list(Own, Sum), is_enough(Entity, Own, Sum) ),
                Sums),
        sort(1, @>=, Sums, [Most-Narrator|Others])
    ->  findall(Alias,
                ( member(Sum-Alias, Others), Sum >= max(8, Most / 10), alike(Alias, Narrator) ),
                Aliases),
        make_narrator(Narrator, Aliases),
        remember(narrator(Narrator, Most))
    ;   true
    ).

%   What seems to be a place or a thing must be called more than once.
is_enough(Entity, Votes, Sum) :-
    Sum >= 1,
    (   profile(Entity, other, _, _)
    ->  Votes = [_, _, _, _|_]
    ;   true
    ).

alike(One, Other) :-
    profile(One, _, Gender, _),
    profile(Other, _, OtherGender, _),
    msort([Gender, OtherGender], Both),
    Both \== [female, male].

%   Where the narration says *I*, to within a few hundred ticks. Other chapters may be
%   told by someone else, who does use the name.
first_person(Prose, Narration, FirstPerson) :-
    findall(Block-true,
            ( member(From-To, Narration), mention_in(Prose, From, To, Id, i), Block is Id >> 8 ),
            [First|Others]),
    sort([First|Others], Pairs),
    list_to_assoc(Pairs, FirstPerson).

in_first_person(FirstPerson, Tick) :-
    Block is Tick >> 8,
    get_assoc(Block, FirstPerson, _).

vote(Prose, Narration, FirstPerson, _, Name, Vote) :-
    member(From-To, Narration),
    mention_in(Prose, From, To, Name, name),
    (   ( gives_name(Prose, Name) ; signs(Prose, Name) )
    ->  Vote = 5
    ;   in_first_person(FirstPerson, Name),
        Vote = -2
    ).
vote(Prose, _, FirstPerson, Turns, Name, 0.5) :-
    once(( member(Own, Turns), is_narrators(Prose, Own) )),
    member(Turn, Turns),
    get_dict(first, Turn, First),
    in_first_person(FirstPerson, First),
    calls(Turn, Name).
vote(Prose, _, _, Turns, Name, Vote) :-
    member(Turn, Turns),
    (   is_narrators(Prose, Turn)
    ->  (   calls(Turn, Name),
            Vote = -2
        ;   get_dict(parts, Turn, Parts),
            member(First-Last, Parts),
            mention_in(Prose, First, Last, Name, name),
            gives_name(Prose, Name),
            Vote = 5
        )
    ;   is_said_to_narrator(Prose, Turn),
        calls(Turn, Name),
        Vote = 2
    ).
vote(Prose, _, _, Turns, Name, 1) :-
    nextto(Earlier, Later, Turns),
    narration_between(Earlier, Later, Ticks),
    Ticks < 50,
    ( Own-Other = Earlier-Later ; Own-Other = Later-Earlier ),
    is_narrators(Prose, Own),
    \+ is_narrators(Prose, Other),
    calls(Other, Name).

calls(Turn, Name) :-
    get_dict(vocatives, Turn, Vocatives),
    member(vocative(_, name(Name), Place), Vocatives),
    Place \== alone,
    Place \== apposed.

is_narrators(Prose, Turn) :-
    get_dict(tags, Turn, [tag(_, Speaker, _)]),
    mention_in(Prose, Speaker, Speaker, _, i).

is_said_to_narrator(Prose, Turn) :-
    get_dict(tags, Turn, [tag(_, Speaker, _)]),
    between(1, 4, Step),
    lower_at(Prose, Speaker + Step, me),
    lower_at(Prose, Speaker + Step - 1, Word),
    memberchk(Word, [to, asked, told, greeted]),
    !.

gives_name(Prose, Name) :-
    mention(Name, Mention),
    _{start:Start, role:Role, conjunct:Conjunct} :< Mention,
    Role \== possessor,
    is_capitalised(Prose, Start),
    (   introduction(Words),
        words_before(Prose, Start, Words)
    ;   words_before(Prose, Start, [',', this, is]),  % "Hello, this is Sam"
        between(4, 5, Back),
        lower_at(Prose, Start - Back, Greeting),
        speech_word(Greeting, greeting)
    ;   words_before(Prose, Start, [i, ',']),  % "I, Claudius, ..."
        word_at(Prose, Name + 1, ','),
        Conjunct == false,
        \+ ( word_at(Prose, Start - 3, _), \+ is_punctuation(Prose, Start - 3) )
    ),
    !.

introduction([my, name, is]).
introduction([my, name, was]).
introduction([my, name, '\'s']).
introduction([i, am]).
introduction([i, '\'m']).
introduction([i, am, called]).
introduction([call, me]).
introduction([called, myself]).

signs(Prose, Name) :-
    paragraph_at(Prose, Name, _-Last),
    Last - Name < 2,
    \+ word_at(Prose, Last + 1, _),
    signature(Prose, Last, Name).
