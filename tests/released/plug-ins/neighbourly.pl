:- module(neighbourly, []).

/** <module> A resolver whose own modules have names that anaphora might want */

:- use_module(english).
:- use_module(memory).
:- use_module(session).
:- use_module(tree).

:- public resolve/3.

resolve(_, _, [choice{entity:1, score:0, reasons:[reason(A, B, 0), reason(C, D, 0)]}]) :-
    english_word(A),
    memory_word(B),
    session_word(C),
    tree_word(D).
