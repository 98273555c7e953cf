"""Crashes, races between servers, and a database in trouble."""

import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest
from sqlalchemy import update

from osmosis.store.database import Database
from osmosis.store.schema import players
from tests.databases import administer, empty_database
from tests.server.player import Player, answer, refusal
from tests.serving import Server, running
from tests.waiting import eventually


def play_until_cut_off(player, game, acknowledged):
    """Two moves a request, so that half of one would show."""
    try:
        while True:
            moves = [("draw", "redeal")[(game["played"] + step) % 36 == 35] for step in (0, 1)]
            acknowledged.append(game := player.play(game, *moves))
    except httpx.TransportError:
        return game


@pytest.mark.slow
def test_repeated_kill_9_under_load_loses_no_acknowledged_move_and_no_game(kind):
    with ExitStack() as stack:
        server = stack.enter_context(Server(stack.enter_context(empty_database(kind))))
        players = [stack.enter_context(Player(server)) for _ in range(6)]
        tables = [player.play(player.deal(), "draw", "draw") for player in players]
        for _ in range(3):
            workers, acknowledged = server.descendants(), []
            with ThreadPoolExecutor(len(players)) as threads:
                lasts = threads.map(play_until_cut_off, players, tables, [acknowledged] * 6)
                try:
                    eventually(lambda acknowledged=acknowledged: len(acknowledged) >= 40)
                finally:
                    server.kill()
            server.start()
            tables = [player.tell("table") for player in players]
            for last, found in zip(lasts, tables, strict=True):
                # One more request may have been stored, with its answer still on the way.
                assert found == last or found["version"] == last["version"] + 1
                assert found["played"] == 2 * found["version"]
            assert workers
            eventually(lambda workers=workers: running().keys().isdisjoint(workers))
        for player, game in zip(players, tables, strict=True):
            assert player.results() == [None]  # a crash is no loss
            assert player.seek(player.seek(game, 0), game["played"])["view"] == game["view"]


def test_two_servers_start_on_one_empty_database_and_race_on_one_game(kind):
    with ExitStack() as stack:
        database = stack.enter_context(empty_database(kind))
        threads = stack.enter_context(ThreadPoolExecutor(2))
        servers = list(threads.map(stack.enter_context, [Server(database), Server(database)]))
        first = stack.enter_context(Player(servers[0]))
        game = first.deal()
        second = stack.enter_context(Player(servers[1], cookies=first.cookies))
        for version in range(20):
            tries = [
                threads.submit(tab.on, game, "moves", version=version, moves=["draw"])
                for tab in (first, second)
            ]
            assert sorted(attempt.result().status_code for attempt in tries) == [200, 409]
        assert first.reload(game) == second.reload(game)
        assert (first.reload(game)["played"], second.score()) == (20, (1, 0))


def test_a_locked_database_is_reported_and_play_goes_on_afterwards(server, player):
    game = player.deal()
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.execute(update(players).values(deleted_at=0))
        assert "busy" in refusal(player.on(game, "moves", version=0, moves=["draw"]), 503)
        assert player.reload(game) == game
    assert player.play(game, "draw")["played"] == 1


@contextmanager
def out_of_reach(address):
    with closing(Database(address)) as database:
        if database.is_sqlite:  # a file cannot be taken from a process that has it open
            away = "ALTER TABLE documents RENAME TO away; ALTER TABLE devices RENAME TO gone"
            back = "ALTER TABLE away RENAME TO documents; ALTER TABLE gone RENAME TO devices"
            with closing(sqlite3.connect(database.file)) as connection:
                connection.executescript(away)
                try:
                    yield
                finally:
                    connection.executescript(back)
            return
        name = database.url.database
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        administer(
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        try:
            yield
        finally:
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def test_an_unreachable_database_is_reported_and_play_goes_on_afterwards(server, player):
    game = player.deal()
    with out_of_reach(server.database):
        response = player.on(game, "moves", version=0, moves=["draw"])
        assert "cannot be reached" in refusal(response, 503)
        refusal(player.get("/api/health"), 503)
        assert player.get("/").is_success
    assert "The database failed" in server.log
    assert player.play(game, "draw")["played"] == 1
    assert player.ask("health") == {"status": "ok"}


def test_killed_analysis_workers_are_replaced(shared_server, visitor):
    game = visitor.deal()
    advice = visitor.do(game, "hint")
    for worker in shared_server("sqlite").descendants():
        os.kill(worker, signal.SIGKILL)
    assert visitor.do(game, "hint") == advice
    assert answer(visitor.post("/api/games"))["level"] == "winnable"
