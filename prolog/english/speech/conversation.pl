:- module(anaphora_conversation,
          [ decide_turns/3,             % +Model, +Questions, -Verdicts
            changes/1                   % -Changes
          ]).

/** <module> Turn-taking: the speakers and addressees of a whole conversation at once

A turn's state is its speaker and its addressee. A reading of the conversation scores the
cues of each state, and those of each change of state. This is a conditional logit over
all readings, and the forward-backward algorithm sums them. So a name late in an untagged
exchange settles the turns before it as well as those after it.
*/

:- set_prolog_flag(optimise, true).
:- use_module(evidence, [may_speak/2]).
:- use_module(weights).

%!  changes(-Changes:list(atom)) is det.
%
%   How a state may follow the last. Each is weighed against a change of both people.
%
%     - reply, repeat: the same two, changing places or not
%     - turn_away: the speaker addresses someone else
%     - pass_on: the addressee speaks, to someone else
%     - cut_in, second: someone else speaks, to the last speaker or to the last addressee

changes([reply, repeat, turn_away, pass_on, cut_in, second]).

%!  decide_turns(+Model, +Questions:list, -Verdicts:list) is det.
%
%   Each verdict is verdict(Speakers, Addressees, Earlier, Later). The first two have
%   Probability-Entity, likeliest first, and may include `nobody`. Earlier and Later are
%   the log odds that the turns on each side give to the likeliest state.

decide_turns(Model, Questions, Verdicts) :-
    changes(Changes),
    maplist(speech_table(Model), [speaker, addressee|Changes], [Speaking, Hearing|Tables]),
    maplist(step(Speaking, Hearing, Tables), Questions, Steps),
    foldl(forward, Steps, Forwards, belief([], [], []), _),
    reverse(Forwards, Reversed),
    foldl(backward, Reversed, Decided, belief([], [], [])-odds(1, 1, 1, 1, 1, 1), _),
    reverse(Decided, Verdicts).

step(Speaking, Hearing, Tables, question(Joins, Options, Allowed), step(Odds, States)) :-
    maplist(odds(Joins), Tables, Values),
    Odds =.. [odds|Values],
    include(is_allowed(Allowed), Options, Possible),
    likely(Possible, Speaking, Speakers),
    likely(Options, Hearing, Addressees),
    findall(s(Speaker, Addressee, Own),
            ( member(Speaker-First, Speakers),
              member(Addressee-Second, Addressees),
              ( Speaker \== Addressee -> true ; Speaker == nobody ),
              Own is First * Second
            ),
            States).

odds(Cues, Table, Odds) :-
    cues_score(Cues, Table, 0.0, Score),
    Odds is exp(Score).

is_allowed(Allowed, Entity-_) :-
    may_speak(Allowed, Entity).

%   No turn-taking could save an option that its own cues put so far behind.
likely(Options, Table, Likely) :-
    maplist(option_odds(Table), Options, Entities, Odds),
    max_list(Odds, Best),
    pairs_keys_values(Pairs, Entities, Odds),
    Least is Best / 1000,
    include(is_likely(Least), Pairs, Likely).

option_odds(Table, Entity-Cues, Entity, Odds) :-
    odds(Cues, Table, Odds).

is_likely(Least, Entity-Odds) :-
    ( Odds >= Least -> true ; Entity == nobody ).

forward(step(Odds, States), step(Odds, States)-Supports, Earlier, Belief) :-
    maplist(support(Earlier, Odds), States, Supports),
    belief(States, Supports, Belief).

backward(step(Odds, States)-Before, verdict(Speakers, Addressees, Earlier, Later),
         Following-Onward, Belief-Mirrored) :-
    maplist(support(Following, Onward), States, After),
    belief(States, After, Belief),
    Odds = odds(Reply, Repeat, TurnAway, PassOn, CutIn, Second),
    Mirrored = odds(Reply, Repeat, TurnAway, CutIn, PassOn, Second),
    maplist(product, Before, After, Both),
    belief(States, Both, belief(Joint, Speaking, Hearing)),
    maplist(ranked, [Speaking, Hearing], [Speakers, Addressees]),
    sort(3, @>=, Joint, [Best|_]),
    once(nth1(Place, Joint, Best)),
    maplist(log_odds(Place), [Before, After], [Earlier, Later]).

product(One, Other, Product) :-
    Product is One * Other.

ranked(Pairs, Ranked) :-
    transpose_pairs(Pairs, Ascending),
    reverse(Ascending, Ranked).

log_odds(Place, Supports, Amount) :-
    nth1(Place, Supports, Own),
    min_list(Supports, Least),
    Amount is log(Own / Least).

%   The odds of the change from each neighbouring state, summed by that state's probability.
%   `nobody` is someone unknown, and so never the same person twice.
support(belief(Joint, Speakers, Addressees), odds(Reply, Repeat, TurnAway, PassOn, CutIn, Second),
        s(Speaker, Addressee, _), Support) :-
    chance(Speaker, Speakers, Spoke),
    chance(Speaker, Addressees, Heard),
    chance(Addressee, Speakers, OtherSpoke),
    chance(Addressee, Addressees, OtherHeard),
    ( Spoke * OtherHeard > 0, memberchk(s(Speaker, Addressee, Same), Joint) -> true ; Same = 0 ),
    ( Heard * OtherSpoke > 0, memberchk(s(Addressee, Speaker, Swap), Joint) -> true ; Swap = 0 ),
    Support is max(1.0e-9,
                   1 + (Reply - 1) * Swap + (Repeat - 1) * Same
                     + (TurnAway - 1) * (Spoke - Same) + (PassOn - 1) * (Heard - Swap)
                     + (CutIn - 1) * (OtherSpoke - Swap) + (Second - 1) * (OtherHeard - Same)).

chance(Entity, Chances, Chance) :-
    (   Entity \== nobody, memberchk(Entity-Found, Chances)
    ->  Chance = Found
    ;   Chance = 0
    ).

belief(States, Supports, belief(Joint, Speakers, Addressees)) :-
    foldl(add_mass, States, Supports, 0.0, Total),
    shares(States, Supports, Total, Joint, Speaking, Hearing),
    summed(Speaking, Speakers),
    keysort(Hearing, Sorted),
    summed(Sorted, Addressees).

add_mass(s(_, _, Own), Support, Sum0, Sum) :-
    Sum is Sum0 + Own * Support.

shares([], [], _, [], [], []).
shares([s(Speaker, Addressee, Own)|States], [Support|Supports], Total,
       [s(Speaker, Addressee, Share)|Joint], [Speaker-Share|Speaking], [Addressee-Share|Hearing]) :-
    Share is Own * Support / Total,
    shares(States, Supports, Total, Joint, Speaking, Hearing).

summed([], []).
summed([Key-Value|Pairs], Sums) :-
    (   Pairs = [Key-Next|Rest]
    ->  Sum is Value + Next,
        summed([Key-Sum|Rest], Sums)
    ;   Sums = [Key-Value|Others],
        summed(Pairs, Others)
    ).
