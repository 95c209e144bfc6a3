:- module(anaphora_linker_resolver, [parameter/4, start/1, prepare_segment/2, resolve/3]).

/** <module> The default resolver: the linker proposes, and event memory decides

The candidates are the entities behind the mentions that the linker points to,
and the latest in mind that agree. Binding rules some out. Each link is a trace,
as in memory.pl, whose strength follows the link's probability. An entity's own
cues add the linker's ranking of its nouns, the votes of the chain's later
mentions, its activation and its agreement.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../chains').
:- use_module('../constraints').
:- use_module('../link_cues').
:- use_module('../offers').
:- use_module('../weighing').
:- use_module('../weights').
:- use_module('../../discourse/entities').
:- use_module('../../discourse/text_events').
:- use_module('../../parameters').
:- use_module('../../../support/sums').

%!  parameter(?Name, ?Default, ?Type, ?Meaning) is nondet.
%!  start(+Options:dict) is det.
%!  prepare_segment(+First, +Last) is det.
%!  resolve(+Pronoun:dict, +Sentence:dict, -Choices:list(dict)) is det.
%
%   See resolvers.pl.

parameter(abstain_at, 0.9, number(0, 1),
          "how likely having no referent must be for a pronoun to get no answer").

start(Options) :-
    get_dict(weights, Options, File),
    use_weights(File).

prepare_segment(First, Last) :-
    prepare_evidence(First, Last).

resolve(Pronoun, Sentence, Choices) :-
    linked_evidence(Pronoun, Evidence),
    (   bound_choices(Pronoun, Bound)
    ->  (   is_confirmed(Bound, Evidence)
        ->  Choices = Bound
        ;   put_dict(subject, Pronoun, none, Unbound),
            linked_choices(Unbound, Sentence, Evidence, Choices)
        )
    ;   linked_choices(Pronoun, Sentence, Evidence, Choices)
    ).

is_confirmed([Choice|_], Evidence) :-
    get_dict(entity, Choice, Id),
    memberchk(Id-Parts, Evidence),
    is_strongly_linked(Parts).

linked_choices(Pronoun, Sentence, Evidence, Choices) :-
    _{id:Id, class:Class, case:Case} :< Pronoun,
    ( Class == they -> offer_pair(Pronoun) ; true ),
    rivals(Pronoun, Evidence, Entities),
    aggregate_all(sum(Weight), later_vote(Id, _, Weight), Votes),
    findall(Entity-Cue, offered_cue(Pronoun, Sentence, Entities, Entity, Cue), Offers),
    put_dict(_{votes:Votes, offers:Offers}, Pronoun, Situation),
    weight_table(Class, Case, Table),
    option(Situation, Evidence, Table, nobody, Nobody),
    maplist(rival_option(Situation, Evidence, Table, Nobody), Entities, Options),
    weighed_choices(Pronoun, Table, [Nobody|Options], Weighed),
    maplist(naming_link(Evidence), Weighed, Choices).

rivals(Pronoun, Evidence, Entities) :-
    setting(unlinked_candidates, Limit),
    candidates(Pronoun, Limit, Latest),
    findall(Entity,
            ( member(Id-Parts, Evidence),
              once(( member(Part, Parts), is_weighty(Part) )),
              \+ ( member(Known, Latest), get_dict(id, Known, Id) ),
              entity(Id, Entity),
              ( may_bind(Pronoun, Entity) -> true ; is_strongly_linked(Parts) )
            ),
            Linked),
    append(Latest, Linked, Entities).

%   Binding rests on the parse and on earlier answers, which strong links put in doubt.
is_strongly_linked(Parts) :-
    aggregate_all(sum(Chance * Share), member(link(_, Chance, Share), Parts), Mass),
    setting(strong_link, Least),
    Mass >= Least.

is_weighty(link(_, Chance, Share)) :- Chance * Share > 0.01.
is_weighty(noun(_, Mass)) :- Mass > 0.02.
is_weighty(vote(_, Mass)) :- Mass > 0.2.

%   The linker knows only single mentions, so its "no antecedent" also stands for two together.
rival_option(Situation, _, _, option(Base, _, _, Cues, Traces), Entity, Option) :-
    get_dict(id, Situation, Now),
    _{id:Id, category:pair, pronouns:[], touched:Now, modifiers:[clause(_)]} :< Entity,
    !,
    setting(together, Bonus),
    Score is Base + Bonus,
    latest_antecedent(Entity, Antecedent),
    Together = stated(together, "the two were in one clause")*Bonus,
    Option = option(Score, Id, Antecedent, [Together|Cues], Traces).
rival_option(Situation, Evidence, Table, _, Entity, Option) :-
    option(Situation, Evidence, Table, Entity, Option).

option(Situation, Evidence, Table, Entity, option(Score, Id, Antecedent, Cues, Traces)) :-
    ( Entity == nobody -> Id = nobody ; get_dict(id, Entity, Id) ),
    ( memberchk(Id-Parts, Evidence) -> true ; Parts = [] ),
    option_cues(Situation, Entity, Parts, Own, Cued),
    get_dict(offers, Situation, Offers),
    ( Offers == [] -> Cues = Own ; findall(Cue, member(Id-Cue, Offers), Cues, Own) ),
    foldl(weighed_trace(Table), Cued, Traces, 0.0, Strength),
    Base is log(Strength),
    cues_score(Cues, Table, Base, Score),
    antecedent(Entity, Parts, Antecedent).

weighed_trace(Table, Mention-Share-Cues, trace(Strength, Mention-Share, Cues), Sum0, Sum) :-
    cues_score(Cues, Table, 0.0, Score),
    Strength is Share * exp(max(-300, min(300, Score))),
    Sum is Sum0 + Strength.

%   The noun that the links favour is safer than the latest, which may have joined wrongly.
antecedent(nobody, _, Antecedent) =>
    Antecedent = null.
antecedent(Entity, Parts, Antecedent) =>
    get_dict(id, Entity, Id),
    findall(Noun-Weight, ( member(Part, Parts), favoured(Part, Id, Noun, Weight) ), Pairs),
    (   summed(Pairs, Sums),
        sort(2, @>=, Sums, [Best-_|_])
    ->  Antecedent = Best
    ;   latest_antecedent(Entity, Antecedent)
    ).

favoured(noun(Noun, Mass), Id, Noun, Mass) :-
    referent_share(Noun, Id, _).
favoured(link(Mention, Chance, Share), Id, Noun, Weight) :-
    answer(Mention, Choices),
    once(( member(Choice, Choices), _{entity:Id, antecedent:Noun} :< Choice )),
    Noun \== null,
    Weight is 0.3 * Chance * Share.

%   The linker's line names the mention that it points to.
naming_link(Evidence, Choice0, Choice) :-
    _{entity:Id, reasons:Reasons0} :< Choice0,
    (   selectchk(reason(linker, _, Amount), Reasons0, Others),
        memberchk(Id-Parts, Evidence),
        aggregate_all(max(Mass, Target), pointed(Parts, Target, Mass), max(_, Target))
    ->  pointing(Target, Detail),
        put_dict(reasons, Choice0, [reason(linker, Detail, Amount)|Others], Choice)
    ;   Choice = Choice0
    ).

pointing(none, Detail) =>
    Detail = 'finds no antecedent'.
pointing(other, Detail) =>
    Detail = 'points to a word outside any noun phrase'.
pointing(Mention, Detail) =>
    once(mention_text(Mention, Tokens)),
    foldl(closed_up, [',', '\'s', '\u2019s'], Tokens, Text),
    atomic_list_concat(['points to \u201C', Text, '\u201D'], Detail).

closed_up(Mark, Spaced, Text) :-
    atom_concat(' ', Mark, Gap),
    atomic_list_concat(Parts, Gap, Spaced),
    atomic_list_concat(Parts, Mark, Text).

pointed(Parts, Mention, Mass) :-
    (   member(link(Mention, Chance, Share), Parts),
        Mass is Chance * Share
    ;   member(noun(Mention, Chance), Parts),
        Mass is Chance / 1000
    ).
