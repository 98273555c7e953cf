"""What every adviser gives."""

from dataclasses import dataclass

from osmosis.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None  # None when there is nothing useful left to do
    reason: str
