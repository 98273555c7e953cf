"""Server workers that are slow, broken, stuck or killed, and a terminal that closes."""

import os
import re
import signal
import subprocess

import pytest
from uvicorn import Config

from osmosis.server.supervisor import Supervisor
from tests.server.player import Player
from tests.serving import OSMOSIS, Server, python_path_that_runs, running
from tests.waiting import eventually


@pytest.fixture
def workers_first(tmp_path, monkeypatch):
    """Have each server worker run a line of code before anything else."""

    def arrange(line):
        code = f"if '--multiprocessing-fork' in sys.argv: {line}"
        monkeypatch.setenv("PYTHONPATH", python_path_that_runs(code, tmp_path))

    return arrange


@pytest.fixture(autouse=True)
def in_a_terminal():
    """Under nohup, the servers that these tests start would ignore a hangup too."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


def serving(server):
    """The id of the worker that answers a request, from the verbose log."""
    with Player(server) as player:
        player.ask("health")
    return int(re.findall(r"\[(\d+)\] GET '/api/health'", server.log)[-1])


def children_of(parent):
    return {pid for pid, process in running().items() if process.parent == parent}


def hang_up(server):
    family = server.descendants()
    server.process.send_signal(signal.SIGHUP)
    server.process.wait(60)
    eventually(lambda: running().keys().isdisjoint(family))


@pytest.mark.slow
def test_slow_workers_start_a_death_is_logged_and_a_hangup_stops_them(tmp_path, workers_first):
    # Five seconds is all that uvicorn's own supervisor allows. Ctrl-C is for the supervisor.
    workers_first(f"os.kill(os.getpid(), {signal.SIGINT:d}); time.sleep(5)")
    with Server(tmp_path / "games.db", "--workers", "2", "--verbose") as server:
        first = children_of(server.process.pid)
        os.kill(killed := serving(server), signal.SIGKILL)
        eventually(lambda: children_of(server.process.pid) - first)  # its replacement
        hang_up(server)
        assert server.process.returncode == 0
        assert re.findall(r"ERROR \S+ (.*)", server.log) == [
            f"Server worker {killed} died: signal 9"
        ]


def test_a_hangup_closes_the_database(tmp_path):
    with Server(tmp_path / "games.db") as server, Player(server) as player:
        player.play(player.deal(), "draw")
        hang_up(server)
    assert not list(tmp_path.glob("*-wal"))


@pytest.mark.slow
def test_under_nohup_broken_workers_stop_the_server_and_hangups_do_not(tmp_path, workers_first):
    workers_first(
        f"[os.kill(pid, {signal.SIGHUP:d}) for pid in (os.getpid(), os.getppid())];"
        " import osmosis.server.app as app; app.create_app = lambda _: 1 / 0"
    )
    options = ["--no-browser", "--host", "127.0.0.1", "--port", "0", "--workers", "2"]
    command = ["nohup", *OSMOSIS, *options, "--database", tmp_path / "games.db"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "ZeroDivisionError" in ended.stderr
    assert ended.stderr.endswith("A server worker could not start: the log above says why\n")


def test_a_stuck_worker_is_replaced_with_a_reason(workers_first, monkeypatch, caplog):
    workers_first("time.sleep(60)")
    monkeypatch.setattr("osmosis.server.supervisor.MOST_MISSED_PINGS", 1)
    monkeypatch.setattr("uvicorn.supervisors.multiprocess.SIGNALS", {})  # leave pytest's be
    supervisor = Supervisor(Config("never:loaded", log_config=None), [])
    supervisor.init_processes()
    try:
        stuck = supervisor.processes[0].pid
        supervisor.keep_subprocess_alive()
        assert supervisor.processes[0].pid != stuck
    finally:
        supervisor.terminate_all()
        supervisor.join_all()
    assert f"Server worker {stuck} is stuck" in caplog.text
