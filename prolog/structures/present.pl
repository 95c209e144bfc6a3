:- module(anaphora_structure_present, [asking_of_english/2]).

:- meta_predicate asking_of_english(+, 0).

%!  asking_of_english(+Asker:atom, :Goal) is semidet.

asking_of_english(_, Goal) :-
    b_setval(anaphora_english_asks, true),
    once(Goal),
    b_setval(anaphora_english_asks, false).
