"""Deal numbers are a promise: the decks pinned here must never change."""

import pytest

from osmosis import BadInput, Game
from osmosis.engine.cards import PACK
from osmosis.engine.deals import LAST_DEAL
from osmosis.engine.record import read_record

DECKS = {
    1: """
        JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C
        TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
    """,
    31999: """
        JD JH AD QH KH 6S 6D JC AC TH AS 8H 9D 2H 8D 6H AH 7H 7C 5D 7S 6C QC JS 9C 3D
        5C 4C 2S 8S 3C 7D 5H 8C 4H TD TS 3H 4S KC TC 4D 9S 2C KD 9H KS 5S QS 2D QD 3S
    """,
    32000: """
        7S 4D JS 8D 6D 3H 3D TH JC 3C 2C 5S 9D AC 9C 2S 4H 6S 8S 9S TS 9H KD QD 6H 7D
        5H QS AD QH TC 4C AH JD 4S JH TD 3S 7H 8C 6C 2H 2D 5D KS QC KH 5C 7C 8H KC AS
    """,
    12345678901234567890: """
        AH 9D 7H 3D 4S JC 9S 6C 8C 3C 7S AC KD 6S 6H TD 5C 7D AS KS QH KH 4H JS TS QD
        9H 3S 5D 4D 6D QC TC JD 4C 5S 5H 2D 2H AD 7C 8S 8H JH 8D 3H 2S KC 2C 9C QS TH
    """,
}


@pytest.mark.parametrize("deal", DECKS)
def test_a_number_gives_its_deck_for_ever(deal):
    assert list(Game(deal=deal).deck) == DECKS[deal].split()


def test_a_number_may_be_given_as_text():
    assert Game(deal=f" {LAST_DEAL}\n").deal == LAST_DEAL


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("#12345678901234567890", 12345678901234567890),
        ("12345-67890-12345-67890", 12345678901234567890),
        ("12345 67890 12345 67890", 12345678901234567890),
        ("123\N{EN DASH}456\N{EN DASH}789", 123456789),
        ("#00617", 617),
        ("1,000,001", 1000001),
        ("1.000.001", 1000001),
        ("1\N{NARROW NO-BREAK SPACE}000\N{NARROW NO-BREAK SPACE}001", 1000001),
        ("ms617", 617),
        ("# MS31999", 31999),
        ("4.", 4),
        ("4).", 4),
    ],
)
def test_a_number_is_taken_as_pysolfc_and_people_write_it(text, deal):
    assert Game(deal=text).deal == deal
    assert read_record(f"Osmosis record 1 Rules: peek Deal: {text} Moves: End").deal == deal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "ms32000",
            "'ms32000' cannot .* in PySolFC it has other cards than deal 32000",
        ),
        ("4.0", "grouped like a fraction, a range or a list. If you mean deal 40,"),
        ("1-100", "If you mean deal 1100,"),
        ("4,5", "If you mean deal 45,"),
        ("100,000-200,000", "If you mean deal 100000200000,"),
    ],
)
def test_a_number_that_could_mean_other_cards_is_refused_with_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        Game(deal=text)


def test_a_game_with_no_deal_gets_a_number_that_deals_it_again():
    game = Game()
    assert Game(deal=game.deal).deck == game.deck


@pytest.mark.parametrize(
    "deal",
    [
        0,
        -1,
        LAST_DEAL + 1,
        1.0,
        True,
        "",
        "1e3",
        "#",
        "ms0",
        "-1",
        "\u0663",
        "9" * 5000,
        10**5000,
        [1],
    ],
    ids=lambda deal: type(deal).__name__,
)
def test_a_bad_number_is_refused_briefly(deal):
    with pytest.raises(BadInput, match="is not a deal number") as error:
        Game(deal=deal)
    assert len(str(error.value)) < 120


def test_a_given_deck_plays_like_its_number():
    numbered = Game(deal=1)
    given = Game(deck=(card.replace("T", "10").lower() for card in numbered.deck))
    assert (given.deal, given.position) == (None, numbered.position)


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (PACK[1:], "The deck has 51 cards, not 52. Missing from the deck: the ace of clubs (AC)"),
        (
            (*PACK, "KS"),
            "The deck has 53 cards, not 52. Repeated in the deck: the king of spades (KS)",
        ),
        (
            ("KS", *PACK[1:]),
            "Repeated in the deck: the king of spades (KS). Missing from the deck: the ace of",
        ),
        ((), "the 2 of diamonds (2D) and 46 more"),
        (("1H", *PACK[1:]), "'1H' is not a card"),
        (" ".join(PACK), "A deck is a list of 52 cards"),
        (52, "A deck is a list of 52 cards"),
    ],
)
def test_a_bad_deck_is_refused_by_naming_its_fault(deck, message):
    with pytest.raises(BadInput) as error:
        Game(deck=deck)
    assert message in str(error.value)


def test_a_number_and_a_deck_together_are_refused():
    with pytest.raises(BadInput, match="only one of them"):
        Game(deal=1, deck=PACK)
