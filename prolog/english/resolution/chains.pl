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
    findall(Earlier-Chance,
            ( link(Id, Earlier, Chance), Chance >= 0.05, is_third_person(Earlier) ),
            Pronouns),
    (   Pronouns \== [],
        votes(Id, Decay, Votes)
    ->  forall(member(Earlier-Chance, Pronouns), remember(votes_passed(Earlier, Chance-Votes)))
    ;   true
    ).

is_third_person(Id) :-
    integer(Id),
    noun_link(Id, _, _),
    !,
    mention(Id, Mention),
    get_dict(class, Mention, Class),
    third_person(Class).

votes(Id, Decay, Votes) :-
    (   noun_link(Id, _, _)
    ->  findall(Noun-Weight,
                (   noun_link(Id, Noun, Weight)
                ;   later_vote(Id, Noun, Later), Weight is Decay * Later
                ),
                All),
        summed(All, Summed),
        sort(2, @>=, Summed, Ranked),
        findall(Vote, limit(6, member(Vote, Ranked)), Votes)
    ;   Votes = [Id-1.0]
    ).

summed(Pairs, Sums) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Key-Sum, ( member(Key-Values, Groups), sum_list(Values, Sum) ), Sums).

%!  later_vote(+Pronoun, -Noun, -Weight:float) is nondet.
%
%   Later mentions that link to Pronoun vote for Noun, which may come after it, or be `none`.

later_vote(Pronoun, Noun, Weight) :-
    votes_passed(Pronoun, Chance-Votes),
    member(Noun-Vote, Votes),
    Weight is Chance * Vote.
