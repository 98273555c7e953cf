"""`osmosis feedback`: what players have written to the operator."""

import json
import textwrap
import unicodedata
from contextlib import closing
from dataclasses import asdict

from osmosis.cli.options import AsJson
from osmosis.cli.serve import DatabaseOption
from osmosis.engine.errors import OsmosisError

_CONTROLS = ("Cc", "Zl", "Zp")  # Unicode categories: escape codes, and whatever breaks a line
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")  # bidi classes


def feedback(database: DatabaseOption = None, as_json: AsJson = False) -> None:
    """Read the messages that players have sent, oldest first."""
    from osmosis.store.database import Database
    from osmosis.store.feedback import received
    from osmosis.store.migrate import is_in_use

    with closing(Database(database)) as store:
        if not is_in_use(store):
            raise OsmosisError(f"No server has used {store}: name yours with --database")
        with store.connected() as connection:
            notes = received(connection)
    if as_json:
        print(json.dumps([{"at": at.isoformat(), **asdict(note)} for at, note in notes], indent=2))
        return
    for at, note in notes:
        sender = f", from {_printable(note.contact)}" if note.contact else ""
        print(f"{at:%Y-%m-%d %H:%M} UTC{sender}")
        # Marked line by line, so that no message can pass for a heading or a record.
        for line in note.message.splitlines():
            print(f"> {_printable(line)}")
        print(textwrap.indent(note.record or "", "  "))
    if not notes:
        print("There is no feedback yet.")


def _printable(text: str) -> str:
    """A player's text with its escape codes spelt out, so that the terminal cannot obey them."""
    return "".join(ascii(sign)[1:-1] if _is_command(sign) else sign for sign in text)


def _is_command(sign: str) -> bool:
    return unicodedata.category(sign) in _CONTROLS or unicodedata.bidirectional(sign) in _REORDERING
