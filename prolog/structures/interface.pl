:- module(anaphora_structure_interface,
          [ chosen_structures/2,        % +Choice, -Structures
            structure_facts/3           % +Structure, +Sentence, -Facts
          ]).

/** <module> Finding a semantic structure, and asking it for its facts

A structure is a module, in one file, that defines

    fact(+Sentence:dict, -Fact) is nondet.

Sentence is a description (see docs/meaning.md), and Fact is any term. Each
concept and instance that occurs in Fact leads to it in about/3. The file may
also offer the resolver a cue; see english/resolution/offers.pl.
*/

:- use_module('../support/faults').
:- autoload('../support/supervision', [located_fault/4]).
:- use_module(description/parts).

bundled([graph, hierarchy, timeline, logic]).

%!  chosen_structures(+Choice, -Structures:list(pair)) is det.
%
%   Choice is `all`, or a list of `all`, names of bundled structures and
%   Prolog files. Structures has Name-Module for each.
%
%   @throws input_error(Message) for anything else.

chosen_structures(Choice, Structures) :-
    must_be(ground, Choice),
    findall(Structure, ( flatten(Choice, Names), member(Name, Names), load(Name, Structure) ), All),
    list_to_set(All, Structures),
    (   select(Name-_, Structures, Others), memberchk(Name-_, Others)
    ->  input_error("two structures are called ~w; rename a file", [Name])
    ;   true
    ).

load(all, Structure) =>
    bundled(Names),
    member(Name, Names),
    load(Name, Structure).
load(Name, Structure), bundled(Names), atom(Name), memberchk(Name, Names) =>
    module_property(anaphora_structure_interface, file(Here)),
    absolute_file_name(Name, File, [relative_to(Here), extensions([pl])]),
    load_cleanly(File, Module),
    Structure = Name-Module.
load(File, Structure), atomic(File), file_name_extension(Stem, pl, File), exists_file(File) =>
    load_cleanly(File, Module),
    (   current_predicate(Module:fact/2)
    ->  file_base_name(Stem, Name),
        Structure = Name-Module
    ;   input_error("~w: a structure must define fact/2", [File])
    ).
load(Other, _) =>
    bundled(Names),
    atomic_list_concat(Names, ', ', Listed),
    input_error("structure ~w: expected all, ~w or the path of a .pl file", [Other, Listed]).

%!  structure_facts(+Structure:pair, +Sentence:dict, -Facts:list) is det.
%
%   Facts are the structure's distinct facts about Sentence.

structure_facts(Name-Module, Sentence, Facts) :-
    findall(Part, part(Sentence, Part), Parts),
    put_dict(phrases, Sentence, Parts, Whole),
    catch(findall(Fact, Module:fact(Whole, Fact), All),
          error(Formal, Context),
          ( located_fault(Module:fact(_, _), forall(Module:fact(Whole, _), true),
                          error(Formal, Context), Text),
            get_dict(number, Sentence, Number),
            input_error("structure ~w, at sentence ~d: ~w", [Name, Number, Text])
          )),
    list_to_set(All, Facts).
