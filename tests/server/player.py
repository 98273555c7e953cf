"""A player, as the API meets one: a cookie jar and an address."""

from itertools import count

import httpx

from tests.lines import WINNING_LINES

UNWINNABLE = 2  # in draw one

_visitors = count(1)


class Player(httpx.Client):
    def __init__(self, server, **options):
        # Each has an address of its own, as told by a proxy, so that none uses up another's limits.
        address = "127.1.{}.{}".format(*divmod(next(_visitors), 256))
        super().__init__(
            base_url=server.url,
            headers={"X-Forwarded-For": address},
            trust_env=False,
            verify=False,  # there is no TLS here, and loading certificates is slow
            timeout=60,
            **options,
        )

    def ask(self, path, **query):
        return answer(self.get(f"/api/{path}", params=query))

    def tell(self, path, **body):
        return answer(self.post(f"/api/{path}", json=body))

    def on(self, game, action, **body):
        return self.post(f"/api/games/{game['id']}/{action}", json=body)

    def do(self, game, action, **body):
        return answer(self.on(game, action, **body))

    def change(self, game, action, **body):
        return self.do(game, action, version=game["version"], **body)

    def deal(self, deal=617, rules="osmosis"):
        return self.tell("games", rules=rules, deal=str(deal))

    def play(self, game, *moves, **body):
        return self.change(game, "moves", moves=moves, **body)

    def seek(self, game, to):
        return self.change(game, "seek", to=to)

    def reload(self, game):
        return self.ask(f"games/{game['id']}")

    def nearly_win(self, rules="osmosis", left=1):
        deal, moves = WINNING_LINES[rules]
        return self.play(self.deal(deal, rules), *moves[:-left])

    def win(self, rules="osmosis", **body):
        deal, moves = WINNING_LINES[rules]
        return self.play(self.deal(deal, rules), *moves, **body)

    def lose(self, deal=617, rules="osmosis"):
        game = self.play(self.deal(deal, rules), "draw")
        self.deal(rules=rules)
        return game

    def score(self, rules="osmosis"):
        """Games played, and games won."""
        figures = self.ask("stats", rules=rules)
        return figures["played"], figures["won"]

    def results(self):
        return [game["result"] for game in self.ask("history")["games"]]

    def sync(self, since=0, **body):
        """As a page that knows whose games it holds."""
        return self.tell("sync", player=self.tell("sync", since=0)["player"], since=since, **body)

    def invite(self):
        return self.tell("invitations")["link"].partition("#join=")[2]

    def join(self, host):
        self.tell("join", code=host.invite())

    def export(self):
        return self.get("/api/export").raise_for_status().content

    def offer(self, export):
        return self.post("/api/import", content=export)


def answer(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response, status):
    """The sentence of an error."""
    assert response.status_code == status, response.text
    assert list(response.json()) == ["detail"]
    assert isinstance(response.json()["detail"], str)
    return response.json()["detail"]
