import json

import pytest

from osmosis.play import commands
from osmosis.play.results import is_open
from tests.lines import WINNING_LINES
from tests.play.copies import NOON, Copy

DEAL, LINE = WINNING_LINES["osmosis"]


@pytest.fixture
def pair():
    """Two copies of a game after one draw. The second's clock is a minute ahead."""
    here, there = Copy("a"), Copy("b", NOON + 60_000)
    here.play(game := here.deal(DEAL), "draw")
    there.import_(here.export())
    return here, there, game


def as_first_released(export):
    file = json.loads(export)
    for entry in file["games"]:
        for name in ("stamps", "steps", "furthest", "replaced"):
            entry.pop(name, None)
    return json.dumps({name: file[name] for name in ("format", "version", "games")})


def test_a_line_that_lost_to_another_is_kept_once_as_practice(pair):
    here, there, game = pair
    here.play(game, "draw", "6C")
    there.play(game, "8C")
    assert [here.import_(there.export()).branches for _ in range(2)] == [1, 0]
    there.import_(here.export())
    for copy in (here, there):
        assert (copy.table.progress.line, copy.branches) == (("draw", "8C"), ["draw draw 6C"])


def test_moves_that_the_player_undid_make_no_branch(pair):
    here, there, game = pair
    there.seek(game, 0)
    there.play(game, "8C")
    here.import_(there.export())
    assert (here.table.progress.line, here.branches) == (("8C",), [])


def test_a_clock_that_is_behind_cannot_put_a_change_before_its_own_past(pair):
    here, there, game = pair
    there.play(game, "draw")
    here.import_(there.export())
    here.seek(game, 0)
    there.import_(here.export())
    assert there.table.progress.played == 0


def test_what_was_seen_and_the_help_taken_add_up_whichever_line_wins(pair):
    here, there, game = pair
    here.save([commands.note_hint(here.play(game, "draw", "draw", seconds=50))])
    there.play(game, "8C", seconds=20)
    seen = here.table.progress.seen | there.table.progress.seen
    there.import_(here.export())
    saved = there.table
    assert (saved.progress.seen, saved.seconds, saved.hints, saved.helped) == (seen, 50, 1, True)


def test_a_win_elsewhere_replaces_an_abandonment_and_nothing_replaces_a_win(pair):
    here, there, game = pair
    here.deal()
    abandoned = here.export()
    there.seek(game, 0)
    there.play(game, *LINE)
    here.import_(there.export())
    there.import_(abandoned)
    assert [copy.games[game].outcome for copy in (here, there)] == ["won", "won"]


def test_of_two_losses_the_earlier_stands(pair):
    here, there, game = pair
    here.deal()
    there.play(game, "8C")
    there.deal()
    there.import_(here.export())
    assert there.games[game].result == here.games[game].result


def test_of_two_games_in_one_place_the_last_played_is_on_the_table_and_both_stay_open(pair):
    here, _, game = pair
    there = Copy("c", NOON + 60_000)
    there.play(other := there.deal(), "draw")
    here.import_(there.export())
    assert (here.table.id, is_open(here.games[game])) == (other, True)
    here.at += 120_000
    here.play(game, "draw")
    assert here.table.id == game
    here.deal(replacing=other)
    assert [here.games[id].outcome for id in (game, other)] == [None, "lost"]


def test_a_copy_cannot_bring_deleted_games_back_but_refills_one_that_only_lacks_them(pair):
    here, there, _ = pair
    here.at += 120_000
    here.delete_all()
    here.hear_from(there)
    restored = Copy("c")
    restored.hear_from(there)
    assert (len(here.games), len(restored.games)) == (0, 1)


def test_the_player_can_import_a_file_after_deleting(pair):
    here, there, game = pair
    here.delete_all()
    here.import_(there.export())
    assert list(here.games) == [game]


@pytest.mark.parametrize(
    ("undoes", "moves", "wins"),
    [(False, ["draw", "draw"], True), (True, LINE[:20], True), (False, ["8C"], False)],
    ids=["goes on from ours", "undid ours", "only differs"],
)
def test_a_file_without_stamps_is_judged_by_its_moves(pair, undoes, moves, wins):
    here, there, game = pair
    ours = here.play(game, "draw").progress.line
    if undoes:
        there.seek(game, 0)
    theirs = there.play(game, *moves).progress.line
    file = as_first_released(there.export())
    here.import_(file)
    assert here.table.progress.line == (theirs if wins else ours)
    assert wins or here.branches == [" ".join(theirs)]

    here.seek(game, 0)
    played_on = here.play(game, "draw").progress.line
    assert here.import_(file).branches == 0
    assert here.table.progress.line == played_on
