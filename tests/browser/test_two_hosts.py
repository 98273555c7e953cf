"""The same messages get the same answers from CPython and from Python in the browser."""

import json
import re
from contextlib import suppress
from random import Random

from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.errors import OsmosisError
from osmosis.play.operations.run import answer_text, run, to_json
from osmosis.site.build import BUILD
from tests.browser.storage import in_module
from tests.lines import LOST_GAME, WINNING_LINES
from tests.play import copies

FILES = {"worker": "python-worker", "interpreter": "interpreter", "modules": "modules"}


def wander(copy, chance, rules):
    game = copy.deal(str(chance.randrange(1, 10**20)), rules)
    for _ in range(8):
        legal = copy.ask("game", id=game).legal
        with suppress(OsmosisError):
            copy.play(game, chance.choice([*legal * 3, "KS"]))
    for operation in ("draw_on", "send_home", "finish"):
        with suppress(OsmosisError):
            copy.change(game, operation)
    copy.seek(game, 0)
    copy.ask("open_record", record=copy.ask("record", id=game).record)
    copy.ask("stats", rules=rules)


def tour(copy):
    chance = Random(1)
    for rules in RULE_SETS:
        wander(copy, chance, rules)
    for rules in ("osmosis", "canfield", "klondike"):
        deal, line = WINNING_LINES[rules]
        copy.play(game := copy.deal(deal, rules), *line[:-6])
        copy.ask("hint", id=game)
        copy.ask("solution", id=game)
        copy.change(game, "finish")
        copy.ask("standing", id=game)
    copy.play(lost := copy.deal(4, "peek-3"), *LOST_GAME)
    copy.ask("review", id=lost)
    copy.ask("replay", id=lost, move=3)
    copy.ask("resume", date="2024-02-29")
    copy.ask("calendar", rules="osmosis", today="2024-03-01")
    copy.play(puzzle := copy.ask("open_exercise", name="puzzle-1").id, "draw")
    copy.ask("check", id=puzzle)
    for operation in ("rules", "learning", "history", "unfinished"):
        copy.ask(operation)
    copy.import_(copy.export())


def comparable(answer, message):
    """Without the ids and stamps of new games, which are random."""
    random = re.compile(r'"([0-9a-f]{8}){1,2}"')
    return json.loads(random.sub(lambda id: id[0] if id[0] in message else '"new"', answer))


def test_the_worker_answers_as_the_server_does(browser, server, monkeypatch):
    messages = []

    def noted(message, host):
        messages.append(to_json(message))
        return run(message, host)

    monkeypatch.setattr(copies, "run", noted)
    tour(copies.Copy())
    files = {
        part: next(file for file in BUILD.integrity if name in file) for part, name in FILES.items()
    }
    with browser.new_page() as page:
        page.goto(f"{server.url}/privacy")
        answers = in_module(page, "python.js", "answers", files | {"messages": messages})
    assert sum('"reply"' in answer for answer in answers) > 200
    for message, answer in zip(messages, answers, strict=True):
        assert comparable(answer, message) == comparable(answer_text(message), message), message
