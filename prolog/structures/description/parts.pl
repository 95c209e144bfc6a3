:- module(anaphora_description_parts,
          [ part/2,                     % +Whole, -Part
            dependant/3                 % +Part, ?Role, -Filler
          ]).

/** <module> Walking through the description of a sentence */

%!  part(+Whole:dict, -Part:dict) is nondet.
%
%   Part is a clause, noun, group or quality at any depth in Whole, or Whole itself.

part(Whole, Part) :-
    (   is_dict(Whole, sentence)
    ->  member(Top, Whole.parts),
        part(Top, Part)
    ;   Part = Whole
    ;   dependant(Whole, _, Filler),
        part(Filler, Part)
    ).

%!  dependant(+Part:dict, ?Role, -Filler:dict) is nondet.
%
%   Role is a thematic role, a connective, `relative` or `member`.

dependant(Part, Role, Filler) :-
    member(Key, [arguments, adjuncts, links, modifiers]),
    get_dict(Key, Part, Pairs),
    member(Role-Filler, Pairs),
    Filler \== unstated.
dependant(Part, member, Filler) :-
    get_dict(members, Part, Members),
    member(Filler, Members).
