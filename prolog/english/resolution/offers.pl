:- module(anaphora_offers,
          [ choose_offers/0,
            offered_cue/5               % +Pronoun, +Sentence, +Candidates, -Entity, -Cue
          ]).

/** <module> The cues that semantic structures offer a resolver

A structure's file may define

    offer(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Entity, -Offer) is nondet.

Offer is offer(Name, Words, Weight). Weight is added to the score of the entity
with that id, and explanations show Name and Words. The dicts are event
memory's (see discourse/). A pronoun is resolved before its sentence can be
described, so cues read event memory and not the structures' facts. The bundled
cues demonstrate two examples of the thesis, and count only when asked for.
*/

:- use_module('../parameters').
:- use_module('../state').
:- use_module('../../support/faults').
:- use_module('../../support/modules').

:- per_text([offering/1]).

demonstration(graph, possession).
demonstration(hierarchy, predicate_type).

%!  choose_offers is det.
%
%   Load the cues of the structures that the parameter `structures` names.

choose_offers :-
    setting(structures, Names),
    forall(distinct(Module, ( member(Name, Names), offers(Name, Module) )),
           remember(offering(Module))).

offers(Name, Module) :-
    demonstration(Structure, Cue),
    ( Name == all ; Name == Structure ),
    load_cleanly(anaphora(resolution/demonstrations/Cue), Module).
offers(File, Module) :-
    file_name_extension(_, pl, File),
    exists_file(File),
    load_cleanly(File, Module),
    defines(Module, offer/5).

%!  offered_cue(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Entity, -Cue) is nondet.
%
%   Cue is stated(Name, Words)*Weight. It makes Entity a candidate even if it disagrees.

offered_cue(Pronoun, Sentence, Candidates, Entity, stated(Name, Words)*Weight) :-
    offering(Module),
    Module:offer(Pronoun, Sentence, Candidates, Entity, offer(Name, Words, Weight)).
