"""The file of `--deck`: the rules that it names, and its cards as text or as JSON."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from osmosis.cli.board_text import Line, read_cards, words_of
from osmosis.cli.files import file_name, read_text
from osmosis.engine.board import BoardError, board_of
from osmosis.engine.cards import Card, listed
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS, find_rules
from osmosis.engine.deals import parse_deck, shuffled
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game
from osmosis.engine.pasted import plain_text
from osmosis.engine.rules import Rules

BOARD_NOTE = "Each pile's top card is on the right. The stock is drawn from the left."

_MAX_LINES = 2_000  # A board has some ten, and JSON with a card to a line has under 200.


def read_deal(path: Path, asked: Rules | None = None) -> Game:
    """The game that a file deals. Given no rules, it takes those that the file names."""
    text, name = plain_text(read_text(path)), file_name(path)
    lines = [Line(f"Line {at} of {name}", line) for at, line in enumerate(text.splitlines(), 1)]
    if len(lines) > _MAX_LINES:
        raise BadInput(f"Cannot read {name}: it is too long for a deck")
    fields = _json_fields(text, name)
    named, lines = _within_printout(lines)
    if fields.get("rules"):
        named = find_rules(str(fields["rules"]).strip().lower())
    rules = asked or named or RULE_SETS[DEFAULT_RULES]
    if named and named != rules:
        raise BadInput(
            f'This is a deal of "{named.title}", not of "{rules.title}": use --rules {named.id},'
            " or delete the name of the rules from the file"
        )
    if not any(words_of(line.text) for line in lines):
        raise BadInput(f"There are no cards in {name}")
    if not (asked or named):
        _refuse_other_games(lines, rules)

    def deck(rules: Rules) -> list[Card]:
        return _json_deck(fields, name, rules) if fields else read_cards(lines, rules)

    try:
        return Game(rules.id, deck=deck(rules))
    except BoardError as error:
        for other in RULE_SETS.values():
            with suppress(BadInput):
                deck(other)
                error = BoardError(f"{error}. It fits {other.game}: {_choices(other.game)}")
                break
        else:
            error = BoardError(f"{error}.\n{_example(rules)}")
        raise error from None


def _within_printout(lines: list[Line]) -> tuple[Rules | None, list[Line]]:
    """The rules that a title names, and the lines from there to the note under the board."""

    def key(text: str) -> str:
        return " ".join(words_of(text.lower()))

    note = key(BOARD_NOTE)[:10]  # A narrow terminal wraps the rest.
    ends = (at for at, line in enumerate(lines) if at and key(line.text).startswith(note))
    lines = lines[: next(ends, None)]
    titles = {key(rules.title): rules for rules in RULE_SETS.values()}
    for index, line in enumerate(lines):
        if rules := titles.get(re.sub(" (deal|your deck).*", "", key(line.text))):
            return rules, lines[index + 1 :]
    return None, lines


def _refuse_other_games(lines: list[Line], default: Rules) -> None:
    """A deck fits every game, so only the words around it can show that the default is wrong."""
    words = {word.lower() for line in lines for word in words_of(line.text)}
    for rules in RULE_SETS.values():
        if rules.game != default.game and rules.game.lower() in words:
            raise BadInput(f"The file speaks of {rules.game}: {_choices(rules.game)}")


def _choices(game: str) -> str:
    ids = (rules.id for rules in RULE_SETS.values() if rules.game == game)
    return f"use --rules {listed(ids, 'or')}"


def _example(rules: Rules) -> str:
    piles = (
        f"  {pile.replace('-', ' ').capitalize()}: {' '.join(cards)}"
        for pile, cards in board_of(rules, shuffled(1)).items()
        if cards
    )
    advice = f"Write a board of {rules.game} as it was dealt, with each pile's top card last"
    return "\n".join([f"{advice} and the stock in drawing order:", *piles])


def _json_fields(text: str, name: str) -> dict[str, Any]:
    """The JSON object that starts a line of the text. It is empty if there is none."""
    if not (start := re.search(r"^[ \t]*\{", text, re.MULTILINE)):
        return {}
    try:
        fields: dict[str, Any] = json.JSONDecoder().raw_decode(text, start.end() - 1)[0]
    except (ValueError, RecursionError) as error:
        raise BadInput(f"Cannot read {name}: its JSON is damaged ({error})") from None
    return fields


def _json_deck(fields: dict[str, Any], name: str, rules: Rules) -> list[Card]:
    """The deck in JSON as Solvitaire saves it, or as `osmosis deal --json` prints it."""
    stock = fields.get("stock", [])
    match fields:
        case {"tableau piles": list(columns), "stock": list()}:
            piles = {f"column-{at}": cards for at, cards in enumerate(columns, 1)}
            others = ("reserve", "waste", "foundation", "foundations")
            piles |= {pile: fields[pile] for pile in others if pile in fields}
            stock = stock[::-1]  # Solvitaire draws from the end of the list.
        case {"piles": dict(piles)}:
            pass
        case {"deck": list(cards)}:
            return list(parse_deck(cards))
        case _:
            raise BoardError(
                f"The JSON in {name} is neither Solvitaire's nor that of `osmosis deal --json`"
            )
    lines = [
        Line(f"{quoted(pile)} in {name}", f"{pile}: {json.dumps(cards, ensure_ascii=False)}")
        for pile, cards in (piles | {"stock": stock}).items()
    ]
    deck = read_cards(lines, rules)
    if "deck" in fields and list(parse_deck(fields["deck"])) != deck:
        raise BadInput(f'The "deck" and the piles in {name} are different deals: delete one')
    return deck
