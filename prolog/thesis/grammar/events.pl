:- module(anaphora_events,
          [ nn_fadeNodes/0,
            nn_activateNode/1,          % +Concept
            resolve_pronoun/2,          % +Features, -Antecedent
            note_progress/1,            % +Rest
            record_events/3             % :Parse, +Settings, -Outcome
          ]).

/** <module> What the grammar does to memory, as events

The search for a parse never depends on memory. So a sentence is parsed once
while its events are recorded, and any number of memories follow them. With
Tick counted from the start of the sentence, the events are

  - activate(Tick, Concept, Features)
  - resolve(Tick, Features, Antecedent, Candidates)
  - end(Tick)

Backtracking takes back no event. When nothing is recording, each event goes
straight to the hook live/1, which anaphora.pl passes to the present memory.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../lexicon/lexicon').

:- meta_predicate record_events(0, +, -).
:- multifile live/1.
:- thread_local heard/2.

%   tape(Ticks, Limit, FewestWordsLeft, Paid, Attempts, Heard). Backtracking
%   restores Paid and Attempts, so they end up describing the final parse.
tape(Tape) :-
    nb_current(anaphora_tape, Tape),
    Tape \== [].

%!  nn_fadeNodes is det.
%
%   Pay one tick.

nn_fadeNodes :-
    (   tape(Tape)
    ->  Tape = tape(Ticks0, Limit, _, Paid, _, _),
        Ticks is Ticks0 + 1,
        (   Ticks > Limit
        ->  throw(parse_ran_away)
        ;   nb_setarg(1, Tape, Ticks),
            setarg(4, Tape, [Ticks|Paid])
        )
    ;   live(wait(1))
    ).

%!  nn_activateNode(+Concept) is semidet.
%
%   Pay one tick and activate Concept, which must be in the lexicon.

nn_activateNode(Concept) :-
    once(concept_features(Concept, Features)),
    nn_fadeNodes,
    (   tape(Tape)
    ->  record(Tape, Tick, activate(Tick, Concept, Features), _)
    ;   live(activate(0, Concept, Features))
    ).

%!  resolve_pronoun(+Features, -Antecedent) is det.
%
%   While recording, Antecedent stays unbound until a memory follows the event.

resolve_pronoun(Features, Antecedent) :-
    (   tape(Tape)
    ->  record(Tape, Tick, resolve(Tick, Features, _, _), Number),
        arg(5, Tape, Attempts),
        setarg(5, Tape, [Number-Antecedent|Attempts])
    ;   live(resolve(0, Features, Antecedent, _))
    ).

record(Tape, Tick, Event, Number) :-
    Tape = tape(Tick, _, _, _, _, Count),
    Number is Count + 1,
    nb_setarg(6, Tape, Number),
    assertz(heard(Number, Event)).

%!  note_progress(+Rest:list) is det.
%
%   The parser has matched all the words before Rest.

note_progress(Rest) :-
    (   tape(Tape),
        length(Rest, Left),
        arg(3, Tape, Fewest),
        Left < Fewest
    ->  nb_setarg(3, Tape, Left)
    ;   true
    ).

%!  record_events(:Parse, +Settings:dict, -Outcome) is det.
%
%   Run Parse once. Outcome is events(Events), whose resolve/4 events share
%   their Antecedent with the parse. Or it is stuck(Left) or ran_away(Left),
%   where the parser never matched the last Left words.

record_events(Parse, Settings, Outcome) :-
    _{tick_limit:Limit, ticks:Charged} :< Settings,
    retractall(heard(_, _)),
    duplicate_term(tape(0, Limit, 1.0Inf, [], [], 0), Tape),
    b_setval(anaphora_tape, Tape),
    catch(( call(Parse) -> Result = parsed ; Result = stuck ), parse_ran_away, Result = ran_away),
    b_setval(anaphora_tape, []),
    outcome(Result, Tape, Charged, Outcome),
    retractall(heard(_, _)).

outcome(parsed, tape(Ticks, _, _, Paid, Attempts, _), Charged, Outcome) =>
    findall(Event, heard(_, Event), Heard, [end(Ticks)]),
    Numbered =.. [events|Heard],
    maplist(share_antecedent(Numbered), Attempts),
    (   Charged == final
    ->  reverse(Paid, Ascending),
        refund_failures(Heard, Ascending, 0, Events)
    ;   Events = Heard
    ),
    Outcome = events(Events).
outcome(Failure, tape(_, _, Left, _, _, _), _, Outcome) =>
    Outcome =.. [Failure, Left].

share_antecedent(Numbered, Number-Antecedent) :-
    arg(Number, Numbered, resolve(_, _, Antecedent, _)).

%   Give each event the time at which it falls if only the Paid ticks count.
refund_failures([], _, _, []).
refund_failures([Event0|Events0], Paid0, Count0, Events) :-
    Event0 =.. [Kind, Tick|Details],
    (   Paid0 = [Next|Paid],
        Next =< Tick
    ->  Count is Count0 + 1,
        refund_failures([Event0|Events0], Paid, Count, Events)
    ;   Event =.. [Kind, Count0|Details],
        Events = [Event|Later],
        refund_failures(Events0, Paid0, Count0, Later)
    ).
