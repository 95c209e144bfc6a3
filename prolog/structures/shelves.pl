:- module(anaphora_structure_shelves,
          [ use_shelf/2,                % +Source, -State
            label_shelf/1,              % +Source
            unlabel_shelf/0,
            shelved/1,                  % ?Fact
            shelve/1,                   % +Fact
            shelve/2,                   % +Fact, -Reference
            unshelve/1,                 % ?Fact
            shelved_at/2                % +Reference, ?Fact
          ]).

/** <module> Where the facts of a text are kept

Each of the last few texts that were asked about has a shelf, which is a
module, so texts that take turns are not built again. Backtracking into a
question brings back its shelf.
*/

%   The shelves, the one used longest ago first.
:- dynamic shelf/1.
shelf(anaphora_shelf_1).
shelf(anaphora_shelf_2).
shelf(anaphora_shelf_3).
shelf(anaphora_shelf_4).

kinds([description/2, stored/3, link/2, undescribed/0, unbuilt/2,
       instance_concept/2, named/2, numbered/2]).

%!  use_shelf(+Source, -State) is det.
%
%   Use the shelf that is labelled Source, and State is `filled`; or else an `empty` one.

use_shelf(Source, State) :-
    (   shelf(Shelf), is_labelled(Shelf, Source)
    ->  State = filled
    ;   once(shelf(Shelf)),
        State = empty
    ),
    sig_atomic(( once(retract(shelf(Shelf))), assertz(shelf(Shelf)) )),
    b_setval(anaphora_shelf, Shelf),
    ( State == empty -> clear(Shelf) ; true ).

is_labelled(Shelf, source(Reader, Text, Choice)) :-
    nb_current(Shelf, source(Reader, Kept, Choice)),
    Kept == Text.

clear(Shelf) :-
    unlabel_shelf,
    kinds(Kinds),
    forall(member(Name/Arity, Kinds),
           ( dynamic(Shelf:Name/Arity), functor(Fact, Name, Arity), retractall(Shelf:Fact) )).

%!  label_shelf(+Source) is det.
%!  unlabel_shelf is det.
%
%   Only a labelled shelf is used again.

label_shelf(source(Reader, Text, Choice)) :-
    b_getval(anaphora_shelf, Shelf),
    (   is_list(Text)  % a link to a memory's list, not a copy, so comparing takes no time
    ->  nb_setval(Shelf, source(Reader, [], Choice)),
        nb_getval(Shelf, Label),
        nb_linkarg(2, Label, Text)
    ;   nb_setval(Shelf, source(Reader, Text, Choice))
    ).

unlabel_shelf :-
    b_getval(anaphora_shelf, Shelf),
    nb_setval(Shelf, none).

%!  shelved(?Fact) is nondet.
%!  shelve(+Fact) is det.
%!  shelve(+Fact, -Reference) is det.
%!  unshelve(?Fact) is nondet.
%!  shelved_at(+Reference, ?Fact) is semidet.
%
%   Fact is on the shelf in use.

shelved(Fact) :- b_getval(anaphora_shelf, Shelf), call(Shelf:Fact).
shelve(Fact) :- b_getval(anaphora_shelf, Shelf), assertz(Shelf:Fact).
shelve(Fact, Reference) :- b_getval(anaphora_shelf, Shelf), assertz(Shelf:Fact, Reference).
unshelve(Fact) :- b_getval(anaphora_shelf, Shelf), retract(Shelf:Fact).
shelved_at(Reference, Fact) :- b_getval(anaphora_shelf, Shelf), clause(Shelf:Fact, true, Reference).
