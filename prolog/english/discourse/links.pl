:- module(anaphora_links,
          [ record_links/1,             % +Links
            link/3,                     % +Mention, ?Antecedent, -Probability
            noun_link/3,                % +Pronoun, ?Noun, -Probability
            speaker_link/3,             % +Quote, ?Mention, -Probability
            has_links/1                 % +Mention
          ]).

/** <module> What the linker proposes: each mention's probable antecedents

Links come likeliest first, and the faintest are left out. In place of a mention,
`none` is the probability of having no antecedent, and `other` that of a word
outside every mention, such as a verb. A resolver without a linker has no links.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../state').
:- autoload('../resolution/pair_scores', [record_pair_scores/1]).

:- per_text([mention_links/2, noun_links/2, speaker_links/2]).

%!  record_links(+Links:dict) is det.
%
%   Links may have `mentions`, `nouns` and `speakers`. Each is a list of
%   [Id, Target, Thousandths, Target, Thousandths, ...]. The networks in a weights
%   file of 0.2.0 give `pairs` instead; see pair_scores.pl.

record_links(Links) :-
    get_dict(pairs, Links, Rows),
    !,
    record_pair_scores(Rows).
record_links(Links) :-
    forall(( get_dict(Ranking, Links, Rows), member([Id|Targets], Rows) ),
           ( ranking_fact(Ranking, Id, Targets, Fact), remember(Fact) )).

ranking_fact(mentions, Id, Targets, mention_links(Id, Targets)).
ranking_fact(nouns, Id, Targets, noun_links(Id, Targets)).
ranking_fact(speakers, Id, Targets, speaker_links(Id, Targets)).

%!  link(+Mention, ?Antecedent, -Probability:float) is nondet.
%
%   Antecedent is an earlier mention of any kind.

link(Mention, Antecedent, Probability) :-
    mention_links(Mention, Targets),
    target(Targets, Antecedent, Probability).

%!  noun_link(+Pronoun, ?Noun, -Probability:float) is nondet.
%
%   The same among nouns alone, which inherits no earlier pronoun's error.

noun_link(Pronoun, Noun, Probability) :-
    noun_links(Pronoun, Targets),
    target(Targets, Noun, Probability).

%!  speaker_link(+Quote, ?Mention, -Probability:float) is nondet.
%
%   Mention, before or after the quotation that opens at the tick Quote, is of its speaker.

speaker_link(Quote, Mention, Probability) :-
    speaker_links(Quote, Targets),
    target(Targets, Mention, Probability).

target([First, Thousandths|Targets], Target, Probability) :-
    (   Target = First,
        Probability is Thousandths / 1000.0
    ;   target(Targets, Target, Probability)
    ).

%!  has_links(+Mention) is semidet.

has_links(Mention) :-
    mention_links(Mention, _),
    !.
