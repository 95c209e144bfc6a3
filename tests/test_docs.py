"""Every `console` and `python` block of the docs runs, page by page, beside a copy of examples/.

The lines that a `console` block shows under a command must be in its output; `…` skips text.
"""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*<<'EOF'\n(?s:.*?)\nEOF|(?:.*\\\n)*.*)\n", re.MULTILINE)


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.stem
)
def test_the_examples_run(page, tmp_path):
    blocks = BLOCK.findall(page.read_text())
    if any("neural" in code for _, code in blocks) and not find_spec("torch"):
        pytest.skip("the encoder is not installed")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    def output(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done.returncode, done.stdout + done.stderr

    for session in (code for language, code in blocks if language == "console"):
        _, *parts = COMMAND.split(session)
        for command, shown in zip(parts[::2], parts[1::2], strict=True):
            status, printed = output("bash", "-c", command)
            assert status == (2 if "# fails" in command else 0), printed
            for piece in re.split(r"…|\n", shown):
                assert squeezed(piece) in squeezed(printed), f"{command}\n{printed}"
    program = "\n".join(code for language, code in blocks if language == "python")
    assert output(sys.executable, "-c", program)[0] == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
