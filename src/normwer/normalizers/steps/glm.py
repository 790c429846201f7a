"""NIST's global mapping rules, as `csrfilt.sh` applies them: in one pass, and inside words too."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from typing import Literal

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.base.errors import NormwerError
from normwer.normalizers.alternations import NULL, find_alternations
from normwer.normalizers.engine.matcher import winners
from normwer.normalizers.engine.step import Edit, Step

_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)
_OPTIONAL = re.compile(r"(?<!\S)\(([^()]+)\)(?!\S)")


class GlmRule(Options):
    match: str
    to: str
    preceded_by: str = ""
    followed_by: str = ""
    ignore_case: bool = False
    # The rule holds for these sides and formats only.
    inputs: list[Literal["ref", "hyp", "trn", "stm", "ctm", "txt", "rttm"]] = []

    @property
    def context(self) -> str:
        return self.preceded_by + self.match + self.followed_by


class GlmOptions(Options):
    rules: list[GlmRule] = []
    # Without this, as without `csrfilt.sh -s`, rules see the text in capitals.
    keep_case: bool = False


class Glm(Step):
    """The leftmost match wins, and then the earlier rule.

    Given the `inputs` that it reads, it writes alternations in braces, for the sclite aligner. Otherwise
    they are readings, and rules for one side or format are left out.
    """

    options_type = GlmOptions

    def __init__(self, options: GlmOptions, inputs: tuple[str, ...] = ()) -> None:
        super().__init__(options)
        self.local = not options.rules
        self._writes_braces = bool(inputs)
        self._rules = [rule for rule in options.rules if not rule.inputs or set(rule.inputs) & set(inputs)]

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, rule in enumerate(self._rules):
            numbers.setdefault(rule.context.translate(_CAPITALS), []).append(number)
        return numbers

    @cached_property
    def _longest_context(self) -> re.Pattern[str]:
        # In reverse order, a text comes before those that begin it. Groups spare `re` most of the tries.
        groups = groupby(sorted(self._numbers, reverse=True), lambda context: context[:2])
        branches = [
            f"{re.escape(head)}(?:{'|'.join(re.escape(c[2:]) for c in each)})" for head, each in groups
        ]
        return re.compile(f"(?=({'|'.join(branches)}))")

    def edits(self, text: str) -> Iterable[Edit]:
        if not self._rules:
            return ()
        edits: list[Edit] = []
        done = 0
        for optional in _OPTIONAL.finditer(text):
            edits += self._rewritten(text, done, optional.start())
            edits += self._rewritten_optional(optional)
            done = optional.end()
        edits += self._rewritten(text, done, len(text))
        return edits if self._writes_braces else map(_with_readings, edits)

    def _rewritten(self, text: str, start: int, end: int) -> Iterator[Edit]:
        padded = f" {text[start:end]} "
        capitals = padded.translate(_CAPITALS)
        seen = padded if self.options.keep_case else capitals
        found = []
        for longest in self._longest_context.finditer(capitals):
            for size in range(1, len(longest[1]) + 1):
                for number in self._numbers.get(longest[1][:size], ()):
                    rule = self._rules[number]
                    if rule.ignore_case or seen.startswith(rule.context, longest.start()):
                        position = longest.start() + len(rule.preceded_by)
                        found.append((position, number, position + len(rule.match), rule))
        for first, _, last, rule in winners(found):
            left, right = (min(max(start + edge - 1, start), end) for edge in (first, last))
            yield Edit(left, right, str(rule.to), rule.match.strip())

    def _rewritten_optional(self, optional: re.Match[str]) -> Iterator[Edit]:
        """Whatever stands in parentheses stays optional, word by word."""
        text = optional[1]
        edits = list(self._rewritten(text, 0, len(text)))
        for edit in reversed(edits):
            text = text[: edit.start] + edit.text + text[edit.end :]
        word = r"[^\s{/}]+" if "{" in text else r"\S+"
        text = re.sub(word, lambda match: match[0] if match[0] == NULL else f"({match[0]})", text)
        if (text := text.strip() or "()") != optional[0]:
            yield Edit(*optional.span(), text, edits[0].rule if edits else "optional words")

    def validate(self) -> None:
        for rule in self.options.rules:
            if not rule.match:
                raise error_at(rule.match, "a rule needs text to match")
            try:
                find_alternations(rule.to)
            except NormwerError as error:
                raise error_at(rule.to, str(error)) from None


def _with_readings(edit: Edit) -> Edit:
    if "{" in edit.text:
        edit.text, *edit.readings = find_alternations(f"{{{edit.text}}}")[0][2]
    return edit


STEP = Glm
