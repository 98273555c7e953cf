import pickle
import re

import pytest

from osmosis import BadInput, Game, OsmosisError, Verdict, solve
from osmosis.analysis.osmosis.numbering import layout_of
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import PACK, card_name
from osmosis.engine.catalog import find_rules
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from tests.analysis.plain import DRAWING_RULES, played

HARD_LOSS, HARD_WIN = 47269, 99982  # each takes tens of thousands of positions in draw three


@pytest.mark.parametrize("rules", [*DRAWING_RULES, "peek", "peek-3", "peek-3-strict"])
def test_every_winnable_deal_has_a_line_that_replays(rules):
    verdicts = ""
    for deal in range(1, 41):
        game = Game(rules, deal)
        solution = solve(game)
        assert game.moves == ()
        assert played(game, solution.moves).is_won == (solution.verdict == Verdict.WINNABLE)
        verdicts += solution.verdict[0].upper()
    assert verdicts == (
        "UUWWUWUUUWWUUUUUWWUWUWWUUUUUUUUWWUUUUUUW"
        if "3" in rules
        else "WUWWUWUWUWWUUUUUWWWWUWWUWUUUUWUWWUUUUWUW"
    )


@pytest.mark.parametrize("rules", DRAWING_RULES)
def test_every_position_along_a_line_is_solved_afresh(rules):
    game = Game(rules, 401)
    for move in solve(game).moves:
        assert played(pickle.loads(pickle.dumps(game)), solve(game).moves).is_won
        game.play(move)
    assert (solve(game).verdict, solve(game).moves) == ("winnable", ())


def test_going_round_the_stock_can_lose_a_game():
    game = played(Game("osmosis-3", 401), ["draw", "JC"])
    assert solve(game).verdict == "winnable"
    assert solve(played(game, [*["draw"] * 11, "redeal"])).verdict == "unwinnable"


@pytest.mark.parametrize("deal", [HARD_LOSS, HARD_WIN])
@pytest.mark.parametrize("budget", [0, 1, 500])
def test_running_out_of_budget_says_unknown(deal, budget):
    solution = solve(Game("osmosis-3", deal), budget)
    assert (solution.verdict, solution.moves, solution.reason) == ("unknown", (), None)


def test_the_least_budget_that_finds_a_win_still_gives_its_line():
    game = Game("osmosis-3", 401)
    solution = next(s for budget in range(999) if (s := solve(game, budget)).verdict != "unknown")
    assert played(game, solution.moves).is_won


def test_hard_deals_are_decided():
    assert solve(Game("osmosis-3", HARD_LOSS), 300_000).verdict == "unwinnable"
    game = Game("osmosis-3", HARD_WIN)
    assert played(game, solve(game, 10**30).moves).is_won


@pytest.mark.parametrize("budget", [-1, 2.5, "100", True])
def test_a_budget_is_a_number_of_positions(budget):
    with pytest.raises(BadInput, match="is not a budget"):
        solve(Game(deal=1), budget)


def with_reserves(*piles):
    """A game seeded with the ace of clubs, with these cards at the top of its reserves."""
    named = [pile.split() for pile in piles] + [[]] * (4 - len(piles))
    rest = [card for card in PACK if card != "AC" and not any(card in pile for pile in named)]
    rest.sort(key=lambda card: "DHSC".index(card[1]))
    full = [[rest.pop() for _ in range(4 - len(pile))] + pile for pile in named]
    return Game(deck=[*(card for layer in zip(*full, strict=True) for card in layer), "AC", *rest])


@pytest.mark.parametrize(
    ("piles", "reason"),
    [
        (
            ["2C 2H"],
            "The 2 of hearts waits for the 2 of clubs. But the 2 of clubs lies under it.",
        ),
        (
            ["AS 4H", "AH 3H"],
            "The 3 of hearts waits for the ace of hearts to start hearts."
            " But the ace of hearts lies under it.",
        ),
        (
            ["2C 3H", "3C 2S"],
            "The 3 of hearts waits for the 3 of clubs."
            " The 3 of clubs lies under the 2 of spades. The 2 of spades waits for the 2 of clubs."
            " But the 2 of clubs lies under the 3 of hearts, so none of them can move.",
        ),
        (
            ["2S 2H", "3H 3S"],
            "Suppose that spades start before hearts. The 2 of hearts waits for the 2 of spades."
            " But the 2 of spades lies under it. Every other order of the suits locks them too.",
        ),
    ],
)
def test_locked_reserves_are_explained(piles, reason):
    assert solve(with_reserves(*piles)).reason == f"The reserves are locked. {reason}"


def test_starting_the_wrong_suit_locks_the_reserves():
    game = with_reserves("2S 2H", "AH", "AS")
    assert solve(played(game, ["AH"])).verdict == "winnable"
    game.undo()
    assert "The 2 of hearts waits for the 2 of spades" in solve(played(game, ["AS"])).reason


def test_a_reason_is_given_just_when_the_reserves_are_to_blame():
    """They are to blame for every draw-one loss, since that stock hides nothing."""
    for deal in range(1, 500):
        game = Game("osmosis-3", deal)
        reason = solve(game).reason
        assert bool(reason) == (solve(Game("osmosis", deal)).verdict == "unwinnable")
        named = set(re.findall(r"the (\w+ of \w+)", reason or ""))
        assert named <= set(map(card_name, game.deck[:16]))


class FiveCardReserves(Osmosis):
    def deal(self, deck):
        reserves = tuple(deck[first:20:4] for first in range(4))
        return Position(Talon(deck[21:]), ((deck[20],), (), (), ()), reserves)


def test_rules_that_only_look_like_osmosis_get_no_verdict():
    rules = FiveCardReserves(**vars(find_rules("osmosis")))
    with pytest.raises(OsmosisError, match="No analyst"):
        verdict_of(rules, rules.deal(PACK))
    with pytest.raises(ValueError, match="four reserves of up to four"):
        layout_of(rules, rules.deal(PACK))
