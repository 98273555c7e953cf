"""What the games with columns tell the player: what each pile needs, and why a card cannot move."""

from collections.abc import Iterator

from osmosis.engine.cards import Card, Cards, card_name, rank_name, rank_of, suit_name, suit_of
from osmosis.engine.games.building import is_home, is_red, next_home, shifted
from osmosis.engine.games.columns import ColumnRules, covered
from osmosis.engine.language import cached_per_language, label, sentences, term, tr, trn
from osmosis.engine.moves import Move, card_of, column_of
from osmosis.engine.position import Position
from osmosis.engine.view import Pile, pile_id, pile_label, pile_name


def foundation_piles(rules: ColumnRules, position: Position) -> Iterator[Pile]:
    base = rules.base(position)
    wanted = {index: card for card, index in next_home(position.foundations, base).items()}
    for index, cards in enumerate(position.foundations):
        yield _foundation(index, cards, base, rank_of(wanted[index]) if index in wanted else "")


@cached_per_language
def _foundation(index: int, cards: Cards, base: str, takes: str) -> Pile:
    id, suit = pile_id("foundation", index), suit_of(cards[0]) if cards else None
    name = term("pile", "{suit} foundation", suit=suit_name(suit)) if suit else pile_name(id)
    if not cards:
        needs = tr("An empty foundation starts with {rank:a}", rank=rank_name(base))
    elif takes:
        # Translators: the pile is a row or a foundation, and there are from one to three ranks.
        needs = tr("The {pile} takes the {ranks}", pile=name, ranks=rank_name(takes))
    else:
        needs = tr("The {pile} is complete", pile=name)
    return Pile(
        id, "foundation", label(name), cards, suit=suit, base=base, takes=takes, needs=needs
    )


def column_pile(rules: ColumnRules, position: Position, index: int, face_down: int = 0) -> Pile:
    id, cards = pile_id("column", index), position.columns[index]
    shown = (None,) * face_down + cards
    return Pile(id, "column", pile_label(id), shown, needs=_column_needs(rules, cards))


def why_not(rules: ColumnRules, position: Position, move: Move) -> str:
    """Why a move of a card is illegal."""
    card, column, columns = card_of(move), column_of(move), position.columns
    name, at_home = card_name(card), is_home(position.foundations, card)
    if column is not None and column >= len(columns):
        return trn(
            "{game} has only {n} column",
            "{game} has only {n} columns",
            len(columns),
            game=rules.game,
        )
    source = next((pile for pile, exposed in rules.exposed(position) if exposed == card), None)
    if not source and at_home:
        return tr("The {card} is already home", card=name)
    if not source:
        return tr("The {card} is not free to move", card=name)
    if not rules.can_lift(position, card):
        return tr(
            "The {card} is in the middle of its column. Move the top card, or the whole column",
            card=name,
        )
    if column is not None:
        if card in columns[column]:
            return tr("The {card} is already in that column", card=name)
        refused = tr("The {card} cannot go there", card=name)
        return sentences(refused, _column_needs(rules, columns[column]), last_stop=False)
    if not any(rules.plays_of(position, [(source, card)])):
        has_parent = bool(rules.takes(shifted(card, 1)))
        if at_home:
            return _way_back(card, has_parent)
        lies_on_one = any(card in column[1:] for column in columns)
        return _place_needed(card, has_parent, lies_on_one, covered(columns, card))
    if at_home:
        return tr("The {card} is already home", card=name)
    if covered(columns, card):
        return tr("The {card} cannot go home while other cards lie on it", card=name)
    return tr(
        "The {card} cannot go home before the {other}",
        card=name,
        other=card_name(shifted(card, -1)),
    )


def _column_needs(rules: ColumnRules, cards: Cards) -> str:
    """The table does not number its columns, so one is named by its top card."""
    return _goes_on(cards[-1], rules.takes(cards[-1])) if cards else tr(rules.space_needs)


@cached_per_language
def _goes_on(top: Card, takes: Cards) -> str:
    if not takes:
        return tr("No card goes on the {card}", card=card_name(top))
    names = {"rank": rank_name(rank_of(takes[0])), "card": card_name(top)}
    if is_red(top):
        return tr("Only a black {rank} goes on the {card}", **names)
    return tr("Only a red {rank} goes on the {card}", **names)


@cached_per_language
def _way_back(card: Card, has_parent: bool) -> str:
    """For a card at home that no column takes now. A parent is a card that it could lie on."""
    names = {"card": card_name(card), "rank": rank_name(rank_of(shifted(card, 1)))}
    if not has_parent:
        return tr("The {card} is home. It can come back only onto an empty column", **names)
    if is_red(card):
        return tr("The {card} is home. It can come back only onto a black {rank}", **names)
    return tr("The {card} is home. It can come back only onto a red {rank}", **names)


@cached_per_language
def _place_needed(card: Card, has_parent: bool, lies_on_one: bool, is_covered: bool) -> str:
    """For a card that is not at home, and has no move."""
    names = {"card": card_name(card), "rank": rank_name(rank_of(shifted(card, 1)))}
    if not has_parent:
        needs = tr("The {card} needs an empty column to move to", **names)
    elif lies_on_one and is_red(card):
        needs = tr("The {card} needs another black {rank} to move to", **names)
    elif lies_on_one:
        needs = tr("The {card} needs another red {rank} to move to", **names)
    elif is_red(card):
        needs = tr("The {card} needs a black {rank} to move to", **names)
    else:
        needs = tr("The {card} needs a red {rank} to move to", **names)
    if is_covered:
        return needs
    # Translators: "it" is a card of any rank, which the sentence before has named.
    waits = tr("It cannot go home before the {other}", other=card_name(shifted(card, -1)))
    return sentences(needs, waits, last_stop=False)
