:- module(memory, [memory_word/1]).

memory_word(memory).
