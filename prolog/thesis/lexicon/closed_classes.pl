:- module(anaphora_closed_classes,
          [ function_word/3,            % ?Form, ?Class, ?Label
            closed_entry/2,             % ?Form, ?Entry
            is_seldom/2,                % ?Form, ?Class
            is_closed/1,                % +Form
            phrase_from/2               % +First, -Others
          ]).

/** <module> The closed classes of English, with the archaic forms that tales use */

:- use_module(paradigms).
:- use_module(word_lists).

%!  function_word(?Form:atom, ?Class, ?Label:atom) is nondet.
%
%   The wide grammar asks for Form as a Class, and its leaf is Label(Form).

%!  closed_entry(?Form:atom, ?Entry) is nondet.
%
%   Form is a form of Entry: a pronoun or an auxiliary, which has features.

%!  phrase_from(+First:atom, -Others:list(atom)) is nondet.
%
%   First and Others are one function word, such as "as soon as".

:- discontiguous function_word/3, phrase_from/2, closed_entry/2.

term_expansion(class(Class, Label, Text), Facts) :-
    listed_words(Text, Forms),
    findall(Fact,
            ( member(Form, Forms),
              (   Fact = function_word(Form, Class, Label)
              ;   atomic_list_concat([First, Next|Others], ' ', Form),
                  Fact = phrase_from(First, [Next|Others])
              )
            ),
            Facts).
term_expansion(entry(Entry), Facts) :-
    findall(closed_entry(Form, Entry), distinct(Form, entry_reading(Entry, Form, _)), Facts).
term_expansion(seldom(Class, Text), Facts) :-
    listed_words(Text, Forms),
    findall(is_seldom(Form, Class), member(Form, Forms), Facts).
term_expansion(also_open(Text), Facts) :-
    listed_words(Text, Forms),
    findall(also_open(Form), member(Form, Forms), Facts).

class(determiner, det, "a an the this that these those every each either neither no some any
    another such such_a such_an many_a yon yonder whatever whichever thine").
class(predeterminer, det, "all both half twice quite").
class(quantity, det, "many much more most few fewer less least several enough a_few a_little
    a_lot_of lots_of plenty_of a_great_many a_good_many a_great_deal_of a_good_deal_of").
class(numeral, num, "zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy
    eighty ninety hundred thousand million billion dozen").
class(bound, deg, "more_than fewer_than less_than no_more_than no_fewer_than no_less_than
    not_more_than not_fewer_than not_less_than at_least at_most up_to exactly precisely about
    around roughly approximately over under").
class(excess, deg, "so too as very").
class(focus, adv, "only even just not almost nearly hardly scarcely barely").
class(standalone, pro, "this that these those all both each either neither some any none another
    such half many much more most few less several enough a_few a_little a_lot a_great_deal
    a_good_deal mine yours his hers ours theirs thine each_other one_another what").
class(indefinite, pro, "something anything everything nothing someone somebody anyone anybody
    everyone everybody nobody no-one no_one some_one any_one every_one").
class(else, adj, "else").
class(there, expl, "there").

class(preposition, prep, "aboard about above across after against along alongside amid amidst
    among amongst around as astride at atop before behind below beneath beside besides between
    betwixt beyond by concerning despite down during except for from in inside into like near of
    off on onto opposite out outside over past per round since than through throughout till to
    toward towards under underneath unlike until unto up upon via with within without worth
    out_of because_of instead_of according_to in_front_of in_spite_of next_to close_to ahead_of
    on_account_of as_for as_to as_far_as apart_from due_to such_as").
class(exception, prep, "but save").
class(of, prep, "of").
class(to, inf, "to in_order_to so_as_to").
class(for, comp, "for").
class(particle, prt, "about across along apart around aside away back by down forth in off on out
    over past round through together under up").

class(coordinator, conj, "and but or nor and_yet as_well_as or_else but_also").
class(connective, conj, "for so yet").
class(correlative, conj, "both either neither not_only").
class(subordinator, conj, "after although as because before if lest once since though till unless
    until when whenever where whereas whereupon wherever whether while whilst as_if as_though
    as_soon_as as_long_as so_long_as as_often_as as_far_as even_if even_though so_that now_that
    in_case in_order_that provided_that provided by_the_time every_time except_that only_if").
class(comparison, conj, "than as").
class(that, comp, "that").
class(whether, comp, "whether if").
class(relative, rel, "who whom which that").
class(relative_adverb, rel, "where when why whence whither wherein whereby").
class(free_relative, wh, "what whatever whoever whosoever whomever whichever whatsoever").
class(wh_pronoun, wh, "who whom what which").
class(wh_determiner, wh, "which what whose how_many how_much").
class(wh_adverb, wh, "where when why how whence whither wherefore").
class(whose, wh, "whose").
class(how, wh, "how").
class(exclamative, wh, "what what_a what_an").

class(negation, neg, "not").
class(floating, det, "all both each").
class(degree, deg, "very so too quite rather really more most less least as much far no any
    a_little a_bit somewhat almost nearly pretty even still just all").
class(adverb, adv, "again ago almost already also always anyhow anyway anywhere else elsewhere
    enough even ever everywhere far hardly hence here hither however indeed instead just maybe
    meanwhile moreover nearly never nevertheless now nowhere often once only otherwise perhaps
    quite rather really scarcely barely seldom so somehow sometimes somewhere soon still then thence
    there therefore thither thus today tomorrow tonight too twice thrice yesterday yet yonder
    to-day to-morrow to-night afterwards either more most much less please
    once_upon_a_time at_last at_once at_first at_least at_length at_all all_at_once of_course
    no_longer any_longer any_more no_more once_more for_ever as_well by_and_by now_and_then
    to_and_fro in_vain in_fact as_usual a_little a_lot all_the_same all_of_a_sudden so_far
    just_the_same on_the_whole for_example for_instance after_all in_turn one_by_one").
class(place, adv, "above behind below beneath before inside outside near alongside underneath
    within since after home").
class(interjection, intj, "oh o ah alas yes no nay well why hello goodbye good-bye farewell hush
    behold lo ha aha hurrah").

entry(pronoun(i, me, any, sing, 1)).
entry(pronoun(we, us, any, plur, 1)).
entry(pronoun(you, you, any, any, 2)).
entry(pronoun(ye, ye, any, plur, 2)).
entry(pronoun(thou, thee, any, sing, 2)).
entry(pronoun(he, him, masc, sing, 3)).
entry(pronoun(she, her, femn, sing, 3)).
entry(pronoun(it, it, any, sing, 3)).
entry(pronoun(they, them, any, plur, 3)).

entry(possessive(my, any, sing, 1)).
entry(possessive(our, any, plur, 1)).
entry(possessive(your, any, any, 2)).
entry(possessive(thy, any, sing, 2)).
entry(possessive(his, masc, sing, 3)).
entry(possessive(her, femn, sing, 3)).
entry(possessive(its, neut, sing, 3)).
entry(possessive(their, any, plur, 3)).

entry(reflexive(myself, any, sing, 1)).
entry(reflexive(ourselves, any, plur, 1)).
entry(reflexive(yourself, any, sing, 2)).
entry(reflexive(thyself, any, sing, 2)).
entry(reflexive(yourselves, any, plur, 2)).
entry(reflexive(himself, masc, sing, 3)).
entry(reflexive(herself, femn, sing, 3)).
entry(reflexive(itself, neut, sing, 3)).
entry(reflexive(oneself, any, sing, 3)).
entry(reflexive(themselves, any, plur, 3)).

entry(auxiliary(be, 1, [base(be), pres_part(being), past_part(been), pres(am), pres(are), pres(is),
                        past(was), past(were)])).
entry(auxiliary(be, 1, [pres('\'s'), pres(art), past(wast), past(wert)])).
entry(auxiliary(have, 1, [base(have), pres(have), pres(has), past(had), past_part(had),
                          pres_part(having)])).
entry(auxiliary(have, 1, [pres('\'s'), past('\'d'), pres(hast), pres(hath), past(hadst)])).
entry(auxiliary(do, 1, [base(do), pres(do), pres(does), past(did), past_part(done),
                        pres_part(doing), pres(dost), pres(doth), past(didst)])).
entry(auxiliary(can, 1, [pres(can), past(could), pres(canst), past(couldst)])).
entry(auxiliary(may, 1, [pres(may), past(might), pres(mayst), pres(mayest), past(mightest)])).
entry(auxiliary(must, 1, [pres(must)])).
entry(auxiliary(ought, 1, [pres(ought)])).
entry(auxiliary(shall, 1, [pres(shall), pres(shalt)])).
entry(auxiliary(should, 1, [pres(should), pres(shouldst)])).
entry(auxiliary(will, 1, [pres(will), past(would), past('\'d'), pres(wilt), past(wouldst)])).

%!  is_seldom(?Form:atom, ?Class) is nondet.
%
%   Form is much more often of another class.

seldom(subordinator, "once provided where as_far_as whether").
seldom(preposition, "up off out down past opposite than").
seldom(particle, "under").
seldom(relative_adverb, "when why").
seldom(adverb, "either more most much less please enough else so").
seldom(degree, "no any all even still just far much").
seldom(standalone, "what").
seldom(bound, "about around over under").
seldom(interjection, "why").

also_open("art back behold being can dozen even far half home least like may might mine near
    opposite outside inside past please pretty provided round save still today tomorrow well while
    will wilt worth yesterday close enough only very").

%!  is_closed(+Form:atom) is semidet.
%
%   Form is a function word and nothing else, whatever rare noun or verb a dictionary has for it.

is_closed(Form) :-
    ( function_word(Form, _, _) ; closed_entry(Form, _) ),
    !,
    \+ also_open(Form).
