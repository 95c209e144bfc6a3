import pytest
from playwright.sync_api import expect

from anaphora.english.resolver import resolve
from anaphora.report.pages.resolved import resolved_page

STORY = "Mary met John in the garden. She gave him her book. He thanked her. It was raining."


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
    tab.get_by_role("button", name="John").click()
    expect(tab.locator(".lit")).to_have_text(["John", "him", "He"])
    for key, word in [("ArrowRight", "him"), ("ArrowLeft", "John"), ("ArrowLeft", "He")]:
        tab.keyboard.press(key)
        expect(tab.locator(".current")).to_have_text(word)
    expect(tab.locator("#place")).to_have_text("mention 3 of 3")
    tab.keyboard.press("Escape")
    expect(tab.locator(".lit")).to_have_count(0)
    tab.get_by_role("searchbox").press_sequentially("john")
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


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_long_text_is_all_there_but_marked_only_near_the_window(shown, gap):
    text = (STORY + gap) * 600 + "Then Wilhelmina came. She sang."
    document = resolve(text)
    tab = shown(document)
    expect(tab.locator(".pronoun").first).to_be_in_viewport()
    tab.keyboard.press("p")
    expect(tab.locator(".current")).to_be_in_viewport()
    assert tab.locator(".current").evaluate("span => span.nextSibling.data") == " sang."
    expect(tab.locator("#text > :first-child span")).to_have_count(0)
    assert tab.locator(".pronoun").count() < len(document.pronouns) / 3
    assert tab.locator("#text").text_content() == text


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
    tab.get_by_label("Document").select_option(index=1)
    expect(tab.locator(".chain")).to_have_text(["Tom", "He"])
