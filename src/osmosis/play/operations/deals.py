"""Getting a game onto the table: a new one, the one in progress, or one for practice."""

from dataclasses import replace
from itertools import dropwhile
from math import ceil

from osmosis.analysis.daily import is_daily_deal
from osmosis.engine.language import tr
from osmosis.play import practice, slots
from osmosis.play.codec import Json
from osmosis.play.dealing import (
    Order,
    deal_for,
    first_deal_for,
    order_new,
    order_to_resume,
    parse_date,
    shortlist,
)
from osmosis.play.document import GameDocument, Level, fingerprint
from osmosis.play.errors import StaleVersion
from osmosis.play.history import HistoryEntry, history_entry
from osmosis.play.operations.table import GAME, NOTHING, Call, Reads, operation
from osmosis.play.replies import GameReply, RecordReply, RuleSet, rule_sets
from osmosis.play.results import apply_counting, is_open
from osmosis.play.rows import REGULAR
from osmosis.play.stamps import unseen

_BATCH = 16  # deals


@operation(NOTHING, "GET rules")
def rules(call: Call) -> list[RuleSet]:
    """The rule sets."""
    return rule_sets()


@operation(Reads(groups=(REGULAR,)), "POST games", deals=True)
def new_game(
    call: Call,
    rules: str | None = None,
    deal: str | int | None = None,
    level: Level | None = None,
    replacing: str | None = None,
    may_lose: list[str] | None = None,
) -> GameReply:
    """Deals a regular game, and abandons the one in progress under the same rules. Given
    `may_lose`, it refuses to count any other game as lost."""
    order, at = order_new(rules, deal, level), call.now.at
    if old := _in_progress(call, order.rules, replacing):
        if is_open(old) and may_lose is not None and old.id not in may_lose:
            # Translators: why a new game was not dealt. "It" is that deal.
            raise StaleVersion(tr("It would end another game, begun in another tab or device"))
        call.save(apply_counting(replace(old, replaced=True), at))
    # The stamp puts the game ahead of one that `resume` dealt and nobody has played.
    new = replace(_unplayed(order, call, old), stamps=unseen({}))
    return call.show(slots.opened(new, call.games, at))


def _seeks_a_daily(arguments: Json) -> bool:
    """Finding a day's deal has no time limit, so the server treats the call as slow."""
    return bool(arguments.get("date") and not arguments.get("game"))


@operation(
    Reads(games="game", groups=(REGULAR,)), "POST table", deals=True, searches=_seeks_a_daily
)
def resume(
    call: Call,
    rules: str | None = None,
    deal: str | int | None = None,
    date: str | None = None,
    game: str | None = None,
    today: str | None = None,
) -> GameReply:
    """Resumes the regular, linked or daily game, or else deals it. Nothing is abandoned. Given
    `today`, the number of that day's deal opens the daily game, unless it was begun as a link."""
    order, at = order_to_resume(rules, deal, date, call.now.at), call.now.at
    if today and order.deal and is_daily_deal(order.rules, parse_date(today), order.deal):
        is_begun = any(slots.slot_of(doc) == order.slot and doc.progress.line for doc in call.games)
        order = order if is_begun else order_to_resume(rules, None, today, at)
    if rules is None and order.kind == "regular":
        found = call.group(REGULAR)
    else:
        found = [doc for doc in call.games if slots.slot_of(doc) == order.slot]
    doc = slots.chosen(found, game)
    if not doc and order.kind == "regular":
        doc = first_deal_for(order, call.games, at)
    elif not doc:
        doc = replace(deal_for(order, at), id=_id_for(order.slot, call), stamps=unseen({}))
    # Earlier releases gave no result to a daily deal that was won as a repeat.
    return call.show(slots.opened(apply_counting(doc, at), call.games, at))


@operation(Reads(groups=(REGULAR,)), "GET unfinished")
def unfinished(call: Call) -> list[str]:
    """The rule sets whose regular game a new one would abandon."""
    return sorted(doc.rules for doc in slots.on_table(call.games).values() if is_open(doc))


@operation(Reads(groups=(REGULAR,)))
def at_stake(call: Call, replacing: str | None = None) -> list[HistoryEntry]:
    """Under each rule set, the game that `new_game` would count as lost."""
    games = (_in_progress(call, rules, replacing) for rules in {doc.rules for doc in call.games})
    return [history_entry(doc) for doc in games if doc and is_open(doc)]


@operation(GAME, "POST games/{id}/replay", deals=True)
def replay(call: Call, id: str, move: int | None = None, as_decided: bool = False) -> GameReply:
    """A practice game of the same deal, from its start or from after a move."""
    return call.show(practice.play_again(call.game(id), as_decided, move, call.now.at))


@operation(GAME, "GET games/{id}/record")
def record(call: Call, id: str, as_decided: bool = False) -> RecordReply:
    """The game as a short text."""
    return RecordReply(practice.looking_back(call.game(id), as_decided).game().record())


@operation(NOTHING, "POST records", is_slow=True, deals=True)
def open_record(call: Call, record: str) -> GameReply:
    """A practice game from such a text."""
    return call.show(practice.from_record(record, call.now.at))


def _unplayed(order: Order, call: Call, old: GameDocument | None) -> GameDocument:
    """If the deal has other games, the host loads them and runs this again, and another is dealt.

    A list can be mostly played, so from then on the next deals are asked about in batches. They
    are the same in each run, and differ between devices that replace the same game.
    """
    deals = shortlist(order, old.id + call.now.writer if old else None)
    played = {doc.deal for doc in call.games if doc.rules == order.rules}
    left = list(dropwhile(lambda deal: str(deal) in played, deals))
    new = deal_for(order, call.now.at, left)
    batches = ceil((len(deals) - len(left)) / _BATCH)
    call.wanted += [
        replace(new, deal=str(deal)).deal_key for deal in deals[1 : 1 + batches * _BATCH]
    ]
    return new


def _id_for(slot: str, call: Call) -> str:
    """The same on every device, so that a daily or linked deal begun on two of them merges into
    one game. The id of a deleted game is passed over, or that game would merge back in."""
    found = fingerprint(slot)
    while found in call.documents:
        found = fingerprint(found)
    return found


def _in_progress(call: Call, rules: str, wanted: str | None) -> GameDocument | None:
    return slots.chosen([doc for doc in call.group(REGULAR) if doc.rules == rules], wanted)
