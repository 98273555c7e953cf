"""Messages in a small made-up language, and the texts that no language changes."""

import pytest

from osmosis import Game, IllegalMove
from osmosis.engine.cards import card_name, rank_name
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.language import Catalogue, listed, sentences, speaking, tr, trc, trn
from osmosis.engine.record import read_record
from osmosis.engine.setup import Setup

MESSAGES = {
    "suit\x04hearts": ["kori|gen=koren"],
    "card\x04queen of {suit}": ["dama {suit:gen}|acc=damu {suit:gen}"],
    "rank\x04queen|a=a queen": ["dama|acc=damu"],
    "pile\x04stock|the=the stock": ["koloda"],
    "pile\x04reserve {number}": ["zapas {number}"],
    "pile\x04column {number}": ["stolp {number}"],
    "game\x04Peek": ["Glaz"],
    "{game}, draw three": ["{game} po tri"],
    "Play the {card}": ["{Card:acc} igraj"],
    "There is no move to undo": ["Net hoda"],
    "{n} move": ["{n} hod", "{n} hoda", "{n} hodov"],
    "list\x04{a} or {b}": ["{a} ili {b}"],
    "thousands in a number\x04{a},{b}": ["{a}.{b}"],
    "ends a sentence\x04{text}.": ["{text}。"],
    "joins sentences\x04{a} {b}": ["{a}{b}"],
}
# The last digit picks the plural form, except from 11 to 19.
HUNDRED = "2011122222" + "2" * 10 + "2011122222" * 8
MADE_UP = Catalogue("xx", MESSAGES, HUNDRED * 2)


@speaking(MADE_UP)
def test_a_place_takes_the_form_and_the_capital_that_it_asks_for():
    assert tr("Play the {card}", card=card_name("QH")) == "Damu koren igraj"
    assert tr("{card:other}", card=card_name("QH")) == "dama koren"


@speaking(MADE_UP)
def test_counts_take_their_plural_forms_and_are_grouped():
    said = [trn("{n} move", "{n} moves", n) for n in (0, 1, 3, 11, 21, 1011, 1_234_562)]
    assert said[:5] == ["0 hodov", "1 hod", "3 hoda", "11 hodov", "21 hod"]
    assert said[5:] == ["1.011 hodov", "1.234.562 hoda"]


@speaking(MADE_UP)
def test_lists_keep_their_forms_and_sentences_their_ends():
    assert tr("{ranks:acc}", ranks=listed(map(rank_name, "39Q"), is_choice=True)) == "3, 9 ili damu"
    assert sentences("Da", "", "Net?", "Da") == "Da。Net?Da。"
    assert sentences("Da", "Net", last_stop=False) == "Da。Net"


@speaking(MADE_UP)
def test_what_has_no_translation_is_english_and_a_value_is_never_a_message():
    assert trn("{n} card", "{n} cards", 21) == "21 cards"
    assert trc("button", "Peek") == "Peek"
    assert tr("{a} {b}", a="{b}", b="c") == "{b} c"


def test_a_game_speaks_the_language_of_the_moment():
    game = Game("peek-3", 1)

    def names():
        return game.rule_set.title, game.view().pile("stock").name, card_name("QH")

    english = ("Peek, draw three", "Stock", "queen of hearts")
    assert names() == english
    with speaking(MADE_UP):
        assert names() == ("Glaz po tri", "Koloda", "dama koren")
        with pytest.raises(IllegalMove, match="Net hoda"):
            game.undo()
    assert names() == english


@pytest.mark.parametrize("rules", RULE_SETS)
def test_records_and_positions_are_the_same_in_every_language(rules):
    game = Game(rules, 7)
    game.play("draw")

    def texts():
        position = str(Setup(game.rule_set, game.position))
        return str(game), game.record(), position, Game(rules, position=position).record()

    english = texts()
    with speaking(MADE_UP):
        assert texts() == english
        assert read_record(game.record()).position == game.position
        assert Game(position=str(game)).rules == rules
