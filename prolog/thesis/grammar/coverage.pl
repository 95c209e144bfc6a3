:- module(anaphora_coverage,
          [ wide/0,
            widely/1,                   % :Goal
            tale_form/1,                % ?Form
            beyond_the_tales/1          % +Words
          ]).

/** <module> When the grammar's wider rules apply

The 2006 program had no rule for a chain of three verbs, for a second
prepositional phrase, or for one inside a noun phrase. Trying such rules costs
ticks, so they are off unless a reader asks for them.
*/

:- use_module('../lexicon/entries').
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/paradigms').

:- meta_predicate widely(0).

%!  wide is semidet.
%
%   The wider rules are on.

wide :-
    nb_current(anaphora_wide, true).

%!  widely(:Goal) is nondet.
%
%   Call Goal with the wider rules on.

widely(Goal) :-
    b_setval(anaphora_wide, true),
    call(Goal),
    b_setval(anaphora_wide, false).

%!  beyond_the_tales(+Words:list(atom)) is semidet.
%
%   Words have one that the 2006 program did not, so it set no precedent for them.

beyond_the_tales(Words) :-
    tale_forms(Forms),
    append(_, Rest, Words),
    word_reading(Form, _, Rest, _),
    \+ ord_memberchk(Form, Forms),
    !.

%!  tale_form(?Form:atom) is nondet.
%
%   Form comes from an entry in the first part of words.pl.

tale_form(Form) :-
    tale_forms(Forms),
    member(Form, Forms).

tale_forms(Forms) :-
    nb_current(anaphora_tale_forms, Forms),
    !.
tale_forms(Forms) :-
    module_property(anaphora_coverage, file(Here)),
    absolute_file_name('../lexicon/words.pl', File, [relative_to(Here)]),
    read_file_to_string(File, Text, [encoding(utf8)]),
    once(sub_string(Text, Length, _, _, "%%% Beyond the tales")),
    sub_string(Text, 0, Length, _, Tales),
    text_entries(File, Tales, Entries),
    findall(Form, ( member(Entry, Entries), entry_reading(Entry, Form, _) ), Found),
    sort(Found, Forms),
    nb_setval(anaphora_tale_forms, Forms).
