import gc
import json
import os
import shlex
import textwrap
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardforge.cli import cardforge
from cardforge.jobs.loading import load, load_sample
from cardforge.layout.themes.catalog import ThemeCatalog

# As the command does: frequent collections and NumPy's threads only cost time.
gc.set_threshold(200_000, 50, 100)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


def pytest_collection_finish():
    gc.freeze()


def pytest_configure(config):
    config.addinivalue_line("markers", "full_prices: cards are priced over as many fights as users get")


@pytest.fixture(autouse=True)
def quick_prices(request, monkeypatch):
    """A card is priced over a few fights, unless the test is about how right its price is."""
    if not request.node.get_closest_marker("full_prices"):
        monkeypatch.setattr("cardforge.systems.deck.trial._BATCHES", (200,))


@pytest.fixture(scope="session", autouse=True)
def shared_themes():
    """Campaigns that change nothing in a built-in theme share it, so that its frames are drawn only once."""
    read, themes = ThemeCatalog.theme, {}

    def shared(catalog, name, place=None, *, adjusted=False):
        host, name = catalog._host, catalog.name_of(name, place)
        is_own = name in catalog._holder(name)._own.values()
        if is_own or catalog._icon_files or host.theme or host.language:
            return read(catalog, name, place, adjusted=adjusted)
        return themes.get(name) or themes.setdefault(name, read(catalog, name))

    with mock.patch.object(ThemeCatalog, "theme", shared):
        yield


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    if os.name == "nt":
        # Making a link takes a privilege there, and Wine only pretends to.
        monkeypatch.setattr(Path, "symlink_to", lambda *_: pytest.skip("needs symbolic links"))
    return tmp_path


@pytest.fixture
def write(folder):
    """write(text, name="campaign.yaml") saves a file in the current folder and returns its path."""

    def save(text, name="campaign.yaml"):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return save


@pytest.fixture
def campaign_of(write):
    return lambda text: load(write(text))


@pytest.fixture(scope="session")
def sample():
    return load_sample()


@pytest.fixture
def run(folder):
    """run("deck --sample", exit=0, input=None) runs a command. With --json the result has `.data`."""

    def invoke(command, exit=0, input=None):
        words = shlex.split(command)
        environment = {"CARDFORGE_DEBUG": "1"}
        result = CliRunner().invoke(cardforge, words, input=input, env=environment, catch_exceptions=False)
        assert result.exit_code == exit, result.output
        if "--json" in words and result.stdout:
            result.data = json.loads(result.stdout)
        return result

    return invoke
