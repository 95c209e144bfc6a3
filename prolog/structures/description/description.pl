:- module(anaphora_description, [sentence_description/4]).

/** <module> The one description of a sentence, from which every structure is built

docs/meaning.md lists the keys of sentence, clause, noun, group and quality.
*/

:- use_module('../../knowledge/pronouns').
:- use_module('../../text/clauses', [subject_of/3, own_subject/3, is_speech_verb/2]).
:- use_module('../../text/tree').
:- use_module(instances).
:- use_module(coordination).
:- use_module(omissions).
:- use_module(quantifiers).
:- use_module(thematic_roles).
:- use_module(verb_groups).
:- use_module(wording).

%!  sentence_description(+Number, +Tree, +Referents:list(pair), -Sentence:dict) is det.
%
%   Referents has Index-referent(Instance, Concept, Named) for the tokens
%   whose referent the reader knows.

sentence_description(Number, Tree, Referents, Sentence) :-
    compound_name_arity(Tree, _, Length),
    ( word(Tree, Length, ?) -> Asks = true, Mood = supposed ; Asks = false, Mood = stated ),
    quantifier_tokens(Tree, Expressed),
    findall(Index, unrepresented(Tree, Expressed, Index), Omitted),
    Context = context{tree:Tree, number:Number, referents:Referents, mood:Mood, antecedent:none,
                      expressed:Expressed, omitted:Omitted},
    findall(Part, ( attachment(Tree, Root, root, 0), root(Context, Root, Part) ), Parts),
    findall(Word, ( member(Index, Omitted), lower(Tree, Index, Word) ), Words),
    sentence_text(Tree, Text),
    Sentence = sentence{number:Number, text:Text, parts:Parts, question:Asks, unrepresented:Words}.

root(Context, Index, Part) :-
    (   is_spoilt(Context.tree, Context.omitted, Index)
    ->  sound_conjunct(Context.tree, Context.omitted, Index, Next),
        root(Context, Next, Part)
    ;   is_verb(Context.tree, Index)
    ->  clause(Context, Index, [], Part)
    ;   is_noun(Context.tree, Index)
    ->  nominal(Context, Index, Part)
    ;   child(Context.tree, Index, _, Child),
        root(Context, Child, Part)
    ).

                 /*******************************
                 *            CLAUSES           *
                 *******************************/

%   clause(+Context, +Index, +Gap, -Clause): Gap is [Noun] if the clause lacks
%   the noun that it modifies, as in "the key he lost", and otherwise [].

clause(Context0, Index, Gap, Clause) :-
    Tree = Context0.tree,
    core(Tree, Index, Verb, Children),
    verb_group(Tree, Verb, Children, Context0.expressed, Group),
    once(predicates(Tree, Verb, Children, [Predicate|Others], Rest)),
    (   ( is_conditional(Tree, Children) ; is_disjunct(Tree, Index, Group, Predicate) )
    ->  Context = Context0.put(mood, supposed)
    ;   Context = Context0
    ),
    subject(Context, Index, Rest, Subject, Dependants),
    predication(Context, Group, Subject, Dependants, Gap, Predicate, First),
    maplist(mentioned_again, Subject, Again),
    (   Subject = [Filler], may_be_nobody(Filler)
    ->  Shared = Context.put(nobody, true)
    ;   Shared = Context
    ),
    maplist(further_predication(Shared, Group, Again), Others, Further),
    convlist(link(Shared, Index), Dependants, Links),
    append(Further, Links, All),
    with_negation_shared(Tree, First.put(links, All), Clause).

is_conditional(Tree, Children) :-
    member(advcl-Condition, Children),
    connective(Tree, Condition, Connective),
    memberchk(Connective, [if, unless, even_if]).

further_predication(Context, Group, Subject, Predicate, Connective-Clause) :-
    arg(1, Predicate, Index),
    conjunction_before(Context.tree, Index, Connective),
    ( get_dict(nobody, Context, true) -> Own = Context.put(mood, supposed) ; Own = Context ),
    predication(Own, Group, Subject, [], [], Predicate, Clause).

%   "Is going to sing" is one clause. So are "was amazed", and "him king" in "made him king".
core(Tree, Index, Verb, Children) :-
    children(Tree, Index, Own),
    (   lower(Tree, Index, going),
        selectchk(xcomp-Main, Own, Outer),
        \+ tag(Tree, Main, 'VBG')
    ->  Verb = Main,
        children(Tree, Main, Inner0),
        exclude(tagged(Tree, 'TO'), Inner0, Inner),
        append([going-Index|Outer], Inner, Children)
    ;   lemma(Tree, Index, be),
        selectchk(acomp-Participle, Own, Outer),
        is_participle(Tree, Participle)
    ->  Verb = Participle,
        children(Tree, Participle, Inner),
        partition(is_auxiliary, Outer, Auxiliaries, Others),
        append([Auxiliaries, [auxpass-Index], Others, Inner], Children)
    ;   Verb = Index,
        (   is_verb(Tree, Index)
        ->  Children = Own
        ;   findall(nsubj-Subject, member(nsubj-Subject, Own), Subjects),
            ( is_noun(Tree, Index) -> Relation = attr ; Relation = acomp ),
            append(Subjects, [Relation-Index], Children)
        )
    ).

%   The parser takes it for an adjective.
is_participle(Tree, Index) :-
    verb_lemma(Tree, Index, Verb),
    \+ lower(Tree, Index, Verb),
    (   affects_feelings(Verb)
    ;   child(Tree, Index, _, By), lower(Tree, By, by)
    ).

tagged(Tree, Tag, _-Index) :-
    tag(Tree, Index, Tag).

%   Each predicate is predicate(Index, Lemma, Verb, OwnChildren), where Verb decides the roles.
predicates(Tree, Verb, Children, Predicates, Rest) :-
    ( lemma(Tree, Verb, be) ; \+ is_verb(Tree, Verb), \+ memberchk(auxpass-_, Children) ),
    (   selectchk(acomp-First, Children, Rest)
    ->  conjuncts(Tree, First, Adjectives),
        maplist(adjective_predicate(Tree), Adjectives, Predicates)
    ;   memberchk(expl-_, Children)
    ->  Predicates = [predicate(Verb, exist, exist, [])],
        Rest = Children
    ;   Predicates = [predicate(Verb, be, be, [])],
        Rest = Children
    ).
predicates(Tree, Verb, Children, [predicate(Verb, Name, Lemma, [])], Children) :-
    verb_lemma(Tree, Verb, Lemma),
    findall(Word, ( member(prt-Particle, Children), lower(Tree, Particle, Word) ), Particles),
    atomic_list_concat([Lemma|Particles], '_', Name).

adjective_predicate(Tree, Index, predicate(Index, Lemma, be, Children)) :-
    token_concept(Tree, Index, Lemma:_),
    children(Tree, Index, Children).

%   Subject is [] or [Filler].
subject(Context, Verb, Children, Subject, Rest) :-
    Tree = Context.tree,
    (   (   own_subject(Tree, Verb, Index)
        ;   memberchk(expl-_, Children), member(Relation-Index, Children), object(Relation)
        ;   memberchk(csubj-Index, Children)
        )
    ->  filler(Context, Index, Filler),
        Subject = [Filler],
        exclude(is_token(Index), Children, Rest)
    ;   Rest = Children,
        (   \+ memberchk(expl-_, Children), controller(Tree, Verb, Index)
        ->  understood(Context, Index, Filler),
            Subject = [Filler]
        ;   Subject = []
        )
    ).

is_token(Index, _-Index).

controller(Tree, Verb, Index) :-
    (   attachment(Tree, Verb, conj, First), child(Tree, First, expl, _)
    ->  child(Tree, First, Relation, Index), object(Relation)
    ;   subject_of(Tree, Verb, Index)
    ).

object(dobj).
object(attr).

predication(Context, Group, Subject, Shared, Gap, predicate(Index, Lemma, Verb, Own), Clause) :-
    token_instance(Context, event, Index, Lemma:1, Instance),
    append(Own, Shared, All),
    exclude(is_expressed(Context), All, Children),
    gap_place(Context.tree, Children, Gap, Left, Passed),
    foldl(functions(Context, Index, Passed), Children, Written, Left),
    findall(subject-Filler, member(Filler, Subject), Functions, Written),
    thematic_roles(Verb, Group.voice, Functions, Arguments0, Adjuncts),
    generalised(Group, Verb, Arguments0, Arguments),
    ( is_state(Verb) -> State = true ; State = false ),
    ( Verb == be, Lemma \== be -> Class = adjective ; Class = verb ),
    put_dict(Group,
             clause{instance:Instance, concept:Lemma:1, position:Index, mood:Context.mood,
                    predicate:Class, state:State, arguments:Arguments, adjuncts:Adjuncts, links:[]},
             Clause).

is_expressed(Context, _-Index) :-
    memberchk(Index, Context.expressed),
    attachment(Context.tree, Index, Relation, _),
    \+ memberchk(Relation, [dobj, dative, attr, npadvmod]).

%   The gap is a function of this clause (Left), or is Passed to its infinitive.
gap_place(_, _, [], [], []) :-
    !.
gap_place(Tree, Children, [Noun], Left, Passed) :-
    (   member(prep-Index, Children), children(Tree, Index, [])
    ->  lower(Tree, Index, Word),
        Left = [prep(Word)-Noun], Passed = []
    ;   ( memberchk(dobj-_, Children) ; memberchk(Noun.word, [time, day, place, way]) )
    ->  Left = [prep(at)-Noun], Passed = []
    ;   memberchk(xcomp-_, Children)
    ->  Left = [], Passed = [Noun]
    ;   Left = [object-Noun], Passed = []
    ).

functions(Context, Head, Gap, Relation-Index, Functions, Rest) :-
    findall(Function, function(Relation, Context, Head, Gap, Index, Function), Functions, Rest).

function(Relation, Context, _, _, Index, Function-Filler) :-
    memberchk(Relation-Function, [dobj-object, attr-attribute, oprd-attribute, acomp-attribute,
                                  npadvmod-adverb, advmod-adverb]),
    \+ opens_clause(Context, Index),
    (   Function == attribute
    ->  filler(Context.put(predicate, Index), Index, Filler)
    ;   filler(Context, Index, Filler)
    ).
function(dative, Context, _, _, Index, indirect-Filler) :-
    \+ child(Context.tree, Index, pobj, _),
    filler(Context, Index, Filler).
function(Relation, Context, _, _, Index, prep(Word)-Filler) :-
    memberchk(Relation, [prep, agent, dative]),
    prepositional(Context, Index, Word, Filler).
function(mark, Context, Head, _, Index, adverb-Filler) :-  % "Once there was ..."
    attachment(Context.tree, Head, root, _),
    lower(Context.tree, Index, once),
    quality(Context, Index, Filler).
function(xcomp, Context, _, Gap, Index, content-Clause) :-
    clause(Context.put(mood, embedded), Index, Gap, Clause).
function(ccomp, Context, Head, _, Index, content-Clause) :-
    \+ juxtaposed(Context.tree, Head, Index),
    clause(Context.put(mood, embedded), Index, [], Clause).

opens_clause(Context, Index) :-
    tag(Context.tree, Index, 'WRB'),
    attachment(Context.tree, Index, _, Verb),
    attachment(Context.tree, Verb, advcl, _).

%   The parser takes a clause before a semicolon for a complement.
juxtaposed(Tree, Head, Index) :-
    Index < Head,
    \+ is_speech_verb(Tree, Head).

prepositional(Context, Index, Word, Filler) :-
    Tree = Context.tree,
    lower(Tree, Index, First),
    child(Tree, Index, Relation, Child),
    (   ( Relation == pobj ; Relation == pcomp )
    ->  joined_words([First], Word),
        filler(Context, Child, Filler)
    ;   Relation == prep
    ->  prepositional(Context, Child, Second, Filler),
        atomic_list_concat([First, Second], '_', Word)
    ;   Relation == conj,
        prepositional(Context, Child, Word, Filler)
    ).

link(Context, Head, Relation-Index, Connective-Clause) :-
    Tree = Context.tree,
    is_verb(Tree, Index),
    (   Relation == conj
    ->  conjunction_before(Tree, Index, Connective),
        \+ is_spoilt(Tree, Context.omitted, Index)
    ;   Relation == advcl
    ->  connective(Tree, Index, Connective)
    ;   ( Relation == parataxis ; Relation == ccomp, juxtaposed(Tree, Head, Index) )
    ->  Connective = and
    ),
    (   (   memberchk(Connective, [unless, purpose, as_if, as_though, whether])
        ;   get_dict(nobody, Context, true), \+ own_subject(Tree, Index, _)
        )
    ->  clause(Context.put(_{mood:supposed, nobody:false}), Index, [], Clause)
    ;   clause(Context.put(nobody, false), Index, [], Clause)
    ).

                 /*******************************
                 *      NOUNS AND QUALITIES     *
                 *******************************/

filler(Context, Index, Filler) :-
    Tree = Context.tree,
    (   is_verb(Tree, Index), \+ attachment(Tree, Index, acomp, _), \+ child(Tree, Index, det, _)
    ->  clause(Context.put(mood, embedded), Index, [], Filler)
    ;   nominal(Context, Index, Filler)
    ).

nominal(Context, Index, Filler) :-
    conjuncts(Context.tree, Index, Indices),
    maplist(conjunct(Context), Indices, Members),
    (   Members = [Single]
    ->  Whole = Single
    ;   group_conjunction(Context.tree, Indices, Conjunction),
        group_instance(Context, Index, Instance),
        Whole = group{instance:Instance, concept:group:1, position:Index,
                      conjunction:Conjunction, members:Members}
    ),
    (   Context.expressed \== [], has_only(Context.tree, Index),
        \+ get_dict(quantifier, Whole, only),
        \+ is_attribute(Context.tree, Index)
    ->  Filler = Whole.put(only, true)
    ;   Filler = Whole
    ).

%   "He is only a boy" says no more than that he is one.
is_attribute(Tree, Index) :-
    attachment(Tree, Index, Relation, Verb),
    Relation \== nsubj,
    lemma(Tree, Verb, be),
    \+ child(Tree, Verb, expl, _).

%   The reader knows a coordination by its "and".
group_instance(Context, First, Instance) :-
    (   conjuncts(Context.tree, First, Indices),
        member(Index, Indices),
        child(Context.tree, Index, cc, And),
        memberchk(And-referent(Known, _, _), Context.referents)
    ->  Instance = Known
    ;   token_instance(Context, group, First, group:1, Instance)
    ).

conjunct(Context, Index, Filler) :-
    (   is_quality(Context.tree, Index)
    ->  quality(Context, Index, Filler)
    ;   is_relative(Context, Index)
    ->  Filler = Context.antecedent
    ;   noun(Context, Index, Filler)
    ).

is_quality(Tree, Index) :-
    tag(Tree, Index, Tag),
    memberchk(Tag, ['JJ', 'JJR', 'JJS', 'RB', 'RBR', 'RBS', 'WRB', 'RP', 'IN', 'VBN', 'VBG']),
    \+ child(Tree, Index, det, _),
    \+ ( attachment(Tree, Index, Relation, _), memberchk(Relation, [nsubj, nsubjpass, dobj]) ).

is_relative(Context, Index) :-
    Context.antecedent \== none,
    relative_word(Context.tree, Index).

relative_word(Tree, Index) :-
    lower(Tree, Index, Word),
    memberchk(Word, [who, whom, whose, which, that]).

quality(Context, Index, Quality) :-
    Tree = Context.tree,
    token_concept(Tree, Index, Concept),
    token_instance(Context, quality, Index, Concept, Instance),
    lower(Tree, Index, Word),
    findall(manner-Degree, ( child(Tree, Index, advmod, Very), quality(Context, Very, Degree) ),
            Modifiers),
    Quality = quality{instance:Instance, concept:Concept, position:Index, word:Word,
                      modifiers:Modifiers}.

noun(Context, Index, Noun) :-
    bare_noun(Context, Index, Bare),
    mentioned_again(Bare, Again),
    findall(Role-Filler,
            ( child(Context.tree, Index, Relation, Child),
              modifier(Relation, Context, Again, Child, Role, Filler)
            ),
            Modifiers),
    Noun = Bare.put(modifiers, Modifiers).

bare_noun(Context, Index, Noun) :-
    Tree = Context.tree,
    lower(Tree, Index, Word),
    token_concept(Tree, Index, Own),
    noun_form(Tree, Index, Form),
    ( describes(Context, Index) -> Describes = true ; Describes = false ),
    (   Describes == false,
        memberchk(Index-referent(Instance, Concept, Named), Context.referents)
    ->  true
    ;   Form == pronoun, is_reflexive(Word),
        attachment(Tree, Index, _, Verb), subject_of(Tree, Verb, Subject), Subject \== Index
    ->  understood(Context, Subject, Same),
        _{instance:Instance, concept:Concept, named:Named} :< Same
    ;   Concept = Own,
        ( Form == name -> Named = true ; Named = false ),
        unknown_instance(Context, Index, Form, Concept, Instance)
    ),
    quantifier(Tree, Index, Form, Quantifier, Number),
    Noun = noun{instance:Instance, concept:Concept, position:Index, word:Word, form:Form,
                named:Named, quantifier:Quantifier, number:Number, describes:Describes,
                modifiers:[]}.

%   Unresolved, "I" is one person throughout a narrative or a quotation, and "she" in a sentence.
unknown_instance(Context, Index, Form, Class:Sense, Instance) :-
    (   Form == pronoun, Class \== it
    ->  quote(Context.tree, Index, Quote),
        ( third_person(Class) -> Number = Context.number ; Number = all ),
        atomic_list_concat([Class, Number, Quote], ' ', Key),
        instance_named(Key, Class:Sense, Instance)
    ;   token_instance(Context, noun, Index, Class:Sense, Instance)
    ).

%   A predicate or an appositive says what something is, and stands apart from that thing.
describes(Context, Index) :-
    get_dict(predicate, Context, First),
    conjuncts(Context.tree, First, Indices),
    memberchk(Index, Indices),
    tag(Context.tree, Index, Tag),
    memberchk(Tag, ['NN', 'NNS']).

is_reflexive(eachother).
is_reflexive(Word) :- pronoun(Word, _, reflexive).

understood(Context, Index, Noun) :-
    (   is_relative(Context, Index)
    ->  Noun = Context.antecedent
    ;   conjuncts(Context.tree, Index, [_, _|_])
    ->  group_instance(Context, Index, Instance),
        mentioned_again(group{instance:Instance, concept:group:1, position:Index}, Noun)
    ;   bare_noun(Context, Index, Bare),
        mentioned_again(Bare, Noun)
    ).

mentioned_again(Filler, Noun) :-
    _{instance:Instance, concept:Concept, position:Position} :< Filler,
    Default = noun{instance:Instance, concept:Concept, position:Position, word:'', named:false,
                   number:singular, describes:false},
    ( is_dict(Filler, noun) -> Base = Filler ; Base = Default ),
    Noun = Base.put(_{form:understood, quantifier:none, modifiers:[]}).

modifier(Relation, Context, Noun, Index, attribute, Quality) :-
    memberchk(Relation, [amod, nmod, compound]),
    \+ ( Noun.named == true, tag(Context.tree, Index, 'NNP') ),
    \+ quantifying(Context.tree, Index),
    \+ memberchk(Index, Context.expressed),
    conjuncts(Context.tree, Index, Indices),
    member(Each, Indices),
    quality(Context, Each, Quality).
modifier(poss, Context, _, Index, possessor, Owner) :-
    nominal(Context, Index, Owner).
modifier(appos, Context, _, Index, identity, Filler) :-
    nominal(Context.put(predicate, Index), Index, Filler).
modifier(prep, Context, _, Index, Role, Filler) :-
    prepositional(Context, Index, Word, Filler),
    preposition_role(Word, Filler, Role).
modifier(Relation, Context, Noun, Index, relative, Clause) :-
    memberchk(Relation, [relcl, acl]),
    ( has_gap(Context.tree, Relation, Index) -> Gap = [Noun] ; Gap = [] ),
    clause(Context.put(antecedent, Noun), Index, Gap, Clause).

has_gap(Tree, relcl, Verb) :-
    own_subject(Tree, Verb, _),
    left_edge(Tree, Verb, First),
    \+ ( between(First, Verb, Index),
         relative_word(Tree, Index),
         \+ attachment(Tree, Index, mark, _)
       ).

token_instance(Context, Kind, Index, Concept, Instance) :-
    atomic_list_concat([Kind, Context.number, Index], ' ', Key),
    instance_named(Key, Concept, Instance).
