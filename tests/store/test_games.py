from contextlib import contextmanager

import pytest
from sqlalchemy import select, update

from osmosis import Game
from osmosis.engine.catalog import RULE_SETS
from osmosis.store import feedback, games, players, results, tables
from osmosis.store.errors import NoSuchGame, Unavailable
from osmosis.store.saved import Saved, changing_columns
from osmosis.store.statistics import statistics
from tests.lines import WINNING_LINES, on_the_way


def start(database, player, moves=(), kind="regular", rules="osmosis"):
    saved = Saved(player, Game(rules, WINNING_LINES[rules].deal), kind)
    with database.writing() as connection:
        games.start(connection, saved)
    return play(database, saved, moves)


def play(database, saved, moves):
    def change(stored):
        for move in moves:
            stored.game.play(move)
        stored.version += 1

    with database.connected() as connection:
        return games.edit(connection, saved.player, saved.id, change)


def load(database, saved):
    with database.connected() as connection:
        return games.load(connection, saved.player, saved.id)


def test_the_stored_position_is_what_the_moves_give_and_can_be_done_without(database):
    stored = [start(database, "a", WINNING_LINES[r].moves[:40], rules=r) for r in RULE_SETS]
    replayed = [on_the_way(rules, 40).progress() for rules in RULE_SETS]
    assert [load(database, saved).game.progress() for saved in stored] == replayed
    with database.writing() as connection:
        connection.execute(update(tables.games).values(position=None))
    assert [load(database, saved).game.progress() for saved in stored] == replayed


def test_help_that_arrives_while_the_winning_move_is_made_is_not_lost(database):
    line = WINNING_LINES["osmosis"].moves
    saved = start(database, "a", line[:-1])

    def win(stored):
        if not stored.helped:
            with database.connected() as elsewhere:
                games.edit(elsewhere, "a", saved.id, lambda same: setattr(same, "helped", True))
        stored.game.play(line[-1])

    with database.connected() as connection:
        games.edit(connection, "a", saved.id, win)
        figures = statistics(connection, "a", "osmosis")
    assert (figures.won, figures.fewest_moves) == (1, None)


@pytest.mark.parametrize("move", ["draw", "redeal"], ids=["legal before", "refused before"])
def test_a_move_builds_on_what_another_process_has_stored(database, move):
    saved = start(database, "a", ["draw"])
    for _ in range(33 if move == "draw" else 34):
        saved.game.play("draw")
    saved.version += 1
    with database.writing() as connection:
        connection.execute(update(tables.games).values(changing_columns(saved)))
    play(database, saved, [move])
    assert load(database, saved).game.moves == (*saved.game.moves, move)


def test_a_deleted_game_takes_no_more_moves(database):
    saved = start(database, "a", ["draw"])
    with database.writing() as connection:
        players.forget(connection, "a")
    with pytest.raises(NoSuchGame):
        play(database, saved, ["draw"])


@contextmanager
def full_disk(database):
    """SQLite is allowed no more pages. PostgreSQL is made to say so on writing a result."""
    with database.writing() as connection:
        run = connection.exec_driver_sql
        if database.is_sqlite:
            run("PRAGMA max_page_count = 1").all()
        else:
            run(
                "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END'"
                " LANGUAGE plpgsql"
            )
            run("CREATE TRIGGER fail BEFORE INSERT ON results EXECUTE FUNCTION fail()")
    yield
    with database.writing() as connection:
        room = (
            "PRAGMA max_page_count = 1000" if database.is_sqlite else "DROP FUNCTION fail CASCADE"
        )
        connection.exec_driver_sql(room).close()


def test_a_full_disk_stores_no_part_of_a_move_and_play_goes_on_afterwards(database):
    saved = start(database, "a")
    moves = (["draw"] * 35 + ["redeal"]) * 50 + WINNING_LINES["osmosis"].moves
    with full_disk(database):
        with pytest.raises(Unavailable, match="disk is full"):
            play(database, saved, moves)
        assert load(database, saved).game.moves == ()
    assert play(database, saved, moves).game.is_won
    with database.connected() as connection:
        figures = statistics(connection, "a", "osmosis")
    assert (figures.played, figures.won) == (1, 1)


def test_only_what_never_counted_is_cleared_away_and_only_in_time(database):
    start(database, "looked")
    start(database, "played")
    played = start(database, "played", ["draw"])
    start(database, "played", ["draw"], kind="practice")
    with database.writing() as connection:
        feedback.send(connection, "looked", feedback.Note("Nice table", None, None))
        assert players.clear_away(connection, tables.now() + 29 * tables.DAY) == 0
        later = tables.now() + 31 * tables.DAY
        assert players.clear_away(connection, later, limit=1) == 1
        assert players.clear_away(connection, later) == 2
        assert connection.scalars(select(tables.games.c.id)).all() == [played.id]
        assert connection.scalars(select(tables.players.c.id)).all() == ["played"]
        assert len(feedback.received(connection)) == 1


def test_forgetting_a_player_leaves_no_row(database):
    start(database, "a", ["draw"])
    with database.writing() as connection:
        feedback.send(connection, "a", feedback.Note("Goodbye", "me@example.org", None))
        players.forget(connection, "a")
        rows = [connection.execute(select(t)).all() for t in tables.metadata.tables.values()]
    assert not any(rows)


def test_only_lost_games_wait_for_a_verdict(database):
    lost = start(database, "a", ["draw"])
    start(database, "a", WINNING_LINES["osmosis"].moves)
    start(database, "a", ["draw"])
    with database.writing() as connection:
        [(key, game)] = results.unjudged(connection, 10).items()
        assert (key, game.deal, game.moves) == (("a", lost.id), lost.game.deal, ())
        results.judge(connection, {key: "unknown"})
        assert results.unjudged(connection, 10) == {}
