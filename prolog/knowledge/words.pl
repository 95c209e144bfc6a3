:- module(anaphora_words,
          [ word_class/2,               % ?Word, ?Class
            noun_gender/2,              % +Lemma, -Gender
            title/2,                    % +Word, -Gender
            title_spelling/2,           % ?Short, ?Title
            age_word/2,                 % ?Word, ?Age
            age_suffix/2                % ?Word, ?Age
          ]).

/** <module> Small classes of words that WordNet does not mark */

%!  word_class(?Word, ?Class) is nondet.

term_expansion(class(Class, Text), Facts) :-
    split_string(Text, " \n", " \n", Strings),
    findall(word_class(Word, Class),
            ( member(String, Strings), String \== "", atom_string(Word, String) ),
            Facts).

% Words whose meaning includes a sex. An occupation by itself never does.
class(male, "man boy lad gentleman sir lord king prince emperor duke earl baron marquis viscount
    tsar czar sultan father papa dad daddy pa son brother husband uncle nephew grandfather grandpa
    grandson godfather godson stepfather stepson stepbrother father-in-law son-in-law
    brother-in-law widower bachelor bridegroom boyfriend schoolboy monk friar abbot pope guy chap
    fellow bloke dude male patriarch squire knight mister monsieur").
class(female, "woman girl lass lady madam madame dame queen princess empress duchess countess
    baroness marchioness mother mama mamma mom mum mommy ma daughter sister wife aunt auntie niece
    grandmother grandma granny granddaughter godmother goddaughter stepmother stepdaughter
    stepsister mother-in-law daughter-in-law sister-in-law widow spinster bride girlfriend
    schoolgirl nun abbess maiden maid damsel wench mistress matron female heroine goddess witch
    actress waitress hostess governess landlady enchantress sorceress shepherdess heiress
    priestess giantess mermaid housemaid chambermaid housewife hag crone gal miss").
class(mostly_male, "youth giant devil god wizard hero dwarf").
class(male_animal, "cock rooster bull stallion ram stag drake gander boar buck tomcat").
class(female_animal, "hen cow mare ewe doe sow vixen lioness tigress goose").
class(male_title, "mr mister sir lord master monsieur herr signor senor don king prince emperor
    duke count earl baron father brother uncle pope squire marquis viscount signore grandfather
    grandpa friar").
class(female_title, "mrs ms miss madam madame mme mademoiselle mlle frau signora lady dame
    mistress queen princess empress duchess countess baroness mother sister aunt widow granny
    signorina senora senorita fraulein marchioness viscountess contessa auntie grandmother
    grandma").
class(title, "dr doctor prof professor captain capt colonel col major general gen admiral
    lieutenant sergeant inspector judge justice president senator governor mayor minister
    secretary chancellor reverend rev bishop cardinal cousin officer coach commander corporal
    constable superintendent detective comrade parson nurse lt sgt sen gov").
% Anybody may be called these, so by themselves they pick out nobody.
class(polite_title, "mr mister mrs ms miss mme mlle dr").
class(address, "sir madam madame monsieur mademoiselle master mistress signor signora herr frau
    don dame comrade").
class(kin_title, "father mother brother sister uncle aunt auntie cousin grandfather grandmother
    grandpa grandma granny widow").
class(rank, "captain colonel major general admiral lieutenant sergeant commander corporal").
class(endearment, "dear dearest poor darling beloved sweet o oh hello hi thanks").
class(particle, "de des du da di del della la le van von der den ter al el bin").
% The last word of the name of a place, and of an organisation.
class(site, "street road square avenue place lane park hall house cottage court inn hotel church
    abbey castle lodge manor farm gardens terrace bridge island islands river lake bay valley
    county city town station yard buildings").
class(firm, "inc ltd llc plc corp co company corporation group holdings bank university college
    institute motors foods systems industries airlines electric").
% Persons who are also called "it".
class(childlike, "child baby infant babe creature ghost spirit monster").
class(vessel, "ship boat vessel schooner yacht steamer brig frigate moon").
class(somebody, "someone somebody anyone anybody everyone everybody nobody").
class(something, "something anything everything").
class(plural_noun, "people police folk cattle clergy poultry gentry").
class(plural_quantifier, "these those both all some many several few most others").
class(singular_quantifier, "one each another either neither other").
class(group_of, "number couple pair lot group majority dozen handful rest half plenty bunch").
class(speech, "say ask answer reply cry exclaim shout whisper murmur mutter call add continue
    remark observe return rejoin retort think tell repeat demand inquire enquire declare explain
    scream sigh laugh sing speak begin resume interrupt suggest insist urge protest plead growl
    roar stammer gasp respond state write note pursue announce beg sob snap agree admit").
class(light, "be do get make take have seem mean like love say know see call put go come feel
    look sound happen work help think find want").
class(weather, "rain snow hail drizzle thunder freeze pour dawn").
class(raising, "seem appear happen chance turn occur follow matter befall strike").
class(ambient, "time o'clock day night morning evening noon midnight midday afternoon dusk dawn
    spring summer autumn winter late early dark sunny windy cloudy year hour").
% "At" and "in" after these name no place.
class(directed, "look glance stare gaze smile laugh nod wink glare frown shout point interest
    believe confide trust confidence faith").
class(month, "april may june august").  % those that are also given names
class(quarter, "new north south east west northern southern eastern western upper lower").
class(kin, "son daughter father mother brother sister uncle aunt nephew niece cousin grandson
    granddaughter grandfather grandmother wife husband widow law").
class(replying, "answer reply return rejoin retort respond interrupt").
class(continuing, "continue add resume pursue repeat").
% "In came a man": a noun after one of these is no object.
class(presenting, "come go sit stand lie live dwell appear arrive rise spring step").
% "She had a bag with her": after these a plain pronoun may mean the subject.
class(locative, "with about around round before behind beside near above below beneath under over
    upon on in within inside towards toward after by between among past beyond against").

%!  noun_gender(+Lemma, -Gender) is semidet.

noun_gender(Lemma, Gender) :-
    (   word_class(Lemma, male)
    ->  Gender = male
    ;   ( word_class(Lemma, female) ; sub_atom(Lemma, _, _, 0, woman) )
    ->  Gender = female
    ).

%!  title(+Word, -Gender) is semidet.
%
%   Word, in lower case and without a full stop, can stand before a name.

title(Word, Gender) :-
    word_class(Word, Class),
    title_gender(Class, Gender),
    !.

title_gender(male_title, male).
title_gender(female_title, female).
title_gender(title, unknown).

%!  title_spelling(?Short, ?Title) is nondet.

title_spelling(mister, mr). title_spelling(dr, doctor). title_spelling(prof, professor).
title_spelling(capt, captain). title_spelling(col, colonel). title_spelling(gen, general).
title_spelling(lt, lieutenant). title_spelling(sgt, sergeant). title_spelling(rev, reverend).
title_spelling(sen, senator). title_spelling(gov, governor). title_spelling(mme, madame).
title_spelling(mlle, mademoiselle). title_spelling(auntie, aunt).

%!  age_word(?Word, ?Age) is nondet.
%!  age_suffix(?Word, ?Age) is nondet.
%
%   Word, before a name or after it, may tell two bearers apart.

age_word(old, old). age_word(elder, old). age_word(older, old). age_word(late, late).
age_word(young, young). age_word(younger, young). age_word(little, young).
age_word(first, first). age_word(second, second).

age_suffix(jr, junior). age_suffix(junior, junior). age_suffix(sr, old). age_suffix(senior, old).
