:- module(anaphora_classics,
          [ classic_choices/4,          % :Algorithm, +Pronoun, +Sentence, -Choices
            preceding/3,                % +Pronoun, +Sentences, -Mention
            suitable/3,                 % +Pronoun, +Mention, -Entity
            mention_choice/4,           % +Mention, +Entity, +Reasons, -Choice
            first_proposals/3,          % :Propose, +Pronoun, -Choices
            best_per_entity/2,          % +Choices, -Best
            newly_met/2                 % +Pronoun, -Mentions
          ]).

/** <module> What the classic resolvers share, so that they compete on equal terms

They get the same mentions and the same hard constraints (constraints.pl). An
earlier pronoun is a noun phrase like any other, and stands for its referent.

Their authors mostly removed non-referring *it* and reflexives by hand. Here
one rule deals with each, before any algorithm runs. A noun phrase after the
pronoun is not yet in memory, unless it is the subject that a fronted phrase
anticipates, so that is the only cataphora they can find. None looks at more
than 100 noun phrases for one pronoun.
*/

:- set_prolog_flag(optimise, true).
:- use_module(constraints).
:- use_module(resolvers).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../state').

:- meta_predicate classic_choices(3, +, +, -), first_proposals(3, +, -).
:- per_text([last_met/2]).

%   So that a sentence of a thousand words costs no more for each pronoun than a page does.
most_considered(100).

%!  classic_choices(:Algorithm, +Pronoun:dict, +Sentence:dict, -Choices:list(dict)) is det.

classic_choices(Algorithm, Pronoun, Sentence, Choices) :-
    (   get_dict(empty, Pronoun, Construction),
        pleonastic(Construction, Detail)
    ->  Choices = [choice{entity:nobody, score:0, reasons:[reason(pleonastic, Detail, 0)]}]
    ;   _{case:reflexive, subject:Subject} :< Pronoun,
        subject_phrase(Subject, Pronoun, Mention),
        suitable(Pronoun, Mention, Entity)
    ->  mention_choice(Mention, Entity, [reason(reflexive, "the subject of its clause", 0)], Choice),
        Choices = [Choice]
    ;   call(Algorithm, Pronoun, Sentence, Choices)
    ).

%   Lappin and Leass's constructions, and the weather.
pleonastic(extraposition(adjective, _), "as in: it is necessary that").
pleonastic(raising, "as in: it seems that").
pleonastic(report(finite), "as in: it is believed that").
pleonastic(anticipatory, "as in: finds it easy to").
pleonastic(weather, "as in: it rains").

subject_phrase(Subject, _, Mention) :-
    mention(Subject, Mention).
subject_phrase(Subject, Pronoun, Group) :-
    preceding(Pronoun, 0, Group),
    get_dict(members, Group, [Subject|_]).

%!  preceding(+Pronoun:dict, +Sentences:integer, -Mention:dict) is nondet.
%
%   Mention has a referent, and is in the pronoun's sentence or one of so many
%   before it. The nearest comes first, and there are at most 100.

preceding(Pronoun, Sentences, Mention) :-
    most_considered(Most),
    limit(Most, met_before(Pronoun, Sentences, Id)),
    mention(Id, Mention).

met_before(Pronoun, Sentences, Id) :-
    get_dict(sentence, Pronoun, Present),
    between(0, Sentences, Back),
    Number is Present - Back,
    sentence(Number, Sentence),
    get_dict(mentions, Sentence, Ids),
    reverse(Ids, LatestFirst),
    member(Id, LatestFirst),
    referent(Id, _).

%!  suitable(+Pronoun:dict, +Mention:dict, -Entity:dict) is semidet.
%
%   Mention refers to Entity, and agreement and binding let the pronoun do so too.

suitable(Pronoun, Mention, Entity) :-
    get_dict(id, Mention, Id),
    referent(Id, Referent),
    once(entity(Referent, Entity)),
    get_dict(class, Pronoun, Class),
    agrees_plainly(Class, Entity),
    admissible(Pronoun, Entity),
    !.

%   These algorithms cannot weigh a doubtful agreement, so the likely reading
%   is taken as certain: John is male, *they* are more than one, and a word
%   that is seldom used of people is no *he*.
agrees_plainly(he, Entity) :- is_somebody(Entity, male).
agrees_plainly(she, Entity) :- is_somebody(Entity, female).
agrees_plainly(it, Entity) :-
    entity_gender(Entity, Gender),
    get_dict(category, Entity, Category),
    (   Gender == unknown
    ->  \+ memberchk(Category, [given_name, full_name])
    ;   Gender == neuter
    ).
agrees_plainly(they, Entity) :- get_dict(number, Entity, plural).

is_somebody(Entity, Wanted) :-
    entity_gender(Entity, Gender),
    (   Gender == unknown
    ->  \+ ( _{sort:either, category:Category} :< Entity, \+ may_be_somebody(Category) ),
        \+ _{category:place_name} :< Entity,
        \+ _{category:name_with_article} :< Entity
    ;   Gender == Wanted
    ).

may_be_somebody(person).
may_be_somebody(child).
may_be_somebody(elliptical).

%!  mention_choice(+Mention:dict, +Entity:dict, +Reasons:list, -Choice:dict) is det.

mention_choice(Mention, Entity, Reasons, Choice) :-
    aggregate_all(sum(Amount), member(reason(_, _, Amount), Reasons), Score),
    _{id:Id, nouns:[Latest|_]} :< Entity,
    (   _{same_as:none, id:Noun} :< Mention
    ->  Antecedent = Noun
    ;   Antecedent = Latest
    ),
    Choice = choice{entity:Id, antecedent:Antecedent, score:Score, reasons:Reasons}.

%!  first_proposals(:Propose, +Pronoun:dict, -Choices:list(dict)) is det.
%
%   For an algorithm that searches: call(Propose, Mention, Rule, Detail) gives
%   mentions in order, and the first that is suitable wins. The runner-up scores -1.

first_proposals(Propose, Pronoun, Choices) :-
    most_considered(Most),
    (   limit(Most, call(Propose, Mention, Rule, Detail)),
        suitable(Pronoun, Mention, Entity)
    ->  mention_choice(Mention, Entity, [reason(Rule, Detail, 0)], Answer),
        (   limit(Most, call(Propose, Next, NextRule, NextDetail)),
            suitable(Pronoun, Next, Other),
            Other \== Entity
        ->  mention_choice(Next, Other, [reason(NextRule, NextDetail, -1)], RunnerUp),
            Choices = [Answer, RunnerUp]
        ;   Choices = [Answer]
        )
    ;   Choices = []
    ).

%!  best_per_entity(+Choices:list(dict), -Best:list(dict)) is det.
%
%   As ranked/2, but with no entity twice.

best_per_entity(Choices, Best) :-
    sort(score, @>=, Choices, Sorted),
    findall(Choice, distinct(Id, ( member(Choice, Sorted), get_dict(entity, Choice, Id) )), Firsts),
    ranked(Firsts, Best).

%!  newly_met(+Pronoun:dict, -Mentions:list(dict)) is det.
%
%   The mentions from the pronoun of the last call up to this one, in order.
%   An algorithm with a state of its own catches up by them.

newly_met(Pronoun, Mentions) :-
    _{sentence:Present, id:Now} :< Pronoun,
    (   forget(last_met(First, Last))
    ->  true
    ;   First = 1
    ),
    remember(last_met(Present, Now)),
    findall(Id,
            ( between(First, Present, Number),
              sentence(Number, Sentence),
              get_dict(mentions, Sentence, Ids),
              member(Id, Ids)
            ),
            All),
    (   append(_, [Last|Later], All),
        append(New, [Now|_], [Last|Later])
    ->  maplist(mention, New, Mentions)
    ;   Mentions = []
    ).
