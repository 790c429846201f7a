"""Replaces what regular expressions match."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, repeat
from typing import Literal

import regex

from normwer.errors import unknown_name
from normwer.normalizers.patterns import Match, Pattern
from normwer.normalizers.step import Edit, Reach, Step
from normwer.normalizers.turns import applied, compose
from normwer.yamlfiles.convert import Options
from normwer.yamlfiles.document import error_at

_PART = re.compile(r"\\.|\(\?&(\w+)\)")
_REACHES = {reach.name.lower(): reach for reach in Reach if reach != Reach.ALONE}


class PatternRule(Options):
    match: str
    to: str
    name: str = ""
    readings: list[str] | None = None
    # For each kind of context, a pattern that finds the words for which this rule needs it.
    reach: dict[str, str] = {}


class PatternOptions(Options):
    rules: list[PatternRule]
    ignore_case: bool = False
    # `word` promises that no rule looks past the white space around a word, except as its `reach` says.
    # That is much faster.
    scope: Literal["line", "word"] = "line"
    # Each rule reads what the rule before it wrote, doubled spaces and all.
    in_turn: bool = False
    # Pieces of pattern that the rules share, and call as (?&name).
    parts: dict[str, str] = {}


class Patterns(Step):
    """Where matches overlap, the leftmost wins, and then the earlier rule."""

    options_type = PatternOptions

    def __init__(self, options: PatternOptions) -> None:
        super().__init__(options)
        self.local = options.scope == "word"
        self._rules = [(rule, self._pattern(rule.match)) for rule in options.rules]
        self._reaches = [self._reaches_of(rule) for rule in options.rules]
        if options.in_turn and (rule := next((r for r in options.rules if r.readings is not None), None)):
            raise error_at(rule.match, "a rule with readings needs a step without in_turn")

    def _pattern(self, source: str) -> Pattern:
        parts = self.options.parts
        whole = _PART.sub(lambda call: f"(?:{parts[call[1]]})" if call[1] in parts else call[0], source)
        return Pattern(whole, source, self.options.ignore_case)

    def _reaches_of(self, rule: PatternRule) -> list[tuple[Reach, Pattern]]:
        for kind in rule.reach:
            if kind not in _REACHES:
                raise error_at(kind, unknown_name("reach", kind, _REACHES))
            if not self.local:
                raise error_at(kind, "reach needs `scope: word`; without it a rule sees its whole line")
        return [(_REACHES[kind], self._pattern(source)) for kind, source in rule.reach.items()]

    def _turns(self, text: str) -> Iterator[tuple[str, list[Edit]]]:
        """For each rule, the text that it reads and its edits to that text."""
        for rule, pattern in self._rules:
            edits = _edits(rule, pattern.find_all(text))
            yield text, edits
            if edits and self.options.in_turn:
                text = applied(text, edits)

    def edits(self, text: str) -> Iterable[Edit]:
        edits: list[Edit] = []
        for read, found in self._turns(text):
            if edits and found:
                in_turn = self.options.in_turn
                edits = compose(edits, read, found) if in_turn else _without_overlaps(edits + found)
            else:
                edits = edits or found
        return edits

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        if not any(self._reaches):
            return ()
        found = []
        starts = _line_starts(text)
        texts = (read for read, _ in self._turns(text)) if self.options.in_turn else repeat(text)
        last = max(index for index, reaches in enumerate(self._reaches) if reaches)
        for reaches, read in zip(self._reaches[: last + 1], texts, strict=False):
            for reach, pattern in reaches:
                line = done = 0
                for match in pattern.find_all(read):
                    line += read.count("\n", done, done := match.start())
                    found.append((starts[line], reach))
        return found

    def libraries(self) -> Iterable[str]:
        return ("regex",)

    def validate(self) -> None:
        for _, pattern in chain.from_iterable(self._reaches):
            pattern.find_all("")
        for rule, pattern in self._rules:
            # The empty branch gives a match that has the pattern's groups.
            sample = regex.compile(f"{pattern.compiled.pattern}\n|", pattern.compiled.flags).match("")
            for template in (rule.to, *(rule.readings or ())):
                try:
                    assert sample is not None
                    sample.expand(str(template))
                except (regex.error, IndexError) as error:
                    raise error_at(template, f"bad replacement: {error}") from None


def _line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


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
