:- module(anaphora_speech_settings, [speech_setting/2]).

/** <module> The constants of speech. A tick is one token. */

%!  speech_setting(?Name, ?Value) is nondet.

speech_setting(longest_letter, 10_000).
speech_setting(scene_break, 400).
speech_setting(speaker_candidates, 7).
speech_setting(presence_decay, 0.85).
speech_setting(least_speaker_chance, 0.04).
