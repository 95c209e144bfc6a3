:- module(anaphora_possession_cue, []).

/** <module> The graphs' cue: who was said to have what, and who is whose kin (thesis 8.2) */

:- use_module('../../discourse/entities').
:- use_module('../../discourse/identity').
:- use_module('../../discourse/text_events').
:- use_module('../../../text/clauses', [subject_of/3]).
:- use_module('../../../text/tree').

:- public offer/5.

things_searched(4).
%   In ticks. What someone had a page ago says little about whose it is now.
reach(300).

offer(Pronoun, Sentence, Candidates, Entity, Offer) :-
    _{role:possessor, governor:Noun, id:Now} :< Pronoun,
    (   setof(Owner, said_to_have(Noun, Now, Owner), Entities),
        Offer = offer(possession, 'the text said that it has one', 1.0)
    ;   heir(Pronoun, Sentence, Heir),
        setof(Elder, elder(Heir, Candidates, Elder), Entities),
        Offer = offer(kinship, 'an elder relative of the heir', 5.0)
    ;   heir(Pronoun, Sentence, Heir),
        get_dict(id, Heir, Own),
        Entities = [Own],
        Offer = offer(kinship, 'the heir does not own it yet', -5.0)
    ),
    member(Candidate, Candidates),
    get_dict(id, Candidate, Entity),
    memberchk(Entity, Entities).

%   "John had a son", "he would not sell the house", "the house belonged to him"
said_to_have(Noun, Now, Owner) :-
    things_searched(Most),
    reach(Ticks),
    limit(Most, alias(Noun, Thing)),
    mention_of(Thing, Id),
    Id < Now,
    Now - Id < Ticks,
    holder(Id, Owner).

mention_of(Thing, Id) :-
    entity(Thing, Entity),
    get_dict(nouns, Entity, Latest),
    sort([Thing|Latest], Ids),
    member(Id, Ids).

holder(Id, Owner) :-
    mention(Id, Mention),
    _{governor:Verb, role:Role, clause:Clause, sentence:Number, form:Form} :< Mention,
    owning(Verb, Role),
    Form \== negative,
    Clause > 0,
    sentence(Number, Sentence),
    _{tree:Tree, offset:Offset} :< Sentence,
    Index is Clause - Offset,
    \+ child(Tree, Index, neg, _),
    (   Role == object
    ->  subject_of(Tree, Index, Holder)
    ;   child(Tree, Index, prep, To), lower(Tree, To, to), child(Tree, To, pobj, Holder)
    ),
    Tick is Offset + Holder,
    referent(Tick, Owner).

owning(have, object).
owning(own, object).
owning(possess, object).
owning(buy, object).
owning(sell, object).
owning(belong, subject).

heir(Pronoun, Sentence, Heir) :-
    _{clause:Clause, subject:Subject} :< Pronoun,
    _{tree:Tree, offset:Offset} :< Sentence,
    Verb is Clause - Offset,
    Verb > 0,
    lemma(Tree, Verb, inherit),
    Subject \== none,
    referent(Subject, Id),
    entity(Id, Heir).

%   Whoever was said to have such a relative, or is called the heir's converse.
elder(Heir, _, Elder) :-
    get_dict(key, Heir, Kin),
    once(converse(Kin, _)),
    things_searched(Most),
    limit(Most, alias(Kin, Relative)),
    (   entity(Relative, Entity), get_dict(owner, Entity, Elder)
    ;   mention_of(Relative, Id), holder(Id, Elder)
    ).
elder(Heir, Candidates, Elder) :-
    _{id:Id, key:Kin} :< Heir,
    member(Candidate, Candidates),
    _{id:Elder, key:Converse, owner:Owner} :< Candidate,
    (   Owner == none
    ->  converse(Kin, Converse)
    ;   Owner == Id,
        converse(_, Converse)
    ).

converse(Younger, Older) :-
    generations(Youngers, Olders),
    member(Younger, Youngers),
    member(Older, Olders).

generations([son, daughter, child], [father, mother, parent]).
generations([grandson, granddaughter, grandchild], [grandfather, grandmother, grandparent]).
generations([nephew, niece], [uncle, aunt]).
