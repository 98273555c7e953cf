"""`--deck` with a board listed pile by pile."""

import json

import pytest

from osmosis import BadInput, Game
from osmosis.cli.deck_file import read_deck_file
from osmosis.engine.board import board_of
from osmosis.engine.catalog import RULE_SETS
from tests.engine.midgames import midgame, text_of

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
COLUMNS = [line.split()[1:] for line in KLONDIKE.splitlines()[:7]]
STOCK = KLONDIKE.partition("Stock:")[2].split()


def columns(write=" ".join, between="\n"):
    """The columns as `write` gives each, with no labels."""
    return between.join(map(write, COLUMNS))


def labelled(write):
    piles = (f"Col {at}: {write(cards)}\n" for at, cards in enumerate(COLUMNS, 1))
    return "".join(piles) + f"Deck: {', '.join(STOCK)}\n"


def rows():
    """The columns side by side, as they lie on the table."""
    return "\n".join(" ".join(cards[at] for cards in COLUMNS[at:]) for at in range(7))


def hidden_in_lower_case(cards):
    return [*map(str.lower, cards[:-1]), cards[-1]]


TALON = " ".join(STOCK)
BOARDS = {
    "numbered": KLONDIKE,
    "other marks": KLONDIKE.replace(":", ".").replace("Stock", "TALON"),
    "named, with empty piles": "Foundations: H-0 C-0 D-0 S-0\nWaste: (empty)\n"
    + KLONDIKE.replace("\n2:", "\nColumn 2").replace("3:", "Pile 3,"),
    "out of order": KLONDIKE.removeprefix("1: QH\n") + "1: QH",
    "a post": f"Stuck as ever on the 7H. Any ideas?\n```\n{labelled(', '.join)}```\nThanks",
    "a list in Markdown": labelled(" ".join).replace("Col", "- **Col").replace(":", ":**"),
    "no labels": f"{columns()}\n{TALON}",
    "no labels, stock first": f"{TALON}\n\n{columns()}",
    "no labels, one line": f"{columns(between=' | ')} | {TALON}",
    "no labels, a card to a line": columns("\n".join, "\n\n") + "\n\n" + "\n".join(STOCK),
    "nested lists": json.dumps([*COLUMNS, STOCK], indent=1),
    "headings": f"Tableau:\n{columns()}\nStock (24):\n{TALON}",
    "pysol-cards": f"Talon: {TALON}\n"
    + columns(lambda cards: " ".join([*(f"<{card}>" for card in cards[:-1]), cards[-1]])),
    "Solvitaire": json.dumps(
        {
            "tableau piles": list(map(hidden_in_lower_case, COLUMNS)),
            "stock": STOCK[::-1],
            "foundation": [[], [], [], []],
        }
    ),
}
BOARDS["JSON in a post"] = f"Saved by Solvitaire:\n```json\n{BOARDS['Solvitaire']}\n```"
UNCLEAR = {
    "rows, or columns from the right": (f"{rows()}\n{TALON}", "have no labels"),
    "rows above a stock": (f"{rows()}\nStock: {TALON}", "starts with QH has no label"),
    "a card in the wrong column": (
        f"{columns()}\n{TALON}".replace("TS\n5D", "TS 5D\n"),
        "have no labels",
    ),
    "top first, by brackets": (
        labelled(lambda cards: f"{cards[-1]} ({' '.join(cards[-2::-1])})"),
        "start with their top cards",
    ),
    "top first, by case": (
        labelled(lambda cards: " ".join(hidden_in_lower_case(cards)[::-1])),
        "start with their top cards",
    ),
    "top first, in words": (
        "Top card first\n" + labelled(lambda cards: " ".join(cards[::-1])),
        "start with their top cards",
    ),
    "a pile in two parts": (KLONDIKE.replace("7H TS", "TS") + "2: 7H", "lists column 2 twice"),
    "other JSON": (json.dumps({"tableau": COLUMNS, "stock": STOCK}), "neither Solvitaire's"),
    "digits": ("123" * 52, "is not a card"),
}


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
        (osmosis("deal", 617, "--rules", rules, "--json").out, []),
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


@pytest.mark.parametrize("form", BOARDS)
def test_a_board_gives_its_deck_and_is_never_taken_for_another_games(read, form):
    layout = read(BOARDS[form], "--rules", "klondike", "--json").json
    assert tuple(layout["deck"]) == Game(deal=1).deck
    assert "It fits Klondike: use --rules klondike" in read(BOARDS[form]).err


@pytest.mark.parametrize("form", UNCLEAR)
def test_an_unclear_board_is_refused_with_the_cause_and_a_form_that_works(read, form):
    text, cause = UNCLEAR[form]
    said, _, example = read(text, "--rules", "klondike").err.split("\n", 2)
    assert cause in said
    assert read(example, "--rules", "klondike").code == 0


@pytest.mark.parametrize("rules", ["osmosis", "canfield"])
def test_piles_of_equal_size_need_their_labels(osmosis, read, rules):
    layout = osmosis("deal", 617, "--rules", rules, "--json").json
    bare = "\n".join(map(" ".join, [*layout["piles"].values(), layout["stock"]]))
    said, _, example = read(bare, "--rules", rules).err.split("\n", 2)
    assert "have no labels" in said
    assert read(example, "--rules", rules).code == 0


def test_canfields_columns_may_share_a_line(read):
    deck = Game(deal=617).deck
    piles = {"Base": deck[:1], "Reserve": deck[1:14], "Tableau": deck[17:13:-1], "Stock": deck[18:]}
    text = "\n".join(f"{label}: {' '.join(cards)}" for label, cards in piles.items())
    assert tuple(read(text, "--rules", "canfield", "--json").json["deck"]) == deck


def test_json_whose_deck_and_piles_disagree_is_refused(osmosis, read):
    layout = osmosis("deal", 617, "--json").json
    layout["stock"].reverse()
    assert "are different deals" in read(json.dumps(layout)).err


def test_a_deck_said_to_be_of_another_game_is_not_dealt_as_osmosis(read):
    text = f"My Canfield game\n{' '.join(Game(deal=617).deck)}"
    assert "use --rules canfield" in read(text).err
    assert read(text, "--rules", "canfield").code == 0


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        (
            KLONDIKE.replace(" 9S", ""),
            "klondike",
            "Missing from this table: the 9 of spades",
        ),
        (KLONDIKE + "8: AS", "klondike", "Klondike has no column 8"),
        (KLONDIKE, "osmosis", "Osmosis has no reserve 5"),
        (KLONDIKE.replace("QH", "KH"), "klondike", "king of hearts stands twice"),
        (KLONDIKE.replace("9S", "9X"), "klondike", "board.txt': '9X' is not a card"),
        (
            "Klondike, draw three: deal 1\n" + KLONDIKE,
            "klondike",
            '"Klondike, draw three", not of "Klondike, draw one": use --rules klondike-3',
        ),
    ],
    ids=range(6),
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


@pytest.mark.parametrize("rules", ["osmosis-3-strict", "peek-limited", "canfield", "klondike-3"])
def test_a_half_played_table_is_shown_in_forms_that_are_read_back(read, rules):
    game = midgame(rules, 6)
    for text in (str(game), text_of(game)):
        layout = read(text, "--rules", rules, "--json")
        assert layout.json["deck"] is None
        for shown in (layout.out, read(text, "--rules", rules).out):
            assert read(shown, "--json").json == layout.json
    assert tuple(layout.json["waste"]) == game.position.talon.waste


def test_solve_gives_a_share_and_a_move_where_cards_are_unseen(read):
    text = str(Game(deal=4))
    found = read(text, "--json", command="solve").json
    assert (found["verdict"], found["tried"], found["moves"]) == ("unknown", 1000, [])
    assert found["move"] in Game(deal=4).legal_moves()
    words = read(text, command="solve").words
    assert f"{found['won']} can be won" in words
    assert f"Best move: {found['advice']}" in words


def test_a_number_and_a_file_together_are_refused(read):
    assert "not both" in read(KLONDIKE, 1).err


def piles_and_stock(game):
    board = board_of(game.rule_set, game.position)
    stock = board.pop("stock")
    return [*filter(None, board.values()), stock]


@pytest.mark.parametrize("rules", ["klondike", "osmosis", "canfield"])
@pytest.mark.parametrize(
    ("between_cards", "between_piles"),
    [(" ", "   "), (" ", " - "), (" ", ". "), (",", " "), (" ", '" "')],
)
def test_piles_on_one_line_are_never_another_deal(tmp_path, rules, between_cards, between_piles):
    game = Game(rules, 7)
    text = between_piles.join(map(between_cards.join, piles_and_stock(game)))
    (file := tmp_path / "board.txt").write_text(text)
    if rules == "klondike":
        assert read_deck_file(file, game.rule_set).position == game.position
    else:
        with pytest.raises(BadInput, match="grouped like piles"):
            read_deck_file(file, game.rule_set)


@pytest.mark.parametrize(("face_down", "before_stock"), [("<{}>", " "), ("{}", "\n")])
def test_columns_that_run_together_are_refused(tmp_path, face_down, before_stock):
    game = Game("klondike", 7)
    *piles, stock = piles_and_stock(game)
    cards = [card for pile in piles for card in (*map(face_down.format, pile[:-1]), pile[-1])]
    (file := tmp_path / "board.txt").write_text(" ".join(cards) + before_stock + " ".join(stock))
    with pytest.raises(BadInput, match="grouped like piles"):
        read_deck_file(file, game.rule_set)


@pytest.mark.parametrize("rules", ["klondike", "osmosis", "canfield"])
def test_a_deck_padded_to_line_up_is_still_a_deck(tmp_path, rules):
    for deal in range(1, 21):
        game = Game(rules, deal)
        text = "".join(f"{card.replace('T', '10'):>4}" for card in game.deck)
        (file := tmp_path / "deck.txt").write_text(text)
        assert read_deck_file(file, game.rule_set).position == game.position
