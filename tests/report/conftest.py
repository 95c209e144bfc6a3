import pytest
from browser import NoBrowser, chromium, load


# Playwright's event loop must not outlive these modules, since the shell's tests run their own.
@pytest.fixture(scope="module")
def browser():
    try:
        with chromium() as started:
            yield started
    except NoBrowser as error:
        pytest.skip(str(error))


@pytest.fixture
def visit(browser):
    """Open a page. The test fails if the page logs, throws, opens a dialog or fetches anything."""
    context = browser.new_context(viewport={"width": 1440, "height": 900}, offline=True)
    faults = []

    def opened(path, fragment=""):
        tab = context.new_page()
        tab.on("console", lambda message: faults.append(message.text))
        tab.on("pageerror", faults.append)
        tab.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        tab.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))
        load(tab, path, fragment)
        return tab

    yield opened
    context.close()
    assert faults == []
