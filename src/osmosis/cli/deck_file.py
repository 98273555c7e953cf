"""The file of `--deck`, with the advice that only a command line can give when it is refused."""

from pathlib import Path

from osmosis.cli.files import file_name, read_text
from osmosis.engine.board import board_of
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS
from osmosis.engine.deals import shuffled
from osmosis.engine.errors import BadInput
from osmosis.engine.language import listed
from osmosis.engine.reader import OtherRules, read_position
from osmosis.engine.reader.words import Unclear
from osmosis.engine.rules import Rules
from osmosis.engine.setup import Setup


def read_deck_file(path: Path, asked: Rules | None = None) -> Setup:
    try:
        return read_position(read_text(path), asked, file_name(path))
    except OtherRules as error:
        ids = listed((rules.id for rules in error.fitting), is_choice=True)
        raise BadInput(f"{error}: use --rules {ids}") from None
    except Unclear as error:
        raise BadInput(f"{error}.\n{_example(asked or RULE_SETS[DEFAULT_RULES])}") from None


def _example(rules: Rules) -> str:
    piles = (
        f"  {pile.replace('-', ' ').capitalize()}: {' '.join(cards)}"
        for pile, cards in board_of(rules, rules.deal(shuffled(1))).items()
        if cards
    )
    advice = f"Write a board of {rules.game} with each pile's top card last"
    return "\n".join([f"{advice} and the stock in drawing order:", *piles])
