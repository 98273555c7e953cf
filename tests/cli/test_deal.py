import io
import json
import os
import subprocess
import sys
import textwrap

import pytest

from osmosis import Game
from osmosis.engine.cards import PACK
from osmosis.engine.catalog import RULE_SETS

DECK = list(Game(deal=617).deck)
PLAIN = " ".join(DECK)
SIGNS = PLAIN.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠"))

DECK_FILES = {
    "spaces": PLAIN.encode(),
    "lower case with 10": PLAIN.replace("T", "10").lower().encode(),
    "suit signs": SIGNS.encode(),
    "emoji": SIGNS.replace("♥", "♥\ufe0f").encode(),
    "a space before the suit": ", ".join(f"{c[:-1]} {c[-1]}" for c in SIGNS.split()).encode(),
    "commas": ", ".join(DECK).encode(),
    "semicolons and tabs": ";\t".join(DECK).encode(),
    "lines with CRLF and a BOM": "\r\n".join(DECK).encode("utf-8-sig"),
    "JSON": json.dumps(DECK).encode(),
    "comments": f"# Grandpère\n{PLAIN} # all 52\n".encode("cp1252"),
    "UTF-16": SIGNS.encode("utf-16"),
    "UTF-16 LE without a BOM": PLAIN.encode("utf-16-le"),
    "UTF-16 BE without a BOM": PLAIN.encode("utf-16-be"),
    "UTF-16 BE": f"\ufeff{SIGNS}".encode("utf-16-be"),
    "Windows quotation marks": "".join(f"\u201c{card}\u201d\xa0" for card in DECK).encode("cp1252"),
    "a comment in another code page": f"# \u3001\u7956\u7236\n{PLAIN}".encode("shift_jis"),
    "UTF-32": SIGNS.encode("utf-32"),
    "one suit sign": PLAIN.replace("AH", "A♥").encode(),
    "colour codes": SIGNS.replace(" ", " \x1b[31m").encode(),
    "wrapped": textwrap.fill(SIGNS, 20).encode(),
    "in a letter": f"As promised, the deal with the 7H:\n\nDeck: {PLAIN}\n\nThanks!".encode(),
    "uneven lines, said to be in dealing order": (
        f"# Dealing order\n{PLAIN[:5]}\n{PLAIN[5:]}".encode()
    ),
}


def test_a_layout_shows_every_pile(osmosis):
    lines = [line.rstrip() for line in osmosis("deal", 617, "--rules", "osmosis-3").out.split("\n")]
    assert lines[0] == "Osmosis, draw three: deal 617"
    assert "Reserve 1    7♦  5♠ 10♦  6♦" in lines
    assert "Hearts row  10♥" in lines
    assert "Stock        Q♣  3♥  9♦    6♠  8♦  3♦   10♣  K♦  5♥    9♠  3♣  8♠" in lines


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_card_is_shown_once(osmosis, rules):
    shown = osmosis("deal", 617, "--rules", rules).words.split()
    assert all(shown.count(card) == 1 for card in SIGNS.split())
    layout = osmosis("deal", 617, "--rules", rules, "--json").json
    assert (layout["rules"], layout["deal"], layout["deck"]) == (rules, "617", DECK)
    lying = [card for pile in (*layout["piles"].values(), layout["stock"]) for card in pile]
    assert sorted(lying) == sorted(PACK)


def test_with_no_number_the_deal_is_random_and_named(osmosis):
    layout = osmosis("deal", "--json").json
    assert layout["deck"] == list(Game(deal=layout["deal"]).deck)


@pytest.mark.parametrize("form", DECK_FILES)
def test_a_deck_is_read_however_it_was_typed_and_saved(osmosis, tmp_path, form):
    (file := tmp_path / "deck.txt").write_bytes(DECK_FILES[form])
    layout = osmosis("deal", "--deck", file, "--json").json
    assert (layout["deal"], layout["deck"]) == (None, DECK)


def test_a_deck_may_come_from_standard_input(osmosis, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PLAIN.encode())))
    assert osmosis("deal", "--deck", "-", "--json").json["deck"] == DECK


def test_closed_input_is_refused(osmosis, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert osmosis("deal", "--deck", "-").err == "Error: Cannot read the input: it is closed\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            PLAIN.replace("KH", "KS"),
            "the king of spades (KS). Missing from the deck: the king of h",
        ),
        (PLAIN.replace(" KH", "\n\n1H"), "Line 3 of 'deck.txt': '1H' is not a card"),
        ("\x1b[2J[bold]", r"'\x1b' is not a card"),
        (SIGNS.encode().decode("cp1252"), "If the line looks right, save it as UTF-8"),
        ("", "There are no cards in 'deck.txt'"),
        ("7H " * 400_000, "it is too large"),
        (None, "Cannot read 'deck.txt': No such file"),
    ],
    ids=range(7),
)
def test_a_bad_deck_file_is_refused_by_naming_its_fault(
    osmosis, tmp_path, monkeypatch, content, message
):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / "deck.txt").write_text(content, "utf-8")
    run = osmosis("deal", "--deck", "deck.txt")
    assert (run.code, run.out) == (1, "")
    assert message in run.err
    assert run.err.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["0"], "is not a deal number"), (["1", "--rules", "spider"], "no rules named 'spider'")],
)
def test_bad_arguments_get_one_line_of_error(osmosis, arguments, message):
    run = osmosis("deal", *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (1, "", 1)
    assert message in run.err


def test_a_terminal_without_suit_signs_gets_letters_and_no_server_is_loaded():
    run = subprocess.run(
        [
            sys.executable,
            "-X",
            "importtime",
            "-c",
            "import osmosis.cli as c; c.main()",
            "deal",
            "1",
        ],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "10S" in run.stdout
    assert not any(heavy in run.stderr for heavy in ("fastapi", "sqlalchemy", "matplotlib"))
