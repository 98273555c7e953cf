"""Deals that are known to be fair, since vetting one takes longer than a player should wait.

They rest on the coach's moves and on the review's idea of a mistake. After a change to either,
write them again with `python -m tools.fair_deals --write N`.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise

from osmosis.analysis.osmosis.fair_lists import PACKED

# Every deal that is dealt as fair has one of these numbers. That tells its game from a game of an
# earlier release, which could be lost by bad luck.
FAIR_NUMBERS = range(10_000_001, 19_000_001)


@cache
def fair_deals(rules_id: str, level: str) -> tuple[int, ...]:
    first, packed = PACKED[rules_id, level]
    gaps = zlib.decompress(b64decode(packed)).decode()
    return tuple(accumulate(map(ord, gaps), initial=first))


def pack(deals: Sequence[int]) -> tuple[int, str]:
    """The first of some deals in rising order, and the gaps between them, compressed."""
    gaps = "".join(chr(later - deal) for deal, later in pairwise(deals))
    return deals[0], b64encode(zlib.compress(gaps.encode(), 9)).decode()
