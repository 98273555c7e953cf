"""Waiting for what happens in the background."""

from time import monotonic, sleep


def eventually(look, is_right=bool):
    """What `look` gives, once that is right. The limit is only there to end a hang."""
    deadline = monotonic() + 90
    while not is_right(seen := look()):
        assert monotonic() < deadline, f"It is still {seen!r}"
        sleep(0.05)
    return seen
