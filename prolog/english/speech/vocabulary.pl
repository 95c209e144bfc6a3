:- module(anaphora_speech_vocabulary,
          [ speech_word/2,              % ?Word, ?Class
            saying/2                    % +Word, -Manner
          ]).

/** <module> The words that frame speech */

:- use_module('../../knowledge/words').

%!  speech_word(?Word, ?Class) is nondet.

term_expansion(class(Class, Text), Facts) :-
    split_string(Text, " \n", " \n", Strings),
    findall(speech_word(Word, Class),
            ( member(String, Strings), atom_string(Word, String) ),
            Facts).

class(greeting, "dear dearest hi hello hey").
class(farewell, "yours sincerely faithfully truly regards love loving affectionate affectionately
    best wishes thanks cheers servant respectfully warmly cordially").
class(interjection, "oh o ah well yes no now why nay please hello hi hey goodbye thanks").
class(oath, "god dieu gott heaven heavens christ jesus jove").
% These address a hearer without saying who it is.
class(male_address, "sir man boy fellow lad chap lord monsieur mister").
class(female_address, "madam ma'am madame miss girl lady woman lass mademoiselle").
class(address, "dear dearest darling love child friend honey").
class(elder, "mother mamma mama ma father papa pa aunt uncle sir madam ma'am").
class(assent, "yes no oh well why certainly indeed nay ay aye not never but because and so then").

%!  saying(+Word, -Manner) is semidet.
%
%   Word is a form of a verb of speech. Manner is replying, continuing, asking, thinking or saying.

saying(Word, Manner) :-
    stem(Word, Verb),
    word_class(Verb, speech),
    !,
    (   member(Manner, [replying, continuing]), word_class(Verb, Manner)
    ->  true
    ;   memberchk(Verb, [ask, demand, inquire, enquire])
    ->  Manner = asking
    ;   Verb == think
    ->  Manner = thinking
    ;   Manner = saying
    ).

stem(said, say).
stem(told, tell).
stem(thought, think).
stem(began, begin).
stem(wrote, write).
stem(spoke, speak).
stem(sang, sing).
stem(Word, Verb) :-
    member(Ending-Replacement, [ed-'', d-'', ied-y, s-'', ies-y, ing-'']),
    atom_concat(Stem, Ending, Word),
    (   atom_concat(Stem, Replacement, Verb)
    ;   Ending == ed, sub_atom(Stem, 0, _, 1, Verb)  % begged
    ).
