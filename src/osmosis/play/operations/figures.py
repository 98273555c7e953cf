"""The player's statistics, history and calendar."""

from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.play import history as listing
from osmosis.play import statistics
from osmosis.play.dealing import parse_date
from osmosis.play.operations.table import NEWEST, Call, Reads, operation
from osmosis.play.rows import PRACTICE
from osmosis.play.times import as_datetime


@operation(Reads(summaries=True), "GET stats")
def stats(call: Call, rules: str = DEFAULT_RULES, zone: str = "UTC") -> statistics.Statistics:
    """The figures under one rule set."""
    return statistics.statistics(_under(rules, call), call.zone_named(zone))


@operation(Reads(games="id", summaries=True), "GET games/{id}/standing")
def standing(call: Call, id: str) -> statistics.Standing | None:
    """How a win compares with the games before it. Nothing, unless the game counts as won."""
    return statistics.standing(call.game(id), call.summaries)


@operation(Reads(summaries=True), "GET daily")
def calendar(
    call: Call, rules: str = DEFAULT_RULES, today: str | None = None
) -> statistics.Calendar:
    """The daily deals started and won."""
    day = as_datetime(call.now.at).date() if today is None else parse_date(today)
    return statistics.calendar(_under(rules, call), day)


@operation(Reads(groups=(PRACTICE,), newest=NEWEST), "GET history")
def history(call: Call, before: str | None = None) -> listing.History:
    """A page of counted games, newest first. The first page has the latest practice too."""
    if before is None:
        return listing.history(call.newest(), call.group(PRACTICE))
    return listing.history(call.newest(listing.read_bookmark(before)), [])


def _under(rules: str, call: Call) -> list[statistics.Summary]:
    rules_id = find_rules(rules).id
    return [summary for summary in call.summaries if summary.rules == rules_id]
