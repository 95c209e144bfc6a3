:- module(anaphora_speakers,
          [ resolve_speech/1,           % +Last
            speech/6                    % ?First, ?Last, ?Speaker, ?Addressee, ?Confidence, ?Reasons
          ]).

/** <module> Who speaks to whom, and so who *I*, *you* and *we* are

This waits until all else has been resolved. Who speaks is often said later, and
by a pronoun, and a narrator may go unnamed for chapters. The parts are in speech/.
*/

:- set_prolog_flag(optimise, true).
:- use_module(links).
:- use_module(text_events).
:- use_module('../speech/conversation').
:- use_module('../speech/cues').
:- use_module('../speech/idiolect').
:- use_module('../speech/narrator').
:- use_module('../speech/participants').
:- use_module('../speech/passages').
:- use_module('../speech/people').
:- use_module('../speech/presence').
:- use_module('../speech/prose').
:- use_module('../speech/training_data').
:- use_module('../speech/turns').
:- use_module('../speech/weights').
:- use_module('../speech/wording').
:- use_module('../parameters').
:- use_module('../state').

%!  speech(?First, ?Last, ?Speaker, ?Addressee, ?Confidence, ?Reasons:list) is nondet.
%
%   The words between those ticks are speech. The two people are entities or `nobody`.
%   Confidence, which is null for nobody, and Reasons are those of the speaker.

:- per_text([speech/6, speech_resolved/1]).

%!  resolve_speech(+Last) is det.
%
%   Resolve the speech of the sentences up to Last, and answer their pronouns of the
%   first and second person. If the text goes on, the last few are read again as context.

resolve_speech(Last) :-
    ( forget(speech_resolved(Done)) -> true ; Done = 0 ),
    remember(speech_resolved(Last)),
    Next is Done + 1,
    once(sentence(Next, Sentence)),
    get_dict(offset, Sentence, Offset),
    New is Offset + 1,
    First is max(1, Next - 20),
    \+ \+ resolve_prose(First, Last, New),
    trim_stacks.

resolve_prose(First, Last, New) :-
    prose(First, Last, Prose),
    note_people(Prose),
    passages(Prose, Passages, Letters),
    narration(Prose, Passages, Narration),
    turns(Prose, Passages, Turns),
    find_narrator(Prose, Narration, Turns),
    resolve_narration(Prose, New, Narration, Letters),
    count_speeches(New, Turns),
    note_idiolects(Prose, Turns),
    conversations(Turns, Conversations),
    foldl(resolve_conversation(Prose, New), Conversations, [], _).

conversations([], []).
conversations([Turn|Turns], [[Turn|Others]|Conversations]) :-
    setting(scene_break, Break),
    same_conversation(Turns, Break, 200, Others, Rest),
    conversations(Rest, Conversations).

%   Room bounds the memory that an endless dialogue takes.
same_conversation(Turns, Break, Room, Own, Rest) :-
    (   Turns = [Turn|Later],
        Room > 0,
        _{from:From, first:First} :< Turn,
        First - From < Break
    ->  Own = [Turn|Others],
        Less is Room - 1,
        same_conversation(Later, Break, Less, Others, Rest)
    ;   Own = [],
        Rest = Turns
    ).

%   Backtracking frees each conversation's cues, with no need to collect garbage.
resolve_conversation(Prose, New, Turns, Earlier, Later) :-
    findall(Present,
            once(( presence(Prose, Turns, Presences, Earlier, Present),
                   decide_conversation(Prose, New, Turns, Presences)
                 )),
            [Later]).

decide_conversation(Prose, New, Turns, Presences) :-
    pairs_keys_values(Pairs, Turns, Presences),
    (   member(Turn, Turns), get_dict(first, Turn, Quote), speaker_link(Quote, _, _)
    ->  Model = linked
    ;   Model = plain
    ),
    conversation_cues(Prose, Pairs, Questions),
    note_conversation(Model, Turns, Questions),
    decide_turns(Model, Questions, Verdicts),
    maplist(record_turn(Prose, Model, New), Turns, Questions, Verdicts).

record_turn(Prose, Model, New, Turn, question(_, Options, _), Verdict) :-
    Verdict = verdict(Speaking, Hearing, _, _),
    _{parts:Parts, tags:Tags} :< Turn,
    worth_naming(Speaking, nobody, Speakers),
    ( Speakers = [_-Best|_] -> true ; Best = nobody ),
    ( Tags = [voice(_, _)] -> Addressees = [] ; worth_naming(Hearing, Best, Addressees) ),
    resolve_turn(Prose, Model, New, Turn, Speakers, Addressees),
    unnamed_roles(Turn, SpeakerRole, HearerRole),
    participant(Speakers, SpeakerRole, Speaker),
    participant(Addressees, HearerRole, Addressee),
    (   Speaker \== nobody, memberchk(Chance-Best, Speaking)
    ->  Confidence is round(1000 * Chance) / 1000.0
    ;   Confidence = null
    ),
    memberchk(Best-Cues, Options),
    reasons(Model, Speaker, Cues, Verdict, Reasons),
    forall(( member(First-Last, Parts), First >= New ),
           remember(speech(First, Last, Speaker, Addressee, Confidence, Reasons))).

participant(Named, Role, Entity) :-
    ( Named = [_-Entity|_] ; unnamed_role(Entity, Role) ; Entity = nobody ),
    !.

reasons(_, nobody, _, _, []) :-
    !.
reasons(Model, _, Cues, verdict(_, _, Earlier, Later), Reasons) :-
    speech_table(Model, speaker, Table),
    speech_reasons(Table,
                   [ stated('turn-taking', 'fits the turns that came before')*Earlier,
                     stated('turn-taking', 'fits the turns that follow')*Later
                   | Cues ],
                   [Main|Others]),
    include(is_telling, Others, Telling),
    Reasons = [Main|Telling].

worth_naming(Chances, Excluded, Likely) :-
    setting(least_speaker_chance, Least),
    findall(Chance-Entity,
            limit(3, ( member(Chance-Entity, Chances),
                       Chance >= Least,
                       Entity \== nobody,
                       Entity \== Excluded
                     )),
            Likely).

is_telling(reason(Group, _, Amount)) :-
    ( Group == 'speech tag' -> true ; abs(Amount) >= 0.3 ).
