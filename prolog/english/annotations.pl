:- module(anaphora_annotations,
          [ text_annotations/3,         % +Text, +Options, -Annotations
            parse_annotations/3         % +Sentences, +Options, -Annotations
          ]).

/** <module> A text's parse and links, for a Prolog that Python is not driving

Annotations is setup(Resolver, Weights), and then each
segment(Sentences, Heads, Links), as read_ahead/4 and record_links/1 want them.
*/

:- autoload(library(process), [process_create/3, process_wait/2]).
:- use_module('../support/faults').

%!  text_annotations(+Text, +Options:dict, -Annotations:list) is det.
%
%   @throws input_error(Message) if `anaphora annotate` is missing or refuses.

text_annotations(Text, Options, Annotations) :-
    command(Command),
    findall(Argument,
            ( member(Name, [resolver, weights]),
              get_dict(Name, Options, Value),
              format(atom(Argument), "--~w=~w", [Name, Value])
            ),
            Arguments),
    tmp_file_stream(utf8, File, Stream),
    call_cleanup(( call_cleanup(format(Stream, "~s", [Text]), close(Stream)),
                   printed_terms(Command, [annotate, File|Arguments], Annotations)
                 ),
                 delete_file(File)).

command(Command) :-
    (   ( beside_us('../../.venv/bin/anaphora', Place) ; Place = path(anaphora) ),
        absolute_file_name(Place, Found,
                           [access(execute), extensions(['', exe]), file_errors(fail)])
    ->  Command = Found
    ;   input_error("parsing English needs the `anaphora` command on the PATH", [])
    ).

printed_terms(Command, Arguments, Terms) :-
    process_create(Command, Arguments, [stdout(pipe(Out)), stderr(pipe(Err)), process(Process)]),
    call_cleanup(( read_stream_terms(Out, Terms), read_string(Err, _, Complaint) ),
                 ( close(Out), close(Err) )),
    (   process_wait(Process, exit(0))
    ->  true
    ;   normalize_space(string(Message), Complaint),
        input_error("~w", [Message])
    ).

read_stream_terms(Stream, Terms) :-
    read_term(Stream, Term, []),
    (   Term == end_of_file
    ->  Terms = []
    ;   Terms = [Term|Rest],
        read_stream_terms(Stream, Rest)
    ).

%!  parse_annotations(+Sentences:list, +Options:dict, -Annotations:list) is det.

parse_annotations(Sentences, Options, [setup(Resolver, Weights)|Segments]) :-
    beside_us('resolution/weights/memory.tsv', Shipped),
    put_dict(Options, _{resolver:memory, weights:Shipped}, Chosen),
    _{resolver:Resolver, weights:Weights} :< Chosen,
    (   memberchk(Resolver, [linker, neural])
    ->  input_error("~w needs its network, so give read_text/2 the text", [Resolver])
    ;   maplist(columns, Sentences, Columns),
        ( Columns == [] -> Segments = [] ; Segments = [segment(Columns, [], _{})] )
    ).

columns(Tokens, [0, Words, Lemmas, Tags, Relations, Heads]) :-
    length(Tokens, Length),
    forall(member(Token, Tokens), must_be_token(Length, Token)),
    maplist(column(Tokens), [1, 2, 3, 4, 5], [Words, Lemmas, Tags, Relations, Heads]),
    (   forall(between(1, Length, Index), reaches_root(Index, Heads, Length))
    ->  true
    ;   domain_error(dependency_tree, Tokens)
    ).

must_be_token(Length, Token) :-
    (   Token = token(Word, Lemma, Tag, Relation, Head)
    ->  must_be(list(atom), [Word, Lemma, Tag, Relation]),
        must_be(between(0, Length), Head)
    ;   type_error(token, Token)
    ).

column(Tokens, Place, Column) :-
    maplist(arg(Place), Tokens, Column).

reaches_root(0, _, _) :-
    !.
reaches_root(Index, Heads, Steps) :-
    succ(Fewer, Steps),
    nth1(Index, Heads, Head),
    reaches_root(Head, Heads, Fewer).

beside_us(Relative, Path) :-
    module_property(anaphora_annotations, file(Here)),
    absolute_file_name(Relative, Path, [relative_to(Here)]).
