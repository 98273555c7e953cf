import pytest

from osmosis.play import commands
from osmosis.play.results import is_open
from tests.lines import WINNING_LINES
from tests.play.copies import NOON, Copy

DEAL, LINE = WINNING_LINES["osmosis"]
HOUR = 3_600_000


@pytest.fixture(params=[HOUR, -HOUR], ids=["fast", "slow"])
def pair(request):
    """Two copies of a game after one draw. The second's clock is wrong."""
    here, there = Copy("a"), Copy("b", NOON + request.param)
    here.play(game := here.deal(DEAL), "draw")
    there.hear_from(here)
    return here, there, game


def meet(here, there):
    here.hear_from(there)
    there.hear_from(here)
    assert here.documents == there.documents


def test_a_line_that_lost_to_another_is_kept_once_as_practice(pair):
    here, there, game = pair
    here.play(game, "draw")
    there.play(game, "8C")
    assert [here.import_(there.export()).branches for _ in range(2)] == [1, 0]
    meet(here, there)
    assert (here.table.progress.line, here.branches) == (("draw", "8C"), ["draw draw"])


def test_a_win_outranks_any_number_of_later_moves_elsewhere(pair):
    here, there, game = pair
    here.seek(game, 0)
    here.play(game, *LINE)
    for _ in range(5):
        there.play(game, "draw")
    meet(here, there)
    assert (there.table.home, there.table.outcome) == (52, "won")


def test_moves_that_the_player_undid_make_no_branch(pair):
    here, there, game = pair
    there.seek(game, 0)
    there.play(game, "8C")
    meet(here, there)
    assert (here.table.progress.line, here.branches) == (("8C",), [])


def test_an_undo_outranks_the_moves_that_it_took_back(pair):
    here, there, game = pair
    there.play(game, "8C")
    meet(here, there)
    here.seek(game, 0)
    meet(there, here)
    assert there.table.progress.played == 0


def test_what_was_seen_and_the_help_taken_add_up_whichever_line_wins(pair):
    here, there, game = pair
    here.save(commands.note_hint(here.play(game, "draw", "draw", seconds=50)))
    there.play(game, "8C", seconds=20)
    seen = here.table.progress.seen | there.table.progress.seen
    there.hear_from(here)
    doc = there.table
    assert (doc.progress.seen, doc.seconds, doc.hints, doc.helped) == (seen, 50, 1, True)


def test_a_win_elsewhere_replaces_an_abandonment_and_nothing_replaces_a_win(pair):
    here, there, game = pair
    here.deal()
    abandoned = here.export()
    there.seek(game, 0)
    there.play(game, *LINE)
    here.hear_from(there)
    there.import_(abandoned)
    assert [copy.games[game].outcome for copy in (here, there)] == ["won", "won"]


def test_of_two_losses_the_one_that_got_further_stands(pair):
    here, there, game = pair
    here.deal()
    there.play(game, "8C")
    there.deal()
    meet(here, there)
    assert here.games[game].result.reach.moves == ("draw", "8C")


def test_a_copy_from_before_a_game_was_abandoned_does_not_put_it_back_on_the_table(pair):
    here, there, game = pair
    second = here.deal()
    meet(there, here)
    assert (here.table.id, here.games[game].outcome) == (second, "lost")


def test_of_two_games_in_one_slot_the_last_opened_is_on_the_table_and_both_stay_open(pair):
    here, there, game = pair
    there = Copy("c", there.at)
    there.play(other := there.deal(), "draw")
    here.hear_from(there)
    for wanted in (other, game):
        here.ask("resume", game=wanted)
        assert here.ask("resume").id == wanted
    assert all(map(is_open, here.games.values()))
    here.deal(replacing=other)
    assert [here.games[id].outcome for id in (game, other)] == [None, "lost"]


def test_a_deletion_removes_what_the_deleter_saw_and_nothing_else(pair):
    here, there, game = pair
    here.play(unchanged := here.deal(rules="peek"), "draw")
    there.hear_from(here)
    there.delete_all()
    here.play(game, "draw")
    here.play(new := here.deal(rules="canfield"), "draw")
    meet(here, there)
    assert set(here.documents) - set(here.games) == {unchanged}
    assert set(here.games) == {game, new}


def test_an_import_undoes_a_deletion_everywhere(pair):
    here, there, game = pair
    file = here.export()
    here.delete_all()
    meet(there, here)
    here.import_(file)
    meet(here, there)
    assert list(there.games) == [game]


@pytest.mark.parametrize(
    ("moves", "wins"),
    [(["draw", "6C"], True), (["8C"], True), ([], False)],
    ids=["goes on from ours", "got further", "is behind"],
)
def test_a_file_without_stamps_is_judged_by_its_moves(pair, moves, wins):
    here, there, game = pair
    ours = here.play(game, "draw").progress.line
    theirs = (there.play(game, *moves) if moves else there.table).progress.line
    later_fields = ("stamps", "revision", "version", "touched_at", "home")
    file = [{k: v for k, v in entry.items() if k not in later_fields} for entry in there.export()]
    here.import_(file)
    assert here.table.progress.line == (theirs if wins else ours)

    played_on = here.play(game, "draw").progress.line
    assert here.import_(file).branches == 0
    assert here.table.progress.line == played_on
