"""The player's statistics, history and calendar."""

from dataclasses import replace

from osmosis.analysis.daily import daily_deal
from osmosis.analysis.difficulty import Difficulty, difficulty
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.play import days, statistics
from osmosis.play import history as listing
from osmosis.play.dealing import day_of, deal_for, order_to_resume, parse_date
from osmosis.play.learn import attempts
from osmosis.play.learn.puzzles import puzzle_of_the_day
from osmosis.play.operations.table import GAME, NEWEST, NOTHING, Call, Reads, operation
from osmosis.play.overview import Overview, overviews
from osmosis.play.replies import game_reply
from osmosis.play.results import best_of_deal
from osmosis.play.rows import PRACTICE, REGULAR


@operation(Reads(summaries=True), "GET stats")
def stats(call: Call, rules: str = DEFAULT_RULES, zone: str = "UTC") -> statistics.Statistics:
    """The figures under one rule set."""
    rules_id = find_rules(rules).id
    games = [game for game in call.counted_games if game.rules == rules_id]
    chart = statistics.by_day(games, call.zone_named(zone))
    return replace(statistics.statistics(games), chart=chart)


@operation(Reads(summaries=True))
def overview(call: Call) -> list[Overview]:
    """How the player is doing under each rule set that they have played, the latest first."""
    return overviews(call.counted_games, call.now.at)


@operation(Reads(games="id", summaries=True), "GET games/{id}/standing")
def standing(call: Call, id: str) -> statistics.Standing | None:
    """How a win compares with the games before it. Nothing, unless the game counts as won."""
    doc = call.game(id)
    run = days.run_through(doc.date, call.summaries, doc.rules) if doc.date else 0
    return statistics.standing(doc, call.counted_games, run)


@operation(GAME)
def own_result(call: Call, id: str) -> listing.HistoryEntry | None:
    """The player's result on this game's deal, in whichever game they got it."""
    best = best_of_deal(call.game(id), call.games)
    return listing.history_entry(best) if best else None


@operation(Reads(summaries=True), "GET daily")
def calendar(call: Call, rules: str = DEFAULT_RULES, today: str | None = None) -> days.Calendar:
    """The daily deals started and won."""
    return days.calendar(call.summaries, find_rules(rules).id, day_of(today, call.now.at))


@operation(Reads(summaries=True))
def all_days(call: Call, today: str) -> days.Days:
    """The stars of every daily, in all games, and the one streak that they keep."""
    return days.all_days(call.summaries, parse_date(today))


@operation(NOTHING, is_slow=True)
def day_offers(call: Call, day: str) -> list[days.Offer]:
    """The three things that a day offers. Nothing is begun."""

    def offer(daily: str) -> days.Offer:
        if daily == days.PUZZLE:
            name = puzzle_of_the_day(parse_date(day)).name
            return days.Offer(game_reply(attempts.begin(name, None, call.now.at)), None)
        doc = deal_for(order_to_resume(daily, None, day, call.now.at), call.now.at)
        return days.Offer(game_reply(doc), difficulty(doc.rules, int(str(doc.deal))))

    return list(map(offer, days.OFFERED))


@operation(NOTHING, is_slow=True)
def daily_difficulty(call: Call, rules: str, day: str) -> Difficulty:
    """How hard a day's deal is."""
    order = order_to_resume(rules, None, day, call.now.at)
    return difficulty(order.rules, daily_deal(order.rules, parse_date(day)))


@operation(
    Reads(groups=(PRACTICE, REGULAR), newest=NEWEST, practice=listing.RECENT_PRACTICE),
    "GET history",
)
def history(call: Call, before: str | None = None) -> listing.History:
    """A page of counted games, newest first. The first page has the latest practice too."""
    if before is None:
        return listing.history(call.newest(), (doc for doc in call.games if not doc.exercise))
    return listing.history(call.newest(listing.read_bookmark(before)), [])
