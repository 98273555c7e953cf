"""Seeded games under every rule set, with each sentence of their hints and reviews checked."""

import re
from collections import Counter
from copy import copy
from itertools import product
from random import Random

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.losses import loss_of
from osmosis.analysis.review import review
from osmosis.engine.cards import PACK
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.game import Progress
from tests.analysis.endings import ending, position_of
from tests.analysis.plain import late_positions, played
from tests.analysis.wording import assert_plain, cards_named
from tests.efforts import SMALL
from tests.lines import LOST_GAME
from tests.meaning.claims import BLANKS, CLAIMS, Scene, checked, read

EFFORT = SMALL._replace(positions=20_000, worlds_in_draw_three=30, plan_tables=60)


def read_hints(game, chance):
    """Follows the hints to their end. A new deal begins carelessly."""
    for _ in range(chance.randrange(9) * (game.position.cards_home < 2)):
        game.play(game.legal_moves()[0])
    shapes = Counter()
    while True:
        advice = hint(game, EFFORT)
        assert_plain(advice.reason)
        assert {*cards_named(advice.reason), *advice.cards} <= game.seen
        shapes[shape := re.sub("|".join(BLANKS.values()), "", advice.reason)] += 1
        if shapes[shape] <= 2:  # most hints of a game are of a few kinds
            read(advice.reason, Scene(copy(game), EFFORT, advice.move))
        if not advice.move:
            return game
        game.play(advice.move)


def read_review(game):
    found = review(game, EFFORT)
    if found.outcome == "unknown":
        return

    def before(number, **known):
        then = played(game.afresh(), game.moves[: number - 1])
        return Scene(then, EFFORT, seen_in_the_end=game.seen, **known)

    scene = Scene(game, EFFORT)
    if point := found.turning_point:
        scene = before(point.number, move=point.better, played=point.move)
    elif found.outcome == "never-winnable":
        scene = before(1)
    read(found.summary, scene)
    if found.cause and found.cause.deadlocks[1:]:  # its text is then shorter than its remarks
        read(found.cause.text, scene)
    for remark in found.answer:
        assert_plain(remark.text)
        scene.marked = remark.cards
        read(remark.text, scene)
    if point and loss_of(game, found) == "hidden-card":  # the answer must show how it was hidden
        assert any(remark.passes or remark.waits for remark in found.answer)
    for key in found.key_moves[:3]:
        read(key.explanation, before(key.number, played=key.move))


def slip(game, chance):
    """Follows the solver's line for a while, and then makes the next move that loses, if any."""
    line = solve(game, 2_000).moves
    stop = chance.randrange(len(line) + 1) // chance.choice([1, 1, 4])
    for number, move in enumerate(line):
        others = [other for other in game.legal_moves() if other != move and number >= stop]
        for other in chance.sample(others, len(others)):
            if solve(wrong := played(copy(game), [other]), 300).verdict == "unwinnable":
                return wrong
        game.play(move)
    return game


class Ending(Game):
    """A game that begins near its end, with every card seen. There every way can be tried."""

    def __init__(self, rules, start):
        super().__init__(rules, deal=1)
        self.resume(Progress((), 0, frozenset(PACK), start))

    def afresh(self):
        return Ending(self.rules, self.positions[0])


def late_game(rules, seed):
    rules = RULE_SETS[rules]
    if rules.family != "osmosis":
        return Ending(rules.id, ending(rules, Random(seed), away=14))
    *_, start = late_positions(seed)
    redeals, hand = rules.passes and seed % rules.passes, min(start.talon.hand, rules.draw)
    return Ending(rules.id, start.with_talon(start.talon._replace(hand=hand, redeals=redeals)))


def read_game(rules, deal, how):
    game, chance = late_game(rules, deal) if how == "late" else Game(rules, deal), Random(deal)
    if how != "hints":
        read_review(slip(copy(game), chance))
    if how != "slip":
        read_review(read_hints(game, chance))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_sentence_is_plain_and_true(rules):
    before = checked.total()
    for how in ("hints", "slip", "late"):
        read_game(rules, 2, how)
    assert checked.total() > before


# Games that give a sentence which the first few deals do not.
WITH_RARE_SENTENCES = """
peek-3 5 hints, canfield 67 late, osmosis-3 11 hints, osmosis-limited 8 hints, peek 17 slip,
peek-3-strict 29 late, osmosis 8 slip, canfield 17 hints, peek 20 slip, canfield 22 late,
osmosis 9 hints, peek 10 hints, osmosis 19 slip, klondike-3-vegas 9 hints, osmosis-3 16 hints,
canfield 9 slip, peek-3-strict 22 hints, peek-limited 22 slip, osmosis 5 slip,
peek-3-strict 818 late, osmosis-limited 20 hints
"""
SAID_BY_PUZZLES = {
    "Here is why the CARD loses.",
    "Of 100 ways for the unseen cards to lie, the CARD wins in NUMBER.",
    "Only the CARD wins.",
    "That card lies under it, in the stock's first three.",
    "The next best card wins in NUMBER.",
}
NOT_MET_IN_ANY_GAME_TRIED = {
    "Drawing looks about as good.",
    "Drawing would lose.",
    "Lost at move NUMBER, by moving the CARD back onto the CARD.",
    "Waiting for SUIT looks about as good.",
}


@pytest.mark.slow
def test_every_kind_of_sentence_is_met_and_is_true():
    checked.clear()
    for rules in RULE_SETS:
        for deal, how in [
            *product(range(1, 5), ("hints", "slip")),
            *product(range(1, 13), ["late"]),
        ]:
            read_game(rules, deal, how)
    for rules, deal, how in map(str.split, WITH_RARE_SENTENCES.split(",")):
        read_game(rules, int(deal), how)
    game = late_game("peek-3-strict", 818)
    read_review(played(game, game.position.talon.waste[-1:]))
    for columns, face_down in (("QH|KH", "JH KS KC|"), ("KH|", "JH KS KC QH|")):
        start = position_of(columns + "|||||", face_down=face_down + "|||||")
        read_review(Ending("klondike", start))
    assert CLAIMS.keys() - checked.keys() <= SAID_BY_PUZZLES | NOT_MET_IN_ANY_GAME_TRIED


def test_a_false_sentence_is_caught():
    game = played(Game("osmosis-3", 4), LOST_GAME[:34])
    read("Taking the queen of diamonds hides the 6 of hearts on the next pass.", scene_of(game))
    for false in (
        "However you play on, the jack of clubs never goes home.",
        "Taking the queen of diamonds hides the 7 of hearts on the next pass.",
        "The reserves are locked.",
    ):
        with pytest.raises(AssertionError):
            read(false, scene_of(game))


def scene_of(game):
    return Scene(game, EFFORT, played="QD")
