:- module(anaphora_sums,
          [ grouped/2,                  % +Pairs, -Groups
            summed/2                    % +Pairs, -Sums
          ]).

/** <module> Gathering pairs by their keys */

%!  grouped(+Pairs:list(pair), -Groups:list(pair)) is det.
%!  summed(+Pairs:list(pair), -Sums:list(pair)) is det.
%
%   Each key once, in the standard order, with the list of its values or their sum.

grouped(Pairs, Groups) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

summed(Pairs, Sums) :-
    grouped(Pairs, Groups),
    maplist(group_sum, Groups, Sums).

group_sum(Key-Values, Key-Sum) :-
    sum_list(Values, Sum).
