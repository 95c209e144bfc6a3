:- module(anaphora_outcomes,
          [ mention_outcome/2,          % +Id, -Outcome
            entity_rows/1,              % -Entities
            quote_rows/1                % -Quotes
          ]).

/** <module> What resolving found, as the flat rows that Python assembles a Document from */

:- use_module(discourse/entities).
:- use_module(discourse/text_events).
:- use_module(text/quotes).

%!  mention_outcome(+Id, -Outcome:list) is det.
%
%   Outcome is [Id, Entity] for a noun, and [Id, Case, Choices] for a pronoun. A choice is
%   [Entity, Antecedent, Members, Score, Confidence, Reasons], with Reasons flattened.

mention_outcome(Id, Outcome) :-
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

%!  entity_rows(-Entities:list) is det.
%
%   Entities has [Id, Label, Members, Gender, Number, Sort] for each.

entity_rows(Entities) :-
    findall([Id, Label, Members, Gender, Number, Sort],
            ( entity(Id, Entity),
              _{label:Label, members:Members, number:Number, sort:Sort} :< Entity,
              entity_gender(Entity, Gender)
            ),
            Unsorted),
    sort(Unsorted, Entities).

%!  quote_rows(-Quotes:list) is det.
%
%   Quotes has [First, Last, Speaker, Addressee, Confidence, Reasons] for each, in order.

quote_rows(Quotes) :-
    findall([First, Last, Speaker, Addressee, null, []],
            ( voice(First, By, To),
              once(quote_end(Last, First)),
              maplist(entity_or_null, [By, To], [Speaker, Addressee])
            ),
            Quotes).

entity_or_null(Mention, Entity) :-
    (   referent(Mention, Entity)
    ->  true
    ;   Entity = null
    ).
