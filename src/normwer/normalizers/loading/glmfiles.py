"""NIST's global mapping (GLM) files, read into the rules of a `glm` step."""

import re
from pathlib import Path
from typing import Any

from normwer.base.document import Placed, error_at, placed_like, read_text
from normwer.base.errors import ProfileError

# NIST's filter takes the quoted value, whatever stands before it. An arrow before any quote makes a rule.
_SETTING = re.compile(r"""\*\s*(\w++)(?![^"']*=>)(?:[^"']*["']|[\s:=]*)(.*)""")
_SECTION = re.compile(r';;\s*INPUT_DEPENDENT_APPLICATION\s*=\s*"(.*)"')
_INPUTS = re.compile(r"ref|hyp|trn|stm|ctm|txt|rttm")


def read_glm(path: Path, named_at: object) -> list[dict[str, Any]]:
    rules, inputs, case_sensitive = [], None, True
    for number, raw in enumerate(re.split("\r\n?|\n", read_text(path, named_at)), 1):
        line = raw.partition(";;")[0].strip()
        place = Placed()
        place.file, place.line = path, number
        if section := _SECTION.match(raw.strip()):
            inputs = _inputs(section[1], place)
        elif setting := _SETTING.fullmatch(line):
            name, is_on = setting[1].lower(), setting[2].upper().startswith(("T", "Y"))
            if name == "case_sensitive":
                case_sensitive = is_on
            elif name == "copy_no_hit" and not is_on:
                raise error_at(place, "copy_no_hit must be 'T': text that no rule matches is kept")
        elif "=>" in line:
            fields = {key: placed_like(place, text) for key, text in _fields(line, place).items()}
            rules.append(placed_like(place, fields | ({"inputs": inputs} if inputs else {})))
        elif line:
            raise error_at(place, "expected a GLM rule such as OK => OKAY / [ ] __ [ ]")
    if not rules:
        raise ProfileError("holds no GLM rules", path)
    for rule in () if case_sensitive else rules:
        rule["ignore_case"] = "true"
    return rules


def _inputs(pattern: str, place: Placed) -> list[str]:
    if pattern in ("", ".", ".*", ".+"):
        return []
    if names := _INPUTS.findall(pattern.lower()):
        return names
    raise error_at(place, f"expected ref, hyp, trn, stm or ctm, found {pattern!r}")


def _fields(line: str, place: Placed) -> dict[str, str]:
    match, _, to = line.partition("=>")
    fields = {"match": match, "to": to}
    head, blank, following = to.rpartition("__")
    # The slash of a context is the last one outside its brackets; those before it divide alternations.
    if blank and (context := re.fullmatch(r"(.*)/\s*+(\[[^]]*+]\s*+|[^]/}]*+)", head)):
        fields |= {"to": context[1], "preceded_by": context[2], "followed_by": following}
    fields = {key: _unbracketed(text.strip()) for key, text in fields.items()}
    if not fields["match"]:
        raise error_at(place, "a rule needs text before its =>")
    return fields


def _unbracketed(text: str) -> str:
    """Brackets keep the spaces at the ends."""
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text
