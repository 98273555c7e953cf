from contextlib import ExitStack
from functools import cache

import pytest

from tests.databases import KINDS, empty_database
from tests.server.player import Player
from tests.serving import Server


@pytest.fixture(scope="session")
def shared_server():
    """One real server for each kind of database, started when it is first asked for."""
    with ExitStack() as stack:
        yield cache(
            lambda kind: stack.enter_context(Server(stack.enter_context(empty_database(kind))))
        )


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture
def server(shared_server, kind):
    return shared_server(kind)


@pytest.fixture
def player(server):
    with Player(server) as player:
        yield player


@pytest.fixture
def other(server):
    """Someone else, or the same person on another device."""
    with Player(server) as player:
        yield player


@pytest.fixture
def visitor(shared_server):
    """A player for what no database has a say in."""
    with Player(shared_server("sqlite")) as player:
        yield player
