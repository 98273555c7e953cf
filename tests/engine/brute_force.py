"""Plain searches over the legal moves, which know nothing of safe, pointless or stuck."""


def reachable(rules, position, *, take_backs=None):
    """Every position that legal moves lead to, with at most so many cards taken from home."""
    waiting, met = [(position, take_backs)], set()
    while waiting:
        position, allowed = waiting.pop(0)
        yield position
        for move in rules.legal_moves(position):
            after, left = rules.after(position, move), allowed
            if allowed is not None and after.cards_home < position.cards_home:
                left = allowed - 1
            # The order of the columns is all that is ignored.
            likeness = after._replace(columns=frozenset(after.columns)), left
            if left != -1 and likeness not in met:
                met.add(likeness)
                waiting.append((after, left))


def can_win(rules, position):
    return any(ahead.is_won for ahead in reachable(rules, position, take_backs=1))


def cards_to_free(position):
    return len(position.talon.stock + position.talon.waste) + sum(map(len, position.buried))


def can_get_on(rules, position):
    """Whether a card can leave the stock or a reserve, or more cards can be home than now."""
    return any(
        ahead.cards_home > position.cards_home or cards_to_free(ahead) < cards_to_free(position)
        for take_backs in (0, None)  # the smaller search first, since it usually answers
        for ahead in reachable(rules, position, take_backs=take_backs)
    )
