import contextlib
import socket

import pytest
from flask import Flask
from studio_browser import CHROMIUM, NO_BROWSER, chromium, profile, studio_page
from studio_client import CAMPAIGN, Studio

from cardforge.jobs.starting import new_campaign
from cardforge.studio import server
from cardforge.studio.workspace import Workspace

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
def watch():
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

    yield watch
    assert not faults


@pytest.fixture
def open_page(browser, folder, watch):
    """Each call starts the studio on another port, in a browser that remembers nothing."""

    @contextlib.contextmanager
    def opened():
        with studio_page(browser, folder, SMALL) as page:
            watch(page)
            yield page

    return opened


@pytest.fixture(scope="session")
def listener():
    with socket.create_server((server.LOOPBACK, 0)) as listener:
        yield listener


@pytest.fixture(scope="session")
def shared_profile(browser, listener):
    with profile(browser, listener.getsockname()[1], SMALL) as context:
        yield context


@pytest.fixture(scope="session")
def devtools(shared_profile):
    """Its blank page stays open, to clear what each test has stored."""
    return shared_profile.new_cdp_session(shared_profile.new_page())


@pytest.fixture
def page(shared_profile, devtools, listener, folder, watch, monkeypatch):
    """A page on a new studio. The tests share one port and profile, so that the scripts are fetched once."""
    monkeypatch.setattr(server, "_listen", lambda _: listener.dup())
    monkeypatch.setattr(Flask, "get_send_file_max_age", lambda *_: 3600)
    with server.serving(Workspace([folder]), 0) as address:
        shared_profile.request.get(address.lasting)
        shared_profile.on("page", watch)
        yield shared_profile.new_page()
        shared_profile.remove_listener("page", watch)
        for page in shared_profile.pages[1:]:
            page.close()
    storage = {"origin": address.lasting.partition("/?")[0], "storageTypes": "cookies,local_storage"}
    devtools.send("Storage.clearDataForOrigin", storage)


@pytest.fixture
def file(folder):
    return new_campaign(folder)
