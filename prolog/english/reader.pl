:- module(anaphora_english_reader,
          [ begin_text/3,               % +Resolver, +Weights, +Choices
            read_ahead/4,               % +Sentences, +Heads, -Mentions, -Quotes
            end_reading_ahead/0,
            resolve_segment/1           % -Mentions
          ]).

/** <module> Reading ordinary English

A text is read twice, in segments of a few thousand tokens. read_ahead/4 finds
the mentions and quotations of each. resolve_segment/1 then takes them into
event memory in order, and resolves the pronouns.
*/

:- set_prolog_flag(optimise, true).
:- use_module(parameters).
:- use_module(state).
:- use_module(discourse/cast).
:- use_module(discourse/entities).
:- use_module(discourse/identity).
:- use_module(discourse/speakers).
:- use_module(discourse/text_events).
:- use_module(discourse/usage).
:- use_module(resolution/failure).
:- use_module(resolution/offers).
:- use_module(resolution/resolvers).
:- use_module(text/mentions).
:- use_module(text/quotes).
:- use_module(text/repairs).
:- use_module('../knowledge/pronouns').
:- use_module('../support/faults').
:- use_module('../support/modules').
:- use_module('../text/tree').

:- per_text([position/1, proposed_head/1, unresolved/2]).

%!  begin_text(+Resolver:atom, +Weights:atom, +Choices:dict) is det.
%
%   Forget the text in use, and begin another. Resolver is a name or a Prolog
%   file, Weights a weights file, and Choices has values for parameters.

begin_text(Name, Weights, Choices) :-
    resolver_module(Name, Resolver),
    forget_text,
    choose_settings(Resolver, Choices),
    choose_offers,
    remember(position(at(0, 0, 0, none))),
    put_dict(_{resolver:Name, weights:Weights}, Choices, Options),
    start_resolver(Resolver, Options).

%!  read_ahead(+Sentences:list, +Heads:list(integer), -Mentions:list, -Quotes:list(integer)) is det.
%
%   Read one segment. Each sentence is [Paragraph, Words, Lemmas, Tags, Relations, Heads].
%   The words at the ticks Heads are to head mentions, however they were parsed.
%   Mentions has [Id, Start, End, Kind], where Kind is a pronoun's class or a noun's
%   form, and Quotes has the ticks at which quotations open.

read_ahead(Sentences, Heads, Mentions, Quotes) :-
    forall(member(Head, Heads), remember(proposed_head(Head))),
    once(forget(position(From))),
    read_sentences(Sentences, From, To, Marks, Mentions),
    remember(position(To)),
    From = at(Previous, _, _, _),
    To = at(Last, _, _, _),
    First is Previous + 1,
    remember(unresolved(First, Last)),
    attribute_quotes(Marks),
    count_speakers(Marks),
    findall(Tick, member(Tick-open, Marks), Quotes).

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
    repair(Tree, Offset),
    Sentence = sentence{number:Number, paragraph:Paragraph, offset:Offset, tree:Tree},
    sentence_mentions(Sentence, Mentions),
    record_sentence(Sentence, Mentions),
    count_uses(Sentence, Mentions),
    speech_tags(Sentence, SpeechTags),
    ord_union(QuoteMarks, SpeechTags, Own),
    append(Own, LaterMarks, Marks1),
    foldl(mention_row, Mentions, Rows, LaterRows),
    length(Words, Length),
    End is Offset + Length,
    read_sentences(Sentences, at(Number, End, Paragraph, Open), To, LaterMarks, LaterRows).

repair(Tree, Offset) :-
    (   once(proposed_head(Tick)),
        Index is Tick - Offset,
        token(Tree, Index)
    ->  forget_all(proposed_head(Tick)),
        make_head(Tree, Index),
        repair(Tree, Offset)
    ;   true
    ).

mention_row(Mention, [[Id, Start, End, Kind]|Rows], Rows) :-
    _{id:Id, start:Start, end:End, form:Form} :< Mention,
    (   get_dict(class, Mention, Class)
    ->  Kind = Class
    ;   Kind = Form
    ).

%!  end_reading_ahead is det.
%
%   All that is to be resolved for now has been read ahead, and has its links.

end_reading_ahead :-
    group_names.

%!  resolve_segment(-Mentions:list(integer)) is semidet.
%
%   Resolve the first segment that has only been read ahead, if there is one.
%   Every *I*, *you* and *we* is answered with the last segment, and is not among Mentions.

resolve_segment(Mentions) :-
    once(forget(unresolved(First, Last))),
    present_resolver(Resolver),
    prepare(Resolver, First, Last),
    findall(Ids, ( between(First, Last, Number), resolve_sentence(Resolver, Number, Ids) ), Nested),
    append(Nested, Met),
    include(is_resolved, Met, Mentions),
    (   unresolved(_, _)
    ->  true
    ;   forget_coming_mentions,
        resolve_speech(Last)
    ).

is_resolved(Id) :-
    ( referent_share(Id, _, _) ; answer(Id, _) ),
    !.

prepare(Resolver, First, Last) :-
    (   defines(Resolver, prepare_segment/2)
    ->  maplist(sentence, [First, Last], [Opening, Closing]),
        get_dict(offset, Opening, From),
        _{offset:Offset, tree:Tree} :< Closing,
        compound_name_arity(Tree, _, Length),
        To is Offset + Length,
        once(Resolver:prepare_segment(From, To))
    ;   true
    ).

resolve_sentence(Resolver, Number, Ids) :-
    once(sentence(Number, Sentence)),
    _{mentions:Ids, offset:Offset} :< Sentence,
    (   Number mod 16 =:= 0
    ->  let_fade(Offset)
    ;   true
    ),
    forall(( member(Id, Ids), mention(Id, Mention) ), meet(Resolver, Sentence, Mention)),
    !.
resolve_sentence(Resolver, Number, _) :-
    input_error("the resolver ~w failed on sentence ~d", [Resolver, Number]).

meet(Resolver, Sentence, Mention) :-
    (   get_dict(class, Mention, Class)
    ->  (   third_person(Class)
        ->  meet_pronoun(Resolver, Sentence, Mention)
        ;   true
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
