:- module(anaphora_fitting,
          [ take_gold/4,                % +Text, +Correction, +Labels, -Done
            text_instances/2            % +Text, -Instances
          ]).

/** <module> What Python calls to fit the weights of the cues */

:- reexport('../english/resolution/reasons', [cue_groups/1]).
:- reexport('../english/resolution/training_data', [cue_names/1, weight_contexts/1]).

:- use_module('../english/resolution/training_data', [start_learning/2, instances/1]).
:- use_module('../english/state').

%!  take_gold(+Text, +Correction:float, +Labels:list, -Done) is det.
%!  text_instances(+Text, -Instances:string) is det.
%
%   See english/resolution/training_data.pl.

take_gold(Text, Correction, Labels, true) :-
    use_text(Text),
    start_learning(Correction, Labels).

text_instances(Text, Instances) :-
    use_text(Text),
    instances(Instances).
