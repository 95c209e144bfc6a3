:- module(anaphora_python_rewriting, [examine/3]).

/** <module> What Python calls to put noun phrases in the place of pronouns

This needs only the parse, so it works on a text that event memory no longer holds.
*/

:- use_module('../english/rewriting/repetition').
:- use_module('../english/rewriting/slots').
:- use_module('../english/text/quotes', [quote_column/6]).
:- use_module('../text/tree').

%!  examine(+Open:list, +Sentences:list, -Reply:list) is det.
%
%   A sentence is [BeginsParagraph, Words, Parse, Pronouns, Mentions]; Parse has the other columns
%   of tree/7, or is empty if nothing is asked. Open holds the mark of a quotation that is going
%   on. Reply is [OpenAfter, Findings], with a sentence's findings [Slots, Wordings] as slot/3 and
%   repetition/3 give them. A slot may also be `quoted`, and a wording is told if it is.

examine(Open0, Sentences, [Open, Findings]) :-
    foldl(findings, Sentences, Findings, Open0, Open).

findings([Begins, Words, Parse, Pronouns, Mentions], [Slots, Wordings], Open0, Open) :-
    ( Begins == true -> Marks = [] ; Marks = Open0 ),
    quoting(Marks, Words, Quotes, Open),
    (   Parse = [Lemmas, Tags, Relations, Heads]
    ->  tree(Words, Lemmas, Tags, Relations, Heads, Quotes, Tree),
        maplist(unquoted_slot(Tree), Pronouns, Slots),
        maplist(wording(Tree), Mentions, Wordings)
    ;   Slots = [],
        Wordings = []
    ).

%   Carrying the mark itself keeps a quotation open to the end of its paragraph, however long.
quoting(Marks, Words, Quotes, Open) :-
    append(Marks, Words, Marked),
    quote_column(Marked, 1, none, State, Column, _),
    same_length(Marks, Skipped),
    append(Skipped, Quotes, Column),
    (   State = open(Tick, _)
    ->  nth1(Tick, Marked, Mark),
        Open = [Mark]
    ;   Open = []
    ).

unquoted_slot(Tree, Index, Slot) :-
    (   quote(Tree, Index, 0)
    ->  slot(Tree, Index, Slot)
    ;   Slot = quoted
    ).

wording(Tree, [Head|Span], Wording) :-
    repetition(Tree, [Head|Span], Plain),
    (   is_dict(Plain)
    ->  ( quote(Tree, Head, 0) -> Quoted = false ; Quoted = true ),
        put_dict(quoted, Plain, Quoted, Wording)
    ;   Wording = Plain
    ).
