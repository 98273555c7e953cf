"""Looking back at a game, and playing it again without counting it."""

from osmosis.engine.game import Progress
from osmosis.engine.record import read_record
from osmosis.play.document import GameDocument, new_document


def looking_back(doc: GameDocument, as_decided: bool, move: int | None = None) -> GameDocument:
    """The moves now played or those that its result rests on, standing after the last or after
    `move` of them. It is for showing, and must not be saved."""
    line = doc.result.reach.moves if as_decided and doc.result else doc.reach.moves
    progress = Progress(line, len(line) if move is None else move, doc.progress.seen)
    return doc.with_game(doc.dealt().resume(progress))


def play_again(doc: GameDocument, as_decided: bool, move: int | None, at: int) -> GameDocument:
    """A practice game: from the deal with nothing seen, or from a move of this game."""
    if move is None:
        return new_document(doc.dealt(), "practice", at, doc.level)
    shown = looking_back(doc, as_decided, move)
    so_far = shown.progress._replace(line=shown.reach.moves)
    return new_document(shown.dealt().resume(so_far), "practice", at, shown.level)


def from_record(record: str, at: int) -> GameDocument:
    return new_document(read_record(record), "practice", at)
