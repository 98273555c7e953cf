"""The one reader of positions, for the page, the command line and the library.

`words` reads a line, `listing` groups the lines into piles, and `laying` makes those a position,
which `check` then tests. docs/positions.md lists the forms.
"""

import re
from contextlib import suppress
from functools import lru_cache

from osmosis.engine.board import deck_of
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS, find_rules
from osmosis.engine.deals import parse_deck
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import ENGLISH, sentences, speaking, term, tr
from osmosis.engine.pasted import plain_text
from osmosis.engine.reader.from_json import json_fields, json_listing
from osmosis.engine.reader.laying import laid_out
from osmosis.engine.reader.listing import read_listing
from osmosis.engine.reader.words import COUNT, RUN_TOGETHER, Unclear, lines_in, words_of
from osmosis.engine.rules import Rules
from osmosis.engine.setup import Setup

BOARD_NOTE = "Each pile's top card is on the right. The stock is drawn from the left."

_MAX_LINES = 2_000  # A board has some ten, and JSON with a card to a line has under 200.
_MAX_COUNTED = 1_000  # in words such as "24 cards", each of which is spelled out
_MAX_LENGTH = 50_000
_DRAW = re.compile(r"(?im)^[^\w\n]*draw ?(count)?[^\w\n]*([13]|one|three)[^\w\n]*$")
_BARRED_COLUMN = re.compile(r"(?im)^[^\w\n]*tableau ?[1-7]\b.*\|")


class OtherRules(BadInput):
    """A position that seems to be of other rules than it was read under."""

    def __init__(self, message: str, *fitting: Rules) -> None:
        super().__init__(message)
        self.fitting = fitting


def read_position(text: object, rules: Rules | None = None, name: str = "") -> Setup:
    """Given no rules, it takes those that the text names. Messages call it by its `name`."""
    # Translators: fills the place {source} in the messages about a pasted position.
    name = name or term("source", "the text")
    if not isinstance(text, str):
        raise BadInput(f"{quoted(text)} is not a position: give its text, as print(game) writes it")
    if len(text) > _MAX_LENGTH or text.count("\n") > _MAX_LINES:
        raise BadInput(tr("Cannot read {source}: it is too long for a deck", source=name))
    return _read_position(text, rules, name)


def read_known_position(text: str, rules: Rules) -> Setup:
    """The start of a game that has been played, which must be the same at every reading."""
    if (setup := read_position(text, rules, term("source", "the position"))).unseen:
        raise BadInput(tr("Some cards are not named in the position"))
    return setup


@lru_cache(maxsize=64)  # A stored game's start is read again for every move.
def _read_position(text: str, asked: Rules | None, name: str) -> Setup:
    text = "\n".join(plain_text(text).splitlines())
    if sum(map(int, COUNT.findall(text))) > _MAX_COUNTED:
        raise BadInput(
            tr("Cannot read {source}: it counts far more cards than a deck has", source=name)
        )
    fields, draw = json_fields(text, name), _DRAW.search(text)
    named, numbered = _within_printout(list(enumerate(_DRAW.sub("", text).split("\n"), 1)))
    if fields.get("rules"):
        named = find_rules(str(fields["rules"]).strip().lower())
    written = "\n".join(line for _, line in numbered)
    lines = [
        each
        for at, line in numbered
        for each in lines_in(tr("Line {number} of {source}", number=str(at), source=name), line)
    ]
    if not any(line.words for line in lines):
        raise BadInput(tr("There are no cards in {source}", source=name))

    is_stock_reversed = _is_stock_reversed(text, draw)
    rules = asked or named or RULE_SETS["klondike" if is_stock_reversed else DEFAULT_RULES]
    if draw and rules.draw != (count := 3 if draw[2].lower() in ("3", "three") else 1):
        named = next((r for r in _of_game(rules) if r.draw == count), named)
        rules = asked or named or rules
    if named and named != rules:
        raise OtherRules(
            tr(
                'This is a table of "{found}", not of "{wanted}"',
                found=named.title,
                wanted=rules.title,
            ),
            named,
        )
    if not (asked or named or is_stock_reversed):
        _refuse_other_games({word.lower() for line in lines for word in line.words}, rules)

    def setup(rules: Rules) -> Setup:
        listing = (
            json_listing(fields, name, rules) if fields else read_listing(lines, written, rules)
        )
        if is_stock_reversed and "stock" in listing.piles:
            listing.piles["stock"] = listing.piles["stock"][::-1]
        found = laid_out(listing, rules)
        if fields.get("deck") and parse_deck(fields["deck"]) != deck_of(rules, found.position):
            raise BadInput(
                # Translators: the quoted words are typed in English, so they stay as they are.
                tr(
                    'The "deck" and the piles in {source} are different deals: delete one',
                    source=name,
                )
            )
        return found

    try:
        return setup(rules)
    except BadInput as error:
        for other in RULE_SETS.values():
            with suppress(BadInput):
                if other.family != rules.family and setup(other):
                    break
        else:
            raise
        # Translators: "it" is a pasted position, which was refused under the rules of another game.
        fits = tr("It fits {game}", game=other.game)
        raise OtherRules(sentences(str(error), fits, last_stop=False), *_of_game(other)) from None


def _is_stock_reversed(text: str, draw: re.Match[str] | None) -> bool:
    """One Klondike solver runs its cards together, ends with "DrawCount", and lists the stock from
    its last card. Without that line, nothing shows which end of the stock is drawn first."""
    if not _BARRED_COLUMN.search(text):
        return False
    if not (draw and draw[1]) and RUN_TOGETHER.search(text):
        raise Unclear(
            # Translators: the quoted words are typed in English, so they stay as they are.
            tr(
                "Solvers that run the cards together draw the stock from its end. If that is"
                ' meant, add the line "DrawCount: 1" or "DrawCount: 3". If not, put spaces'
                " between the cards"
            )
        )
    return bool(draw and draw[1])


@speaking(ENGLISH)
def _within_printout(lines: list[tuple[int, str]]) -> tuple[Rules | None, list[tuple[int, str]]]:
    """The rules that a title names, and the lines from there to the note under the board."""

    def key(text: str) -> str:
        return " ".join(words_of(text.partition("#")[0].lower()))

    note = key(BOARD_NOTE)[:10]  # A narrow terminal wraps the rest.
    ends = (at for at, (_, line) in enumerate(lines) if at and key(line).startswith(note))
    lines = lines[: next(ends, None)]
    titles = {key(rules.title): rules for rules in RULE_SETS.values()}
    for index, (_, line) in enumerate(lines):
        if rules := titles.get(re.sub(" (deal|your|a given) .*", "", key(line))):
            return rules, lines[index + 1 :]
    return None, lines


def _refuse_other_games(words: set[str], default: Rules) -> None:
    """A deck fits every game, so only the words around it can show that the default is wrong."""
    for rules in RULE_SETS.values():
        if rules.game_id != default.game_id and rules.game_id in words:
            raise OtherRules(tr("The text speaks of {game}", game=rules.game), *_of_game(rules))


def _of_game(rules: Rules) -> list[Rules]:
    return [other for other in RULE_SETS.values() if other.game_id == rules.game_id]
