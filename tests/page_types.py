"""The page's types for what the server sends, made from Python's. `make format` rewrites them."""

import json
import tempfile
from pathlib import Path

from osmosis.server.app import create_app
from osmosis.server.settings import Settings

FILE = Path(__file__).parents[1] / "src/osmosis/web/model/replies.d.ts"
HEADING = "// Made from the Python replies by `make format`. Do not edit.\n"
SIMPLE = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def type_of(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if "items" in schema:
        return f"Array<{type_of(schema['items'])}>"
    if "properties" in schema:
        # A request may leave out what is not required. A reply, which is open, never does.
        is_request = schema.get("additionalProperties") is False
        needed = schema.get("required", []) if is_request else schema["properties"]
        fields = (
            f"  {name}{'' if name in needed else '?'}: {type_of(field)};\n"
            for name, field in schema["properties"].items()
        )
        return f"{{\n{''.join(fields)}}}"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"{{ [key: string]: {type_of(values)} }}"
    return "null" if schema.get("type") == "null" else SIMPLE.get(schema.get("type"), "unknown")


def page_types():
    with tempfile.TemporaryDirectory() as folder:
        schemas = create_app(Settings(database=f"{folder}/unused.db")).openapi()["components"]
    named = sorted(schemas["schemas"].items())
    return HEADING + "".join(f"\nexport type {name} = {type_of(each)};\n" for name, each in named)


if __name__ == "__main__":
    FILE.write_text(page_types())
