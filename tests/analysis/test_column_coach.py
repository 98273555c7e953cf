"""Hints for Canfield and Klondike."""

from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osmosis import Game, hint
from osmosis.analysis.analyst import Hint
from osmosis.analysis.columns.choices import choose
from osmosis.analysis.columns.facts import FactKind
from osmosis.analysis.columns.kernel.evaluator import FEATURES, LIMITED_FEATURES
from osmosis.analysis.columns.kernel.known import HOME
from osmosis.analysis.columns.knowledge import as_seen, known_table
from osmosis.analysis.columns.numbering import numbering_of
from osmosis.analysis.columns.weights import WEIGHTS
from osmosis.analysis.effort import EFFORT
from osmosis.engine.cards import PACK, card_name
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.game import Progress
from osmosis.engine.moves import STOCK_MOVES, to_column
from tests.engine.strategies import games, randoms, twin_of, wandered
from tests.engine.tables import played, table, up_to

RULES = [rules.id for rules in RULE_SETS.values() if rules.family != "osmosis"]
column_games = pytest.mark.parametrize("rules", RULES)
# A short search changes its mind most often, and so is the likeliest to circle.
HASTY, QUICK = EFFORT._replace(plan_tables=4), EFFORT._replace(plan_tables=100)


def followed(game, effort=QUICK):
    """Yields each hint before it is played, and fails if they come back to a position."""
    met = set()
    while True:
        yield (advice := hint(game, effort))
        if not advice.move:
            return
        assert not game.is_seen_stuck
        assert (game.position, game.seen) not in met
        met.add((game.position, game.seen))
        game.play(advice.move)


@column_games
@pytest.mark.parametrize("effort", [HASTY, QUICK], ids=["hasty", "quick"])
@settings(max_examples=5)
@given(data=st.data())
def test_following_hints_from_anywhere_ends(rules, effort, data):
    game = data.draw(games(rules))
    *_, last = followed(game, effort)
    assert last.reason.startswith("The game is won") == game.is_won
    assert last.reason.startswith("No moves left") == game.is_seen_stuck


@pytest.mark.parametrize(
    ("rules", "deal"), [("canfield", 6), ("klondike", 148), ("klondike-3", 44)]
)
def test_hints_alone_can_win(rules, deal):
    game = Game(rules, deal)
    list(followed(game, EFFORT))
    assert game.is_won


@column_games
@settings(max_examples=25)
@given(data=st.data(), random=randoms)
def test_games_that_have_looked_alike_get_the_same_hint(rules, data, random):
    game = data.draw(games(rules))
    assert hint(twin_of(game, random), QUICK) == hint(game, QUICK)


@column_games
@settings(max_examples=25)
@given(data=st.data())
def test_the_planners_steps_are_the_engines_moves(rules, data):
    game = data.draw(games(rules))
    rules, position = game.rule_set, game.position
    known, names = known_table(rules, position), numbering_of(rules, position).cards
    ways = {}
    for ahead in rules.drawing_on(position):
        for play in rules.plays(ahead):
            ways.setdefault(play.move, (ahead, play))
    free = (way for way in ways.values() if way[0] == position or not rules.passes)
    assert bool(known.safe_step()) == any(rules.is_safe(*way) for way in free)
    for step in known.steps():
        move = names[step.card] if step.target == HOME else to_column(names[step.card], step.target)
        expected, after = known_table(rules, rules.after(ways[move][0], move)), known.after(step)
        assert after.key() == expected.key()
        assert (after.home, after.buried) == (expected.home, expected.buried)


@column_games
def test_every_feature_has_a_weight(rules):
    sizes = (LIMITED_FEATURES if RULE_SETS[rules].passes else FEATURES).values()
    assert [len(kind.split()) for kind in WEIGHTS[rules].split("\n\n")] == list(sizes)


@cache
def advice_in_many_games():
    """Each hint's position, choice and words, after a little aimless play."""
    found = []
    for rules in RULES:
        for deal in range(1, 21):
            game = wandered(rules, deal, Random(deal), most=30)
            for advice in islice(followed(game), None if deal <= 5 else 3):
                choice = choose(game.rule_set, as_seen(game.view(), game.memory()), QUICK)
                if choice:
                    found.append((game.rule_set, game.position, game.seen, choice, advice))
    return found


@pytest.mark.slow
def test_a_promise_of_a_win_or_of_a_card_turned_up_is_kept():
    promises = 0
    for rules, position, seen, (_, fact), advice in advice_in_many_games():
        wins = fact.kind is FactKind.LEADS_TO_WIN
        if advice.move not in STOCK_MOVES and (wins or fact.leads_to_turning_up):
            promises += 1
            game = Game(rules.id, 1).resume(Progress((), 0, seen, position))
            for _ in followed(game):
                if not wins and game.position.buried != position.buried:
                    break
            assert game.is_won if wins else game.position.buried != position.buried
    assert promises > 20


def test_a_hint_names_only_seen_cards_and_lists_all_but_the_one_that_moves():
    for _, _, seen, _, advice in advice_in_many_games():
        named = {card for card in PACK if f"the {card_name(card)}" in advice.reason}
        assert named <= seen
        assert named - {advice.move[:2]} <= set(advice.cards) <= seen


def test_a_hint_to_draw_names_the_card_and_its_use_once_it_has_been_seen():
    game = table("klondike", face_down="2C", columns="6S | 8S", stock="3C 7H 4C")
    assert hint(game) == Hint("draw", "Look through the stock first.")  # a redeal is scored
    why = "That makes a place for the 6 of spades. The aim is to turn up a card."
    way = "Turn the waste over. Draw until you reach the 7 of hearts,"
    assert hint(played(game, "draw draw draw")) == Hint(
        "redeal", f"{way} and move it onto the 8 of spades. {why}", ("7H", "6S", "8S")
    )
    assert hint(played(game, "redeal draw draw")) == Hint(
        "7H-2", f"Move the 7 of hearts onto the 8 of spades. {why}", ("6S", "8S")
    )


def test_cards_taken_back_are_not_sent_straight_home_again():
    game = table("klondike", home=f"{up_to('5H')} | {up_to('4C')}", columns="6S", waste="3D")
    hints = list(followed(game))
    assert [hint.move for hint in hints] == ["5H-1", "4C-1", "3D-1", None]
    assert hints[0].reason == (
        "Move the 5 of hearts back onto the 6 of spades. That makes a place for the 4 of clubs."
    )
