"""Where the database is."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from osmosis.engine.errors import BadInput, quoted

_FORMS = "use a file's path, sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"


def database_url(address: str | None) -> URL:
    """The database that an operator named or, without one, the file in the user's data folder."""
    if not address:
        return _file(user_data_path("osmosis", appauthor=False) / "osmosis.db")
    if "://" not in address:
        return _file(Path(address))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        # The address is not repeated, since it may hold a password.
        raise BadInput(f"The database's address cannot be read: {_FORMS}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"Osmosis keeps its games in SQLite or PostgreSQL: {_FORMS}")
    return _file(Path(url.database or ":memory:"))


def _file(path: Path) -> URL:
    if path.name == ":memory:":
        raise BadInput(f"A database in memory would lose every game: {_FORMS}")
    try:
        path = path.expanduser().absolute()
        with suppress(FileNotFoundError, NotADirectoryError):  # those are for whoever opens it
            path.stat()
    except RuntimeError:
        why = f"the home folder {quoted(path.parts[0])} is not known"
    except OSError as error:
        why = str(error.strerror)
    except ValueError:
        why = "no file can have that name"
    else:
        return URL.create("sqlite", database=str(path))
    raise BadInput(f"The database {quoted(str(path), 100)} cannot be opened: {why}")
