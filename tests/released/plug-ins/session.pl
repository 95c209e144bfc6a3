:- module(session, [session_word/1]).

session_word(session).
