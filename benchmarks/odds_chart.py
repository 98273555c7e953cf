"""Draw docs/odds.svg from the first table in docs/odds.md, so that the two always agree."""

import re
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.solver import DRAWING_RULES
from osmosis.analysis.odds import Tally
from osmosis.engine.catalog import find_rules

DOCS = Path(__file__).parents[1] / "docs"
ROW = re.compile(r"^\| `([\w-]+)` \| `([\w-]+)` \| 1-([\d,]+) \| ([\d,]+) \|", re.MULTILINE)
PLAYERS = {
    "perfect": ("All cards known", "#14503a"),
    "coach": ("Following the coach", "#3f9e78"),
    "first-legal": ("First legal card", "#b9c4bf"),
}
QUOTED = 0.13  # for strict draw three, which is drawn last
BAR = 0.27


def measured() -> dict[tuple[str, str], Tally]:
    return {
        (rules, player): Tally(int(deals.replace(",", "")), int(won.replace(",", "")))
        for rules, player, deals, won in ROW.findall((DOCS / "odds.md").read_text("utf-8"))
    }


def main() -> None:
    tallies, figure = measured(), Figure(figsize=(8, 4.2), layout="constrained")
    axes = figure.subplots()
    for offset, (player, (label, colour)) in enumerate(PLAYERS.items(), -1):
        row = [tallies[rules, player] for rules in DRAWING_RULES]
        bars = axes.barh(
            [place + offset * BAR for place in range(len(row))],
            [tally.share for tally in row],
            height=BAR * 0.9,
            xerr=[[abs(t.interval[end] - t.share) for t in row] for end in (0, 1)],
            color=colour,
            label=label,
        )
        axes.bar_label(bars, fmt="{:.1%}", padding=4)
    strict = len(DRAWING_RULES) - 1
    label = f"The {QUOTED:.0%} often quoted"
    axes.vlines(QUOTED, strict - 0.48, strict + 0.48, "#d9730d", "dashed", label=label)
    axes.set_yticks(range(strict + 1), [find_rules(rules).variant for rules in DRAWING_RULES])
    axes.set(title="Share of Osmosis deals won, with 95% intervals", xlim=(0, 0.5))
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "odds"}):  # small, and repeatable
        figure.savefig(DOCS / "odds.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
