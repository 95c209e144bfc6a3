:- module(anaphora_presence,
          [ presence/5                  % +Prose, +Turns, -Presences, +Earlier, -Later
          ]).

/** <module> Who is there at each turn, judged by the text before it and the text after it */

:- set_prolog_flag(optimise, true).
:- use_module(evidence).
:- use_module(people).
:- use_module(prose).
:- use_module('../parameters').

%!  presence(+Prose, +Turns:list(dict), -Presences:list, +Earlier:list, -Later:list) is det.
%
%   Each is Before-After, two lists of Entity-level(Seen, Spoke, Lasting). Seen counts
%   mentions in narration, and the others speech tags and vocatives. All fade.
%   Earlier is such a list from before these turns, and Later the one after them.

presence(Prose, Turns, Presences, Earlier, Later) :-
    maplist(events(Prose), Turns, Events),
    foldl(forward, Events, Before, Earlier, Later),
    reverse(Events, Backward),
    foldl(backward, Backward, Reversed, [], _),
    reverse(Reversed, After),
    pairs_keys_values(Presences, Before, After).

forward(Silence-Events, Levels, Earlier, Levels) :-
    faded(Silence, Earlier, Faded),
    added(Events, Faded, Levels).

backward(Silence-Events, Later, Later, Levels) :-
    added(Events, Later, Sum),
    faded(Silence, Sum, Levels).

events(Prose, Turn, Silence-Events) :-
    _{from:From, first:First} :< Turn,
    Silence is First - From,
    findall(Event, event(Prose, Turn, Event), Events).

event(Prose, Turn, Entity-level(Seen, 0.0, 0.0)) :-
    _{from:From, first:First} :< Turn,
    mention_in(Prose, max(From, First - 600), First - 1, Id, _),
    person(Id, Entity),
    Seen is exp((Id - First) / 150).
event(_, Turn, Entity-level(0.0, Share, Share)) :-
    tagged(Turn, Entity, Share).
event(_, Turn, Entity-level(0.0, 0.7, 0.7)) :-
    called(Turn, Entity, vocative(_, name(_), Place)),
    Place \== apposed.

faded(Silence, Levels, Faded) :-
    setting(presence_decay, Decay),
    Quick is Decay * exp(-Silence / 200),
    Slow is Decay ** 0.2 * exp(-Silence / 1000),
    maplist(faded(Quick, Slow), Levels, Faded).

faded(Quick, Slow, Entity-level(Seen0, Spoke0, Lasting0), Entity-level(Seen, Spoke, Lasting)) :-
    Seen is Seen0 * Quick,
    Spoke is Spoke0 * Quick,
    Lasting is Lasting0 * Slow.

added([], Levels, Levels) :-
    !.
added(Events, Levels, Kept) :-
    append(Events, Levels, All),
    keysort(All, Sorted),
    summed(Sorted, Weighed),
    sort(1, @>=, Weighed, Ranked),
    pairs_values(Ranked, Entities),
    (   length(Kept, 10), append(Kept, _, Entities)
    ->  true
    ;   Kept = Entities
    ).

summed([], []).
summed([Entity-level(Seen0, Spoke0, Lasting0)|Pairs], Weighed) :-
    (   Pairs = [Entity-level(Seen1, Spoke1, Lasting1)|Rest]
    ->  Seen is Seen0 + Seen1,
        Spoke is Spoke0 + Spoke1,
        Lasting is Lasting0 + Lasting1,
        summed([Entity-level(Seen, Spoke, Lasting)|Rest], Weighed)
    ;   Weight is Seen0 + 2 * Spoke0 + Lasting0,
        Weighed = [Weight-(Entity-level(Seen0, Spoke0, Lasting0))|Others],
        summed(Pairs, Others)
    ).
