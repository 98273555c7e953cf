"""What counts. A game counts from its first move, even if that is undone, and practice never does.
It has one result: a loss when a new game replaces it, or a win, which is final, once it is won.
An exercise has a result once it is solved, and still does not count.

A deal counts once under a rule set: any later game of it is practice. A daily deal that is practice
for this reason has a result once it is won, so that it earns its day. Help follows the deal."""

from collections.abc import Iterable
from dataclasses import replace

from osmosis.analysis.losses import loss_of
from osmosis.analysis.review import Review
from osmosis.engine.cards import PACK
from osmosis.engine.catalog import find_rules
from osmosis.play.document import GameDocument, Result
from osmosis.play.practice import looking_back


def apply_counting(doc: GameDocument, at: int) -> GameDocument:
    """Call this after any change. It sets `started_at` at the first move, and `result` once the
    game is won or replaced."""
    if not doc.progress.line or not doc.can_have_result:
        return doc
    if doc.started_at is None and not doc.is_practice:
        doc = replace(doc, started_at=at, counts_once=True)
    is_won = doc.home == len(PACK)
    if doc.result or not (is_won or doc.replaced):
        return doc
    # A game given up after a restart is recorded at the furthest that it got. Vegas is booked as it
    # stands, since its balance is already in the running total.
    is_vegas = find_rules(doc.rules).scoring == "vegas"
    reach = doc.furthest if doc.furthest.home > doc.home and not is_vegas else doc.reach
    result = Result(at, reach, doc.seconds, doc.helped, doc.undos, quick=doc.quick)
    return replace(doc, result=result)


def after_move(doc: GameDocument, at: int) -> GameDocument:
    """A new game on another device may have ended this one under the player's hands, so a win
    replaces a loss."""
    is_won_after_all = doc.outcome == "lost" and doc.home == len(PACK)
    return apply_counting(replace(doc, result=None) if is_won_after_all else doc, at)


def among(doc: GameDocument, games: Iterable[GameDocument]) -> GameDocument:
    """Marks the game as a repeat if another game of its deal has counted, and as helped if another
    had help."""
    if doc.outcome == "won" or doc.exercise:
        return doc
    others = [g for g in games if g.deal_key == doc.deal_key and g.id != doc.id and not g.exercise]
    could_count = doc.kind != "practice" and doc.started_at is None
    # Canfield and Klondike draw winnable and daily deals from one short list. If New game once
    # happened to deal a day's cards, the daily deal still counts.
    chosen = [g for g in others if not (doc.date and g.kind == "regular" and g.level != "any")]
    has_counted = any(other.started_at is not None for other in chosen)
    return replace(
        doc,
        is_repeat=doc.is_repeat or (could_count and has_counted),
        # A practice game that is won keeps the help that it was won with.
        helped=doc.helped or (doc.home < len(PACK) and any(other.helped for other in others)),
    )


def judged(doc: GameDocument, review: Review) -> GameDocument:
    """Notes why a game was lost, from the review of its result. A judgement once made stands."""
    result = doc.result
    if not result or result.outcome == "won" or result.loss not in (None, "undecided"):
        return doc
    loss = loss_of(looking_back(doc, as_decided=True).game(), review)
    verdict = {True: "winnable", False: "unwinnable", None: doc.verdict}[review.winnable[0]]
    return replace(doc, result=result._replace(loss=loss), verdict=verdict)


def best_of_deal(doc: GameDocument, games: Iterable[GameDocument]) -> GameDocument | None:
    """The player's result on a game's deal, to set against their friends'. Of the games that have
    ended, it is the one with the most cards home, and then the one that counts."""

    def rank(game: GameDocument) -> tuple[object, ...]:
        return -(game.result or game).reach.home, game.is_practice, game.started_at or 0, game.id

    own = (game for game in games if game.deal_key == doc.deal_key and game.kind != "practice")
    ended = (g for g in own if g.result or g.home == len(PACK) or g.game().is_seen_stuck)
    return min(ended, key=rank, default=None)


def is_open(doc: GameDocument) -> bool:
    return doc.started_at is not None and not doc.result
