:- module(anaphora_frames,
          [ verb_frame/3,               % +Lemma, -Frame, -Cost
            governs/2,                  % ?Lemma, ?VerbForm
            measures/1                  % ?Lemma
          ]).

/** <module> What may follow a verb in the wide grammar, and which nouns measure things */

:- use_module('../../knowledge/wordnet').
:- use_module('../../knowledge/words').
:- use_module(word_lists).

%!  governs(?Lemma:atom, ?VerbForm:atom) is nondet.
%
%   Lemma is an auxiliary of a verb in VerbForm.

governs(be, pres_part).
governs(be, passive).
governs(get, passive).
governs(have, past_part).
governs(do, base).
governs(Modal, base) :- modal(Modal).

modal(can). modal(may). modal(must). modal(shall). modal(should). modal(will).

%!  verb_frame(+Lemma:atom, -Frame:atom, -Cost:integer) is nondet.
%
%   Any main verb may have an object or none, at a Cost if WordNet makes that unlikely.

verb_frame(Lemma, Frame, Cost) :-
    \+ modal(Lemma),
    (   takes(Lemma, Frame),
        ( Lemma-Frame == be-intransitive -> Cost = 2 ; Cost = 0 )
    ;   word_class(Lemma, speech), member(Frame, [speech, clausal]), Cost = 0
    ;   Lemma \== be,
        object_share(Lemma, Tenths),
        (   Frame = transitive, ( Tenths =< 2 -> Cost = 3 ; Cost = 0 )
        ;   Frame = intransitive,
            ( Lemma == have -> Cost = 5 ; Tenths >= 8 -> Cost = 2 ; Cost = 0 )
        ;   Frame = ditransitive, Tenths >= 5, Cost = 7
        ;   Frame = resultative, Tenths >= 3, Cost = 4
        )
    ).

object_share(Lemma, Tenths) :-
    (   takes(Lemma, intransitive)
    ->  Tenths = 2
    ;   verb_sense(Lemma, _, _, Persons, Things)
    ->  Tenths is max(Persons, Things)
    ;   Tenths = 5
    ).

term_expansion(frame(Frame, Text), Facts) :-
    listed_words(Text, Lemmas),
    findall(takes(Lemma, Frame), member(Lemma, Lemmas), Facts).
term_expansion(nouns(Text), Facts) :-
    listed_words(Text, Lemmas),
    findall(measures(Lemma), member(Lemma, Lemmas), Facts).

frame(intransitive, "be come go sit stand lie live look fall stay sleep walk wait arrive").
% gave her a cake
frame(ditransitive, "allow ask assign award bake bid bring build buy charge cook cost deny do earn
    envy feed fetch find forgive get give grant hand leave lend mail make offer owe pass pay play
    pour promise read refuse sell send serve set show sing spare take teach tell throw toss win
    wish write").
% grew old
frame(linking, "appear be become come fall feel get go grow keep lie look prove remain run seem sit
    smell sound stand stay taste turn").
% asked her where she lived
frame(telling, "advise ask assure bet convince inform notify persuade promise remind show teach tell
    warn").
% knew that she was there
frame(clausal, "accept acknowledge admit advise agree announce argue ask assume bet believe
    boast calculate care check claim complain conclude confess confirm consider decide
    demand deny discover doubt dream ensure expect fancy fear feel figure find forget guess happen
    hear hope imagine imply indicate insist judge know learn maintain matter mean mention
    mind notice order perceive pray predict presume pretend promise propose prove read
    realise realize recall reckon recognise recognize recommend reflect regret remember
    report request reveal see seem sense show suppose suspect swear teach tell think trust
    understand verify vow warn wish wonder worry").
% began to sing
frame(infinitive, "afford agree aim appear arrange ask attempt be beg begin bother care cease chance
    choose claim come consent continue dare decide decline demand deserve desire determine
    endeavour expect fail fear forget get go happen hate have help hesitate hope intend learn like
    long love manage mean need neglect offer ought plan prefer prepare pretend proceed promise
    propose refuse remember resolve seek seem start strive struggle swear tend threaten try use
    venture vow wait want wish").
% told him to go
frame(object_infinitive, "advise allow ask beg believe bid cause challenge choose command compel
    consider convince dare desire enable encourage entreat expect forbid force get help hire
    implore inspire instruct intend invite know lead leave like mean need oblige order permit
    persuade promise remind request require send suppose teach tell tempt think trust urge want warn
    wish").
% stopped singing
frame(gerund, "admit avoid begin cease come consider continue deny dislike enjoy finish go hate help
    imagine keep lie like love mind miss practise prefer quit regret remember risk sit stand start
    stop suggest try").
% let him go
frame(bare_infinitive, "bid feel have hear help let make notice see watch").
% need not go
frame(modal, "dare help let need").
% found him asleep; heard him snoring; had it mended
frame(resultative, "believe bring call catch consider cut declare drive feel find get have hear hold
    imagine keep leave like make notice observe paint prove push see send set spot think turn want
    watch wish").
% made him king
frame(naming, "appoint call christen consider crown declare elect make name proclaim think").

%!  measures(?Lemma:atom) is nondet.
%
%   A phrase with this noun can say when or how far, with no preposition.

nouns("afternoon autumn century day evening fortnight hour instant minute moment month
    morning night second spring summer time week weekend while winter year forenoon monday tuesday
    wednesday thursday friday saturday sunday
    bit distance ell foot inch league metre mile pace step way yard").
