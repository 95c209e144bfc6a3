:- module(anaphora_nicknames,
          [ is_short_for/2,             % +Short, +Long
            are_short_for_one/2,        % +One, +Other
            is_nickname/1,              % +Word
            familiar_stem/2             % +Name, -Stem
          ]).

/** <module> The familiar forms of English given names */

:- use_module(wordnet).

term_expansion(nicknames(Text), Facts) :-
    split_string(Text, ";", " \n", Entries),
    findall(nickname(Short, Long),
            ( member(Entry, Entries),
              split_string(Entry, " :\n", " :\n", Strings),
              exclude(==(""), Strings, Words),
              maplist(atom_string, [Long|Shorts], Words),
              member(Short, Shorts)
            ),
            Facts).

% Those that are not just the start of the name, with or without a -y.
nicknames("abigail: abby gail; albert: bert bertie; alexander: sandy sasha alec; alexandra: sasha;
    alfred: fred alfie; amelia: emmy millie; andrew: andy drew; ann: nan nancy annie anne;
    anne: nan nancy annie; anthony: tony; arabella: bella; barbara: babs; bridget: biddy;
    caroline: carrie caddy; catherine: kate katie kitty cathy catharine katherine;
    cecilia: sissy cissy; charles: charlie charley chuck; charlotte: lottie charley;
    christopher: kit; deborah: debbie; dorothea: dolly dora; dorothy: dolly dot dottie;
    edmund: ned; edward: ned ted teddy eddie; eleanor: nell nelly nellie nora;
    elizabeth: lizzy lizzie liz beth bess bessy bessie betty betsy libby; ellen: nell nelly nellie;
    eugene: gene; frances: fanny; francis: frank; gerald: jerry; harriet: hattie hetty;
    helen: nell nelly nellie; henrietta: hetty etta; henry: harry hal hank; isabel: bella;
    isabella: bella; jacob: jake; james: jim jimmy jem jamie; jennifer: jenny; john: jack;
    joseph: joe joey; josephine: jo; katherine: kate katie kitty; lawrence: larry laurie;
    laurence: larry laurie; louisa: loo; margaret: meg maggie peggy madge; martha: patty;
    mary: molly polly; matilda: tilly; michael: mike mick; nathaniel: nat nate; nicholas: nick;
    rebecca: becky; richard: dick rick richie; robert: bob bobby robin; sarah: sally;
    stephen: steve; susan: sue susie; theodore: ted teddy; thomas: tom tommy; virginia: ginny;
    william: bill billy").

%!  is_short_for(+Short, +Long) is semidet.
%
%   Lizzy and Eliza are short for Elizabeth, and Freddy for Frederick. Paul is not for Paula.

is_short_for(Short, Long) :-
    (   nickname(Short, Long)
    ->  true
    ;   stem(Short, Stem),
        atom_concat(Stem, Rest, Long),
        atom_length(Stem, Length), Length >= 3,
        atom_length(Rest, Left),
        ( Stem == Short -> Left >= 2 ; Left =\= 1 ),
        Short \== Long,
        given_name(Long, Gender, _),
        given_name(Short, ShortGender, _),
        ( Gender == ShortGender ; Gender == unknown ; ShortGender == unknown )
    ->  true
    ).

stem(Name, Name).
stem(Name, Stem) :-
    member(Ending, [y, ie]),
    atom_concat(Long, Ending, Name),
    sub_atom(Long, _, 1, 1, Letter),
    sub_atom(Long, _, 1, 0, Letter),  % Freddy; Mary is not short for Martha
    ( Stem = Long ; sub_atom(Long, 0, _, 1, Stem) ).

%!  are_short_for_one(+One, +Other) is semidet.
%
%   As Lizzy and Eliza are.

are_short_for_one(One, Other) :-
    (   nickname(One, Long), is_short_for(Other, Long)
    ;   nickname(Other, Long), is_short_for(One, Long)
    ),
    !.

%!  is_nickname(+Word) is semidet.

is_nickname(Word) :-
    nickname(Word, _),
    !.

%!  familiar_stem(+Name, -Stem) is nondet.
%
%   A name and its familiar forms have one of these in common.

familiar_stem(Name, Stem) :-
    ( is_nickname(Name) -> true ; given_name(Name, _, _) ),
    ( Long = Name ; nickname(Name, Long) ),
    sub_atom(Long, 0, 3, _, Stem).
