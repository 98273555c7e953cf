"""What the operator chose: the options of `osmosis serve`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int | None = None
    database: str | None = None
    workers: int = 1
    public_hosts: tuple[str, ...] = ()
    verbose: bool = False
