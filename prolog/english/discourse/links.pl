:- module(anaphora_links,
          [ record_links/1,             % +Links
            link/3,                     % +Mention, ?Antecedent, -Probability
            noun_link/3,                % +Pronoun, ?Noun, -Probability
            speaker_link/3,             % +Quote, ?Mention, -Probability
            has_links/1,                % +Mention
            is_linked_pronoun/1         % +Mention
          ]).

/** <module> What the linker proposes: each mention's probable antecedents

Links come likeliest first, and the faintest are left out. In place of a mention,
`none` is the probability of having no antecedent, and `other` that of a word
outside every mention, such as a verb. A resolver without a linker has no links.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../state').
:- autoload('../resolution/pair_scores', [record_pair_scores/1]).

:- per_text([mention_links/2, noun_links/2, speaker_links/2, packed_links/2,
             unpacked_block/1]).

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
    findall(Block-Fact,
            ( get_dict(Ranking, Links, Rows),
              member([Id|Targets], Rows),
              block(Id, Block),
              ranking_fact(Ranking, Id, Targets, Fact)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Blocks),
    forall(member(Block-Facts, Blocks),
           ( put_away(Block),
             fast_term_serialized(Facts, Packed),
             remember(packed_links(Block, Packed))
           )).

ranking_fact(mentions, Id, Targets, mention_links(Id, Targets)).
ranking_fact(nouns, Id, Targets, noun_links(Id, Targets)).
ranking_fact(speakers, Id, Targets, speaker_links(Id, Targets)).

%   As clauses, a novel's links would take 80 MB. They are asked for in the
%   order of the text, so all but the latest blocks of ticks stay packed.

block(Id, Block) :-
    Block is Id >> 8.

blocks_unpacked(48).

at_hand(Id) :-
    integer(Id),
    block(Id, Block),
    (   unpacked_block(Block)
    ->  true
    ;   forall(packed_fact(Block, Fact), remember(Fact)),
        remember(unpacked_block(Block)),
        findall(Unpacked, unpacked_block(Unpacked), [Oldest|Others]),
        blocks_unpacked(Most),
        ( length(Others, Most) -> put_away(Oldest) ; true )
    ).

packed_fact(Block, Fact) :-
    packed_links(Block, Packed),
    fast_term_serialized(Facts, Packed),
    member(Fact, Facts).

put_away(Block) :-
    forall(( forget(unpacked_block(Block)), packed_fact(Block, Fact) ), forget_all(Fact)).

%!  link(+Mention, ?Antecedent, -Probability:float) is nondet.
%
%   Antecedent is an earlier mention of any kind.

link(Mention, Antecedent, Probability) :-
    at_hand(Mention),
    mention_links(Mention, Targets),
    target(Targets, Antecedent, Probability).

%!  noun_link(+Pronoun, ?Noun, -Probability:float) is nondet.
%
%   The same among nouns alone, which inherits no earlier pronoun's error.

noun_link(Pronoun, Noun, Probability) :-
    at_hand(Pronoun),
    noun_links(Pronoun, Targets),
    target(Targets, Noun, Probability).

%!  speaker_link(+Quote, ?Mention, -Probability:float) is nondet.
%
%   Mention, before or after the quotation that opens at the tick Quote, is of its speaker.

speaker_link(Quote, Mention, Probability) :-
    at_hand(Quote),
    speaker_links(Quote, Targets),
    target(Targets, Mention, Probability).

target([First, Thousandths|Targets], Target, Probability) :-
    (   Target = First,
        Probability is Thousandths / 1000.0
    ;   target(Targets, Target, Probability)
    ).

%!  has_links(+Mention) is semidet.
%!  is_linked_pronoun(+Mention) is semidet.

has_links(Mention) :-
    at_hand(Mention),
    mention_links(Mention, _),
    !.

is_linked_pronoun(Mention) :-
    at_hand(Mention),
    noun_links(Mention, _),
    !.
