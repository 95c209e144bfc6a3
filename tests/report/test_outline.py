import pytest

from anaphora.report.pages.outline import paragraphs

PROSE = (
    "The rain had fallen all through the night upon the fields and the quiet\n"
    "lanes, and the river stood high against the stones of the old bridge."
)


def styled(*parts, style="heading"):
    text = "\n\n".join(parts)
    found = paragraphs(text, [])
    assert "".join(text[each.start : each.end] for each in found) == text
    return [text[each.start : each.end].strip() for each in found if each.style == style]


@pytest.mark.parametrize(
    "headings",
    [
        ["Chapter 1", "Chapter 2"],
        ["CHAPTER XIV.", "CHAPTER XV. The Storm"],
        ["Prologue", "Book the First", "Chapter Twenty-One: Home"],
        ["I", "II.", "3"],
        ["The Storm", "What Came of It?"],
    ],
)
def test_headings(headings):
    assert styled(*(part for heading in headings for part in (heading, PROSE))) == headings


@pytest.mark.parametrize(
    "line", ["Part one of the plan failed.", '"Chapter 3"', "Yours ever", "Act civil, Tom.", "Ill"]
)
def test_a_short_paragraph_is_no_chapter(line):
    assert styled("Chapter 1", PROSE, line, PROSE) == ["Chapter 1"]


@pytest.mark.parametrize("title", ["In Chancery", "Stop Him!", "THE STORM."])
def test_a_title_under_its_number(title):
    assert styled("CHAPTER I", title, PROSE, style="subheading") == [title]


@pytest.mark.parametrize("titles", [[], ["The Storm"]])
def test_a_books_own_contents_are_not_its_chapters(titles):
    contents = [part for n in (1, 2, 3) for part in (f"Chapter {n}", *titles)]
    chapters = [part for n in (1, 2, 3) for part in (f"CHAPTER {n}", *titles, PROSE)]
    assert styled("Contents", *contents, *chapters) == ["CHAPTER 1", "CHAPTER 2", "CHAPTER 3"]


def test_only_verse_and_transcripts_keep_their_lines():
    verse = "The wind is up,\nThe night is long,\nAnd I am far from home."
    transcript = "ANN: Are you coming?\nBOB: Not yet."
    assert styled(PROSE, verse, PROSE, transcript, PROSE, style="verse") == [verse, transcript]
