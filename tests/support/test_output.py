"""Tables and files."""

import pytest

from anaphora.errors import InputError
from anaphora.support.files import refuse_overwriting, replacing
from anaphora.support.tables import render


@pytest.mark.parametrize(
    ("format", "word", "shown"),
    [
        ("csv", "=1+1", "\n'=1+1\n"),
        ("csv", "-1.5", "\n-1.5\n"),
        ("markdown", "<script>|", r"\<script\>\|"),
        ("latex", "\\%", r"\textbackslash{}\%"),
        ("table", "a\x1b[2Jb", "a [2Jb"),
        ("table", 0.9999999999, "0.9999999999"),
    ],
)
def test_a_cell_stays_what_it_is(format, word, shown):
    assert shown in render([{"word": word}], format)


def test_a_failed_write_leaves_the_earlier_file(file_with):
    path = file_with("earlier")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write("half")
        raise KeyboardInterrupt
    assert [each.read_text() for each in path.parent.iterdir()] == ["earlier"]


def test_an_input_is_recognised_under_another_name(file_with):
    path = file_with("input")
    link = path.with_name("link.txt")
    link.symlink_to(path)
    with pytest.raises(InputError, match="this is an input"):
        refuse_overwriting(link, [path])
