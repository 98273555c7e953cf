"""`osmosis serve`: the game, in a browser."""

import gc
import os
import sys
from typing import Annotated, TypeAlias

from typer import Option

DatabaseOption: TypeAlias = Annotated[
    str | None,
    Option(
        envvar="OSMOSIS_DATABASE",
        metavar="URL",
        help="An SQLite file, or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def serve(
    host: Annotated[
        str, Option(envvar="OSMOSIS_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(
            envvar="OSMOSIS_PORT", min=0, max=65535, help="By default 8052, or the next free one."
        ),
    ] = None,
    database: DatabaseOption = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="OSMOSIS_NO_BROWSER", help="Do not open a browser.")
    ] = False,
    workers: Annotated[
        int, Option(envvar="OSMOSIS_WORKERS", min=1, max=256, help="How many processes serve.")
    ] = 1,
    public_host: Annotated[
        list[str] | None,
        Option(
            envvar="OSMOSIS_PUBLIC_HOST",
            metavar="NAME",
            help="A name that players reach this server by, through a proxy. May be repeated.",
        ),
    ] = None,
    verbose: Annotated[
        bool, Option("--verbose", envvar="OSMOSIS_VERBOSE", help="Log every request.")
    ] = False,
) -> None:
    """Serve the game, and open it in your browser."""
    import threading
    import webbrowser

    gc.disable()  # imports leave no garbage, and looking for it is a sixth of the start
    from osmosis.server.run import run
    from osmosis.server.settings import Settings

    gc.freeze()
    gc.enable()

    def announce(address: str) -> None:
        print(f"Osmosis is at {address} (Ctrl-C stops it)", flush=True)
        if not no_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    run(Settings(host, port, database, workers, tuple(public_host or ()), verbose), announce)


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(
        map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))
    )
