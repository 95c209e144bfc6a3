"""What `rewrite` puts for a pronoun, and when it must not."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import anaphora
from anaphora.english.parsing.parser import pipeline
from anaphora.english.rewriting import DEFAULT_CONFIDENCE


def both(marked):
    """`<old|new>` marks each change."""
    change = r"<([^<>|]*)\|([^<>|]*)>"
    return re.sub(change, r"\1", marked), re.sub(change, r"\2", marked)


WORDING = [
    "Karl sold <his|Karl's> car. <He|Karl> was glad.",
    "The girls tied <their|the girls'> shoes.",
    "The children ate <their|the children's> lunch.",
    "An owl hooted. <It|The owl> was awake.",
    "The nun fell. A boy helped <her|the nun>.",
    "Soldiers came. Anna fed <them|the soldiers>.",
    "Background\nMaria Lopez joined the firm as an analyst. <She|Maria Lopez> leads it all.",
    "Role: Engineer\r\nPaul Reed joined the firm in the spring. <He|Paul Reed> likes Go.",
    "The firm grew fast, and in the spring of that year it all fell to\nMaria\nLopez, who "
    "had joined as an analyst long before. <She|Maria Lopez> stayed.",
    "Zoë ran. <She|Zoë> fell.",
    "Will lost <his|Will's> ticket.",
    "Cicely works at a bank. <She|Cicely> is rich.",
    "Niles said that <he|Niles> would come.",
    "Ines lost <her|Ines's> ticket.",
    "Owls are birds. <They|Owls> eat mice.",
    "The cause is plain: Auditors found the hole. Karl thanked <them|the auditors>.",
    "Guests who stay late get a key. <They|The guests> must return.",
    "Even experienced pilots make errors. <They|Experienced pilots> get tired.",
    "My uncle and aunt came. <They|My uncle and aunt> sat down.",
    "The actors and the singers took <their|the actors and the singers'> bows.",
    "The Hallidays had lost <their|the Hallidays'> dog.",
    "The King of Spain lost <his|the King of Spain's> crown.",
    "We dined at old Martha's. <She|Martha> served soup.",
    "Anna told <her|Anna's> friends.",
    "Anna found <her|Anna's> ticket and paid <her|Anna's> bill.",
    "Anna came. Karl called <her|Anna's> mother.",
    "Anna gave <her|Anna's> hand to Karl.",
    "Anna came. Karl saw <her|Anna's> house.",
    "Anna and Karl came. <They|Anna and Karl> sang.",
    "A fox and a crow met. <They|The fox and the crow> talked.",
    "Anna saw <her|Anna's> uncle. <He|Anna's uncle> waved.",
    "Three sailors came in. <They|The three sailors> sat down.",
    "Only the queen knew. The king asked <her|the queen>.",
    "The old\nman sat.  <He|The old man>\tslept.\r\n",
    "Anna is here. <She|Anna>’s lost <her|Anna’s> key.",
    "The mother-in-law frowned. <She|The mother-in-law> sat down.",
    "Tacitus himself laughed when <his|Tacitus's> pen broke.",
    "McDonald's opened. <It|McDonald's> was busy.",
    "Eva Lund, the mayor, resigned. <She|Eva Lund> was ill.",
    "Old Mr. Brown came home. <He|Mr. Brown> was tired.",
    "The iPhone fell. <It|The iPhone> broke.",
    "Helen Marsh runs the firm. Marsh is rich. Marsh said that <she|Marsh> would stay.",
    "Poor little Anne was lost. <She|Anne> was cold.",
    "THE KING CAME HOME. <HE|THE KING> WAS TIRED.",
    "{{tenant}} wrote today. <He|{{tenant}}> wants a key.",
    "Edith_Crane met Paul_Reed. <He|Paul_Reed> thanked <her|Edith_Crane>.",
    "The poet[3] came.[4] <He|The poet> sat down.",
    "Karl came. Anna saw <him|Karl>[2] and thanked <him|Karl>.³",
    "The gar-\ndener came. <He|The gardener> paid a vis-\nit.",
    "> > We met the new\n> > managers. <They|The new managers> were kind.\n",
]
AGREEMENT = [
    "The voters spoke. <They're|The voters are> tired.",
    "The voters spoke. <They’ve|The voters have> had enough.",
    "The nurse called. <She'll|The nurse will> come soon.",
    "The nurse called. <She'd|The nurse had> lost the key.",
    "The nurse called. <She'd|The nurse would> like a word.",
    "James called. <He's|James is> late.",
    "The customer phoned. <They|The customer> <want|wants> a refund and <are|is> angry.",
    "The customer phoned. <They|The customer> <do|does>n't know.",
    "The customer phoned. <They|The customer> <were|was> angry.",
    "The customer phoned. <They|The customer> will come and pay.",
    "The customer phoned. <They're|The customer is> angry.",
    "The customer phoned. <Have|Has> <they|the customer> paid?",
    "When a tenant leaves, <he or she|the tenant> must return the key.",
    "A tenant must return <his/her|the tenant's> key.",
]
UNCHANGED = [
    "Karl washed himself.",
    "Every sailor did his duty.",
    "The firm grew. No agent may sell its shares.",
    "Historians argue. Some of them doubt.",
    "The fan works and its so quiet.",
    "The fan is old.\n\nHow it works\n\nA motor turns.",
    "The loop is slow:\n\n    for it in rows:\n        total = it + 1\n$ run it\n",
    "The fan broke.\n\nFrom: Karl\nSubject: Re: it is broken.\n",
    "Neither Anna nor Eva lost her way.",
    "Nobody raised his hand.",
    "Few voters changed their minds.",
    "A lot of people lost their homes.",
    "Anna is late, isn't she?",
    "Karl lives on his own.",
    "Karl did his best.",
    "Half the cake was left. Karl ate it.",
    "None of the boys lost their way.",
    "Two of the boys lost their way.",
    "Ann Lee, pronouns: she, her, hers.",
    "The fan is old.\n\nHow it works\nA motor turns the blades round and round.",
    "Anna is her usual self.",
    "Dogs love their owners.",
    "Certain children miss their parents.",
    "Nearly all Danish voters said that they agree.",
    "The girls of the village sold their eggs.",
    "Anna came. The news made her shudder.",
    "Anna came. Karl took her home.",
    "Anna came. Karl wished her good morning.",
    "Anna came. The work gave her confidence.",
    "Anna stood with her back to the fire.",
    "Anna spent her last morning in bed.",
    "The boys ran. Anna saw them both.",
    "Anna and Karl ran. Both of them fell.",
    "The queen came. Her Majesty sat down.",
    "Karl Berg (he/him) is new.",
    "The firm grew. Karl runs IT for the firm.",
    "Olga left. “She was kind,” Karl said.",
    "Olga left. 'I liked her. She was kind,' Karl said.",
    'Olga left. Karl said: "Go on.\n\n"She was kind."',
    "The loop is slow. Write it = next(rows) or it.close() there.",
    "The page moved to https://example.org/it/its-page and to /srv/it/her.",
    "The loop is slow.\n\n```\nfor it in rows: print(it)\n```\n",
    "The game began. Run `make it` or --it now. #it",
]


@pytest.mark.parametrize("marked", WORDING + AGREEMENT + UNCHANGED)
def test_rewriting(marked):
    before, after = both(marked)
    assert anaphora.rewrite(before, confidence=0) == after


@pytest.mark.xfail(reason="the tagger misreads each first sentence", strict=False)
@pytest.mark.parametrize(
    "marked",
    [
        "Poor little Agnes wept. <She|Agnes> was cold.",
        "Owls hunt at night. <They|Owls> eat mice.",
        "Poor little Anne wept. <She|Anne> was cold.",
    ],
)
def test_a_noun_that_the_tagger_mistakes(marked):
    test_rewriting(marked)


def test_a_long_quotation_stays_to_its_end():
    text = 'Olga left. Karl said, "' + "The wind blew and the rain fell. " * 500 + 'She is gone."'
    assert anaphora.rewrite(text, confidence=0) == text


def test_by_default_only_sure_answers_are_used():
    text = "Anna met Olga and Eva. She smiled. Karl lost his hat. The box hit a car. It broke."
    sure = [p for p in anaphora.resolve(text).pronouns if p.confidence >= DEFAULT_CONFIDENCE]
    assert [change.start for change in anaphora.changes(text)] == [p.start for p in sure]
    assert 0 < len(sure) < len(anaphora.changes(text, confidence=0))


def test_the_summary_names_the_setting_that_left_a_pronoun(cli):
    done = cli("rewrite", input="The box hit a car. It broke.")
    assert done.stderr.endswith(f"1 unsure (below --confidence {DEFAULT_CONFIDENCE}).\n")


def test_a_text_a_document_and_a_doc_are_rewritten_alike():
    before, after = both("Karl sold <his|Karl's> car.")
    document = anaphora.resolve(before)
    anaphora.resolve("Event memory now holds another text.")
    for source in (before, document, pipeline()(before)):
        assert anaphora.rewrite(source, 0) == after


def test_a_resolver_without_confidences_needs_the_old_reach(cli):
    before, after = both("Karl slept. <He|Karl> woke.")
    assert anaphora.rewrite(before, 0, resolver="hobbs") == after
    done = cli("rewrite", "--resolver", "hobbs", input=before)
    assert (done.stdout, "1 with no confidence" in done.stderr) == (before, True)


@pytest.mark.parametrize(
    "call",
    [
        lambda: anaphora.rewrite("He left.", 2),
        lambda: anaphora.rewrite(b"He left."),
        lambda: anaphora.rewrite("He left.", format="pdf"),
        lambda: anaphora.rewrite("He left.", weights="absent.tsv"),
        lambda: anaphora.rewrite(anaphora.resolve("He left."), resolver="hobbs"),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(anaphora.InputError):
        call()


PIECES = [*" \n\"'’.,/`*_-😀\ud83d", "> ", "[1]", "<b>", "&amp;", " Anna ", " the user ", " or "]
PIECES += [" He", " she ", " her ", " they", "'re ", " it ", " his ", " saw ", " are ", ". "]


@settings(max_examples=120)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from(["text", "markdown", "html"]),
)
def test_only_pronouns_and_their_verbs_ever_change(text, format):
    changes = anaphora.changes(text, 0, format=format)
    kept = [0, *(edge for change in changes for edge in (change.start, change.end)), len(text)]
    pattern = ".+".join(re.escape(text[a:b]) for a, b in zip(kept[::2], kept[1::2], strict=True))
    assert re.fullmatch(pattern, anaphora.rewrite(text, 0, format=format), re.DOTALL)
    for change in changes:
        assert re.match(r"(?i)(?:s?he|her|his|it|they|are)\b", change.old)
