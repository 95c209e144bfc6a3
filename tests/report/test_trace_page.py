import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from anaphora.thesis.api import explain, run
from anaphora.thesis.corpus import load_corpus
from anaphora.thesis.memory import Memory
from anaphora.thesis.traces import trace_corpus

TALE = "three-brothers"


@pytest.fixture
def traced(cli, tmp_path):
    def write(corpus, *options):
        page = tmp_path / "page.html"
        done = cli("trace", corpus, "--out", page, *options)
        assert (done.exit_code, done.stdout) == (0, ""), done.stderr
        return page

    return write


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"decay": 0.9999999999},
        {"decay": 0.995, "reactivation": True, "capacity": 4},
        {"model": "act-r", "decay": 0.16},
    ],
)
def test_sampling_changes_no_bit_of_any_score(choices):
    trace = trace_corpus(load_corpus("rumpelstiltskin"), choices)
    assert trace.explanations == explain("rumpelstiltskin", **choices)
    plain = run("rumpelstiltskin", **choices)
    assert [each.antecedent for each in trace.explanations] == [
        each.antecedent for each in plain.pronouns
    ]
    assert [step.sentence.working_memory for step in trace.steps] == plain.working_memory


def test_samples_between_uses_follow_equation_6_1(file_with):
    (step,) = trace_corpus(load_corpus(file_with("There was a man.")), {"decay": 0.9}).steps
    curve = [(tick, levels[0]) for tick, *levels in step.samples if levels]
    used = max(tick for tick, level in curve if level == 1000)
    fading = [(tick, level) for tick, level in curve if tick > used]
    assert len(fading) >= 2
    assert fading == [(tick, round(1000 * 0.9 ** (tick - used))) for tick, _ in fading]


@pytest.mark.parametrize("model", ["thompson", "act-r"])
def test_the_last_sample_and_the_links_are_those_of_the_memory(model):
    trace = trace_corpus(load_corpus(TALE), {"model": model})
    memory = Memory(model=model)
    memory.read_corpus(TALE, until=30)
    step = trace.steps[29]
    levels = dict(zip(trace.concepts, step.samples[-1][1:], strict=False))
    assert len(memory.working_memory) > 5
    for row in memory.working_memory:
        assert levels[row["concept"]] == round(1000 * row["activation"])
        strengths = [each["S"] for each in memory.query(f"nn_semLink(_, {row['concept']}, S)")]
        kept = [strength for _, target, strength in step.links if target == row["concept"]]
        assert kept == sorted(strengths, reverse=True)[:4]


def test_a_click_on_a_pronoun_shows_its_explanation_link_and_memory(traced, visit):
    tab = visit(traced(TALE))
    expect(tab.locator("#tale button.correct")).to_have_count(51)
    tab.locator("#tale li").nth(8).get_by_role("button").click()
    expect(tab.locator("#place")).to_have_text("sentence 9 of 48")
    expect(tab.locator("#why h3")).to_have_text("his → son:1")
    expect(tab.locator("#why")).to_contain_text("It led father:1 by 0.431.")
    expect(tab.locator("#why tbody td:first-child")).to_have_text(
        [each.concept for each in explain(TALE)[12].candidates]
    )
    memory = run(TALE).working_memory[8]
    expect(tab.locator("#memory button > :first-child")).to_have_text(memory)
    expect(tab.locator("#network .held")).to_have_count(len(memory))
    expect(tab.locator("#curves")).to_contain_text("threshold 0.5")
    word = tab.locator("#tale [aria-current] > span").get_by_text("son", exact=True).bounding_box()
    outline = tab.locator("#arrows .incorrect rect").bounding_box()
    assert outline == pytest.approx(word, abs=8)


def test_the_keyboard_does_everything(traced, visit):
    tab = visit(traced(TALE), "#2")
    for key, sentence in [("ArrowRight", 3), ("e", 9), ("n", 10), ("End", 48), ("e", 3), ("p", 2)]:
        tab.keyboard.press(key)
        expect(tab.locator("#place")).to_have_text(f"sentence {sentence} of 48")
    tab.get_by_role("slider").press("ArrowRight")
    expect(tab.locator("#place")).to_have_text("sentence 3 of 48")
    expect(tab.locator("#curves .leading", has_text="world:1")).to_have_count(0)
    tab.get_by_role("button", name="world:1").press("Enter")
    expect(tab.locator("#curves .leading", has_text="world:1")).to_have_count(1)
    expect(tab.get_by_role("button", name="world:1")).to_be_focused()
    tab.get_by_role("button", name="Play").press("Space")
    expect(tab.locator("#place")).not_to_have_text("sentence 3 of 48")


def test_a_reload_keeps_the_place_and_focus_follows_the_step(traced, visit):
    tab = visit(traced(TALE), "#28")
    for key in "enn":
        tab.keyboard.press(key)
        expect(tab.locator("#tale [aria-pressed=true]")).to_be_focused()
    shown = tab.locator("#why .row").text_content()
    tab.reload()
    expect(tab.locator("#why .row")).to_have_text(shown)
    tab.get_by_role("slider").fill("5")
    tab.reload()
    expect(tab.locator("#place")).to_have_text("sentence 5 of 48")


def test_a_step_stops_the_playing(traced, visit):
    tab = visit(traced(TALE))
    tab.locator("#play").click()
    expect(tab.locator("#play")).to_have_text("Pause")
    tab.get_by_role("button", name="Next error").click()
    expect(tab.locator("#play")).to_have_text("Play")


def test_the_page_says_what_its_signs_mean_and_why_a_concept_is_outside(traced, visit):
    tab = visit(traced("rumpelstiltskin"), "#62")
    expect(tab.locator("#memory")).to_contain_text("only a mention brings a concept in: child:1.")
    tab.keyboard.press("?")
    expect(tab.get_by_role("dialog")).to_contain_text("A filled node")
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(("width", "height"), [(1280, 600), (375, 667)])
def test_a_small_window_shows_the_candidates_and_a_legible_network(traced, visit, width, height):
    tab = visit(traced("rumpelstiltskin", "--model", "act-r"))
    tab.set_viewport_size({"width": width, "height": height})
    tab.evaluate("location.hash = 62")
    expect(tab.locator("#place")).to_have_text("sentence 62 of 65")
    expect(tab.locator("#why tbody tr").nth(1)).to_be_in_viewport(ratio=0.99)
    assert tab.evaluate("document.documentElement.scrollWidth") == width
    overlaps = """labels => labels.map(label => label.getBoundingClientRect()).map((a, _, all) =>
        all.filter(b => a.x < b.right && b.x < a.right && Math.abs(a.y - b.y) < 12).length)"""
    counts = tab.locator("#network text").evaluate_all(overlaps)
    assert len(counts) > 20 and set(counts) == {1}


def test_all_text_has_a_contrast_of_at_least_4_5(traced, visit):
    contrasts = """() => {
        const paint = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
        const cover = (colour, alpha = 1) => {
            Object.assign(paint, {fillStyle: colour, globalAlpha: alpha}).fillRect(0, 0, 1, 1);
            const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data].map(v => (v / 255) ** 2.2);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const styles = node => node ? [...styles(node.parentElement), getComputedStyle(node)] : [];
        const hasText = node => [...node.childNodes].some(child => child.data?.trim());
        const nodes = [...document.querySelectorAll(".workbench :not(title)")];
        return nodes.filter(hasText).map(node => {
            const all = styles(node), own = all.at(-1);
            const ground = ["white", ...all.map(each => each.backgroundColor)].map(c => cover(c));
            const alpha = all.reduce((product, each) => product * each.opacity, 1);
            const ink = cover(node instanceof SVGElement ? own.fill : own.color, alpha);
            return [Math.max(ink / ground.at(-1), ground.at(-1) / ink), node.textContent];
        });
    }"""
    found = visit(traced(TALE), "#29").evaluate(contrasts)
    assert len(found) > 500
    assert [each for each in found if each[0] < 4.5] == []


@pytest.mark.parametrize(
    "options",
    [["--model", "act-r"], ["--decay", "0.5", "--threshold", "-1"], ["--set", "parser=chart"]],
)
def test_every_sentence_draws(traced, visit, options):
    tab = visit(traced(TALE, *options))
    tab.locator("#span").select_option(label="all so far")
    tab.evaluate("for (let n = 1; n < 48; n++) document.getElementById('forward').click()")
    expect(tab.locator("#tale li").last).to_have_attribute("aria-current", "step")
    expect(tab.locator("#tale li").last).to_be_in_viewport()


def test_a_long_corpus_gives_a_small_page(traced, visit, file_with):
    page = traced(file_with(load_corpus(TALE).text * 10))
    assert page.stat().st_size < 500_000
    expect(visit(page, "#480").locator("#tale li").last).to_be_in_viewport()


def test_an_empty_corpus_and_one_without_nouns(traced, visit, file_with):
    expect(visit(traced(file_with(""))).get_by_text("no sentences")).to_be_visible()
    expect(visit(traced(file_with("He returned."))).locator("#why")).to_contain_text("nothing")


def test_the_name_of_the_corpus_stays_text(traced, visit, file_with):
    name = "<script>alert(1)<!--{{ 1 }}&amp;.txt"
    tab = visit(traced(file_with("There was a man.", name)))
    expect(tab.locator("h1")).to_have_text(name)
    expect(tab.locator("#tale")).to_contain_text("was a man")


def test_too_long_a_corpus_is_refused(cli, file_with, tmp_path):
    done = cli("trace", file_with("He returned.\n" * 1001), "--out", tmp_path / "page.html")
    assert done.exit_code == 2 and "up to 1,000 sentences" in done.stderr
    assert not (tmp_path / "page.html").exists()


def test_no_input_is_written_over(cli, file_with):
    corpus, words = file_with("There was a man."), file_with("", "words.txt")
    for path in (corpus, words):
        done = cli("trace", corpus, "--words", words, "--out", path)
        assert done.exit_code == 2 and "this is an input" in done.stderr
    assert (corpus.read_text(), words.read_text()) == ("There was a man.", "")


def test_the_bytes_do_not_depend_on_locale_or_hash_seed(traced, tmp_path):
    surroundings = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "anaphora", "trace", TALE]
    subprocess.run(command, cwd=tmp_path, env=surroundings, check=True)
    assert (tmp_path / f"{TALE}.trace.html").read_bytes() == traced(TALE).read_bytes()
