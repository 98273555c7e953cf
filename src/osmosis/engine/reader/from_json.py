"""A position in JSON, as Solvitaire saves it or as `osmosis deal --json` prints it."""

import json
import re
from typing import Any

from osmosis.engine.board import UNSEEN
from osmosis.engine.deals import parse_deck
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import tr
from osmosis.engine.reader.listing import Listing, read_listing
from osmosis.engine.reader.words import Unclear, lines_in
from osmosis.engine.rules import Rules


def json_fields(text: str, name: str) -> dict[str, Any]:
    """The JSON object that starts a line of the text. It is empty if there is none."""
    if not (start := re.search(r"^[ \t]*\{", text, re.MULTILINE)):
        return {}
    try:
        fields: dict[str, Any] = json.JSONDecoder().raw_decode(text, start.end() - 1)[0]
    except (ValueError, RecursionError) as error:
        raise BadInput(
            tr("Cannot read {source}: its JSON is damaged ({detail})", source=name, detail=error)
        ) from None
    return fields


def json_listing(fields: dict[str, Any], name: str, rules: Rules) -> Listing:
    match fields:
        case {"tableau piles": list(columns), "stock": list(stock)}:
            piles = {f"column-{at}": cards for at, cards in enumerate(columns, 1)}
            others = ("reserve", "waste", "foundation", "foundations")
            piles |= {pile: fields[pile] for pile in others if pile in fields}
            piles["stock"] = stock[::-1]  # Solvitaire draws from the end of the list.
        case {"piles": dict(piles)}:
            piles = piles | {pile: fields[pile] for pile in ("stock", "waste") if pile in fields}
        case {"deck": list(cards)}:
            return Listing({"deck": parse_deck(cards)}, {})
        case _:
            raise Unclear(
                tr(
                    "The JSON in {source} is neither Solvitaire's nor that of"
                    " `osmosis deal --json`",
                    source=name,
                )
            )
    lines = [
        line
        for pile, cards in piles.items()
        for line in lines_in(
            tr("{field} in {source}", field=quoted(pile), source=name),
            f"{pile}: {_cards_text(cards)}",
        )
    ]
    listing = read_listing(lines, "", rules)
    covered, passes = fields.get("covered") or {}, fields.get("passes_left")
    if not (isinstance(covered, dict) and all(map(_is_count, [*covered.values(), passes or 0]))):
        # Translators: a position is typed in English, so the quoted words stay as they are.
        raise BadInput(tr('In {source}, "covered" and "passes_left" must hold counts', source=name))
    return listing._replace(covered=listing.covered | covered, passes_left=passes)


def _cards_text(cards: object) -> str:
    return json.dumps(cards, ensure_ascii=False).replace("null", UNSEEN) if cards else "empty"


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0
