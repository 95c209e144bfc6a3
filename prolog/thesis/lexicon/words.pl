% The words of the two tales, one a line. paradigms.pl makes their forms, and
% docs/extending.md describes each kind of entry.
%
% The features are the author's, slips included (plan and gold are plural, barber has no
% gender, cut has no past): the published numbers depend on them.

:- discontiguous adjective/1, auxiliary/3, determiner/1, fixed_noun/3, name/2, noun/2, noun/3,
                 possessive/4, preposition/1, preposition/2, pronoun/5, verb/1, verb/2.

pronoun(he, him, masc, sing, 3).
pronoun(she, her, femn, sing, 3).
pronoun(it, it, any, sing, 3).
pronoun(they, them, any, plur, 3).
pronoun(there, there, neut, sing, 3).
pronoun(this, this, neut, sing, 3).

possessive(his, masc, sing, 3).
possessive(her, femn, sing, 3).
possessive(their, any, plur, 3).

reflexive(eachother, any, plur, 3).

noun(art, neut).
noun(barber, any).
noun(basin, neut).
noun(blacksmith, any).
noun(body, neut).
noun(brother, masc).
noun(child, any, [plural(children)]).
noun(coach, neut).
noun(country, neut).
noun(daughter, femn).
noun(day, neut, [plural_sense(1)]).
noun(death, neut).
noun(door, neut).
noun(father, masc).
noun(feat, neut).
noun('fencing master', any).
noun(field, neut).
noun(girl, femn).
noun(grave, neut).
noun(hair, neut).
noun(hare, neut).
noun(head, neut).
noun(heart, neut).
noun(home, neut).
noun(horse, any, [plural_gender(neut)]).
noun(house, neut).
noun(king, masc).
noun(man, masc, [plural(men)]).
noun(manikin, any).
noun(marriage, neut).
noun(master, any).
noun(masterpiece, neut).
noun(messenger, any).
noun(miller, any).
noun(morning, neut).
noun(name, neut, [plural_sense(1)]).
noun(necklace, neut).
noun(nobleman, masc, [plural(noblemen)]).
noun(offer, neut).
noun(palace, neut).
noun(park, neut).  % for Figure 6.1
noun(pity, neut).
noun(price, neut).
noun(queen, femn).
noun(reel, neut).
noun(ring, neut).
noun(room, neut).
noun(soap, neut).
noun(son, masc).
noun(speed, neut).
noun('spinning wheel', neut).
noun(straw, neut).
noun(sword, neut).
noun(task, neut).
noun(thought, neut).
noun(time, neut).
noun(trade, neut).
noun(wife, femn, [plural(wives)]).
noun(work, neut).
noun(world, neut).

plural_noun(forefather, masc).
plural_noun(horseshoe, neut).
plural_noun(raindrop, neut).
plural_noun(shoe, neut).
plural_noun(skill, neut).
plural_noun(whisker, neut).

fixed_noun(blows, neut, plur).
fixed_noun(earth, neut, mass).
fixed_noun(gold, neut, plur).
fixed_noun(greed, neut, plur).
fixed_noun(living, neut, mass).
fixed_noun(nothing, neut, sing).
fixed_noun(people, any, mass).
fixed_noun(plan, neut, plur).
fixed_noun(rain, neut, mass).
fixed_noun(riches, neut, sing).
fixed_noun(skin, neut, mass).
fixed_noun(teeth, neut, sing).
fixed_noun(tomorrow, neut, sing).

name(balthazar, masc).
name(casper, masc).
name(conrad, masc).
name(harry, masc).
name(laceleg, masc).
name(melchior, masc).
name(rumpelstiltskin, masc).
name(sheepshanks, masc).
name(shortribs, masc).

auxiliary(be, 1, [base(be), pres_part(being), past_part(been)]).
auxiliary(be, 1, [pres(am, are, is, are, are, are), past(was, were, was, were, were, were)]).
auxiliary(be, 2, [pres(am, are, is, are, are, are), past(was, were, was, were, were, were)]).
auxiliary(have, 2, [pres(have, have, has, have, have, have), past(had, had, had, had, had, had)]).
auxiliary(can, 1, [pres(can), past(could)]).
auxiliary(may, 1, [pres(may), past(might)]).
auxiliary(must, 1, [past(must)]).
auxiliary(should, 1, [base(should), pres(should), past(should)]).
auxiliary(will, 1, [base(will), pres(will), past(would)]).

verb(amaze).
verb(answer).
verb(ask).
verb(astonish).
verb(become, [past(became), participle(become)]).
verb(begin, [past(began), doubles]).
verb(believe).
verb(belong).
verb(bring, [past(brought)]).
verb(build, [past(built)]).
verb(come, [past(came), participle(come)]).
verb(complete).
verb(conceive).
verb(contemplate).
verb(continue).
verb(cry).
verb(cut, [past(none), participle(cut), doubles]).
verb(decide).
verb(delight).
verb(demand).
verb(demonstrate).
verb(desire).
verb(determine).
verb(die).
verb(do, [third(does), past(did), participle(done), senses(2)]).
verb(draw, [past(drew)]).
verb(earn).
verb(enter).
verb(exist).
verb(fall, [past(fell), participle(fallen)]).
verb(feel, [past(felt)]).
verb(fill).
verb(find, [past(found)]).
verb(flourish).
verb(gallop).
verb(give, [past(gave), participle(given)]).
verb(grab, [doubles]).
verb(grieve).
verb(grit, [doubles]).
verb(grow, [past(grew), participle(grown)]).
verb(guess).
verb(happen).
verb(have, [third(has), past(had)]).
verb(inherit).
verb(keep, [past(kept)]).
verb(know, [past(knew)]).
verb(lather).
verb(lay, [past(laid)]).
verb(learn).
verb(leave, [past(left)]).
verb(live).
verb(lock).
verb(love).
verb(name).
verb(offer).
verb(open).
verb(overhear, [past(overheard)]).
verb(place).
verb(please).
verb(promise).
verb(pull).
verb(put, [past(put), doubles]).
verb(rain).
verb(refuse).
verb(remain).
verb(request, [participle(none)]).
verb(return).
verb(run, [past(ran), participle(run), doubles]).
verb(satisfy).
verb(say, [past(said)]).
verb(search).
verb(see, [past(saw), participle(seen)]).
verb(sell, [past(sold)]).
verb(send, [past(sent)]).
verb(set, [past(none), participle(none), doubles]).
verb(shave).
verb(shoe, [past(shod)]).
verb(sit, [past(sat), doubles, senses(2)]).
verb(soap).
verb(spin, [past(spun), doubles]).
verb(suffer).
verb(surprise).
verb(take, [past(took), participle(taken)]).
verb(teach, [past(taught)]).
verb(tell, [past(told)]).
verb(think, [past(thought)]).
verb(visit).
verb(want).
verb(weep, [past(wept)]).
verb(win, [past(won), doubles]).
verb(wish).

adjective(alone).
adjective(angry).
adjective(backwards).
adjective(beautiful).
adjective(best).
adjective(content).
adjective(distinguished).
adjective(dry).
adjective(final).
adjective(first).
adjective(forwards).
adjective(full).
adjective(gold).
adjective(good).
adjective(happily).
adjective(harder).
adjective(ill).
adjective(incorrect).
adjective(intensely).
adjective(large).
adjective(larger).
adjective(largest).
adjective(little).
adjective(more).
adjective(near).
adjective(new).
adjective(next).
adjective(old).
adjective(other).
adjective(poor).
adjective(same).
adjective(second).
adjective(sick).
adjective(skillful).
adjective(small).
adjective(third).
adjective(together).
adjective(top).
adjective(uncommon).
adjective(wonderful).

determiner(a).
determiner(an).
determiner(any).
determiner(each).
determiner(four).
determiner(many).
determiner(no).
determiner(one).
determiner(only).
determiner(the).
determiner(three).

preposition(above).
preposition(across).
preposition(after).
preposition(at).
preposition(by).
preposition(for).
preposition(in, [senses(2)]).
preposition(into).
preposition(off).
preposition(on, [senses(2)]).
preposition(to).
preposition(towards).
preposition(until).
preposition(upon).
preposition(with).

conjunction(and).
conjunction(because).
conjunction(but).
conjunction(or).
conjunction(since).
conjunction(until).
conjunction(while).

complementiser(that).
complementiser(what).
complementiser(when).
complementiser(why).

relative(that).
relative(what).
relative(when).
relative(who).

negation(not).

% The words of the thesis's other examples. No entry here may give a new reading to a form
% above, since that would change the ticks of 2006.

pronoun(i, me, any, sing, 1).
pronoun(we, us, any, plur, 1).

possessive(its, neut, sing, 3).
possessive(my, any, sing, 1).
possessive(our, any, plur, 1).

noun(article, neut).
noun(bike, neut).
noun(bishop, any).
noun(book, neut).
noun(boy, masc).
noun(cat, neut).
noun(chicken, neut).
noun(doctor, any).
noun(dog, neut).
noun(donkey, neut).
noun(farmer, any).
noun(mother, femn).
noun(neighbour, any).
noun(shoemaker, any).
noun(skier, any).
noun(telescope, neut).
noun(woman, femn, [plural(women)]).

fixed_noun('harley 1200', neut, sing).

name(bart, masc).
name(bob, masc).
name(boston, neut).
name(jack, masc).
name(john, masc).
name(mary, femn).

% "work" and "works" are nouns above, so the verb lists its other forms.
auxiliary(work, 1, [past(worked), past_part(worked), pres_part(working)]).

verb(arrive).
verb(beat, [past(beat), participle(beaten)]).
verb(chase).
verb(go, [third(goes), past(went), participle(gone)]).
verb(own).
verb(read, [past(read)]).
verb(sing, [past(sang), participle(sung)]).
verb(throw, [past(threw), participle(thrown)]).

adjective(excellent).
adjective('gas efficient').
adjective(honest).
adjective(huge).
adjective(monster).

adverb(hard).
adverb(once).

degree(really).
degree(very).

determiner(every).
determiner(most).
determiner(some).
