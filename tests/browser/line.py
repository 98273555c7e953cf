"""The line between a browser and its server, as a proxy that a test can cut, slow down or spoil."""

from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from time import sleep

PROXY_PAGE = b"<!doctype html><title>Proxy</title><p>Something is wrong"


class Line(ThreadingHTTPServer):
    """Each has a port of its own, so a browser takes it for a site of its own."""

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.server, self.url, self.asked = server, f"http://127.0.0.1:{self.server_port}", []
        self.mend()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def mend(self):
        self._meddle("", _Relay.forward)

    def cut(self):
        self._meddle("", lambda relay: None)

    def slow_down(self, seconds):
        self._meddle("", lambda relay: (sleep(seconds), relay.forward()))

    def lose_answers(self):
        self._meddle("/api/", _Relay.ask)

    def drop_cookies(self):
        self._meddle("", lambda relay: relay.forward(without="set-cookie"))

    def answer(self, status, at="", **headers):
        """With a page of its own, wherever the address holds `at`."""
        headers = {"Content-Type": "text/html", "Content-Length": len(PROXY_PAGE)} | headers
        self._meddle(at, lambda relay: relay.reply(status, headers.items(), PROXY_PAGE))

    def _meddle(self, at, how):
        self.handle = lambda relay: (how if at in relay.path else _Relay.forward)(relay)


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        self.server.asked.append(self.path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(OSError, HTTPException):  # either end may have gone
            self.server.handle(self)

    do_GET = do_HEAD = do_POST = do_DELETE = relay  # noqa: N815

    def ask(self):
        with closing(HTTPConnection("127.0.0.1", self.server.server.port)) as connection:
            connection.request(self.command, self.path, self.body, dict(self.headers))
            response = connection.getresponse()
            return response.status, response.getheaders(), response.read()

    def forward(self, without=""):
        status, headers, body = self.ask()
        dropped = ("transfer-encoding", "connection", without)
        self.reply(status, [pair for pair in headers if pair[0].lower() not in dropped], body)

    def reply(self, status, headers, body):
        self.send_response_only(status)
        for name, value in [*headers, ("Connection", "close")]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
