:- module(anaphora_speech_fitting,
          [ start_learning/4,           % +Text, +Model, +Weights, -Done
            text_instances/2            % +Text, -Instances
          ]).

/** <module> What Python calls to fit the weights of the cues to speech */

:- reexport('../english/speech/conversation', [changes/1]).

:- use_module('../english/speech/training_data').
:- use_module('../english/state').

%!  start_learning(+Text, +Model, +Weights, -Done) is det.
%!  text_instances(+Text, -Instances:list) is det.
%
%   See english/speech/training_data.pl.

start_learning(Text, Model, Weights, true) :-
    use_text(Text),
    learn_speech(Model, Weights).

text_instances(Text, Instances) :-
    use_text(Text),
    speech_instances(Instances).
