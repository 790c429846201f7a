"""Replaces what regular expressions match."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Literal

import regex

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.base.errors import unknown_name
from normwer.normalizers.engine.patterns import Match, Pattern
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.turns import applied, compose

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
    # For speed: the rules read only text that holds this.
    needs: str = ""


class Patterns(Step):
    """Where matches overlap, the leftmost wins, and then the earlier rule."""

    options_type = PatternOptions

    def __init__(self, options: PatternOptions) -> None:
        super().__init__(options)
        self.local = options.scope == "word"
        self._rules = [(rule, self._pattern(rule.match)) for rule in options.rules]
        self._reaches = [
            (turn, self._reach_named(kind), self._pattern(source))
            for turn, rule in enumerate(options.rules)
            for kind, source in rule.reach.items()
        ]
        # `reach` and `edits` get the same text. The chain moves a line's edits: keep none of those.
        self._turns = lru_cache(maxsize=int(self.local))(self._take_turns)
        if options.in_turn and (rule := next((r for r in options.rules if r.readings is not None), None)):
            raise error_at(rule.match, "a rule with readings needs a step without in_turn")

    def _pattern(self, source: str) -> Pattern:
        parts = self.options.parts
        whole = _PART.sub(lambda call: f"(?:{parts[call[1]]})" if call[1] in parts else call[0], source)
        return Pattern(whole, source, self.options.ignore_case)

    def _reach_named(self, kind: str) -> Reach:
        if kind not in _REACHES:
            raise error_at(kind, unknown_name("reach", kind, _REACHES))
        if not self.local:
            raise error_at(kind, "reach needs `scope: word`; without it a rule sees its whole line")
        return _REACHES[kind]

    def _take_turns(self, text: str) -> list[tuple[str, list[Edit]]]:
        """For each rule, the text that it reads and its edits to that text."""
        turns = []
        for rule, pattern in self._rules:
            turns.append((text, edits := _edits(rule, pattern.find_all(text))))
            text = applied(text, edits)
        return turns

    def edits(self, text: str) -> Iterable[Edit]:
        edits: list[Edit] = []
        if self.options.needs not in text:
            return edits
        if self.options.in_turn:
            for read, found in self._turns(text):
                edits = compose(edits, read, found) if edits and found else edits or found
            return edits
        for rule, pattern in self._rules:
            if matches := pattern.find_all(text):
                found = _edits(rule, matches)
                edits = _without_overlaps(edits + found) if edits else found
        return edits

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        if not self._reaches or self.options.needs not in text:
            return ()
        lines = []
        for turn, reach, pattern in self._reaches:
            read = self._turns(text)[turn][0] if self.options.in_turn else text
            line = done = 0
            for match in pattern.find_all(read):
                line += read.count("\n", done, done := match.start())
                lines.append((line, reach))
        lengths = list(accumulate(map(len, text.split("\n")), initial=0)) if lines else []
        return [(lengths[line] + line, reach) for line, reach in lines]

    def libraries(self) -> Iterable[str]:
        return ("regex",)

    def validate(self) -> None:
        for *_, pattern in self._reaches:
            pattern.find_all("")
        for rule, pattern in self._rules:
            # The empty branch gives a match that has the pattern's groups.
            sample = regex.compile(f"{pattern.compiled.pattern}\n|", pattern.compiled.flags).match("")
            for template in (rule.to, *(rule.readings or ())):
                if pattern.compiled.groups and re.search(r"\$\{?[1-9]", template):
                    raise error_at(template, r"a group is written \1 or \g<name>, not $1")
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
