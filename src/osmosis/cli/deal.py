"""`osmosis deal`: the layout of a deal, with its hidden cards."""

from osmosis.cli.options import AsJson, Deal, Deck, RulesId, dealt
from osmosis.engine.board import board_of


def deal(
    number: Deal = None, rules: RulesId = None, deck: Deck = None, as_json: AsJson = False
) -> None:
    """Show every card of a deal. With no number, it deals at random."""
    from osmosis.cli.printing import board_parts, print_json, print_report

    game = dealt(rules, number, deck)
    if as_json:
        piles = board_of(game.rule_set, game.deck)
        stock = piles.pop("stock")
        print_json(game, deck=game.deck, piles=piles, stock=stock)
    else:
        print_report(game, *board_parts(game))
