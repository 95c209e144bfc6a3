:- module(anaphora_choice,
          [ choose_antecedent/5,        % +Factor, +Pronoun, +Items, -Antecedent, -Candidates
            feature_score/4             % +Factor, +Pronoun, +Candidate, -Score
          ]).

/** <module> The thesis's resolver (Figure 6.2)

Features are features(Gender, Number, Person), with `any` where unspecified.
*/

:- set_prolog_flag(optimise, true).

%!  choose_antecedent(+Factor:float, +Pronoun, +Items:list, -Antecedent, -Candidates:list) is det.
%
%   Antecedent is the concept of Items, each item(Concept, Features,
%   Activation), with the highest score by equation 6.2. A tie goes to the
%   earlier, and with no items it is `null`. Candidates has
%   candidate(Concept, Activation, FeatureScore, Total) for each item.

choose_antecedent(Factor, Pronoun, Items, Antecedent, Candidates) :-
    candidates(Items, Factor, Pronoun, Candidates),
    best(Candidates, null, -1.0Inf, Antecedent).

candidates([], _, _, []).
candidates([item(Concept, Features, Activation)|Items], Factor, Pronoun,
           [candidate(Concept, Activation, Score, Total)|Candidates]) :-
    feature_score(Factor, Pronoun, Features, Score),
    Total is Activation + Score,
    candidates(Items, Factor, Pronoun, Candidates).

best([], Best, _, Best).
best([candidate(Concept, _, _, Total)|Candidates], Leader, Lead, Best) :-
    (   Total > Lead
    ->  best(Candidates, Concept, Total, Best)
    ;   best(Candidates, Leader, Lead, Best)
    ).

%!  feature_score(+Factor:float, +Pronoun, +Candidate, -Score:float) is det.
%
%   Each feature that agrees multiplies Score by Factor; a clash divides it.

feature_score(Factor, features(Gender1, Number1, Person1), features(Gender2, Number2, Person2),
              Score) :-
    agreement(Gender1, Gender2, Factor, ByGender),
    agreement(Number1, Number2, Factor, ByNumber),
    agreement(Person1, Person2, Factor, ByPerson),
    Score is ByGender * ByNumber * ByPerson.

agreement(Value1, Value2, Factor, Multiplier) :-
    (   ( Value1 == Value2 ; Value1 == any ; Value2 == any )
    ->  Multiplier = Factor
    ;   Multiplier is 1 / Factor
    ).
