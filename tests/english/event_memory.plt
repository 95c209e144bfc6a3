:- use_module('../../prolog/english/discourse/entities').
:- use_module('../../prolog/english/discourse/text_events').
:- use_module('../../prolog/knowledge/sorted_table').
:- use_module('../../prolog/knowledge/wordnet').
:- use_module('../../prolog/english/reader').

:- begin_tests(event_memory).

%   "Ann saw a girl. The girl hurt her."
read_example :-
    begin_text(recency, none, _{}),
    read_ahead([ [0, ['Ann', saw, a, girl], [ann, see, a, girl], ['NNP', 'VBD', 'DT', 'NN'],
                  [nsubj, root, det, dobj], [2, 0, 4, 2]],
                 [0, ['The', girl, hurt, her], [the, girl, hurt, her], ['DT', 'NN', 'VBD', 'PRP'],
                  [det, nsubj, root, dobj], [2, 3, 0, 3]]
               ], [], _, _),
    resolve_segment(_).

test(a_description_joins_its_entity, Entity == 4) :-
    read_example,
    referent(6, Entity).

test(a_pronoun_differs_from_its_subject, Name == 'Ann') :-
    read_example,
    referent(8, Entity),
    once(entity_name(Entity, Name)).

test(a_new_text_forgets_the_last, fail) :-
    read_example,
    begin_text(recency, none, _{}),
    entity(_, _).

test(bisection_finds_both_ends_and_the_middle) :-
    module_property(anaphora_sorted_table, file(Module)),
    file_directory_name(Module, Folder),
    directory_file_path(Folder, 'tables/verbs.tsv', File),
    csv_read_file(File, Rows, [separator(0'\t), convert(false)]),
    length(Rows, Count),
    forall(( member(Place, [1, 2, 4000, Count]), nth1(Place, Rows, Row) ),
           ( Row =.. [_, Verb, Category|_], table_row(verbs, Verb, [Category|_]) )).

test(a_missing_word_has_no_row, [forall(member(Word, ['', zzzz, dogg, '\u00e9t\u00e9'])), fail]) :-
    table_row(nouns, Word, _).

test(hypernyms, Parent == 'canine.2') :-
    noun_sense(dog, Synset, animal, _, _),
    hypernym(Synset, Parent).

:- end_tests(event_memory).
