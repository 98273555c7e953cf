"""The recipes in docs/operating.md, run as they are written there."""

import os
import re
import secrets
import shlex
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import httpx
import pytest
from sqlalchemy import make_url

from tests.databases import POSTGRES, administer
from tests.proxy import NGINX, nginx
from tests.server.player import Player, refusal
from tests.serving import Server
from tests.waiting import eventually

HOSTING = (Path(__file__).parents[2] / "docs/operating.md").read_text("utf-8")


def recipe(words):
    """The one block of code that has these words."""
    (block,) = [b for b in re.findall(r"```\w+\n(.*?)```", HOSTING, re.DOTALL) if words in b]
    return block


def shell(script, folder, typed="", **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env=os.environ | {"PATH": path} | variables,
        input=typed.encode(),
        start_new_session=True,  # with no terminal, a password is read from the input
        check=True,
        timeout=60,
    )


@contextmanager
def sqlite_host(folder):
    yield SimpleNamespace(
        database=folder / "osmosis.db",
        back_up=lambda: shell(recipe("VACUUM INTO"), folder),
        restore=lambda: shell(recipe("cp backup.db"), folder),
    )


@contextmanager
def postgresql_host(folder):
    url, name = make_url(POSTGRES), f"osmosis_test_{secrets.token_hex(6)}"
    login = {"HOST": url.host, "PORT": url.port, "USER": url.username, "PASSWORD": url.password}
    login |= {key.upper(): value for key, value in url.query.items()}
    variables = {f"PG{key}": str(value) for key, value in login.items() if value}

    def as_administrator(words, typed=""):
        shell(recipe(words).replace("osmosis", name), folder, typed, **variables)

    try:
        password = secrets.token_hex()
        as_administrator("createdb", typed=f"{password}\n{password}\n")
        own = url.set(username=name, password=password, database=name)
        yield SimpleNamespace(
            database=own.render_as_string(hide_password=False),
            back_up=lambda: as_administrator("pg_dump"),
            restore=lambda: as_administrator("pg_restore"),
        )
    finally:
        administer(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        administer(f"DROP ROLE IF EXISTS {name}")


def keep_drawing(player, versions, enough):
    """Note the game as it is after each move, by its version."""
    game = versions[0]
    while not enough.is_set():
        game = player.play(game, "redeal" if game["played"] % 36 == 35 else "draw")
        versions.append(game)


@pytest.mark.slow
def test_a_backup_made_during_play_restores_the_games_as_they_were_then(kind, tmp_path):
    with ExitStack() as stack:
        host = stack.enter_context((sqlite_host if kind == "sqlite" else postgresql_host)(tmp_path))
        server = stack.enter_context(Server(host.database))
        winner, player = stack.enter_context(Player(server)), stack.enter_context(Player(server))
        winner.win()
        versions, enough = [player.deal()], Event()
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(keep_drawing, player, versions, enough)
            try:
                eventually(lambda: len(versions) > 5 or playing.done())
                earliest = versions[-1]["version"]
                host.back_up()
                latest = versions[-1]["version"] + 1  # one may be stored but not yet answered
                eventually(lambda: len(versions) > latest + 5 or playing.done())
            finally:
                enough.set()
            playing.result()  # no move was refused meanwhile
        winner.win()
        server.kill()  # leaves SQLite's log behind, which must not be replayed over the backup
        if kind == "postgresql":
            name = make_url(host.database).database
            sessions = f"pg_stat_activity WHERE datname = '{name}'"
            administer(f"SELECT pg_terminate_backend(pid, 9000) FROM {sessions}")

        host.restore()
        server.start()
        restored = player.tell("table")
        assert earliest <= restored["version"] <= latest
        assert restored == versions[restored["version"]]
        assert winner.score() == (1, 1)
        assert player.seek(restored, 0)["view"] == versions[0]["view"]


def is_listening(port):
    with socket.socket() as attempt:
        return attempt.connect_ex(("127.0.0.1", port)) == 0


if NGINX:

    def test_the_nginx_sample_serves_the_game_and_logs_no_address(tmp_path):
        options = shlex.split(recipe("--public-host"))[2:]
        del options[options.index("--port") : options.index("--port") + 2]
        name, address = options[-1], "127.0.0.77"
        with ExitStack() as stack:
            server = stack.enter_context(Server(tmp_path / "games.db", *options, "--verbose"))
            site = recipe("proxy_pass").replace("http://127.0.0.1:8052", server.url)
            port = stack.enter_context(nginx(site, tmp_path))
            eventually(lambda: is_listening(port))
            transport = httpx.HTTPTransport(verify=False, local_address=address)
            proxy = SimpleNamespace(url=f"https://127.0.0.1:{port}")
            player = stack.enter_context(Player(proxy, transport=transport))
            player.headers.update({"Host": name, "Origin": f"https://{name}"})

            assert "max-age" in player.get("/").headers["strict-transport-security"]
            assert "Secure" in player.post("/api/table").headers["set-cookie"]
            assert player.win()["won"]
            # The server itself refuses this, so it has passed nginx's usual limit of 1 MB.
            assert "Nothing was imported" in refusal(player.offer(b" " * 2_000_000), 422)
            server.stop()
            assert player.get("/").status_code == 502  # which nginx would log as an error
            logs = [server.log]
        logs += [(tmp_path / log).read_text() for log in ("access.log", "error.log")]
        assert address not in "".join(logs)
