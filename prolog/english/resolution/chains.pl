:- module(anaphora_chains,
          [ gather_chains/2,            % +First, +Last
            later_vote/3                % +Pronoun, -Noun, -Weight
          ]).

/** <module> What the later mentions of a chain say of an earlier pronoun's referent

Each pronoun votes for the nouns that the linker ranks for it, and each noun for
itself. The votes pass back along the links, so the first pronoun of a chain is
decided by all of the chain, and not by its own neighbourhood alone.
*/

:- set_prolog_flag(optimise, true).
:- use_module('../discourse/links').
:- use_module('../discourse/text_events').
:- use_module('../parameters').
:- use_module('../state').
:- use_module('../../knowledge/pronouns').
:- use_module('../../support/sums').

:- per_text([votes_passed/2]).

%!  gather_chains(+First, +Last) is det.
%
%   Pass the votes back to the pronouns between those ticks, from as far as the linker reaches.

gather_chains(First, Last) :-
    forget_all(votes_passed(_, _)),
    setting(chain_reach, Reach),
    setting(chain_decay, Decay),
    End is Last + Reach,
    forall(( between(First, End, Step), Id is End + First - Step, has_links(Id) ),
           pass_back(Id, Decay)).

pass_back(Id, Decay) :-
    (   linked_pronoun(Id, _, _)
    ->  votes(Id, Decay, Votes),
        forall(linked_pronoun(Id, Earlier, Chance), remember(votes_passed(Earlier, Chance-Votes)))
    ;   true
    ).

linked_pronoun(Id, Earlier, Chance) :-
    link(Id, Earlier, Chance),
    Chance >= 0.05,
    is_linked_pronoun(Earlier),
    once(mention(Earlier, Mention)),
    get_dict(class, Mention, Class),
    third_person(Class).

votes(Id, Decay, Votes) :-
    (   is_linked_pronoun(Id)
    ->  findall(Noun-Weight,
                (   noun_link(Id, Noun, Weight)
                ;   later_vote(Id, Noun, Later), Weight is Decay * Later
                ),
                All),
        summed(All, Summed),
        include(is_weighty, Summed, Votes)
    ;   Votes = [Id-1.0]
    ).

is_weighty(_-Weight) :-
    Weight >= 0.05.

%!  later_vote(+Pronoun, -Noun, -Weight:float) is nondet.
%
%   Later mentions that link to Pronoun vote for Noun, which may come after it, or be `none`.

later_vote(Pronoun, Noun, Weight) :-
    votes_passed(Pronoun, Chance-Votes),
    member(Noun-Vote, Votes),
    Weight is Chance * Vote.
