:- module(anaphora_speech_cues,
          [ count_speeches/2,           % +New, +Turns
            conversation_cues/3         % +Prose, +Turns, -Questions
          ]).

/** <module> Each turn's candidates and their cues, and the cues to how it follows the last */

:- set_prolog_flag(optimise, true).
:- use_module(evidence).
:- use_module(idiolect).
:- use_module(people).
:- use_module(prose).
:- use_module(vocabulary).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../parameters').
:- use_module('../state').

:- per_text([speeches/2]).

%!  count_speeches(+New, +Turns:list(dict)) is det.
%
%   Note how often speech tags give each entity as the speaker, from the tick New onward.

count_speeches(New, Turns) :-
    findall(Entity,
            ( member(Turn, Turns),
              get_dict(first, Turn, First),
              First >= New,
              tagged(Turn, Entity, Share),
              Share > 0.5
            ),
            Speakers),
    msort(Speakers, Sorted),
    clumped(Sorted, Counts),
    forall(member(Entity-Count, Counts),
           ( ( forget(speeches(Entity, Earlier)) -> Sum is Earlier + Count ; Sum = Count ),
             remember(speeches(Entity, Sum))
           )).

%!  conversation_cues(+Prose, +Turns:list(pair), -Questions:list) is det.
%
%   Turns has Turn-Presence pairs. Each question is question(Joins, Options, Speakers).
%   Joins are the cues to the change of turn, Options has Entity-Cues with `nobody`
%   first, and Speakers is as in possible_speakers/3.

conversation_cues(Prose, Pairs, Questions) :-
    maplist(with_evidence(Prose), Pairs, Known),
    compound_name_arguments(Conversation, turns, Known),
    findall(Question,
            ( arg(Place, Conversation, _), question(Prose, Conversation, Place, Question) ),
            Questions).

with_evidence(Prose, Turn-Presence, known(Turn, Presence, Evidence)) :-
    turn_evidence(Prose, Turn, Evidence).

question(Prose, Conversation, Place, question(Joins, Options, Speakers)) :-
    Options = [nobody-[nobody_among*Crowd|Nobody]|Somebody],
    arg(Place, Conversation, known(Turn, Presence, Evidence)),
    possible_speakers(Prose, Turn, Speakers),
    findall(Entity-Cue, neighbour_cue(Conversation, Place, Entity, Cue), Neighbours),
    candidates(Evidence, Neighbours, Presence, Speakers, Candidates),
    findall(Demand, demand(Prose, Turn, Demand), Found),
    sort(Found, Demands),
    ( Speakers = [_] -> Fits = [] ; idiolect_fits(Prose, Turn, Candidates, Fits) ),
    findall(Entity-Cue,
            (   member(Entity-Fit, Fits), Cue = idiolect*Fit
            ;   is_list(Speakers), sort(Speakers, Allowed), member(Entity, Allowed), Cue = settled
            ),
            Indirect, Neighbours),
    maplist(option(Evidence, Indirect, Presence, Demands), Candidates, Somebody),
    findall(Cue, nobody_cue(Prose, Turn, Cue), Nobody),
    length(Candidates, Count),
    Crowd is log(1 + Count) - 2,
    Before is Place - 1,
    (   arg(Before, Conversation, known(Previous, _, _))
    ->  findall(Join, join(Prose, Previous, Turn, Join), Joins)
    ;   Joins = []
    ).

neighbour_cue(Conversation, Place, Entity, Cue) :-
    member(Step, [-1, 1, -2, 2, -3, 3]),
    Other is Place + Step,
    Other > 0,
    arg(Other, Conversation, known(_, _, Evidence)),
    member(Entity-Cues, Evidence),
    (   memberchk(tagged(_, _)*Share, Cues),
        Cue = tagged_at(Step)*Share
    ;   abs(Step) < 3,
        memberchk(called(name, _), Cues),
        Cue = called_at(Step)
    ;   abs(Step) < 2,
        memberchk(spoken_of(_), Cues),
        Cue = spoken_of_at(Step)
    ).

candidates(Evidence, Neighbours, Before-After, Speakers, Candidates) :-
    findall(Entity-Claim,
            (   member(Entity-Cues, Evidence), member(Cue, Cues), claim(Cue, Claim)
            ;   member(Entity-Cue, Neighbours), claim(Cue, Claim)
            ;   member(Entity-level(Seen, Spoke, Lasting), Before),
                Claim is log(1 + 0.5 * Seen + 2 * Spoke + Lasting)
            ;   member(Entity-level(Seen, Spoke, Lasting), After),
                Claim is log(1 + 0.2 * Seen + Spoke + 0.5 * Lasting)
            ;   Speakers = [Entity|_], Claim = 100
            ),
            Claims),
    keysort(Claims, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Sum-Entity, ( member(Entity-Own, Groups), sum_list(Own, Sum) ), Sums),
    sort(1, @>=, Sums, Ranked),
    setting(speaker_candidates, Most),
    findall(Entity, limit(Most, member(_-Entity, Ranked)), Candidates).

%   A rough weight, which only picks the few candidates that are weighed properly.
claim(tagged(_, _)*Share, Claim) :- Claim is 10 * Share.
claim(called(Form, _), Claim) :- ( Form == name -> Claim = 4 ; Claim = 0.7 ).
claim(near(_, Role, _), Claim) :- ( Role == subject -> Claim = 0.6 ; Claim = 0.2 ).
claim(link(_)*Chance, Claim) :- Claim is 3 * Chance.
claim(tagged_at(_)*Share, Claim) :- Claim is 0.5 * Share.
claim(called_at(_), 0.5).

option(Evidence, Indirect, Before-After, Demands, Entity, Entity-Cues) :-
    ( memberchk(Entity-Own, Evidence) -> true ; Own = [] ),
    profile(Entity, Kind, Gender, Sort),
    findall(Cue,
            (   member(Entity-Cue, Indirect)
            ;   level_cue(before, Before, Entity, Cue)
            ;   level_cue(after, After, Entity, Cue)
            ;   member(Demand, Demands), demand_cue(Demand, Entity, Kind, Gender, Cue)
            ;   speeches(Entity, Count)
            ->  Amount is log(1 + Count) / 3,
                Cue = speaks*Amount
            ;   Cue = silent
            ),
            Others, Own),
    Cues = [kind(Kind), sort(Sort)|Others].

level_cue(Side, Levels, Entity, Cue*Amount) :-
    memberchk(Entity-level(Seen, Spoke, Lasting), Levels),
    member(Cue-Level, [seen(Side)-Seen, spoke(Side)-Spoke, took_part(Side)-Lasting]),
    Level > 0.01,
    Amount is log(1 + 10 * Level) / 3.

demand(Prose, Turn, tag(Gender)) :-
    get_dict(tags, Turn, [tag(Kind, Id, _)]),
    Kind \== leading,
    mention_in(Prose, Id, Id, _, Class),
    (   memberchk(Class-Gender, [he-male, she-female])
    ->  true
    ;   Class \== name,
        Class \== i,
        mention(Id, Mention),
        get_dict(gender, Mention, Gender)
    ).
demand(_, Turn, vocative(Gender)) :-
    get_dict(vocatives, Turn, Vocatives),
    member(vocative(_, Whom, _), Vocatives),
    (   Whom = noun(Id)
    ->  mention(Id, Mention),
        get_dict(gender, Mention, Gender)
    ;   Whom = gender(Gender)
    ),
    Gender \== unknown.
demand(Prose, Turn, elder) :-
    get_dict(vocatives, Turn, Vocatives),
    member(vocative(Tick, _, _), Vocatives),
    lower_at(Prose, Tick, Word),
    speech_word(Word, elder).
demand(Prose, Turn, actor(Where, Gender)) :-
    \+ get_dict(tags, Turn, [tag(following, _, _)]),
    acting_pronoun(Prose, Turn, Where, Class),
    memberchk(Class-Gender, [he-male, she-female]).
demand(_, Turn, untagged) :-
    get_dict(tags, Turn, []).

demand_cue(tag(Wanted), _, Kind, Gender, tag_gender(Fit)) :-
    ( Kind == narrator -> Fit = narrator ; fit(Wanted, Gender, Fit) ).
demand_cue(vocative(Wanted), _, _, Gender, vocative_gender(Fit)) :-
    fit(Wanted, Gender, Fit).
demand_cue(actor(Where, Wanted), _, _, Gender, actor_gender(Where, Fit)) :-
    fit(Wanted, Gender, Fit).
demand_cue(elder, Entity, _, _, elder(Title)) :-
    once(entity(Entity, Known)),
    get_dict(name, Known, name(Own, _)),
    ( memberchk(Own, [none, miss]) -> Title = plain ; Title = titled ).
demand_cue(untagged, _, Kind, _, untagged(Kind)).

fit(Wanted, Gender, Fit) :-
    (   ( Wanted == unknown ; Gender == unknown )
    ->  Fit = unknown
    ;   Wanted == Gender
    ->  Fit = same
    ;   Fit = other
    ).

nobody_cue(_, _, nobody).
nobody_cue(_, Turn, nobody_when(Manner)) :-
    get_dict(tags, Turn, [tag(_, _, Manner)]).
nobody_cue(Prose, Turn, nobody_though_you) :-
    get_dict(parts, Turn, Parts),
    once(( member(First-Last, Parts), mention_in(Prose, First, Last, _, you) )).
nobody_cue(Prose, Turn, nobody_but_oneself) :-
    get_dict(tags, Turn, [tag(_, Id, _)]),
    once(( between(1, 4, Step),
           lower_at(Prose, Id + Step, Word),
           memberchk(Word, [herself, himself, myself])
         )).

join(Prose, Previous, Turn, Join) :-
    gap(Prose, Previous, Turn, Gap),
    _{tags:Tags, first:First} :< Turn,
    _{tags:EarlierTags, last:Last} :< Previous,
    (   Join = always
    ;   Join = gap(Gap)
    ;   Tags == [],
        Join = untagged(Gap)
    ;   EarlierTags == [],
        Join = after_untagged
    ;   Tags = [tag(_, _, Manner)],
        Join = manner(Manner)
    ;   word_at(Prose, Last - 1, Mark),
        memberchk(Mark, [?, --]),
        Join = ended(Mark)
    ;   lower_at(Prose, First + 1, Word),
        speech_word(Word, assent),
        Join = opens(Word)
    ;   paragraph_at(Prose, First, Start-_),
        Start < First,
        Start > Last,
        get_dict(layout, Turn, paragraphs),
        Join = after_own_narration
    ;   Gap \= same_paragraph(_),
        Gap \= crowded(_),
        \+ is_stop(Prose, First - 1),
        \+ is_punctuation(Prose, First - 1),
        Join = led_in
    ).

gap(Prose, Previous, Turn, Gap) :-
    _{first:First, layout:Layout} :< Turn,
    get_dict(last, Previous, Last),
    paragraph_at(Prose, Last, _-End),
    paragraph_at(Prose, First, Start-_),
    (   ( Layout == whole ; Start =:= End + 1 ; First =:= Last + 1 )
    ->  Gap = next_paragraph
    ;   First =< End
    ->  size(First - Last, Size),
        ( Layout == crowded -> Gap = crowded(Size) ; Gap = same_paragraph(Size) )
    ;   size(Start - End, Size),
        Gap = narration(Size)
    ).

size(Ticks, Size) :-
    member(Limit-Size, [12-tiny, 35-short, 120-medium, inf-long]),
    Ticks =< Limit,
    !.
