"""Cards, moves and results as they look in a terminal."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from osmosis.analysis.analyst import Cause
from osmosis.engine.board import UNSEEN, deck_of
from osmosis.engine.cards import RED, SUIT_SIGNS, Card, Cards, rank_of, suit_of
from osmosis.engine.game import Game
from osmosis.engine.moves import REDEAL, STOCK_MOVES, Move, card_of
from osmosis.engine.reader import BOARD_NOTE
from osmosis.engine.record_text import move_words
from osmosis.engine.setup import Setup
from osmosis.engine.view import Pile

_CHANCES = {True: ("Winnable", "green"), None: ("Undecided", "yellow"), False: ("Lost", "red")}
_TIMELINE_WIDTH = 40
_STOCK_ROW = 12  # whole groups of three, within 80 columns


def print_json(game: Game, **fields: object) -> None:
    # Deal numbers go as text, since most readers of JSON would round the long ones.
    deal = None if game.deal is None else str(game.deal)
    print(json.dumps({"rules": game.rules, "deal": deal, **fields}))


def print_report(game: Game, *parts: RenderableType | None) -> None:
    """The name of a game and the parts that are given, with a blank line before each."""
    console = Console(markup=False, highlight=False, emoji=False)
    given = "your table" if game.setup else "your deck"
    dealt = given if game.deal is None else f"deal {game.deal}"
    console.print(f"{game.rule_set.title}: {dealt}", style="bold")
    for part in filter(None, parts):
        console.print()
        console.print(part)


def labelled(rows: Iterable[tuple[str, Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def board_parts(setup: Setup) -> tuple[Table, Text]:
    """Every card that is known, in a form that `--deck` reads back."""
    rules, position, board, signs = setup.rules, setup.position, setup.board, has_signs()
    is_as_dealt = bool(deck_of(rules, position))

    def spread(cards: Cards, face_down: int = 0) -> Text:
        texts = [card_text(card, signs=signs) for card in cards]
        for index, text in enumerate(texts):
            text.stylize("dim" if index < face_down else "bold")
        return Text(" ").join(texts)

    def contents(pile: Pile) -> Text:
        cards, covered = board[pile.id], 0 if is_as_dealt else setup.covered.get(pile.id, 0)
        if not covered:
            return spread(cards, pile.cards.count(None)) or Text("empty", "dim")
        under, over = spread(cards[:covered], covered), spread(cards[covered:])
        return Text.assemble(under, (", then " if over else " (spent)", "dim"), over)

    shown = (pile for pile in rules.piles(position) if pile.cards or not is_as_dealt)
    rows = [
        (pile.name, contents(pile)) for pile in shown if not (pile.id == "stock" and pile.cards)
    ]
    size = 3 if rules.draw == 3 else _STOCK_ROW
    for start in range(0, len(board["stock"]), _STOCK_ROW):
        row = board["stock"][start : start + _STOCK_ROW]
        groups = (spread(row[first : first + size]) for first in range(0, len(row), size))
        rows.append(("" if start else "Stock", Text("   ").join(groups)))
    if rules.passes and not is_as_dealt:
        rows.append(("Passes left", Text(f"{position.talon.passes_left:>3}")))
    return labelled(rows), Text(BOARD_NOTE, "dim")


def card_text(card: Card, *, signs: bool) -> Text:
    """A card three characters wide, so that piles line up."""
    if card == UNSEEN:
        return Text(f" {UNSEEN}")
    suit = SUIT_SIGNS[suit_of(card)] if signs else suit_of(card)
    return Text(f"{rank_of(card).replace('T', '10'):>2}{suit}", style=_colour(card))


def has_signs() -> bool:
    """Whether the terminal can show more than Latin letters."""
    return Console().encoding.startswith("utf")


def moves_by_pass(moves: Sequence[Move], marked: int | None = None) -> Table:
    """Moves as a record writes them, a row for each pass through the stock.

    The move at index `marked` stands out, and starts a row so that its number shows.
    """
    starts = {0, *(index for index, move in enumerate(moves) if move == REDEAL)}
    if marked is not None:
        starts |= {marked, marked + 1}
    cuts = sorted({*starts, len(moves)})
    rows = []
    for start, end in pairwise(cuts):
        text = Text(" ").join(map(_move_text, move_words(moves[start:end])))
        if start == marked:
            text.stylize("bold reverse")
            text.append("  <- lost here", style="bold")
        rows.append((f"{start + 1:>{len(str(len(moves)))}}.", text))
    return labelled(rows)


def passes(cause: Cause) -> Table | None:
    """The stock in its groups of three, with the card that is out of reach in brackets."""

    def word(card: Card) -> Text:
        text = Text(card, _colour(card))
        return Text.assemble("[", text, "]", style="bold") if card == cause.out_of_reach else text

    def grouped(cards: Cards) -> Text:
        groups = [Text(" ").join(map(word, cards[at : at + 3])) for at in range(0, len(cards), 3)]
        lines = (Text(" | ").join(groups[at : at + 6]) for at in range(0, len(groups), 6))
        return Text("\n").join(lines)

    rows = [(each.name, grouped(each.cards)) for each in cause.passes]
    return labelled(rows) if rows else None


def timeline(winnable: Sequence[bool | None]) -> Table:
    """A bar for each stretch of a game in which it could be won, or could not."""
    block, rows, first = "█" if has_signs() else "#", [], 0
    for chance, run in groupby(winnable):
        (name, colour), count = _CHANCES[chance], len(list(run))
        start = first * _TIMELINE_WIDTH // len(winnable)
        length = max((first + count) * _TIMELINE_WIDTH // len(winnable) - start, 1)
        bar = f"{' ' * start}{block * length}".ljust(_TIMELINE_WIDTH)
        rows.append((name, Text.assemble((bar, colour), f"  {_stretch(first, first + count - 1)}")))
        first += count
    return labelled(rows)


def _stretch(first: int, last: int) -> str:
    if first == 0:
        return f"from the deal to move {last}" if last else "as dealt"
    return f"moves {first} to {last}" if last > first else f"move {first}"


def _move_text(word: str) -> Text:
    return Text(word, style="dim" if word.startswith(STOCK_MOVES) else _colour(card_of(word)))


def _colour(card: Card) -> str:
    return "red" if suit_of(card) in RED else "default"
