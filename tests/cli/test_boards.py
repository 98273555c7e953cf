"""`--deck` with a board listed pile by pile."""

import pytest

from osmosis import Game
from osmosis.engine.catalog import RULE_SETS

LETTERS = str.maketrans("♣♦♥♠", "CDHS")
# Deal 1, as docs/rules.md lays it out.
KLONDIKE = """\
1: QH
2: 7H TS
3: 5D 9S 5C
4: JC KC KH 4C
5: 9H KD QC KS 3C
6: 2D 5H AD 2S QD AH
7: JD 7C 5S 3H 9D JS AS
Stock: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
"""


@pytest.fixture
def read(osmosis, tmp_path):
    def run(text, *options, command="deal"):
        (file := tmp_path / "board.txt").write_text(text, "utf-8")
        return osmosis(command, "--deck", file, *options)

    return run


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_printout_is_read_back_under_its_own_rules(osmosis, read, rules):
    printout = osmosis("deal", 617, "--rules", rules).out
    for text, options in (
        (printout, ["--rules", rules]),
        (printout.translate(LETTERS), []),
        (read(printout).out, []),
    ):
        layout = read(text, "--json", *options).json
        assert (layout["rules"], tuple(layout["deck"])) == (rules, Game(deal=617).deck)


def test_a_printout_is_read_from_a_narrow_terminal_in_colour(osmosis, read, monkeypatch):
    with monkeypatch.context() as terminal:
        for name, value in {"COLUMNS": "40", "FORCE_COLOR": "1", "TERM": "xterm"}.items():
            terminal.setenv(name, value)
        printout = osmosis("deal", 617, "--rules", "canfield").out
    assert "\x1b[" in printout
    layout = read(f"$ osmosis deal\n{printout}$ ", "--json").json
    assert tuple(layout["deck"]) == Game(deal=617).deck


@pytest.mark.parametrize(
    "text",
    [
        KLONDIKE,
        KLONDIKE.replace(":", ".").replace("Stock", "TALON"),
        "Foundations:\nWaste:\n" + KLONDIKE.replace("\n2:", "\nColumn 2").replace("3:", "Pile 3,"),
        KLONDIKE.removeprefix("1: QH\n") + "1: QH",
    ],
    ids=["numbered", "other marks", "named, with empty piles", "out of order"],
)
def test_a_typed_board_gives_its_deck(read, text):
    assert tuple(read(text, "--rules", "klondike", "--json").json["deck"]) == Game(deal=1).deck


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        (
            KLONDIKE.replace(" 9S", ""),
            "klondike",
            "3 cards to column 3, but this board has 2 cards",
        ),
        (
            KLONDIKE.partition("Stock")[0],
            "klondike",
            "24 cards to the stock, but this board has no",
        ),
        (KLONDIKE + "8: AS", "klondike", "Klondike deals no cards to column 8"),
        (KLONDIKE, "osmosis", "Osmosis deals 4 cards to reserve 1, but this board has 1 card"),
        (KLONDIKE.replace("QH", "KH"), "klondike", "repeats the king of hearts"),
        (KLONDIKE.replace("9S", "9X"), "klondike", "board.txt': '9X' is not a card"),
        (
            "Klondike, draw three: deal 1\n" + KLONDIKE,
            "klondike",
            '"Klondike, draw three", not of "Klondike, draw one": use --rules klondike-3',
        ),
    ],
    ids=range(7),
)
def test_a_board_that_the_rules_do_not_deal_is_refused_by_name(read, text, rules, message):
    run = read(text, "--rules", rules)
    assert (run.code, run.out) == (1, "")
    assert message in run.err


def test_solve_shows_the_board_that_it_read(osmosis, read):
    board = osmosis("deal", 617).out.partition("\n")[2]
    answer = read(" ".join(Game(deal=617).deck), command="solve").out
    assert answer.startswith(f"Osmosis, draw one: your deck\n{board}\nUnwinnable")
    assert "Reserve 1" not in osmosis("solve", 617).out


def test_a_number_and_a_file_together_are_refused(read):
    assert "not both" in read(KLONDIKE, 1).err
