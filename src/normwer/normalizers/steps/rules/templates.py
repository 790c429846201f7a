"""The notation of `say` and `write`: text, `{group:form}` and `(this|that|)`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from normwer.base.document import error_at, placed_like

MAX_NESTED_CHOICES = 20

_TOKEN = re.compile(r"\{[^{}]*\}|\\.|[(|)]|[^{}(|)\\]+|.")


class Slot(NamedTuple):
    group: str | int
    forms: tuple[str, ...]


Template = list["str | Slot | list[Template]"]
"""Parts in a row. A nested list holds alternatives, the first being the default."""


def parse_template(source: str) -> Template:
    open_choices: list[list[Template]] = [[[]]]
    for token in _TOKEN.findall(source):
        if token == "(":
            open_choices.append([[]])
        elif token == "|" and len(open_choices) > 1:
            open_choices[-1].append([])
        elif token == ")" and len(open_choices) > 1:
            choices = open_choices.pop()
            open_choices[-1][-1].append(choices)
        elif token in "{}|)\\" or len(open_choices) > MAX_NESTED_CHOICES:
            raise error_at(source, f"stray {token!r} in {source!r}; put a backslash before it to keep it")
        elif token[0] == "\\" and token[1].isdecimal():
            raise error_at(source, f"a group is written {{{token[1]}}}, not {token}")
        elif token.startswith("{"):
            open_choices[-1][-1].append(parse_slot(token[1:-1], source))
        else:
            open_choices[-1][-1].append(token.removeprefix("\\") or token)
    if len(open_choices) > 1:
        raise error_at(source, f"unclosed '(' in {source!r}")
    return open_choices[0][0]


def parse_slot(text: str, written_at: object) -> Slot:
    group, *forms = text.split(":")
    named = tuple(placed_like(written_at, form) for form in forms)
    return Slot(int(group) if group.isdecimal() else group, named)


def slots(templates: Iterable[Template]) -> Iterator[Slot]:
    for template in templates:
        for part in template:
            if isinstance(part, Slot):
                yield part
            elif isinstance(part, list):
                yield from slots(part)
