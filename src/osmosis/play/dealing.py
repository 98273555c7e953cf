"""From what a player asks for to the game that is dealt."""

import datetime
import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from osmosis.analysis.daily import daily_deal
from osmosis.analysis.levels import find_deal, ready_deals
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.engine.deals import parse_deal, random_deal
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.language import tr
from osmosis.play.document import GameDocument, Kind, Level, new_document
from osmosis.play.slots import slot_name
from osmosis.play.times import as_datetime

_EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))  # where each day begins
# A player with 5,000 games of one level has played all of a shortlist once in 2,000 times.
_SHORTLIST = 81

# Each shows the rule within ten moves, and no pick loses it. From `python -m tools.first_deals`.
FIRST_DEALS = (
    10000282, 10000465, 10001073, 10001089, 10001474, 10001641, 10001689, 10001858,
    10002118, 10002960, 10003518, 10003640, 10004121, 10004122, 10004183, 10004674,
    10004760, 10005181, 10005211, 10005350, 10005536, 10006161, 10006582, 10007375,
)  # fmt: skip


class Order(NamedTuple):
    rules: str
    kind: Kind
    level: Level
    deal: int | None = None
    date: datetime.date | None = None

    @property
    def slot(self) -> str:
        return slot_name(self.rules, str(self.deal) if self.kind == "linked" else self.date)


def parse_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise BadInput(
            tr("{text} is not a date: write it like 2026-12-25", text=quoted(text))
        ) from None


def day_of(today: str | None, at: int) -> datetime.date:
    """The player's own date or, if they give none, the date in UTC."""
    return as_datetime(at).date() if today is None else parse_date(today)


def day_that_is_out(text: str, at: int) -> datetime.date:
    if (day := parse_date(text)) > as_datetime(at).astimezone(_EARLIEST_ZONE).date():
        raise BadInput(tr("That day's deal is not out yet"))
    return day


def order_new(rules: str | None, deal: int | str | None, level: Level | None) -> Order:
    """A regular game. It is winnable by default, but in Vegas the cards fall as they may."""
    rule_set = find_rules(DEFAULT_RULES if rules is None else rules)
    if deal is None:
        usual: Level = "any" if rule_set.scoring == "vegas" else "winnable"
        return Order(rule_set.id, "regular", level or usual)
    if level not in (None, "any"):
        raise BadInput("Ask for a deal number or a level, not both")
    return Order(rule_set.id, "regular", "any", parse_deal(deal))


def order_to_resume(rules: str | None, deal: int | str | None, date: str | None, at: int) -> Order:
    """The game to deal if its slot is empty."""
    if deal is not None and date is not None:
        raise BadInput("Ask for a deal number or a date, not both")
    if deal is not None:
        return order_new(rules, deal, None)._replace(kind="linked")
    if date is None:
        return order_new(rules, None, None)
    return order_new(rules, None, "winnable")._replace(kind="daily", date=day_that_is_out(date, at))


def shortlist(order: Order, seed: str | None = None) -> list[int]:
    """Some random listed deals that would fill an order. A seed always gives the same ones."""
    ready = () if order.level == "any" else ready_deals(order.rules, order.level)
    return Random(seed).sample(ready, min(len(ready), _SHORTLIST))


def deal_for(order: Order, at: int, ready: Sequence[int] = ()) -> GameDocument:
    """The first of the `ready` deals. With none, finding a deal can take a while."""
    if order.date:
        deal = daily_deal(order.rules, order.date)
    elif order.level != "any":
        deal = ready[0] if ready else find_deal(order.rules, order.level)
    else:
        deal = order.deal or random_deal()
    return new_document(Game(order.rules, deal), order.kind, at, order.level, order.date)


def first_deal_for(order: Order, others: Iterable[GameDocument], at: int) -> GameDocument:
    """The regular game for an empty slot. A newcomer to Osmosis and Peek gets one that teaches."""
    has_played = any(isinstance(find_rules(doc.rules), Osmosis) for doc in others)
    rules = find_rules(order.rules)
    if has_played or not (isinstance(rules, Osmosis) and rules.choices_can_wait):
        return deal_for(order, at, shortlist(order))
    return new_document(Game(rules.id, secrets.choice(FIRST_DEALS)), order.kind, at, order.level)
