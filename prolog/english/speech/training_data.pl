:- module(anaphora_speech_training_data,
          [ learn_speech/2,             % +Model, +Weights
            note_conversation/3,        % +Model, +Turns, +Questions
            note_pronouns/3,            % +Model, +Ids, +Options
            speech_instances/1          % -Instances
          ]).

/** <module> The cues to speech, written out for fitting their weights */

:- use_module(evidence).
:- use_module(weights).
:- use_module('../state').

:- per_text([learning_speech/1, speech_instance/2, speech_cue/3]).

%!  learn_speech(+Model, +Weights) is det.
%
%   Read the text in use with those weights, and keep the cues that the model weighs.

learn_speech(Model, Weights) :-
    use_speech_weights(Model, Weights),
    remember(learning_speech(Model)).

%!  note_conversation(+Model, +Turns:list(dict), +Questions:list) is det.
%!  note_pronouns(+Model, +Ids:list, +Options:list(pair)) is det.

note_conversation(Model, Turns, Questions) :-
    (   learning_speech(Model)
    ->  maplist(turn_row, Turns, Questions, Rows),
        remember(speech_instance(conversation, Rows))
    ;   true
    ).

note_pronouns(Model, Ids, Options) :-
    (   learning_speech(Model)
    ->  maplist(option_row(any), Options, Rows),
        remember(speech_instance(pronouns, [Ids, Rows]))
    ;   true
    ).

turn_row(Turn, question(Joins, Options, Speakers), [First, Last, Tagged, Numbered, Rows]) :-
    _{first:First, last:Last} :< Turn,
    ( Speakers = [Tagged|_] -> true ; Tagged = 0 ),
    foldl(numbered, Joins, Numbered, []),
    maplist(option_row(Speakers), Options, Rows).

option_row(Speakers, Entity-Cues, [Id, MaySpeak, Numbered]) :-
    ( Entity == nobody -> Id = 0 ; Id = Entity ),
    ( may_speak(Speakers, Entity) -> MaySpeak = 1 ; MaySpeak = 0 ),
    foldl(numbered, Cues, Numbered, []).

numbered(Cue, [Number, Amount|Rest], Rest) :-
    ( Cue = Name*Amount -> true ; Name = Cue, Amount = 1 ),
    term_hash(Name, Hash),
    (   speech_cue(Hash, Name, Known)
    ->  Number = Known
    ;   aggregate_all(count, speech_cue(_, _, _), Number),
        remember(speech_cue(Hash, Name, Number))
    ).

%!  speech_instances(-Instances:list) is det.
%
%   Instances is [Names, Conversations, Pronouns], the last two as JSON text. A conversation
%   has [First, Last, Tagged, Joins, Options] for each turn, and pronouns that share their
%   options are [Ids, Options]. An option is [Entity, MaySpeak, Cues], with 0 for nobody.
%   Cues and Joins alternate a place in Names and an amount.

speech_instances([Names, Conversations, Pronouns]) :-
    findall(Text, ( speech_cue(_, Name, _), format(string(Text), "~q", [Name]) ), Names),
    maplist(instances_text, [conversation, pronouns], [Conversations, Pronouns]).

instances_text(Kind, Text) :-
    findall(Row, speech_instance(Kind, Row), Rows),
    format(string(Text), "~w", [Rows]).
