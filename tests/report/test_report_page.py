import shutil

import matplotlib
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from anaphora.cli import main
from anaphora.report import simulation_figures
from anaphora.report.figures import charts, draw_figures
from anaphora.thesis.studies import findings
from anaphora.thesis.studies.replication import PUBLISHED, Figures, published_figures, read_figures


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    CliRunner().invoke(main, ["reproduce", "--out", str(folder)], catch_exceptions=False)
    done = CliRunner().invoke(main, ["report", str(folder)], catch_exceptions=False)
    assert (done.exit_code, done.stdout) == (0, "")
    assert str(folder / "report.html") in done.stderr
    return folder


@pytest.fixture
def tables_only(results, tmp_path, monkeypatch):
    """A copy of the tables to change, with the slow findings and effects left out."""
    monkeypatch.setattr(findings, "find_out", lambda workers: {})
    monkeypatch.setattr(simulation_figures, "effects_figure", lambda models: ("<svg/>", ""))
    return shutil.copytree(results, tmp_path / "copy", ignore=shutil.ignore_patterns("*.svg"))


def test_the_page_has_the_figures_the_diff_and_the_findings(results, visit, tmp_path):
    tab = visit(shutil.copy(results / "report.html", tmp_path / "alone.html"))
    drawn = tab.locator(".figures img").evaluate_all("all => all.map(i => i.naturalWidth && i.alt)")
    assert [alt.split(":")[0] for alt in drawn] == [f"Figure 7.{n}" for n in range(1, 11)]
    assert len(list(results.glob("figure-7.*.svg"))) == 10
    assert tab.locator("#effects img").evaluate("image => image.naturalWidth") > 0
    assert "act-r" in (results / "effects.svg").read_text()
    expect(tab.locator("#verdict")).to_contain_text("none differs otherwise")
    expect(tab.locator("#headlines")).to_contain_text("51/61")
    expect(tab.locator("#best")).to_contain_text("63/74 at the thesis's best, 0.9999999")
    for name, note in findings.NOTES.items():
        expect(tab.get_by_text(note)).to_be_visible()
        assert tab.locator(f"#{name} tbody tr").count() >= 4
    tab.get_by_text("Every run").press("Enter")
    expect(tab.locator("#runs tbody tr:visible")).to_have_count(68)


def test_each_figure_shows_what_the_thesis_gave_that_number(results):
    found = list(charts(read_figures(results), published_figures()))
    cells = [(m, t) for m in ("ACT-R", "Thompson") for t in ("Three Brothers", "Rumpelstiltskin")]
    for chart, (model, tale) in zip(found[:8], cells * 2, strict=True):
        assert model in chart.caption and tale in chart.caption
    correct = found[3].series[0]
    assert max(correct.ours.values()) == pytest.approx(100 * 64 / 74)
    assert max(correct.published.values()) == pytest.approx(100 * 65 / 75)
    assert found[5].series[0].ours[0.05] == 30
    assert [[len(each.ours) for each in chart.series] for chart in found[8:]] == [
        [48] * 2,
        [65] * 2,
    ]


def test_no_line_is_drawn_from_published_figures():
    found = [each for chart in charts(Figures(), published_figures()) for each in chart.series]
    assert all(each.published and not each.ours for each in found)


def test_the_figures_do_not_depend_on_the_time_or_the_users_style(results):
    with matplotlib.rc_context({"font.family": "serif", "axes.facecolor": "black"}):
        for drawing in draw_figures(read_figures(results), published_figures()):
            assert drawing.svg.encode() == (results / drawing.file_name).read_bytes()


def test_new_differences_stand_out(cli, tables_only, visit):
    (tables_only / "wm-growth.csv").unlink()
    with (tables_only / "results.csv").open("a") as table:
        table.write("rumpelstiltskin,thompson,0.5,1,1,0,0,1\n")
    assert cli("report", tables_only).exit_code == 0
    tab = visit(tables_only / "report.html")
    expect(tab.locator("#verdict")).to_contain_text("5 differ otherwise")
    expect(tab.locator("#runs tr.new")).to_contain_text("missing → 1")
    expect(tab.get_by_text("not compared")).to_be_visible()


def test_no_input_is_written_over(cli, tables_only):
    before = (tables_only / "results.csv").read_bytes()
    (tables_only / "figure-7.3.svg").symlink_to("results.csv")
    for folder in (tables_only, PUBLISHED):
        done = cli("report", folder)
        assert done.exit_code == 2 and "this is an input" in done.stderr
    assert (tables_only / "results.csv").read_bytes() == before


def test_a_folder_without_results_says_what_to_run(cli, tmp_path):
    done = cli("report", tmp_path)
    assert done.exit_code == 2 and "anaphora reproduce" in done.stderr
    assert list(tmp_path.iterdir()) == []
