"""Looking back at a game, and playing it again without counting it."""

from dataclasses import replace

from osmosis.engine.game import Progress
from osmosis.engine.record import read_record
from osmosis.play.saved import SavedGame, newly_saved


def looking_back(saved: SavedGame, as_decided: bool, move: int | None = None) -> SavedGame:
    """The moves now played or those that its result rests on, standing after the last or after
    `move` of them. It is for showing, and must not be saved."""
    line = saved.result.reach.moves if as_decided and saved.result else saved.reach.moves
    progress = Progress(line, len(line) if move is None else move, saved.progress.seen)
    return saved.with_game(saved.dealt().resume(progress))


def practice_copy(shown: SavedGame, at: int) -> SavedGame:
    return newly_saved(shown.game(), "practice", at, shown.level)


def play_again(saved: SavedGame, as_decided: bool, move: int | None, at: int) -> SavedGame:
    """A practice game: from the deal with nothing seen, or from a move of this game."""
    if move is None:
        return newly_saved(saved.dealt(), "practice", at, saved.level)
    shown = looking_back(saved, as_decided, move)
    so_far = shown.progress._replace(line=shown.reach.moves)
    return practice_copy(replace(shown, progress=so_far), at)


def from_record(record: str, at: int) -> SavedGame:
    return newly_saved(read_record(record), "practice", at)
