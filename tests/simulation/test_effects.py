"""anaphora effects."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from anaphora.report.simulation_figures import effects_figure
from anaphora.simulation.models import Model

needs_text = pytest.mark.skipif(not find_spec("spacy"), reason="the text extra is not installed")


def verdicts(cli, *options):
    rows = json.loads(cli("effects", *options, "--format", "json").stdout)
    return {row["effect"]: row["verdict"] for row in rows}


def test_the_thesis_uses_gender_and_knows_nothing_of_syntax(cli):
    found = verdicts(cli, "--model", "thompson")
    assert len(found) == 8
    assert [effect for effect, verdict in found.items() if verdict == "shown"] == ["gender cue"]


@needs_text
def test_the_default_fails_only_the_repeated_name_penalty(cli):
    found = verdicts(cli, "--resolver", "cue-based")
    assert [name for name, verdict in found.items() if verdict != "shown"] == [
        "repeated-name penalty"
    ]


@needs_text
def test_an_effect_goes_with_the_cue_behind_it(cli):
    found = verdicts(cli, "--resolver", "cue-based", "--set", "fan=0", "--set", "first_mention=-1")
    assert (found["interference"], found["first mention"]) == ("absent", "reversed")


def test_the_items_can_be_simulated(cli):
    items = cli("effects", "--items", "--format", "csv").stdout
    result = cli("simulate", "-", "--model", "act-r", "--participants", 1, input=items)
    assert result.stdout.count("\n") == items.count("\n") == 161


def test_the_table_fits_a_screen_and_is_drawn(cli, tmp_path):
    result = cli("effects", "--model", "thompson", "--plot", tmp_path / "effects.png")
    assert max(map(len, result.stdout.splitlines())) <= 100
    assert (tmp_path / "effects.png").read_bytes().startswith(b"\x89PNG")


def test_the_figure_for_a_page():
    svg, caption = effects_figure([Model.of("thompson")])
    assert "repeated-name" in svg
    assert "thesis thompson shows 1" in caption


def test_without_the_extra_the_models_are_the_thesiss():
    program = (
        "import sys; sys.modules.update(spacy=None, scipy=None, onnxruntime=None)\n"
        "from anaphora.simulation.effects import usual_models\n"
        "print(*(model.name for model in usual_models()), sep=', ')"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "thesis thompson, thesis act-r\n", done.stderr
