:- module(anaphora_sightings,
          [ sight_names/2,              % +Sentence, +Mentions
            note_name_use/2,            % +Noun, +Use
            note_linked_pronouns/0,
            forget_sightings/0,
            naming/4,                   % +Mention, -Key, -Name, -Age
            epithet/2,                  % +Mention, -Epithet
            sighting/4,                 % ?Mention, ?Key, ?Age, ?Written
            described/2,                % ?Mention, ?Epithet
            sighted_use/2,              % ?Mention, ?Use
            sighted_pair/3              % ?Mention, ?Later, ?Kind
          ]).

/** <module> What reading ahead sees of each name, kept only until the names are grouped */

:- set_prolog_flag(optimise, true).
:- use_module(links).
:- use_module(text_events).
:- use_module('../text/names').
:- use_module('../text/noun_meanings', [is_being/1]).
:- use_module('../../knowledge/words').
:- use_module('../../text/tree').
:- use_module('../state').

%!  sighting(?Mention, ?Key, ?Age, ?Written) is nondet.
%!  described(?Mention, ?Epithet) is nondet.
%!  sighted_use(?Mention, ?Use) is nondet.
%!  sighted_pair(?Mention, ?Later, ?Kind) is nondet.
%
%   The names, the narrator's epithets, and the uses and pairs that name_forms.pl describes.

:- per_text([sighting/4, described/2, sighted_use/2, sighted_pair/3, gendered/2, hailed/2]).

%!  sight_names(+Sentence:dict, +Mentions:list(dict)) is det.
%
%   Note the sentence's names, until name_forms.pl adds them up.

sight_names(Sentence, Mentions) :-
    _{tree:Tree, offset:Offset} :< Sentence,
    include(sight(Tree, Offset), Mentions, Names),
    forall(( append(_, [One|Later], Names),
             limit(4, member(Other, Later)),
             togetherness(One, Other, Kind),
             maplist(get_dict(id), [One, Other], [First, Second])
           ),
           remember(sighted_pair(First, Second, Kind))),
    note_answer(Sentence, Mentions),
    forall(( member(Name, Names), is_vocative(Tree, Offset, Name),
             _{id:Id, paragraph:Paragraph} :< Name
           ),
           ( forget_all(hailed(_, _)), remember(hailed(Paragraph, Id)) )).

is_vocative(Tree, Offset, Name) :-
    _{id:Id, quote:Quote, role:Role, conjunct:false, start:Start} :< Name,
    Quote \== 0,
    After is Id - Offset + 1,
    tag(Tree, After, Next),
    memberchk(Next, [',', '.', ':']),
    (   Role == aside
    ->  true
    ;   Before is Start - Offset - 1,
        ( Before =:= 0 -> true ; tag(Tree, Before, Previous), memberchk(Previous, [',', '``']) )
    ).

%   Whoever is hailed in one paragraph is often the narrator's first subject in the next.
note_answer(Sentence, Mentions) :-
    (   hailed(Paragraph, Hailed),
        get_dict(paragraph, Sentence, Now),
        Now > Paragraph,
        (   Now > Paragraph + 1
        ->  true
        ;   member(Subject, Mentions), _{role:subject, quote:0, id:Id} :< Subject
        ->  (   ( sighting(Id, _, _, _) ; described(Id, _) ; _{class:i} :< Subject )
            ->  ( described(Id, _) -> true ; remember(sighted_use(Hailed, answered)) ),
                remember(sighted_pair(Hailed, Id, answered))
            ;   true
            )
        )
    ->  forget_all(hailed(_, _))
    ;   true
    ).

sight(Tree, Offset, Mention) :-
    get_dict(id, Mention, Id),
    (   get_dict(class, Mention, Class)
    ->  ( Class == he ; Class == she ),
        remember(gendered(Id, Class)),
        fail
    ;   epithet(Mention, Epithet)
    ->  _{quote:0} :< Mention,
        remember(described(Id, Epithet)),
        fail
    ;   naming(Mention, Key, _, Age),
        Index is Id - Offset,
        (   _{form:bare, sort:Sort} :< Mention  % the capital may be the sentence's
        ->  is_being(Sort), Before is Index - 1, Before > 0, tag(Tree, Before, Tag),
            \+ memberchk(Tag, ['``', '-LRB-', '.'])
        ;   true
        ),
        written_name(Tree, Index, Written),
        remember(sighting(Id, Key, Age, Written)),
        learn_name(Tree, Index),
        ( follows_kin(Tree, Index) -> remember(sighted_use(Id, kin)) ; true ),
        ( _{quote:0} :< Mention -> remember(sighted_use(Id, narrated)) ; true )
    ).

%!  epithet(+Mention:dict, -Epithet:atom) is semidet.
%
%   The mention is a description that may belong to one person, as "the trooper" or "my guardian".

epithet(Mention, Epithet) :-
    _{sort:person, number:singular, form:Form, key:Key, modifiers:Modifiers, possessor:Possessor}
        :< Mention,
    \+ get_dict(proper, Mention, _),
    (   Form == definite
    ->  Opening = the
    ;   Form == possessed, mention(Possessor, Owner), _{class:i} :< Owner
    ->  Opening = my
    ),
    append([Opening|Modifiers], [Key], Words),
    atomic_list_concat(Words, ' ', Epithet).

%!  naming(+Mention:dict, -Key, -Name, -Age) is semidet.
%
%   The mention is a name, or serves as one; see read_name/4.

naming(Mention, Key, Name, Age) :-
    (   get_dict(proper, Mention, Key-Name)
    ->  \+ _{role:predicate} :< Mention
    ;   _{form:name, key:Key, name:Name} :< Mention
    ),
    \+ is_post(Name, Mention),
    get_dict(modifiers, Mention, Modifiers),
    (   member(Modifier, Modifiers),
        ( age_word(Modifier, Age) ; age_suffix(Modifier, Age) )
    ->  true
    ;   Age = none
    ).

%   "(He declared himself) Emperor of Brazil" says what he is, and not who.
is_post(name(none, [Word]), Mention) :-
    _{sequel:prep, id:Id, start:Id, end:End} :< Mention,
    End > Id,
    title(Word, _).

%   One voice seldom gives one person two names in a sentence, and hardly ever in a clause.
togetherness(One, Other, Kind) :-
    _{quote:Quote, clause:Clause, role:Role, conjunct:Conjunct} :< One,
    _{quote:Quote, clause:OtherClause, role:OtherRole, conjunct:OtherConjunct} :< Other,
    (   Clause == OtherClause,
        (   Role == OtherRole
        ->  Conjunct == true, OtherConjunct == true
        ;   is_participant(Role), is_participant(OtherRole)
        )
    ->  Kind = clause
    ;   Clause == OtherClause, ( Role == OtherRole ; OtherRole == predicate )
    ->  fail  % one may explain the other
    ;   Kind = sentence
    ).

is_participant(subject). is_participant(object). is_participant(indirect).
is_participant(oblique). is_participant(agent).

%!  note_name_use(+Noun:dict, +Use) is det.

note_name_use(Noun, Use) :-
    (   Use \== named, naming(Noun, _, _, _)
    ->  get_dict(id, Noun, Id),
        remember(sighted_use(Id, Use))
    ;   true
    ).

%!  note_linked_pronouns is det.
%
%   Each *he* or *she* that the linker gives to a name is a use of it.

note_linked_pronouns :-
    forall(( forget(gendered(Pronoun, Class)),
             once(noun_link(Pronoun, Noun, Chance)), Chance > 0.6,
             once(sighting(Noun, _, _, _))
           ),
           ( atom_concat(linked_, Class, Use), remember(sighted_use(Noun, Use)) )).

%!  forget_sightings is det.

forget_sightings :-
    maplist(forget_all,
            [sighting(_, _, _, _), described(_, _), sighted_use(_, _), sighted_pair(_, _, _)]).
