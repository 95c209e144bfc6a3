:- module(anaphora_participants,
          [ resolve_narration/4,        % +Prose, +New, +Narration, +Letters
            resolve_turn/6,             % +Prose, +Model, +New, +Turn, +Speakers, +Addressees
            unnamed_roles/3             % +Turn, -Speaker, -Hearer
          ]).

/** <module> *I*, *you* and *we*

Each pronoun has a few options with cues, and the option of nobody, whose fitted weights
give the answer its confidence. Only pronouns from the tick New onward are answered.
*/

:- set_prolog_flag(optimise, true).
:- encoding(utf8).
:- use_module(evidence).
:- use_module(narrator).
:- use_module(people).
:- use_module(prose).
:- use_module(tags).
:- use_module(training_data).
:- use_module(vocatives).
:- use_module(weights).
:- use_module(wording).
:- use_module('../discourse/links').
:- use_module('../discourse/text_events').
:- use_module('../parameters').
:- use_module('../state').

:- per_text([narrated/3, addressed/2, we_meant/4]).

participant(Prose, New, First, Last, Id, Class) :-
    mention_in(Prose, max(New, First), Last, Id, Class),
    ( Class == i ; Class == you ; Class == we ).

% Narration

%!  resolve_narration(+Prose, +New, +Narration:list, +Letters:list) is det.

resolve_narration(Prose, New, Narration, Letters) :-
    forall(member(From-To, Narration),
           ( note_greetings(Prose, From, To),
             forall(participant(Prose, New, From, To, Id, Class),
                    resolve_narrated(Prose, From-To, Letters, Id, Class))
           )).

note_greetings(Prose, From, To) :-
    forall(( mention_in(Prose, From, To, Id, _),
             paragraph_at(Prose, Id, First-_),
             Id - First < 5,
             Id > First,
             First >= From,
             is_punctuation(Prose, Id + 1),
             vocative(Prose, First, Id, vocative(Id, _, greeting)),
             person(Id, Entity)
           ),
           remember_first(addressed(Id, Entity))).

resolve_narrated(Prose, Span, Letters, Id, Class) :-
    once(mention(Id, Pronoun)),
    (   \+ get_dict(quote, Pronoun, 0)  % in a title
    ->  record_answer(Pronoun, [])
    ;   once(narrated_option(Class, Prose, Span, Letters, Id, Entity-Own)),
        ( forget(narrated(Class, Last, Count0)) -> true ; Last = -1000, Count0 = 0 ),
        Count is Count0 + 1,
        remember(narrated(Class, Id, Count)),
        Since is round(4 * log(Id - Last)) / 20,
        Uses is round(4 * log(min(Count, 100))) / 20,
        ( has_links(Id) -> Model = linked ; Model = plain ),
        (   memberchk(explicit, Own)
        ->  Cues = Own
        ;   Cues = [since_last(Class)*Since, uses(Class)*Uses|Own]
        ),
        answer(Model, [Id], [Entity-Cues])
    ).

narrated_option(i, _, _, Letters, Id, Entity-Cues) :-
    teller(Letters, Id, Teller, Source),
    entity_for(Teller, Id, Entity),
    (   Source == named_narrator
    ->  narrator(_, Votes),
        Doubt is 1 / Votes,
        Cues = [source(i, narrator), support(i, Source)*Doubt]
    ;   source_cues(i, Source, Cues),
        ( Source == narrator -> make_narrator(Entity, []) ; true )
    ).
narrated_option(you, Prose, From-To, Letters, Id, Entity-Cues) :-
    (   addressed_in_narration(Prose, From-To, Letters, Id, Entity)
    ->  Source = vocative
    ;   unnamed(reader, Id, Entity),
        Source = reader
    ),
    source_cues(you, Source, Cues).
narrated_option(we, Prose, From-_, Letters, Id, Option) :-
    teller(Letters, Id, Teller, _),
    we_option(Prose, From, Teller, Id, Option).

%   Each way of saying outright who is meant is rare, so they share a weight.
source_cues(Class, Source, [source(Class, Source)|Shared]) :-
    ( memberchk(Source, [narrator, reader, company]) -> Shared = [] ; Shared = [explicit] ).

teller(Letters, Id, Teller, Source) :-
    (   member(letter(First, Last, Signature), Letters),
        between(First, Last, Id),
        person(Signature, Teller)
    ->  Source = writer
    ;   narrator(Teller, _)
    ->  Source = named_narrator
    ;   Teller = narrator,
        Source = narrator
    ).

entity_for(Who, Id, Entity) :-
    ( integer(Who) -> Entity = Who ; unnamed(Who, Id, Entity) ).

addressed_in_narration(Prose, From-To, _, Id, Entity) :-
    paragraph_at(Prose, Id, Start-End),
    First is max(max(From, Start), Id - 60),
    Last is min(min(To, End), Id + 20),
    findall(Distance-Name,
            ( vocative(Prose, First, Last, vocative(Tick, name(Name), Place)),
              (   memberchk(Place, [opening, closing])
              ;   Place == middle, between(1, 3, Gap), Tick + Gap =:= Id
              ),
              ( Tick > First + 3 ; First =:= Start ),
              ( Tick < Last ; Last =:= End ),
              ( Tick < Id ; same_sentence(Prose, Id, Tick) ),
              Distance is abs(Id - Tick)
            ),
            Called),
    keysort(Called, [_-Nearest|_]),
    person(Nearest, Entity).
addressed_in_narration(_, _, Letters, Id, Entity) :-
    once(( addressed(Greeting, Entity), Greeting < Id )),
    (   member(letter(First, Last, _), Letters), between(First, Last, Greeting)
    ->  Id =< Last
    ;   setting(longest_quote, Limit),
        Id - Greeting < Limit
    ).

same_sentence(Prose, One, Other) :-
    From is min(One, Other),
    To is max(One, Other),
    \+ ( between(From, To, Tick), is_stop(Prose, Tick) ).

% We

%   Teller is an entity, or the role of one that may not exist yet.
we_option(Prose, From, Teller, Id, Entity-Cues) :-
    (   stated_we(Prose, From, Id, Mention, Source),
        referent(Mention, Entity)
    ->  true
    ;   we_meant(Teller, Last, Entity, Source),
        ( Source == apposition -> Id - Last < 1000 ; Id - Last < 100 )
    ->  true
    ;   integer(Teller),
        profile(Teller, other, _, _)
    ->  Entity = Teller,
        Source = group
    ;   unnamed(company(Teller), Id, Entity),
        Source = company
    ),
    source_cues(we, Source, Cues),
    (   memberchk(Source, [apposition, coordination])
    ->  forget_all(we_meant(Teller, _, _, _)),
        remember(we_meant(Teller, Id, Entity, Source))
    ;   true
    ).

stated_we(Prose, _, Id, Noun, apposition) :-  % "we, the tenants, ..." and "we sailors"
    lower_at(Prose, Id, Word),
    memberchk(Word, [we, us]),
    once(mention_in(Prose, Id + 1, Id + 5, Noun, _)),
    mention(Noun, Mention),
    _{number:plural, start:Start, sort:person} :< Mention,
    (   Start =:= Id + 2
    ->  word_at(Prose, Id + 1, ','),
        \+ finite_verb_in(Prose, Noun + 1, Noun + 1, _)
    ;   Start =< Id + 1,
        Word == we
    ).
stated_we(Prose, _, Id, Name, apposition) :-  % "at Brightwick, we bake", but not "we baked"
    (   word_at(Prose, Id - 1, ',') -> Name is Id - 2 ; Name is Id - 1 ),
    mention_in(Prose, Name, Name, _, name),
    mention(Name, Mention),
    _{start:Start, sort:Sort, category:Category} :< Mention,
    words_before(Prose, Start, [at]),
    (   ( words_before(Prose, Start, [here, at]) ; Sort == collective )
    ->  true
    ;   word_at(Prose, Start - 1, 'At'),
        \+ memberchk(Category, [time, place_name]),
        once(finite_verb_in(Prose, Id + 1, Id + 3, Verb)),
        tag_at(Prose, Verb, 'VBP')
    ).
stated_we(Prose, _, Id, Name, apposition) :-  % "we at Brightwick" and "we are Brightwick"
    lower_at(Prose, Id, we),
    lower_at(Prose, Id + 1, Link),
    memberchk(Link, [at, are]),
    is_capitalised(Prose, Id + 2),
    once(mention_in(Prose, Id + 2, Id + 5, Name, Form)),
    Form == name,
    \+ tag_at(Prose, Name + 1, 'POS').
stated_we(Prose, From, Id, Group, coordination) :-
    findall(And, mention_in(Prose, max(From, Id - 60), Id, And, coordination), Ands),
    reverse(Ands, Latest),
    member(Group, Latest),
    mention(Group, Mention),
    get_dict(members, Mention, Members),
    member(Member, Members),
    mention_in(Prose, Member, Member, _, i).

% Speech

%!  resolve_turn(+Prose, +Model, +New, +Turn:dict, +Speakers:list, +Addressees:list) is det.
%
%   Speakers and Addressees have Probability-Entity, the answer first, and may be empty.

resolve_turn(Prose, Model, New, Turn, Speakers, Addressees) :-
    get_dict(parts, Turn, Parts),
    unnamed_roles(Turn, Speaker, Hearer),
    ( Speakers = [_-Teller|_] -> true ; Teller = Speaker ),
    findall(Tick-Entity, called(Turn, Entity, vocative(Tick, name(_), _)), Called),
    findall(Options-Id,
            ( member(Part, Parts),
              Part = First-Last,
              inner_quotations(Prose, Part, Inner),
              participant(Prose, New, First, Last, Id, Class),
              (   member(In, Inner), In = Open-Close, between(Open, Close, Id)
              ->  true
              ;   In = none
              ),
              At = at(Prose, Part, In, Id),
              once(options(Class, At, Teller-Speakers, Hearer-Addressees, Called, Options))
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Options-Ids, Groups), answer(Model, Ids, Options)).

%!  unnamed_roles(+Turn:dict, -Speaker, -Hearer) is det.
%
%   The roles, as in unnamed/3, of the turn's two people if the text mentions neither.

unnamed_roles(Turn, Speaker, Hearer) :-
    _{first:First, tags:Tags} :< Turn,
    (   Tags = [voice(Label, Other)]
    ->  Speaker = speaker(Label), Hearer = speaker(Other)
    ;   Speaker = speaker(First), Hearer = hearer(First)
    ).

inner_quotations(Prose, First-Last, Spans) :-
    ( word_at(Prose, First, '‘') -> Marks = '“'-'”' ; Marks = '‘'-'’' ),
    findall(Open-Close,
            ( Marks = Opening-Closing,
              between(First, Last, Open),
              word_at(Prose, Open, Opening),
              once(( between(Open, Last, Close), word_at(Prose, Close, Closing) ))
            ),
            Spans).

options(i, at(Prose, First-Last, Open-Close, _), _, _, _, [Entity-Cues]) :-
    source_cues(i, quoted, Cues),
    After is Close + 1,
    Before is Open - 1,
    ( tag_after(Prose, After, Last, Tag) ; tag_before(Prose, First, Before, Tag) ),
    Tag = tag(_, Subject, _),
    mention_in(Prose, Subject, Subject, _, Kind),
    \+ memberchk(Kind, [i, you, we]),
    person(Subject, Entity).
options(i, at(_, _, In, Id), Teller-[], _, _, [Entity-[source(i, unnamed)|Within]]) :-
    within(In, i, Within),
    unnamed(Teller, Id, Entity).
options(i, at(_, _, In, _), _-Speakers, _, _, Options) :-
    within(In, i, Within),
    maplist(by_chance(i, speaker, Within), Speakers, Options).
options(you, at(Prose, _, In, Id), Teller-_, Role-Addressees, Called, Options) :-
    within(In, you, Within),
    maplist(by_chance(you, addressee, Within), Addressees, Heard),
    (   last_called(Prose, Id, Called, Entity, Where),
        Entity \== Teller
    ->  (   selectchk(Entity-Cues, Heard, Others)
        ->  Options = [Entity-[last_called(Where)|Cues]|Others]
        ;   Options = [Entity-[last_called(Where), source(you, addressee)|Within]|Heard]
        )
    ;   Heard == []
    ->  unnamed(Role, Id, Hearer),
        Options = [Hearer-[source(you, unnamed)|Within]]
    ;   Options = Heard
    ).
options(we, at(Prose, First-_, In, Id), Teller-Speakers, _, _, [Entity-Cues]) :-
    within(In, we, Within),
    we_option(Prose, First, Teller, Id, Entity-Own),
    ( Speakers = [Chance-_|_] -> Sure = [chance(we, speaker)*Chance] ; Sure = [] ),
    append([Own, Sure, Within], Cues).

within(In, Class, Cues) :-
    ( In == none -> Cues = [] ; Cues = [within(Class)] ).

by_chance(Class, Source, More, Chance-Entity,
          Entity-[source(Class, Source), support(Class, Source)*Amount|More]) :-
    Amount is log(1 + 50 * Chance / (1.05 - Chance)).

last_called(Prose, Id, Called, Entity, Where) :-
    (   member(Tick-Entity, Called), abs(Tick - Id) < 40, same_sentence(Prose, Id, Tick)
    ->  Where = sentence
    ;   reverse(Called, Latest), member(Tick-Entity, Latest), Tick < Id
    ->  Where = earlier
    ).

% Answers

answer(Model, Ids, Options) :-
    note_pronouns(Model, Ids, [nobody-[]|Options]),
    speech_table(Model, pronoun, Table),
    Ids = [First|_],
    maplist(choice(Table, First), Options, Unsorted),
    sort(score, @>=, Unsorted, Ranked),
    foldl(add_odds, Ranked, 1.0, Total),
    maplist(with_confidence(Total), Ranked, Choices),
    Choices = [Best|_],
    _{entity:Entity, confidence:Confidence} :< Best,
    forall(( member(Id, Ids), mention(Id, Pronoun) ),
           ( record_referent(Id, Entity, Confidence), record_answer(Pronoun, Choices) )).

choice(Table, Tick, Entity-Cues,
       choice{entity:Entity, antecedent:Noun, score:Score, reasons:Reasons}) :-
    speech_reasons(Table, Cues, Reasons),
    foldl(add_reason, Reasons, 0.0, Sum),
    Score is round(100 * Sum) / 100.0,
    nearby_noun(Entity, Tick, Noun).

add_reason(reason(_, _, Amount), Sum0, Sum) :-
    Sum is Sum0 + Amount.

add_odds(Choice, Sum0, Sum) :-
    get_dict(score, Choice, Score),
    Sum is Sum0 + exp(Score).

with_confidence(Total, Choice, Complete) :-
    get_dict(score, Choice, Score),
    Confidence is round(1000 * exp(Score) / Total) / 1000.0,
    put_dict(confidence, Choice, Confidence, Complete).
