"""The built wheel works away from the source tree."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from tests.serving import Server
from tests.wheel import ROOT, copy_sources, installed_wheel, python


def build_page(folder, variables):
    command, env = [sys.executable, "build_page"], os.environ | variables
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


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
    assert not (installed / "osmosis/built/stale.js").exists()
    assert {file.parts[0] for file in wheel.files} == {
        "osmosis",
        f"osmosis_solitaire-{wheel.version}.dist-info",
    }


def test_the_wheel_serves_the_page_with_all_its_files_and_plays_a_game(installed, tmp_path):
    with (
        Server(f"sqlite:///{tmp_path}/games.db") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        offline = re.findall('"url": "([^"]+)', client.get("/service-worker.js").text)
        files = [client.get(f"/{address}").raise_for_status() for address in offline]
        assert 4e6 < sum(file.num_bytes_downloaded for file in files) < 6e6
        licences = client.get("/licences.txt").text
        assert all(name in licences for name in ("Mozilla Public License", "Apache License"))

        game = client.post("/api/games", json={"rules": "osmosis-3"}).raise_for_status().json()
        assert game["level"] == "winnable"
        hint = client.post(f"/api/games/{game['id']}/hint", json={}).raise_for_status().json()
        assert hint["move"] in game["legal"]


def test_a_build_that_cannot_fetch_its_packages_says_so_in_one_line(tmp_path):
    copy_sources(tmp_path, with_page=False)
    empty_cache = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "cache")}
    done = build_page(tmp_path, empty_cache)
    [line] = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 1
    assert "npm could not fetch its packages" in line


def test_a_node_that_is_too_old_is_named(tmp_path):
    copy_sources(tmp_path, with_page=False)
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v16.20.2")
        (tmp_path / name).chmod(0o755)
    command, only_these = [sys.executable, "build_page"], os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=only_these, capture_output=True, text=True)
    assert "needs Node 18 or newer, and found 16.20.2" in done.stderr


@pytest.mark.slow
def test_a_build_that_cannot_fetch_its_compiler_says_so_in_one_line_and_goes_on(tmp_path):
    copy_sources(tmp_path, with_page=False)
    packages = "build/page/node_modules"
    shutil.copytree(ROOT / packages, tmp_path / packages, symlinks=True)
    no_tools = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "PIP_NO_INDEX": "1"}
    done = build_page(tmp_path, no_tools)
    [line] = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 0
    assert "pip could not fetch the compiler" in line
    assert (tmp_path / "src/osmosis/built/not-compiled.txt").read_text() == line
    with ZipFile(tmp_path / "build/page/modules.zip") as modules:
        assert "osmosis/analysis/columns/kernel/search.pyc" in modules.namelist()
