:- module(anaphora_brown_resolver, []).

/** <module> Brown's algorithm (2003), as Figure 5.1 of the thesis gives it

A reflexive takes the subject of its clause. Any other pronoun takes a
preceding noun phrase that agrees, in its own sentence or else an earlier one.

Where it departs from the figure:

  - Brown leaves open which of several wins. Here it is the nearest.
  - Event memory (discourse/identity.pl) does the branches for names and for
    indefinite and definite phrases, and matches a definite one by its noun as well.
  - It obeys the shared binding constraints, and goes back at most 20 sentences.
*/

:- use_module('../classics').

:- public resolve/3.

sentences_searched(20).

resolve(Pronoun, Sentence, Choices) :-
    classic_choices(search, Pronoun, Sentence, Choices).

search(Pronoun, _, Choices) :-
    first_proposals(proposal(Pronoun), Pronoun, Choices).

proposal(Pronoun, Mention, agreement, Detail) :-
    sentences_searched(Most),
    preceding(Pronoun, Most, Mention),
    (   get_dict(sentence, Pronoun, Number),
        get_dict(sentence, Mention, Number)
    ->  Detail = "a preceding noun phrase of this sentence that agrees"
    ;   Detail = "a noun phrase of a previous sentence that agrees"
    ).
