:- module(english, [english_word/1]).

english_word(english).
