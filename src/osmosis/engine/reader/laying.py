"""From the piles that a text lists to a whole position, with what the text leaves out."""

from osmosis.engine.board import UNSEEN, Board, dealt_board, is_dealt_shape
from osmosis.engine.cards import PACK, RANKS, Card, Cards, card_name, rank_of, ranks_from, suit_of
from osmosis.engine.check import Impossible, check_position
from osmosis.engine.deals import parse_deck, some_of
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.language import tr, trn
from osmosis.engine.position import Piles, Position
from osmosis.engine.reader.listing import Listing, run_start
from osmosis.engine.reader.words import Unclear
from osmosis.engine.rules import Rules
from osmosis.engine.setup import Setup
from osmosis.engine.talon import Talon
from osmosis.engine.view import pile_name


def laid_out(listing: Listing, rules: Rules) -> Setup:
    if deck := listing.piles.get("deck"):
        return Setup(rules, rules.deal(parse_deck(deck)))
    for pile in listing.piles:
        if pile not in dealt_board(rules):
            raise Unclear(tr("{game} has no {pile}", game=rules.game, pile=pile_name(pile)))
    board = _with_whole_foundations(listing.piles, rules)
    _refuse_repeats(board)
    named = {card for cards in board.values() for card in cards}
    unseen = tuple(card for card in PACK if card not in named)
    board = dict.fromkeys(dealt_board(rules), ()) | _with_the_rest(board, unseen, rules)
    if len(unseen) == 1:  # It can only be that card.
        board, unseen = _filled(board, unseen), ()
    if rules.has_loose_stock and board["waste"][-1:] == (UNSEEN,):
        board |= {"stock": board["waste"] + board["stock"], "waste": ()}

    face_down = _face_down(board, listing.covered, rules)
    _refuse_unseen_on_show(board, face_down)
    board = _filled(board, unseen)
    columns = _of_kind(board, "column")
    position = Position(
        talon=_talon(board, listing, rules),
        foundations=_of_kind(board, "foundation"),
        reserves=_of_kind(board, "reserve"),
        columns=tuple(c[n:] for c, n in zip(columns, face_down, strict=False)) or columns,
        face_down=tuple(c[:n] for c, n in zip(columns, face_down, strict=False)),
    )
    check_position(rules, position)
    return Setup(rules, position, unseen, tuple(card for card in PACK if card in listing.guessed))


def _of_kind(board: Board, kind: str) -> Piles:
    return tuple(cards for pile, cards in board.items() if pile.startswith(kind))


def _filled(board: Board, unseen: Cards) -> Board:
    stand_ins = iter(unseen)
    return {
        pile: tuple(next(stand_ins) if card == UNSEEN else card for card in cards)
        for pile, cards in board.items()
    }


def _with_whole_foundations(board: Board, rules: Rules) -> Board:
    """Where foundations are built in sequence, the top card may stand for all of one."""
    if not isinstance(rules, ColumnRules):
        return board
    first = board.get("foundation-1", ()) if dealt_board(rules)["foundation-1"] else RANKS
    ranks = ranks_from(rank_of(first[0])) if first and first[0] != UNSEEN else RANKS

    def up_to(top: Card) -> Cards:
        return tuple(rank + suit_of(top) for rank in ranks[: ranks.index(rank_of(top)) + 1])

    return board | {
        pile: up_to(cards[0])
        for pile, cards in board.items()
        if pile.startswith("foundation") and len(cards) == 1 and cards[0] != UNSEEN
    }


def _refuse_repeats(board: Board) -> None:
    lying: dict[Card, str] = {}
    for pile, cards in board.items():
        for card in cards:
            if lying.get(card) == pile:
                raise Impossible(
                    tr(
                        "The {card} stands twice in {pile:the}",
                        card=card_name(card),
                        pile=pile_name(pile),
                    ),
                    pile,
                )
            if card in lying:
                raise Impossible(
                    tr(
                        "The {card} stands twice: in {pile:the} and in {other:the}",
                        card=card_name(card),
                        pile=pile_name(lying[card]),
                        other=pile_name(pile),
                    ),
                    pile,
                )
            if card != UNSEEN:
                lying[card] = pile


def _with_the_rest(board: Board, unnamed: Cards, rules: Rules) -> Board:
    """Cards that have no place are unseen cards of the one pile that is not listed."""
    missing = len(PACK) - sum(map(len, board.values()))
    if missing < 0:
        raise Impossible(
            trn(
                "This table has {n} card, and a deck has 52",
                "This table has {n} cards, and a deck has 52",
                len(PACK) - missing,
            )
        )
    if not missing:
        return board
    dealt_to = (pile for pile, cards in dealt_board(rules).items() if cards)
    unlisted = [pile for pile in dealt_to if pile not in board and "foundation" not in pile]
    if len(unlisted) == 1:
        return board | {unlisted[0]: (UNSEEN,) * missing}
    if unlisted:
        raise Unclear(
            # Translators: the quoted words are typed in English, so they stay as they are.
            tr(
                "The cards that are left out could lie in {pile:the} or in {other:the}. List"
                ' both, with "empty" for a pile that has no cards',
                pile=pile_name(unlisted[0]),
                other=pile_name(unlisted[1]),
            )
        )
    if missing == len(unnamed):
        raise Impossible(tr("Missing from this table: {cards}", cards=some_of(unnamed)))
    raise Impossible(
        trn(
            "This table has {n} card, and a deck has 52",
            "This table has {n} cards, and a deck has 52",
            len(PACK) - missing,
        )
    )


def _face_down(board: Board, covered: dict[str, int], rules: Rules) -> list[int]:
    """How many cards lie face down in each column of Klondike."""
    if not rules.deal(PACK).face_down:
        return []
    columns = {pile: cards for pile, cards in board.items() if pile.startswith("column")}
    marked = [
        max(covered.get(pile, 0), len(cards) - (*cards[::-1], UNSEEN).index(UNSEEN))
        for pile, cards in columns.items()
    ]
    fewest = list(map(run_start, columns.values()))
    if all(map(int.__ge__, marked, fewest)):
        return marked
    if is_dealt_shape(rules, board):
        return list(range(len(columns)))
    if any(marked) or covered.keys() & columns.keys():
        return marked
    for dealt, (cards, count) in enumerate(zip(columns.values(), fewest, strict=True)):
        if count < min(dealt, len(cards) - 1):
            raise Unclear(
                # Translators: the quoted words are typed in English, so they stay as they are.
                tr(
                    "The {card} in column {number} could lie face up or face down. In each"
                    ' column, write "then" after the face-down cards',
                    card=card_name(cards[count]),
                    number=dealt + 1,
                )
            )
    return fewest


def _refuse_unseen_on_show(board: Board, face_down: list[int]) -> None:
    for pile, cards in board.items():
        is_open = pile.startswith("foundation") or (pile.startswith("column") and not face_down)
        if pile != "stock" and cards[-1:] == (UNSEEN,):
            raise Impossible(
                tr(
                    "The top card of {pile:the} lies face up, so it must be named",
                    pile=pile_name(pile),
                ),
                pile,
            )
        if is_open and UNSEEN in cards:
            raise Impossible(
                tr(
                    "The cards of {pile:the} lie face up, so they must be named",
                    pile=pile_name(pile),
                ),
                pile,
            )


def _talon(board: Board, listing: Listing, rules: Rules) -> Talon:
    stock, waste, left = board["stock"], board["waste"], listing.passes_left
    covered = listing.covered.get("waste", 0)
    if not covered and len(waste) > rules.draw and isinstance(rules, Osmosis) and rules.strict:
        raise Unclear(
            # Translators: the quoted words are typed in English, so they stay as they are.
            tr(
                'In the waste, write "then" before the cards that are left from the last draw, or'
                ' "(spent)" at the end if there are none'
            )
        )
    hand = max(len(waste) - covered, 0) if covered else min(len(waste), rules.draw)
    if not rules.passes:
        if left is not None:
            raise Unclear(
                tr(
                    'The text counts its passes, but "{rules}" has no limit on them',
                    rules=rules.title,
                )
            )
        return Talon(stock, waste, hand)
    if left is not None:
        return Talon(stock, waste, hand, left - bool(stock))
    if rules.passes > 1 and (stock or waste) and not is_dealt_shape(rules, board):
        # Translators: a position is typed in English, so the quoted words stay as they are.
        raise Unclear(tr('Say how many passes are left, counting this one, as in "Passes left: 2"'))
    return Talon(stock, waste, hand, rules.passes - 1)
