"""The short usual name of each entity that has one.

An answer's confidence vouches for its antecedent, and not for the rest of that entity's mentions.
So other words are used only where they are plainly the same individual's.
"""

from bisect import bisect_left
from collections import Counter, defaultdict

from anaphora.english.documents import Document, Mention
from anaphora.english.parsing.parser import plain_words

# These tell apart the members of one family.
_TELLING_APART = frozenset({"mr", "mrs", "miss", "ms", "lady", "old", "young", "jr", "sr"})
_BESIDE = 12  # characters between a name and its description, as in "Eva, who is the mayor"


class Names:
    """Chooses among the names that the text itself uses, and makes up none."""

    def __init__(self, document: Document) -> None:
        self._entity_of: dict[Mention, int] = {}
        self._beside: dict[Mention, Mention] = {}
        self._forms: defaultdict[int, dict[str, list[Mention]]] = defaultdict(dict)
        self._uses: Counter[str] = Counter()
        self._usual: dict[tuple[int, str], str] = {}
        for entity in document.entities:
            nouns = [mention for mention in entity.mentions if not mention.is_pronoun]
            for place, mention in enumerate(nouns):
                if mention.kind != "name":
                    continue
                form = plain_words(mention.text)
                self._entity_of[mention] = entity.id
                self._forms[entity.id].setdefault(form, []).append(mention)
                self._uses[form] += 1
                for other in nouns[max(0, place - 1) : place + 2]:
                    if entity.number == "singular" and _describes(other, mention):
                        self._beside[other] = mention

    def usual(self, mention: Mention) -> Mention:
        """The mention whose words should stand for this one's referent."""
        name = self._beside.get(mention, mention)
        if (entity := self._entity_of.get(name)) is None:
            return mention
        given = plain_words(name.text)
        if (entity, given) not in self._usual:
            self._usual[entity, given] = self._best(entity, given)
        uses = self._forms[entity][self._usual[entity, given]]
        return uses[min(len(uses) - 1, bisect_left(uses, name.start, key=lambda use: use.start))]

    def _best(self, entity: int, given: str) -> str:
        """The commonest of the name and those of its shorter forms that nobody else bears."""
        forms, words = self._forms[entity], _words(given)
        kept = words & _TELLING_APART
        fitting = [
            form
            for form, uses in forms.items()
            if form == given or (kept <= _words(form) <= words and len(uses) == self._uses[form])
        ]
        return max(fitting, key=lambda form: (not _is_shouted(form), len(forms[form]), -len(form)))


def _describes(mention: Mention, name: Mention) -> bool:
    """A title such as the Admiral, or a contract's the Company, is as good as a name."""
    is_title = mention.text[mention.head[0] - mention.start].isupper()
    gap = max(mention.start - name.end, name.start - mention.end)
    return mention.kind != "name" and not is_title and gap <= _BESIDE


def _words(name: str) -> frozenset[str]:
    return frozenset(name.lower().replace("_", " ").replace(".", "").split())


def _is_shouted(form: str) -> bool:
    """As in a heading; a short word in capitals is an acronym."""
    return form.isupper() and len(form) > 5
