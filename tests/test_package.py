"""The built wheel works away from the source tree."""

import re
from importlib.metadata import distributions
from pathlib import Path

import httpx
import pytest

from tests.serving import Server
from tests.wheel import ROOT, installed_wheel, python

WEB = ROOT / "src/osmosis/web"


@pytest.fixture
def installed(tmp_path_factory, tmp_path, monkeypatch):
    folder = installed_wheel(tmp_path_factory)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.chdir(tmp_path)
    found = python("-c", "import osmosis; print(osmosis.__file__)", cwd=tmp_path)
    assert Path(found.strip()).is_relative_to(folder)
    return folder


def test_the_wheel_holds_the_command_and_the_types_and_nothing_stray(installed):
    [wheel] = distributions(path=[str(installed)])
    assert wheel.entry_points["osmosis"].value == "osmosis.cli:main"
    assert (installed / "osmosis/py.typed").exists()
    assert {file.parts[0] for file in wheel.files} == {
        "osmosis",
        f"osmosis_solitaire-{wheel.version}.dist-info",
    }


def test_the_wheel_serves_the_page_with_all_its_files_and_plays_a_game(installed, tmp_path):
    with (
        Server(f"sqlite:///{tmp_path}/games.db") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        static = re.search(r"/static/\w+", client.get("/").text)[0]
        for file in WEB.rglob("*.*"):
            if file.is_file() and file.name != "index.html" and not file.name.startswith("."):
                served = client.get(f"{static}/{file.relative_to(WEB).as_posix()}")
                assert served.content == file.read_bytes(), file

        game = client.post("/api/games", json={"rules": "osmosis-3"}).raise_for_status().json()
        assert game["level"] == "winnable"
        hint = client.post(f"/api/games/{game['id']}/hint", json={}).raise_for_status().json()
        assert hint["move"] in game["legal"]
