"""Contact us, with scripts off."""

import json
import re

import httpx
import pytest

from osmosis.cli import main


@pytest.fixture
def server(shared_server):
    return shared_server("sqlite")


def test_every_page_leads_to_a_form_that_reaches_the_operator(server, capsys):
    with httpx.Client(base_url=server.url) as browser:
        for page in ("/", "/klondike", "/privacy", "/no/such/page"):
            link = re.search(r'href="([^"]+)"[^>]*>Contact us', browser.get(page).text)[1]
            assert '<form method="post"' in browser.get(link).text
        sent = browser.post("/contact", data={"message": "Two\r\nlines ♥", "contact": "me"})
    assert "has been sent" in sent.text
    with pytest.raises(SystemExit):
        main(["feedback", "--database", str(server.database), "--json"])
    note = json.loads(capsys.readouterr().out)[-1]
    assert (note["message"], note["contact"]) == ("Two\nlines ♥", "me")


@pytest.mark.parametrize(("message", "why"), [(" ", "is empty"), ("<b>" * 2000, "shorten it")])
def test_a_refused_message_comes_back_as_text_with_the_reason(server, message, why):
    page = httpx.post(f"{server.url}/contact", data={"message": message})
    assert (page.status_code, why in page.text) == (422, True)
    assert f">{message.replace('<b>', '&lt;b&gt;')}</textarea>" in page.text
