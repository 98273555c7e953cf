"""The time, as the tables hold it."""

import time

DAY = 24 * 60 * 60 * 1000


def milliseconds() -> int:
    return time.time_ns() // 1_000_000
