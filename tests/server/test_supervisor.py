"""Server workers that are slow, broken, stuck or killed, and a terminal that closes."""

import os
import re
import signal
import subprocess
from contextlib import closing

import pytest
from uvicorn import Config

from osmosis.server.supervisor import Supervisor
from osmosis.store.database import Database
from tests.server.player import Player, eventually
from tests.serving import OSMOSIS, Server, python_path_that_runs, running


@pytest.fixture
def workers_first(tmp_path, monkeypatch):
    """Have each server worker run a line of code before anything else."""

    def arrange(line):
        code = f"if '--multiprocessing-fork' in sys.argv: {line}"
        monkeypatch.setenv("PYTHONPATH", python_path_that_runs(code, tmp_path))

    return arrange


@pytest.fixture
def hangups(request):
    """What the commands that a test starts inherit for SIGHUP. nohup sets SIG_IGN."""
    before = signal.signal(signal.SIGHUP, request.param)
    yield
    signal.signal(signal.SIGHUP, before)


def serving(server):
    """The id of the worker that answers a request, from the verbose log."""
    with Player(server) as player:
        player.ask("health")
    return int(re.findall(r"\[(\d+)\] GET '/api/health'", server.log)[-1])


def children_of(parent):
    return {pid for pid, process in running().items() if process.parent == parent}


@pytest.mark.parametrize("hangups", [signal.SIG_IGN], indirect=True, ids=["nohup"])
def test_slow_workers_start_and_outlast_nohup_and_a_death_is_logged(
    tmp_path, workers_first, hangups
):
    # Five seconds is all that uvicorn's own supervisor allows. Ctrl-C is for the supervisor.
    workers_first(f"os.kill(os.getpid(), {signal.SIGINT:d}); time.sleep(5)")
    with Server(tmp_path / "games.db", "--workers", "2", "--verbose") as server:
        family = [server.process.pid, *server.descendants()]
        for pid in family:
            os.kill(pid, signal.SIGHUP)
        os.kill(killed := serving(server), signal.SIGKILL)
        eventually(lambda: "died" in server.log)
        assert re.findall("Server worker .*", server.log) == [
            f"Server worker {killed} died: signal 9"
        ]
        eventually(lambda: children_of(server.process.pid) - set(family))  # its replacement
        with closing(Database(server.database)) as database:
            assert ("very rarely" in server.log) != database.is_safe_to_share


@pytest.mark.parametrize("hangups", [signal.SIG_DFL], indirect=True, ids=["terminal"])
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_hangup_stops_everything_cleanly(tmp_path, workers, hangups):
    with Server(tmp_path / "games.db", "--workers", workers) as server:
        with Player(server) as player:
            player.play(player.deal(), "draw")
        family = server.descendants()
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(60)
        eventually(lambda: running().keys().isdisjoint(family))
        assert "ERROR" not in server.log
    if workers == "1":  # of two that close at once, neither need be the last
        assert [path.name for path in tmp_path.iterdir()] == ["games.db"]


def test_workers_that_cannot_start_stop_the_server_with_their_reason(tmp_path, workers_first):
    workers_first("import osmosis.server.app as app; app.create_app = lambda _: 1 / 0")
    options = ["--no-browser", "--host", "127.0.0.1", "--port", "0", "--workers", "2"]
    command = [*OSMOSIS, *options, "--database", tmp_path / "games.db"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "ZeroDivisionError" in ended.stderr
    assert ended.stderr.endswith("A server worker could not start: the log above says why\n")


def test_a_stuck_worker_is_replaced_with_a_reason(workers_first, monkeypatch, caplog):
    workers_first("time.sleep(60)")
    monkeypatch.setattr("osmosis.server.supervisor.PATIENCE", 1)
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # leave pytest's signals be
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
