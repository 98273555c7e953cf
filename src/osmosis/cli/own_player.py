"""The function that `--player my_module:choose` names."""

import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from osmosis.analysis.strategy import Strategy, described
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.moves import Move
from osmosis.engine.view import PlayerView


@dataclass(frozen=True)
class OwnPlayer:
    """Each worker finds the function by its name, since not every function can be pickled."""

    module: str
    function: str

    def __call__(self, view: PlayerView) -> Move | None:
        return self.load()(view)

    def load(self) -> Strategy:
        try:
            module = sys.modules.get(self.module) or import_module(self.module)
        except (Exception, SystemExit) as error:
            raise BadInput(f"Cannot import {quoted(self.module)}: {self._cause(error)}") from None
        function: Strategy | None = getattr(module, self.function, None)
        if not callable(function):
            raise BadInput(f"{module!r} has no function {quoted(self.function)}")
        return function

    def _cause(self, error: BaseException) -> str:
        if isinstance(error, ModuleNotFoundError) and f"{self.module}.".startswith(
            f"{error.name}."
        ):
            return "there is no such module in this folder, and none is installed"
        return str(error) if isinstance(error, SyntaxError) else described(error)


def own_player(name: str) -> OwnPlayer:
    """The module is looked for in the current folder first, as `python -m` does."""
    module, _, function = name.rpartition(":")
    player = OwnPlayer(module.removesuffix(".py"), function)
    if not all(part.isidentifier() for part in (*player.module.split("."), function)):
        raise BadInput(f"{quoted(name)} does not name a function: write it like my_module:choose")
    sys.path.insert(0, str(Path.cwd()))
    player.load()
    return player
