:- module(anaphora_english_questions,
          [ nn_semNode/4,               % ?Instance, ?Bias, ?Activation, ?History
            wm_workingMemory/1,         % ?Instances
            instance_name/2,            % ?Instance, ?Name
            instance_features/4,        % ?Instance, ?Gender, ?Number, ?Sort
            refers/4,                   % ?Sentence, ?Tick, ?Words, ?Instance
            sentence_words/2            % ?Sentence, -Words
          ]).

/** <module> Questions for the memory that has read an ordinary English text

Two men are the instances man_1 and man_2, here and in the semantic
structures. A tick is one token.
*/

:- reexport(semantics, except([entity_instance/2])).
:- reexport(speech/goals).

:- use_module('../activation/constants').
:- use_module(discourse/entities).
:- use_module(discourse/text_events).
:- use_module(resolution/resolvers, [resolver_activation/3]).
:- use_module(semantics, [entity_instance/2]).
:- use_module('../text/tree').

%!  nn_semNode(?Instance, ?Bias:float, ?Activation:float, ?History:list(integer)) is nondet.
%
%   Activation is that at the end of the text, and History has the ticks of
%   the instance's mentions, the latest first.

nn_semNode(Instance, 0.0, Activation, History) :-
    last_tick(Now),
    instance(Instance, Id, Entity),
    resolver_activation(Entity, Now, Activation),
    findall(Tick, ( referent_share(Tick, Id, _), referent(Tick, Best), Best == Id ), Ticks),
    sort(0, @>, Ticks, History).

%!  wm_workingMemory(?Instances:list) is semidet.
%
%   Instances are above the thesis's threshold, the most active first.

wm_workingMemory(Instances) :-
    must_be(list_or_partial_list, Instances),
    last_tick(Now),
    default_threshold(Threshold),
    findall(Activation-Instance,
            ( instance(Instance, _, Entity),
              resolver_activation(Entity, Now, Activation),
              Activation > Threshold
            ),
            Pairs),
    sort(0, @>=, Pairs, Sorted),
    pairs_values(Sorted, Instances).

%!  instance_name(?Instance, ?Name:atom) is nondet.

instance_name(Instance, Name) :-
    instance(Instance, Id, _),
    once(entity_name(Id, Text)),
    atom_string(Found, Text),
    Name = Found.

%!  instance_features(?Instance, ?Gender, ?Number, ?Sort) is nondet.

instance_features(Instance, Gender, Number, Sort) :-
    instance(Instance, _, Entity),
    entity_gender(Entity, Found),
    Gender = Found,
    _{number:Number, sort:Sort} :< Entity.

%!  refers(?Sentence:integer, ?Tick:integer, ?Words:atom, ?Instance) is nondet.
%
%   The noun phrase or pronoun Words, whose head is at Tick, refers to Instance.

refers(Sentence, Tick, Words, Instance) :-
    maplist(may_be, [integer, integer, atom, atom], [Sentence, Tick, Words, Instance]),
    sentence(Sentence, Dict),
    get_dict(mentions, Dict, Unordered),
    msort(Unordered, Ticks),
    member(Tick, Ticks),
    once(referent(Tick, Id)),
    instance(Instance, Id, _),
    once(mention_text(Tick, Text)),
    atom_string(Found, Text),
    Words = Found.

%!  sentence_words(?Sentence:integer, -Words:list(atom)) is nondet.

sentence_words(Sentence, Words) :-
    may_be(integer, Sentence),
    sentence(Sentence, Dict),
    get_dict(tree, Dict, Tree),
    findall(Word, word(Tree, _, Word), Words).

may_be(Type, Value) :-
    ( var(Value) -> true ; must_be(Type, Value) ).

instance(Instance, Id, Entity) :-
    may_be(atom, Instance),
    entity_instance(Id, Instance),
    entity(Id, Entity).

last_tick(Tick) :-
    aggregate_all(count, sentence(_, _), Last),
    (   sentence(Last, Dict)
    ->  sentence_words(Last, Words),
        length(Words, Length),
        get_dict(offset, Dict, Offset),
        Tick is Offset + Length
    ;   Tick = 0
    ).
