"""The chart of `osmosis odds --plot`: the share won, settling as more deals are played."""

import os
from collections.abc import Sequence
from pathlib import Path

from osmosis.analysis.odds import Tally
from osmosis.engine.errors import BadInput, OsmosisError, quoted

_FORMATS = (".png", ".svg", ".pdf")
_GREEN = "#1b6b4a"


class Chart:
    def __init__(self, path: Path) -> None:
        """Whatever can be refused is refused now, and not after an hour's counting."""
        self._path, self._name = path, quoted(str(path), limit=200)
        if path.suffix.lower() not in _FORMATS:
            raise BadInput(f"Cannot draw {self._name}: end its name in .png, .svg or .pdf")
        if not os.path.isdir(path.parent):  # noqa: PTH112 - Path.is_dir raises on a long name
            raise BadInput(f"Cannot draw {self._name}: there is no such folder")
        try:
            from matplotlib.figure import Figure
        except ImportError:
            raise OsmosisError("--plot needs matplotlib: pip install matplotlib") from None
        self._figure = Figure(figsize=(8, 4.5), layout="constrained")

    def draw(self, title: str, tallies: Sequence[Tally]) -> None:
        last = tallies[-1]
        # The first few deals swing so widely that they would flatten the rest.
        shown = [tally for tally in tallies if tally.deals**2 >= last.deals]
        deals = [tally.deals for tally in shown]
        lows, highs = zip(*(tally.interval for tally in shown), strict=True)

        axes = self._figure.subplots()
        axes.fill_between(deals, lows, highs, color=_GREEN, alpha=0.15, lw=0, label="95% interval")
        shares, label = [tally.share for tally in shown], f"Won: {last.share:.2%}"
        axes.plot(deals, shares, color=_GREEN, marker="o", markevery=[-1], label=label)
        axes.set(title=title, xlabel="Deals played", ylabel="Share won", xscale="log")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.yaxis.set_major_formatter("{x:.1%}")
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
        try:
            self._figure.savefig(self._path)
        except OSError as error:
            raise OsmosisError(f"Cannot write {self._name}: {error.strerror}") from None
