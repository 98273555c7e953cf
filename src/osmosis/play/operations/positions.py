"""A table that the player has set up: reading it, its chances, and playing from it."""

from dataclasses import dataclass, replace

from osmosis.analysis.chances import Chances, chances_of
from osmosis.engine.board import UNSEEN, dealt_board
from osmosis.engine.catalog import RULE_SETS, find_rules
from osmosis.engine.check import Impossible
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.language import tr
from osmosis.engine.reader import OtherRules, read_position
from osmosis.engine.setup import Setup
from osmosis.engine.view import Shown
from osmosis.play.document import new_document
from osmosis.play.operations.table import NOTHING, Call, operation
from osmosis.play.replies import GameReply
from osmosis.play.stamps import unseen


@dataclass(frozen=True)
class SetupReply:
    """As JSON, this is itself a form that the reader takes."""

    rules: str
    piles: dict[str, Shown]  # the stock in drawing order
    covered: dict[str, int]
    passes_left: int | None
    text: str


@dataclass(frozen=True)
class Fault:
    text: str
    pile: str | None


@operation(NOTHING)
def pile_sizes(call: Call) -> dict[str, dict[str, int]]:
    """Under each rule set, the piles and how many cards the deal gives each."""
    return {
        rules.id: {pile: len(cards) for pile, cards in dealt_board(rules).items()}
        for rules in RULE_SETS.values()
    }


@operation(NOTHING)
def read_setup(call: Call, position: str, rules: str) -> SetupReply:
    """A pasted text or a link. One that fits only other rules is read under those."""
    try:
        setup = _read(position, rules)
    except OtherRules as error:
        draw = find_rules(rules).draw
        setup = read_position(position, min(error.fitting, key=lambda other: other.draw != draw))
    piles = {
        pile: tuple(None if card == UNSEEN else card for card in cards)
        for pile, cards in setup.board.items()
    }
    passes_left = setup.position.talon.passes_left
    return SetupReply(setup.rules.id, piles, setup.covered, passes_left, str(setup))


@operation(NOTHING)
def check_setup(call: Call, position: str, rules: str) -> Fault | None:
    """Why a position cannot arise, if it cannot."""
    try:
        _read(position, rules)
    except BadInput as error:
        return Fault(str(error), error.pile if isinstance(error, Impossible) else None)
    return None


@operation(NOTHING, "POST chances", is_slow=True)
def chances(call: Call, position: str, rules: str | None = None) -> Chances:
    """Whether a position can be won, or in what share of the ways for its unseen cards to lie."""
    return chances_of(_read(position, rules))


@operation(NOTHING, "POST positions", deals=True)
def open_position(call: Call, position: str, rules: str | None = None) -> GameReply:
    """A practice game from a position. Its unseen cards are dealt at random."""
    if (game := Game(position=_read(position, rules))).is_won:
        raise BadInput(tr("Every card is already home"))
    return call.show(replace(new_document(game, "practice", call.now.at), stamps=unseen({})))


def _read(position: str, rules: str | None) -> Setup:
    return read_position(position, None if rules is None else find_rules(rules))
