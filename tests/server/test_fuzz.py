"""Seeded Schemathesis runs against the OpenAPI description, with and without valid input."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from osmosis import Game
from tests.server.player import Player

# What no generator would hit upon.
BODIES = {
    "POST /api/games/{id}/moves": {"version": 0, "moves": ["draw"]},
    "POST /api/games/{id}/seek": {"version": 0, "to": 0},
    "POST /api/games/{id}/finish": {"version": 0},
    "POST /api/games/{id}/draw-on": {"version": 0},
    "POST /api/games/{id}/send-home": {"version": 0},
    "POST /api/games/{id}/clock": {"seconds": 1},
    "POST /api/records": {"record": "Osmosis record 1 Rules: peek Deal: 1 Moves: draw End"},
    "POST /api/import": {"format": "osmosis-export", "version": 1, "games": []},
    "POST /api/learn": {"name": "puzzle-1"},
    "POST /api/positions": {"position": str(Game("peek", 1))},
    "POST /api/chances": {"position": str(Game("peek", 1))},
    "POST /api/join": {"code": "good"},
    "POST /api/feedback": {"message": "Hello"},
}


@pytest.mark.slow
def test_no_request_gets_a_5xx_and_every_answer_is_as_described(server, player):
    import schemathesis  # slow to import, and only this test needs it

    schema = schemathesis.openapi.from_dict(player.get("/openapi.json").json())
    served = set()

    def try_out(case):
        with Player(server) as someone:
            game = someone.nearly_win(left=9)
            if case.path.endswith("check"):
                game = someone.tell("learn", name="puzzle-1")
            if case.path_parameters:  # a made-up id or version would get no further than a refusal
                case.path_parameters["id"] = game["id"]
            if case.path.startswith("/api/devices/"):
                with Player(server) as second:
                    second.join(someone)
                listed = someone.ask("devices")["devices"]
                case.path_parameters["id"] = next(d["id"] for d in listed if not d["is_this_one"])
            if isinstance(case.body, dict) and type(case.body.get("version")) is int:
                case.body["version"] = game["version"]
            if case.body == {"code": "good"}:
                case.body = {"code": player.invite()}
            response = case.call(
                base_url=server.url, headers=dict(someone.headers), cookies=dict(someone.cookies)
            )
        assert response.status_code < 500, response.text
        case.operation.validate_response(response)
        if response.status_code < 300:
            served.add(case.operation.label)

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        cases = st.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )
        settings(max_examples=4, phases=[Phase.generate])(given(cases)(try_out))()
        body = {"body": BODIES[operation.label]} if operation.label in BODIES else {}
        if operation.path == "/api/learn/mistakes":
            body = {"query": {"before": f"1-{'0' * 16}"}}
        try_out(
            operation.Case(path_parameters={"id": ""} if "{id}" in operation.path else {}, **body)
        )
    # A route that refused everything would never have its answer checked.
    assert served == {operation.label for operation in operations}
