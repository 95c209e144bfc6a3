"""Changes to a passage that leave its links as they are: genders, names and typography.

A network that reads each passage with either gender cannot guess a pronoun from an occupation.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from anaphora.support.resources import PROLOG

_PAIRS = """
he:she himself:herself mr:mrs mr:miss mr:ms mister:missus sir:madam sir:dame lord:lady man:woman
men:women boy:girl boys:girls gentleman:lady gentlemen:ladies lords:ladies lad:lass lads:lasses
father:mother fathers:mothers son:daughter sons:daughters brother:sister brothers:sisters
husband:wife husbands:wives uncle:aunt uncles:aunts nephew:niece nephews:nieces papa:mamma papa:mama
dad:mom dad:mum daddy:mommy pa:ma grandfather:grandmother grandpa:grandma grandpa:granny
grandson:granddaughter stepfather:stepmother stepson:stepdaughter godfather:godmother king:queen
kings:queens prince:princess princes:princesses emperor:empress duke:duchess earl:countess
baron:baroness tsar:tsarina master:mistress monsieur:madame monsieur:mademoiselle herr:frau
signor:signora widower:widow bridegroom:bride youth:maiden youth:damsel manservant:maid
bachelor:spinster boyfriend:girlfriend guy:gal fellow:woman chap:girl monk:nun abbot:abbess
wizard:witch sorcerer:sorceress god:goddess hero:heroine host:hostess landlord:landlady
waiter:waitress actor:actress tutor:governess schoolmaster:schoolmistress lordship:ladyship
chairman:chairwoman spokesman:spokeswoman businessman:businesswoman policeman:policewoman
englishman:englishwoman frenchman:frenchwoman fisherman:fisherwoman huntsman:huntress male:female
"""
_MALE_FIRST = [pair.split(":") for pair in reversed(_PAIRS.split())]
_TO_FEMALE = dict(_MALE_FIRST) | {"him": "her"}
_TO_MALE = {female: male for male, female in _MALE_FIRST} | {"hers": "his"}
_OPPOSITE = _TO_FEMALE | _TO_MALE
_ONLY_WITH_A_CAPITAL, _NEVER_WITH_ONE = {"miss", "ms"}, {"god"}
_NOT_ONLY_NAMES = {"April", "May", "June", "August", "America", "India", "China", "Paris", "Israel"}
_OTHER_QUOTES = str.maketrans("“”‘’", "‘’“”")
_OTHER_QUOTES_SHARE, _LOWER_CASE_SHARE, _RENAMED_SHARE = 0.2, 0.02, 0.25
_LONG = 200


class Variation:
    def __init__(self, passages: Iterable[Sequence[str]]) -> None:
        """The `passages` show which names are also ordinary words, and what follows *him*."""
        counts: Counter[str] = Counter()
        after_him: Counter[str] = Counter()
        for words in passages:
            counts.update(words)
            for word, following in pairwise(words):
                if word in (" him", " his"):
                    after_him[following] += 1 if word == " him" else -1
        self._after_him = {word: count > 0 for word, count in after_him.items()}
        self._is_female: dict[str, bool] = {}
        self._names: tuple[list[str], list[str]] = [], []
        for line in (PROLOG / "knowledge/tables/given_names.tsv").read_text("utf-8").splitlines():
            lower, gender, frequency = line.split("\t")
            name = lower.capitalize()
            is_word = counts[f" {lower}"] * 4 > counts[f" {name}"] or lower in _OPPOSITE
            if gender != "unknown" and not is_word and name not in _NOT_ONLY_NAMES:
                self._is_female[name] = gender == "female"
                self._names[gender == "female"].extend([name] * (5 if frequency == "common" else 1))

    def varied(self, words: Sequence[str], random: Random) -> Sequence[str]:
        # In a long passage more names are unknown, and so stay with the wrong pronouns.
        if random.random() < (0.3 if len(words) > _LONG else 0.5):
            words = self.swapped(words, random)
        elif random.random() < _RENAMED_SHARE:
            words = self._renamed(words, random, swap=False)
        if random.random() < _OTHER_QUOTES_SHARE:
            words = "\0".join(words).translate(_OTHER_QUOTES).split("\0")[: len(words)]
        if random.random() < _LOWER_CASE_SHARE:
            words = [word.lower() for word in words]
        return words

    def swapped(self, words: Sequence[str], random: Random) -> list[str]:
        """With pronouns, gendered nouns and given names of the other gender."""
        result = self._renamed(words, random, swap=True)
        for number, (word, following) in enumerate(pairwise([*words, "."])):
            bare = word.lstrip()
            if other := self._opposite(bare, following):
                result[number] = word.replace(
                    bare, other.capitalize() if bare[0].isupper() else other
                )
        return result

    def _opposite(self, word: str, following: str) -> str | None:
        form = word.lower()
        if form in ("her", "his"):
            is_last = not following.lstrip()[:1].isalnum()
            if form == "his":
                return "hers" if is_last else "her"
            is_object = self._after_him.get(following, is_last or following.endswith("ly"))
            return "him" if is_object else "his"
        if form in (_ONLY_WITH_A_CAPITAL if word == form else _NEVER_WITH_ONE):
            return None
        return _OPPOSITE.get(form)

    def _renamed(self, words: Sequence[str], random: Random, swap: bool) -> list[str]:
        result = list(words)
        places = [n for n, word in enumerate(words) if word.lstrip() in self._is_female]
        surnames = {words[n].lstrip() for n in places if self._is_surname(words, n)}
        new_names: dict[str, str] = {}
        for place in places:
            if (name := words[place].lstrip()) not in surnames:
                if name not in new_names:
                    new_names[name] = random.choice(self._names[self._is_female[name] != swap])
                result[place] = words[place].replace(name, new_names[name])
        return result

    def _is_surname(self, words: Sequence[str], place: int) -> bool:
        """It follows a given name, or a title of the other gender."""
        before = [word.lstrip() for word in words[max(0, place - 2) : place] if word != "."]
        if not (before and before[-1][:1].isupper()):
            return False
        other_titles = _TO_FEMALE if self._is_female[words[place].lstrip()] else _TO_MALE
        is_title = before[-1].lower() in other_titles.keys() - {"he", "she"}
        return is_title or words[place - 1].lstrip() in self._is_female
