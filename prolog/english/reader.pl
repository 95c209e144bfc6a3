:- module(anaphora_english_reader,
          [ begin_text/2,               % +Options, -Reply
            read_ahead/2,               % +Sentences, -Mentions
            follow/2,                   % +Hints, -Reply
            end_text/1                  % -Entities
          ]).

/** <module> Reading ordinary English: all that Python calls

A text is read in stretches of sentences. read_ahead/2 finds a stretch's
mentions and quotes; follow/2 then takes them into memory in order, and
resolves the pronouns. Afterwards the memory answers goals; see discourse/.
*/

:- set_prolog_flag(optimise, true).
:- use_module(text/mentions).
:- use_module(text/quotes).
:- use_module('../text/tree').
:- use_module(discourse/entities).
:- use_module(discourse/text_events).
:- use_module(discourse/identity).
:- use_module(discourse/speakers).
:- use_module(discourse/usage).
:- use_module('../support/faults').
:- use_module('../knowledge/pronouns').
:- use_module(resolution/failure).
:- use_module(resolution/hints).
:- use_module(resolution/resolvers).
:- use_module(resolution/offers).

%!  on_text(+Options:dict) is nondet.
%!  on_sentence(+Sentence:dict) is nondet.
%
%   Hooks, of which every clause is run: before a text, and once a
%   sentence's nouns and third-person pronouns have their referents.

:- multifile on_text/1, on_sentence/1.
:- dynamic resolver/1, position/1, unfollowed/1.

%!  begin_text(+Options:dict, -Reply) is det.
%
%   Forget the last text. Options has `resolver`, `weights` and `modules`, the
%   Prolog files to load for their hooks. Resolver and hooks may read other keys.

begin_text(Options, null) :-
    _{resolver:Name, modules:Files} :< Options,
    forall(member(File, Files), load_cleanly(File, _)),
    resolver_module(Name, Module),
    forget_events, forget_entities, forget_identities, forget_survey, forget_quotes,
    forget_company,
    take_hints(_{}),
    start_failure(Options),
    retractall(resolver(_)), retractall(position(_)), retractall(unfollowed(_)),
    assertz(resolver(Module)),
    assertz(position(at(0, 0, 0, none))),
    (   current_predicate(Module:start/1)
    ->  Module:start(Options)
    ;   true
    ),
    forall(on_text(Options), true).

%!  read_ahead(+Sentences:list, -Mentions:list) is det.
%
%   Each sentence is [Paragraph, Words, Lemmas, Tags, Relations, Heads].
%   Mentions has [Id, Start, End, Kind], where Kind is a pronoun's class or a noun's form.

read_ahead(Sentences, Mentions) :-
    once(retract(position(From))),
    read_sentences(Sentences, From, To, Marks, Mentions),
    assertz(position(To)),
    attribute_quotes(Marks),
    survey_speakers(Marks).

read_sentences([], At, At, [], []).
read_sentences([[Paragraph, Words, Lemmas, Tags, Relations, Heads]|Sentences],
               at(Previous, Offset, LastParagraph, Open0), To, Marks, Rows) :-
    Number is Previous + 1,
    First is Offset + 1,
    (   Paragraph == LastParagraph
    ->  Open1 = Open0, Marks1 = Marks
    ;   Open1 = none, Marks = [First-paragraph|Marks1]
    ),
    quote_column(Words, First, Open1, Open, Quotes, QuoteMarks),
    tree(Words, Lemmas, Tags, Relations, Heads, Quotes, Tree),
    Sentence = sentence{number:Number, paragraph:Paragraph, offset:Offset, tree:Tree},
    sentence_mentions(Sentence, Mentions),
    record_sentence(Sentence, Mentions),
    assertz(unfollowed(Number)),
    survey_sentence(Sentence, Mentions),
    speech_tags(Sentence, SpeechTags),
    ord_union(QuoteMarks, SpeechTags, Own),
    append(Own, LaterMarks, Marks1),
    foldl(mention_row, Mentions, Rows, LaterRows),
    length(Words, Length),
    End is Offset + Length,
    read_sentences(Sentences, at(Number, End, Paragraph, Open), To, LaterMarks, LaterRows).

mention_row(Mention, [[Id, Start, End, Kind]|Rows], Rows) :-
    _{id:Id, start:Start, end:End, form:Form} :< Mention,
    (   get_dict(class, Mention, Class)
    ->  Kind = Class
    ;   Kind = Form
    ).

%!  follow(+Hints:dict, -Reply:list) is det.
%
%   Resolve what has been read ahead; take_hints/1 describes Hints. Reply has
%   [Id, Entity] for each noun, and [Id, Case, Choices] for each pronoun. A choice is
%   [Entity, Antecedent, Members, Score, Confidence, Reasons], with Reasons flattened.

follow(Hints, Reply) :-
    take_hints(Hints),
    resolver(Resolver),
    findall(Ids, ( retract(unfollowed(Number)), follow_sentence(Resolver, Number, Ids) ), Nested),
    resolve_speakers,
    append(Nested, All),
    maplist(outcome, All, Reply).

follow_sentence(Resolver, Number, Ids) :-
    once(sentence(Number, Sentence)),
    _{mentions:Ids, offset:Offset} :< Sentence,
    (   Number mod 16 =:= 0
    ->  let_fade(Offset)
    ;   true
    ),
    forall(( member(Id, Ids), mention(Id, Mention) ), meet(Resolver, Sentence, Mention)),
    forall(on_sentence(Sentence), true),
    !.
follow_sentence(Resolver, Number, _) :-
    input_error("the resolver ~w failed on sentence ~d", [Resolver, Number]).

meet(Resolver, Sentence, Mention) :-
    (   get_dict(class, Mention, Class)
    ->  (   third_person(Class)
        ->  meet_pronoun(Resolver, Sentence, Mention)
        ;   note_company(Mention)
        )
    ;   meet_noun(Mention)
    ).

meet_pronoun(Resolver, Sentence, Pronoun) :-
    once(Resolver:resolve(Pronoun, Sentence, Given)),
    unless_faint(Pronoun, Given, Kept),
    completed_choices(Kept, Choices),
    record_answer(Pronoun, Choices),
    reverse(Choices, AnswerLast),
    forall(( member(Choice, AnswerLast),
             _{entity:Entity, share:Share} :< Choice,
             Entity \== nobody,
             ( Share >= 0.01 -> true ; Choices = [Choice|_] )
           ),
           add_pronoun(Pronoun, Entity, Share)).

outcome(Id, Outcome) :-
    (   take_explained(Id, Choices)
    ->  once(mention(Id, Pronoun)),
        get_dict(case, Pronoun, Case),
        maplist(choice_row, Choices, Rows),
        Outcome = [Id, Case, Rows]
    ;   referent_share(Id, Entity, _)
    ->  Outcome = [Id, Entity]
    ).

choice_row(Choice, [Entity, Antecedent, Members, Score, Confidence, Flat]) :-
    _{entity:Id, antecedent:Antecedent, score:Score, confidence:Confidence, reasons:Reasons}
        :< Choice,
    (   entity(Id, Known)
    ->  Entity = Id,
        get_dict(members, Known, Members)
    ;   Entity = null,
        Members = []
    ),
    flat_reasons(Reasons, Flat).

flat_reasons([], []).
flat_reasons([reason(Name, Detail, Amount)|Reasons], [Name, Detail, Amount|Flat]) :-
    flat_reasons(Reasons, Flat).

%!  end_text(-Entities:list) is det.
%
%   Entities has [Id, Label, Members, Gender, Number, Sort] for each.

end_text(Entities) :-
    findall([Id, Label, Members, Gender, Number, Sort],
            ( entity(Id, Entity),
              _{label:Label, members:Members, number:Number, sort:Sort} :< Entity,
              entity_gender(Entity, Gender)
            ),
            Unsorted),
    sort(Unsorted, Entities).
