"""The model test of syncing. tests/web/three-devices.js has the devices and what must hold."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.lines import winning_lines
from tests.serving import Server

DEVICES = Path(__file__).parents[1] / "web/three-devices.js"


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)


@pytest.mark.parametrize(
    "seeds", [range(1, 4), pytest.param(range(4, 11), marks=pytest.mark.slow)], ids=str
)
def test_three_devices_converge_and_lose_nothing_that_nobody_deleted(seeds, tmp_path):
    live, orders = tmp_path / "games.db", set()
    lines = dict(winning_lines(10))
    with Server(live) as server:
        options = {"url": server.url, "seeds": list(seeds), "steps": 60, "lines": lines}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["node", DEVICES, json.dumps(options)], **pipes) as devices:
            for line in devices.stdout:
                order, number = line.rsplit(maxsplit=1)
                backup = tmp_path / f"backup-{number}.db"
                copy_database(*{"back up": (live, backup), "restore": (backup, live)}[order])
                orders.add(order)
                print(file=devices.stdin, flush=True)
        assert "Traceback" not in server.log
    assert (devices.returncode, orders) == (0, {"back up", "restore"})
