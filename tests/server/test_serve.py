"""The command itself."""

import errno
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from osmosis import OsmosisError
from osmosis.cli import main
from osmosis.server import run
from osmosis.store.database import Database
from osmosis.store.migrate import migrate
from tests.databases import damage
from tests.server.player import Player, refusal
from tests.serving import OSMOSIS, Server, running
from tests.waiting import eventually


def test_bare_osmosis_takes_its_variables_opens_the_browser_and_stops_on_ctrl_c(tmp_path):
    opened, database = tmp_path / "opened", tmp_path / "new folder" / "games.db"
    browser = f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    variables = {
        "BROWSER": f"{shlex.join([sys.executable, '-c', browser])} %s",
        "OSMOSIS_DATABASE": str(database),
        "OSMOSIS_HOST": "127.0.0.1",
        "OSMOSIS_PORT": "0",
        "OSMOSIS_VERBOSE": "1",
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(OSMOSIS, env=os.environ | variables, process_group=0, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert eventually(lambda: opened.exists() and opened.read_text()) == address
            with Player(SimpleNamespace(url=address)) as player:
                player.play(player.tell("table"), "draw")
            os.killpg(process.pid, signal.SIGINT)
            _, log = process.communicate(timeout=60)  # ends once every worker has ended too
        finally:
            process.kill()
    assert process.returncode == 0
    assert "POST '/api/table' 200" in log
    assert "Traceback" not in log
    assert not list(database.parent.glob("*-wal"))  # closed cleanly


@pytest.mark.slow
def test_workers_share_a_port_and_a_public_name_and_none_outlives_a_kill(tmp_path):
    options = ("--workers", "2", "--public-host", "Osmosis.invalid")
    with Server(tmp_path / "games.db", *options) as server, Player(server) as player:
        player.headers.update({"Host": "osmosis.invalid", "Connection": "close"})
        game = player.deal()
        for _ in range(10):
            game = player.play(game, "draw")
        assert player.get("/", headers={"Host": "other.invalid"}).status_code == 400
        # Two servers, a dealer for each, and the process that multiprocessing keeps.
        eventually(lambda: len(server.descendants()) >= 5)
        family = server.descendants()
        server.kill()
        eventually(lambda: running().keys().isdisjoint(family))


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_default_port_gives_way_to_a_free_one(busy_port, monkeypatch):
    monkeypatch.setattr(run, "DEFAULT_PORT", busy_port)
    with run.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != busy_port


def test_a_reserved_default_port_gives_way_but_one_that_was_asked_for_does_not(monkeypatch):
    create_server = socket.create_server

    def as_on_windows(address, **options):
        if address[1]:
            raise PermissionError(errno.EACCES, "reserved")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    run.listen("127.0.0.1", None).close()
    with pytest.raises(OsmosisError, match="port 8052: Permission denied"):
        run.listen("127.0.0.1", 8052)


@pytest.fixture
def complaint(capsys, monkeypatch):
    """What the command says when it cannot start."""
    monkeypatch.setattr("logging.config.dictConfig", lambda _: None)  # leave pytest's logging be
    monkeypatch.setattr(run, "_stop_on_hangup", lambda: None)  # and its signals

    def complaint(database, port=0, command="serve"):
        options = ["--no-browser", "--port", str(port)] if command == "serve" else []
        with pytest.raises(SystemExit, match="1"):
            main([command, "--database", str(database), *options])
        return capsys.readouterr().err

    return complaint


def test_a_busy_port_that_was_asked_for_is_an_error(complaint, busy_port, tmp_path):
    assert f"Port {busy_port} is in use" in complaint(tmp_path / "games.db", busy_port)


def test_a_database_that_cannot_be_used_is_explained(complaint, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Sir or Madam, " * 50)
    assert "file is not a database" in complaint(letter)
    assert letter.read_text() == "Dear Sir or Madam, " * 50
    assert "cannot be made" in complaint(letter / "games.db")
    assert "SQLite or PostgreSQL" in complaint("mysql:///games")
    assert "would lose every game" in complaint("sqlite://")
    assert "cannot be read" in complaint(f"postgresql:///games?host={tmp_path}&port=x")
    said = complaint(f"postgresql://me:secret@/games?host={tmp_path}")  # no socket is there
    assert "cannot be opened" in said
    assert "secret" not in said


@pytest.mark.parametrize("command", ["serve", "feedback"])
def test_a_name_that_no_file_can_have_is_explained(complaint, command, tmp_path):
    assert "home folder '~nobody9' is not known" in complaint("~nobody9/x.db", command=command)
    for path in (tmp_path / ("x" * 300), tmp_path / ("x" * 300) / "x.db"):
        assert "File name too long" in complaint(path, command=command)
    assert "no file can have that name" in complaint(tmp_path / "x\0.db", command=command)


def test_a_damaged_games_table_fails_health_and_nobody_is_told_to_try_again(tmp_path):
    with closing(Database(str(tmp_path / "games.db"))) as database:
        migrate(database)
    damage(database.file, "documents")
    with Server(database.file) as server, Player(server) as player:
        for response in (player.get("/api/health"), player.post("/api/games")):
            assert refusal(response, 503).endswith("must restore it from a backup")
