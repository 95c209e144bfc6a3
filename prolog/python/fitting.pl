:- module(anaphora_fitting, []).

/** <module> What Python calls to fit the weights of the cues */

:- reexport('../english/resolution/reasons', [cue_groups/1]).
:- reexport('../english/resolution/training_data', [lessons/1, cue_names/1, weight_contexts/1]).
