import pytest

from osmosis import Game, hint, solve
from osmosis.analysis import timeline
from osmosis.analysis.analyst import Verdict
from osmosis.analysis.odds import tally
from osmosis.analysis.review import review
from osmosis.analysis.solver import verdict_of
from tests.analysis.endings import COLUMN_RULES, last_slip
from tests.analysis.plain import played


@pytest.mark.parametrize(("rules", "deal"), [("canfield", 9), ("klondike", 19), ("klondike-3", 9)])
def test_the_losing_move_is_found_and_the_better_one_wins(rules, deal):
    game = last_slip(rules, deal)
    point = review(game).turning_point
    assert (point.number, point.move) == (len(game.moves), game.moves[-1])
    game.undo()
    game.play(point.better)
    assert played(game, solve(game).moves).is_won


def test_a_loss_with_every_card_seen_is_a_mistake():
    game = last_slip("canfield", 38)
    assert len(game.seen) == 52
    found = review(game)
    assert found.summary == f"Lost at move {len(game.moves)}, by drawing. That was a mistake."
    assert "by moving the jack of clubs onto the" in found.turning_point.explanation


def test_a_review_names_the_card_that_the_losing_move_left_stuck():
    found = review(last_slip("klondike", 14))
    assert "moving the queen of clubs" in found.summary
    assert "QS" in found.cause.cards
    assert found.cause.text.startswith("No play can move the")


def test_a_game_lost_by_following_the_coach_is_bad_luck():
    def coached(game):
        while not game.is_won and verdict_of(game.rule_set, game.position, 2_000) == "winnable":
            game.play(hint(game).move)
        return game

    points = (review(coached(Game("klondike", deal))).turning_point for deal in range(1, 30))
    point = next(filter(None, points))
    assert point.blame == "bad luck"
    assert "a hint would have chosen as you did" in point.explanation


@pytest.mark.parametrize(
    ("verdicts", "known", "summary"),
    [
        ("WWW??UUUU", "WWW??UUUU", "Lost somewhere in moves 3 to 5."),
        ("WWWW?WWUU", "WWWWWWWUU", "Lost at move 7"),
        ("W?U???UUU", "W?UUUUUUU", "Lost somewhere in moves 1 to 2."),
        ("????????W", "WWWWWWWWW", "This game can still be won."),
        ("WW???????", "WW???????", "Still winnable after move 1."),
        ("W????????", "W????????", "This deal can be won."),
        ("???UUUUUU", "???UUUUUU", "Lost by move 3. The search could not tell if this deal"),
        ("?????????", "?????????", "The search could not tell if this game"),
    ],
)
def test_a_review_makes_the_most_of_what_is_decided(monkeypatch, verdicts, known, summary):
    game = played(Game("klondike", 1), ["draw"] * 8)
    said = dict(zip(game.positions, verdicts, strict=True))
    meanings = {"W": Verdict.WINNABLE, "U": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}
    monkeypatch.setattr(timeline, "_is_harmless", lambda *_: False)
    monkeypatch.setattr(timeline, "verdict_of", lambda _, position, __: meanings[said[position]])
    found = review(game)
    assert "".join({True: "W", False: "U", None: "?"}[can] for can in found.winnable) == known
    assert found.summary.startswith(summary)


@pytest.mark.parametrize("rules", COLUMN_RULES)
def test_the_odds_count_the_undecided_and_the_plain_player_stops(rules):
    perfect = tally(rules, "perfect", range(1, 9), 300)
    assert perfect.undecided
    assert tally(rules, "first-legal", range(1, 9)).won <= perfect.won + perfect.undecided
