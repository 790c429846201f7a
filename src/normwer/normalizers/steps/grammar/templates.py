"""The notation of `say`: text, `{group:form}` and `(this|that|)`."""

import re
from typing import NamedTuple

from normwer.base.document import Text, error_at, placed_like

_TOKEN = re.compile(r"\{[^{}]*\}|\\.|[(|)]|[^{}(|)\\]+|.")


class Slot(NamedTuple):
    group: str | int
    forms: tuple[str, ...]


Template = list["str | Slot | list[Template]"]
"""Parts in a row. A nested list holds alternatives, the first being the default."""


def parse(source: str) -> Template:
    groups: list[list[Template]] = [[[]]]
    for token in _TOKEN.findall(source):
        if token == "(":
            groups.append([[]])
        elif token == "|" and len(groups) > 1:
            groups[-1].append([])
        elif token == ")" and len(groups) > 1:
            choices = groups.pop()
            groups[-1][-1].append(choices)
        elif token in "{}|)\\" or len(groups) > 20:
            raise error_at(source, f"stray {token!r} in {source!r}")
        elif token.startswith("{"):
            group, *forms = token[1:-1].split(":")
            named = tuple(placed_like(source, Text(form)) for form in forms)
            groups[-1][-1].append(Slot(int(group) if group.isdecimal() else group, named))
        else:
            groups[-1][-1].append(token.removeprefix("\\") or token)
    if len(groups) > 1:
        raise error_at(source, f"unclosed '(' in {source!r}")
    return groups[0][0]


def slots(template: Template) -> list[Slot]:
    found = []
    for part in template:
        if isinstance(part, Slot):
            found.append(part)
        elif isinstance(part, list):
            found += [slot for choice in part for slot in slots(choice)]
    return found
