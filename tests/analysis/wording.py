"""What makes advice easy to read for someone who knows only Klondike."""

import re

from osmosis.engine.cards import PACK, card_name

CARDS = {card_name(card): card for card in PACK}
JARGON = r"[:;()%]|\b(column \d|redeal|solver|coach|slot|base card|world|None(?! of))"


def cards_named(text):
    return [CARDS[name] for name in re.findall("|".join(CARDS), text)]


def assert_plain(text):
    text = re.sub("A hint would have said, “(.*)”", r"\1", text)
    assert len({*cards_named(text)}) <= 3, text
    assert not re.search(JARGON, text), text
    for sentence in re.split(r"(?<=\.) ", text):
        assert re.fullmatch(r"[A-Z].*\.", sentence), text
        words = re.sub("|".join(CARDS), "card", sentence).split()
        assert len(words) <= 22, text
        assert sentence.count(",") <= 2, text
