:- module(anaphora_wide_grammar, [sentence//1]).

/** <module> The wide grammar: the English of tales and of experiments

This is not the thesis's. It reads what the rules of grammar.pl cannot, and is
run by the chart, which takes the parse of least cost. A rule states a cost if
it is less likely than its rivals; wide_words.pl gives the costs of words.

The last argument of a nonterminal is its tree, in which a list stands for its
members. The others are features:

  - Form, of the first verb: finite, base, pres_part, past_part or passive.
  - Gap: `gap` if the phrase lacks a noun phrase, as "the queen saw" does in
    "the king that the queen saw", and otherwise `whole`.
  - Case: nom or acc.
  - Level: whether a clause is `main` or `embedded`.
*/

:- use_module(wide_words).

:- meta_predicate maybe(3, -, ?, ?), any(3, -, ?, ?).
:- public fragments//1.

cost(_).

                 /*******************************
                 *           SENTENCES          *
                 *******************************/

%!  sentence(-Tree)// is nondet.
%
%   Tree is a parse of a list of words and marks; see wide_words.pl.

sentence(Tree) -->
    utterances(Tree).
sentence(sents(And, Rest)) -->                          % But he stayed.
    joiner(And), pause, sentence(Rest).
sentence(reported(Speech, Tag, Rest)) -->               % "Come in," said the wolf, "and sit."
    ( utterances(Speech) ; fragment(Speech), { cost(5) } ), comma, speech_tag(Tag),
    maybe(resumed, Rest).
sentence(Tag) -->                                       % "Who is there? Speak!" Said the wolf.
    { cost(4) }, speech_tag(Tag).

resumed(Speech) -->
    comma, { cost(1) }, sentence(Speech).

speech_tag(sent(Speaker, vp(Says, Rest), More)) -->
    noun_phrase(nom, Speaker), word(verb(finite, speech), Says), { cost(1) },
    maybe(addressed, Rest), maybe(sequel, More).
speech_tag(inverted(Says, Speaker, Rest, More)) -->
    word(verb(finite, speech), Says), noun_phrase(nom, Speaker),
    adjuncts(whole, Rest), maybe(sequel, More).

addressed([Hearer, Rest]) -->
    maybe(noun_phrase(acc), Hearer), adjuncts(whole, Rest).

utterances(Tree) -->
    utterance(Tree).
utterances(sents(First, And, Rest)) -->
    utterance(First), link(And), utterances(Rest).

link(And) --> pause, joiner(And), pause.
link([]) --> word(mark(semicolon), _).
link([]) --> comma, { cost(5) }.

joiner(And) --> word(coordinator, And).
joiner(So) --> word(connective, So), { cost(1) }.

utterance(Tree) -->
    statement(main, Tree).
utterance(sents(Either, Statement)) -->                 % Either he left or ...
    word(correlative, Either), { cost(1) }, statement(main, Statement).
utterance(Tree) -->
    question(Tree).
utterance(Tree) -->
    { cost(5) }, command(Tree).
utterance(sents(Opener, Rest)) -->                      % If you can, come in.
    fronted(Opener), { cost(4) }, ( question(Rest) ; command(Rest) ; exclamation(Rest) ).
utterance(Tree) -->
    exclamation(Tree).
utterance(Oh) -->
    word(interjection, Oh), { cost(3) }.

exclamation(exclamation(np(What, Nominal), Clause)) --> % What big teeth you have!
    word(exclamative, What), nominal(noun, Nominal), { cost(2) }, maybe(clause(gap), Clause).
exclamation(exclamation(adjs(How, Adjective), Clause)) -->
    word(how, How), word(adjective, Adjective), { cost(2) }, maybe(clause(gap), Clause).

command(command(Predicate)) -->                         % Come in.
    predicate(base, whole, Predicate).
command(command(vp(Do, Not, Predicate))) -->
    word(auxiliary(base, base), Do), word(negation, Not), predicate(base, whole, Predicate).

statement(Level, Tree) -->
    bare_statement(Level, Tree).
statement(Level, sents(Opener, Statement)) -->          % On the way, she met a wolf.
    fronted(Opener), ( bare_statement(Level, Statement) ; { cost(1) }, statement(Level, Statement) ).

bare_statement(embedded, Clause) -->
    clause(whole, Clause).
bare_statement(main, sent(Subject, Aside, Predicate)) -->
    subject(Subject), maybe(aside, Aside), main_predicate(Predicate).
bare_statement(_, inverted(Place, Verb, Subject, Rest)) -->  % In the wood lived a witch.
    ( prepositional_phrase(whole, Place) ; adverb_phrase(Place) ; word(particle, Place) ),
    { cost(3) }, word(verb(finite, intransitive), Verb), noun_group(nom, Subject),
    adjuncts(whole, Rest).
bare_statement(_, sent(np(There), vp(Verb, Subject, Rest))) -->  % There lived a king.
    word(there, There), word(verb(finite, intransitive), Verb), noun_group(nom, Subject),
    adjuncts(whole, Rest), { cost(1) }.
bare_statement(_, sents(Never, Clause)) -->             % Never had he seen it.
    adverb_phrase(Never), { cost(4) }, inversion(whole, Clause).
bare_statement(main, topic(Object, Clause)) -->         % This he did.
    noun_phrase(acc, Object), { cost(7) }, clause(gap, Clause).

fronted(Tree) --> opener(Tree), ( comma ; { cost(2) } ).
fronted(Tree) --> adverb_phrase(Tree).
fronted(Tree) --> word(particle, Tree), { cost(5) }.    % Up he got.
fronted(Tree) --> set_off(Tree), comma.

opener(Tree) --> adverb_phrase(Tree).
opener(Tree) --> prepositional_phrase(whole, Tree).
opener(Tree) --> adverbial_clause(Tree).
opener(Tree) --> measure_phrase(Tree).

set_off([Oh, Name]) --> word(interjection, Oh), maybe(addressee, Name).
set_off(Tree) --> ( participle(Tree) ; purpose(Tree) ; adjective_phrase(Tree) ), { cost(3) }.
set_off(vocative(Name)) --> noun_phrase(acc, Name), { cost(7) }.
set_off(condition(Clause)) --> inversion(whole, Clause), { cost(5) }.  % Had he known, ...

addressee(vocative(Name)) --> pause, noun_phrase(acc, Name), { cost(3) }.

clause(Gap, sent(Subject, Aside, Predicate)) -->
    subject(Subject), maybe(aside, Aside), predicate(finite, Gap, Predicate).

%   The clauses that one conjunction governs: when he came and she saw him
clauses(Tree) -->
    statement(embedded, Tree).
clauses(sents(First, And, Rest)) -->
    statement(embedded, First), ( { cost(1) } ; comma, { cost(2) } ), word(coordinator, And),
    clauses(Rest).

subject(Tree) --> noun_group(nom, Tree).
subject(np(There)) --> word(there, There).
subject(Tree) --> { cost(6) }, ( gerund(Tree) ; purpose(Tree) ; embedded_question(Tree) ).
subject(complement(That, Clause)) --> word(that, That), { cost(7) }, clause(whole, Clause).

aside([]) --> comma, { cost(2) }.
aside(Tree) --> comma, fronted(Tree), { cost(1) }.
aside(emphatic(Self)) --> word(reflexive, Self), { cost(1) }.

                 /*******************************
                 *  QUESTIONS AND SUBORDINATION *
                 *******************************/

question(question(Clause)) -->                          % Did he see her?
    { cost(2) }, inversion(whole, Clause).
question(question(Wh, Clause)) -->                      % Whom did he see?
    { gap(Gap) }, wh_phrase(Gap, Wh), inversion(Gap, Clause).
question(question(sent(Who, Predicate))) -->            % Who saw her?
    wh_phrase(gap, Who), { cost(2) }, predicate(finite, whole, Predicate).

inversion(Gap, inverted(Auxiliary, Not, Subject, Predicate)) -->
    { form(Form) }, word(auxiliary(finite, Form), Auxiliary), maybe(word(negation), Not),
    subject(Subject), predicate(Form, Gap, Predicate).
inversion(Gap, inverted(Verb, Not, Subject, Rest)) -->  % Is he a king? Hast thou a knife?
    { member(Frame, [linking, transitive]) }, word(inverting(Frame), Verb),
    maybe(word(negation), Not), subject(Subject), after_verb(Frame, Gap, Rest).

wh_phrase(gap, np(Who)) --> word(wh_pronoun, Who).
wh_phrase(gap, np(Which, pp(Of, Them))) -->
    word(wh_pronoun, Which), word(of, Of), noun_phrase(acc, Them).
wh_phrase(gap, np(Which, Nominal)) --> word(wh_determiner, Which), nominal(noun, Nominal).
wh_phrase(gap, adjs(How, Adjective)) --> word(how, How), word(adjective, Adjective).
wh_phrase(whole, Where) --> word(wh_adverb, Where).
wh_phrase(whole, advs(How, Adverb)) --> word(how, How), word(adverb, Adverb).
wh_phrase(whole, pp(With, Whom)) --> word(preposition, With), { cost(1) }, wh_phrase(gap, Whom).

embedded_question(complement(Wh, Clause)) -->           % where she was going
    { gap(Gap) }, wh_phrase(Gap, Wh), ( clause(Gap, Clause) ; infinitive(Gap, Clause) ).
embedded_question(complement(sent(Who, Predicate))) -->
    wh_phrase(gap, Who), predicate(finite, whole, Predicate).
embedded_question(complement(Why)) -->
    word(wh_adverb, Why), { cost(3) }.
embedded_question(complement(Whether, Clause)) -->
    word(whether, Whether), ( clauses(Clause) ; infinitive(whole, Clause) ).

complement(whole, Tree) -->
    that_clause(Tree).
complement(whole, complement(Clause)) -->               % said he was tired
    ( { cost(1) }, clause(whole, Clause) ; { cost(4) }, clauses(Clause) ).
complement(whole, Tree) -->
    embedded_question(Tree).
complement(whole, complements(First, And, Rest)) -->
    ( that_clause(First) ; embedded_question(First) ), pause, word(coordinator, And),
    ( that_clause(Rest) ; embedded_question(Rest) ).
complement(gap, complement(That, Clause)) -->           % the man whom she said that she loved
    maybe(word(that), That), { cost(2) }, clause(gap, Clause).
complement(gap, complement(Predicate)) -->              % the man who she said had left
    { cost(4) }, predicate(finite, whole, Predicate).

that_clause(complement(That, Clause)) -->
    word(that, That), pause, clauses(Clause).

adverbial_clause(adverbial(Just, When, Clause)) -->
    maybe(word(focus), Just), word(subordinator, When), clauses(Clause).
adverbial_clause(adverbial(While, Reduced)) -->         % while walking; if possible
    word(subordinator, While), { cost(3) },
    ( participle(Reduced) ; adjective_phrase(Reduced) ; infinitive(whole, Reduced) ).

comparison(comparison(Than, Standard)) -->              % than he had thought; as before
    word(comparison, Than), { cost(2) },
    (   clause(gap, Standard) ; clause(whole, Standard) ; adjunct(Standard)
    ;   noun_phrase(nom, Standard)
    ).

relative_clause(relative(Who, Aside, Predicate)) -->    % who lived there
    relative_phrase(Who), maybe(aside, Aside), predicate(finite, whole, Predicate).
relative_clause(relative(Whom, Clause)) -->             % that the queen saw
    relative_phrase(Whom), { cost(1) }, clause(gap, Clause).
relative_clause(relative(Where, Clause)) -->            % where he lived
    word(relative_adverb, Where), { cost(1) }, clauses(Clause).
relative_clause(relative(pp(In, Which), Clause)) -->    % in which he lived
    word(preposition, In), relative_phrase(Which), statement(embedded, Clause).

relative_phrase(Who) --> word(relative, Who).
relative_phrase(np(Whose, Two, Nominal)) -->
    word(whose, Whose), maybe(quantity, Two), nominal(noun, Nominal).

infinitive(Gap, infinitive(Not, To, Predicate)) -->
    maybe(word(negation), Not), word(to, To), predicate(base, Gap, Predicate).

purpose(purpose(Infinitive)) -->
    infinitive(whole, Infinitive).
purpose(purpose(For, Subject, Infinitive)) -->          % for him to eat
    word(for, For), noun_group(acc, Subject), { gap(Gap) }, infinitive(Gap, Infinitive).

participle(participle(Predicate)) -->
    predicate(pres_part, whole, Predicate).
participle(participle(Predicate)) -->
    { cost(1) }, predicate(passive, whole, Predicate).

gerund(gerund(Predicate)) -->
    predicate(pres_part, whole, Predicate).

                 /*******************************
                 *         VERB PHRASES         *
                 *******************************/

%   What follows ", and" is likelier to belong to the main clause.
main_predicate(Tree) -->
    predicate(finite, whole, Tree).
main_predicate(vps(First, Rest)) -->
    predicate(finite, whole, First), sequel(Rest).

sequel([And, Predicate]) -->
    pause, word(coordinator, And), main_predicate(Predicate).
sequel([And, vp(Opener, Predicate)]) -->                % and in the morning went home
    pause, word(coordinator, And), pause, fronted(Opener), { cost(1) }, main_predicate(Predicate).
sequel([Next, Rest]) -->
    comma, { cost(1) }, predicate(finite, whole, Next), sequel(Rest).

predicate(Form, Gap, Tree) -->
    verb_phrase(Form, Gap, Tree).
predicate(Form, Gap, vps(First, Rest)) -->
    verb_phrase(Form, Gap, First), further_predicate(Form, Gap, Rest).
predicate(Form, Gap, vps(Either, First, Rest)) -->      % neither ate nor slept
    word(correlative, Either), verb_phrase(Form, Gap, First), further_predicate(Form, Gap, Rest).

further_predicate(Form, Gap, [And, Predicate]) -->
    ( [] ; comma, { cost(1) } ), word(coordinator, And), predicate(Form, Gap, Predicate).
further_predicate(Form, gap, [And, Predicate]) -->
    pause, word(coordinator, And), { cost(3) }, predicate(Form, whole, Predicate).
further_predicate(Form, whole, [Next, Rest]) -->
    comma, { cost(2) }, verb_phrase(Form, whole, Next), further_predicate(Form, whole, Rest).

verb_phrase(Form, Gap, vp(Verb, Rest)) -->
    { Form \== passive, frame(Frame) },
    word(verb(Form, Frame), Verb), after_verb(Frame, Gap, Rest).
verb_phrase(passive, Gap, vp(Verb, Rest)) -->           % the subject fills the verb's gap
    { frame(Frame), Frame \== linking },
    word(verb(past_part, Frame), Verb),
    (   { Gap == whole }, after_verb(Frame, gap, Rest)
    ;   { Gap == gap, cost(2) }, complements(Frame, gap, Objects), adjuncts(gap, Adjuncts),
        { Rest = [Objects, Adjuncts] }
    ;   { Gap == gap, Frame == ditransitive, cost(2) }, adjuncts(whole, Rest)
    ).
verb_phrase(Form, Gap, vp(Auxiliary, Predicate)) -->
    { Form \== passive, form(Governed) },
    word(auxiliary(Form, Governed), Auxiliary), predicate(Governed, Gap, Predicate).
verb_phrase(finite, whole, vp(Auxiliary, Not)) -->      % but he could not
    { member(Governed, [base, past_part]), cost(4) },
    word(auxiliary(finite, Governed), Auxiliary), maybe(word(negation), Not).
verb_phrase(Form, Gap, vp(Adverb, Phrase)) -->
    (   adverb_phrase(Adverb)
    ;   word(floating, Adverb), { cost(1) }
    ;   { Form \== finite }, word(negation, Adverb)
    ;   { Form \== finite, cost(5) }, ( prepositional_phrase(whole, Adverb) ; comma, fronted(Adverb) )
    ),
    verb_phrase(Form, Gap, Phrase).

after_verb(Frame, Gap, [Complements, Adjuncts]) -->
    complements(Frame, Gap, Complements), adjuncts(whole, Adjuncts).
after_verb(Frame, gap, [Complements, Adjuncts]) -->     % the house that he lived in
    { memberchk(Frame, [intransitive, transitive, linking]) },
    complements(Frame, whole, Complements), adjuncts(gap, Adjuncts).

%   frames.pl has an example of each frame.
complements(intransitive, whole, []) -->
    [].
complements(transitive, Gap, Object) -->
    object(Gap, Object).
complements(transitive, whole, [Particle, Object]) -->  % put on her nightgown
    word(particle, Particle), { cost(1) }, object(whole, Object).
complements(transitive, whole, [Early, Object]) -->     % saw in the wood a great bear
    ( prepositional_phrase(whole, Early) ; adverb_phrase(Early) ; word(adjective, Early) ),
    { cost(5) }, object(whole, Object).
complements(ditransitive, whole, [Receiver, Particle, Object]) -->
    object(whole, Receiver), maybe(word(particle), Particle), { cost(1) }, object(whole, Object).
complements(ditransitive, gap, Object) -->
    { cost(1) }, object(whole, Object).
complements(linking, Gap, [Not, Adverbs, Attribute]) -->
    maybe(word(negation), Not), any(inner_adverb, Adverbs), attribute(Gap, Attribute).
complements(clausal, Gap, [Hearer, Complement]) -->
    maybe(before_clause, Hearer), complement(Gap, Complement).
complements(telling, Gap, [Hearer, Early, Complement]) -->
    object(whole, Hearer), maybe(before_clause, Early), complement(Gap, Complement).
complements(telling, gap, Complement) -->               % was told that ...
    complement(whole, Complement).
complements(speech, whole, [Rest, speech(Speech)]) -->
    maybe(addressed, Rest),
    ( word(mark(quote), _) ; word(mark(comma), _), { cost(4) } ),
    ( sentence(Speech) ; { cost(6) }, fragment(Speech) ).
complements(speech, whole, Yes) -->
    word(interjection, Yes), { cost(2) }.
complements(infinitive, Gap, [Adverb, Infinitive]) -->
    maybe(inner_adverb, Adverb), infinitive(Gap, Infinitive).
complements(object_infinitive, Gap, [Object, Infinitive]) -->
    object(whole, Object), infinitive(Gap, Infinitive).
complements(object_infinitive, gap, Infinitive) -->
    infinitive(whole, Infinitive).
complements(gerund, Gap, gerund(Predicate)) -->
    predicate(pres_part, Gap, Predicate).
complements(modal, Gap, infinitive(Predicate)) -->
    { cost(2) }, predicate(base, Gap, Predicate).
complements(bare_infinitive, Gap, small(Object, Predicate)) -->
    object(whole, Object), { cost(1) }, predicate(base, Gap, Predicate).
complements(resultative, whole, small(Object, Result)) -->
    object(whole, Object), { cost(1) }, result(Result).
complements(resultative, gap, Result) -->
    { cost(2) }, result(Result).
complements(naming, whole, small(Object, Name)) -->
    object(whole, Object), noun_group(acc, Name).
complements(naming, gap, Name) -->
    noun_group(acc, Name).

object(whole, Tree) --> noun_group(acc, Tree).
object(gap, []) --> [].

before_clause(Tree) -->
    ( prepositional_phrase(whole, Tree) ; adverb_phrase(Tree) ; word(particle, Tree) ), { cost(1) }.

inner_adverb(Tree) --> adverb_phrase(Tree), { cost(1) }.
inner_adverb(Tree) --> word(floating, Tree), { cost(1) }.

attribute(whole, Tree) --> adjective_phrase(Tree).
attribute(whole, Tree) --> noun_group(acc, Tree), { cost(1) }.
attribute(whole, Tree) --> ( prepositional_phrase(whole, Tree) ; word(particle, Tree) ), { cost(1) }.
attribute(whole, Tree) --> ( that_clause(Tree) ; embedded_question(Tree) ), { cost(2) }.
attribute(whole, Tree) --> noun_phrase(nom, Tree), { cost(4) }.  % it was he
attribute(whole, []) --> { cost(4) }.
attribute(gap, []) --> { cost(1) }.

result(Tree) --> adjective_phrase(Tree).
result(Predicate) --> { member(Form, [pres_part, passive]) }, predicate(Form, whole, Predicate).

adjuncts(whole, []) -->
    [].
adjuncts(Gap, [Adjunct|Rest]) -->
    ( adjunct(Adjunct) ; comma, loose_adjunct(Adjunct) ), adjuncts(Gap, Rest).
adjuncts(gap, [Phrase|Rest]) -->
    { cost(1) }, prepositional_phrase(gap, Phrase), adjuncts(whole, Rest).
adjuncts(gap, [purpose(Infinitive)]) -->
    { cost(4) }, infinitive(gap, Infinitive).

adjunct(Tree) --> prepositional_phrase(whole, Tree), { cost(1) }.
adjunct(Tree) --> adverb_phrase(Tree).
adjunct(Tree) --> word(particle, Tree), { cost(1) }.
adjunct(Tree) --> adverbial_clause(Tree), { cost(1) }.
adjunct(Tree) --> measure_phrase(Tree).
adjunct(Tree) --> purpose(Tree), { cost(2) }.
adjunct(Tree) --> comparison(Tree).
adjunct(Tree) --> participle(Tree), { cost(4) }.
adjunct(Tree) --> word(adjective, Tree), { cost(6) }.                  % went home hungry
adjunct(emphatic(Self)) --> word(reflexive, Self), { cost(3) }.
adjunct(adverbial(That, Clause)) -->                                   % ran so fast that ...
    word(that, That), { cost(4) }, clauses(Clause).
adjunct(Tree) --> relative_clause(Tree), { cost(7) }.                  % a man came who ...

loose_adjunct(Tree) --> adjunct(Tree), { cost(1) }.
loose_adjunct(Tree) --> ( participle(Tree) ; adjective_phrase(Tree) ), { cost(3) }.
loose_adjunct(vocative(Name)) --> noun_phrase(acc, Name), { cost(7) }.
loose_adjunct(Tree) --> complement(whole, Tree), { cost(8) }.

                 /*******************************
                 *         NOUN PHRASES         *
                 *******************************/

noun_group(Case, Tree) -->
    noun_phrase(Case, Tree).
noun_group(Case, nps(Both, First, Rest)) -->
    maybe(word(correlative), Both), noun_phrase(Case, First), further_nouns(Case, Rest).

further_nouns(Case, [And, Not, Last]) -->
    ( [] ; comma, { cost(2) } ), word(coordinator, And), { cost(1) },
    maybe(word(focus), Not), noun_group(Case, Last).
further_nouns(Case, [Next, Rest]) -->
    comma, { cost(1) }, noun_phrase(Case, Next), further_nouns(Case, Rest).

noun_phrase(Case, np(Pronoun)) -->
    word(pronoun(Case), Pronoun).
noun_phrase(Case, np(Pronoun, Rest)) -->                % them all; he who laughs
    word(pronoun(Case), Pronoun),
    ( word(floating, Rest), { cost(2) } ; pause, relative_clause(Rest), { cost(4) } ).
noun_phrase(Case, np(Only, Pronoun)) -->
    word(focus, Only), { cost(1) }, word(pronoun(Case), Pronoun).
noun_phrase(acc, np(Self)) -->
    word(reflexive, Self).
noun_phrase(_, Tree) -->
    full_noun_phrase(Tree).

full_noun_phrase(np(Core, Modifiers)) -->
    noun_core(Core), any(postmodifier, Modifiers).
full_noun_phrase(np(Only, Core, Modifiers)) -->         % not every student; only Mary
    word(focus, Only), noun_core(Core), any(postmodifier, Modifiers).
full_noun_phrase(np(What, relative(Clause))) -->        % what he wanted
    word(free_relative, What), { cost(2) },
    ( clause(gap, Clause) ; predicate(finite, whole, Clause) ).

noun_core([Specifier, Nominal]) -->
    specifier(Specifier), nominal(noun, Nominal).
noun_core([Specifier, Nominal]) -->                     % the Waterman
    specifier(Specifier), { cost(2) }, nominal(name, Nominal).
noun_core(Nominal) -->
    nominal(bare_noun, Nominal) ; nominal(name, Nominal).
noun_core([Specifier, Adjectives, Last]) -->            % the youngest
    specifier(Specifier), any(premodifier, Adjectives), word(adjective, Last), { cost(4) }.
noun_core([Determiner, Adjectives, Number]) -->         % the three; the little one
    maybe(determiners, Determiner), any(premodifier, Adjectives), number(Number), { cost(2) }.
noun_core([Too, This]) -->
    maybe(word(excess), Too), word(standalone, This), { cost(2) }.
noun_core([All, This]) -->
    word(predeterminer, All), word(standalone, This), { cost(2) }.
noun_core([Someone, Else]) -->
    word(indefinite, Someone), ( maybe(word(else), Else) ; word(adjective, Else), { cost(1) } ).
noun_core([The, Owner]) -->                             % it was the king's
    maybe(determiners, The), owner(Owner), { cost(5) }.

specifier([Determiners, Owners, Quantity]) -->
    determiners(Determiners), any(owner, Owners), maybe(quantity, Quantity).
specifier([Name, Owners, Quantity]) -->                 % old Mary's two sons
    ( nominal(genitive(name), Name) ; nominal(genitive(noun), Name), { cost(1) } ),
    any(owner, Owners), maybe(quantity, Quantity).
specifier(Quantity) -->
    quantity(Quantity).
specifier(All) -->
    word(predeterminer, All).
specifier([adjs(So, Adjective), A]) -->                 % so great a man
    word(degree, So), word(adjective, Adjective), word(determiner, A), { cost(2) }.

determiners([All, The]) -->
    maybe(word(predeterminer), All), word(determiner, The).

owner(Tree) --> nominal(genitive(noun), Tree).
owner(Tree) --> nominal(genitive(name), Tree), { cost(1) }.

quantity(Many) --> word(quantity, Many).
quantity([Too, Many]) --> word(excess, Too), word(quantity, Many).
quantity(Number) --> number(Number).

number([Bound, Number, Rest]) -->                       % at least two hundred and ten
    maybe(word(bound), Bound), word(numeral, Number), any(further_number, Rest).

further_number(Number) --> word(numeral, Number), { cost(1) }.
further_number([Or, Number]) --> word(coordinator, Or), word(numeral, Number), { cost(1) }.
further_number([Or, More]) --> word(coordinator, Or), word(quantity, More), { cost(1) }.

nominal(Class, [Adjectives, Nouns, Noun]) -->
    any(premodifier, Adjectives), any(word(modifier), Nouns), word(Class, Noun).

premodifier(Adjective) --> word(adjective, Adjective).
premodifier(adjs(Very, Adjective)) -->
    ( word(degree, Very), { cost(1) } ; word(adverb, Very), { cost(3) } ), word(adjective, Adjective).
premodifier([Adjective, And, Next]) -->                 % a big, bad wolf; an old and wise king
    word(adjective, Adjective), ( comma, { And = [] } ; word(coordinator, And) ), { cost(1) },
    premodifier(Next).
premodifier([First, Number]) -->                        % the first three
    word(adjective, First), word(numeral, Number), { cost(1) }.

postmodifier(pp(Of, Object)) --> word(of, Of), prepositional_object(Object).
postmodifier(Tree) --> prepositional_phrase(whole, Tree), { cost(2) }.
postmodifier(Tree) --> pause, relative_clause(Tree).
postmodifier(relative(Clause)) --> { cost(3) }, clause(gap, Clause).   % the key he lost
postmodifier(Tree) --> ( [] ; comma ), participle(Tree), { cost(3) }.  % a son named Bob
postmodifier(relative(Infinitive)) -->                                 % nothing to eat
    { gap(Gap), cost(3) }, infinitive(Gap, Infinitive).
postmodifier(Tree) --> that_clause(Tree), { cost(5) }.                 % the news that he had left
postmodifier(appositive(Tree)) --> comma, full_noun_phrase(Tree), { cost(5) }.
postmodifier(adjs(Very, Full, Phrase)) -->                             % a sack full of gold
    maybe(word(degree), Very), word(adjective, Full), { cost(3) },
    ( prepositional_phrase(whole, Phrase) ; comparison(Phrase) ).

                 /*******************************
                 *         OTHER PHRASES        *
                 *******************************/

prepositional_phrase(whole, pp(Preposition, Object)) -->
    word(preposition, Preposition), prepositional_object(Object).
prepositional_phrase(whole, pp(But, Object)) -->        % nothing but an otter
    word(exception, But), { cost(4) }, noun_group(acc, Object).
prepositional_phrase(whole, pps(pp(Preposition, Object), And, Adverbs, Rest)) -->
    word(preposition, Preposition), prepositional_object(Object), pause, word(coordinator, And),
    { cost(1) }, any(inner_adverb, Adverbs), prepositional_phrase(whole, Rest).
prepositional_phrase(gap, pp(Preposition)) -->
    word(preposition, Preposition).

prepositional_object(Tree) --> noun_group(acc, Tree).
prepositional_object(Tree) --> gerund(Tree), { cost(1) }.
prepositional_object(Tree) --> embedded_question(Tree), { cost(4) }.
prepositional_object(Tree) --> prepositional_phrase(whole, Tree), { cost(3) }.  % from under his coat
prepositional_object(Tree) --> ( word(adverb, Tree) ; word(place, Tree) ), { cost(4) }.  % till then
prepositional_object(Tree) --> word(adjective, Tree), { cost(6) }.              % for good
prepositional_object(small(Subject, Result)) -->                                % with his boots on
    noun_group(acc, Subject), ( result(Result) ; word(particle, Result) ), { cost(5) }.

adjective_phrase(Tree) -->
    graded_adjective(Tree).
adjective_phrase(adjs(Both, First, And, Rest)) -->
    maybe(word(correlative), Both), graded_adjective(First),
    pause, word(coordinator, And), adjective_phrase(Rest).
adjective_phrase(adjs(First, Rest)) -->
    graded_adjective(First), comma, { cost(2) }, adjective_phrase(Rest).

graded_adjective(Adjective) -->
    word(adjective, Adjective).
graded_adjective(adjs(Very, Adjective)) -->
    (   word(degree, Very) ; word(adverb, Very), { cost(1) } ; word(negation, Very), { cost(1) }
    ;   measure_phrase(Very)
    ),
    graded_adjective(Adjective).
graded_adjective(adjs(Adjective, Complement)) -->       % glad to see her; afraid of him
    word(adjective, Adjective),
    (   { gap(Gap) }, infinitive(Gap, Complement)
    ;   prepositional_phrase(whole, Complement)
    ;   { cost(2) }, complement(whole, Complement)
    ).

adverb_phrase(Adverb) --> word(adverb, Adverb).
adverb_phrase(Adverb) --> word(place, Adverb), { cost(2) }.
adverb_phrase(advs(Very, Rest)) --> word(degree, Very), adverb_phrase(Rest).
adverb_phrase(advs(First, And, Second)) -->             % up and down
    { member(Class, [adverb, particle]), cost(1) },
    word(Class, First), word(coordinator, And), word(Class, Second).

measure_phrase(measure(np(Specifier, Nominal), Later)) -->  % the next day; an hour later
    ( specifier(Specifier), { cost(1) } ; [], { Specifier = [], cost(3) } ),
    nominal(measure, Nominal), maybe(word(adverb), Later).

                 /*******************************
                 *     FRAGMENTS AND HELPERS    *
                 *******************************/

%   What is read of a sentence that has no parse.
fragments(fragments(Pieces)) -->
    pieces(Pieces).

pieces([Piece|Pieces]) -->
    pause, { cost(8) }, ( fragment(Piece) ; sentence(Piece) ; word(stray, Piece), { cost(2) } ),
    maybe(pieces, Pieces).

fragment(Tree) -->
    (   noun_group(acc, Tree) ; predicate(finite, whole, Tree) ; adjective_phrase(Tree)
    ;   adjunct(Tree) ; complement(whole, Tree), { cost(1) }
    ).

maybe(Phrase, Tree) --> call(Phrase, Tree).
maybe(_, []) --> [].

any(Phrase, [Tree|Trees]) --> call(Phrase, Tree), any(Phrase, Trees).
any(_, []) --> [].

pause --> word(pause, _).
comma --> word(comma, _).

gap(whole).
gap(gap).

form(base).
form(pres_part).
form(past_part).
form(passive).

frame(Frame) :-
    member(Frame, [intransitive, transitive, ditransitive, linking, clausal, telling, speech,
                   infinitive, object_infinitive, gerund, modal, bare_infinitive, resultative,
                   naming]).
