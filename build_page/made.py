"""Telling whether something was made from today's sources."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def fingerprint(files: Iterable[Path], *texts: str) -> str:
    parts = [*map(Path.read_bytes, sorted(files)), *map(str.encode, texts)]
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def is_made(stamp: Path, source: str) -> bool:
    return stamp.exists() and stamp.read_text() == source
