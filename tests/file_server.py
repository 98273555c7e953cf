"""A plain file server on a folder, for tests and benchmarks, with the habits of real hosts."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self
from urllib.parse import urlsplit


@dataclass
class FileServer:
    folder: Path
    edits: bool = False  # changes HTML and pictures on their way, as Netlify and Cloudflare can
    drops_html: bool = False  # redirects `a.html` to `a`, as Cloudflare Pages does
    marks_gzip: bool = False  # declares what begins like gzip to be encoded, as itch.io does
    has_index: bool = True  # answers a folder's address with its index.html
    moved_to: str = ""  # redirects everything there, as GitHub Pages does for a custom domain

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileServer, *arguments: Any) -> None:
        self.host = host
        with suppress(ConnectionError):  # the browser has left
            super().__init__(*arguments, directory=str(host.folder))

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        host, address = self.host, urlsplit(self.path)
        file = Path(self.translate_path(self.path))
        if host.moved_to:
            return self._answer(301, {"Location": host.moved_to + self.path})
        if host.drops_html and file.suffix == ".html":
            shorter = address.path.removesuffix(".html").removesuffix("index")
            return self._answer(308, {"Location": address._replace(path=shorter).geturl()})
        if file.is_dir() and host.has_index:
            file /= "index.html"
        if host.drops_html and not file.suffix:
            file = file.with_suffix(".html")
        if file.is_dir() or not file.exists():
            return self._answer(404, {"Content-Type": "text/plain"}, b"Not found")
        body, headers = file.read_bytes(), {"Content-Type": self.guess_type(file)}
        if host.edits and file.suffix in (".html", ".png", ".svg"):
            body += b"<!-- edited -->"
        if host.marks_gzip and body.startswith(b"\x1f\x8b"):
            headers["Content-Encoding"] = "gzip"
        return self._answer(200, headers, body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _answer(self, status: int, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)
