:- module(anaphora_turns,
          [ turns/3,                    % +Prose, +Passages, -Turns
            narration/3,                % +Prose, +Passages, -Spans
            narration_between/3         % +Earlier, +Later, -Ticks
          ]).

/** <module> Turns: the passages that one speaker says without a break

A turn is a dict:

  - first, last: ticks; parts: its passages' spans; vocatives: see vocatives.pl
  - tags: [], its surest speech tag, or [voice(Label, Hearer)] for labels such as Q and A
  - from, to: the ticks to which the narration on either side of it reaches
  - layout: paragraphs; crowded, where speakers do not get a paragraph each; or whole
*/

:- set_prolog_flag(optimise, true).
:- use_module(prose).
:- use_module(tags).
:- use_module(vocatives).

%!  narration(+Prose, +Passages:list, -Spans:list) is det.
%
%   Spans, some of them empty, lie before, between and after the passages.

narration(Prose, Passages, Spans) :-
    paragraphs(Prose, Paragraphs),
    Paragraphs = [First-_|_],
    last(Paragraphs, _-Last),
    gaps(Passages, First, Last, Spans).

gaps([], From, To, [From-To]).
gaps([passage(First, Last, _)|Passages], From, End, [From-To|Spans]) :-
    To is First - 1,
    Next is Last + 1,
    gaps(Passages, Next, End, Spans).

%!  narration_between(+Earlier:dict, +Later:dict, -Ticks) is det.

narration_between(Earlier, Later, Ticks) :-
    get_dict(last, Earlier, Last),
    get_dict(first, Later, First),
    Ticks is First - Last - 1.

%!  turns(+Prose, +Passages:list, -Turns:list(dict)) is det.

turns(Prose, Passages, Turns) :-
    narration(Prose, Passages, Spans),
    findall(Start-crowded, crowded(Prose, Passages, Start), Found),
    sort(Found, Pairs),
    list_to_assoc(Pairs, Crowded),
    pieces(Passages, Spans, Prose, Crowded, Pieces),
    joined(Pieces, Prose, Joined),
    maplist(completed(Prose), Joined, Turns).

crowded(Prose, Passages, Start) :-
    append(_, [passage(_, Last, closed), passage(First, End, _)|Later], Passages),
    same_paragraph(Prose, Last, First),
    (   First =:= Last + 1
    ->  true
    ;   is_tagged(Prose, Last, First),
        Later = [passage(Third, _, _)|_],
        same_paragraph(Prose, Last, Third),
        is_tagged(Prose, End, Third)
    ->  true
    ;   Later = [_, _, _, _, _, passage(Eighth, _, _)|_],
        same_paragraph(Prose, Last, Eighth)
    ),
    paragraph_at(Prose, Last, Start-_).

is_tagged(Prose, Last, Next) :-
    From is Last + 1,
    To is Next - 1,
    tag_after(Prose, From, To, tag(following, _, _)).

pieces([], _, _, _, []).
pieces([passage(First, Last, Form)|Passages], [From-Before, After-To|Spans], Prose, Crowded,
       [turn{first:First, last:Last, parts:[First-Last], tags:Tags, from:From, to:To,
             layout:Layout, form:Form}|Pieces]) :-
    paragraph_at(Prose, First, Start-End),
    (   Form = whole(_, Tags)
    ->  Layout = whole
    ;   ( get_assoc(Start, Crowded, Layout) -> true ; Layout = paragraphs ),
        Limit is min(End, To),
        findall(Tag,
                ( tag_after(Prose, After, Limit, Tag) ; tag_before(Prose, From, Before, Tag) ),
                Tags)
    ),
    pieces(Passages, [After-To|Spans], Prose, Crowded, Pieces).

joined([], _, []).
joined([Turn|Pieces], Prose, Turns) :-
    (   Pieces = [Next|Rest],
        goes_on(Prose, Turn, Next)
    ->  _{parts:Parts, tags:Tags} :< Turn,
        _{parts:[Part], tags:More, last:Last, to:To, form:Form} :< Next,
        ( More == Tags -> All = Tags ; append(More, Tags, All) ),
        put_dict(_{parts:[Part|Parts], tags:All, last:Last, to:To, form:Form}, Turn, Longer),
        joined([Longer|Rest], Prose, Turns)
    ;   Turns = [Turn|Others],
        joined(Pieces, Prose, Others)
    ).

goes_on(Prose, Turn, Next) :-
    _{last:Last, form:Form, layout:Layout, tags:Tags} :< Turn,
    _{first:First, form:NextForm, tags:NextTags} :< Next,
    (   Layout == whole
    ->  Form == NextForm
    ;   \+ same_paragraph(Prose, Last, First)
    ->  Form == open,
        First =:= Last + 1,
        NextForm \= whole(_, _)
    ;   First > Last + 1,
        Before is First - 2,
        \+ ( between(Last, Before, Tick), Tick > Last, is_stop(Prose, Tick) ),
        (   is_stop(Prose, First - 1)
        ->  ( Layout == paragraphs ; Tags = [tag(following, _, _)|_], NextTags == [] )
        ;   true
        ),
        \+ ( memberchk(tag(following, _, _), NextTags), Tags \== [] ),
        \+ ( memberchk(tag(introducing, Other, _), NextTags),
             Tags = [_|_],
             \+ memberchk(tag(_, Other, _), Tags)
           )
    ),
    !.

completed(Prose, Joined, Turn) :-
    _{parts:Backward, tags:Found, last:Last, layout:Layout} :< Joined,
    reverse(Backward, Parts),
    (   Layout \== whole,
        Parts = [_, _|_],
        paragraph_at(Prose, Last, _-Last),
        signature(Prose, Last, Writer)
    ->  Tags = [tag(signature, Writer, saying)]
    ;   member(Kind, [label, signature, following, introducing, loose, leading]),
        reverse(Found, InOrder),
        Tag = tag(Kind, _, _),
        memberchk(Tag, InOrder)
    ->  Tags = [Tag]
    ;   Tags = Found
    ),
    findall(Vocative,
            ( member(First-End, Parts),
              vocative(Prose, First, End, Vocative),
              \+ ( Tags = [tag(signature, Id, _)], arg(1, Vocative, Id) )
            ),
            Vocatives),
    del_dict(form, Joined, _, Plain),
    put_dict(_{parts:Parts, tags:Tags, vocatives:Vocatives}, Plain, Turn).
