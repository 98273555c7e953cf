"""Numbers that both Python and the page's scripts go by. The build hands them over as
`BUILD.shared`."""

from osmosis.engine.scoring import TIME_PENALTY

GAMES_IN_A_SYNC = 50
MESSAGE_LETTERS = 5000
CONTACT_LETTERS = 200
# A static site has so many of each game in each language, for a first visitor whose Python is not
# yet up. Some hosts take no more than 1,000 files.
READY_DEALS = 8

FOR_THE_PAGE = {
    "games_in_a_sync": GAMES_IN_A_SYNC,
    "message_letters": MESSAGE_LETTERS,
    "contact_letters": CONTACT_LETTERS,
    "ready_deals": READY_DEALS,
    "time_penalty": TIME_PENALTY._asdict(),
}
