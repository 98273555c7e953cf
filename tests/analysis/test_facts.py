"""Each fact that a hint of Osmosis gives is held to the true game, by playing both ways."""

from copy import copy
from functools import cache

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.osmosis.choices import choose, rivals_of
from osmosis.analysis.osmosis.facts import FactKind, fact_for
from osmosis.analysis.osmosis.knowledge import knowledge_of
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.games.osmosis import fits
from tests.analysis.plain import game_at
from tests.efforts import SMALL

RULES = [rules.id for rules in RULE_SETS.values() if rules.family == "osmosis"]
QUICK = SMALL._replace(worlds_in_draw_one=24)


@cache
def real_choices(rules):
    """Every other game begins carelessly, with the stock unseen."""
    given, draws_one = [], RULE_SETS[rules].draw == 1
    for game in (Game(rules, deal) for deal in (*range(1, 31 if draws_one else 7), 32)):
        for _ in range(game.deal % 2 * 9):
            game.play(game.legal_moves()[0])
        while not (draws_one and game.position.foundations[2]):
            if not (advice := hint(game, QUICK)).move:
                break
            known = knowledge_of(game.view(), game.memory())
            if rivals_of(known, decision := choose(game.rule_set, known, QUICK)):
                fact = fact_for(game.rule_set, known, decision, QUICK)
                given.append((copy(game), advice, decision.choice, fact))
            game.play(advice.move)
    return given


def after(rules, position, choice):
    """Where drawing, and then the choice's card, lead from the true position."""
    for ahead in rules.drawing_on(position):
        if choice.card in rules.legal_moves(ahead):
            ahead = rules.after(ahead, choice.card)
        elif choice.card:
            continue
        if place_in_the_stock(ahead) == place_in_the_stock(choice.after):
            return ahead
    raise AssertionError(f"{choice} cannot be played")


def place_in_the_stock(position):
    return position.talon._replace(stock=(), waste=len(position.talon.waste))


def playable(rules, position):
    return {play.card for ahead in rules.drawing_on(position) for play in rules.plays(ahead)}


def can_win(game, position):
    return solve(game_at(game.rules, position)).verdict == "winnable"


def holds(game, choice, fact):
    rules, now, card = game.rule_set, game.position, fact.cards and fact.cards[0]
    ours, theirs = choice.aim, fact.rival.aim
    our_way, their_way = after(rules, now, choice), after(rules, now, fact.rival)
    offered, with_ours, with_theirs = (playable(rules, at) for at in (now, our_way, their_way))
    next_pass = playable(rules, now.with_talon(now.talon.rewound))
    reserved = {card for pile in now.reserves for card in pile}
    only_ours = card in with_ours - with_theirs - {theirs}

    def on_top(card):
        return [pile for pile in now.reserves if pile and pile[-1][1] == card[1]]

    def buried(card):
        return [c for pile in now.reserves for c in pile[:-1] if c[1] == card[1]]

    match fact.kind:
        case FactKind.LOCKS:
            return not can_win(game, their_way) and reserved >= {*fact.cards}
        case FactKind.WOULD_WAIT:
            return card[1] == ours[1] and card in reserved and card[0] + theirs[1] not in game.seen
        case FactKind.ON_TOP:
            return len(on_top(ours)) > len(on_top(theirs))
        case FactKind.COVERS:
            covered = [sum(len(pile) - 1 for pile in on_top(each)) for each in (ours, theirs)]
            return covered[0] > covered[1]
        case FactKind.BURIED:
            return len(buried(ours)) < len(buried(theirs))
        case FactKind.UNCOVERS:
            return ours in reserved and theirs not in reserved
        case FactKind.UNBLOCKED:
            started = {row[0][1] for row in now.foundations if row}
            return not any(
                low[1] == ours[1] and high[0] == low[0] and high[1] not in started
                for pile in now.reserves
                for place, low in enumerate(pile)
                for high in pile[place + 1 :]
            )
        case FactKind.FREES:
            return only_ours and card in reserved - offered
        case FactKind.HIDES:
            return card in next_pass - with_theirs and card in {ours, *with_ours}
        case FactKind.LAST_CHANCE:
            return ours in offered - next_pass - with_theirs
        case FactKind.LETS_IN:
            return only_ours and not fits(now, card)
        case FactKind.BRINGS:
            return only_ours and card not in offered and fits(now, card)
        case FactKind.HIDES_NONE:
            return (offered & game.seen) - reserved - {ours} == {*fact.cards} <= with_ours
        case FactKind.CAN_WAIT:
            return theirs in with_ours
        case FactKind.UNSEEN:
            return not game.seen.issuperset(now.talon.stock)
        case FactKind.AT_HAND:
            return rules.passes and [play.card for play in rules.plays(now)] == [ours]
        case FactKind.WINS:
            return can_win(game, our_way) and not can_win(game, their_way)


@pytest.mark.parametrize("rules", RULES)
def test_facts_are_true_and_mark_only_cards_seen_and_a_hint_without_one_admits_it(rules):
    assert real_choices(rules)
    for game, advice, choice, fact in real_choices(rules):
        if fact:
            assert holds(game, choice, fact), (game, advice)
            assert {*fact.cards} <= {*advice.cards} <= game.seen
        else:
            assert any(words in advice.reason for words in ("close", "odds", "more cards home"))


def test_those_games_give_every_kind_of_fact_and_few_hints_without_one():
    kinds = [fact and fact.kind for rules in RULES for *_, fact in real_choices(rules)]
    assert {*kinds} == {None, *FactKind}
    assert kinds.count(None) < 0.1 * len(kinds)
