"""Games that start from a table which the player set up."""

import pytest

from osmosis import BadInput, read_record
from osmosis.engine.catalog import RULE_SETS
from osmosis.play.operations.run import to_json
from tests.engine.midgames import midgame
from tests.engine.test_positions import KLONDIKE, OSMOSIS
from tests.play.copies import Copy


def set_up(copy):
    return copy.ask("open_position", position=OSMOSIS, rules="osmosis")


def test_such_a_game_is_played_hinted_reviewed_and_recorded_and_never_counts():
    game = set_up(copy := Copy())
    assert (game.kind, game.deal, game.home, game.has_guesses) == ("practice", None, 9, True)
    while move := copy.ask("hint", id=game.id).move:
        played = copy.play(game.id, move).game()
    assert copy.ask("review", id=game.id).game.played == len(played.moves) > 0
    assert read_record(copy.ask("record", id=game.id).record).positions == played.positions
    assert copy.seek(game.id, 0).game().position == played.positions[0]
    assert copy.ask("stats").played == 0


def test_a_reply_names_no_card_that_was_dealt_at_random():
    game = set_up(copy := Copy())
    stock = copy.games[game.id].game().position.talon.stock
    assert [card for card in stock if card in to_json(game)] == []


def test_it_is_synced_and_exported_before_any_move_and_its_lines_merge():
    game = set_up(one := Copy("a")).id
    (two := Copy("b")).hear_from(one)
    (three := Copy("c")).import_(one.export())
    assert one.games[game].game().position == three.games[game].game().position
    one.play(game, "draw")
    two.play(game, "2C")
    one.hear_from(two)
    assert {doc.dealt().position for doc in one.games.values()} == {
        two.games[game].dealt().position
    }
    assert (one.games[game].progress.line, one.branches) == (("2C",), ["draw"])


def test_history_lists_every_one_however_many_came_later():
    copy = Copy()
    games = [set_up(copy).id for _ in range(8)]
    assert [game.id for game in copy.ask("history").tables] == games[::-1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kind": "regular"}, "Only a practice game"),
        ({"position": OSMOSIS}, "Some cards are not named"),
        ({"position": OSMOSIS.replace("4C", "2H")}, "stands twice"),
        ({"deal": "617"}, "only one of them"),
    ],
)
def test_an_import_checks_the_position(change, message):
    set_up(copy := Copy())
    with pytest.raises(BadInput, match=message):
        Copy().import_([entry | change for entry in copy.export()])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_what_the_editor_is_given_reads_back_the_same_as_json_and_as_a_link(rules):
    copy = Copy()
    table = copy.ask("read_setup", position=str(midgame(rules, 4)), rules="osmosis")
    assert table.rules == rules
    for text in (to_json(table), table.text):
        assert copy.ask("read_setup", position=text, rules=rules) == table


def test_a_pasted_table_finds_its_game_and_a_fault_names_its_pile():
    assert Copy().ask("read_setup", position=KLONDIKE, rules="osmosis-3").rules == "klondike-3"
    assert Copy().ask("check_setup", position=OSMOSIS, rules="osmosis") is None
    fault = Copy().ask("check_setup", position=OSMOSIS.replace("AC", "6C"), rules="osmosis")
    assert fault.pile == "foundation-3"
