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
        self._usual: dict[tuple[int, str], str] = {}
        for entity in document.entities:
            for mention in entity.mentions:
                if mention.kind == "name" or entity.number == "singular":  # a group's names vary
                    self._entity_of[mention] = entity.id
                if mention.kind == "name":
                    form = plain_words(mention.text)
                    self._forms[entity.id].setdefault(form, mention)
                    self._uses[form][entity.id] += 1

    def usual(self, mention: Mention) -> Mention:
        """The mention whose words should stand for this one's referent."""
        entity = self._entity_of.get(mention)
        if entity is None or entity not in self._forms or _is_title(mention):
            return mention
        form = plain_words(mention.text) if mention.kind == "name" else ""
        if (entity, form) not in self._usual:
            self._usual[entity, form] = self._best(entity, form)
        best = self._usual[entity, form]
        return mention if best == form else self._forms[entity][best]

    def _best(self, entity: int, given: str) -> str:
        """Only a longer or shorter form of the `given` name is surely the same one."""
        fitting = [form for form in self._forms[entity] if not given or _is_form_of(given, form)]

        def merit(form: str) -> tuple[bool, bool, bool, int, int]:
            uses = self._uses[form]
            is_own = uses[entity] >= 0.8 * uses.total()
            is_quiet = not form.isupper() or len(form) < 6  # as a heading's capitals are not
            return is_own, is_quiet, len(form) <= len(given), uses[entity], -len(form)

        return max(fitting, key=merit)


def _is_title(mention: Mention) -> bool:
    """Such as the Admiral, or a contract's the Company."""
    return mention.kind == "definite" and mention.text[mention.head[0] - mention.start].isupper()


def _is_form_of(name: str, other: str) -> bool:
    """Emperor Norton is a form of Norton, but Norton Bridge is not."""
    own, others = (each.lower().replace("_", " ").split() for each in (name, other))
    return set(others) <= set(own) or (others[-len(own) :] == own and other.istitle())
