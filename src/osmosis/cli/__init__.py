"""The `osmosis` command.

Each command is a function in a module of its own, registered below. It makes its heavy imports
itself, so that the others start quickly, and raises OsmosisError to stop with a message.
"""

import io
import sys
from typing import Annotated

import typer

from osmosis.cli.deal import deal
from osmosis.cli.feedback import feedback
from osmosis.cli.odds import INTERRUPTED, odds
from osmosis.cli.review import review
from osmosis.cli.serve import serve
from osmosis.cli.site import site
from osmosis.cli.solve import solve
from osmosis.engine.errors import OsmosisError

_OWN_OPTIONS = ("--help", "-h", "--version")

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)

# The commands, in the order that --help lists them.
app.command()(serve)
app.command()(site)
app.command()(deal)
app.command()(solve)
app.command()(review)
app.command()(odds)
app.command()(feedback)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from osmosis.analysis.kernel import COMPILED

        solver = "compiled" if COMPILED else "interpreted"
        print(f"Osmosis {version('osmosis-solitaire')} ({solver} solver)")
        raise typer.Exit


@app.callback()
def _osmosis(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Osmosis Solitaire. With no command, it serves the game and opens it in your browser."""


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments = ["serve", *arguments]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for signs that its encoding lacks
    try:
        app(arguments, prog_name="osmosis")
    except OsmosisError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:  # before Typer is ready to catch it
        sys.exit(INTERRUPTED)
