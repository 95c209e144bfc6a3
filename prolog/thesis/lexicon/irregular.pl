:- module(anaphora_irregular,
          [ irregular_entry/2,          % ?Form, ?Entry
            irregular_plural/2,         % ?Singular, ?Plural
            irregular_degree/1          % ?Form
          ]).

/** <module> The irregular verbs, plurals and comparatives of English */

:- use_module(paradigms).
:- use_module(word_lists).

%!  irregular_entry(?Form:atom, ?Entry) is nondet.
%
%   Form is a form of the verb Entry.

%!  irregular_plural(?Singular:atom, ?Plural:atom) is nondet.

%!  irregular_degree(?Form:atom) is nondet.
%
%   Form is a comparative or superlative, of an adjective and of an adverb.

term_expansion(verbs(Text), Facts) :-
    rows(Text, Rows),
    findall(irregular_entry(Form, Entry),
            ( member(Row, Rows), verb_entry(Row, Entry),
              distinct(Form, entry_reading(Entry, Form, _))
            ),
            Facts).
term_expansion(plurals(Text), Facts) :-
    rows(Text, Rows),
    findall(irregular_plural(One, Many), member([One, Many], Rows), Facts).

rows(Text, Rows) :-
    listed_words(Text, Words),
    findall(Row, ( member(Word, Words), atomic_list_concat(Row, /, Word) ), Rows).

verb_entry([Lemma, Past|Rest], verb(Lemma, [past(Past)|Options])) :-
    findall(Option,
            (   Rest = [Participle], Option = participle(Participle)
            ;   atom_concat(_, go, Lemma), atom_concat(Lemma, es, Third),
                Option = third(Third)
            ;   (   doubles_consonant(Lemma)
                ;   memberchk(Lemma, [beset, begin, forbid, forget, outrun, quit, upset])
                )
            ->  Option = doubles
            ),
            Options).

% Base, past and, where it differs, participle. Regular forms beside these are found by rule.
verbs("abide/abode arise/arose/arisen awake/awoke/awoken bear/bore/borne bear/bore/born
    beat/beat/beaten become/became/become befall/befell/befallen begin/began/begun behold/beheld
    bend/bent beseech/besought beset/beset bet/bet bethink/bethought bid/bade/bidden bid/bid
    bind/bound bite/bit/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
    bring/brought broadcast/broadcast build/built burn/burnt burst/burst buy/bought cast/cast
    catch/caught choose/chose/chosen cleave/cleft/cloven cling/clung come/came/come cost/cost
    creep/crept cut/cut deal/dealt dig/dug dive/dove/dived draw/drew/drawn dream/dreamt
    drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen feed/fed
    feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown forbid/forbade/forbidden
    forecast/forecast foresee/foresaw/foreseen foretell/foretold forget/forgot/forgotten
    forgive/forgave/forgiven forgo/forwent/forgone forsake/forsook/forsaken freeze/froze/frozen
    get/got get/got/gotten give/gave/given go/went/gone grind/ground grow/grew/grown hang/hung
    hear/heard hew/hewed/hewn hide/hid/hidden hit/hit hold/held hurt/hurt keep/kept kneel/knelt
    knit/knit know/knew/known lay/laid lead/led lean/leant leap/leapt learn/learnt leave/left
    lend/lent let/let lie/lay/lain light/lit lose/lost make/made mean/meant meet/met mislay/mislaid
    mislead/misled mistake/mistook/mistaken misunderstand/misunderstood mow/mowed/mown
    outgrow/outgrew/outgrown outrun/outran/outrun overcome/overcame/overcome overhear/overheard
    oversleep/overslept overtake/overtook/overtaken overthrow/overthrew/overthrown
    partake/partook/partaken pay/paid plead/pled prove/proved/proven put/put quit/quit read/read
    rebuild/rebuilt rend/rent repay/repaid rewrite/rewrote/rewritten rid/rid ride/rode/ridden
    ring/rang/rung rise/rose/risen run/ran/run saw/sawed/sawn say/said see/saw/seen seek/sought
    sell/sold send/sent set/set sew/sewed/sewn shake/shook/shaken shave/shaved/shaven
    shear/sheared/shorn shed/shed shine/shone shoe/shod shoot/shot show/showed/shown
    shrink/shrank/shrunk shut/shut sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain
    sleep/slept slide/slid sling/slung slink/slunk slit/slit smell/smelt smite/smote/smitten
    sneak/snuck sow/sowed/sown speak/spoke/spoken speed/sped spell/spelt spend/spent spill/spilt
    spin/spun spit/spat split/split spoil/spoilt spread/spread spring/sprang/sprung stand/stood
    steal/stole/stolen stick/stuck sting/stung stink/stank/stunk strew/strewed/strewn
    stride/strode/stridden strike/struck strike/struck/stricken string/strung strive/strove/striven
    swear/swore/sworn sweep/swept swell/swelled/swollen swim/swam/swum swing/swung take/took/taken
    teach/taught tear/tore/torn tell/told think/thought thrive/throve/thriven throw/threw/thrown
    thrust/thrust tread/trod/trodden undergo/underwent/undergone understand/understood
    undertake/undertook/undertaken undo/undid/undone unwind/unwound uphold/upheld upset/upset
    wake/woke/woken wear/wore/worn weave/wove/woven wed/wed weep/wept wet/wet win/won wind/wound
    withdraw/withdrew/withdrawn withhold/withheld withstand/withstood wring/wrung
    write/wrote/written").

% A compound, such as huntsman or grandchild, follows its last part.
plurals("man/men child/children foot/feet tooth/teeth goose/geese mouse/mice louse/lice ox/oxen
    penny/pence brother/brethren calf/calves dwarf/dwarves elf/elves half/halves hoof/hooves
    knife/knives leaf/leaves life/lives loaf/loaves scarf/scarves self/selves sheaf/sheaves
    shelf/shelves thief/thieves wharf/wharves wife/wives wolf/wolves echo/echoes hero/heroes
    potato/potatoes tomato/tomatoes volcano/volcanoes mosquito/mosquitoes cargo/cargoes
    analysis/analyses basis/bases crisis/crises hypothesis/hypotheses oasis/oases thesis/theses
    criterion/criteria phenomenon/phenomena bacterium/bacteria curriculum/curricula
    cactus/cacti fungus/fungi nucleus/nuclei stimulus/stimuli alumnus/alumni larva/larvae
    appendix/appendices index/indices matrix/matrices").

irregular_degree(better).
irregular_degree(best).
irregular_degree(worse).
irregular_degree(worst).
irregular_degree(farther).
irregular_degree(farthest).
irregular_degree(further).
irregular_degree(furthest).
