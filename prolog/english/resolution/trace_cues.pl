:- module(anaphora_trace_cues,
          [ traces/3,                   % +Situation, +Entity, -Traces
            mention_cues/3              % +Situation, +Ids, -Pairs
          ]).

/** <module> The cues that tie a pronoun to one earlier mention, its trace in memory */

:- set_prolog_flag(optimise, true).
:- use_module(pair_scores).
:- use_module('../discourse/text_events').
:- use_module('../../text/tree').
:- use_module('../parameters').

%!  traces(+Situation:dict, +Entity:dict, -Traces:pair) is det.
%
%   Traces is Nouns-Pronouns: the entity's mentions that still count, each as Id-Share.
%   An old one counts only if it is the last noun, the last pronoun, or a pronoun
%   much surer than the later ones.

traces(Situation, Entity, [Noun-1.0|Traces]-Rest) :-
    get_dict(id, Situation, Now),
    _{nouns:[Noun|Nouns], pronouns:Pronouns} :< Entity,
    setting(fresh_trace, Ticks),
    Since is Now - Ticks,
    (   Nouns = [Earlier|_], Earlier > Since
    ->  Traces = [Earlier-1.0]
    ;   Traces = []
    ),
    (   Pronouns = [Latest|Others]
    ->  Rest = [Latest|Fresh],
        Latest = _-Share,
        since(Others, Since, Share, Fresh)
    ;   Rest = []
    ).

since([], _, _, []).
since([Id-Share|Traces], Since, Surest0, Kept) :-
    (   ( Id > Since ; Share > 2 * Surest0 )
    ->  Kept = [Id-Share|Rest]
    ;   Kept = Rest
    ),
    Surest is max(Surest0, Share),
    since(Traces, Since, Surest, Rest).

%!  mention_cues(+Situation:dict, +Ids:list, -Pairs:list(pair)) is det.
%
%   Pairs has Id-Cues for each of the mentions Ids, which come latest first.

mention_cues(Situation, Ids, Pairs) :-
    mention_cues(Ids, Situation, 0, 0, none, Pairs).

%   Rivals counts the later mentions that fit the pronoun well and are in its
%   voice, narration or speech. Subjects counts the subjects among them, and
%   Noun is the best role of a noun among them: none, other or subject.
mention_cues([], _, _, _, _, []).
mention_cues([Id|Ids], Situation, Rivals0, Subjects0, Noun0, [Id-[Since|Cues]|Pairs]) :-
    once(mention(Id, Mention)),
    trace_cues(Situation, Mention, Rivals0, Subjects0, Cues),
    _{form:Form, role:Role} :< Mention,
    (   Form == pronoun
    ->  Since = pronoun_overtaken(Noun0)
    ;   Since = noun_overtaken(Noun0)
    ),
    (   is_rival(Situation, Mention)
    ->  Rivals is min(Rivals0 + 1, 5),
        (   Role == subject
        ->  Subjects is min(Subjects0 + 1, 3)
        ;   Subjects = Subjects0
        ),
        strongest_noun(Form, Role, Noun0, Noun)
    ;   Rivals = Rivals0,
        Subjects = Subjects0,
        Noun = Noun0
    ),
    mention_cues(Ids, Situation, Rivals, Subjects, Noun, Pairs).

strongest_noun(pronoun, _, Noun, Noun) :- !.
strongest_noun(_, subject, _, subject) :- !.
strongest_noun(_, _, subject, subject) :- !.
strongest_noun(_, _, _, other).

is_rival(Situation, Mention) :-
    _{id:Now, class:Class, quote:OwnQuote, disjoint:Disjoint} :< Situation,
    _{id:Id, quote:Quote} :< Mention,
    Id < Now,
    sign(Quote) =:= sign(OwnQuote),
    \+ memberchk(Id, Disjoint),
    (   get_dict(class, Mention, Its)
    ->  Its == Class
    ;   _{number:Number, sort:Sort, likely:Likely} :< Mention,
        fits_well(Class, Number, Sort, Likely)
    ).

fits_well(he, _, Sort, Likely) :- Sort \== either, Likely \== female.
fits_well(she, _, Sort, Likely) :- Sort \== either, Likely \== male.
fits_well(it, _, Sort, _) :- Sort \== unknown.
fits_well(they, plural, _, _).

trace_cues(Situation, Mention, Rivals, Subjects, Cues) :-
    _{id:Now, sentence:Here, role:OwnRole, quote:OwnQuote, class:Class, governor:OwnGovernor,
      stance:Stance, paragraph:OwnParagraph} :< Situation,
    _{id:Id, sentence:There, role:Role, level:Level, form:Form0, quote:Quote, governor:Governor,
      preposition:Preposition, paragraph:Paragraph} :< Mention,
    Apart is Here - There,
    Gap is min(Apart, 3) + min(Apart // 5, 4),
    Near is min(Apart, 2),
    Paragraphs is min(OwnParagraph - Paragraph, 2),
    Ticks is abs(Now - Id) + 1,
    Distance is log(Ticks),
    Span is min(msb(Ticks), 8),
    (   get_dict(sequel, Mention, Shape)
    ->  true
    ;   get_dict(case, Mention, Shape)
    ),
    form(Form0, Mention, Class, Form, Kind),
    voices(OwnQuote, Quote, Voices),
    (   ( Role == subject ; Role == aside )
    ->  Rank = Role
    ;   Rank = other
    ),
    Cues = [ sentences(Gap, Kind), distance(Kind)*Distance, role(Role, Kind), form(Form),
             clause(Level, Role, Near), voices(Voices, Rank), turn(Rivals, Kind),
             stance(Stance, Near), form_role(Form, Rank), subject_turn(Subjects, Rank, Kind),
             paragraphs(Paragraphs, Kind), span(Span, Voices, Kind), shape(Shape, Near)
           | Rest
           ],
    (   _{conjunct:true} :< Mention
    ->  Rest = [conjunct|Cues0]
    ;   Rest = Cues0
    ),
    (   Preposition == none
    ->  Cues0 = Cues1
    ;   Cues0 = [after(Preposition)|Cues1]
    ),
    (   Role == OwnRole
    ->  Cues1 = [same_role(Near)|Cues2]
    ;   Cues1 = Cues2
    ),
    (   Governor == OwnGovernor, Governor \== be
    ->  ( Role == OwnRole -> Alike = same_role ; Alike = other_role ),
        Cues2 = [same_governor(Alike)|Cues3]
    ;   Cues2 = Cues3
    ),
    (   Apart == 0
    ->  structure_cues(Situation, Id, Role, Cues3, Cues4)
    ;   Cues3 = Cues4
    ),
    (   pair_score(Now, Id, Score)
    ->  Cues4 = [encoder(Kind)*Score]
    ;   Cues4 = []
    ).

form(pronoun, Mention, Class, Form, pronoun) :-
    !,
    _{id:Id, class:Its} :< Mention,
    (   Its \== Class
    ->  Form = other_pronoun
    ;   latest_pronoun(Class, Id)
    ->  Form = latest_pronoun
    ;   Form = earlier_pronoun
    ).
form(bare, Mention, _, bare(Number), noun) :-
    !,
    get_dict(number, Mention, Number).
form(Form, _, _, Form, noun).

voices(0, 0, narration) :- !.
voices(0, _, out_of_speech) :- !.
voices(_, 0, into_speech) :- !.
voices(Quote, Quote, same_speech) :- !.
voices(_, _, other_speech).

%   How the two hang from the lowest word that is above both.
structure_cues(Situation, Id, Role, Cues0, Cues) :-
    _{tree:Tree, offset:Offset, index:Index, ancestors:Ancestors} :< Situation,
    Other is Id - Offset,
    (   rise(Tree, Other, [Index|Ancestors], 0, Top, Rise, none, Theirs)
    ->  descent([Index|Ancestors], Top, Tree, 0, Descent, none, Ours),
        Up is min(Rise, 3),
        Down is min(Descent, 5),
        (   Other > Index
        ->  Cues0 = [ahead(Ours)|Cues]
        ;   Cues0 = [path(Up, Theirs, Ours), depth(Up, Down), reach(Role, Ours)|Cues]
        )
    ;   Cues0 = Cues
    ).

rise(Tree, Index, Line, Steps0, Top, Steps, Relation0, Relation) :-
    (   memberchk(Index, Line)
    ->  Top = Index, Steps = Steps0, Relation = Relation0
    ;   attachment(Tree, Index, Relation1, Head),
        Steps1 is Steps0 + 1,
        rise(Tree, Head, Line, Steps1, Top, Steps, Relation1, Relation)
    ).

descent([Index|Higher], Top, Tree, Steps0, Steps, Relation0, Relation) :-
    (   Index == Top
    ->  Steps = Steps0, Relation = Relation0
    ;   attachment(Tree, Index, Relation1, _),
        Steps1 is Steps0 + 1,
        descent(Higher, Top, Tree, Steps1, Steps, Relation1, Relation)
    ).
