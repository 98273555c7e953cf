"""History, memory and errors, which `Game` adds once for all games."""

import pickle

import pytest

from osmosis import BadInput, Game, IllegalMove, OsmosisError
from osmosis.engine.catalog import RULE_SETS
from tests.engine.tables import cards, pile, played, refusal, table
from tests.lines import WINNING_LINES, on_the_way

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def one_pass(game):
    """The waste after each draw, up to and including the redeal."""
    shown = []
    while "draw" in game.legal_moves():
        game.play("draw")
        shown.append(pile(game, "waste"))
    game.play("redeal")
    return shown


@every_rule_set
def test_a_winning_line_wins_and_ends_the_game(rules):
    assert not on_the_way(rules, -1).is_won
    game = on_the_way(rules)
    assert (game.is_won, game.is_stuck, game.legal_moves()) == (True, False, [])
    assert (game.view().plays, game.view().blocked) == ((), {})
    for move in ("draw", "KS", "KS-1"):
        assert refusal(game, move) == "The game is already won"


@pytest.mark.parametrize("stock", ["2C 3C 4C 5C", "2C 3C 4C 5C 6C", "2C 3C 4C 5C 6C 8C"])
@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3", "osmosis-3-strict", "klondike-3"])
def test_draw_undo_draw_gives_the_same_cards_in_short_groups_too(rules, stock):
    game = table(rules, home="AH", stock=stock)
    while "draw" in game.legal_moves():
        first = played(game, "draw").view()
        game.undo()
        assert played(game, "draw").view() == first
    assert pile(game, "waste").cards == cards(stock)


@pytest.mark.parametrize("rules", [rules for rules in RULE_SETS if RULE_SETS[rules].passes != 1])
def test_two_passes_without_a_play_show_the_same_cards(rules):
    game = Game(rules, 617)
    assert one_pass(game) == one_pass(game) != []


@every_rule_set
def test_undo_to_the_start_and_redo_to_the_end_pass_through_the_same_positions(rules):
    deal, moves = WINNING_LINES[rules]
    game = Game(rules, deal)
    if not game.rule_set.passes:
        one_pass(game)
    game.restart()
    line = [*game.progress().line, *moves]  # a pass first, so that the line holds a redeal
    positions = [game.position, *(played(game, move).position for move in line)]
    for position in reversed(positions[:-1]):
        game.undo()
        assert game.position == position
    for position in positions[1:]:
        game.redo()
        assert game.position == position
    assert game.is_won


@every_rule_set
def test_a_restart_gives_the_same_cards_and_can_be_redone(rules):
    game = on_the_way(rules, 30)
    game.restart()
    assert (game.moves, game.view()) == ((), Game(rules, game.deal).view())
    game.redo()
    assert game.moves == on_the_way(rules, 1).moves


def test_a_new_move_drops_what_could_be_redone():
    game = played(Game("osmosis", 18), "draw draw")
    game.restart()
    game.play("8C")
    assert game.position == on_the_way("osmosis", 1).position
    with pytest.raises(IllegalMove, match="no move to redo"):
        game.redo()


def test_there_is_nothing_before_the_start_or_after_the_end():
    with pytest.raises(IllegalMove, match="no move to undo"):
        Game().undo()
    with pytest.raises(IllegalMove, match="There is no move 2: this game has 1"):
        played(Game(), "draw").go_to(2)


@pytest.mark.parametrize("move", ["KS", "nonsense"])
def test_a_refused_move_changes_nothing(move):
    game = on_the_way("osmosis", 5)
    game.undo()
    before = game.progress()
    with pytest.raises(OsmosisError):
        game.play(move)
    assert game.progress() == before


@pytest.mark.parametrize("typed", ["TH", "th", "10h", " 10♥ ", "10♥\ufe0f", "T♡"])
def test_a_move_may_be_typed_in_any_spelling(typed):
    game = table("osmosis", home="7H", reserves="TH")
    game.play(typed)
    assert game.moves == ("TH",)


@pytest.mark.parametrize("move", ["", "1H", "7H-", "7H-8", "7H-1-2", "draw 2", None, 7, ["7H"]])
def test_what_is_not_a_move_is_bad_input_rather_than_illegal(move):
    with pytest.raises(BadInput, match="is not a move"):
        Game().play(move)


def test_errors_quote_input_short_and_without_escape_codes():
    with pytest.raises(BadInput) as error:
        Game().play("\x1b[2J" * 1000)
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 150


@pytest.mark.parametrize("rules", ["spider", 3, ["osmosis"]])
def test_unknown_rules_are_refused_with_the_choices(rules):
    with pytest.raises(BadInput, match=r"no rules named .* choose osmosis, osmosis-3, "):
        Game(rules)


def test_a_game_crosses_to_another_process_with_its_history():
    game = on_the_way("klondike", 20)
    game.undo()
    assert pickle.loads(pickle.dumps(game)).progress() == game.progress()


def test_memory_starts_with_the_face_up_cards_alone():
    game = Game("osmosis", 1)
    assert game.memory() == {pile.id: pile.cards for pile in game.view().piles}
    assert game.seen == set(cards("AD QC KH 3H 2S"))


def test_memory_keeps_the_stock_in_order_after_a_redeal():
    game = played(table("osmosis-3", home="7H", stock="2C 3C 4C 5C"), "draw draw redeal")
    assert pile(game, "stock").cards == (None,) * 4
    assert game.memory()["stock"] == cards("5C 4C 3C 2C")


@pytest.mark.parametrize(
    ("rules", "place", "pile_id"),
    [
        ("osmosis", {"reserves": "3C 4C 2H"}, "reserve-1"),
        ("canfield", {"reserves": "3C 4C 2H", "columns": "9C | 9S | 9D | 9H"}, "reserve-1"),
        ("klondike", {"face_down": "3C 4C", "columns": "2H"}, "column-1"),
    ],
)
def test_memory_keeps_what_an_undone_move_turned_up(rules, place, pile_id):
    game = played(table(rules, home="AH", **place), "2H")
    game.undo()
    assert pile(game, pile_id).cards == (None, None, "2H")
    assert game.memory()[pile_id] == (None, "4C", "2H")


def test_peek_remembers_its_open_reserves():
    game = Game("peek", 1)
    assert game.seen == set(game.deck[:17])


def test_a_step_lasts_as_long_as_its_moves_and_undo_still_takes_back_one():
    game = Game(deal=617)
    game.play_as_one(["draw"] * 3)
    game.play_as_one(["draw"] * 2)
    game.undo()
    assert len(game.moves) == 4
    assert Game(deal=617).resume(game.progress()).progress().steps == ((0, 3), (3, 5))
    game.play("8H")
    assert game.progress().steps == ((0, 3),)
