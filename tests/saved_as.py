"""Paragraphs saved in each format, as small as the formats allow."""

import html
import io
import textwrap
import zipfile

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def text(paragraphs):
    return (
        "\n\n".join(textwrap.fill(each, 60, break_on_hyphens=False) for each in paragraphs) + "\n"
    )


def markdown(paragraphs):
    return "---\ntitle: Is it hers?\n---\n\n" + text(paragraphs) + "\n```\nit = her(him)\n```\n"


def page(paragraphs):
    body = "\n".join(f'<p class="it">{html.escape(each)}</p>' for each in paragraphs)
    return f"<html><head><title>Her page</title></head><body>{body}</body></html>"


def epub(paragraphs, **more):
    """Two chapters, which the archive holds in the wrong order."""
    half = len(paragraphs) // 2
    items = "".join(
        f'<item id="{id}" href="text/{id}%20.xhtml" media-type="application/xhtml+xml"/>'
        for id in "ab"
    )
    spine = '<spine><itemref idref="b"/><itemref idref="a"/></spine>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="o/p.opf"/></container>',
            "o/p.opf": f"<package><manifest>{items}</manifest>{spine}</package>",
            "o/text/a .xhtml": page(paragraphs[half:]),
            "o/text/b .xhtml": page(paragraphs[:half]),
            **more,
        }
    )


def run(words, properties=""):
    content = f'<w:t xml:space="preserve">{html.escape(words)}</w:t>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def word_document(body):
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document, "word/media/a.png": b"\x89PNG"})


def docx(paragraphs):
    """Word cuts its runs anywhere."""
    runs = (
        "".join(run(each[at : at + 23]) for at in range(0, len(each), 23)) for each in paragraphs
    )
    return word_document("".join(f"<w:p>{each}</w:p>" for each in runs))


def pdf(paragraphs, lines_a_page=4):
    """With a running head, page numbers, and paragraphs marked only by an indent."""
    from matplotlib import rc_context
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    lines = [
        (0.1 if number else 0.14, line)
        for each in paragraphs
        for number, line in enumerate(textwrap.wrap(each, 50))
    ]
    data = io.BytesIO()
    with rc_context({"pdf.fonttype": 42}), PdfPages(data) as pages:
        for first in range(0, max(1, len(lines)), lines_a_page):
            figure = Figure()
            for row, (left, line) in enumerate(lines[first : first + lines_a_page]):
                figure.text(left, 0.8 - 0.04 * row, line)
            if lines:
                figure.text(0.3, 0.95, "What she told him")
                figure.text(0.5, 0.05, str(first // lines_a_page + 1))
            pages.savefig(figure)
    return data.getvalue()


SAVERS = {"txt": text, "md": markdown, "html": page, "epub": epub, "docx": docx, "pdf": pdf}
