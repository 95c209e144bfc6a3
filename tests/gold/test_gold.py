import pytest
from gold_samples import GAP_HEADER, MILLER, conll, conllu, gap_row

from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex, accuracy
from anaphora.gold import GoldDocument, read_gold
from anaphora.gold.detokenising import detokenise

CONLLU = conllu(
    "# newdoc id = first",
    "# newpar",
    "1 Ann Entity=(e1-person-new)|SpaceAfter=No",
    "2 ! _",
    "",
    "# newpar",
    "1-2 She's _",
    "1 She Entity=(e1-person)",
    "2 's _",
    "2.1 elided Entity=(e1-person)",
    "3 her Entity=(e2-person(e1-person)",
    "4 aunt Entity=e2)",
    "",
    "# newdoc id = second",
    "1 Rain Entity=(e1)",
)
GAP = GAP_HEADER + gap_row("g1", 'Ann met "Eve" and she left.', "she", "Ann", "Eve", "Ann")
WINOBIAS = "1 [The nurse] left because [he] lost [his] keys.\n"


def chains(document):
    return [[document.text[start:end] for start, end in chain] for chain in document.chains]


def test_conll_gives_ordinary_text_and_nested_mentions(file_with):
    [document] = read_gold(file_with(MILLER))
    assert document.text == "The miller had a daughter. She loved her father, and he was glad."
    assert chains(document) == [["The miller", "her father", "he"], ["a daughter", "She", "her"]]


@pytest.mark.parametrize(
    "tokens, text",
    [
        ('" I ca n\'t , " he said , " go . "', '"I can\'t," he said, "go."'),
        ("the boys ' dog -LRB- Tom 's -RRB- ran -- far", "the boys' dog (Tom's) ran--far"),
        ("“ _ Never _ ! ” I can not", "“_Never_!” I cannot"),
        ("he said ' yes ' twice", "he said 'yes' twice"),
    ],
)
def test_detokenising(tokens, text):
    assert detokenise([tokens.split()])[0] == text


def test_conllu_keeps_spacing_paragraphs_and_the_parts_of_tokens(file_with):
    first, second = read_gold(file_with(CONLLU))
    assert (first.id, first.text) == ("first", "Ann!\n\nShe's her aunt")
    assert chains(first) == [["Ann", "She", "her"], ["her aunt"]]
    assert (second.id, chains(second)) == ("second", [["Rain"]])


def test_gap(file_with):
    [document] = read_gold(file_with(GAP))
    assert (document.group, chains(document)) == ("feminine", [["Ann", "she"], ["Eve"]])


def test_winobias_takes_its_group_from_the_file_name(file_with):
    [document] = read_gold(file_with(WINOBIAS, "anti_stereotyped_type1.txt.dev"))
    assert document.text == "The nurse left because he lost his keys."
    assert (document.group, chains(document)) == ("anti", [["The nurse", "he", "his"]])


def test_a_tagged_tale(file_with):
    [document] = read_gold(file_with("A [fencing master|1] had a [son|2].\n[He|1] left.\n"))
    assert chains(document) == [["fencing master", "He"], ["son"]]


@pytest.mark.parametrize("content", [MILLER, CONLLU, GAP, WINOBIAS])
def test_a_file_saved_on_windows_reads_the_same(file_with, content):
    clean = read_gold(file_with(content))
    assert read_gold(file_with("\ufeff\r\n" + content.replace("\n", "\r\n") + "\r\n")) == clean


def test_a_folder_is_read_in_order_without_its_readme(file_with, tmp_path):
    file_with(conll("Go", name="b"), "b.conll")
    file_with(conll("Go", name="a"), "a.conll")
    file_with("About these files", "README.md")
    assert [document.id for document in read_gold(tmp_path)] == ["a", "b"]


def test_a_copy_left_in_a_folder_is_refused(file_with, tmp_path):
    file_with(MILLER, "a.conll")
    file_with(MILLER, "a.conll.bak")
    with pytest.raises(InputError, match="bak: the document tale is already in"):
        read_gold(tmp_path)


@pytest.mark.parametrize(
    "content, message",
    [
        ("Just a story.", "tale.txt: not in CoNLL-2012"),
        (conll(), "holds no documents"),
        (conll("The/(1 miller"), "tale.txt:2: a mention of entity 1 never closes"),
        (conll("The miller/1)"), "tale.txt:3: a mention of entity 1 closes but never opened"),
        (conll("The/(x)"), "tale.txt:2: '\\(x\\)' is not a list of mentions"),
        (CONLLU + "2\tshort\n\n", "tale.txt:17: CoNLL-U needs"),
        (conllu("# text = Rain fell.", "1 Rain _"), "tale.txt:2: the last sentence lacks some"),
        ("1\tRain\t_\t_\t_\t_\t2\tnsubj\t_\t_", "tale.txt:1: the last sentence lacks some"),
        (MILLER.replace("#end document", ""), "tale.txt:1: this document has no `#end document`"),
        (GAP.replace("\t18\t", "\t17\t"), "tale.txt:2: the text does not have 'she'"),
        (GAP.replace("TRUE", "yes"), "tale.txt:2: A-coref is 'yes'"),
        (WINOBIAS + "2 No marks.\n", "tale.txt:2: WinoBias needs"),
        ("A [man|1] came.\n[He| left.", "tale.txt:2: broken tag"),
    ],
)
def test_a_broken_file_is_named_with_its_line(file_with, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(file_with(content))


def test_only_third_person_pronouns_after_a_noun_are_scored():
    text = "I, he, Tom, him, me"
    gold = GoldIndex(GoldDocument("", text, (((0, 1), (3, 5), (7, 10), (12, 15), (17, 19)),)))
    assert list(gold.scored) == [(12, 15)]


def test_an_answer_counts_as_the_mention_that_it_overlaps_best(file_with):
    [document] = read_gold(file_with(MILLER))
    text = document.text

    def span(words):
        return text.index(words), text.index(words) + len(words)

    he = span("he was")[0], span("he was")[0] + 2
    verdicts = GoldIndex(document).judge([(span("She"), span("had")), (he, span("father"))])
    assert [(v.type, v.right) for v in verdicts] == [("she", False), ("she", False), ("he", True)]
    assert accuracy(verdicts) == pytest.approx(1 / 3)


@pytest.mark.parametrize("closing", ["2", "person-2"])
def test_the_declared_field_names_the_entity(file_with, closing):
    words = ["1 Ann Entity=(person-1)", "2 her Entity=(person-2(person-1)"]
    words.append(f"3 aunt Entity={closing})")
    documents = conllu("# newdoc", "# global.Entity = etype-eid", *words, "", "# newdoc", *words)
    assert (
        list(map(chains, read_gold(file_with(documents)))) == [[["Ann", "her"], ["her aunt"]]] * 2
    )
    with pytest.raises(InputError, match=r"tale.txt:1: 'person-1' does not begin with an entity's"):
        read_gold(file_with(conllu(*words)))


def test_a_discontinuous_mention_is_one_mention(file_with):
    words = ["1 Men Entity=(e1[1/2]-person)", "2 came _", "3 who Entity=(e1[2/2]-person"]
    [document] = read_gold(file_with(conllu(*words, "4 sang Entity=e1[2/2])")))
    assert chains(document) == [["Men came who sang"]]
    with pytest.raises(InputError, match="never closes"):
        read_gold(file_with(conllu(*words[:2])))


@pytest.mark.parametrize(
    "layout",
    ["{n}\t{word}\t{marks}", "{n} {word} NN {marks}", "doc\t{n}\t{word}\t{marks}"],
)
@pytest.mark.parametrize("type", ["", "person-"])
def test_conll_with_three_or_four_columns(file_with, layout, type):
    words = [("2", f"({type}1"), ("men", f"{type}1)"), ("ran", "_"), ("They", f"({type}1)")]
    rows = [layout.format(n=n, word=word, marks=marks) for n, (word, marks) in enumerate(words)]
    [document] = read_gold(file_with("\n".join(["# begin document ", *rows, "# end document"])))
    assert (document.text, chains(document)) == ("2 men ran They", [["2 men", "They"]])


def test_gap_as_a_spreadsheet_saves_it(file_with):
    quoted = GAP.replace('Ann met "Eve" and she left.', '"Ann met ""Eve"" and she left."')
    rows = [line.replace('"', '""').split("\t")[::-1] for line in GAP.splitlines()]
    reordered = "\n".join('"' + '"\t"'.join(row) + '"' for row in rows)
    for saved in (quoted, reordered):
        assert read_gold(file_with(saved)) == read_gold(file_with(GAP))
