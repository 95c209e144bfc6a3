:- module(anaphora_speech_wording,
          [ speech_reasons/3            % +Table, +Cues, -Reasons
          ]).

/** <module> The cues to speech in ordinary words */

:- set_prolog_flag(optimise, true).
:- use_module(weights).

%!  speech_reasons(+Table, +Cues:list, -Reasons:list) is det.
%
%   Reasons has reason(Group, Detail, Contribution) for each group of Cues, the most
%   favourable first. Detail describes the cue that does most to give the group its sign.

speech_reasons(Table, Cues, Reasons) :-
    findall(Group-(Amount-Detail),
            ( member(Cue, Cues),
              cue_contribution(Table, Cue, Name, Amount),
              once(wording(Name, Group, Detail))
            ),
            Parts),
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(reason, Groups, Unsorted),
    sort(3, @>=, Unsorted, Reasons).

reason(Group-Parts, reason(Group, Detail, Rounded)) :-
    pairs_keys(Parts, Amounts),
    sum_list(Amounts, Sum),
    Rounded is round(100 * Sum) / 100.0,
    ( Sum >= 0 -> max_member(_-Detail, Parts) ; min_member(_-Detail, Parts) ).

wording(stated(Group, Detail), Group, Detail).
wording(tagged(leading, _), 'speech tag', 'the subject of the clause that leads into it').
wording(tagged(_, pronoun), 'speech tag', 'the speech tag\'s pronoun refers to this person').
wording(tagged(_, _), 'speech tag', 'given as the speaker').
wording(settled, 'speech tag', 'given as the speaker').
wording(tag_option, 'speech tag', 'the speech tag\'s pronoun may refer to this person').
wording(tag_gender(same), 'speech tag', 'of the speech tag\'s gender').
wording(tag_gender(unknown), 'speech tag', 'may be of the speech tag\'s gender').
wording(tag_gender(_), 'speech tag', 'does not fit the speech tag').
wording(called(_, _), vocative, 'called by name in these words').
wording(called_at(Step), vocative, Detail) :-
    by_side(Step, 'called by name shortly before', 'called by name shortly after', Detail).
wording(vocative_gender(same), vocative, 'fits the form of address').
wording(vocative_gender(unknown), vocative, 'may fit the form of address').
wording(vocative_gender(other), vocative, 'does not fit the form of address').
wording(elder(titled), vocative, 'has a title, and an elder is addressed').
wording(elder(plain), vocative, 'has no title, and an elder is addressed').
wording(idiolect, wording, 'how like this person\'s other speeches the words are').
wording(actor_gender(_, other), narration, 'someone of the other sex acts beside these words').
wording(actor_gender(_, _), narration, 'may be the one who acts beside these words').
wording(spoken_of(_), topic, 'spoken of in these words').
wording(spoken_of_at(_), topic, 'spoken of in a neighbouring turn').
wording(tagged_at(Step), 'turn-taking', Detail) :-
    memberchk(Step-Detail,
              [ -1-'spoke the turn before', -2-'spoke two turns before',
                -3-'spoke three turns before', 1-'speaks the next turn',
                2-'speaks two turns later', 3-'speaks three turns later' ]).
wording(near(Where, Role, _), narration, Detail) :-
    (   memberchk(Where, [before, after_last, above, after_last_above])
    ->  Side = -1
    ;   Side = 1
    ),
    (   Role == subject
    ->  by_side(Side, 'acts just before', 'acts just after', Detail)
    ;   by_side(Side, 'mentioned just before', 'mentioned just after', Detail)
    ).
wording(seen(before), presence, 'lately mentioned in the narration').
wording(seen(after), presence, 'soon mentioned in the narration').
wording(spoke(_), presence, 'takes part in this conversation').
wording(took_part(_), presence, 'takes part in this scene').
wording(speaks, character, 'speaks elsewhere in the text').
wording(silent, character, 'never given as a speaker').
wording(kind(Kind), character, Detail) :- kind(Kind, Detail).
wording(untagged(Kind), character, Detail) :- kind(Kind, Detail).
wording(sort(animal), character, 'an animal').
wording(sort(person), character, 'a person').
wording(sort(_), character, 'may be a person').
wording(link(Kind), linker, Detail) :- link(Kind, Detail).
wording(link_evidence(Kind), linker, Detail) :- link(Kind, Detail).
wording(source(_, Source), speech, Detail) :- source(Source, Detail).
wording(support(_, Source), speech, Detail) :- source(Source, Detail).
wording(chance(_, Source), speech, Detail) :- source(Source, Detail).
wording(within(_), speech, 'in a quotation within the quotation').
wording(last_called(_), vocative, 'called by name nearby').
wording(since_last(_), recency, 'how lately this pronoun was last used').
wording(uses(_), prominence, 'how often the narration uses this pronoun').
wording(nobody, speech, 'none of the people mentioned').
wording(explicit, wording, 'the text says who is meant').

by_side(Step, Before, After, Detail) :-
    ( Step < 0 -> Detail = Before ; Detail = After ).

kind(narrator, 'the narrator').
kind(named, 'has a name').
kind(described, 'has no name').
kind(other, 'a group or a thing').

link(speaker, 'the linker takes this person for the speaker').
link(i, 'the linker takes "I" for this person').
link(you, 'the linker takes "you" for this person').
link(description, 'the linker takes the speech tag to describe this person').
link(vocative, 'the linker takes the form of address for this person').

source(speaker, 'speaks these words').
source(addressee, 'is spoken to').
source(unnamed, 'someone whom the text does not name').
source(quoted, 'is quoted by the speaker').
source(narrator, 'tells the story').
source(named_narrator, 'tells the story').
source(writer, 'signs the letter').
source(reader, 'the reader, or people in general').
source(vocative, 'is addressed by name').
source(apposition, 'the words beside the pronoun say who is meant').
source(coordination, 'the speaker has just been joined with these').
source(group, 'the speaker is a group').
source(company, 'the speaker and others').
