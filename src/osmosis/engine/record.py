"""Reading a game record, however mail and chat have treated it. See docs/records.md."""

import re
from collections.abc import Iterator

from osmosis.engine.catalog import find_rules
from osmosis.engine.errors import BadInput, IllegalMove
from osmosis.engine.game import Game
from osmosis.engine.language import tr, trn
from osmosis.engine.moves import DRAW, parse_move
from osmosis.engine.pasted import plain_text
from osmosis.engine.reader import read_known_position
from osmosis.engine.record_text import VERSION

MAX_MOVES = 10_000  # far beyond any real game, and still replayed in a moment

_LOST = "\N{REPLACEMENT CHARACTER}"  # what a decoder leaves for bytes of another encoding
_HEADING = re.compile(r"osmosis record ([0-9]{1,9})\b(?=( rules\b)?)")
_FIELDS = re.compile(
    r" rules (?P<rules>\S+) (?P<source>deal|deck|position) (?P<dealt>.*?) ?\bmoves\b"
)
_END = re.compile(r"\bend\b")
_MOVE = re.compile(r"draw ?x ?(?P<draws>[1-9][0-9]?)\b|\S+")
# Quoting, chat markup and punctuation, none of which means anything in a record.
_DECORATION = re.compile(r"""[\s>|*_`~:;,.()"'\u2018\u2019\u201c\u201d\u00ab\u00bb]+""")


def read_record(text: str) -> Game:
    """The game of the first record in a text, standing after its last move."""
    record = _after_heading(_plain(text))
    end = _END.search(record)
    if not end:
        # Translators: a record is always in English, so the quoted words stay as they are.
        raise BadInput(tr('The record is cut short: copy all of it, down to the word "End"'))
    if _LOST in record[: end.start()]:
        raise BadInput(
            tr(
                "Some signs in the record were lost, because its file is not in the UTF-8 encoding:"
                " save it as UTF-8, or copy its text and paste that"
            )
        )
    fields = _FIELDS.match(record, endpos=end.start())
    if not fields:
        # Translators: a record is always in English, so the quoted words stay as they are.
        raise BadInput(tr('The record is damaged: it needs "Rules", "Deal" or "Deck", and "Moves"'))
    game = _start(fields["rules"], fields["source"], fields["dealt"])
    for number, word in enumerate(_expanded(record[fields.end() : end.start()]), 1):
        _play(game, number, word)
    return game


def _start(rules: str, source: str, dealt: str) -> Game:
    if source == "deal":
        return Game(rules, deal=dealt)
    if source == "deck":
        return Game(rules, deck=dealt.split())
    return Game(position=read_known_position(dealt, find_rules(rules)))


def _expanded(moves: str) -> Iterator[str]:
    for word in _MOVE.finditer(moves):
        yield from [DRAW] * int(word["draws"]) if word["draws"] else [word[0]]


def _play(game: Game, number: int, word: str) -> None:
    if number > MAX_MOVES:
        raise BadInput(
            trn(
                "The record is too long: it may hold {n} move at most",
                "The record is too long: it may hold {n} moves at most",
                MAX_MOVES,
            )
        )
    try:
        move = parse_move(word)
        game.play(move)
    except BadInput as error:
        # Translators: the fault is a whole sentence, which says what is wrong with that move.
        raise BadInput(tr("Move {number}: {fault}", number=number, fault=error)) from None
    except IllegalMove as error:
        raise IllegalMove(
            tr("Move {number}, {move}: {fault}", number=number, move=move, fault=error)
        ) from None


def _plain(text: str) -> str:
    """Lower-case words on one line, with what editors, mail and chat do to a text undone."""
    text = _DECORATION.sub(" ", plain_text(text).lower())
    return re.sub(" ?- ?", "-", text)  # lines get broken at hyphens


def _after_heading(text: str) -> str:
    headings = list(_HEADING.finditer(text.replace(_LOST, " ")))  # once a no-break space, perhaps
    if not headings:
        # Translators: a record is always in English, so the quoted words stay as they are.
        raise BadInput(tr('This is not a game record: one starts with "Osmosis record 1"'))
    # A covering note may well mention an "Osmosis record 1", but will not go on to its rules.
    heading = next((heading for heading in headings if heading[2]), headings[0])
    if not 1 <= int(heading[1]) <= VERSION:
        raise BadInput(
            tr(
                "The record is of version {version}, and this release reads up to version"
                " {newest}: upgrade Osmosis to open it",
                version=heading[1],
                newest=VERSION,
            )
        )
    return text[heading.end() :]
