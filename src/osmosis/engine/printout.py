"""The table as plain text, with only what the player can see."""

from osmosis.engine.view import Pile, View

_FACE_DOWN = "??"


def printout(view: View) -> str:
    """A line for each pile, with its top card on the right."""
    width = max(len(pile.name) for pile in view.piles)
    lines = [f"{pile.name:<{width}}  {_contents(pile)}" for pile in view.piles]
    if view.passes_left is not None:
        lines.append(f"Passes left: {view.passes_left}")
    return "\n".join(lines)


def _contents(pile: Pile) -> str:
    cards = [card or _FACE_DOWN for card in pile.cards]
    if not cards:
        return "empty"
    if pile.kind == "stock":
        return _counted(len(cards))
    if pile.kind != "waste":
        return " ".join(cards)
    shown = cards[-max(pile.fan, 1) :]
    under = f"{_counted(len(cards) - len(shown))}, then " if len(cards) > len(shown) else ""
    return f"{under}{' '.join(shown)}{' (spent)' if pile.fan_only and not pile.fan else ''}"


def _counted(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
