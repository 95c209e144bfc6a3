:- module(hints,
          [ take_hints/1,               % +Hints
            pair_score/3,               % +Pronoun, +Mention, -Score
            pooled_score/3,             % +Pronoun, -Entity, -Amount
            gold_chain/2                % +Mention, -Chain
          ]).

/** <module> What Python tells the resolver about the stretch of text in hand */

:- set_prolog_flag(optimise, true).
:- use_module('../discourse/text_events').

:- dynamic pair_score/3, gold_chain/2.

%!  pair_score(+Pronoun, ?Mention, -Score:float) is nondet.
%
%   An encoder's score, a logit, for the two mentions sharing a referent.

%!  gold_chain(+Mention, -Chain) is semidet.
%
%   Only while fitting.

%!  take_hints(+Hints:dict) is det.
%
%   Hints may have `scores`, as [Pronoun, Mentions, Scores] lists, and `gold`,
%   as [Mention, Chain] lists. With neither, all hints are forgotten.

take_hints(Hints) :-
    retractall(pair_score(_, _, _)),
    (   get_dict(scores, Hints, Rows)
    ->  forall(member([Pronoun, Mentions, Scores], Rows),
               maplist(add_score(Pronoun), Mentions, Scores))
    ;   true
    ),
    (   get_dict(gold, Hints, Labels)
    ->  forall(member([Mention, Chain], Labels), assertz(gold_chain(Mention, Chain)))
    ;   retractall(gold_chain(_, _))
    ).

add_score(Pronoun, Mention, Score) :-
    assertz(pair_score(Pronoun, Mention, Score)).

%!  pooled_score(+Pronoun, -Entity, -Amount:float) is nondet.
%
%   Amount grows from 0 with the part of the pronoun's softmax that falls on
%   the entity's mentions. A score against the pronoun itself is for `nobody`.

pooled_score(Pronoun, Entity, Amount) :-
    aggregate_all(max(Score), pair_score(Pronoun, _, Score), Highest),
    findall(Id-Mass,
            ( pair_score(Pronoun, Mention, Score),
              (   Mention == Pronoun
              ->  Id = nobody, Share = 1.0
              ;   referent_share(Mention, Id, Share)
              ),
              Mass is Share * exp(Score - Highest)
            ),
            Parts),
    pairs_values(Parts, Masses),
    sum_list(Masses, Total),
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(Entity-Own, Groups),
    sum_list(Own, Sum),
    Amount is log(1 + 200 * Sum / (Total + 1.0e-9)).
