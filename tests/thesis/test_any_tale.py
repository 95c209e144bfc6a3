"""Tales that the thesis's lexicon and grammar do not cover."""

import json
from dataclasses import replace

import pytest

import anaphora
from anaphora import Memory
from anaphora.errors import InputError

TALE = """The Fox Who Was Clever

Long ago a [widow|1] kept two [geese|2] in a shed behind [her|1] cottage.
One night, while [she|1] was sleeping, a [fox|3] crept in.
"Who's there?" [they|2] cackled.
[He|3] didn't answer, but hid [himself|3] under a [bucket|4].
[Its|4] handle rattled.
The widow picked it up and drove him out.
"""


def term(sentence, **parameters):
    (read,) = Memory(**parameters).read(sentence)
    return read.term


def guesses(file_with, text):
    return [row["entry"] for row in anaphora.check(file_with(text)) if row.get("entry")]


def test_a_tale_runs_as_it_stands(file_with):
    done = anaphora.run(file_with(TALE))
    assert len(done.working_memory) == 6
    assert [(each.word, each.antecedent) for each in done.pronouns if each.tag] == [
        ("her", "widow:1"),
        ("she", "widow:1"),
        ("they", "goose:2"),
        ("he", "fox:1"),
        ("himself", "fox:1"),
        ("its", "bucket:1"),
    ]


def test_check_writes_a_file_of_words_that_changes_nothing_until_it_is_corrected(cli, file_with):
    tale = file_with(TALE)
    listed = cli("check", tale)
    assert listed.exit_code == 0
    words = file_with(listed.stdout, "words.pl")
    assert cli("check", tale, "--words", words).stdout == ""
    assert anaphora.run(tale, words=words) == replace(anaphora.run(tale), notes=[])
    edited = file_with(listed.stdout.replace("bucket, neut", "bucket, femn"), "edited.pl")
    assert anaphora.run(tale, words=edited).totals.correct < anaphora.run(tale).totals.correct


def test_check_names_a_sentence_in_fragments_once(cli, file_with):
    done = cli("check", file_with("A man sat.\nOf the the.\nOf the the.\n"), "--format", "json")
    (row,) = json.loads(done.stdout)
    assert (done.exit_code, row["line"], row["problem"]) == (2, 2, "no parse")
    assert "chart" in row["message"]


@pytest.mark.parametrize(
    ("sentence", "entries"),
    [
        ("The wolves howled.", ["noun(wolf, masc, [plural(wolves)]).", "verb(howl)."]),
        (
            "The huntsmen stopped.",
            ["noun(huntsman, masc, [plural(huntsmen)]).", "verb(stop, [doubles])."],
        ),
        ("A toad ate an egg.", ["noun(toad, masc).", "noun(egg, neut)."]),
        ("He loved flowers.", ["noun(flower, neut)."]),
        ("The cook cooked.", ["noun(cook, any).", "verb(cook)."]),
        ("Susan swam to Paris.", ["name(susan, femn).", "name(paris, any)."]),
        ("He saw Mrs. Zorn.", ["name(mrs, any).", "name(zorn, femn)."]),
        ("The wugs daxed glorpily.", ["noun(wug, any).", "verb(dax).", "adverb(glorpily)."]),
        ("You and those of them who ate themselves went.", []),
    ],
)
def test_guesses(file_with, sentence, entries):
    assert guesses(file_with, sentence) == entries


def test_a_slip_of_the_fingers_is_pointed_out(cli, file_with):
    done = cli("check", file_with("The kign sat."))
    assert done.exit_code == 2
    assert "from its shape; the nearest known words are king," in done.stdout


def test_what_was_guessed_before_changes_no_later_sentence():
    sentences = ["He loved flowers.", "The king took his work.", "The wolf flowers."]
    alone = [(read.term, read.ticks) for each in sentences for read in Memory().read(each)]
    Memory().read("They work for love of the Wolf, and flower.")
    assert [(read.term, read.ticks) for each in sentences for read in Memory().read(each)] == alone


def test_a_guessed_noun_takes_the_ticks_of_a_listed_one():
    ticks = [Memory().read(f"The {noun} took his sword.")[0].ticks for noun in ("king", "duke")]
    assert ticks[0] == ticks[1]


@pytest.mark.parametrize("parser", ["backtracking", "chart"])
@pytest.mark.parametrize("charged", ["all", "final"])
def test_a_word_takes_the_mean_time_of_a_word_in_the_tales(parser, charged):
    memory = Memory(parser=parser, ticks=charged)
    read = [*memory.read_corpus("three-brothers"), *memory.read_corpus("rumpelstiltskin")]
    mean = sum(each.ticks for each in read) / sum(len(each.text.split()) for each in read)
    assert memory.read("Then you sat.")[0].ticks == 3 * round(mean)


@pytest.mark.parametrize(
    ("sentence", "part"),
    [
        ("On the way, a man sat.", "sents(pp(prep(on), np(det(the), noun(way))), sent("),
        ("After the king sat, you ran.", "sents(adverbial(conj(after), sent("),
        ("The king that the queen saw sat.", "relative(rel(that), sent(np(det(the), noun(queen))"),
        ("The key you lost was here.", "noun(key), relative(sent(np(noun(you))"),
        ("The house that you live in fell.", "pp(prep(in))"),
        ("The boy whose dog died wept.", "relative(np(wh(whose), noun(dog)), vp(verb(died)))"),
        ("You hung up the coat.", "vp(verb(hung), prt(up), np("),
        ("You heard a man snoring.", "small(np(det(a), noun(man)), vp(verb(snoring)))"),
        ("You let the bird go.", "small(np(det(the), noun(bird)), vp(verb(go)))"),
        ("You asked me where I lived.", "complement(wh(where), sent("),
        ("You told Jim that Bob had been looking for you.", "np(noun(jim)), complement(comp(that)"),
        ("Mary hurt herself.", "noun(herself, ant(mary:1))"),
        ("Bill's mother loves all of him.", "noun(him, ant(bill:1))"),
        ('"Come in," said the wolf.', "reported(command(vp(verb(come), prt(in))), inverted("),
        ('The wolf said, "You are late."', "speech(sent("),
        ("Which book did you read?", "question(np(wh(which), noun(book)), inverted(verb(did)"),
        ("You were bitten by a dog.", "vp(verb(were), vp(verb(bitten), pp(prep(by)"),
        ("You paid 1,200 florins.", "np(num('1,200'), noun(florins))"),
        ("You can't see the sisters' house.", "np(det(the), gen(sisters), noun(house))"),
        ("In the wood lived a witch.", "inverted(pp("),
    ],
)
def test_constructions(sentence, part):
    assert part in term(sentence)


def test_fragments_are_still_resolved():
    assert term("A queen of the the she wept.").startswith("fragments(")
    assert "noun(she, ant(queen:1))" in term("A queen of the the she wept.")


def test_backtracking_that_runs_away_is_left_to_the_chart():
    assert term("He said that " * 12 + "the.", tick_limit=5000).startswith("fragments(")


def test_the_thesis_grammar_alone_guesses_nothing_and_points_to_the_chart():
    with pytest.raises(InputError, match='unknown word "wolf"'):
        term("The wolf sat.", grammar="thesis")
    with pytest.raises(InputError, match=r"no parse.*parser=chart"):
        term("The king that the queen saw sat.", grammar="thesis")


def test_every_wide_parse_is_counted_and_the_cheapest_comes_first():
    sentence = "You met a wolf near the wood."
    count, parses = Memory().parses(sentence)
    assert count >= len(parses) > 1
    assert parses[0].term == term(sentence, parser="chart")


def test_a_sentence_too_long_for_the_chart_is_refused():
    with pytest.raises(InputError, match="up to 200 words, and this has 202"):
        term("You " + "and you " * 100 + "sat.")


def test_a_wrapped_line_may_begin_with_a_name():
    assert len(Memory().read("A man gave the ring to\nSusan and sat by the\nKing. You wept.")) == 2
