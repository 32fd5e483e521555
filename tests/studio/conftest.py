import contextlib

import pytest
from studio_browser import CHROMIUM, NO_BROWSER, chromium, studio_page
from studio_client import CAMPAIGN, Studio

from cardforge.jobs.starting import new_campaign

# A small window has fewer cards to draw.
SMALL = {"width": 1024, "height": 600}


@pytest.fixture
def studio(write):
    return Studio(write(CAMPAIGN, "ours/campaign.yaml").parent)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser, folder):
    """Fails the test for an error in a script, a breach of the content policy, or a call to the network."""
    faults = []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("dialog", lambda leaving: leaving.accept())
        # The browser logs each refusal and each lost request too, and those are meant.
        page.on(
            "console",
            lambda line: "Failed to load" in line.text or line.type != "error" or faults.append(line.text),
        )
        page.on(
            "request",
            lambda call: call.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(call.url),
        )

    @contextlib.contextmanager
    def opened():
        with studio_page(browser, folder, SMALL) as page:
            watch(page)
            page.context.on("page", watch)
            yield page

    yield opened
    assert not faults


@pytest.fixture
def page(open_page):
    with open_page() as page:
        yield page


@pytest.fixture
def file(folder):
    return new_campaign(folder)
