:- module(anaphora_python_english,
          [ start_text/5,               % +Text, +Resolver, +Weights, +Choices, -Done
            forget_texts/2,             % +Texts, -Done
            read_segment/4,             % +Text, +Sentences, +Heads, -Found
            take_links/3,               % +Text, +Links, -Done
            start_resolving/2,          % +Text, -Done
            segment_outcomes/2,         % +Text, -Outcomes
            text_entities/3,            % +Text, +Ids, -Entities
            text_quotes/4,              % +Text, +Skipped, +Most, -Quotes
            described_parameters/2      % +Resolver, -Rows
          ]).

/** <module> What Python calls to resolve ordinary English

Text names the text, as in use_text/1. The rest is in english/reader.pl and outcomes.pl.
*/

:- reexport('../english/resolution/resolvers', [resolver_names/1]).
:- reexport('../english/text/capitals').

:- use_module('../english/discourse/links').
:- use_module('../english/outcomes').
:- use_module('../english/parameters').
:- use_module('../english/reader').
:- use_module('../english/resolution/resolvers', [resolver_module/2]).
:- use_module('../english/state').

%!  start_text(+Text, +Resolver, +Weights, +Choices:dict, -Done) is det.
%!  forget_texts(+Texts:list, -Done) is det.

start_text(Text, Resolver, Weights, Choices, true) :-
    use_text(Text),
    begin_text(Resolver, Weights, Choices).

forget_texts(Texts, true) :-
    forall(member(Text, Texts), ( use_text(Text), forget_text )),
    garbage_collect_clauses,
    trim_stacks.

%!  read_segment(+Text, +Sentences:list, +Heads:list, -Found:list) is det.
%!  take_links(+Text, +Links:dict, -Done) is det.

read_segment(Text, Sentences, Heads, [Mentions, Quotes]) :-
    use_text(Text),
    read_ahead(Sentences, Heads, Mentions, Quotes).

take_links(Text, Links, true) :-
    use_text(Text),
    record_links(Links).

%!  start_resolving(+Text, -Done) is det.
%!  segment_outcomes(+Text, -Outcomes:list) is det.
%!  text_entities(+Text, +Ids:list, -Entities:list) is det.
%!  text_quotes(+Text, +Skipped, +Most, -Quotes:list) is det.

start_resolving(Text, true) :-
    use_text(Text),
    end_reading_ahead.

segment_outcomes(Text, Outcomes) :-
    use_text(Text),
    (   resolve_segment(Mentions)
    ->  maplist(mention_outcome, Mentions, Outcomes)
    ;   remaining_outcomes(Outcomes)
    ).

text_entities(Text, Ids, Entities) :-
    use_text(Text),
    entity_rows(Ids, Entities).

text_quotes(Text, Skipped, Most, Quotes) :-
    use_text(Text),
    quote_rows(Skipped, Most, Quotes).

%!  described_parameters(+Resolver, -Rows:list(dict)) is det.

described_parameters(Resolver, Rows) :-
    resolver_module(Resolver, Module),
    findall(_{parameter:Name, value:Default, meaning:Meaning},
            resolver_parameter(Module, Name, Default, _, Meaning),
            Rows).
