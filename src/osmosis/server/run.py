"""Running the server: its socket, its processes and its logs."""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from osmosis.engine.errors import OsmosisError
from osmosis.server.app import create_app
from osmosis.server.settings import Settings
from osmosis.server.supervisor import Supervisor
from osmosis.store.database import Database
from osmosis.store.migrate import migrate

log = logging.getLogger("osmosis")

DEFAULT_PORT = 8052


def run(settings: Settings, announce: Callable[[str], None]) -> None:
    """Serve until told to stop. `announce` is given the address, once it takes connections."""
    config = uvicorn.Config(
        partial(_app, settings),
        factory=True,
        workers=settings.workers,
        log_config=_logging(settings.verbose),
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=75,  # outlasts a player's thinking, and a proxy's idle minute
        timeout_graceful_shutdown=10,
    )
    _stop_on_hangup()
    with listen(settings.host, settings.port) as listener, suppress(KeyboardInterrupt):
        with closing(Database(settings.database)) as database:
            migrate(database)
        log.info("Games are kept in %s", database)
        announce(_address(listener))
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Supervisor(config, [listener]).run()


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port asked for or, given none, on the first free one from the default."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            # Windows reserves ranges of ports, and refuses them as it would a privileged one.
            is_reserved = code == errno.EACCES and candidate not in (port, 0)
            if code != errno.EADDRINUSE and not is_reserved:
                why = os.strerror(code) if code and code > 0 else "there is no such address"
                raise OsmosisError(f"Cannot listen on {host!r}, port {candidate}: {why}") from None
        else:
            # Naming the protocol is what makes asyncio send small replies without delay.
            return socket.socket(family, proto=socket.IPPROTO_TCP, fileno=listener.detach())
    raise OsmosisError(f"Port {port} is in use: choose another, or leave --port out")


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _stop_on_hangup() -> None:
    """Closing the terminal stops the server cleanly, unless it runs under nohup."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _app(settings: Settings) -> FastAPI:
    if supervisor := multiprocessing.parent_process():
        _stop_on_hangup()

        # uvicorn's workers would outlive a killed supervisor, and keep its port.
        def follow() -> None:
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=follow, daemon=True).start()
    try:
        return create_app(settings)
    except Exception:
        log.exception("The server cannot start")
        sys.exit(STARTUP_FAILURE)  # tells the supervisor that another try would fail too


def _logging(verbose: bool) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"osmosis": {"level": "DEBUG" if verbose else "INFO"}},
    }
