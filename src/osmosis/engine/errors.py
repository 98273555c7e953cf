"""Errors whose messages are written for players."""


class OsmosisError(ValueError):
    """Something was refused, and the message says why."""


class IllegalMove(OsmosisError):
    """A well-formed move that the rules do not allow now."""


class BadInput(OsmosisError):
    """A move, rules id, deal number, deck or record that cannot be understood."""


class PlayerError(OsmosisError):
    """A function given as a player raised an error, went in circles or chose an illegal move."""


def quoted(value: object, limit: int = 30) -> str:
    """Someone's input, made short and free of control characters, for use in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print integers of thousands of digits.
        return "That"
    return text if len(text) <= limit else f"{text[:limit]}..."
