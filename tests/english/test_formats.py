"""Files of every kind: the same answers, offsets that fit, and the true cause of each refusal."""

import gzip
import io
import json
import zipfile

import pytest
import saved_as
from saved_as import SAVERS, run, word_document, zipped

import anaphora
from anaphora.english.formats import archive
from anaphora.english.formats.sources import read_prose

PARAGRAPHS = [
    "Mary Smith walked into the garden with her brother. He carried a basket, and it was heavy.",
    '"You are lucky," she said to Zoë & John. "My boxes are still at the station."',
    '"I know," said he. He put the basket on the grass and opened it with his knife.',
    "The gardeners stopped their work. They watched the girl, and she waved to them.",
]
FRENCH = "Marie est allée au marché avec son frère. Elle a acheté des pommes et il les a mangées."


def answers(document):
    return [(p.text, p.entity, p.confidence, p.score) for p in document.pronouns]


def resolved(path):
    ((_, document),) = anaphora.resolve_files(path)
    return document


@pytest.mark.parametrize("suffix", SAVERS)
def test_one_text_gives_the_same_answers_in_every_format(file_with, cli, suffix):
    path = file_with(SAVERS[suffix](PARAGRAPHS), f"tale.{suffix}")
    document = resolved(path)
    assert answers(document) == answers(anaphora.resolve("\n\n".join(PARAGRAPHS)))
    line = json.loads(cli("resolve", path, "--format", "json").stdout)
    assert ("text" in line) == (suffix in ("epub", "docx", "pdf"))
    text = line.get("text") or path.read_text()
    spans = [*line["pronouns"], *(m for entity in line["entities"] for m in entity["mentions"])]
    assert all(text[span["start"] : span["end"]] == span["text"] for span in spans)
    assert all(text[slice(*m.head)] in m.text for e in document.entities for m in e.mentions)


@pytest.mark.parametrize(
    ("name", "saved", "prose"),
    [
        (
            "a.md",
            "# Él\r\n\r\n- a *b*\r\n- [c](u 't') ![d](i)[^1]\r\n\r\n[^1]: e\r\n",
            "Él|a b|c|e",
        ),
        (
            "a.md",
            "a\r\r    it = 1\r\r| b | c |\r|-|-|\r| d \\| &amp; | <http://e.it> |",
            "a|b|c|d | &",
        ),
        ("a.md", "<div\n title='it'>a <!-- it\n--></div>\n\nb <kbd>it</kbd> $x$", "a|b `it` `x`"),
        ("a.html", "<style>it{}</style><nav>it</nav><p>a<br>b<br><br>c<p>d<sup>1</sup>", "a b|c|d"),
        (
            "a.html",
            "<p hidden>it<p>AT&T &eacute;&#33; &bogus; 1 < 2<![if x]><pre>it</pre>",
            "AT&T é! &bogus; 1 < 2",
        ),
        (
            "a.html",
            "<li>a <code><b>it</b> =\n 1</code><script>it<p></script></li>b <a href='",
            "a `it = 1`|b",
        ),
        ("a.md", ":::tip it\na ~~it~~\n:::\nb", "a|b"),
        ("a.txt", "<!DOCTYPE html><title>it</title>a", "a"),
    ],
)
def test_only_prose_is_read(file_with, name, saved, prose):
    assert read_prose(file_with(saved, name)).text.replace("\n\n", "|") == prose


def test_word_is_read_with_its_changes_accepted(file_with):
    code = '<w:rStyle w:val="VerbatimChar"/>'
    body = (
        f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run('a')}<w:del>{run('gone')}</w:del>"
        f"<w:r><w:tab/><w:instrText>PAGE it</w:instrText></w:r><w:ins>{run('b <é> ')}</w:ins>"
        f"{run('it', code)}{run('()', code)}{run('it', '<w:vanish/>')}</w:p>"
        f'<w:p><w:pPr><w:pStyle w:val="SourceCode"/></w:pPr>{run("it = 1")}</w:p>'
        f"<w:tbl><w:tr><w:tc><w:p>{run('c')}</w:p></w:tc></w:tr></w:tbl>"
    )
    assert read_prose(file_with(word_document(body), "a.docx")).text == "a b <é> `it()`\n\nc"


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        ("markdown", "*Karl* ran. **He** [fell](a/it).", "*Karl* ran. **Karl** [fell](a/it)."),
        ("markdown", "The **old** dog ran.\nIt fell.", "The **old** dog ran.\nThe old dog fell."),
        ("markdown", "`load()` is slow. It sleeps.", "`load()` is slow. `load()` sleeps."),
        ("markdown", "Karl ran.\n\n## Why he ran\n\n> He fell.\n\nAsk [him].\n\n[him]: u", None),
        ("markdown", "A tenant left. *He* or *she* paid.", None),
        ("html", "AT&amp;T grew. <i>It</i> won.", "AT&amp;T grew. <i>AT&amp;T</i> won."),
        ("html", "Jos&eacute; ran. He fell.", "Jos&eacute; ran. Jos&#233; fell."),
        ("html", "The men ran. They&rsquo;re fit.", "The men ran. The men are fit."),
        ("html", "Karl ran.<p><big>H</big>e fell.", "Karl ran.<p><big>K</big>arl fell."),
        ("html", "Karl ran. <q>He fell</q>. <img alt='He fell'><blockquote>He fell.", None),
    ],
)
def test_rewriting_keeps_markup(format, before, after):
    assert anaphora.rewrite(before, 0, format=format) == (after or before)


@pytest.mark.parametrize("suffix", ["epub", "docx"])
def test_an_archive_is_rewritten_as_an_archive_or_as_text(cli, file_with, tmp_path, suffix):
    paragraphs = ["Renée lost her pen & ink, so she left.", "The two boys ran. They're fit."]
    after = (
        "Renée lost Renée's pen & ink, so Renée left.\n\nThe two boys ran. The two boys are fit."
    )
    path, out = file_with(SAVERS[suffix](paragraphs), f"a.{suffix}"), tmp_path / f"b.{suffix}"
    assert cli("rewrite", path, "--confidence", 0).stdout == after + "\n"
    cli("rewrite", path, "--confidence", 0, "--out", out)
    assert read_prose(out).text == after
    old, new = (zipfile.ZipFile(file) for file in (path, out))
    assert [(m.filename, m.compress_type) for m in new.infolist()] == [
        (m.filename, m.compress_type) for m in old.infolist()
    ]
    others = [name for name in old.namelist() if not name.endswith(("html", "document.xml"))]
    assert list(map(new.read, others)) == list(map(old.read, others))


def test_no_text_is_saved_under_the_name_of_another_format(cli, file_with, tmp_path):
    path = file_with(saved_as.pdf(PARAGRAPHS), "a.pdf")
    for out in (tmp_path / "b.pdf", tmp_path / "b.docx"):
        assert (cli("rewrite", path, "--out", out).exit_code, out.exists()) == (2, False)


LOCKED = {"META-INF/encryption.xml": '<e><r URI="o/text/a%20.xhtml"/></e>'}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "He left.".encode("utf-16"), "--encoding utf-16"),
        ("a.csv", "text\nHe left.".encode("utf-16"), "--encoding utf-16"),
        ("a.md", "He left.".encode("utf-16-le"), "--encoding utf-16-le"),
        ("a.jsonl", b'{"text": "a"}\n{"text": "caf\xe9"}', "a.jsonl:2: "),
        ("a.txt", r"{\rtf1\ansi He left.}", "RTF"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Office"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
        ("a.txt.gz", gzip.compress(b"He left.", mtime=0), "unpack"),
        ("a.xlsx", zipped({"xl/workbook.xml": ""}), "CSV"),
        ("a.odt", zipped({"content.xml": ""}), "OpenDocument"),
        ("a.docx", saved_as.docx(PARAGRAPHS)[:300], "cut short"),
        ("a.docx", word_document("<w:p>"), "damaged in word/document.xml"),
        ("a.docx", zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "entities"),
        ("a.epub", saved_as.epub(PARAGRAPHS, **LOCKED), "DRM"),
        ("a.epub", "He left.", "no ZIP archive"),
        ("a.pdf", b"%PDF-1.4\n", "damaged"),
        ("a.pdf", saved_as.pdf([]), "OCR"),
        ("a.py", "it = iter(pages)", "code"),
        ("a.txt", FRENCH, "French"),
        ("a.html", "<p>Der Hund lief in den Garten, und er fand einen Knochen.</p>", "German"),
        ("a.txt", "Мария пошла на рынок. Она купила яблоки.", "not English"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_file_that_cannot_be_read_is_told_its_true_cause(cli, file_with, name, content, cause):
    for command in ("resolve", "rewrite"):
        done = cli(command, file_with(content, name))
        assert (done.exit_code, done.stderr.count("\n"), done.stdout) == (2, 1, "")
        assert name in done.stderr and cause in done.stderr


@pytest.mark.parametrize(
    "text",
    [
        "Juan de la Cruz met Maria de los Santos in Los Angeles.",
        "She said: «Je ne sais pas», and he laughed at her.",
        "apples, pears, flour, eggs, crème fraîche, milk",
        "ok",
    ],
)
def test_english_with_foreign_words_is_english(file_with, text):
    assert read_prose(file_with(text)).text == text


def test_an_archive_past_the_limit_is_refused_unread(cli, file_with):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as big:
        big.writestr("word/document.xml", "<a/>")
        big.infolist()[0].file_size = archive.MAX_UNPACKED_BYTES + 1
    assert "limit of 200,000,000" in cli("resolve", file_with(data.getvalue(), "a.docx")).stderr


def test_a_folder_with_no_document_says_so(cli, tmp_path):
    assert "this folder has no" in cli("resolve", tmp_path).stderr


def test_a_conll_file_is_read_as_its_words(cli, file_with):
    rows = [f"{n}\t{word}" + "\t_" * 8 for n, word in enumerate(["Ann", "lost", "her", "hat"], 1)]
    path = file_with("\n".join(["# newdoc id = d", "# sent_id = d-7", *rows, "", ""]), "a.conllu")
    assert cli("resolve", path).stdout.replace("?", "").endswith("Ann lost her[Ann] hat\n")
    assert "# sent_id = d-7" in cli("resolve", path, "--format", "conllu").stdout
