"""Reading a position, checking it, and playing on from it."""

import re
import textwrap
from contextlib import suppress
from random import Random
from xml.etree import ElementTree

import pytest

from osmosis import BadInput, Game, read_record, solve
from osmosis.engine.cards import PACK, SUIT_SIGNS
from osmosis.engine.catalog import RULE_SETS, find_rules
from osmosis.engine.reader import read_position
from tests.engine.midgames import midgame, text_of

OSMOSIS = """\
Reserve 1: 4C 8D
Reserve 2: KS 5H 2C
Reserve 3: empty
Reserve 4: 9S JD 3S QC
Spades row: 7S 2S AS 6S
Hearts row: 7H 2H AH
Clubs row: 7C AC
"""
KLONDIKE = """\
Foundations: AH 2H AS
1: KS QH
2: <4C> 9D
3: <5D> <2C> 8S 7H
4: 6H
5: <JD> TC 9H
6: <4D> <5S> <6D> <7D> <8D> 3S
7: <QS> <9C> <TD> <JC> <QD> <6C> KD
"""
CANFIELD = """\
Foundation 1: QH KH AH
Reserve: ?? ?? ?? ?? ?? ?? ?? ?? ?? 5C
1: 2S AD KC
2: 7D
3: 9C 8H
4: 4S
"""
TABLES = {"osmosis": OSMOSIS, "klondike-3": KLONDIKE, "canfield": CANFIELD}


def read(text, rules):
    return read_position(text, find_rules(rules))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_position_survives_its_text_its_link_and_its_record(rules):
    for deal in range(1, 9):
        game = midgame(rules, deal)
        twin = Game(rules, position=text_of(game))
        assert twin.position == game.position
        assert Game(rules, position=str(twin.setup)).position == game.position
        for move in twin.legal_moves()[:1]:
            twin.play(move)
        mailed = textwrap.indent(textwrap.fill(twin.record().upper(), 30), "> ")
        assert read_record(mailed).positions == twin.positions


@pytest.mark.parametrize("rules", RULE_SETS)
def test_what_print_writes_is_read_back(rules):
    for deal in range(1, 9):
        game = midgame(rules, deal)
        twin = Game(position=str(game))
        assert twin.rules == rules
        assert str(twin).splitlines()[1:] == str(game).splitlines()[1:]
        assert twin.legal_moves() == game.legal_moves()


def test_a_game_knows_the_cards_that_were_named_and_deals_the_rest_at_random():
    games = [Game(position=OSMOSIS) for _ in range(2)]
    assert games[0].position.talon.stock != games[1].position.talon.stock
    for game in (games[0], games[0].afresh(), read_record(games[0].record())):
        assert game.position == games[0].position
        assert game.seen == set(re.findall(r"\b\w[CDHS]\b", OSMOSIS))
        assert game.view().memory["reserve-2"] == ("KS", "5H", "2C")


def test_a_record_is_of_the_second_version_only_if_it_starts_from_a_position():
    assert Game(deal=1).record().startswith("Osmosis record 1\n")
    record = Game(position=OSMOSIS).record()
    assert record.startswith("Osmosis record 2\n")
    with pytest.raises(BadInput, match="Some cards are not named"):
        read_record(record.replace("KS 5H", "?? ??"))


@pytest.mark.parametrize(
    ("rules", "old", "new"),
    [
        ("osmosis", "\n", "; "),
        ("osmosis", "Reserve ", ""),
        ("osmosis", "empty", ""),
        ("osmosis", " row", ""),
        ("osmosis", "Hearts row", "Second row"),
        ("osmosis", "9S JD 3S QC", "9♠J♦3♠Q♣"),
        ("osmosis", "AC\n", "AC\nStock: 34 cards\nWaste: none\n\nAny hope?"),
        ("osmosis", "AC\n", "AC\nStock: 30\nWaste: 4 cards"),
        ("klondike-3", "AH 2H AS", "H-2 S-A C-0 D-0"),
        ("klondike-3", "<5D> <2C>", "5D 2C, then"),
        ("klondike-3", "<5D> <2C>", "(5D 2C)"),
        ("klondike-3", "<5D> <2C>", "5d 2c"),
        ("klondike-3", "<5D> <2C>", "5D 2C |"),
        ("canfield", "?? " * 9, "9 cards, then "),
        ("canfield", "??", "xx"),
    ],
)
def test_a_table_may_be_written_in_other_ways(rules, old, new):
    assert old in TABLES[rules]
    assert read(TABLES[rules].replace(old, new), rules) == read(TABLES[rules], rules)


@pytest.mark.parametrize(
    ("rules", "old", "new", "message"),
    [
        ("osmosis", "4C", "2H", "2 of hearts stands twice: in reserve 1 and in foundation 2"),
        ("osmosis", "7C AC", "7C 6C", "6 of clubs cannot be home, because .* the 6 of hearts"),
        ("osmosis", "7H 2H", "2H 7H", "2 of hearts cannot start a row: .* starts with a 7"),
        ("osmosis", "7H 2H", "7H 2D", "2 of diamonds cannot lie among the hearts"),
        ("osmosis", "Clubs row", "Row 4", "7 of clubs cannot start a row under an empty one"),
        ("osmosis", "9S", "9S 9H", "Reserve 4 holds 5 cards"),
        ("osmosis", "4C 8D", "8D ??", "top card of reserve 1 lies face up"),
        ("osmosis", "Reserve 3: empty", "", "could lie in reserve 3 or in the stock"),
        ("osmosis", "9S JD 3S", "", "would hold 37 cards"),
        ("osmosis", "AC\n", "AC\nStock: 40 cards", "has 58 cards"),
        ("osmosis", "KS", "99 cards, then " * 20, "far more cards than a deck has"),
        ("osmosis", "AC\n", "AC\nPasses left: 2", "has no limit"),
        ("osmosis-limited", "AC\n", "AC\n", "Say how many passes are left"),
        ("osmosis-limited", "AC\n", "AC\nPasses left: 4", "must be from 1 to 3"),
        ("osmosis-3-strict", "AC\n", "AC\nWaste: 3C 3D 3H 4D", "left from the last draw"),
        ("osmosis-3", "AC\n", "AC\nWaste: 5D then 3C 3D 3H 4D", "a draw turns 3"),
        ("klondike-3", "2H AS", "3H AS", "3 of hearts cannot be home before the 2 of hearts"),
        ("klondike-3", "8S 7H", "8S 7S", "7 of spades cannot lie on a face-up 8 of spades"),
        ("klondike-3", "KS QH", "<KS> QH", "Too many cards lie face down in column 1"),
        ("klondike-3", "<", "", "jack of diamonds in column 5 could lie face up or face down"),
        ("canfield", "7D", "empty", "No card lies face up in column 2"),
        ("canfield", "2S AD", "?? AD", "cards of column 1 lie face up"),
        ("canfield", "Foundation 1", "Foundation 2", "The first foundation is empty"),
    ],
)
def test_what_cannot_arise_is_refused_with_the_card_and_the_cause(rules, old, new, message):
    text = TABLES.get(rules, OSMOSIS).replace(old, new)
    with pytest.raises(BadInput, match=message):
        read(text if "<" in text else text.replace(">", ""), rules)


def test_a_damaged_text_is_refused_or_gives_a_table_that_can_be_played():
    chance, read_well = Random(1), 0
    scraps = [*PACK, "??", "then", "(spent)", "empty", "\n", "|", "9 cards", "Waste", "3", "<", ""]
    for turn in range(300):
        rules = chance.choice(list(RULE_SETS))
        words = text_of(midgame(rules, turn % 3 + 1)).replace("\n", " \n").split(" ")
        here, there = (chance.randrange(len(words)) for _ in range(2))
        words[here], words[there] = (
            chance.choice([words[there], *scraps[turn % 64 :][:1]]),
            words[here],
        )
        with suppress(BadInput):
            game = Game(rules, position=" ".join(words))
            read_well += 1
            assert sorted(sum(game.setup.board.values(), ())) == sorted(PACK)
            for move in solve(game, 100).moves:
                game.play(move)
    assert 10 < read_well < 290


def run_together(game):
    """As one Klondike solver writes a deal, with the stock's first card last."""

    def signs(cards):
        return "".join(card[0] + SUIT_SIGNS[card[1]] for card in cards)

    piles = enumerate(zip(game.position.face_down, game.position.columns, strict=True), 1)
    columns = "".join(f"Tableau{at}: {signs(down)}|{signs(up)}\n" for at, (down, up) in piles)
    return f"Stock: {signs(game.position.talon.stock[::-1])}\n{columns}"


def test_cards_that_run_together_are_read_only_where_the_order_of_the_stock_is_plain():
    game = Game("klondike-3", 7)
    twin = Game(position=run_together(game) + "DrawCount: 3")
    assert (twin.rules, twin.position) == (game.rules, game.position)
    with pytest.raises(BadInput, match=r"draw the stock from its end"):
        Game("klondike-3", position=run_together(game))
    with pytest.raises(BadInput, match='of "Klondike, draw three", not of "Klondike, draw one"'):
        Game("klondike", position=run_together(game) + "DrawCount: 3")


@pytest.mark.parametrize("rules", ["osmosis-3", "peek", "canfield", "klondike"])
def test_a_notebook_draws_the_cards_on_show_and_no_others(rules):
    game = midgame(rules, 3)
    texts = [node.text for node in ElementTree.fromstring(game._repr_svg_()).iter() if node.text]
    drawn = {rank + sign[0] for rank, sign in zip(texts[1::3], texts[2::3], strict=True)}
    names = {card[0].replace("T", "10") + SUIT_SIGNS[card[1]]: card for card in PACK}
    shown = {card for pile in game.view().piles for card in pile.cards if card}
    tops = {card for pile in game.view().piles for card in pile.cards[-1:] if card}
    assert tops <= {names[name] for name in drawn} <= shown
