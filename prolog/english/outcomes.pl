:- module(anaphora_outcomes,
          [ mention_outcome/2,          % +Id, -Outcome
            remaining_outcomes/1,       % -Outcomes
            entity_rows/2,              % +Ids, -Entities
            quote_rows/3                % +Skipped, +Most, -Quotes
          ]).

/** <module> What resolving found, as the flat rows that Python assembles a Document from */

:- use_module(discourse/entities).
:- use_module(discourse/speakers).
:- use_module(discourse/text_events).
:- use_module(speech/narrator, [narrator/2]).
:- use_module(speech/people, [unnamed_role/2]).

%!  mention_outcome(+Id, -Outcome:list) is det.
%
%   Outcome is [Id, Entity] for a noun, and [Id, Case, Choices] for a pronoun. A choice is
%   [Entity, Antecedent, Members, Score, Confidence, Reasons], with Reasons flattened.

mention_outcome(Id, Outcome) :-
    (   take_explained(Id, Choices)
    ->  pronoun_outcome(Id, Choices, Outcome)
    ;   referent_share(Id, Entity, _)
    ->  Outcome = [Id, Entity]
    ).

%!  remaining_outcomes(-Outcomes:list) is det.
%
%   Some of the pronouns that were answered after their segments, or [] if none is left.
%   A novel has tens of thousands, which are too many for one reply.

remaining_outcomes(Outcomes) :-
    findall(Outcome,
            ( between(1, 2000, _),
              ( take_explained(Id, Choices) -> pronoun_outcome(Id, Choices, Outcome) ; !, fail )
            ),
            Outcomes).

pronoun_outcome(Id, Choices, [Id, Case, Rows]) :-
    once(mention(Id, Pronoun)),
    get_dict(case, Pronoun, Case),
    maplist(choice_row, Choices, Rows).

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

%!  entity_rows(+Ids:list, -Entities:list) is det.
%
%   Entities has [Id, Label, Members, Gender, Number, Sort, Name] for each. Name is [Words],
%   or [Words, Id] if Words follow another's name, or null if the label must serve.

entity_rows(Ids, Entities) :-
    findall([Id, Label, Members, Gender, Number, Sort, Name],
            ( member(Id, Ids),
              once(entity(Id, Entity)),
              _{label:Label, members:Members, number:Number, sort:Listed} :< Entity,
              ( narrator(Id, _) -> Sort = person ; Sort = Listed ),
              entity_gender(Entity, Gender),
              own_name(Id, Name)
            ),
            Entities).

own_name(Id, Name) :-
    (   unnamed_role(Id, Role)
    ->  role_name(Role, Name)
    ;   usual_name(Id, Usual)
    ->  atom_string(Usual, Words),
        Name = [Words]
    ;   Name = null
    ).

role_name(narrator, ['the narrator']).
role_name(reader, ['the reader']).
role_name(hearer(_), ['an unnamed hearer']).
role_name(speaker(Label), [Name]) :-
    (   is_list(Label)
    ->  atomic_list_concat(Label, ' ', Lower),
        upcase_atom(Lower, Name)
    ;   Name = 'an unnamed speaker'
    ).
role_name(company(Teller), Name) :-
    (   ( integer(Teller) -> unnamed_role(Teller, Role) ; Role = Teller )
    ->  role_name(Role, [Own]),
        atom_concat(Own, ' and others', Words),
        Name = [Words]
    ;   Name = [' and others', Teller]
    ).

%!  quote_rows(+Skipped:integer, +Most:integer, -Quotes:list) is det.
%
%   Quotes has [First, Last, Speaker, Addressee, Confidence, Reasons] for each, in order.

quote_rows(Skipped, Most, Quotes) :-
    findall([First, Last, Speaker, Addressee, Confidence, Flat],
            ( limit(Most,
                    offset(Skipped, speech(First, Last, Speaker, Addressee, Confidence, Reasons))),
              flat_reasons(Reasons, Flat)
            ),
            Quotes).
