:- module(anaphora_dict_values,
          [ dict_values/2,              % +Dict, -Values
            values_dict/2               % +Values, -Dict
          ]).

/** <module> Dicts without their keys, which take half of a stored dict's memory */

:- dynamic values_dict/2, shape/3.

%!  dict_values(+Dict:dict, -Values:compound) is det.
%
%   The name of Values stands for Dict's tag and keys.

dict_values(Dict, Values) :-
    is_dict(Dict, Tag),
    (   shape(Tag, Dict, Found)
    ->  Values = Found
    ;   add_shape(Dict),
        dict_values(Dict, Values)
    ).

add_shape(Dict) :-
    dict_pairs(Dict, Tag, Pairs),
    pairs_keys(Pairs, Keys),
    pairs_keys_values(Open, Keys, Variables),
    dict_pairs(General, Tag, Open),
    gensym(values, Name),
    compound_name_arguments(Values, Name, Variables),
    assertz(values_dict(Values, General)),
    assertz(shape(Tag, General, Values)).

%!  values_dict(+Values:compound, -Dict:dict) is semidet.
