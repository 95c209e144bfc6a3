:- module(anaphora_speech_evidence,
          [ turn_evidence/3,            % +Prose, +Turn, -Evidence
            acting_pronoun/4,           % +Prose, +Turn, -Where, -Class
            tagged/3,                   % +Turn, -Entity, -Share
            called/3,                   % +Turn, -Entity, -Vocative
            possible_speakers/3,        % +Prose, +Turn, -Speakers
            may_speak/2                 % +Speakers, +Entity
          ]).

/** <module> What one turn, and the narration beside it, says of who speaks and who listens */

:- set_prolog_flag(optimise, true).
:- use_module(people).
:- use_module(prose).
:- use_module('../discourse/links').
:- use_module('../discourse/text_events').

%!  tagged(+Turn:dict, -Entity, -Share:float) is nondet.
%
%   The speech tag's subject refers to Entity with probability Share.

tagged(Turn, Person, Share) :-
    get_dict(tags, Turn, [tag(Kind, Mention, Manner)]),
    referent_share(Mention, Entity, Share),
    Share >= 0.05,
    person_of(Entity, Person),
    (   profile(Person, other, _, _)
    ->  plainly_speaks(Kind, Mention, Manner)
    ;   true
    ).

%   A kettle or a crowd may speak, but only if the text says so outright.
plainly_speaks(Kind, Id, Manner) :-
    Kind \== loose,
    Manner \== acting,
    once(mention(Id, Subject)),
    \+ _{category:demonstrative} :< Subject.

%!  called(+Turn:dict, -Entity, -Vocative) is nondet.

called(Turn, Entity, Vocative) :-
    get_dict(vocatives, Turn, Vocatives),
    member(Vocative, Vocatives),
    Vocative = vocative(_, Whom, _),
    ( Whom = name(Mention) ; Whom = noun(Mention) ),
    person(Mention, Entity).

%!  possible_speakers(+Prose, +Turn:dict, -Speakers) is det.
%
%   Speakers is `any`, not(Gender) after "he said" or "she said", or the only entities that a
%   plain speech tag allows, its own first.
%   "Said the old lady" allows whoever the linker thinks that she may be.

possible_speakers(Prose, Turn, Speakers) :-
    get_dict(tags, Turn, Tags),
    (   Tags = [voice(_, _)]
    ->  Speakers = []
    ;   Tags = [tag(Kind, Mention, _)],
        memberchk(Kind, [following, label, signature]),
        tag_form(Prose, Mention, Form),
        memberchk(Form, [name, noun]),
        once(tagged(Turn, Entity, _))
    ->  findall(Other, ( Form == noun, described(Mention, Entity, Other, _) ), Others),
        Speakers = [Entity|Others]
    ;   Tags = [tag(following, Mention, _)],
        mention_in(Prose, Mention, Mention, _, Class),
        memberchk(Class-Gender, [he-female, she-male])
    ->  Speakers = not(Gender)
    ;   Speakers = any
    ).

%!  may_speak(+Speakers, +Entity) is semidet.

may_speak(Speakers, Entity) :-
    (   ( Speakers == any ; Entity == nobody )
    ->  true
    ;   Speakers = not(Excluded)
    ->  profile(Entity, Kind, Gender, _),
        Kind \== narrator,
        Gender \== Excluded
    ;   memberchk(Entity, Speakers)
    ).

described(Mention, Entity, Other, Chance) :-
    \+ profile(Entity, named, _, _),
    link(Mention, Earlier, Chance),
    Chance >= 0.02,
    integer(Earlier),
    person(Earlier, Other),
    profile(Other, named, _, _).

tag_form(Prose, Mention, Form) :-
    (   mention_in(Prose, Mention, Mention, _, Kind)
    ->  (   memberchk(Kind, [he, she, it, they])
        ->  Form = pronoun
        ;   memberchk(Kind, [name, i, we, you])
        ->  Form = name
        ;   lower_at(Prose, Mention, Word),
            memberchk(Word, [other, latter, former])
        ->  Form = other
        ;   Form = noun
        )
    ;   Form = name
    ).

%!  turn_evidence(+Prose, +Turn:dict, -Evidence:list(pair)) is det.
%
%   Evidence has Entity-Cues, in order of entity. A cue is a term, or Term*Amount.

turn_evidence(Prose, Turn, Evidence) :-
    findall(Entity-Cue, cue(Prose, Turn, Entity, Cue), Found),
    sort(Found, Cues),
    findall((Entity-Kind)-Chance, linked(Prose, Turn, Entity, Kind, Chance), Chances),
    keysort(Chances, Sorted),
    group_pairs_by_key(Sorted, Groups),
    foldl(link_cues, Groups, Links, Cues),
    keysort(Links, All),
    group_pairs_by_key(All, Evidence).

cue(Prose, Turn, Entity, Cue) :-
    get_dict(tags, Turn, [tag(Written, Mention, _)]),
    ( memberchk(Written, [label, signature]) -> Kind = following ; Kind = Written ),
    tag_form(Prose, Mention, Form),
    tagged(Turn, Entity, Share),
    ( Cue = tagged(Kind, Form)*Share ; Form == pronoun, Cue = tag_option ).
cue(_, Turn, Entity, called(Form, Place)) :-
    called(Turn, Entity, vocative(_, Whom, Place)),
    functor(Whom, Form, _).
cue(Prose, Turn, Entity, spoken_of(Form)) :-
    _{parts:Parts, vocatives:Vocatives, tags:Tags} :< Turn,
    member(First-Last, Parts),
    mention_in(Prose, First, Last, Id, Kind),
    memberchk(Kind-Form, [name-name, he-pronoun, she-pronoun]),
    \+ memberchk(vocative(Id, _, _), Vocatives),
    Tags \= [tag(_, Id, _)],
    person(Id, Entity).
cue(Prose, Turn, Entity, near(Where, Role, Nearness)) :-
    get_dict(tags, Turn, Tags),
    region(Prose, Turn, Where, From, To, Side),
    findall(Id-Entity, ( mention_in(Prose, From, To, Id, _), person(Id, Entity) ), People),
    member(Id-Entity, People),
    Tags \= [tag(_, Id, _)],
    mention(Id, Mention),
    role(Mention, Role),
    ( Side == before -> Start = Id, End is To - 1 ; Start = From, End = Id ),
    (   between(Start, End, Tick), is_stop(Prose, Tick)
    ->  Nearness = far
    ;   Nearness = near
    ).

%   The narration of the turn's own paragraph, and that of the paragraphs on either side.
region(Prose, Turn, Where, From, To, before) :-
    _{from:Earliest, first:First} :< Turn,
    paragraph_at(Prose, First, Start-_),
    (   ( Earliest > Start -> Where = after_last ; Where = before ),
        From is max(max(Earliest, Start), First - 60),
        To is First - 1
    ;   paragraph_at(Prose, Start - 1, Above-_),
        ( Earliest > Above -> Where = after_last_above ; Where = above ),
        From is max(Earliest, First - 60),
        To is Start - 1
    ).
region(Prose, Turn, Where, From, To, after) :-
    _{to:Latest, last:Last, parts:Parts} :< Turn,
    paragraph_at(Prose, Last, _-End),
    (   nextto(_-Stop, Resumed-_, Parts),
        Where = within,
        From is Stop + 1,
        To is Resumed - 1
    ;   ( Latest < End -> Where = before_next ; Where = after ),
        From is Last + 1,
        To is min(min(Latest, End), Last + 50)
    ;   paragraph_at(Prose, End + 1, _-Below),
        ( Latest < Below -> Where = before_next_below ; Where = below ),
        From is End + 1,
        To is min(Latest, End + 30)
    ).

%!  acting_pronoun(+Prose, +Turn:dict, -Where, -Class) is nondet.
%
%   The nearest subject in that narration is a pronoun, whose gender is surer than its referent.

acting_pronoun(Prose, Turn, Where, Class) :-
    region(Prose, Turn, Where, From, To, Side),
    findall(Kind,
            ( mention_in(Prose, From, To, Id, Kind),
              memberchk(Kind, [he, she, name, i]),
              mention(Id, Mention),
              role(Mention, subject)
            ),
            Kinds),
    ( Side == before -> last(Kinds, Class) ; Kinds = [Class|_] ).

role(Mention, Role) :-
    _{role:Given, level:Level, preposition:Preposition} :< Mention,
    (   Given == subject
    ->  ( Level == main -> Role = subject ; Role = lesser_subject )
    ;   memberchk(Preposition, [to, at, toward, towards, upon])
    ->  Role = goal
    ;   memberchk(Given, [object, indirect])
    ->  Role = object
    ;   memberchk(Given, [possessor, agent])
    ->  Role = Given
    ;   Role = other
    ).

linked(_, Turn, Entity, speaker, Chance) :-
    get_dict(parts, Turn, Parts),
    length(Parts, Count),
    member(First-_, Parts),
    speaker_link(First, Mention, Whole),
    linked_person(Mention, Entity),
    Chance is Whole / Count.
linked(Prose, Turn, Entity, Class, Chance) :-
    get_dict(parts, Turn, Parts),
    member(Class, [i, you]),
    findall(Id, limit(4, ( member(First-Last, Parts), mention_in(Prose, First, Last, Id, Class) )),
            Ids),
    length(Ids, Count),
    member(Id, Ids),
    noun_link(Id, Noun, Whole),
    linked_person(Noun, Entity),
    Chance is Whole / Count.
linked(Prose, Turn, Other, description, Chance) :-
    get_dict(tags, Turn, [tag(_, Mention, _)]),
    tag_form(Prose, Mention, noun),
    once(tagged(Turn, Entity, _)),
    described(Mention, Entity, Other, Chance).
linked(_, Turn, Entity, vocative, Chance) :-
    get_dict(vocatives, Turn, Vocatives),
    once(( member(vocative(Id, Whom, _), Vocatives), Whom \= name(_) )),
    link(Id, Mention, Chance),
    linked_person(Mention, Entity).

linked_person(Mention, Entity) :-
    integer(Mention),
    person(Mention, Entity).

link_cues((Entity-Kind)-Chances, Cues, Rest) :-
    sum_list(Chances, Sum),
    Evidence is log(1 + 50 * Sum) / 4,
    (   Sum < 0.01
    ->  Cues = Rest
    ;   Cues = [Entity-link(Kind)*Sum, Entity-link_evidence(Kind)*Evidence|Rest]
    ).
