"""A JSON Schema of profile files, for editors."""

from typing import Any

import msgspec

from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.loading.conventions import Conventions
from normwer.normalizers.loading.resolve import Placement, ProfileFile


def profile_schema() -> dict[str, Any]:
    kinds = STEPS.names()
    types = [ProfileFile, Conventions, Placement, *(STEPS[kind].options_type for kind in kinds)]
    references, definitions = msgspec.json.schema_components(types)
    definitions = _as_users_write(definitions)
    profile, _, placement, *options = (definitions[each["$ref"].rpartition("/")[2]] for each in references)
    # Loading moves a dictionary's files into its words.
    definitions["UserDictionary"]["properties"]["files"] = placement["properties"]["files"]
    common = placement["properties"] | {"type": {"enum": kinds}}
    by_type = [
        {
            "if": {"properties": {"type": {"const": kind}}, "required": ["type"]},
            "then": {"properties": own["properties"] | common, "additionalProperties": False},
        }
        for kind, own in zip(kinds, options, strict=True)
    ]
    # A step that changes an inherited one gives no type, so any step's keys are in order there.
    any_key: dict[str, Any] = {key: {} for own in options for key in own["properties"]}
    step = {"type": "object", "properties": any_key | common, "additionalProperties": False, "allOf": by_type}
    profile["properties"] |= {"steps": {"type": "array", "items": step}, "scoring": references[1]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **references[0], "$defs": definitions}


def _as_users_write(schema: Any) -> Any:
    """Editors take `15` for a number, and one value may stand for a list of one."""
    if isinstance(schema, list):
        return [_as_users_write(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _as_users_write(value) for key, value in schema.items()}
    if schema.get("type") == "string":
        schema["type"] = ["string", "number", "boolean"]
    elif schema.get("type") == "array" and (values := schema.get("items", {}).get("enum")):
        return {"anyOf": [schema, {"enum": values}]}
    elif schema.get("type") == "array" and "string" in schema.get("items", {}).get("type", ()):
        schema["type"] = ["array", *schema["items"]["type"]]
    return schema
