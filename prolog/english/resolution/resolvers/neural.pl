:- module(anaphora_neural_resolver, []).

/** <module> The memory resolver, for when an encoder's scores come with the text

The scores arrive as hints, and Python names the weights that go with them.
*/

:- use_module(memory, []).

:- public start/1, resolve/3.

start(Options) :-
    anaphora_memory_resolver:start(Options).

resolve(Pronoun, Sentence, Choices) :-
    anaphora_memory_resolver:resolve(Pronoun, Sentence, Choices).
