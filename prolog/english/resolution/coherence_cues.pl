:- module(anaphora_coherence_cues,
          [ coherence/4,                % +Pronoun, +Sentence, +Entities, -Coherence
            coherence_cue/5             % +Coherence, +Entity, -Cue, -Amount, -Detail
          ]).

/** <module> Whom a reader expects next, from how the pronoun's clause follows the one before

After *because* it is the likelier cause, and after *so* the one affected. What is reported is
likelier to be the speaker's own state of mind than the hearer's. These cues are for the two
sides of the earlier clause: Amount is positive for its agent, and negative for the other.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../discourse/text_events').
:- use_module('../parameters').
:- use_module('../../knowledge/causality').
:- use_module('../../knowledge/words').
:- use_module('../../text/tree').

%!  coherence(+Pronoun:dict, +Sentence:dict, +Entities:list(dict), -Coherence:dict) is det.
%
%   Coherence has the `pronoun`, its clause's `relation` to the earlier one (explanation, result,
%   time, report, complement or sequel), that clause's `verb` with its causal `class`, and the
%   `sides` that Entities take in it.

coherence(Pronoun, Sentence, Entities, Coherence) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    get_dict(id, Pronoun, Now),
    Before is Now - Offset - 1,
    connective_before(Tree, Before, Index, Marked),
    Boundary is Offset + Index,
    (   earlier_clause(Pronoun, Boundary, Entities, Verb, Preposition, Sides)
    ->  relation(Marked, Verb, Relation),
        ( causal_class(Verb, Preposition, Class) -> true ; Class = none )
    ;   Relation = sequel, Verb = none, Class = none, Sides = []
    ),
    Coherence = coherence{pronoun:Pronoun, relation:Relation, verb:Verb, class:Class, sides:Sides}.

connective_before(Tree, From, Index, Relation) :-
    (   From < 1
    ->  Index = 1, Relation = sequel
    ;   lower(Tree, From, Word),
        connective(Word, Relation),
        \+ is_modifier(Tree, From)
    ->  Index = From
    ;   Previous is From - 1,
        connective_before(Tree, Previous, Index, Relation)
    ).

%   "that man", "so angry"
is_modifier(Tree, Index) :-
    attachment(Tree, Index, Relation, Head),
    ( Relation == det ; Relation == advmod, Head =:= Index + 1, \+ is_verb(Tree, Head) ),
    \+ tag(Tree, Head, 'PRP').

connective(because, explanation). connective(since, explanation).
connective(so, result). connective(therefore, result). connective(consequently, result).
connective(after, time). connective(before, time). connective(when, time).
connective(while, time). connective(until, time).
connective(that, complement).
connective(and, sequel). connective(but, sequel). connective(then, sequel).

relation(complement, Verb, Relation) :-
    !,
    (   ( word_class(Verb, speech) ; informing(Verb) )
    ->  Relation = report
    ;   Relation = complement
    ).
relation(Relation, _, Relation).

informing(inform). informing(assure). informing(confess). informing(confide). informing(mention).

%   The clause that last mentioned a candidate before the connective, in this sentence or the last.
earlier_clause(Pronoun, Boundary, Entities, Verb, Preposition, Sides) :-
    get_dict(sentence, Pronoun, Number),
    findall(Tick-(Id-Mention),
            ( member(Entity, Entities),
              _{id:Id, nouns:Nouns, pronouns:Pronouns} :< Entity,
              ( member(Tick, Nouns) ; member(Tick-Share, Pronouns), Share > 0.5 ),
              Tick < Boundary,
              mention(Tick, Mention),
              _{sentence:Own, role:Role} :< Mention,
              Number - Own =< 1,
              Role \== possessor
            ),
            Found),
    sort(1, @>, Found, LatestFirst),
    pairs_values(LatestFirst, Mentions),
    Mentions = [Second-Last|Earlier],
    get_dict(preposition, Last, Preposition),
    (   Earlier = [First-Prior|_],
        verb_between(Prior, Last, Verb)
    ->  Sides = [First-1, Second-(-1)]
    ;   _{clause:Clause, sentence:Own} :< Last,
        once(sentence(Own, Sentence)),
        _{tree:Tree, offset:Offset} :< Sentence,
        Index is Clause - Offset,
        Index > 0,
        lemma(Tree, Index, Verb),
        convlist(side(Tree, Index, Clause), Mentions, Sides)
    ).

%   The parser often misreads a rare verb between two names, as in "Ann wowed Bea".
verb_between(Prior, Last, Verb) :-
    _{end:End, sentence:Number} :< Prior,
    _{start:Start, sentence:Number} :< Last,
    Start =:= End + 2,
    once(sentence(Number, Sentence)),
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is End + 1 - Offset,
    lower(Tree, Index, Word),
    atom_concat(_, ed, Word),
    lemma(Tree, Index, Verb).

side(Tree, Verb, Clause, Id-Mention, Id-Side) :-
    _{clause:Clause, role:Role} :< Mention,
    (   ( Role == agent ; Role == subject, \+ child(Tree, Verb, auxpass, _) )
    ->  Side = 1
    ;   Side = -1
    ).

%!  coherence_cue(+Coherence:dict, +Entity:dict, -Cue, -Amount:number, -Detail:string) is nondet.
%
%   Cue is the name of the parameter that weighs Amount.

coherence_cue(Coherence, Entity, Cue, Amount, Detail) :-
    _{pronoun:Pronoun, relation:Relation, verb:Verb, class:Class, sides:Sides} :< Coherence,
    get_dict(id, Entity, Id),
    memberchk(Id-Side, Sides),
    agent_cue(Relation, Class, Pronoun, Cue, ForAgent),
    Amount is Side * ForAgent / 2,
    (   Side > 0
    ->  format(string(Detail), "the agent of \"~w\"", [Verb])
    ;   format(string(Detail), "the other party to \"~w\"", [Verb])
    ).

agent_cue(explanation, _, _, explanation, 1).
agent_cue(explanation, Class, _, Class, 1) :-
    Class \== none.
agent_cue(explanation, _, Pronoun, motive, 1) :-
    has_attitude(Pronoun, wish).
agent_cue(sequel, Class, _, Class, Share) :-
    Class \== none,
    setting(unmarked_explanation, Share).
agent_cue(result, Class, _, consequence, Amount) :-
    (   Class == experiencer_stimulus
    ->  Amount = 1
    ;   Amount = -1
    ).
agent_cue(time, _, _, time_clause, 1).
agent_cue(time, _, Pronoun, request, 1) :-
    has_attitude(Pronoun, request).
agent_cue(report, _, _, speaker, 1).
agent_cue(report, _, Pronoun, Cue, 1) :-
    _{role:Role, governor:Verb} :< Pronoun,
    causal_class(Verb, none, Class),
    mental_role(Class, Role, Cue).

has_attitude(Pronoun, Attitude) :-
    _{role:subject, governor:Verb} :< Pronoun,
    once(attitude_verb(Verb, Attitude)).

mental_role(experiencer_stimulus, subject, reported_experiencer).
mental_role(experiencer_stimulus, object, reported_stimulus).
mental_role(stimulus_experiencer, subject, reported_stimulus).
mental_role(stimulus_experiencer, object, reported_experiencer).
