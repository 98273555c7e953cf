"""`osmosis deal`: the layout of a deal or a position, with its hidden cards."""

from osmosis.cli.options import AsJson, Deal, Deck, RulesId, dealt


def deal(
    number: Deal = None, rules: RulesId = None, deck: Deck = None, as_json: AsJson = False
) -> None:
    """Show every card of a deal. With no number, it deals at random."""
    from osmosis.cli.printing import board_parts, print_json, print_report

    game, setup = dealt(rules, number, deck)
    if not as_json:
        print_report(game, *board_parts(setup))
        return
    piles = setup.board
    talon = {pile: piles.pop(pile) for pile in ("stock", "waste")}
    rest = {"covered": setup.covered, "passes_left": setup.position.talon.passes_left}
    print_json(game, deck=game.deck or None, piles=piles, **talon, **rest)
