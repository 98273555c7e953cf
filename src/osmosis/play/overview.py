"""How a player is doing: their share of winnable deals won, and why they lose."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from osmosis.analysis.losses import Loss
from osmosis.analysis.osmosis.fair_deals import FAIR_NUMBERS
from osmosis.analysis.par import par
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.scoring import Scoring
from osmosis.play.learn.remedies import Remedy, remedy_for
from osmosis.play.statistics import Statistics, Summary, is_known_winnable, statistics

FEWEST, WINDOW, MOST = 10, 20, 100  # games: before the first point, in each point, and in the chart
LOSSES = 20
_DAY = 86_400_000  # ms


@dataclass(frozen=True)
class Point:
    """Shares won of the same few games: by the player and, at par, by the two others."""

    own: float
    careless: float
    coach: float


@dataclass(frozen=True)
class Form:
    games: int  # the latest winnable deals, as many as a point rests on
    won: int  # of those, without help
    points: list[Point]  # after each game, the oldest first; none until there are enough games
    needed: int  # games until the first point
    trend: Literal["up", "down"] | None  # only if chance would rarely make so great a change


@dataclass(frozen=True)
class LossTotal:
    loss: Loss | None  # None for those not yet judged
    games: int
    remedy: Remedy | None


@dataclass(frozen=True)
class Overview:
    rules: str
    title: str
    scoring: Scoring | None
    figures: Statistics
    form: Form
    losses: list[LossTotal]  # of the latest lost games, the commonest first


def overviews(games: Sequence[Summary], at: int) -> list[Overview]:
    """For each rule set that has been played, the latest first."""
    by_rules: dict[str, list[Summary]] = defaultdict(list)
    for game in sorted(games, key=lambda game: game.finished_at or game.started_at):
        by_rules[game.rules].append(game)
    played = sorted(by_rules.items(), key=lambda item: -item[1][-1].started_at)
    return [
        Overview(r.id, r.title, r.scoring, statistics(own), _form(own, at), _losses(own))
        for r, own in ((RULE_SETS[rules], own) for rules, own in played)
    ]


def _form(games: list[Summary], at: int) -> Form:
    charted = [game for game in games if _is_a_true_test(game, at)][-MOST:]
    each = [Point(_is_unaided_win(game), *_par(game)) for game in charted]
    ends = range(FEWEST, len(each) + 1)
    recent = charted[-WINDOW:]
    return Form(
        games=len(recent),
        won=sum(map(_is_unaided_win, recent)),
        points=[_mean(each[max(end - WINDOW, 0) : end]) for end in ends],
        needed=max(FEWEST - len(each), 0),
        trend=_trend(each),
    )


def _par(game: Summary) -> tuple[float, float]:
    was_vetted = game.level != "any" and not game.date and int(game.deal or 0) in FAIR_NUMBERS
    return par(game.rules, game.level, is_fair=was_vetted)


def _is_a_true_test(game: Summary, at: int) -> bool:
    """Daily and linked games are never lost, so their wins alone would flatter the player. A daily
    deal counts as not won once it has been left for a day, and a linked one is left out."""
    is_over = game.outcome or (game.date and game.started_at < at - _DAY)
    return bool(is_over) and is_known_winnable(game) and not game.is_linked


def _is_unaided_win(game: Summary) -> bool:
    return game.outcome == "won" and not game.helped


def _mean(points: list[Point]) -> Point:
    shares = zip(*((point.own, point.careless, point.coach) for point in points), strict=True)
    return Point(*(round(sum(column) / len(points), 3) for column in shares))


def _trend(each: list[Point]) -> Literal["up", "down"] | None:
    """Whether the later half differs from the earlier by two standard errors. Each game is taken
    against careless play's share, so that a change to easy deals is no trend."""
    if (half := len(each) // 2) < WINDOW:
        return None
    earlier, later = _mean(each[:half]), _mean(each[-half:])
    share = (earlier.own + later.own) / 2
    margin = 2 * sqrt(2 * share * (1 - share) / half)
    change = later.own - earlier.own
    changes = change, change - (later.careless - earlier.careless)
    return "up" if min(changes) > margin else "down" if max(changes) < -margin else None


def _losses(games: list[Summary]) -> list[LossTotal]:
    rules = RULE_SETS[games[0].rules]
    lost = [game.loss for game in games if game.outcome == "lost"][-LOSSES:]
    return [LossTotal(loss, n, remedy_for(loss, rules)) for loss, n in Counter(lost).most_common()]
