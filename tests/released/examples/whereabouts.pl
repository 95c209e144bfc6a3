:- module(whereabouts, []).

/** <module> A semantic structure of your own: where everyone and everything went

    anaphora meaning --structure examples/whereabouts.pl "The hare ran into the field."
*/

:- public fact/2, offer/5.

%   at(Thing, Place, Event): Event left Thing at Place.
fact(Sentence, Fact) :-
    member(Clause, Sentence.phrases),
    clause{mood:stated, negated:false, arguments:Arguments, adjuncts:Adjuncts} :< Clause,
    member(Role-Place, Adjuncts),
    memberchk(Role, [destination, location]),
    once(( member(Moved, [theme, agent]), member(Moved-Thing, Arguments), Thing \== unstated )),
    Fact = at(Thing.instance, Place.instance, Clause.instance).

%   Optional, a cue for the resolver: in "went into it", "it" is likely to be a building.
offer(Pronoun, _Sentence, Candidates, Id, offer(whereabouts, 'one can go into it', 2.0)) :-
    _{class:it, role:oblique, governor:Verb} :< Pronoun,
    memberchk(Verb, [go, run, walk]),
    member(Candidate, Candidates),
    _{id:Id, category:building} :< Candidate.
