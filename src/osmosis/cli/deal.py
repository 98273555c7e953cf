"""`osmosis deal`: the layout of a deal, with its hidden cards."""

from osmosis.cli.options import AsJson, Deal, Deck, RulesId, dealt
from osmosis.engine.catalog import DEFAULT_RULES

_STOCK_ROW = 12  # whole groups of three, within 80 columns


def deal(
    number: Deal = None, rules: RulesId = DEFAULT_RULES, deck: Deck = None, as_json: AsJson = False
) -> None:
    """Show every card of a deal. With no number, it deals at random."""
    from rich.text import Text

    from osmosis.cli.printing import card_text, has_signs, labelled, print_json, print_report

    game = dealt(rules, number, deck)
    position, signs = game.position, has_signs()
    hiding, stock = game.rule_set.dealt_piles(position), position.talon.stock
    piles = {
        pile: hiding.get(pile.id) or tuple(filter(None, pile.cards))
        for pile in game.rule_set.own_piles(position)
    }
    if as_json:
        by_id = {pile.id: cards for pile, cards in piles.items()}
        print_json(game, deck=game.deck, piles=by_id, stock=stock)
        return

    def spread(cards: tuple[str, ...], face_down: int = 0) -> Text:
        texts = [card_text(card, signs=signs) for card in cards]
        for index, text in enumerate(texts):
            text.stylize("dim" if index < face_down else "bold")
        return Text(" ").join(texts)

    rows = [
        (pile.name, spread(cards, pile.cards.count(None))) for pile, cards in piles.items() if cards
    ]
    size = 3 if game.rule_set.draw == 3 else _STOCK_ROW
    for start in range(0, len(stock), _STOCK_ROW):
        row = stock[start : start + _STOCK_ROW]
        groups = (spread(row[first : first + size]) for first in range(0, len(row), size))
        rows.append(("" if start else "Stock", Text("   ").join(groups)))
    note = Text("Each pile's top card is on the right. The stock is drawn from the left.", "dim")
    print_report(game, labelled(rows), note)
