:- module(anaphora_structure_store,
          [ with_store/2,               % +Source, :Goal
            with_new_store/2,           % +Source, :Goal
            held/3,                     % ?Structure, ?Sentence, ?Fact
            held_about/4,               % ?Key, ?Structure, ?Sentence, ?Fact
            described/2,                % ?Number, ?Sentence
            reader_concept/2,           % +Given, -Concept
            fact_keys/2                 % +Fact, -Keys
          ]).

/** <module> What the structures hold, joined through concepts (thesis Figure 4.1)

Nothing is built while text is read. A structure is built by the first
question that needs it.

A source is source(Reader, Text, Choice). Choice is as in chosen_structures/2,
Text is a term that changes whenever the text does, and the module Reader has

  - name_entities, which names the individuals that it knows (see instances.pl)
  - text_sentence(+Text, -Sentence), which describes each sentence in turn
  - lexical_concept(+Given, -Concept), for a concept that it knows by another name
*/

:- use_module(description/instances).
:- use_module(interface).
:- use_module(shelves).

:- meta_predicate with_store(+, 0), with_new_store(+, 0), build(0).

%!  with_store(+Source, :Goal) is nondet.
%
%   Call Goal, in which the predicates below are about Source.

with_store(Source, Goal) :-
    use_shelf(Source, State),
    (   State == filled
    ->  b_setval(anaphora_source, Source)
    ;   fill(Source),
        label_shelf(Source)
    ),
    call(Goal).

%!  with_new_store(+Source, :Goal) is semidet.
%
%   The same for a text that will not be asked about again.

with_new_store(Source, Goal) :-
    use_shelf(new, _),
    fill(Source),
    once(Goal).

fill(Source) :-
    Source = source(Reader, _, Choice),
    chosen_structures(Choice, Structures),
    b_setval(anaphora_source, Source),
    Reader:name_entities,
    shelve(undescribed),
    forall(member(Name-Module, Structures), shelve(unbuilt(Name, Module))).

%!  held(?Structure:atom, ?Sentence:integer, ?Fact) is nondet.
%
%   A structure that is being built sees what the earlier sentences gave.

held(Structure, Sentence, Fact) :-
    built(Structure),
    shelved(stored(Fact, Structure, Sentence)).

%!  held_about(?Key, ?Structure:atom, ?Sentence:integer, ?Fact) is nondet.
%
%   Fact mentions Key, an instance or a concept, or mentions an instance of it.

held_about(Key, Structure, Sentence, Fact) :-
    built(Structure),
    shelved(link(Key, Reference)),
    shelved_at(Reference, stored(Fact, Structure, Sentence)).

%!  described(?Number:integer, ?Sentence:dict) is nondet.

described(Number, Sentence) :-
    describe,
    shelved(description(Number, Sentence)).

%!  reader_concept(+Given, -Concept) is semidet.
%
%   Concept is the structures' name for the reader's concept Given.

reader_concept(Given, Concept) :-
    b_getval(anaphora_source, source(Reader, _, _)),
    once(Reader:lexical_concept(Given, Concept)).

describe :-
    (   unshelve(undescribed)
    ->  b_getval(anaphora_source, source(Reader, Text, _)),
        build(forall(Reader:text_sentence(Text, Sentence), keep(Sentence)))
    ;   true
    ).

keep(Sentence) :-
    get_dict(number, Sentence, Number),
    shelve(description(Number, Sentence)).

built(Name) :-
    describe,
    forall(( shelved(unbuilt(Name, Module)), once(unshelve(unbuilt(Name, _))) ),
           build(forall(shelved(description(Number, Sentence)),
                        store(Name-Module, Number, Sentence)))).

%   What an error or Ctrl-C leaves half built is not kept.
build(Goal) :-
    catch(Goal, Exception, ( unlabel_shelf, throw(Exception) )).

store(Structure, Number, Sentence) :-
    Structure = Name-_,
    structure_facts(Structure, Sentence, Facts),
    forall(member(Fact, Facts),
           ( shelve(stored(Fact, Name, Number), Reference),
             fact_keys(Fact, Keys),
             forall(member(Key, Keys), shelve(link(Key, Reference)))
           )).

%!  fact_keys(+Fact, -Keys:list) is det.
%
%   Keys are the instances and concepts that lead to Fact.

fact_keys(Fact, Keys) :-
    keys(Fact, Found, []),
    sort(Found, Keys).

keys(Term, Keys, Rest), atom(Term), instance_concept(Term, _) =>
    findall(Concept, instance_concept(Term, Concept), Concepts, Rest),
    Keys = [Term|Concepts].
keys(Lemma:Sense, Keys, Rest), atom(Lemma), integer(Sense) =>
    Keys = [Lemma:Sense|Rest].
keys([Term|Terms], Keys, Rest) =>
    keys(Term, Keys, Middle),
    keys(Terms, Middle, Rest).
keys(Term, Keys, Rest), compound(Term) =>
    compound_name_arguments(Term, _, Arguments),
    keys(Arguments, Keys, Rest).
keys(_, Keys, Rest) =>
    Keys = Rest.
