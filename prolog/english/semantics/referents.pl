:- module(anaphora_english_referents, [name_entities/0, text_sentence/2]).

/** <module> The present English text, as the semantic structures read it */

:- use_module('../../structures/description/description').
:- use_module('../../structures/description/instances').
:- use_module('../../structures/description/wording', [token_concept/3, is_named/3]).
:- use_module('../discourse/entities', [entity/2]).
:- use_module('../discourse/text_events', [sentence/2, mention/2, referent/2]).

%!  name_entities is det.
%
%   Name the entities first, so that their names need no description.

name_entities :-
    findall(Id-Label, ( entity(Id, Entity), get_dict(label, Entity, Label) ), Found),
    msort(Found, InOrder),
    forall(member(Id-Label, InOrder),
           ( mention_concept(Label, Concept, _), instance_named(Id, Concept, _) )).

%!  text_sentence(+Version, -Sentence:dict) is nondet.
%
%   Describe each sentence in turn.

text_sentence(_, Sentence) :-
    sentence(Number, Read),
    _{tree:Tree, offset:Offset, mentions:Mentions} :< Read,
    msort(Mentions, Ordered),
    convlist(mention_referent(Offset), Ordered, Referents),
    sentence_description(Number, Tree, Referents, Sentence).

mention_referent(Offset, Mention, Index-referent(Instance, Concept, Named)) :-
    Index is Mention - Offset,
    mention(Mention, Details),
    \+ is_predicate(Details),
    once(referent(Mention, Id)),
    (   get_dict(form, Details, pronoun)
    ->  entity(Id, Entity),
        get_dict(label, Entity, Noun)
    ;   Noun = Mention
    ),
    mention_concept(Noun, Concept, Named),
    instance_named(Id, Concept, Instance).

is_predicate(Mention) :-
    get_dict(same_as, Mention, Other),
    Other \== none.

mention_concept(Id, Concept, Named) :-
    mention(Id, Mention),
    (   get_dict(members, Mention, [_|_])
    ->  Concept = group:1,
        Named = false
    ;   get_dict(sentence, Mention, Number),
        sentence(Number, Read),
        _{tree:Tree, offset:Offset} :< Read,
        Index is Id - Offset,
        token_concept(Tree, Index, Concept),
        is_named(Tree, Index, Named)
    ),
    !.
