:- module(anaphora_resolvers,
          [ resolver_names/1,           % -Names
            resolver_module/2,          % +Name, -Module
            start_resolver/2,           % +Module, +Options
            present_resolver/1,         % -Module
            resolver_activation/3,      % +Entity, +Now, -Level
            completed_choices/2,        % +Choices, -Completed
            ranked/2                    % +Choices, -Ranked
          ]).

/** <module> The resolvers of ordinary English, one to a file in resolvers/

A resolver is a module with

    resolve(+Pronoun:dict, +Sentence:dict, -Choices:list(dict)) is det.

It is called for each third-person pronoun, once the mentions before it are
in memory. Choices is the answer, then its runners-up, or [] for no answer.
Each is choice{entity:Id, score:Number, reasons:Reasons}, and Reasons is a list
of reason(Name, Detail, Contribution) that add up to the score. A choice may add:

  - antecedent: the id of a noun mention; by default the entity's latest
  - confidence: the probability that it is right; by default null
  - share: its probability, by which the pronoun reactivates the entity;
    by default 1 for the answer, else 0

The entity `nobody` stands for no referent. A resolver may also define:

  - start(+Options:dict), which is called before each text
  - prepare_segment(+First, +Last), which is called before those ticks are resolved
  - parameter(?Name, ?Default, ?Type, ?Meaning), as in parameters.pl
  - entity_activation(+Entity:dict, +Now, -Level), if it has its own idea of that
*/

:- use_module('../discourse/entities').
:- use_module('../../support/faults').
:- use_module('../../support/modules').
:- use_module('../state').
:- autoload(own_resolver, [load_own_resolver/2]).

:- per_text([started_resolver/1]).

%!  resolver_names(-Names:list(atom)) is det.

resolver_names(Names) :-
    findall(Name, resolver_file(Name, _), Unsorted),
    sort(Unsorted, Names).

resolver_file(Name, File) :-
    module_property(anaphora_resolvers, file(Here)),
    file_name_extension(Folder, pl, Here),
    directory_files(Folder, Entries),
    member(Entry, Entries),
    file_name_extension(Base, pl, Entry),
    atomic_list_concat(Parts, '_', Base),
    atomic_list_concat(Parts, '-', Name),
    atomic_list_concat([Folder, /, Entry], File).

%!  resolver_module(+Name, -Module) is det.
%
%   Load the resolver called Name, or the one in the Prolog file Name.
%
%   @throws input_error(Message) if there is none.

resolver_module(Name, Module) :-
    (   resolver_file(Name, File)
    ->  load_cleanly(File, Module)
    ;   file_name_extension(_, pl, Name)
    ->  (   exists_file(Name)
        ->  load_own_resolver(Name, Module)
        ;   input_error("~w: no such file", [Name])
        )
    ;   resolver_names(Names),
        atomic_list_concat(Names, ', ', Listed),
        input_error("~w is not a resolver; name a Prolog file or one of ~w", [Name, Listed])
    ).

%!  start_resolver(+Module, +Options:dict) is det.
%!  present_resolver(-Module) is semidet.
%
%   Module resolves the text in use.

start_resolver(Module, Options) :-
    remember(started_resolver(Module)),
    (   defines(Module, start/1)
    ->  Module:start(Options)
    ;   true
    ).

present_resolver(Module) :-
    once(started_resolver(Module)).

%!  resolver_activation(+Entity:dict, +Now, -Level:float) is det.
%
%   The entity's activation, as the present resolver reckons it.

resolver_activation(Entity, Now, Level) :-
    (   present_resolver(Module),
        defines(Module, entity_activation/3)
    ->  once(Module:entity_activation(Entity, Now, Level))
    ;   present_level(Entity, Now, Level)
    ).

%!  ranked(+Choices:list(dict), -Ranked:list(dict)) is det.
%
%   The three with the highest scores. A tie goes to the earlier.

ranked(Choices, Ranked) :-
    sort(score, @>=, Choices, Sorted),
    (   Sorted = [First, Second, Third|_]
    ->  Ranked = [First, Second, Third]
    ;   Ranked = Sorted
    ).

%!  completed_choices(+Choices:list(dict), -Completed:list(dict)) is det.
%
%   Fill in the keys that a resolver may leave out.

completed_choices([], []).
completed_choices([Answer|Others], [Completed|Rest]) :-
    completed(1.0, Answer, Completed),
    maplist(completed(0.0), Others, Rest).

completed(Share, Choice, Completed) :-
    (   _{antecedent:_, confidence:_, share:_} :< Choice
    ->  Completed = Choice
    ;   get_dict(entity, Choice, Id),
        (   entity(Id, Entity)
        ->  get_dict(nouns, Entity, [Noun|_])
        ;   Noun = null
        ),
        put_dict(Choice, choice{antecedent:Noun, confidence:null, share:Share}, Completed)
    ).
