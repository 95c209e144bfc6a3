:- module(anaphora_offers, []).

/** <module> The cues that structures offer the default resolver

A structure's file may define

    offer(+Pronoun:dict, +Sentence:dict, +Candidates:list(dict), -Entity, -Offer) is nondet.

Offer is offer(Name, Words, Weight). Weight is added to the score of the entity
with that id, and explanations show Name and Words. The dicts are event
memory's (see discourse/). A pronoun is resolved before its sentence can be
described, so cues read event memory and not the store. The bundled ones have
files of their own, so that resolving loads nothing else from structures/.
*/

:- use_module('../../support/faults').
:- use_module(demonstrations/possession, []).
:- use_module(demonstrations/predicate_type, []).

:- multifile anaphora_english_reader:on_text/1, anaphora_cues:extra_cue/5.
:- dynamic offering/1.

bundled(graph, anaphora_possession_cue).
bundled(hierarchy, anaphora_predicate_type_cue).

%   The option `structures` is a choice as in chosen_structures/2.
anaphora_english_reader:on_text(Options) :-
    ( get_dict(structures, Options, Choice) -> true ; Choice = [all] ),
    findall(Module, ( member(Name, Choice), offers(Name, Module) ), Found),
    list_to_set(Found, Modules),
    retractall(offering(_)),
    forall(member(Module, Modules), assertz(offering(Module))).

offers(all, Module) :-
    bundled(_, Module).
offers(Name, Module) :-
    bundled(Name, Module).
offers(File, Module) :-
    file_name_extension(_, pl, File),
    exists_file(File),
    load_cleanly(File, Module),
    current_predicate(Module:offer/5).

anaphora_cues:extra_cue(Pronoun, Sentence, Candidates, Entity, stated(Name, Words)*Weight) :-
    offering(Module),
    Module:offer(Pronoun, Sentence, Candidates, Entity, offer(Name, Words, Weight)).
