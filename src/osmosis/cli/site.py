"""`osmosis site`: the whole game as static files."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from osmosis.engine.errors import BadInput, quoted

_LINK = r"(?i)https?://[^\s/?#@]+"


def site(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write. It is made if need be.")],
    url: Annotated[
        str | None,
        Option(help="Where the folder will be served, for link previews and the sitemap."),
    ] = None,
    contact: Annotated[
        str | None, Option(help="An email address or a link, for players' messages.")
    ] = None,
) -> None:
    """Write the whole game as files, for any web host."""
    from osmosis.site.folder import write_site
    from osmosis.site.pages import Site

    site = Site(
        url="" if url is None else _root(url.strip()),
        is_static=True,
        contact="" if contact is None else _link(contact.strip()),
    )
    try:
        count = write_site(site, folder)
    except OSError as error:
        raise BadInput(f"Cannot write to {error.filename or folder}: {error.strerror}") from None
    print(f"Wrote {count} files to {folder}. Any web server can serve them.")


def _root(url: str) -> str:
    if not re.fullmatch(rf"{_LINK}(/[^\s?#]*)?", url):
        raise BadInput(f"--url {quoted(url)} is not an address like https://example.org/osmosis/")
    return url.removesuffix("index.html").rstrip("/") + "/"


def _link(contact: str) -> str:
    if re.fullmatch(rf"{_LINK}([/?#]\S*)?", contact):
        return contact
    if address := re.fullmatch(r"(?i)(?:mailto:)?([^\s@:]+@[^\s@]+\.[^\s@]+)", contact):
        return f"mailto:{address[1]}"
    raise BadInput(f"--contact {quoted(contact)} is neither an email address nor an https:// link")
