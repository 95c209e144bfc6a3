:- module(anaphora_training_data,
          [ start_learning/2,           % +Correction, +Labels
            learning/0,
            learn/3,                    % +Pronoun, +Believed, -Shares
            is_pair/1,                  % +Option
            instances/1,                % -Instances
            cue_names/1,                % -Names
            weight_contexts/1           % -Contexts
          ]).

/** <module> The resolver's choices on gold text, written out for fitting */

:- set_prolog_flag(optimise, true).
:- use_module(reasons).
:- use_module(weights).
:- use_module('../discourse/entities').
:- use_module('../state').

:- per_text([correction/1, gold_chain/2, kept_instance/1]).
:- dynamic numbering/1.

:- initialization(( trie_new(Trie), assertz(numbering(Trie)) )).

%!  start_learning(+Correction:float, +Labels:list) is det.
%
%   Keep an instance for each pronoun from now on. Labels has [Mention, Chain] for the
%   gold mentions. Correction says how far, from 0 to 1, each pronoun's
%   probabilities are moved to the gold answer before reading goes on.

start_learning(Correction, Labels) :-
    remember(correction(Correction)),
    forall(member([Mention, Chain], Labels), remember(gold_chain(Mention, Chain))).

%!  learning is semidet.

learning :-
    correction(_).

%!  learn(+Pronoun:dict, +Believed:list(pair), -Shares:list(pair)) is det.
%
%   Keep the instance. Both lists have Share-Option pairs, highest first.

learn(Pronoun, Believed, Shares) :-
    _{id:Id, class:Class, case:Case} :< Pronoun,
    pairs_values(Believed, Options),
    maplist(right_or_wrong(Id), Options, Marks0),
    (   memberchk(1, Marks0), gold_chain(Id, _)
    ->  Marks = Marks0
    ;   maplist(or_nobody, Options, Marks0, Marks)
    ),
    numbering(Trie),
    maplist(option_row(Trie), Options, Marks, Rows),
    remember(kept_instance([Id, Class, Case, Rows])),
    correction(Correction),
    foldl(right_share, Believed, Marks, 0.0, Right),
    maplist(corrected(Correction, Right), Believed, Marks, Unsorted),
    sort(1, @>=, Unsorted, Shares).

%   A corpus may leave whole kinds of entity unmarked. A pronoun outside every
%   chain may then refer to any noun that is outside them too.
right_or_wrong(Pronoun, Option, Mark) :-
    Option = option(_, _, Antecedent, _, _),
    (   \+ has_no_noun(Option),
        (   gold_chain(Pronoun, Chain)
        ->  gold_chain(Antecedent, Chain)
        ;   \+ gold_chain(Antecedent, _)
        )
    ->  Mark = 1
    ;   Mark = 0
    ).

has_no_noun(option(_, nobody, _, _, _)).
has_no_noun(Option) :-
    is_pair(Option).

%!  is_pair(+Option) is semidet.
%
%   The option is two individuals whom no phrase has mentioned together.

is_pair(option(_, Id, _, _, _)) :-
    entity(Id, Entity),
    get_dict(category, Entity, pair).

or_nobody(Option, Mark0, Mark) :-
    (   has_no_noun(Option)
    ->  Mark = 1
    ;   Mark = Mark0
    ).

right_share(Share-_, Mark, Sum0, Sum) :-
    Sum is Sum0 + Share * Mark.

corrected(Correction, Right, Share0-Option, Mark, Share-Option) :-
    Share is (1 - Correction) * Share0 + Correction * Mark * Share0 / Right.

option_row(Trie, option(_, Entity, _, Cues, Traces), Mark, [Id, Mark, Row, Rows]) :-
    ( Entity == nobody -> Id = 0 ; Id = Entity ),
    cue_row(Cues, Trie, Row),
    maplist(trace_row(Trie), Traces, Rows).

trace_row(Trie, trace(_, Id-Share, Cues), [Id, Share|Row]) :-
    cue_row(Cues, Trie, Row).

cue_row([], _, []).
cue_row([stated(_, _)*_|Cues], Trie, Row) :-
    !,
    cue_row(Cues, Trie, Row).
cue_row([Cue|Cues], Trie, [Number, Amount|Row]) :-
    (   Cue = Name*Amount
    ->  true
    ;   Name = Cue, Amount = 1
    ),
    (   trie_lookup(Trie, Name, Number)
    ->  true
    ;   trie_property(Trie, value_count(Number)),
        trie_insert(Trie, Name, Number)
    ),
    cue_row(Cues, Trie, Row).

%!  instances(-Instances:string) is det.
%
%   The instances kept since the last call, as JSON: [Pronoun, Class, Case, Options]
%   each. An option is [Entity, Right, Row, Traces], a trace is [Mention, Share|Row],
%   and a row has each cue's number followed by its amount.

instances(Json) :-
    findall([Id, ClassText, CaseText, Rows],
            ( forget(kept_instance([Id, Class, Case, Rows])),
              atom_string(Class, ClassText),
              atom_string(Case, CaseText)
            ),
            Instances),
    format(string(Json), "~q", [Instances]).

%!  cue_names(-Names:list) is det.
%
%   [Name, Group] for each cue, in the order of their numbers.

cue_names(Names) :-
    numbering(Trie),
    findall(Number-[Name, Group],
            ( trie_gen(Trie, Cue, Number), format(string(Name), "~q", [Cue]), cue_group(Cue, Group) ),
            Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Names).

%!  weight_contexts(-Contexts:list) is det.
%
%   [Class, Case, Contexts] for each kind of pronoun.

weight_contexts(All) :-
    findall([Class, Case, Contexts], contexts(Class, Case, Contexts), All).
