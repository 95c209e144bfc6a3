:- module(anaphora_pronouns,
          [ pronoun/3,                  % ?Word, ?Class, ?Case
            third_person/1,             % ?Class
            class_features/2            % ?Class, ?Features
          ]).

/** <module> The personal pronouns of English */

%!  pronoun(?Word, ?Class, ?Case) is nondet.
%
%   Case is plain, possessive or reflexive. The parse tells which *her* is meant.

pronoun(he, he, plain).
pronoun(him, he, plain).
pronoun(his, he, possessive).
pronoun(himself, he, reflexive).
pronoun(she, she, plain).
pronoun(her, she, plain).
pronoun(hers, she, possessive).
pronoun(herself, she, reflexive).
pronoun(it, it, plain).
pronoun(its, it, possessive).
pronoun(itself, it, reflexive).
pronoun(they, they, plain).
pronoun(them, they, plain).
pronoun('\'em', they, plain).
pronoun(their, they, possessive).
pronoun(theirs, they, possessive).
pronoun(themselves, they, reflexive).
pronoun(themself, they, reflexive).
pronoun(i, i, plain).
pronoun(me, i, plain).
pronoun(my, i, possessive).
pronoun(mine, i, possessive).
pronoun(myself, i, reflexive).
pronoun(you, you, plain).
pronoun(thou, you, plain).
pronoun(thee, you, plain).
pronoun(your, you, possessive).
pronoun(thy, you, possessive).
pronoun(yours, you, possessive).
pronoun(yourself, you, reflexive).
pronoun(yourselves, you, reflexive).
pronoun(we, we, plain).
pronoun(us, we, plain).
pronoun(our, we, possessive).
pronoun(ours, we, possessive).
pronoun(ourselves, we, reflexive).

%!  third_person(?Class) is nondet.

third_person(he).
third_person(she).
third_person(it).
third_person(they).

%!  class_features(?Class, ?Features) is nondet.
%
%   Features is features(Gender, Number, Person), as in the thesis.

class_features(he, features(male, singular, 3)).
class_features(she, features(female, singular, 3)).
class_features(it, features(neuter, singular, 3)).
class_features(they, features(any, plural, 3)).
