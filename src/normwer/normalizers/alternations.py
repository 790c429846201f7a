"""NIST's notation for text that may be said in several ways: `{ a / b c / @ }`, where @ is no word."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from normwer.base.errors import InputError, LimitError

NULL = "@"
MAX_DEPTH = 30
MAX_CHOICES = 256

_MARK = re.compile("[{/}]")


class Alternation(NamedTuple):
    """`text[start:end]` is the group with its braces."""

    start: int
    end: int
    choices: list["Parts"]


Parts = list[str | Alternation]
"""Runs of plain text, none of them blank, and the groups between them."""


def parse_alternations(text: str) -> Parts:
    """As in sclite, the marks need no spaces, a slash outside braces is text, and a blank choice is none."""
    parts: Parts = []
    opened: list[tuple[int, Parts, list[Parts]]] = []
    done = 0
    for match in _MARK.finditer(text):
        mark, position = match[0], match.start()
        if mark == "/" and not opened:
            continue
        if run := text[done:position].strip():
            parts.append(run)
        done = position + 1
        if mark == "{":
            if len(opened) == MAX_DEPTH:
                raise LimitError(f"alternations may nest at most {MAX_DEPTH} deep")
            opened.append((position, parts, []))
            parts = []
            continue
        if not opened:
            raise InputError(f"a }} closes no alternation: {text[max(done - 40, 0) : done]!r}")
        if parts:
            opened[-1][2].append(parts)
        parts = []
        if mark == "}":
            start, parts, choices = opened.pop()
            if not choices:
                raise InputError(f"an alternation has no choices; write @ for no word: {text[start:done]!r}")
            parts.append(Alternation(start, done, choices))
    if opened:
        start = opened[-1][0]
        raise InputError(f"a {{ opens an alternation that is never closed: {text[start : start + 40]!r}")
    if run := text[done:].strip():
        parts.append(run)
    return parts


def runs_in(parts: Parts) -> Iterator[str]:
    """Every run of plain text, in the order written."""
    for part in parts:
        if isinstance(part, str):
            yield part
        else:
            for choice in part.choices:
                yield from runs_in(choice)


def find_alternations(text: str) -> list[tuple[int, int, list[str]]]:
    """Each outermost group's place and its distinct ways to be said, first choices first. "" is no word."""
    groups = [part for part in parse_alternations(text) if isinstance(part, Alternation)]
    return [(group.start, group.end, _flattened(group)) for group in groups]


def _flattened(part: str | Alternation) -> list[str]:
    if isinstance(part, str):
        return [" ".join([word for word in part.split() if word != NULL])]
    ways: dict[str, None] = {}
    for choice in part.choices:
        for pieces in islice(product(*map(_flattened, choice)), MAX_CHOICES + 1):
            ways[" ".join(filter(None, pieces))] = None
        if len(ways) > MAX_CHOICES:
            raise LimitError(f"one alternation may be said in at most {MAX_CHOICES} ways")
    return list(ways)
