"""The short usual name of each entity that has one."""

from collections import Counter, defaultdict

from anaphora.english.documents import Document, Mention
from anaphora.english.parsing.parser import plain_words


class Names:
    """Chooses among the names that the text itself uses, and makes up none."""

    def __init__(self, document: Document) -> None:
        self._entity_of: dict[Mention, int] = {}
        self._forms: defaultdict[int, dict[str, Mention]] = defaultdict(dict)
        self._uses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._usual: dict[tuple[int, str], Mention] = {}
        for entity in document.entities:
            for mention in entity.mentions:
                self._entity_of[mention] = entity.id
                if mention.kind == "name":
                    form = plain_words(mention.text)
                    self._forms[entity.id].setdefault(form, mention)
                    self._uses[form][entity.id] += 1

    def usual(self, mention: Mention) -> Mention:
        """The mention whose words should stand for this one's referent."""
        entity = self._entity_of.get(mention)
        if entity is None or entity not in self._forms:
            return mention
        form = plain_words(mention.text) if mention.kind == "name" else ""
        if (entity, form) not in self._usual:
            self._usual[entity, form] = self._best(entity, form) or mention
        return self._usual[entity, form]

    def _best(self, entity: int, given: str) -> Mention | None:
        """Only a longer or shorter form of the `given` name is surely the same one."""
        forms = self._forms[entity]
        words = _words(given)
        fitting = [form for form in forms if not given or _nested(words, _words(form))]

        def merit(form: str) -> tuple[bool, bool, int, int]:
            uses = self._uses[form]
            is_own = uses[entity] >= 0.8 * uses.total()
            return is_own, not form.isupper() or len(form) < 6, uses[entity], -len(form)

        return forms[max(fitting, key=merit)] if fitting else None


def _words(name: str) -> frozenset[str]:
    return frozenset(name.lower().replace("_", " ").replace(".", "").split())


def _nested(one: frozenset[str], other: frozenset[str]) -> bool:
    return one <= other or other <= one
