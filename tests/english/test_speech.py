"""Quotations, their speakers and addressees, and the pronouns I, you and we."""

import json

import pytest

from anaphora import TextMemory, resolve, rewrite
from anaphora.english.records import document_json

GATE = "Nora met Ivan at the gate.\n\n"


def name(document, entity):
    return None if entity is None else document.entities[entity].name


def participants(document):
    own = (pronoun for pronoun in document.pronouns if pronoun.kind in ("i", "you", "we"))
    return [name(document, pronoun.entity) for pronoun in own]


def speakers(document):
    return [name(document, quote.speaker) for quote in document.quotes]


@pytest.fixture(params=["memory", "linker"])
def read(request):
    return lambda text: resolve(text, request.param)


@pytest.mark.parametrize(
    "dialogue",
    [
        '"I am late," said Nora.\n\n"You always are."\n\n"I know."',
        "“I am late,” said Nora.\n\n“You always are.”\n\n“I know.”",
        "‘I am late,’ said Nora.\n\n‘You always are.’\n\n‘I know.’",
        "'I am late,' said Nora.\n\n'You always are.'\n\n'I know.'",
        "—I am late, said Nora.\n\n—You always are.\n\n—I know.",
        "NORA: I am late.\nIVAN: You always are.\nNORA: I know.",
    ],
)
def test_every_way_of_writing_a_dialogue_gives_the_same_people(read, dialogue):
    document = read(GATE + dialogue)
    hearers = [name(document, quote.addressee) for quote in document.quotes]
    assert [who.title() for who in speakers(document)] == ["Nora", "Ivan", "Nora"]
    assert [who.title() for who in hearers] == ["Ivan", "Nora", "Ivan"]
    assert [who.title() for who in participants(document)] == ["Nora"] * 3


@pytest.mark.parametrize(("last", "other"), [("Nora", "Ivan"), ("Ivan", "Nora")])
def test_a_late_tag_settles_the_turns_before_it(read, last, other):
    turns = f'"Is it far?"\n\n"Two miles."\n\n"Then we must hurry," said {last}.'
    assert speakers(read(GATE + turns)) == [last, other, last]


def test_a_vocative_gives_the_hearer_and_the_next_speaker(read):
    text = (
        'Nora, Ivan and Clara sat down.\n\n"Where were you, Clara?" asked Nora.\n\n"I was at home."'
    )
    document = read(text)
    assert speakers(document) == ["Nora", "Clara"]
    assert participants(document) == ["Clara", "Clara"]


def test_a_speech_of_several_paragraphs_keeps_its_speaker(read):
    text = GATE + 'Nora said, "I went to the mill.\n\n"Then I came home."\n\n"I see," said Ivan.'
    document = read(text)
    assert speakers(document) == ["Nora", "Nora", "Ivan"]
    assert [text[quote.start : quote.end] for quote in document.quotes] == [
        '"I went to the mill.',
        '"Then I came home."',
        '"I see,"',
    ]


def test_a_speech_tag_outweighs_a_better_known_person(read):
    text = 'Lydia came in. Lydia sat down.\n\n"I am busy," said the cook.'
    assert speakers(read(text)) == ["the cook"]


def test_a_thing_takes_part_only_if_it_is_said_to_speak(read):
    document = read(
        'Nora walked to Uppercross Cottage.\n\n"It is late." This was said with a sigh.'
    )
    assert [(speakers(document), quote.addressee) for quote in document.quotes] == [
        (["Nora"], None)
    ]
    assert speakers(read('Nora came in.\n\n"I am hot," said the kettle.')) == ["the kettle"]


def test_titles_and_scare_quotes_are_not_speech(read):
    document = read('Tom read "I Capture the Castle" twice. His so-called "friends" laughed.')
    assert document.quotes == ()
    assert participants(document) == [None]


def test_a_quotation_within_a_quotation_has_its_own_speaker(read):
    document = read("\"Tom said, 'I will come,' and I believed it,\" said Ann.")
    assert speakers(document) == ["Ann"]
    assert participants(document) == ["Tom", "Ann"]


@pytest.mark.parametrize("gap", ["\n\n", "\n"])
def test_a_letter_is_from_its_signature_and_to_its_greeting(read, gap):
    lines = ["Dear Clara,", "I hope you are well.", "Yours sincerely,", "Henry Pike"]
    document = read(gap.join(lines))
    writer, reader = participants(document)[:2]
    assert (writer, reader) == ("Henry Pike", "Clara")
    assert set(speakers(document)) == {"Henry Pike"}


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Greta, would you water the ferns tonight?", ["Greta"]),
        ("My name is Harriet, and I keep bees.", ["Harriet"] * 2),
        ("I am Tobias. My shop sells rope.", ["Tobias"] * 2),
        ('I opened the door.\n\n"Good morning, Lydia," said the cook to me.', ["Lydia"] * 2),
        ("I met Lydia. You would like my friend.", ["the narrator", "the reader", "the narrator"]),
        ("Here at Brightwick, we bake every loaf by hand.", ["Brightwick"]),
        ("At Fernhill Dairy we churn butter.", ["Fernhill Dairy"]),
        ("At Dover we took the boat.", ["the narrator and others"]),
        ("Listen, Hugo, you must rest.", ["Hugo"]),
        ("Hello, this is Sam. I am calling about the flat.", ["Sam"]),
        ("Anna: I am off.\nBen: Take my coat.", ["Anna", "Ben"]),
        ("Customer: My order is late.\nAgent: I am sorry.", ["Customer", "Agent"]),
        ("We, the tenants, ask that our roof be mended.", ["the tenants"] * 2),
        ('"We are late," said Nora.', ["Nora and others"]),
        ('"I am cold."', ["an unnamed speaker"]),
        ("Q: Where were you?\nA: I was at home.", ["A", "A"]),
        ("Note: I forgot the milk.\n\nWarning: I may be late.", ["the narrator"] * 2),
    ],
)
def test_i_you_and_we_are_resolved_everywhere(read, text, people):
    assert participants(read(text)) == people


def test_confidence_follows_the_evidence(read):
    document = read(GATE + '"I am late," said Nora.\n\n"I know."')
    tagged, untagged = document.quotes
    assert 0 < untagged.confidence < tagged.confidence <= 1
    assert document.pronouns[1].confidence < document.pronouns[0].confidence
    assert "speech tag" in [cue.name for cue in tagged.cues]
    assert "turn-taking" in [cue.name for cue in untagged.cues]


def test_quotations_are_in_the_json():
    document = resolve(GATE + '"You are late," said Nora.')
    record = json.loads(document_json("gate", document))
    (quote,) = record["quotes"]
    people = [record["entities"][quote[role]]["name"] for role in ("speaker", "addressee")]
    assert (quote["start"], quote["end"], people) == (28, 43, ["Nora", "Ivan"])


def test_rewriting_leaves_the_speakers_pronouns_alone():
    text = 'My name is Harriet. "I like you," I told Tom. We left.'
    assert rewrite(text) == text


def test_a_conversation_goes_on_when_the_text_does():
    memory = TextMemory()
    memory.read(GATE + '"I am late," said Nora.')
    memory.read('\n\n"I know."')
    assert speakers(memory.document) == ["Nora", "Ivan"]
    assert participants(memory.document) == ["Nora", "Ivan"]


@pytest.mark.parametrize("narrator", ["Watson", "Bath"])
def test_the_narrator_is_whom_the_others_call_by_name(read, narrator):
    turns = [
        "I went down to the village with Dupin.",
        f'"Mon Dieu, you are slow! Come along, {narrator}," said Dupin.',
        '"Where to, Dupin?" I asked.',
        f'"Monsieur, you will see. Do you know that house, {narrator}?"',
        '"I do," I replied.',
    ]
    document = read("\n\n".join(turns))
    assert speakers(document) == ["Dupin", narrator] * 2
    assert document.entities[document.pronouns[0].entity].sort == "person"


def test_prolog_is_asked_who_says_what():
    memory = TextMemory()
    memory.read(GATE + '"You are late. I waited," said Nora.')
    (answer,) = memory.query("says(Who, Whom, Words, _)")
    assert answer == {"Who": "nora_1", "Whom": "ivan_1", "Words": "“ You are late . I waited , ”"}
