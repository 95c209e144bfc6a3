:- module(anaphora_english,
          [ read_text/1,                % +Text
            read_text/2,                % +Text, +Options
            read_parsed/1,              % +Sentences
            read_parsed/2               % +Sentences, +Options
          ]).

/** <module> Resolving the pronouns of ordinary English, and asking about the result

```
$ swipl prolog/english.pl
?- read_text("Lena lost her ticket. She was upset.").
?- refers(2, _, 'She', Who), instance_name(Who, Name).
```

The parser and the linker are Python's, so read_text/2 asks the `anaphora`
command for their output. All that follows happens here. Each text replaces the last.
*/

:- reexport(english/questions).

:- use_module(english/annotations).
:- use_module(english/discourse/links).
:- use_module(english/reader).

%!  read_text(+Text) is det.
%!  read_text(+Text, +Options:dict) is det.
%
%   Options may have `resolver`, `weights`, and any of the resolver's parameters.

read_text(Text) :-
    read_text(Text, _{}).

read_text(Text, Options) :-
    must_be(text, Text),
    must_be(dict, Options),
    text_annotations(Text, Options, Annotations),
    read_annotated(Annotations, Options).

%!  read_parsed(+Sentences:list) is det.
%!  read_parsed(+Sentences:list, +Options:dict) is det.
%
%   Read a text that has been parsed, with no Python and so with no linker. A sentence
%   is a list of token(Word, Lemma, Tag, Relation, Head), as in text/tree.pl.

read_parsed(Sentences) :-
    read_parsed(Sentences, _{}).

read_parsed(Sentences, Options) :-
    must_be(list(list(compound)), Sentences),
    must_be(dict, Options),
    parse_annotations(Sentences, Options, Annotations),
    read_annotated(Annotations, Options).

read_annotated([setup(Resolver, Weights)|Segments], Options) :-
    dict_pairs(Options, _, Pairs),
    exclude(names_setup, Pairs, Parameters),
    dict_pairs(Choices, _, Parameters),
    begin_text(Resolver, Weights, Choices),
    forall(member(segment(Sentences, Heads, Links), Segments),
           ( read_ahead(Sentences, Heads, _, _), record_links(Links) )),
    end_reading_ahead,
    forall(member(_, Segments), resolve_segment(_)).

names_setup(resolver-_).
names_setup(weights-_).
