:- module(anaphora_cues,
          [ situation/4,                % +Pronoun, +Sentence, +Candidates, -Situation
            nobody_cues/2,              % +Situation, -Cues
            empty_cue/2                 % +Construction, -Cue
          ]).

/** <module> What a pronoun's place says: whom it singles out, and whether it has a referent

A cue is a ground term, or Term*Amount. entity_cues.pl has those of whole
entities, and trace_cues.pl those of single mentions.
*/

:- set_prolog_flag(optimise, true).
:- use_module(entity_cues, [singled_cues/3]).
:- use_module(offers).
:- use_module(pair_scores).
:- use_module('../discourse/entities').
:- use_module('../discourse/text_events').
:- use_module('../discourse/identity').
:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
:- use_module('../text/quotes').
:- use_module('../../text/tree').

%!  situation(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Situation:dict) is det.
%
%   What the cues need to know of the pronoun, worked out once for all candidates.

situation(Pronoun, Sentence, Candidates, Situation) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    get_dict(id, Pronoun, Now),
    Index is Now - Offset,
    ancestors(Tree, Index, Ancestors),
    demand(Pronoun, Tree, Index, Demand),
    action(Pronoun, Action),
    stance(Pronoun, Sentence, Stance),
    findall(Entity-Cue,
            (   singled_out(Pronoun, Sentence, Entity, Cue)
            ;   offered_cue(Pronoun, Sentence, Candidates, Entity, Cue)
            ),
            Singled),
    put_dict(_{tree:Tree, offset:Offset, index:Index, ancestors:Ancestors, demand:Demand,
               action:Action, stance:Stance, singled:Singled},
             Pronoun, Situation).

%   What the pronoun's verb, or the noun that it owns, asks of it.
demand(Pronoun, Tree, Index, Demand) :-
    _{role:Role, governor:Governor} :< Pronoun,
    attachment(Tree, Index, Relation, Head),
    (   Role == possessor,
        noun_sense(Governor, _, Category, _, _)
    ->  Demand = owns(Category)
    ;   Relation == nsubj, Governor == be
    ->  (   child(Tree, Head, attr, Noun), lemma(Tree, Noun, Lemma),
            noun_sense(Lemma, _, Category, _, _)
        ->  Demand = is(Category)
        ;   Demand = is
        )
    ;   Relation == pobj
    ->  lower(Tree, Head, Preposition),
        Demand = after(Preposition)
    ;   verb_sense(Governor, _, ThingSubject, PersonObject, ThingObject)
    ->  (   Relation == nsubj
        ->  Level is (ThingSubject + 2) // 4,
            Demand = does(Level)
        ;   Level is (PersonObject - ThingObject) // 4,
            Demand = undergoes(Level)
        )
    ;   Demand = none
    ).

action(Pronoun, Action) :-
    _{role:Role, governor:Governor} :< Pronoun,
    (   Role \== possessor,
        verb_sense(Governor, Category, _, _, _)
    ->  Action = Category
    ;   Action = none
    ).

%   Whether the pronoun opens its sentence, and if not, the kind of clause that it is in.
stance(Pronoun, Sentence, Stance) :-
    _{id:Id, level:Level} :< Pronoun,
    (   get_dict(mentions, Sentence, [Id|_])
    ->  Stance = opening
    ;   Stance = Level
    ).

%   Cues that pick out their entities directly.
singled_out(Pronoun, _, Entity, Cue*Share) :-
    tie(Pronoun, Mention, Cue),
    likely_referent(Mention, Entity, Share).
singled_out(Pronoun, _, Entity, known_owner) :-
    _{role:possessor, governor:Owned} :< Pronoun,
    limit(8, possession(Owned, Entity)).
singled_out(Pronoun, Sentence, Entity, named_later(Where)) :-
    _{id:Now, clause:Clause, case:Case} :< Pronoun,
    get_dict(mentions, Sentence, Ids),
    limit(6, ( member(Id, Ids), Id > Now )),
    \+ referent_share(Id, _, _),
    mention(Id, Later),
    _{form:Form, clause:LaterClause, role:Role} :< Later,
    ( Form == name ; Form == definite ),
    recognised(Later, Entity),
    (   LaterClause == Clause
    ->  (   Case == subject, memberchk(Role, [object, indirect, oblique, agent])
        ->  Where = co_argument
        ;   Where = clause
        )
    ;   Role == subject
    ->  Where = subject
    ;   Where = sentence
    ).
singled_out(Pronoun, _, Entity, Cue) :-
    get_dict(id, Pronoun, Now),
    encoder_cue(Now, Entity, Cue).

tie(Pronoun, Mention, co_argument) :-
    get_dict(disjoint, Pronoun, Mentions),
    member(Mention, Mentions).
tie(Pronoun, Mention, noun_subject_owns) :-
    _{subject:Mention, role:possessor} :< Pronoun,
    \+ answer(Mention, _).
tie(Pronoun, Mention, clause_subject(Role)) :-
    _{subject:Mention, role:Role} :< Pronoun.
tie(Pronoun, Mention, Cue) :-
    get_dict(quote, Pronoun, Quote),
    voice(Quote, Speaker, Addressee),
    ( Mention = Speaker, Cue = speaker ; Mention = Addressee, Cue = addressee ).
tie(Pronoun, Mention, Cue) :-
    _{id:Id, governor:Verb, quote:0} :< Pronoun,
    (   turn(Id, Previous, Earlier, Pause)
    ->  (   word_class(Verb, Manner), memberchk(Manner, [replying, continuing])
        ->  true
        ;   Manner = Pause
        ),
        (   Mention = Previous, Cue = spoke_last(Manner)
        ;   Mention = Earlier, Cue = spoke_before_last(Manner)
        )
    ;   between(1, 3, Back),
        End is Id - Back,
        quote_end(End, Quote),
        voice(Quote, Speaker, Addressee)
    ->  ( Mention = Speaker, Cue = just_spoke ; Mention = Addressee, Cue = just_addressed )
    ).

likely_referent(Mention, Entity, Share) :-
    Mention \== none,
    (   referent_share(Mention, Entity, Share)
    *-> true
    ;   mention(Mention, Ahead),
        get_dict(key, Ahead, _),
        recognised(Ahead, Entity),
        Share = 1.0
    ).

%!  nobody_cues(+Situation:dict, -Cues:list) is det.
%
%   The cues that the pronoun refers to nothing that a noun has named.

nobody_cues(Situation, [nobody, empty(Empty), nobody_as(Demand), nobody_in(Voice)|Cues]) :-
    _{empty:Empty, demand:Demand, quote:Quote, class:Class, governor:Governor,
      singled:Singled} :< Situation,
    (   Quote == 0
    ->  Voice = narration
    ;   Voice = speech
    ),
    (   Class == it, word_class(Governor, light)
    ->  Cues = [nobody_with(Governor)|Offered]
    ;   Cues = Offered
    ),
    (   empty_cue(Empty, Stated)
    ->  Offered = [Stated|Others]
    ;   Offered = Others
    ),
    singled_cues(Singled, nobody, Others).

%!  empty_cue(+Construction, -Cue) is semidet.
%
%   Corpora often tie these to the clause or the time that follows, so fitting underrates them.

empty_cue(Construction, stated('empty it', Words)*Weight) :-
    surely_empty(Construction, Weight, Words).

surely_empty(weather, 4.0, "the subject of weather").
surely_empty(raising, 4.0, "stands in for a clause, as in \u201Cit seems that\u201D").
surely_empty(ambient, 4.0, "the subject of a time or the weather").
surely_empty(extraposition(adjective, _), 3.0, "stands in for a clause, as in \u201Cit is hard to\u201D").
