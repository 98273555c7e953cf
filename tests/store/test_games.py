from contextlib import contextmanager
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from osmosis import Game
from osmosis.engine.catalog import RULE_SETS
from osmosis.play import commands
from osmosis.play.document import new_document
from osmosis.play.errors import NoSuchGame
from osmosis.play.statistics import score_of
from osmosis.play.times import DAY, Now
from osmosis.store import feedback, players, schema, verdicts
from osmosis.store.errors import Unavailable
from osmosis.store.games import Games
from tests.lines import WINNING_LINES, on_the_way
from tests.play.copies import NOON, Copy

DEAL, LINE = WINNING_LINES["osmosis"]


def game_after(moves, rules="osmosis", kind="regular"):
    saved = new_document(Game(rules, WINNING_LINES[rules].deal), kind, NOON)
    return commands.play(saved, commands.Change(0, 5, Now(NOON, "a")), moves) if moves else saved


def save(database, player, *games):
    with database.writing() as connection:
        players.enrol(connection, player, NOON)
        Games(connection, player).save(*games)


def load(database, player, saved):
    with database.connected() as connection:
        return Games(connection, player).get(saved.id)


@pytest.fixture
def record():
    """A game that is won, one lost after a restart, one open with a step, and a branch."""
    copy, other = Copy("a"), Copy("b", NOON + DAY)
    copy.play(copy.deal(DEAL), *LINE, seconds=9)
    copy.seek(copy.play(copy.deal(DEAL), "8C").id, 0)
    game = copy.deal(DEAL)
    other.hear_from(copy)
    copy.play(game, "8C")
    other.do(game, commands.draw_on)
    copy.hear_from(other)
    return list(copy.games.values())


def test_a_game_loads_as_it_was_saved(database, record):
    save(database, "a", *record)
    assert [load(database, "a", saved) for saved in record] == record
    with database.connected() as connection:
        scores = Games(connection, "a").scores("osmosis")
    assert sorted(scores) == sorted(filter(None, map(score_of, record)))
    assert len(scores) == len(record) - 1 == 3


def test_the_stored_position_is_what_the_moves_give_and_can_be_done_without(database):
    stored = [game_after(WINNING_LINES[rules].moves[:40], rules) for rules in RULE_SETS]
    save(database, "a", *stored)
    replayed = [on_the_way(rules, 40).progress() for rules in RULE_SETS]
    assert [load(database, "a", saved).progress for saved in stored] == replayed
    with database.writing() as connection:
        connection.execute(update(schema.games).values(position=None))
    assert [load(database, "a", saved).game().progress() for saved in stored] == replayed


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
            run("CREATE TRIGGER fail BEFORE UPDATE ON games EXECUTE FUNCTION fail()")
    yield
    with database.writing() as connection:
        room = (
            "PRAGMA max_page_count = 1000" if database.is_sqlite else "DROP FUNCTION fail CASCADE"
        )
        connection.exec_driver_sql(room).close()


def test_a_full_disk_stores_no_part_of_a_change_and_play_goes_on_afterwards(database):
    save(database, "a", dealt := game_after([]))
    won = replace(game_after((["draw"] * 35 + ["redeal"]) * 200 + LINE), id=dealt.id)
    with full_disk(database):
        with pytest.raises(Unavailable, match="disk is full"):
            save(database, "a", won)
        assert load(database, "a", dealt) == dealt
    save(database, "a", won)
    assert load(database, "a", dealt).outcome == "won"


def test_only_what_never_counted_is_cleared_away_and_only_in_time(database, record):
    save(database, "looked", game_after([]))
    save(database, "played", game_after([]), game_after(["draw"], kind="practice"), *record)
    with database.writing() as connection:
        feedback.send(connection, "looked", feedback.Note("Nice table", None, None), NOON)
        assert players.clear_away(connection, NOON + 29 * DAY) == 0
        assert players.clear_away(connection, NOON + 33 * DAY, limit=1) == 1
        assert players.clear_away(connection, NOON + 33 * DAY) == 2
        assert set(connection.scalars(select(schema.games.c.id))) == {saved.id for saved in record}
        assert connection.scalars(select(schema.players.c.id)).all() == ["played"]
        assert len(feedback.received(connection)) == 1


def test_deleting_leaves_only_the_mark_and_in_time_not_even_that(database):
    save(database, "a", saved := game_after(["draw"]))
    with database.writing() as connection:

        def rows():
            return [r for t in schema.metadata.sorted_tables for r in connection.execute(select(t))]

        feedback.send(connection, "a", feedback.Note("Goodbye", "me@example.org", None), NOON)
        players.delete_all(connection, "a", NOON + 1)
        players.clear_away(connection, NOON + 399 * DAY)
        assert rows() == [("a", NOON + 1, NOON + 1, 1)]
        players.clear_away(connection, NOON + 401 * DAY)
        assert rows() == []
    with pytest.raises(NoSuchGame):
        load(database, "a", saved)


def test_only_lost_games_wait_for_a_verdict(database, record):
    save(database, "a", *record)
    with database.writing() as connection:
        [(key, saved)] = verdicts.unjudged(connection, 10).items()
        assert (key, saved.outcome) == (("a", saved.id), "lost")
        verdicts.judge(connection, key, "unknown")
        assert verdicts.unjudged(connection, 10) == {}
