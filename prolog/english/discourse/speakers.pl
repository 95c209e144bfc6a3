:- module(anaphora_speakers,
          [ note_company/1,             % +Pronoun
            resolve_speakers/0
          ]).

/** <module> *I* and *you* in quoted speech

Who speaks is often said after the quote, and by a pronoun, so these wait
until the third-person pronouns around them have their answers.
*/

:- use_module(entities).
:- use_module(text_events).
:- use_module('../text/quotes').
:- use_module('../state').

:- per_text([waiting/3]).

%   The confidence of each kind of evidence, before that of the mention it rests on.
trust('speech tag', 0.85).
trust(vocative, 0.8).
trust(conversation, 0.6).
trust('nearest person', 0.5).

%!  note_company(+Pronoun:dict) is det.
%
%   Remember who was in mind when this first- or second-person pronoun was read.

note_company(Pronoun) :-
    _{id:Id, quote:Quote} :< Pronoun,
    (   Quote == 0
    ->  Company = []
    ;   waiting(_, Quote, Company)
    ->  true
    ;   once(findnsols(3, Entity, present(Quote, Entity), Company))
    ),
    remember(waiting(Id, Quote, Company)).

present(Quote, Id) :-
    limit(40, in_mind(Id, singular, _, Sort)),
    memberchk(Sort, [person, unknown, animal]),
    entity(Id, Entity),
    get_dict(touched, Entity, Tick),
    Quote - Tick < 200,
    mention(Tick, Mention),
    get_dict(quote, Mention, 0).

%!  resolve_speakers is det.
%
%   Answer the pronouns that are waiting.

resolve_speakers :-
    forall(forget(waiting(Id, Quote, Company)), resolve_speaker(Id, Quote, Company)).

resolve_speaker(Id, Quote, Company) :-
    mention(Id, Pronoun),
    get_dict(class, Pronoun, Class),
    (   voice(Quote, _, _),
        participant(Class, Pronoun, Company, found(Entity, Noun, Share, Evidence))
    ->  trust(Evidence, Trust),
        Confidence is Trust * Share,
        record_referent(Id, Entity, Confidence),
        record_answer(Pronoun,
                      [choice{entity:Entity, antecedent:Noun, score:1.0, confidence:Confidence,
                              reasons:[reason(speech, Evidence, 1.0)]}])
    ;   record_answer(Pronoun, [])
    ).

participant(i, Pronoun, Company, Found) :-
    get_dict(quote, Pronoun, Quote),
    voice(Quote, Speaker, _),
    (   Speaker == none
    ->  nearest(Company, none, Found)
    ;   by_mention(Speaker, 'speech tag', Found)
    ).
participant(you, Pronoun, Company, Found) :-
    _{quote:Quote, sentence:Sentence} :< Pronoun,
    voice(Quote, _, Addressee),
    (   participant(i, Pronoun, Company, found(Speaker, _, _, _))
    ->  true
    ;   Speaker = none
    ),
    (   sentence_mention(Sentence, Called),
        _{role:aside, quote:Quote, id:Id, sort:Sort} :< Called,
        memberchk(Sort, [person, unknown]),
        by_mention(Id, vocative, Found)
    ;   by_mention(Addressee, conversation, Found)
    ;   \+ ( mention(Addressee, Hearer), _{class:i} :< Hearer ),  % the narrator
        nearest(Company, Speaker, Found)
    ),
    Found \= found(Speaker, _, _, _).

by_mention(Id, Evidence, found(Entity, Noun, Share, Evidence)) :-
    referent(Id, Entity),
    (   answer(Id, [Choice|_])
    ->  get_dict(antecedent, Choice, Noun),
        once(referent_share(Id, Entity, Share))
    ;   Noun = Id,
        Share = 1.0
    ).

nearest(Company, Other, found(Id, Noun, 1.0, 'nearest person')) :-
    member(Id, Company),
    Id \== Other,
    !,
    entity(Id, Entity),
    get_dict(label, Entity, Noun).
