"""The time, as the tables hold it."""

import time


def milliseconds() -> int:
    return time.time_ns() // 1_000_000
