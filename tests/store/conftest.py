from contextlib import closing

import pytest

from osmosis.store.database import Database
from osmosis.store.migrate import migrate
from tests.databases import KINDS, empty_database


@pytest.fixture(params=KINDS)
def empty(request):
    with empty_database(request.param) as address, closing(Database(address)) as database:
        yield database


@pytest.fixture
def database(empty):
    migrate(empty)
    return empty
