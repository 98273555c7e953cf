"""The page's routes, as docs/api.md lists them. Each loads, calls `play` and saves."""

import datetime
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import LIGHT
from osmosis.analysis.review import review
from osmosis.analysis.solver import budget_for, solve
from osmosis.device.games import Games
from osmosis.engine.catalog import find_rules
from osmosis.engine.record import write_record
from osmosis.play import commands, deletion, export, history, places, practice, statistics
from osmosis.play.dealing import deal_for, order_new, order_to_resume, parse_date
from osmosis.play.document import GameDocument
from osmosis.play.learn import attempts, guidance, mistakes
from osmosis.play.learn.progress import learning
from osmosis.play.replies import AnyGameReply, RecordReply, game_reply, review_reply, rule_sets
from osmosis.play.times import Now


@dataclass
class Request:
    id: str  # of the game in the path
    query: dict[str, str]
    body: Any
    advice: Any  # the server's answer to a question, if the page could get one
    now: Now
    games: Games
    deleted_at: int

    def reply(self, saved: GameDocument) -> AnyGameReply:
        return game_reply(saved, "memory" in self.query)

    def add(self, new: GameDocument) -> object:
        self.games.save(deletion.added_after(new, self.deleted_at))
        return self.reply(new)

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None

    def shown(self) -> GameDocument:
        saved, as_decided = self.games.get(self.id), "as_decided" in self.query
        return practice.looking_back(saved, as_decided, self.number("move"))

    def asked_about(self) -> GameDocument:
        commands.check_version(saved := self.games.get(self.id), self.number("version"))
        return saved


def _resume(request: Request) -> object:
    body, at = request.body, request.now.at
    date = parse_date(body["date"]) if "date" in body else None
    where, order = order_to_resume(body.get("rules"), body.get("deal"), date, at)
    if saved := places.resume(request.games.in_places(where), body.get("game"), at):
        request.games.save(saved)
        return request.reply(saved)
    return request.add(deal_for(order, at))


def _new_game(request: Request) -> object:
    order = order_new(*map(request.body.get, ("rules", "deal", "level")))
    rivals = request.games.in_places([order.place])
    new = deletion.added_after(deal_for(order, request.now.at), request.deleted_at)
    request.games.save(*places.take_place(new, rivals, request.body.get("replacing"), request.now))
    return request.reply(new)


def _read_game(request: Request) -> object:
    is_past = request.query.keys() & {"move", "as_decided"}
    return request.reply(request.shown() if is_past else request.games.get(request.id))


def _change(command: Callable[..., GameDocument], field: str | None, request: Request) -> object:
    body = request.body
    stamp = Now(body["stamp"]["at"], body["stamp"]["by"]) if "stamp" in body else None
    change = commands.Change(body["version"], body.get("seconds"), request.now, stamp)
    saved = command(request.games.get(request.id), change, *([body[field]] if field else []))
    request.games.save(saved)
    return request.reply(saved)


def _clock(request: Request) -> None:
    request.games.save(commands.clock(request.games.get(request.id), request.body["seconds"]))


def _hint(request: Request) -> object:
    saved = request.asked_about()
    given = request.advice and Hint(**request.advice)
    advice = given or guidance.hint(saved.exercise, saved.game(), LIGHT)
    if advice.move:
        request.games.save(commands.note_hint(saved))
    return advice


def _solution(request: Request) -> object:
    request.games.save(commands.note_help(saved := request.asked_about()))
    game = saved.game()
    return request.advice or solve(game, budget_for(game.rule_set, LIGHT))


def _review(request: Request) -> object:
    shown = request.shown()
    request.games.save(commands.note_help(request.games.get(request.id)))
    return request.advice or review_reply(review(shown.game(), LIGHT), request.reply(shown))


def _replay(request: Request) -> object:
    saved, as_decided = request.games.get(request.id), "as_decided" in request.query
    return request.add(
        practice.play_again(saved, as_decided, request.number("move"), request.now.at)
    )


def _learning(request: Request) -> object:
    games = request.games
    return learning(games.in_places([places.LEARN]), games.newest_counted(mistakes.RECENT, None))


def _open_exercise(request: Request) -> object:
    name, now = request.body["name"], request.now
    if saved := attempts.resume(request.games.in_places([places.LEARN]), name, now):
        request.games.save(saved)
        return request.reply(saved)
    source = attempts.source_of(name)
    return request.add(
        attempts.begin(name, None if source is None else request.games.get(source), now.at)
    )


def _statistics(request: Request) -> object:
    rules = find_rules(request.query["rules"])
    return statistics.statistics(request.games.scores(rules.id), None)  # the browser's zone


def _standing(request: Request) -> object:
    saved = request.games.get(request.id)
    return statistics.standing(saved, request.games.scores(saved.rules))


def _calendar(request: Request) -> object:
    today = datetime.date.fromisoformat(request.query["today"])
    return statistics.calendar(request.games.scores(find_rules(request.query["rules"]).id), today)


def _history(request: Request) -> object:
    before = history.read_bookmark(request.query["before"]) if "before" in request.query else None
    counted = request.games.newest_counted(history.PAGE + 1, before)
    return history.history(counted, [] if before else request.games.in_places([places.PRACTICE]))


def _import(request: Request) -> object:
    here, read = request.games.all(), export.read_export(request.body, request.now.at)
    arrivals = [deletion.added_after(saved, request.deleted_at) for saved in read]
    merge = export.import_games(here, arrivals, request.deleted_at)
    request.games.save(*merge.changed)
    return export.imported(arrivals, [merge])


def _delete(request: Request) -> None:
    last_added = max((saved.added_at for saved in request.games.all()), default=0)
    request.deleted_at = deletion.mark(request.deleted_at, last_added, request.now.at)


ROUTES: dict[str, Callable[[Request], object]] = {
    "GET rules": lambda _: rule_sets(),
    "POST table": _resume,
    "POST games": _new_game,
    "DELETE games": _delete,
    "GET unfinished": lambda request: places.at_stake(request.games.in_places(places.REGULAR)),
    "GET games/{id}": _read_game,
    "POST games/{id}/moves": partial(_change, commands.play, "moves"),
    "POST games/{id}/seek": partial(_change, commands.seek, "to"),
    "POST games/{id}/finish": partial(_change, commands.finish, None),
    "POST games/{id}/draw-on": partial(_change, commands.draw_on, None),
    "POST games/{id}/send-home": partial(_change, commands.send_home, None),
    "POST games/{id}/clock": _clock,
    "POST games/{id}/hint": _hint,
    "POST games/{id}/solution": _solution,
    "POST games/{id}/review": _review,
    "POST games/{id}/replay": _replay,
    "GET games/{id}/record": lambda request: RecordReply(write_record(request.shown().game())),
    "POST records": lambda request: request.add(
        practice.from_record(request.body["record"], request.now.at)
    ),
    "GET learn": _learning,
    "POST learn": _open_exercise,
    "POST games/{id}/check": lambda request: guidance.check(request.asked_about(), LIGHT),
    "GET stats": _statistics,
    "GET games/{id}/standing": _standing,
    "GET daily": _calendar,
    "GET history": _history,
    "GET export": lambda request: json.loads(export.write_export(request.games.all())),
    "POST import": _import,
}
