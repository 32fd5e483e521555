"""Write the schema's `print` section from the options' declarations, so that editors know them too."""

import json
import re
from typing import Any

from cardforge.campaign.validate.schema import SCHEMA_FILE
from cardforge.model.printing import OPTIONS, Option


def _property(option: Option) -> dict[str, Any]:
    typed: dict[str, Any] = {
        "type": "string",
        "maxLength": 60,
        "examples": [*option.choices, *option.examples],
    }
    if option.kind in ("choice", "switch"):
        typed = {"enum": list(option.choices)} if option.choices else {"type": "boolean"}
    return {"description": f"{option.help}.", **typed, "default": option.default}


def print_properties() -> dict[str, Any]:
    return {name: _property(option) for name, option in OPTIONS.items()}


if __name__ == "__main__":
    schema = json.loads(SCHEMA_FILE.read_bytes())
    schema["properties"]["print"]["properties"] = print_properties()
    text = json.dumps(schema, indent=2, ensure_ascii=False)
    text = re.sub(
        r"(?m)\[$[^][{}]*\]", lambda words: json.dumps(json.loads(words[0]), ensure_ascii=False), text
    )
    SCHEMA_FILE.write_text(text + "\n", "utf-8")
