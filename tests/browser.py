"""Real Chromium, for the tests and the benchmark of the pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import Error, sync_playwright


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    """The `chromium` on PATH, or else playwright's own."""
    with sync_playwright() as playwright:
        for program in dict.fromkeys([shutil.which("chromium"), None]):
            try:
                browser = playwright.chromium.launch(executable_path=program)
            except Error as error:
                reason = error.message.splitlines()[0]
            else:
                with browser:
                    yield browser
                return
    raise NoBrowser(f"neither `chromium` on PATH nor playwright's own starts: {reason}")


def load(tab, path, fragment=""):
    tab.goto(path.as_uri() + fragment)
    tab.wait_for_selector("body:not([aria-busy])")
