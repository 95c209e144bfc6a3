:- module(anaphora_parameter_types,
          [ checked_value/4,            % +Type, +Name, +Given, -Value
            must_be_parameter/2         % +Name, +Names
          ]).

/** <module> Checking the value that a user gives a parameter

A type is number(Low, High), where Low may be above(Bound); integer(Low, High);
one_of(Values); or list.
*/

:- use_module(faults).

%!  checked_value(+Type, +Name, +Given, -Value) is det.
%
%   @throws input_error(Message) if Given is not of that Type.

checked_value(Type, Name, Given, Value) :-
    (   typed(Type, Given, Checked)
    ->  Value = Checked
    ;   expectation(Type, Expected)
    ->  input_error("~w must be ~w, not ~w", [Name, Expected, Given])
    ;   input_error("the parameter ~w has the unknown type ~q", [Name, Type])
    ).

typed(number(Low, High), Given, Value) :-
    number(Given),
    (   Low = above(Bound)
    ->  Given > Bound
    ;   Given >= Low
    ),
    Given =< High,
    Value is float(Given).
typed(integer(Low, High), Given, Value) :-
    typed(number(Low, High), Given, _),
    Value is round(Given),
    Value =:= Given.
typed(one_of(Values), Value, Value) :-
    memberchk(Value, Values).
typed(list, Given, Values) :-
    flatten([Given], Values).

expectation(number(above(Low), High), Text) :-
    format(string(Text), "a number above ~w and at most ~w", [Low, High]).
expectation(number(Low, High), Text) :-
    format(string(Text), "a number from ~w to ~w", [Low, High]).
expectation(integer(Low, High), Text) :-
    format(string(Text), "a whole number from ~w to ~w", [Low, High]).
expectation(one_of(Values), Text) :-
    atomic_list_concat(Values, ', ', Listed),
    format(string(Text), "one of ~w", [Listed]).

%!  must_be_parameter(+Name, +Names:list(atom)) is det.

must_be_parameter(Name, Names) :-
    (   memberchk(Name, Names)
    ->  true
    ;   atomic_list_concat(Names, ', ', Text),
        input_error("~w is not a parameter; the parameters are ~w", [Name, Text])
    ).
