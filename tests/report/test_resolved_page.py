import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from anaphora.english.documents import Candidate, Cue
from anaphora.english.resolver import resolve
from anaphora.report.pages.resolved import resolved_page
from anaphora.report.reason_tables import render_reasons

STORY = "Mary met John in the garden. She gave him her book. He thanked her. It was raining."

TALK = """Miss Anne Elliot met Captain Wentworth at the gate of the old house, and
she gave him her hand.

"Will you come in, Captain Wentworth?" said Anne.

"I will, Anne," said Captain Wentworth.

"""
RAIN = (
    "The rain had fallen all through the night upon the fields and the quiet\n"
    "lanes, and the river stood high against the stones of the old bridge.\n\n"
)
ENDING = "Then Wilhelmina came slowly up the long and winding road from the\nharbour. She sang.\n"
BOOK = "".join(f"CHAPTER {n}\n\nRain {n}\n\n{TALK}{RAIN * 30}" for n in range(1, 7)) + ENDING


@pytest.fixture(scope="module")
def book():
    return resolve(BOOK)


@pytest.fixture
def shown(visit, file_with):
    return lambda documents: visit(file_with(resolved_page(documents), "page.html"))


def test_a_click_on_a_pronoun_shows_its_reasons(shown):
    document = resolve("Anne met Mary in the garden. She smiled.")
    (she,) = document.pronouns
    assert she.cues and she.runners_up
    tab = shown(document)
    tab.locator(".pronoun").click()
    expect(tab.locator("#why h3")).to_have_text(f"She → {she.antecedent.text}")
    expect(tab.locator(".source")).to_have_text(she.antecedent.text)
    expect(tab.locator("#why details")).to_have_count(1 + len(she.runners_up))
    for rank, choice in enumerate([she, *she.runners_up]):
        section = tab.locator("#why details").nth(rank)
        expect(section).to_contain_text(f"{round(100 * choice.confidence)}% confidence")
        cues = sorted(choice.cues, key=lambda cue: -cue.contribution)
        numbers = section.locator("td.number").all_text_contents()
        assert [float(each.replace("−", "-")) for each in numbers] == pytest.approx(
            [*(cue.contribution for cue in cues), choice.score], abs=0.0051
        )
        assert all(cue.detail in section.text_content() for cue in cues)


def test_a_character_lights_up_and_can_be_followed(shown):
    tab = shown(resolve(STORY))
    expect(tab.locator("#characters b")).to_have_text(["Mary", "John"])
    tab.locator("#characters").get_by_role("button", name="John").click()
    expect(tab.locator(".lit")).to_have_text(["John", "him", "He"])
    for key, word in [("ArrowRight", "him"), ("ArrowLeft", "John"), ("ArrowLeft", "He")]:
        tab.keyboard.press(key)
        expect(tab.locator(".current")).to_have_text(word)
    expect(tab.locator("#place")).to_have_text("mention 3 of 3")
    tab.keyboard.press("Escape")
    expect(tab.locator(".lit")).to_have_count(0)
    tab.get_by_label("Find a character by name").press_sequentially("john")
    expect(tab.locator("#characters b")).to_have_text(["John"])
    expect(tab.locator(".current")).to_have_count(0)


@pytest.mark.parametrize("resolver", ["memory", "recency", "thompson"])
def test_the_keyboard_reaches_every_pronoun_and_its_reasons(shown, resolver):
    document = resolve(STORY, resolver)
    tab = shown(document)
    expect(tab.locator(".pronoun")).to_have_count(len(document.pronouns))
    for pronoun in [*document.pronouns, document.pronouns[0]]:
        tab.keyboard.press("n")
        name = "no referent" if pronoun.entity is None else document.entities[pronoun.entity].name
        expect(tab.locator("#why h3")).to_have_text(f"{pronoun.text} → {name}")
    tab.keyboard.press("Tab")
    expect(tab.locator("#why summary").first).to_be_focused()


def test_a_pronoun_for_two_points_to_both(shown):
    tab = shown(resolve("Mary and John left the house. They were late."))
    tab.locator(".pronoun").click()
    expect(tab.locator(".source")).to_have_text(["Mary", "John"])


def test_text_stays_text_and_marks_stay_in_place(shown):
    markup = "</script><script>alert(1)</script> <!-- <img src=x> &amp; {{ 1 }}"
    text = f"😀😀 {markup}\r\n\r\nZoë saw 𝓐 😀 there.\u2028She liked her\r\nuncle. He waved."
    document = resolve(text)
    tab = shown({markup: document})
    expect(tab.locator(".pronoun")).to_have_text([each.text for each in document.pronouns])
    assert tab.locator("#text").text_content() == text
    assert tab.locator("h1").text_content() == markup


def test_several_documents_some_without_pronouns(shown):
    texts = {"empty": "", "plain": "Rain fell.", "story": STORY}
    tab = shown((name, resolve(text)) for name, text in texts.items())
    for name, text in texts.items():
        tab.get_by_label("Document").select_option(name)
        for key in ["n", "u", "ArrowRight"]:
            tab.locator("#text").press(key)
        assert tab.locator("#text").text_content() == text
    expect(tab.locator(".current")).to_have_count(1)
    expect(shown([]).locator("h1")).to_have_text("0 documents")


def test_the_same_text_gives_the_same_bytes():
    assert resolved_page(resolve(STORY)) == resolved_page(resolve(STORY))


def test_the_command_writes_one_page_for_its_files(cli, file_with, visit, tmp_path):
    files = [file_with(STORY, "one.txt"), file_with("\ufeffTom slept.\r\nHe woke.", "two.txt")]
    page = tmp_path / "page.html"
    assert cli("resolve", *files, "--format", "html", "--out", page).exit_code == 0
    tab = visit(page)
    expect(tab.locator("#documents option")).to_have_text(["one.txt", "two.txt"])
    tab.get_by_label("Document").select_option(index=1)
    expect(tab.locator(".chain")).to_have_text(["Tom", "He"])


def chapter(tab, number):
    return tab.locator("#text h2").nth(number - 1)


def scroll_to(tab, number):
    """As the reader would, without the page's help."""
    for _ in range(2):
        chapter(tab, number).evaluate("heading => heading.scrollIntoView()")
        tab.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
    expect(chapter(tab, number)).to_be_in_viewport()


def chapter_of_current(tab):
    return tab.locator(".current").evaluate(
        """span => [...document.querySelectorAll("#text h2")].filter(
            heading => span.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_PRECEDING
        ).length"""
    )


def test_the_browser_finds_a_late_phrase_across_lines_and_keeps_it_selected(shown, book):
    tab = shown(book)
    assert tab.locator("#text").text_content() == BOOK
    phrase = "winding road from the harbour. She sang"
    assert tab.evaluate("phrase => window.find(phrase)", phrase)
    tab.locator("#text p").last.scroll_into_view_if_needed()
    expect(tab.locator("#chapter")).to_contain_text("CHAPTER 6")
    assert tab.evaluate("getSelection().toString()") == phrase


def test_a_book_without_paragraphs_is_all_there(shown):
    text = (STORY + " ") * 300 + "Then Wilhelmina came. She sang."
    tab = shown(resolve(text, "recency"))
    tab.keyboard.press("p")
    expect(tab.locator(".current")).to_be_in_viewport()
    assert tab.locator(".current").evaluate("span => span.nextSibling.data") == " sang."
    assert tab.locator("#text").text_content() == text


def test_the_contents_lead_to_each_chapter_and_back(shown, book):
    tab = shown(book)
    expect(tab.locator("#contents button")).to_have_count(6)
    tab.locator("#contents").get_by_role("button", name="Rain 4").click()
    expect(chapter(tab, 4)).to_be_in_viewport()
    expect(tab.locator("#chapter")).to_have_text("CHAPTER 4 · Rain 4")
    for key, number in [("]", 5), ("[", 4), ("[", 3), ("b", 4)]:
        tab.keyboard.press(key)
        expect(chapter(tab, number)).to_be_in_viewport()


@pytest.mark.parametrize(("name", "expected"), [("Next pronoun", 5), ("Previous pronoun", 4)])
def test_steps_begin_where_the_reader_has_scrolled(shown, book, name, expected):
    tab = shown(book)
    tab.keyboard.press("n")
    assert chapter_of_current(tab) == 1
    scroll_to(tab, 5)
    tab.locator("#text").evaluate("text => text.scrollBy(0, -80)")
    tab.get_by_role("button", name=name).click()
    assert chapter_of_current(tab) == expected
    expect(tab.locator(".current")).to_be_in_viewport()


def test_u_goes_to_the_next_unsure_pronoun_from_the_window(shown, book):
    doubted = {BOOK.index("she gave", BOOK.index(f"CHAPTER {n}")) for n in (2, 5)}
    pronouns = [replace(p, confidence=0.3 if p.start in doubted else 0.9) for p in book.pronouns]
    tab = shown(replace(book, pronouns=tuple(pronouns)))
    scroll_to(tab, 3)
    for expected in (5, 2):
        tab.keyboard.press("u")
        assert chapter_of_current(tab) == expected


def test_the_place_survives_a_reload_a_new_visit_and_a_narrower_window(shown, book):
    documents = {"story": resolve(STORY), "book": book}
    tab = shown(documents)
    tab.get_by_label("Document").select_option("book")
    scroll_to(tab, 4)
    tab.locator("#text").press("n")
    answer = tab.locator("#why h3").text_content()
    tab.reload()
    expect(tab.locator("#why h3")).to_have_text(answer)
    for again in (tab, shown(documents)):
        expect(again.locator(".current")).to_be_in_viewport()
        assert chapter_of_current(again) == 4
    again.set_viewport_size({"width": 375, "height": 900})
    expect(again.locator(".current")).to_be_in_viewport()


@pytest.mark.parametrize("fragment", ["#9.99999999.99999", "#0.0.q77", "#x", "#1.5.q"])
def test_a_bad_address_still_opens_the_text(visit, file_with, fragment):
    tab = visit(file_with(resolved_page(resolve(STORY)), "page.html"), fragment)
    expect(tab.locator(".pronoun").last).to_be_in_viewport()


def test_the_search_ignores_line_ends_and_takes_no_pattern(shown, book):
    tab = shown(book)
    tab.keyboard.press("/")
    field = tab.get_by_label("Search the text")
    for phrase, count in [("(.*[\\", "0 matches"), ("“i will,", "6 matches"), ("THE harbour", "1")]:
        field.fill(phrase)
        expect(tab.locator("#hit-count")).to_contain_text(count)
    field.press("Enter")
    expect(tab.locator("#text p").last).to_be_in_viewport()
    marked = tab.evaluate("[...CSS.highlights.get('current-hit')].map(String)")
    assert marked == ["the\nharbour"]


def test_quotations_show_who_speaks_to_whom(shown):
    document = resolve(TALK)
    anne, captain = (document.entities[quote.speaker].name for quote in document.quotes)
    assert "Anne" in anne and "Wentworth" in captain
    tab = shown(document)
    label = tab.locator(".voice").last
    shows = "node => ['::before', '::after'].map(part => getComputedStyle(node, part).content)"
    assert label.evaluate(shows) == [f'"{captain}"', f'"to {anne}"']
    label.click()
    expect(tab.locator(".spoken")).to_have_text('"I will, Anne,"')
    expect(tab.locator("#why h3")).to_have_text(f"{captain} speaks to {anne}")
    expect(tab.locator("#why tbody tr")).to_have_count(len(document.quotes[1].cues))
    tab.keyboard.press("q")
    expect(tab.locator("#why h3")).to_have_text(f"{anne} speaks to {captain}")


def test_the_network_counts_quotations_and_leads_to_them(shown, book):
    tab = shown(book)
    tab.get_by_role("button", name="Network").click()
    expect(tab.locator("#graph g")).to_have_count(2)
    expect(tab.locator("#pairs .number")).to_have_text("12")
    tab.get_by_label("Part of the text").select_option("This chapter")
    expect(tab.locator("#pairs .number")).to_have_text("2")
    tab.locator("#graph g").first.press("Enter")
    expect(tab.locator("#graph [aria-pressed=true]")).to_be_focused()
    tab.locator("#pairs button").click()
    expect(tab.locator("#place")).to_have_text("quotation 1 of 2")
    expect(tab.locator(".spoken")).to_contain_text("Will you come in")


def test_the_name_filter_knows_aliases_and_is_cleared_with_the_document(shown):
    document = resolve(TALK)
    entities = [replace(e, name="Nan") if "Anne" in e.name else e for e in document.entities]
    tab = shown({"talk": replace(document, entities=tuple(entities)), "story": resolve(STORY)})
    tab.get_by_label("Find a character by name").fill("elliot")
    expect(tab.locator("#characters b")).to_have_text(["Nan"])
    tab.get_by_label("Document").select_option("story")
    expect(tab.get_by_label("Find a character by name")).to_have_value("")
    expect(tab.locator("#characters b")).to_have_text(["Mary", "John"])


def test_no_name_gives_away_a_folder(shown):
    document = resolve("Rain fell.")
    assert shown({"/home/ann/secret/tale": document}).title() == "tale · anaphora"
    paths = ["secret/a.txt", "C:\\secret\\a.txt", "../secret/b", "secret/c.jsonl:3", "Either/Or"]
    names = ["a.txt", "a.txt (2)", "b", "c.jsonl:3", "Either/Or"]
    expect(shown(dict.fromkeys(paths, document)).locator("#documents option")).to_have_text(names)


def test_namesakes_are_told_apart_and_an_outscored_answer_says_why(shown):
    document = resolve("Anne came in. Mary came too. She smiled.")
    (she,) = document.pronouns
    anne, mary = (next(e for e in document.entities if e.name == n) for n in ("Anne", "Mary"))
    cues = (Cue("recency", "near", 1.0),)
    others = [(None, None, 2.0), (anne.id, anne.mentions[0], 0.5)]
    runners_up = tuple(Candidate(id, noun, (), score, 0.2, cues) for id, noun, score in others)
    she = replace(she, entity=mary.id, score=1.0, cues=cues, runners_up=runners_up)
    entities = tuple(replace(entity, name="Miss Lee") for entity in document.entities)
    document = replace(document, pronouns=(she,), entities=entities)
    tab = shown(document)
    tab.keyboard.press("n")
    names = ["Miss Lee (2)", "no referent", "Miss Lee (1)"]
    expect(tab.locator("#why summary b")).to_have_text(names)
    expect(tab.locator("#why summary i")).to_have_text(["Mary", "Anne"])
    expect(tab.locator(".caveat")).to_contain_text("not likely enough")
    explained = render_reasons(document, [(1, 3, she)], "table")
    assert "Miss Lee (1) is first mentioned in sentence 1." in explained
    assert "3. Miss Lee (1)" in explained and "not likely enough" in explained


def test_reasons_have_no_labels_of_the_parser():
    text = "Ann put the cup of tea on the table and she left it there, because it was cold. " + TALK
    details = {
        cue.detail
        for pronoun in resolve(text, "memory").pronouns
        for choice in (pronoun, *pronoun.runners_up)
        for cue in choice.cues
    }
    assert len(details) > 20
    labels = r"[_(]|\b(conj|advcl|nsubj|dobj|ccomp|prep|oblique|artifact|possessor|cognition)\b"
    assert [detail for detail in details if re.search(labels, detail)] == []


_LEAST_CONTRAST = """() => {
    const light = (colour) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(
            (level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const style = getComputedStyle(document.documentElement);
    const lights = (names) => names.map((name) => light(style.getPropertyValue(`--${name}`)));
    const inks = lights(["ink", "muted", ...[..."0123456789"].map((digit) => `c${digit}`)]);
    const grounds = lights(["sheet", "paper", "wash"]);
    return [grounds[0], Math.min(...inks.flatMap(
        (ink) => grounds.map((ground) => Math.max(ink / ground, ground / ink))))];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_shows_everything_with_enough_contrast(shown, book, scheme):
    tab = shown(book)
    tab.set_viewport_size({"width": 375, "height": 667})
    tab.emulate_media(color_scheme=scheme)
    expect(tab.locator("html.dark")).to_have_count(int(scheme == "dark"))
    ground, contrast = tab.evaluate(_LEAST_CONTRAST)
    assert (ground < 0.5) == (scheme == "dark") and contrast >= 4.5
    tab.get_by_role("button", name="Contents, cast and search").click()
    tab.locator("#contents").get_by_role("button", name="Rain 3").click()
    tab.get_by_role("button", name="Next pronoun").click()
    assert chapter_of_current(tab) == 3
    for part in tab.locator(".current, #why h3, header button, footer button").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert tab.locator("#text").evaluate("text => text.scrollWidth") <= 375


def test_a_far_antecedent_comes_with_the_latest_mention(shown, book):
    she = book.pronouns[-1]
    anne = book.entities[book.pronouns[0].entity]
    she = replace(she, entity=anne.id, antecedent=anne.mentions[0], runners_up=())
    tab = shown(replace(book, pronouns=(*book.pronouns[:-1], she)))
    tab.keyboard.press("p")
    captions = ["Last mentioned", "Named far from here: CHAPTER 1"]
    expect(tab.locator("#why .quote .note")).to_have_text(captions)
    tab.locator("#why .quote").last.click()
    expect(tab.locator(".source")).to_be_in_viewport()
    tab.get_by_role("button", name="Back to where you were").click()
    expect(tab.locator(".current")).to_be_in_viewport()


def test_the_headings_of_markdown_are_chapters(cli, file_with, visit, tmp_path):
    source = file_with(f"# The meeting\n\n{TALK}## After the *rain*\n\n{RAIN}", "tale.md")
    assert cli("resolve", source, "--out", tmp_path / "page.html").exit_code == 0
    tab = visit(tmp_path / "page.html")
    expect(tab.locator("#contents button")).to_contain_text(["The meeting", "After the rain"])
