"""What the operator chose: the options of `osmosis serve`."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import URL


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int | None = None
    database: str | None = None
    workers: int = 1
    public_hosts: tuple[str, ...] = ()
    verbose: bool = False

    def root_url(self, asked: URL) -> str:
        """The site's one address: its first public name, whichever it was reached by."""
        first = next(iter(self.public_hosts), asked.netloc).lower()
        public = urlsplit(first if "://" in first else f"{asked.scheme}://{first}")
        is_same = public.netloc == asked.hostname  # and only the request knows the port
        return f"{public.scheme}://{asked.netloc.lower() if is_same else public.netloc}/"
