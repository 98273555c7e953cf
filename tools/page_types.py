"""Write the page's types from the table of operations. `make lint` runs this before tsc."""

import inspect
import json
import subprocess
from pathlib import Path
from types import GenericAlias
from typing import Any

from pydantic import ConfigDict, create_model
from pydantic.json_schema import GenerateJsonSchema

from osmosis.play.operations import OPERATIONS
from osmosis.play.rows import Row
from osmosis.server.bodies import ARGUMENTS
from osmosis.server.routes.devices import Devices, Invitation
from osmosis.server.routes.sync import Synced

FILE = Path(__file__).parents[1] / "src/osmosis/web/model/replies.d.ts"


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # or each field would get a type of its own

    def field_is_required(self, field: Any, total: bool) -> bool:
        """A reply always holds every field. Only arguments may be left out."""
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)

    def tuple_schema(self, schema: Any) -> Any:
        """json2ts reads tuples only as draft 7 writes them."""
        found = super().tuple_schema(schema)
        return found | {"items": found["prefixItems"]} if "prefixItems" in found else found


def model(name: str, /, **fields: Any) -> Any:
    return create_model(name, __config__=ConfigDict(extra="forbid"), **fields)


def schema() -> dict[str, Any]:
    calls = {
        name: model(
            f"{name}_call",
            arguments=ARGUMENTS[name],
            reply=(inspect.signature(operation.function).return_annotation, ...),
        )
        for name, operation in OPERATIONS.items()
    }
    # Before Python 3.12, pydantic cannot read the standard library's TypedDict.
    row = model("Row", **Row.__annotations__)
    synced = model("Synced", **Synced.__annotations__ | {"rows": GenericAlias(list, row)})
    others = {"synced": synced, "devices": Devices, "invitation": Invitation}
    whole = model("Replies", operations=model("Operations", **calls), **others)
    return dict(whole.model_json_schema(schema_generator=ForTypeScript))


if __name__ == "__main__":
    command = ["npx", "json2ts", "--additionalProperties=false", "--output", str(FILE)]
    subprocess.run(command, input=json.dumps(schema()), text=True, check=True)
