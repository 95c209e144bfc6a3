"""Telling a text that is plainly not English. In any doubt, it is English."""

import re

_SAMPLE = 3000  # characters, from each of three places
_WORD = re.compile(r"[^\W\d_]+")
_WITHIN_NAME = re.compile(r"(?: (?:d[aeiu]|de[lnrs]|dos|l[ae]s?|los|v[ao]n|y)\b){1,2}(?= [A-Z])")
_FUNCTION_WORDS = (
    "the of and to is that it for with his he she her they their them this are were be been have "
    "has had not you but from at by which would there what when who said we our your my its him "
    "can if or did does"
)
_ENGLISH = frozenset(_FUNCTION_WORDS.split())
# Words that English shares with these, such as "in", "a" and "was", are in neither list.
_OTHERS = {
    "French": "le la les des du un une et est il elle ils dans que qui pas pour sur avec au aux ce "
    "cette sa ses sont était avait ne je nous vous de à l d qu lui très mais",
    "German": "der die das und ist nicht ein eine einen er sie es mit von zu den dem auf für sich "
    "auch ich wir hat hatte aber ihr ihre ihm ihn sein seine im nach sehr wird sind",
    "Spanish": "el la los las un una y es que de en por con para su sus del al se lo él ella era "
    "está estaba muy pero le más como",
    "Italian": "il lo la gli le un una e è che di non per con del della nel sono era lei lui suo "
    "sua ha si molto ma al alla da",
    "Portuguese": "o os um uma e é que de não para com da dos em ele ela seu sua foi estava muito "
    "mas ao na por se",
    "Dutch": "de het een en van niet dat hij zij ze op voor zijn haar ik maar ook naar heeft te er",
    "Swedish, Danish or Norwegian": "och og att det som en ett på är er av af för inte ikke han "
    "hon hun jag jeg med til var sin har",
    "Polish": "nie się na że jest z do jak ale po jego jej był była od przez w",
    "Latin": "et est non cum ad ut sed qui quae quod ab ex esse sunt enim sit",
}
_FOREIGN = {language: frozenset(words.split()) for language, words in _OTHERS.items()}


def why_not_english(text: str) -> str | None:
    """What shows that `text` is in another language, if anything does."""
    middle = len(text) // 2
    samples = text[:_SAMPLE], text[middle : middle + _SAMPLE], text[-_SAMPLE:]
    sample = " ".join(samples) if len(text) > 3 * _SAMPLE else text
    # Names such as Le Mans and Juan de la Cruz are no evidence.
    words = _WORD.findall(_WITHIN_NAME.sub("", sample))
    small = [word for word in words if word.islower()]
    english = sum(word.lower() in _ENGLISH for word in words)
    if 8 * english > len(words):
        return None
    letters = "".join(words)
    if len(letters) >= 8 and sum(letter > "\u036f" for letter in letters) > 0.6 * len(letters):
        return "it is in another script"
    found = {name: [word for word in small if word in known] for name, known in _FOREIGN.items()}
    language = max(found, key=lambda name: len(found[name]))
    foreign = found[language]
    if len(set(foreign)) >= 3 and len(foreign) > max(2 * english, len(words) / 8):
        return f"it looks like {language}"
    accented = sum(not word.isascii() for word in small)
    if accented >= 4 and accented > max(4 * english, len(words) / 5):
        return "it has almost no English words"
    return None
