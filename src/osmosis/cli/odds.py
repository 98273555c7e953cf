"""`osmosis odds`: the share of a range of deals that a player wins."""

import json
import re
import signal
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from osmosis.analysis.odds import Comparison, Ledger, Tally
from osmosis.analysis.players import PLAYERS
from osmosis.cli.options import AsJson, RulesId, chosen_rules
from osmosis.cli.own_player import own_player
from osmosis.engine.deals import parse_deal
from osmosis.engine.errors import BadInput, OsmosisError, quoted

_Deals = Annotated[str, typer.Option("--deals", metavar="FIRST-LAST", help="The deals to play.")]
_Player = Annotated[
    str,
    typer.Option(
        "--player",
        metavar="PLAYER",
        help=f"One of {', '.join(PLAYERS)}, or a function of your own: my_module:choose.",
    ),
]
_Against = Annotated[
    str | None,
    typer.Option("--against", metavar="PLAYER", help="Compare with this one, on the same deals."),
]
_Lists = Annotated[bool, typer.Option("--list", help="List the deals that were won and lost.")]
_Budget = Annotated[
    int | None,
    typer.Option(
        "--budget",
        metavar="N",
        min=0,
        help="The perfect player leaves a deal undecided after N positions.",
        show_default="no limit",
    ),
]
_Plot = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")
]

INTERRUPTED = 130  # the shell's exit code for Ctrl-C


def odds(
    rules: RulesId = None,
    deals: _Deals = "1-10000",
    player: _Player = "perfect",
    against: _Against = None,
    lists: _Lists = False,
    budget: _Budget = None,
    plot: _Plot = None,
    as_json: AsJson = False,
) -> None:
    """Measure how often a game is won. Ctrl-C reports the deals done so far."""
    from osmosis.cli.all_cores import running_outcomes
    from osmosis.cli.chart import Chart

    rule_set, numbers = chosen_rules(rules), _parse_range(deals)
    chart = Chart(plot) if plot else None
    asked = numbers.stop - numbers.start
    given = [player] if against is None else [player, against]
    given = [player] if against is None else [player, against]
    names = [name if ":" in name else name.lower() for name in given]
    players = [own_player(name) if ":" in name else name for name in names]
    ledger = Ledger(rule_set.id, names, numbers, lists)
    running = running_outcomes(rule_set.id, players, numbers, budget)
    tallies = _followed(running, ledger, asked, may_hang=any(map(callable, players)))
    result = ledger.odds()
    first, last, stopped = result.first, result.last, result.interrupted
    played = f"deals {first}-{last}" if last > first else f"deal {first}"
    title = f"{rule_set.title}: {result.player} player, {played}"
    won, lost = list(map(str, result.won_deals)), list(map(str, result.lost_deals))
    if as_json:
        fields = asdict(result) | {"first": str(first), "last": str(last)}
        fields |= {"won_deals": won, "lost_deals": lost}
        unasked = ("won_deals", "lost_deals") * (not lists) + ("against",) * (not against)
        print(json.dumps({name: value for name, value in fields.items() if name not in unasked}))
    else:
        low, high = result.interval
        print(f"{title}{' (stopped early)' * stopped}")
        print(f"Won        {result.won:,} of {result.deals:,}: {result.share:.2%}")
        print(f"Interval   {low:.2%} to {high:.2%} (95%, Wilson)")
        print(f"Undecided  {result.undecided:,}")
        if result.against:
            _print_comparison(result.against)
        if lists:
            print(f"Won deals  {' '.join(won)}\nLost deals {' '.join(lost)}")
        if asked == 1:
            print(f"That is one deal. For a range, write --deals 1-{last if last > 1 else 10000}")
    if chart:
        chart.draw(title, tallies)
    if stopped:
        raise typer.Exit(INTERRUPTED)


def _print_comparison(rival: Comparison) -> None:
    low, high = (100 * end for end in rival.interval)
    print(f"Against    {rival.player}, who won {rival.won:,}: {rival.share:.2%}")
    print(f"Ahead      on {rival.ahead:,} deals, and behind on {rival.behind:,}")
    print(f"Lead       {100 * rival.difference:+.2f} points ({low:+.2f} to {high:+.2f}, 95%)")


def _parse_range(text: str) -> range:
    """Deals as people write them: 1-1000, 1..1,000 or 617.

    One dash always marks a range. Several can only be the groups of a long number.
    """
    bare = re.sub(r"(?<=\d)[,_](?=\d{3})", "", text)
    ends = bare.split("..") if ".." in bare else re.split("[-\u2010-\u2013]", bare)
    if len(ends) > 2 and ".." not in bare:
        with suppress(BadInput):
            return range(only := parse_deal(text), only + 1)
    if len(ends) > 2 or not all(ends):
        raise BadInput(
            f"{quoted(text)} is not a range of deals: write it like 1-10000, or as FIRST..LAST"
            " if the numbers have dashes of their own"
        )
    first, last = parse_deal(ends[0]), parse_deal(ends[-1])
    if first > last:
        raise BadInput(f"The deals {first}-{last} run backwards: write {last}-{first}")
    return range(first, last + 1)


def _followed(
    running: Generator[list[str], None, None], ledger: Ledger, asked: int, may_hang: bool
) -> list[Tally]:
    """Show progress to the end, or to Ctrl-C. Keeps the last tally, and enough others to chart."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    kept: list[Tally] = []
    # No thread refreshes the bar, since the worker processes are forked while it shows.
    progress = Progress(
        console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    )
    with _ctrl_c_noted(may_hang) as presses, progress, closing(running):
        task = progress.add_task("Playing", total=asked)
        for batch in running:
            ledger.add(batch)
            tally = ledger.tally()
            crowded = len(kept) > 1 and kept[-1].deals < 1.02 * kept[-2].deals
            kept[len(kept) - crowded :] = [tally]
            so_far = f"{tally.share:.2%} of {tally.deals:,} won"
            progress.update(task, completed=tally.deals, description=so_far, refresh=True)
            if presses:
                break
    return kept


@contextmanager
def _ctrl_c_noted(may_hang: bool) -> Iterator[list[int]]:
    """KeyboardInterrupt could strike inside the pool, or in a worker that has only just forked.

    Someone's own function may never return, so there a second press ends the workers.
    """
    from multiprocessing import active_children

    presses: list[int] = []

    def note(number: int, _: object) -> None:
        presses.append(number)
        if may_hang and len(presses) > 1:
            for worker in active_children():
                worker.kill()

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield presses
    except OsmosisError:
        if len(presses) > 1:
            raise typer.Exit(INTERRUPTED) from None
        raise
    finally:
        signal.signal(signal.SIGINT, usual)
