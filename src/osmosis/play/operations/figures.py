"""The player's statistics, history and calendar."""

from dataclasses import replace

from osmosis.analysis.daily import daily_deal
from osmosis.analysis.difficulty import Difficulty, difficulty
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.play import history as listing
from osmosis.play import statistics
from osmosis.play.dealing import day_of, order_to_resume, parse_date
from osmosis.play.operations.table import NEWEST, NOTHING, Call, Reads, operation
from osmosis.play.overview import Overview, overviews
from osmosis.play.rows import PRACTICE


@operation(Reads(summaries=True), "GET stats")
def stats(call: Call, rules: str = DEFAULT_RULES, zone: str = "UTC") -> statistics.Statistics:
    """The figures under one rule set."""
    games = _under(rules, call)
    days = statistics.by_day(games, call.zone_named(zone))
    return replace(statistics.statistics(games), chart=days)


@operation(Reads(summaries=True))
def overview(call: Call) -> list[Overview]:
    """How the player is doing under each rule set that they have played, the latest first."""
    return overviews(call.summaries, call.now.at)


@operation(Reads(games="id", summaries=True), "GET games/{id}/standing")
def standing(call: Call, id: str) -> statistics.Standing | None:
    """How a win compares with the games before it. Nothing, unless the game counts as won."""
    return statistics.standing(call.game(id), call.summaries)


@operation(Reads(summaries=True), "GET daily")
def calendar(
    call: Call, rules: str = DEFAULT_RULES, today: str | None = None
) -> statistics.Calendar:
    """The daily deals started and won."""
    return statistics.calendar(_under(rules, call), day_of(today, call.now.at))


@operation(NOTHING, is_slow=True)
def daily_difficulty(call: Call, rules: str, day: str) -> Difficulty:
    """How hard a day's deal is."""
    order = order_to_resume(rules, None, day, call.now.at)
    return difficulty(order.rules, daily_deal(order.rules, parse_date(day)))


@operation(Reads(groups=(PRACTICE,), newest=NEWEST), "GET history")
def history(call: Call, before: str | None = None) -> listing.History:
    """A page of counted games, newest first. The first page has the latest practice too."""
    if before is None:
        return listing.history(call.newest(), call.group(PRACTICE))
    return listing.history(call.newest(listing.read_bookmark(before)), [])


def _under(rules: str, call: Call) -> list[statistics.Summary]:
    rules_id = find_rules(rules).id
    return [summary for summary in call.summaries if summary.rules == rules_id]
