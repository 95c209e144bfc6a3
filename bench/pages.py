"""Writing, loading and clicking the pages. ANAPHORA_BENCH_TEXT names a long text to resolve."""

import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from anaphora.english.resolver import resolve
from anaphora.report.pages.resolved import resolved_page
from anaphora.support.files import read_text
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Measurement, process_cost
from tests.browser import chromium, load

TALE = "rumpelstiltskin"
_PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def measurements() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        for part in (_report, _traces, _resolved):
            yield from part(Path(name), browser)


def _report(folder: Path, browser: Browser) -> Iterator[Measurement]:
    process_cost(ANAPHORA, "reproduce", "--out", folder, repeats=1)
    cost = process_cost(ANAPHORA, "report", folder, repeats=1)
    yield Measurement("report: writing, findings included", cost.cpu, "CPU s")
    yield from _in_browser(browser, "report", folder / "report.html", 1000, [])


def _traces(folder: Path, browser: Browser) -> Iterator[Measurement]:
    corpus, page = folder / "tale.txt", folder / "trace.html"
    for model in ("thompson", "act-r"):
        for times in (1, 10):
            corpus.write_text(load_corpus(TALE).text * times, encoding="utf-8")
            cost = process_cost(ANAPHORA, "trace", corpus, "--model", model, "--out", page)
            what = f"trace, {model}, tale × {times}"
            yield Measurement(f"{what}: writing", cost.cpu, "CPU s")
            yield from _in_browser(browser, what, page, 100 * times + 20, ["#error", "#forward"])


def _resolved(folder: Path, browser: Browser) -> Iterator[Measurement]:
    named = os.environ.get("ANAPHORA_BENCH_TEXT")
    plain = load_corpus(TALE).text.translate(dict.fromkeys(map(ord, "[]|0123456789")))
    document = resolve(read_text(Path(named)) if named else plain * 50)
    what = f"resolved, {len(document.pronouns):,} pronouns"
    page = folder / "resolved.html"
    start = time.process_time()
    page.write_text(resolved_page(document), encoding="utf-8")
    yield Measurement(f"{what}: writing", time.process_time() - start, "CPU s")
    clicks = [
        *("#text .pronoun", "#characters button:nth-child(1)", "#back", "#unsure", "#quotation"),
        *("#characters button:nth-child(2)", "#open-network", "#network form button", "#clear"),
    ]
    yield from _in_browser(browser, what, page, 5000, clicks)


def _in_browser(
    browser: Browser, what: str, page: Path, kilobytes: int, clicks: Sequence[str]
) -> Iterator[Measurement]:
    """The CPU time of the tab's main thread, until the result is painted."""
    yield Measurement(f"{what}: size", page.stat().st_size / 1000, "kB", at_most=kilobytes)
    with browser.new_page(viewport={"width": 1440, "height": 900}) as tab:
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def milliseconds() -> float:
            tab.evaluate(_PAINTED)
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        load(tab, page)
        yield Measurement(f"{what}: loading", milliseconds(), "CPU ms", at_most=1500)
        times = []
        for selector in [*clicks] * 3:
            target = tab.wait_for_selector(selector, state="attached")
            before = milliseconds()
            target.evaluate("node => node.click()")
            times.append(milliseconds() - before)
        if times:
            yield Measurement(f"{what}: slowest click", max(times), "CPU ms", at_most=100)
