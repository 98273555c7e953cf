"""Seeded Schemathesis runs against the OpenAPI description, with and without valid input."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.server.player import Player


def test_no_request_gets_a_5xx_and_every_answer_is_as_described(server, player):
    import schemathesis  # slow to import, and only this test needs it

    schema = schemathesis.openapi.from_dict(player.get("/openapi.json").json())
    statuses = set()

    def try_out(case):
        with Player(server) as someone:
            game = someone.deal()
            if case.path_parameters:  # a made-up id or version would get no further than a refusal
                case.path_parameters["id"] = game["id"]
            if isinstance(case.body, dict) and type(case.body.get("version")) is int:
                case.body["version"] = game["version"]
            response = case.call(
                base_url=server.url, headers=dict(someone.headers), cookies=dict(someone.cookies)
            )
        assert response.status_code < 500, response.text
        case.operation.validate_response(response)
        statuses.add(response.status_code)

    for result in schema.get_all_operations():
        operation = result.ok()
        cases = st.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )
        settings(max_examples=8, phases=[Phase.generate])(given(cases)(try_out))()
    assert statuses >= {200, 204, 422}
