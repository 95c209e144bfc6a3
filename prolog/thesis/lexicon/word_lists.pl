:- module(anaphora_word_lists, [listed_words/2]).

/** <module> Lists of words, written as running text */

%!  listed_words(+Text:string, -Words:list(atom)) is det.
%
%   Spaces part the words of Text, and an underscore joins those of a phrase.

listed_words(Text, Words) :-
    split_string(Text, " \n", " \n", Strings),
    findall(Word,
            ( member(String, Strings), String \== "",
              atomic_list_concat(Parts, '_', String), atomic_list_concat(Parts, ' ', Word)
            ),
            Words).
