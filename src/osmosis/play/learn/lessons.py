"""The lessons. docs/odds.md says what the rule of thumb in each moral is worth."""

from osmosis.engine.language import later
from osmosis.play.learn.exercise import Exercise, Stage

LESSONS = (
    Exercise(
        "lesson-row-above",
        # Translators: The title of a lesson.
        later("The row above"),
        "peek",
        10,
        "9CJD6C7C3CTCQCKC9DTD3D4C2C2DJHJS7DAC5C8C8D6DTH3H3SQD2H2S4D6H6S9HQH8HTS7H7S4H9SQSAD8S4S",
        (
            Stage(
                "AH",
                later(
                    "A row takes a rank only once the row above has it. So the {other_card} waits"
                    " for the {card}. Find that card in the stock, and play it."
                ),
                ("AS", "AH"),
                {"other_card": "AS"},
            ),
            Stage("AS", later("That opened the place below it. Play the {card}."), ("AS",)),
            Stage(
                "KD",
                later(
                    "The {other_card} waits for the {third_card}. That card lies under the "
                    "{card}. Play the {rank}."
                ),
                ("5H", "5D", "KD"),
                {"other_card": "5H", "third_card": "5D", "rank": "K"},
            ),
            Stage("5D", later("Now the {card} is free. Play it."), ("5H", "5D")),
            Stage(
                "5H",
                later(
                    "Playing the {card} is safe. It can only open a place for another card. Play "
                    "it."
                ),
                ("5H",),
            ),
        ),
        later("Play every card that fits a row already started before you start another."),
    ),
    Exercise(
        "lesson-picking-a-suit",
        # Translators: The title of a lesson.
        later("Picking a suit"),
        "osmosis",
        877,
        "JD6DQDKD3D9D4DTD2DAHQHKH6H4H2H9H3HTH",
        (
            Stage(
                "AS",
                later(
                    "The next {rank} you play picks the suit of the third row. Three reserves "
                    "have {suit} on top. Only one has {other_suit}. So play the {card}."
                ),
                ("AS", "KS", "QS"),
                {"suit": "S", "other_suit": "C", "rank": "A"},
            ),
            Stage(
                "KS",
                later(
                    "{Suit} now lie just below {other_suit}. So they wait only for {other_suit}, "
                    "and never for {third_suit}. Play the {card}."
                ),
                ("KS",),
                {"suit": "S", "other_suit": "H", "third_suit": "C"},
            ),
            Stage(
                "QS",
                later(
                    "Play the {card}. The {other_card} lies face down under it. With {suit} above"
                    " {other_suit}, both would be stuck."
                ),
                ("QS",),
                {"other_card": "QC", "suit": "C", "other_suit": "S"},
            ),
            Stage(
                "AC",
                later("Only {suit} are left for the last row. Play the {card}."),
                ("AC",),
                {"suit": "C"},
            ),
        ),
        later("Start the suit whose top cards cover the most of the reserves."),
    ),
    Exercise(
        "lesson-face-down",
        # Translators: The title of a lesson.
        later("What lies face down"),
        "osmosis",
        151,
        "QC3C8CJC4C6C7C9CTH9H7H5C6H4H8HJHQH5H",
        (
            Stage(
                "TS",
                later(
                    "The {other_card} is not in the stock or the rows. So it is face down, "
                    "perhaps under the {third_card}. Give {suit} the higher row. Play the {card}."
                ),
                ("6S", "TS"),
                {"other_card": "6D", "third_card": "6S", "suit": "S"},
            ),
            Stage(
                "6S",
                later("Now the {card} does not wait for {suit}. Play it, and see what it covers."),
                ("6S",),
                {"suit": "D"},
            ),
        ),
        later(
            "If a top card's rank is face down in another suit, start the top card's suit first."
        ),
    ),
    Exercise(
        "lesson-reading-the-reserves",
        # Translators: The title of a lesson.
        later("Reading the reserves"),
        "peek",
        4509,
        "JC4C7C5C6C3C9C8CACTC2HTHKCKHQC8H7HJH4H3H6H9H5HAH",
        (
            Stage(
                "2D",
                later(
                    "In Peek you can see into the reserves. Look for two cards of one rank in a "
                    "pile. The upper one needs the higher row, or it waits for ever. Play the "
                    "{rank} that starts its suit."
                ),
                ("QD", "QS"),
                {"rank": "2"},
            ),
            Stage(
                "2S",
                later(
                    "Now the {other_card} waits only for the {third_card}. Play the {card} to "
                    "uncover it."
                ),
                ("QD", "QH", "2S"),
                {"other_card": "QD", "third_card": "QH"},
            ),
            Stage(
                "QH",
                later("Play the {card}. That opens a place for the {other_card}."),
                ("QD", "QH"),
                {"other_card": "QD"},
            ),
            Stage("QD", later("Play the {card}. It no longer blocks its pile."), ("QD",)),
        ),
        later(
            "Where two cards of one rank share a reserve, start the suit of the upper one first."
        ),
    ),
    Exercise(
        "lesson-regrouping",
        # Translators: The title of a lesson.
        later("How the stock regroups"),
        "peek-3",
        4109,
        "2H7H8HKHAC8C9HQH7CJHASTH9C8S3H2C2S9S4H4C4S5HADJCKC5C6H7S6C2D4DJS8DJDKSKDQC5S3C5D9D",
        (
            Stage(
                "TC",
                # Translators: The strip is a line of small cards that shows the order of the stock.
                later(
                    "The strip shows the stock in threes. Only the last card of each three comes "
                    "up. Two of those fit. Draw to the later one, the {card}, and play it."
                ),
                ("TC",),
            ),
            Stage(
                "6S",
                later(
                    "The cards before it have not moved. Draw until the {card} comes up, and play"
                    " it. Watch the cards after it move up a place."
                ),
                ("6S",),
            ),
            Stage(
                "TS",
                later(
                    "That uncovered the {card}. It fits because the {other_card} went first. Play"
                    " it."
                ),
                ("TS",),
                {"other_card": "TC"},
            ),
        ),
        later("Take late cards first. Taking a card moves only the cards after it."),
    ),
    Exercise(
        "lesson-leaving-a-card",
        # Translators: The title of a lesson.
        later("Leaving a card"),
        "peek-3",
        4086,
        "JC5CQC7C2C9C3C6DJD2D9D8C6HJHQD9HQH3D4C6S9STCQS7DTDTHKCTSJS3H3S7H8D2HACAD4D4H5D5H4S8H5S7S",
        (
            Stage(
                "8S",
                later(
                    "The {other_card} fits, but leave it. It would uncover the {third_card} "
                    "before that fits. Draw to the {card}, and play it."
                ),
                ("2S", "8S"),
                {"other_card": "2S", "third_card": "KH"},
            ),
            Stage(
                "KD",
                later(
                    "The {card} lies in the middle of its three. So the next pass will not bring "
                    "it up. Play it now."
                ),
                ("KD",),
            ),
            Stage(
                "2S",
                later(
                    "Now the {other_card} fits. Draw until the {card} comes round again, and play"
                    " it."
                ),
                ("2S",),
                {"other_card": "KH"},
            ),
        ),
        later("Leave a card for the next pass if taking it would hide a card of a higher row."),
    ),
    Exercise(
        "lesson-planning-a-pass",
        # Translators: The title of a lesson.
        later("Planning a pass"),
        "peek-3",
        142,
        "3D5D8D6DKD2D4D7DTH5HQD4HJDJH2H3H9DTC3C6HJCTSJS5C5SADKHKC8H8C6C6S4C2C9H4SQH9CKS3S8SQC",
        (
            Stage(
                "QS",
                later(
                    "The first three cards of the stock all fit. But if you take them all, you "
                    "are soon stuck. Take only the {card}."
                ),
                ("QS",),
            ),
            Stage(
                "AH",
                later(
                    "Two cards are left at the front. So the {card} is now third, and a new pass "
                    "starts with it. Draw until it comes up, and play it."
                ),
                ("AH",),
            ),
            Stage(
                "AC",
                later(
                    "The {card} has slid into the same place. It fits now. Draw until it comes "
                    "up, and play it."
                ),
                ("AC",),
            ),
        ),
        later(
            "Before you take a card, make sure that three more can follow it. Keep one "
            "that fits near the front of the stock."
        ),
    ),
    Exercise(
        "lesson-waiting-for-a-suit",
        # Translators: The title of a lesson.
        later("Waiting for a suit"),
        "osmosis-3",
        4520,
        "QD2DADKD7D3D5CKC2C3C8D7C",
        (
            Stage(
                "8C",
                later(
                    "{Suit} lie on top of every reserve. So {suit} need the next row. Leave the "
                    "{other_card}, and play the {card}."
                ),
                ("5S", "8C"),
                {"other_card": "5S", "suit": "H"},
            ),
            Stage(
                "5H",
                later("That moved the {card} up a place. Draw until it comes up, and play it."),
                ("5H",),
            ),
        ),
        later("While another card can be played, wait for the best suit."),
    ),
    Exercise(
        "lesson-first-three",
        # Translators: The title of a lesson.
        later("The first three"),
        "osmosis-3",
        78,
        "TSKS3S7SAS4SQH4H2S7H9S3HTHJS2H6S9H",
        (
            Stage(
                "QC",
                later(
                    "The stock's first three cards never regroup. There the {other_card} covers "
                    "the {third_card}. So {suit} need the higher row. Play the {card}."
                ),
                ("7C", "7D", "QC"),
                {"other_card": "7C", "third_card": "7D", "suit": "C"},
            ),
            Stage(
                "7C", later("Now the {card} fits. Draw until it comes up, and play it."), ("7C",)
            ),
        ),
        later("Read the stock's first three cards as one more reserve."),
    ),
)
