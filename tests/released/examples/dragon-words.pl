% The words of dragon.txt that the tales lack.

noun(cave, neut).
noun(dragon, neut).
noun(egg, neut).
noun(friend, any).
noun(knight, masc).
noun(princess, femn).

possessive(its, neut, sing, 3).

verb(guard).
verb(roar).

adjective(brave).
adjective(golden).

determiner(two).
