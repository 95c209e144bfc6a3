:- module(anaphora_reasons,
          [ reasons/4,                  % +Table, +Cues, +Others, -Reasons
            cue_groups/1,               % -Groups
            cue_group/2                 % +Cue, -Group
          ]).

/** <module> Cues in words, summed by group */

:- set_prolog_flag(optimise, true).
:- use_module(glosses).
:- use_module(weights).

%!  wording(?Cue, ?Group, ?Words) is nondet.
%
%   Words is a string or Format-Arguments. An argument is a word, or a label for gloss/2.

:- dynamic worded/4.

wording(stated(Group, Words), Group, Words).
wording(sentences(0, _), recency, "in this sentence").
wording(sentences(1, _), recency, "in the previous sentence").
wording(sentences(_, _), recency, "two or more sentences back").
wording(distance(Kind), recency, "how far off the ~w that mentions it is"-[Kind]).
wording(span(_, _, Kind), recency, "how far off the ~w that mentions it is"-[Kind]).
wording(paragraphs(0, _), recency, "in this paragraph").
wording(paragraphs(_, _), recency, "in an earlier paragraph").
wording(named(_, _), prominence, "how many nouns have named it").
wording(called(_, _), prominence, "how often this pronoun has referred to it").
wording(recurs(_, _), prominence, "how often the text uses its name").
wording(named_again(_, _, _), prominence, "how soon it is named again").
wording(carried(Category, Latest), prominence, "~w, ~w"-[thing(Category), latest(Latest)]).
wording(word(Word), agreement, "how well ~w suits this pronoun"-[quoted(Word)]).
wording(shape(Shape, _), form, "~w"-[shape(Shape)]).
wording(activation, activation, "how often and how lately it was mentioned").
wording(noun_activation, activation, "how often and how lately a noun named it").
wording(often_subject, activation, "how often the text makes it a subject").
wording(sort(Number, Sort), agreement, "~w, in the ~w"-[thing(Sort), Number]).
wording(category(Number, Category), agreement, "~w, in the ~w"-[thing(Category), Number]).
wording(gender(How), agreement, "~w"-[gender(How)]).
wording(pair(_), agreement, "two individuals together").
wording(used_so, agreement, "the text uses this pronoun for that word").
wording(used_otherwise, agreement, "the text uses another pronoun for that word").
wording(names_place, agreement, "the text uses the name for a place").
wording(speaks, agreement, "it speaks").
wording(called_opposite, 'earlier pronouns', "a pronoun of the other gender has referred to it").
wording(called_otherwise, 'earlier pronouns', "a different pronoun has referred to it").
wording(suits(_, unknown), meaning, "how well it suits the words around the pronoun").
wording(suits(_, Realm), meaning, "how well ~w suits the words around the pronoun"-[thing(Realm)]).
wording(takes(none, Realm), meaning, "how likely ~w is here"-[thing(Realm)]).
wording(takes(Action, Realm), meaning,
        "how well ~w suits a verb of ~w"-[thing(Realm), action(Action)]).
wording(known_owner, meaning, "it is known to own such a thing").
wording(turn(0, _), recency, "nothing else that would fit has come between").
wording(turn(1, _), recency, "one other mention that would fit has come between").
wording(turn(_, _), recency, "several other mentions that would fit have come between").
wording(stance(_, _), recency, "how far back a pronoun in this position usually points").
wording(subject_turn(0, _, _), role, "no other subject that would fit has come between").
wording(subject_turn(_, _, _), role, "another subject that would fit has come between").
wording(after(Preposition), role, "mentioned after ~w"-[quoted(Preposition)]).
wording(form_role(Form, other), form, "~w, but not as a subject"-[form(Form)]).
wording(form_role(Form, Role), form, "~w, ~w"-[form(Form), role(Role)]).
wording(pronoun_overtaken(Role), recency, "~w"-[overtaken(Role)]).
wording(noun_overtaken(Role), recency, "~w"-[overtaken(Role)]).
wording(noun_subject_owns, syntax, "the subject of the pronoun's clause").
wording(role(Role, _), role, "mentioned ~w"-[role(Role)]).
wording(clause(Level, Role, _), role, "mentioned ~w, in ~w"-[role(Role), clause(Level)]).
wording(conjunct, form, "only one member of a list").
wording(form(Form), form, "~w"-[form(Form)]).
wording(same_role(_), parallelism, "plays the same part in its clause as the pronoun").
wording(same_governor(_), parallelism, "with the same verb or noun").
wording(co_argument, syntax, "already has another part with the same verb").
wording(clause_subject(_), syntax, "the subject of the pronoun's clause").
wording(named_later(_), syntax, "named later in the sentence").
wording(ahead(_), syntax, "comes after the pronoun").
wording(path(_, _, Ours), syntax, "its place in the sentence, with the pronoun ~w"-[part(Ours)]).
wording(depth(_, _), syntax, "how closely the sentence joins it to the pronoun").
wording(reach(Role, Ours), syntax, "mentioned ~w, with the pronoun ~w"-[role(Role), part(Ours)]).
wording(voices(Voices, _), speech, "~w"-[voices(Voices)]).
wording(speaker, speech, "speaks these words").
wording(addressee, speech, "is spoken to").
wording(just_spoke, speech, "has just spoken").
wording(just_addressed, speech, "has just been spoken to").
wording(spoke_last(_), speech, "spoke the previous turn").
wording(spoke_before_last(_), speech, "spoke the turn before last").
wording(encoder(_), encoder, "how well the language model finds that it fits").
wording(encoder_pooled, encoder, "how well the language model finds that it fits").
wording(encoder_nouns, encoder, "how well the language model finds that it fits").
wording(encoder_share(_), encoder, "how well the language model finds that it fits").
wording(acted_on, 'no referent', "something is done to it, so it is something").
wording(link, linker, "its link to a mention").
wording(link_to(_), linker, "its link to a mention").
wording(link_share, linker, "its link to a mention").
wording(unlinked, linker, "points to none of its mentions").
wording(noun_alone, linker, "its link to a noun").
wording(noun_link, linker, "its link to a noun").
wording(noun_share, linker, "its link to a noun").
wording(no_link_to_none, linker, "finds no antecedent").
wording(no_noun, linker, "finds no antecedent").
wording(none_share, linker, "finds no antecedent").
wording(chain, 'whole chain', "this and the later mentions of its chain point to it").
wording(chain_share, 'whole chain', "later mentions of its chain point to it").
wording(no_later_noun, 'whole chain', "the chain points to no known noun").
wording(disagrees(animacy), agreement, "one is a person and the other is not").
wording(disagrees(Feature), agreement, "does not agree in ~w"-[Feature]).
wording(unlikely_gender, agreement, "the word usually means the other gender").
wording(nobody, 'no referent', "how often this pronoun refers to nothing named").
wording(empty(none), 'no referent', "how often this pronoun refers to nothing named").
wording(empty(Construction), 'no referent', "as in ~w"-[example(Construction)]).
wording(nobody_as(_), 'no referent', "the words around the pronoun").
wording(nobody_in(Voice), 'no referent', "in ~w"-[Voice]).
wording(nobody_with(Verb), 'no referent', "with the verb ~w"-[quoted(Verb)]).

%!  cue_groups(-Groups:list(atom)) is det.

cue_groups(Groups) :-
    findall(Group, ( wording(_, Group, _), atom(Group) ), All),
    sort(All, Groups).

%!  cue_group(+Cue, -Group) is det.

cue_group(Cue, Group) :-
    words(Cue, Group, _).

words(Cue, Group, Text) :-
    term_hash(Cue, Hash),
    (   worded(Hash, Cue, Group, Text)
    ->  true
    ;   (   wording(Cue, Group, Words)
        ->  true
        ;   functor(Cue, Group, _),
            format(string(Words), "~w", [Cue])
        ),
        (   Words = Format-Arguments
        ->  maplist(gloss, Arguments, Glosses),
            format(atom(Raw), Format, Glosses)
        ;   Raw = Words
        ),
        atomic_list_concat(Parts, '_', Raw),
        atomic_list_concat(Parts, ' ', Text),
        assertz(worded(Hash, Cue, Group, Text))
    ).

%!  reasons(+Table, +Cues:list, +Others:list, -Reasons:list) is det.
%
%   Reasons has reason(Group, Detail, Contribution) for each group of Cues,
%   where Detail describes its weightiest cue, followed by Others.

reasons(Table, Cues, Others, Reasons) :-
    parts(Cues, Table, Parts),
    sort(1, @=<, Parts, Sorted),
    grouped(Sorted, Others, Reasons).

parts([], _, []).
parts([Cue|Cues], Table, Parts) :-
    (   cue_contribution(Table, Cue, Name, Contribution)
    ->  words(Name, Group, Text),
        Parts = [reason(Group, Text, Contribution)|Rest]
    ;   Parts = Rest
    ),
    parts(Cues, Table, Rest).

grouped([], Others, Others).
grouped([reason(Group, Text, Part)|Parts], Others, Reasons) :-
    Size is abs(Part),
    group(Parts, Group, Text, Size, Part, Others, Reasons).

group([reason(Group, Text, Part)|Parts], Group, Text0, Size0, Sum0, Others, Reasons) :-
    !,
    Sum is Sum0 + Part,
    (   abs(Part) > Size0
    ->  Size is abs(Part),
        group(Parts, Group, Text, Size, Sum, Others, Reasons)
    ;   group(Parts, Group, Text0, Size0, Sum, Others, Reasons)
    ).
group(Parts, Group, Text, _, Sum, Others, [reason(Group, Text, Sum)|Reasons]) :-
    grouped(Parts, Others, Reasons).
