"""Suggested rules as a profile file, with the evidence for each in a comment."""

from collections.abc import Iterator
from math import inf
from typing import Any

import yaml

from normwer.analysis.suggestions.suggesting import Suggestion, Suggestions
from normwer.reports.scores import percent, rate_name
from normwer.reports.terminal import printable, table

_WIDEST_RULE = 44
# YAML refuses these even in a comment.
_NO_CHARACTERS = {0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"}


def profile_text(found: Suggestions) -> str:
    opening = dict(found.opening)
    steps = opening.pop("steps")
    if found.rules:
        steps = [*steps, {"name": found.step, "type": "replace"}]
    lines = [*map(_comment, _heading(found)), _dumped(opening | ({"steps": steps} if steps else {}), False)]
    if found.rules:
        entries = list(map(_entry, found.rules))
        room = min(max(map(len, entries)), _WIDEST_RULE)
        lines.append("  words:")
        lines += [
            f"    {e:{room}}  {_comment(_evidence(r))}" for e, r in zip(entries, found.rules, strict=True)
        ]
    return "\n".join(lines)


def _heading(found: Suggestions) -> Iterator[str]:
    if not found.rules:
        yield "Nothing to suggest: no recurring difference looks like formatting."
        return
    yield f"Suggested rules: {len(found.rules):,}. Review each, and delete the lines that hide errors."
    yield "Beside each are its count, its kind, and an example as reference | hypothesis."
    if any(rule.is_reading for rule in found.rules):
        yield "`a: b` rewrites a as b. `a: [a, b]` leaves a as it is, and lets it match b."
    if known := [rule.known_to for rule in found.rules if rule.known_to]:
        yield f"The built-in profile {known[0]} already covers {len(known):,} of them."
    rows = [[each.system, percent(each.before), percent(each.after)] for each in found.rates]
    yield ""
    yield from table([[f"{rate_name(found.unit)} %", "Now", "With these"], *rows]).split("\n")


def _entry(rule: Suggestion) -> str:
    value = [rule.words, rule.other] if rule.is_reading else rule.other
    return f"{_dumped([rule.words], True)[1:-1]}: {_dumped([value], True)[1:-1]}"


def _evidence(rule: Suggestion) -> str:
    example = rule.example
    return f"{rule.count}x {rule.kind}, {example.id}: {example.reference} | {example.hypothesis}"


def _dumped(value: Any, in_one_line: bool) -> str:
    text = yaml.safe_dump(
        value, allow_unicode=True, sort_keys=False, default_flow_style=in_one_line, width=inf
    )
    return text.rstrip("\n")


def _comment(text: str) -> str:
    return f"# {printable(text).translate(_NO_CHARACTERS)}".rstrip()
