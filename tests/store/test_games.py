from contextlib import contextmanager

import pytest
from sqlalchemy import select

from osmosis.play.operations.table import Reads
from osmosis.play.rows import REGULAR
from osmosis.store import devices, feedback, schema
from osmosis.store.clock import DAY, milliseconds
from osmosis.store.errors import Unavailable
from osmosis.store.games import Games, Query, with_unjudged_games
from tests.lines import WINNING_LINES
from tests.play.copies import NOON, Copy

DEAL, LINE = WINNING_LINES["osmosis"]


def save(database, name, copy):
    with database.writing() as connection:
        device = devices.enrol(connection, name, "", milliseconds())
        Games(connection, device.player).save(list(copy.rows.values()))
    return device


def load(database, device, query):
    with database.connected() as connection:
        return Games(connection, device.player).load(query)


@pytest.fixture
def record():
    """A game that is won, one lost after a restart, one open, and a branch."""
    copy, other = Copy("a"), Copy("b", NOON + DAY)
    copy.play(copy.deal(DEAL), *LINE, seconds=9)
    copy.seek(copy.play(copy.deal(617), "8H").id, 0)
    game = copy.deal(WINNING_LINES["osmosis-3"].deal)
    other.hear_from(copy)
    copy.play(game, "draw", "draw")
    other.play(game, "QH")
    copy.hear_from(other)
    return copy


def test_documents_load_as_they_were_saved_and_only_for_their_player(database, record):
    own, stranger = save(database, "a", record), save(database, "b", Copy())
    everything = Query(Reads(), list(record.rows))
    assert load(database, own, everything) == {id: r["document"] for id, r in record.rows.items()}
    assert load(database, stranger, everything) == {}
    with database.connected() as connection:
        games = Games(connection, own.player)
        assert [len(games.summaries(rules)) for rules in ("osmosis", "peek", None)] == [3, 0, 3]
        assert with_unjudged_games(connection) == own.player


def test_a_query_finds_a_deal_a_group_or_a_page(database, record):
    own, (won, lost, in_play, branch) = save(database, "a", record), record.rows

    def found(reads, **query):
        return set(load(database, own, Query(reads, **query)))

    assert found(Reads(), ids=[branch]) == {in_play, branch}
    assert found(Reads(same_deal=0), ids=[branch]) == {branch}
    assert found(Reads(), groups=[REGULAR]) == {in_play}
    assert found(Reads(newest=2)) == {in_play, lost}
    assert found(Reads(newest=2), before=(record.rows[lost]["started"], lost)) == {won}


@contextmanager
def full_disk(database):
    """SQLite is allowed no more pages. PostgreSQL is made to say so on changing a game."""
    with database.writing() as connection:
        run = connection.exec_driver_sql
        if database.is_sqlite:
            run("PRAGMA max_page_count = 1").all()
        else:
            run(
                "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END'"
                " LANGUAGE plpgsql"
            )
            run("CREATE TRIGGER fail BEFORE UPDATE ON documents EXECUTE FUNCTION fail()")
    yield
    with database.writing() as connection:
        room = (
            "PRAGMA max_page_count = 1000" if database.is_sqlite else "DROP FUNCTION fail CASCADE"
        )
        connection.exec_driver_sql(room).close()


def test_a_full_disk_stores_no_part_of_a_change_and_play_goes_on_afterwards(database):
    copy = Copy()
    query = Query(Reads(), [game := copy.deal(DEAL)])
    own = save(database, "a", copy)
    dealt = load(database, own, query)
    for _ in range(5):
        copy.play(game, *(["draw"] * 35 + ["redeal"]) * 25)
    with full_disk(database):
        with pytest.raises(Unavailable, match="disk is full"):
            save(database, "a", copy)
        assert load(database, own, query) == dealt
    save(database, "a", copy)
    assert load(database, own, query)[game]["played"] == 4500


def test_only_what_never_counted_is_cleared_away_and_only_in_time(database, record):
    (looked := Copy()).deal()
    (deleted := Copy()).hear_from(record)
    deleted.delete_all()
    lasting = set(record.rows)
    record.deal(rules="peek")
    save(database, "looked", looked)
    players = [save(database, *pair).player for pair in (("played", record), ("gone", deleted))]
    with database.writing() as connection:

        def clear_away(days, **more):
            return devices.clear_away(connection, milliseconds() + days * DAY, **more)

        def left(column):
            return set(connection.scalars(select(column)))

        assert [clear_away(29), clear_away(31, limit=1), clear_away(31)] == [0, 1, 1]
        assert (clear_away(399), left(schema.players.c.id)) == (0, set(players))
        assert [clear_away(401), clear_away(401)] == [len(lasting), 0]
        assert (left(schema.documents.c.id), left(schema.devices.c.id)) == (lasting, {"played"})


def test_a_player_who_has_only_written_is_kept_so_that_they_can_delete_it(database):
    own = save(database, "a", Copy())
    with database.writing() as connection:
        feedback.send(connection, own, feedback.Note("Nice table", None, None), None)
        devices.clear_away(connection, milliseconds() + 999 * DAY)
        assert devices.find(connection, "a") == own
