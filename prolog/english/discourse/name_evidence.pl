:- module(anaphora_name_evidence,
          [ fitting/3,                  % +Form, +Parts, -Fitting
            answers_as/2,               % +Character, -Known
            epithet_favourite/2,        % +Epithet, -Character
            is_man/1                    % +Character
          ]).

/** <module> What the use of two names through the text says of their being one person's */

:- set_prolog_flag(optimise, true).
:- use_module(bearers).
:- use_module(name_fit).
:- use_module(name_forms).
:- use_module('../text/noun_meanings').
:- use_module('../../knowledge/words').
:- use_module('../../support/sums').

%!  fitting(+Form, +Parts:dict, -Fitting:list(pair)) is det.
%
%   Fitting has Character-Reason for those that the form may mean, the best first.

fitting(Form, Parts, Fitting) :-
    namesakes(Parts, Characters),
    findall(Score-(Character-Reason),
            ( member(Character, Characters), fit(Form, Parts, Character, Reason, Score) ),
            Scored),
    sort(1, @>=, Scored, Sorted),
    pairs_values(Sorted, Fitting).

fit(Form, Parts, Character, Reason, Score) :-
    findall(Other, ( own_form(Character, Own, Other), Own \== Form ), Others),
    findall(Strength-Match,
            ( member(Other, Others), names_match(Parts, Other, Match), strength(Match, Strength) ),
            Matches),
    max_member(Strength-Reason, Matches),
    \+ ( member(Other, Others), names_clash(Parts, Other) ),
    evidence(Form, Parts, Character, Others, Evidence),
    \+ are_apart(Parts, Others, Reason, Evidence),
    _{near:Near, linked:Linked, together:Together, size:Size} :< Evidence,
    ( shares_title(Parts, Others) -> Titled = 2 ; Titled = 0 ),
    custom(Parts, Character, Others, Reason, Size, Custom),
    Score is Strength + Titled + Custom + log(1 + Near) + log(Size) / 4 + log(1 + Linked)
           - 1.5 * log(1 + Together).

strength('same name', 4). strength('short form', 2). strength(surname, 2).
strength('given name', 2). strength(nickname, 0). strength(title, 1).

shares_title(Parts, Others) :-
    _{title:Title} :< Parts,
    Title \== none,
    member(Other, Others),
    _{title:Title} :< Other,
    !.

%   A given name goes to the larger family, and not to somebody who is always named in full.
custom(Parts, Character, Others, Reason, Size, Custom) :-
    (   _{surname:none} :< Parts, Reason \== title
    ->  largest_family(Others, Largest),
        Custom is log(1 + Largest) - 0.75 * log(Size)
    ;   _{title:none, given:none} :< Parts, is_man(Character)
    ->  Custom = 1
    ;   Custom = 0
    ).

largest_family(Forms, Largest) :-
    aggregate_all(max(Size),
                  ( member(Parts, Forms), _{surname:Surname} :< Parts, family_size(Surname, Size) ),
                  Largest).

%!  is_man(+Character) is semidet.
%
%   A bare surname is more often a man's.

is_man(Character) :-
    own_form(Character, _, Parts),
    ( _{gender:male} :< Parts ; _{title:Title, gender:unknown} :< Parts, word_class(Title, rank) ),
    !.

evidence(Form, Parts, Character, Others, Evidence) :-
    mention_count(Others, Size),
    near_scenes(scenes, [Parts], Others, Near),
    get_dict(count, Parts, Count),
    Chances is min(Count, Size),
    meetings([Form], Character, Linked, Clause, Together),
    Evidence = _{near:Near, linked:Linked, clause:Clause, together:Together, size:Size,
                 chances:Chances}.

meetings(Forms, Character, Linked, Clause, Together) :-
    findall(Kind-Amount,
            ( member(Form, Forms), own_form(Character, Other, _),
              pair_evidence(Form, Other, Kind, Amount)
            ),
            Amounts),
    maplist(total(Amounts), [linked, clause, sentence], [Linked, Clause, Sentence]),
    Together is Clause + Sentence / 2.

total(Amounts, Kind, Total) :-
    aggregate_all(sum(Amount), member(Kind-Amount, Amounts), Total).

are_apart(Parts, Others, Reason, Evidence) :-
    _{near:Near, linked:Linked, clause:Clause, together:Together, chances:Chances, size:Size}
        :< Evidence,
    _{title:Title, count:Count} :< Parts,
    (   (   may_alternate(Parts, Others, Reason, Chances)
        ->  Clause >= 0.5 + Chances / 8
        ;   Together >= 0.4 + Chances / 25
        )
    ;   memberchk(Reason, [nickname, title]), Near =:= 0
    ;   Near =:= 0, Count > 10 * Chances, largest_family(Others, Family), Family < Count / 2
    ;   Near =:= 0, Reason == 'given name', memberchk(Title, [mr, doctor])
    ;   Reason == surname, Title == mr, is_elder(Parts, Others)
    ;   member(Other, Others), needs_evidence(Parts, Other), Linked < 1.5 + Chances / 10
    ;   Reason == surname, is_other_wife(Parts, Others, Linked, Size)
    ),
    !.

%   One sentence may well have both forms, so only one clause counts against them.
may_alternate(Parts, Others, Reason, Chances) :-
    (   memberchk(Reason, ['same name', title])
    ;   _{title:none} :< Parts, Reason \== nickname
    ;   _{title:miss} :< Parts, Chances > 10
    ;   shares_title(Parts, Others)
    ),
    !.

%   A narrator who says "George" does not call him "Mr Emerson" on the same page,
%   and "Mr George" is so called because "Mr Rouncewell" is his elder.
is_elder(Parts, Others) :-
    include(is_bare_given_name, Others, Familiar),
    near_scenes(narrated, [Parts], Familiar, Together),
    _{narrated:Scenes} :< Parts,
    Together >= max(4, popcount(Scenes) / 12).
is_elder(Parts, Others) :-
    _{count:Count} :< Parts,
    member(Other, Others),
    _{title:mr, surname:none, count:Often} :< Other,
    Often > 2 * Count.

is_bare_given_name(Parts) :-
    _{surname:none, title:none} :< Parts.

%   "Mrs Hale" is seldom Ann Hale, who is more likely her daughter, and a "Mrs Tom Hale" who
%   comes later has been given her husband's name to tell her apart.
is_other_wife(Parts, Others, Linked, Size) :-
    _{title:Title, given:none, first:First, count:Count} :< Parts,
    memberchk(Title, [mrs, lady]),
    (   member(Other, Others), _{kind:wife} :< Other
    ->  (   member(Junior, Others), _{surname:none} :< Junior
        ;   \+ ( member(Earlier, Others), get_dict(first, Earlier, Before), Before < First )
        )
    ;   \+ shares_title(Parts, Others),
        member(Other, Others), \+ _{given:none} :< Other,
        Linked < 0.4 + sqrt(Count * Size) / 8
    ).

%!  answers_as(+Character, -Known) is semidet.
%
%   Cecil mostly answers when "Mr. Vyse" is hailed, though no sentence has Cecil Vyse.

answers_as(Character, Known) :-
    findall(Form, own_form(Character, Form, _), Forms),
    votes(Forms, answered, [Known-Answered|_]),
    Known \== Character,
    Answered >= 3,
    maplist(own_forms, [Character, Known], [Own, Others]),
    maplist(may_be_hailed, Own),
    pooled_uses(Own, Uses),
    times_used(answered, Uses, Hailed),
    Answered > Hailed / 2,
    meetings(Forms, Known, _, _, Together),
    mention_count(Own, Size),
    Together < 0.4 + Size / 25,
    \+ ( settled_form(Own, One), settled_form(Others, Other), lives_clash(One, Other) ).

%   A form that is very rare beside the character's others may be a misparse.
settled_form(Forms, Parts) :-
    mention_count(Forms, Size),
    member(Parts, Forms),
    get_dict(count, Parts, Count),
    Count > max(1, Size / 100).

may_be_hailed(Parts) :-
    _{kind:Kind, title:Title, name:name(_, Words)} :< Parts,
    \+ memberchk(Kind, [place, group, family]),
    \+ ( Title == none, last(Words, Word), meaning(Word, meaning(thing, _, _, _)) ).  % Heaven!

%!  epithet_favourite(+Epithet, -Character) is semidet.
%
%   The linker sees a page or two. Over a book, the names that "my guardian" answers to show
%   who he is, or else his links do.

epithet_favourite(Epithet, Character) :-
    member(Kind-Least, [answered-3, linked-5]),
    votes([Epithet], Kind, [Character-Weight|Others]),
    Weight >= Least,
    pairs_values(Others, Amounts),
    sum_list(Amounts, Rest),
    Weight > Rest / 2,
    \+ ( Amounts = [Second|_], Weight < 3 * Second ),
    !.

votes(Forms, Kind, Ranked) :-
    findall(Character-Amount,
            ( member(Form, Forms), pair_evidence(Form, Other, Kind, Amount),
              once(bearer(Other, Character, _))
            ),
            Votes),
    summed(Votes, Sums),
    sort(2, @>=, Sums, Ranked).
