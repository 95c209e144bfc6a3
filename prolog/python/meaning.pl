:- module(anaphora_meaning,
          [ grammar_meaning/4,          % +Corpus, +Choices, +Structures, -Report
            english_meaning/2           % +Structures, -Report
          ]).

/** <module> All that the structures hold on one text, for Python */

:- use_module('../thesis/comprehension').
:- use_module('../thesis/corpus').
:- use_module('../thesis/memory/memory', [take_sentences/2]).
:- use_module('../thesis/semantics/thesis_source', [parsed_source/3]).
:- use_module('../thesis/grammar/parser', [text_notes/3]).
:- use_module('../structures/description/instances', [named/2]).
:- use_module('../structures/store').
:- autoload('../english/discourse/text_events', [referent/2, referent_share/3]).
:- autoload('../english/semantics/english_source', [present_source/2]).

line_width(78).

%!  grammar_meaning(+Corpus, +Choices:dict, +Structures:list, -Report:dict) is det.
%!  english_meaning(+Structures:list, -Report:dict) is det.
%
%   Report is on Corpus (see corpus.pl) as a new memory reads it, or on the text
%   in event memory. It has `sentences`, `facts` as [Structure, Sentence, Text,
%   [Name|Arguments], Keys], the `unrepresented` words as [Sentence, Word], and
%   the grammar's `notes` or else `mentions` as [Instance, Tick], one of each entity.

grammar_meaning(Corpus, Choices, Structures, Report) :-
    begin_run(Corpus, Choices, Memory, Parses),
    maplist(comprehend(Memory), Parses),
    take_sentences(Memory, Parsed),
    parsed_source(Parsed, Structures, Sentences),
    with_new_store(Sentences, report(Found)),
    arg(1, Corpus, Source),
    text_notes(Source, Parses, Notes),
    put_dict(notes, Found, Notes, Report).

english_meaning(Structures, Report) :-
    present_source(Structures, Source),
    with_new_store(Source, ( report(Found), findall(Row, instance_mention(Row), Rows) )),
    put_dict(mentions, Found, Rows, Report).

instance_mention([Text, Tick]) :-
    named(Id, Instance),
    integer(Id),
    once(( referent_share(Tick, Id, _), referent(Tick, Best), Best == Id )),
    atom_string(Instance, Text).

report(_{sentences:Texts, facts:Facts, unrepresented:Omitted}) :-
    findall([Number, Text],
            ( described(Number, Sentence), get_dict(unrepresented, Sentence, Words),
              member(Word, Words), atom_string(Word, Text)
            ),
            Omitted),
    findall(Text, ( described(_, Sentence), get_dict(text, Sentence, Text) ), Texts),
    findall([Name, Number, Text, Data, Keys],
            ( described(Number, _),
              held(Structure, Number, Fact),
              atom_string(Structure, Name),
              fact_keys(Fact, Found),
              maplist(plain, Found, Keys),
              numbervars(Fact, 0, _),
              with_output_to(string(Text), laid_out(Fact, 0)),
              ( compound(Fact), Fact \= [_|_], Fact \= _:_ -> Term = Fact ; Term = fact(Fact) ),
              plain(Term, Data)
            ),
            Facts).

plain(Term, Data), is_list(Term) => maplist(plain, Term, Data).
plain(Term, Data), number(Term) => Data = Term.
plain(Term, Data), is_branch(Term) =>
    compound_name_arguments(Term, Name, Arguments),
    maplist(plain, [Name|Arguments], Data).
plain(Term, Data) => format(string(Data), "~W", [Term, [numbervars(true)]]).

is_branch(Term) :-
    compound(Term),
    Term \= _:_,
    Term \= '$VAR'(_),
    \+ is_dict(Term).

%   A term that is too wide keeps its leading leaves, and gives each other argument a line.
laid_out(Term, Indent) :-
    format(string(Line), "~W",
           [Term, [quoted(true), numbervars(true), spacing(next_argument), priority(999)]]),
    line_width(Width),
    string_length(Line, Length),
    (   Indent + Length > Width,
        brackets(Term, Open, [First|Others], Close)
    ->  write(Open),
        Deeper is Indent + 2,
        laid_out(First, Deeper),
        foldl(next_argument(Deeper), Others, First, _),
        write(Close)
    ;   write(Line)
    ).

brackets(List, "[", List, "]") :-
    is_list(List),
    !.
brackets(Term, Open, Arguments, ")") :-
    is_branch(Term),
    compound_name_arguments(Term, Name, Arguments),
    format(string(Open), "~q(", [Name]).

next_argument(Indent, Term, Previous, Term) :-
    (   ( is_branch(Term) ; is_branch(Previous) )
    ->  format(",~n~*c", [Indent, 0' ])
    ;   write(', ')
    ),
    laid_out(Term, Indent).
