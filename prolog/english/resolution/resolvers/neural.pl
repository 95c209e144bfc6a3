:- module(anaphora_neural_resolver, []).

/** <module> The linker resolver, for links on which a large network has voted too

Python runs the networks, and names the weights that go with them.
*/

:- reexport(linker).
