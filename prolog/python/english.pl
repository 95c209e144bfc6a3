:- module(anaphora_python_english, []).

/** <module> What Python calls to resolve ordinary English */

:- reexport('../english/reader').
:- reexport('../english/resolution/resolvers', [resolver_names/1]).
:- reexport('../english/text/capitals').
