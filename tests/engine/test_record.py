"""The files in samples/ are frozen: every later release must read them."""

import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from osmosis import BadInput, Game, IllegalMove, OsmosisError
from osmosis.engine.record import MAX_MOVES, read_record
from tests.lines import WINNING_LINES, on_the_way

SAMPLES = Path(__file__).parent / "samples"
NUMBERED = (SAMPLES / "record-1.txt").read_text()
WITH_DECK = (SAMPLES / "record-1-deck.txt").read_text()

JOURNEYS = {
    "untouched": str,
    "upper case": str.upper,
    "lower case": str.lower,
    "one line": lambda text: " ".join(text.split()),
    "a word a line": lambda text: "\n".join(text.split()),
    "wrapped at hyphens": lambda text: text.replace("-", "-\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "quoted twice": lambda text: textwrap.indent(text, "> > "),
    "quoted and rewrapped": lambda text: textwrap.fill(textwrap.indent(text, ">"), 30),
    "in a letter": lambda text: f"In the end, Osmosis record 3 of 3:\n\n{text}\n-- \nThe end",
    "in quotation marks": lambda text: f"\u201c{text.strip()}\u201d",
    "in a code block": lambda text: f"```\n{text}```",
    "in bold": lambda text: text.replace("Rules:", "**Rules:**"),
    "smart dashes": lambda text: text.replace("-", "\N{EN DASH}"),
    "times signs": lambda text: text.replace(" x", " \N{MULTIPLICATION SIGN}"),
    "odd spaces": lambda text: "\ufeff" + text.replace(" ", "\xa0\u200b"),
    "colour codes": lambda text: text.replace("draw", "\x1b[1;31mdraw\x1b[0m"),
    "suit signs": lambda text: text.replace("TH", "10♥\ufe0f"),
    "among lost signs": lambda text: f"Andr\ufffd: \ufffd{text.strip()}\ufffd",
    "followed by another": lambda text: text + Game().record(),
}
JUNK = st.lists(st.sampled_from("7Hx0- \n:>\0\x1b\ud800\u0663\u0130\ufdfa")).map("".join)


def record(moves, rules="osmosis", deal=18):
    return f"Osmosis record 1\nRules: {rules}\nDeal: {deal}\nMoves: {moves}\nEnd\n"


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize(
    ("text", "rules"), [(NUMBERED, "osmosis-3"), (WITH_DECK, "klondike")], ids=["deal", "deck"]
)
def test_a_record_survives(text, rules, journey):
    game = read_record(JOURNEYS[journey](text))
    assert (game.rules, list(game.moves)) == (rules, WINNING_LINES[rules].moves)
    assert game.is_won


def test_a_record_is_short_and_leaves_out_undone_moves():
    game = on_the_way("osmosis", 6)
    game.undo()
    assert game.record() == record("8C draw x2 6C draw")


def test_a_given_deck_is_written_out():
    assert read_record(WITH_DECK).record() == WITH_DECK


def test_a_game_with_no_moves_has_a_record():
    assert read_record(Game("peek", 10**20 - 1).record()).deal == 10**20 - 1


def test_an_illegal_move_is_reported_with_its_number_and_reason():
    with pytest.raises(IllegalMove) as error:
        read_record(record("8C draw x2 8C"))
    assert str(error.value) == "Move 4, 8C: The 8 of clubs is already home"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "This is not a game record"),
        (NUMBERED[:150], "The record is cut short"),
        (NUMBERED[:150] + "\n" + NUMBERED, "Move 32: 'dr' is not a move"),
        (NUMBERED.replace("record 1", "record 3"), "of version 3.* upgrade Osmosis"),
        (NUMBERED.replace("Deal:", ""), "The record is damaged"),
        (NUMBERED.replace("Rules:", ""), "The record is damaged"),
        (record("", rules="spider"), "no rules named 'spider'"),
        (record("", deal="0"), "'0' is not a deal number"),
        (record("8C drew"), "Move 2: 'drew' is not a move"),
        (record("draw x999999999999"), "Move 2: 'x999999999999' is not a move"),
        (WITH_DECK.replace("Deck: ", "Deck: AS "), "Repeated in the deck: the ace of spades"),
    ],
    ids=range(11),
)
def test_a_bad_record_is_refused_by_naming_its_fault(text, message):
    with pytest.raises(BadInput, match=message):
        read_record(text)


@pytest.mark.parametrize(("plain", "fancy"), [(" x", " \xd7"), (" ", "\xa0"), ("-", "\u2013")])
def test_a_record_decoded_in_the_wrong_encoding_is_refused_by_naming_that(plain, fancy):
    misread = NUMBERED.replace(plain, fancy).encode("cp1252").decode("utf-8", "replace")
    with pytest.raises(BadInput, match="not in the UTF-8 encoding: save it as UTF-8"):
        read_record(misread)


def test_a_short_text_cannot_expand_without_bound():
    with pytest.raises(BadInput, match="too long"):
        read_record(record("draw x35 redeal " * (MAX_MOVES // 36 + 1)))


@given(place=st.integers(0, len(NUMBERED)), cut=st.integers(0, 9), junk=JUNK)
def test_a_damaged_record_is_read_or_refused_but_never_crashes(place, cut, junk):
    try:
        assert isinstance(read_record(NUMBERED[:place] + junk + NUMBERED[place + cut :]), Game)
    except OsmosisError as error:
        message = str(error)
        assert message.isprintable()
