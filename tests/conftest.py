import os
import signal

import pytest
from click.testing import CliRunner
from hypothesis import settings

from anaphora.cli import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# A job that was started in the background ignores Ctrl-C, and so would its children.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def cli():
    """Run the command line in this process, letting any traceback through."""

    def invoke(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)

    return invoke


@pytest.fixture
def file_with(tmp_path):
    def write(content, name="tale.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("ANAPHORA_SKIP_NOTHING"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
