:- module(anaphora_extension, [extended/0, extending/1]).

/** <module> When the rules that were added to the thesis's grammar apply

The 2006 program had no rule for a chain of three verbs, for a second
prepositional phrase, or for one inside a noun phrase, though the thesis has
examples of each. Trying such rules costs ticks, so they are off unless asked for.
*/

:- meta_predicate extending(0).

%!  extended is semidet.
%
%   The added rules are on.

extended :-
    nb_current(anaphora_extended, true).

%!  extending(:Goal) is nondet.
%
%   Call Goal with the added rules on.

extending(Goal) :-
    b_setval(anaphora_extended, true),
    call(Goal),
    b_setval(anaphora_extended, false).
