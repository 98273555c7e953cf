import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import pytest

import osmosis
from osmosis.site.build import BUILD
from tests.other_browsers import drivers
from tests.other_browsers.player import WATCH, Player
from tests.serving import Server


@pytest.fixture(scope="package", autouse=True)
def watched_page(tmp_path_factory):
    """Every Server here serves a copy of the page that notes its uncaught errors.

    WebKit's driver can neither read the console nor run a script ahead of the page's own.
    """
    copy = tmp_path_factory.mktemp("watched") / "osmosis"
    shutil.copytree(Path(osmosis.__file__).parent, copy)
    address = BUILD.addresses["main.js"]
    script = copy / "built/public" / address
    script.write_bytes(WATCH.encode() + script.read_bytes())
    for compressed in script.parent.glob(f"{script.name}.*"):
        compressed.unlink()
    digest = b64encode(sha256(script.read_bytes()).digest()).decode()
    build = BUILD._replace(integrity=BUILD.integrity | {address: f"sha256-{digest}"})
    (copy / "built/build.json").write_text(json.dumps(build._asdict()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(copy.parent))
        yield


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server')}/games.db") as server:
        yield server


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def player(request):
    """A new player in a new browser, who can open any Server. An uncaught error fails the test."""
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield (player := Player(driver))
        assert player.errors() == []
