"""What the games with columns tell the player: what each pile needs, and why a card cannot move."""

from collections.abc import Iterator

from osmosis.engine.cards import SUIT_NAMES, Card, a_rank, card_name, rank_name, rank_of, suit_of
from osmosis.engine.games.building import colour_of, is_home, next_home, other_colour, shifted
from osmosis.engine.games.columns import ColumnRules, covered
from osmosis.engine.moves import Move, card_of, column_of
from osmosis.engine.position import Position
from osmosis.engine.view import Pile, pile_id


def foundation_piles(rules: ColumnRules, position: Position) -> Iterator[Pile]:
    base = rules.base(position)
    wanted = {index: card for card, index in next_home(position.foundations, base).items()}
    for index, cards in enumerate(position.foundations):
        suit = suit_of(cards[0]) if cards else None
        name = f"{SUIT_NAMES[suit]} foundation" if suit else f"foundation {index + 1}"
        if not cards:
            needs = f"An empty foundation starts with {a_rank(base)}"
        elif index in wanted:
            needs = f"The {name} takes the {rank_name(rank_of(wanted[index]))}"
        else:
            needs = f"The {name} is complete"
        yield Pile(
            pile_id("foundation", index),
            "foundation",
            name.capitalize(),
            cards,
            suit=suit,
            base=base,
            takes=rank_of(wanted[index]) if index in wanted else "",
            needs=needs,
        )


def column_pile(rules: ColumnRules, position: Position, index: int, face_down: int = 0) -> Pile:
    cards = position.columns[index]
    return Pile(
        pile_id("column", index),
        "column",
        f"Column {index + 1}",
        (None,) * face_down + cards,
        needs=_column_needs(rules, position, index),
    )


def why_not(rules: ColumnRules, position: Position, move: Move) -> str:
    """Why a move of a card is illegal."""
    card, column = card_of(move), column_of(move)
    the_card, columns = f"The {card_name(card)}", position.columns
    at_home = is_home(position.foundations, card)
    if column is not None and column >= len(columns):
        return f"{rules.game} has only {len(columns)} columns"
    source = next((pile for pile, exposed in rules.exposed(position) if exposed == card), None)
    if not source:
        return f"{the_card} is {'already home' if at_home else 'not free to move'}"
    if not rules.can_lift(position, card):
        return f"{the_card} is in the middle of its column. Move the top card, or the whole column"
    if column is not None:
        if card in columns[column]:
            return f"{the_card} is already in that column"
        return f"{the_card} cannot go there. {_column_needs(rules, position, column)}"
    can_move = any(rules.plays_of(position, [(source, card)]))
    place = _place_for(rules, position, card)
    if at_home:
        if can_move:
            return f"{the_card} is already home"
        return f"{the_card} is home. It can come back only onto {place}"
    if covered(columns, card):
        if can_move:
            return f"{the_card} cannot go home while other cards lie on it"
        return f"{the_card} needs {place} to move to"
    before = f"the {card_name(shifted(card, -1))}"
    if can_move:
        return f"{the_card} cannot go home before {before}"
    return f"{the_card} needs {place} to move to. It cannot go home before {before}"


def _column_needs(rules: ColumnRules, position: Position, index: int) -> str:
    """The table does not number its columns, so one is named by its top card."""
    cards = position.columns[index]
    if not cards:
        return f"An empty column takes only {rules.space_takes}"
    top = f"the {card_name(cards[-1])}"
    if takes := rules.takes(cards[-1]):
        return f"Only a {colour_of(takes[0])} {rank_name(rank_of(takes[0]))} goes on {top}"
    return f"No card goes on {top}"


def _place_for(rules: ColumnRules, position: Position, card: Card) -> str:
    """What a card could be moved to, in words."""
    higher = shifted(card, 1)
    if not rules.takes(higher):
        return "an empty column"
    lies_on_one = any(card in column[1:] for column in position.columns)
    return f"{'another' if lies_on_one else 'a'} {other_colour(card)} {rank_name(rank_of(higher))}"
