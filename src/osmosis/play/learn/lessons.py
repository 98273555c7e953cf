"""The lessons. docs/odds.md says what the rule of thumb in each moral is worth."""

from osmosis.play.learn.exercise import Exercise, Stage

LESSONS = (
    Exercise(
        "lesson-row-above",
        "The row above",
        "peek",
        10,
        "9CJD6C7C3CTCQCKC9DTD3D4C2C2DJHJS7DAC5C8C8D6DTH3H3SQD2H2S4D6H6S9HQH8HTS7H7S4H9SQSAD8S4S",
        (
            Stage(
                "AH",
                "A row takes a rank only once the row above has it. So the ace of spades waits"
                " for the ace of hearts. Find that card in the stock, and play it.",
                ("AS", "AH"),
            ),
            Stage("AS", "That opened the place below it. Play the ace of spades.", ("AS",)),
            Stage(
                "KD",
                "The 5 of hearts waits for the 5 of diamonds. That card lies under the king of"
                " diamonds. Play the king.",
                ("5H", "5D", "KD"),
            ),
            Stage("5D", "Now the 5 of diamonds is free. Play it.", ("5H", "5D")),
            Stage(
                "5H",
                "Playing the 5 of hearts is safe. It can only open a place for another card. Play"
                " it.",
                ("5H",),
            ),
        ),
        "Play every card that fits a row already started before you start another.",
    ),
    Exercise(
        "lesson-picking-a-suit",
        "Picking a suit",
        "osmosis",
        877,
        "JD6DQDKD3D9D4DTD2DAHQHKH6H4H2H9H3HTH",
        (
            Stage(
                "AS",
                "The next ace you play picks the suit of the third row. Three reserves have"
                " spades on top. Only one has clubs. So play the ace of spades.",
                ("AS", "KS", "QS"),
            ),
            Stage(
                "KS",
                "Spades now lie just below hearts. So they wait only for hearts, and never for"
                " clubs. Play the king of spades.",
                ("KS",),
            ),
            Stage(
                "QS",
                "Play the queen of spades. The queen of clubs lies face down under it. With clubs"
                " above spades, both would be stuck.",
                ("QS",),
            ),
            Stage("AC", "Only clubs are left for the last row. Play the ace of clubs.", ("AC",)),
        ),
        "Start the suit whose top cards cover the most of the reserves.",
    ),
    Exercise(
        "lesson-face-down",
        "What lies face down",
        "osmosis",
        151,
        "QC3C8CJC4C6C7C9CTH9H7H5C6H4H8HJHQH5H",
        (
            Stage(
                "TS",
                "The 6 of diamonds is not in the stock or the rows. So it is face down, perhaps"
                " under the 6 of spades. Give spades the higher row. Play the 10 of spades.",
                ("6S", "TS"),
            ),
            Stage(
                "6S",
                "Now the 6 of spades does not wait for diamonds. Play it, and see what it covers.",
                ("6S",),
            ),
        ),
        "If a top card's rank is face down in another suit, start the top card's suit first.",
    ),
    Exercise(
        "lesson-reading-the-reserves",
        "Reading the reserves",
        "peek",
        4509,
        "JC4C7C5C6C3C9C8CACTC2HTHKCKHQC8H7HJH4H3H6H9H5HAH",
        (
            Stage(
                "2D",
                "In Peek you can see into the reserves. Look for two cards of one rank in a pile."
                " The upper one needs the higher row, or it waits for ever. Play the 2 that starts"
                " its suit.",
                ("QD", "QS"),
            ),
            Stage(
                "2S",
                "Now the queen of diamonds waits only for the queen of hearts. Play the 2 of"
                " spades to uncover it.",
                ("QD", "QH", "2S"),
            ),
            Stage(
                "QH",
                "Play the queen of hearts. That opens a place for the queen of diamonds.",
                ("QD", "QH"),
            ),
            Stage("QD", "Play the queen of diamonds. It no longer blocks its pile.", ("QD",)),
        ),
        "Where two cards of one rank share a reserve, start the suit of the upper one first.",
    ),
    Exercise(
        "lesson-regrouping",
        "How the stock regroups",
        "peek-3",
        4109,
        "2H7H8HKHAC8C9HQH7CJHASTH9C8S3H2C2S9S4H4C4S5HADJCKC5C6H7S6C2D4DJS8DJDKSKDQC5S3C5D9D",
        (
            Stage(
                "TC",
                "The strip shows the stock in threes. Only the last card of each three comes up."
                " Two of those fit. Draw to the later one, the 10 of clubs, and play it.",
                ("TC",),
            ),
            Stage(
                "6S",
                "The cards before it have not moved. Draw until the 6 of spades comes up, and"
                " play it. Watch the cards after it move up a place.",
                ("6S",),
            ),
            Stage(
                "TS",
                "That uncovered the 10 of spades. It fits because the 10 of clubs went first."
                " Play it.",
                ("TS",),
            ),
        ),
        "Take late cards first. Taking a card moves only the cards after it.",
    ),
    Exercise(
        "lesson-leaving-a-card",
        "Leaving a card",
        "peek-3",
        4086,
        "JC5CQC7C2C9C3C6DJD2D9D8C6HJHQD9HQH3D4C6S9STCQS7DTDTHKCTSJS3H3S7H8D2HACAD4D4H5D5H4S8H5S7S",
        (
            Stage(
                "8S",
                "The 2 of spades fits, but leave it. It would uncover the king of hearts before"
                " that fits. Draw to the 8 of spades, and play it.",
                ("2S", "8S"),
            ),
            Stage(
                "KD",
                "The king of diamonds lies in the middle of its three. So the next pass will not"
                " bring it up. Play it now.",
                ("KD",),
            ),
            Stage(
                "2S",
                "Now the king of hearts fits. Draw until the 2 of spades comes round again, and"
                " play it.",
                ("2S",),
            ),
        ),
        "Leave a card for the next pass if taking it would hide a card of a higher row.",
    ),
    Exercise(
        "lesson-planning-a-pass",
        "Planning a pass",
        "peek-3",
        142,
        "3D5D8D6DKD2D4D7DTH5HQD4HJDJH2H3H9DTC3C6HJCTSJS5C5SADKHKC8H8C6C6S4C2C9H4SQH9CKS3S8SQC",
        (
            Stage(
                "QS",
                "The first three cards of the stock all fit. But if you take them all, you are"
                " soon stuck. Take only the queen of spades.",
                ("QS",),
            ),
            Stage(
                "AH",
                "Two cards are left at the front. So the ace of hearts is now third, and a new"
                " pass starts with it. Draw until it comes up, and play it.",
                ("AH",),
            ),
            Stage(
                "AC",
                "The ace of clubs has slid into the same place. It fits now. Draw until it comes"
                " up, and play it.",
                ("AC",),
            ),
        ),
        "Before you take a card, make sure that three more can follow it. Keep one that fits near"
        " the front of the stock.",
    ),
    Exercise(
        "lesson-waiting-for-a-suit",
        "Waiting for a suit",
        "osmosis-3",
        4520,
        "QD2DADKD7D3D5CKC2C3C8D7C",
        (
            Stage(
                "8C",
                "Hearts lie on top of every reserve. So hearts need the next row. Leave the 5 of"
                " spades, and play the 8 of clubs.",
                ("5S", "8C"),
            ),
            Stage(
                "5H",
                "That moved the 5 of hearts up a place. Draw until it comes up, and play it.",
                ("5H",),
            ),
        ),
        "While another card can be played, wait for the best suit.",
    ),
    Exercise(
        "lesson-first-three",
        "The first three",
        "osmosis-3",
        78,
        "TSKS3S7SAS4SQH4H2S7H9S3HTHJS2H6S9H",
        (
            Stage(
                "QC",
                "The stock's first three cards never regroup. There the 7 of clubs covers the 7 of"
                " diamonds. So clubs need the higher row. Play the queen of clubs.",
                ("7C", "7D", "QC"),
            ),
            Stage("7C", "Now the 7 of clubs fits. Draw until it comes up, and play it.", ("7C",)),
        ),
        "Read the stock's first three cards as one more reserve.",
    ),
)
