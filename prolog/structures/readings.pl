:- module(anaphora_readings,
          [ name_entities/1,            % +Source
            source_descriptions/2       % +Source, -Sentence
          ]).

/** <module> What either reader has read, as descriptions of sentences */

:- use_module(library(assoc)).
:- use_module('../text/tree').
:- use_module(description/description).
:- use_module(description/instances).
:- use_module(description/phrase_trees).
:- use_module(description/wording, [token_concept/3]).
:- autoload('../english/discourse/text_events', [sentence/2, mention/2, referent/2]).
:- autoload('../english/discourse/entities', [entity/2]).

%!  name_entities(+Source) is det.
%
%   Name the entities of event memory first, so that their names need no description.

name_entities(parses(_)).
name_entities(english(_)) :-
    findall(Id-Label, ( entity(Id, Entity), get_dict(label, Entity, Label) ), Found),
    msort(Found, InOrder),
    forall(member(Id-Label, InOrder),
           ( mention_concept(Label, Concept, _), instance_named(Id, Concept, _) )).

%!  source_descriptions(+Source, -Sentence:dict) is nondet.
%
%   Describe each sentence in turn. Source is parses(Parsed), as sentences_read/1
%   gives them, or english(_) for what is in event memory.

source_descriptions(parses(Latest), Sentence) :-
    reverse(Latest, Parses),
    empty_assoc(Known),
    foldl(parse_referents, Parses, Readings, 1-Known, _),
    member(reading(Number, Tree, Referents), Readings),
    sentence_description(Number, Tree, Referents, Sentence).
source_descriptions(english(_), Sentence) :-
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

is_named(Tree, Index, Named) :-
    ( tag(Tree, Index, 'NNP') -> Named = true ; Named = false ).

%   The thesis's memory has concepts and no individuals. Here an indefinite
%   phrase brings a new one, and any other means the latest of its concept.

parse_referents(parsed(_, Parse), reading(Number, Tree, Referents), Number-Known0, Next-Known) :-
    Next is Number + 1,
    phrase_dependencies(Parse, Tree, Nominals),
    foldl(nominal_referent(Number, Tree), Nominals, Found, Known0, Known),
    append(Found, Referents).

nominal_referent(_, Tree, Index-pronoun(Antecedent), Referents, Known, Known) :-
    (   \+ ( lower(Tree, Index, Word), memberchk(Word, [i, me, my, we, us, our]) ),
        get_assoc(Antecedent, Known, Referent)
    ->  Referents = [Index-Referent]
    ;   Referents = []
    ),
    !.
nominal_referent(_, Tree, Index-noun(_), [], Known, Known) :-
    attachment(Tree, Index, dobj, Verb),
    lemma(Tree, Verb, Lemma),
    memberchk(Lemma, [be, become]),
    \+ child(Tree, Verb, expl, _),
    !.
nominal_referent(Number, Tree, Index-noun(Node), [Index-Referent], Known0, Known) :-
    findall(Word, ordinal(Tree, Index, Word), Ordinals),
    (   refers_back(Tree, Index),
        ( Ordinals == [] -> Sought = Node ; Sought = Node-Ordinals ),
        get_assoc(Sought, Known0, Earlier)
    ->  Referent = Earlier
    ;   token_concept(Tree, Index, Concept),
        is_named(Tree, Index, Named),
        atomic_list_concat([noun, Number, Index], ' ', Key),
        instance_named(Key, Concept, Instance),
        Referent = referent(Instance, Concept, Named)
    ),
    put_assoc(Node, Known0, Referent, Known1),
    put_assoc(Node-Ordinals, Known1, Referent, Known).

ordinal(Tree, Index, Word) :-
    child(Tree, Index, amod, Adjective),
    lower(Tree, Adjective, Word),
    memberchk(Word, [first, second, third, next, other, final]).

refers_back(Tree, Index) :-
    (   tag(Tree, Index, 'NNP')
    ;   child(Tree, Index, poss, _)
    ;   child(Tree, Index, det, Determiner), lower(Tree, Determiner, the)
    ),
    !.
