"""Replaces what regular expressions match."""

from collections.abc import Iterable
from typing import Literal

import regex

from normwer.normalizers.patterns import Match, Pattern
from normwer.normalizers.step import Edit, Step
from normwer.yamlfiles.convert import Options
from normwer.yamlfiles.document import error_at


class PatternRule(Options):
    match: str
    to: str
    name: str = ""
    readings: list[str] | None = None


class PatternOptions(Options):
    rules: list[PatternRule]
    ignore_case: bool = False
    # `word` promises that no rule looks past the white space around a word, which is much faster.
    scope: Literal["line", "word"] = "line"


class Patterns(Step):
    """Where matches overlap, the leftmost wins, and then the earlier rule."""

    options_type = PatternOptions

    def __init__(self, options: PatternOptions) -> None:
        super().__init__(options)
        self.local = options.scope == "word"
        self._rules = [(rule, Pattern(rule.match, ignore_case=options.ignore_case)) for rule in options.rules]

    def edits(self, text: str) -> Iterable[Edit]:
        edits: list[Edit] = []
        for rule, pattern in self._rules:
            if matches := pattern.find_all(text):
                found = _edits(rule, matches)
                edits = _without_overlaps(edits + found) if edits else found
        return edits

    def libraries(self) -> Iterable[str]:
        return ("regex",)

    def validate(self) -> None:
        for rule, pattern in self._rules:
            # The empty branch gives a match that has the pattern's groups.
            sample = regex.compile(f"{pattern.compiled.pattern}\n|", pattern.compiled.flags).match("")
            for template in (rule.to, *(rule.readings or ())):
                try:
                    assert sample is not None
                    sample.expand(str(template))
                except (regex.error, IndexError) as error:
                    raise error_at(template, f"bad replacement: {error}") from None


def _edits(rule: PatternRule, matches: list[Match]) -> list[Edit]:
    name, to = rule.name or rule.match, str(rule.to)
    if "\\" not in to and rule.readings is None:
        return [Edit(match.start(), match.end(), to, name) for match in matches]
    edits = [Edit(match.start(), match.end(), match.expand(to), name) for match in matches]
    if rule.readings is not None:
        for edit, match in zip(edits, matches, strict=True):
            edit.readings = tuple(match.expand(str(reading)) for reading in rule.readings)
    return edits


def _without_overlaps(edits: list[Edit]) -> list[Edit]:
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: edit.start):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return kept


STEP = Patterns
