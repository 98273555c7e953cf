import asyncio
import re

import httpx
import pytest
from fastapi import FastAPI
from osmosis.server.page import serve_pages
from osmosis.server.release import Release

from tests import page_types

FILES = {
    "main.js": """/** @import { Type } from "./types.js" */
import {
  one,
  two,
} from "./model/a.js";
import "./effect.js";
const later = () => import("./later.js");
""",
    "model/a.js": 'import * as main from "../main.js";\nexport { b } from "./b.js";',
    **dict.fromkeys(["model/b.js", "effect.js", "later.js", "types.js"], "// nothing"),
}


@pytest.fixture
def serve(tmp_path):
    def serve(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        app = FastAPI()
        serve_pages(app, Release(tmp_path))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        return lambda path: asyncio.run(client.get(path))

    return serve


def static_of(get):
    return re.search(r"/static/\w+", get("/").text)[0]


def test_every_static_import_is_preloaded_once(serve):
    preloaded = re.findall(r'modulepreload" href="/static/\w+/(.*?)"', serve(FILES)("/").text)
    assert preloaded == ["games/osmosis/layout.js", "model/a.js", "effect.js", "model/b.js"]


def test_after_an_upgrade_no_stale_file_is_served(serve):
    old, new = serve(FILES), serve({**FILES, "later.js": "// changed"})
    assert new(f"{static_of(old)}/main.js").status_code == 404
    assert new(f"{static_of(new)}/later.js").text == "// changed"


def test_the_real_page_is_always_fresh_and_its_files_are_kept_for_good(visitor):
    page = visitor.get("/?rules=osmosis-3&deal=617")
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert page.headers["cache-control"] == "no-cache"
    for path in re.findall(r'"(/static/.*?)"', page.text):
        headers = visitor.get(path).raise_for_status().headers
        assert "immutable" in headers["cache-control"]
        assert headers["content-encoding"] == "gzip"
    plain = visitor.get(
        f"{static_of(visitor.get)}/main.js", headers={"Accept-Encoding": "identity"}
    )
    assert plain.headers["content-type"].startswith("text/javascript")
    assert "content-encoding" not in plain.headers


def test_the_pages_types_are_those_of_the_replies():
    assert page_types.FILE.read_text() == page_types.page_types(), "Run `make format`"


def test_only_the_pages_files_are_served(visitor):
    paths = [
        "/favicon.ico",
        "/openapi.json",
        "/docs",
        f"{static_of(visitor.get)}/%2e%2e/__init__.py",
    ]
    assert [visitor.get(path).status_code for path in paths] == [200, 200, 404, 404]
