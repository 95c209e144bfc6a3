:- module(probe, [echo/2, spin/1, events/2, lexicon/1, final_state/3]).

/** <module> What the Python tests ask Prolog that the product never does */

:- use_module('../prolog/anaphora').
:- use_module('../prolog/thesis/grammar/parser').
:- use_module('../prolog/thesis/lexicon/lexicon', [use_words/1]).
:- use_module('../prolog/thesis/parameters').
:- use_module('../prolog/thesis/present_memory', [use_memory/1]).

echo(Value, Value).

spin(_) :-
    repeat,
    fail.

events(Text, Sentences) :-
    use_words([]),
    settings(_{}, Settings),
    text_parses(text, Text, Settings, Readings),
    findall(Rows, ( member(parse(_, _, Events), Readings), maplist(row, Events, Rows) ),
            Sentences).

row(activate(Tick, Concept, features(G, N, P)), [activate, Tick, Concept, [G, N, P]]).
row(resolve(Tick, features(G, N, P), _, _), [resolve, Tick, null, [G, N, P]]).
row(end(Tick), [end, Tick, null, null]).

lexicon(Rows) :-
    use_words([]),
    findall([Form|Row], ( form_reading(Form, Reading), reading_row(Reading, Row) ), Rows).

reading_row(noun(Lexical, [gender:G, num:N, person:P]), Row) =>
    memberchk(sem:Concept, Lexical),
    memberchk(type:Type, Lexical),
    memberchk(Type-Class, [common-noun, proper-name, pronoun-pronoun, rlfx_pronoun-reflexive]),
    Row = [Class, Concept, G, N, P, any].
reading_row(possessive([gender:G, num:N, person:P]), Row) => Row = [possessive, any, G, N, P, any].
reading_row(genitive(_), Row) => Row = [genitive, any, any, any, any, any].
reading_row(verb(_, Form, _), Row) => Row = [verb, any, any, any, any, Form].
reading_row(Class, Row) => Row = [Class, any, any, any, any, any].

%   The three views, after reading each of Texts in turn.
final_state(Texts, Choices, [Working, Nodes, Links]) :-
    use_words([]),
    use_memory(probe),
    reset_memory(Choices),
    forall(member(Text, Texts), read_text(Text, _)),
    wm_workingMemory(Working),
    findall([Concept, Activation], nn_semNode(Concept, _, Activation, _), Nodes),
    findall([Source, Target, Strength], nn_semLink(Source, Target, Strength), Links).
