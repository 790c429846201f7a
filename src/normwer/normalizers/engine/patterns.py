"""Regular expressions from rule files. They compile on first use and run under a time limit."""

import re
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

import regex

from normwer.base.document import error_at
from normwer.base.errors import LimitError, NormwerError

SECONDS = 2.0
SECONDS_PER_CHARACTER = 1e-5
MAX_REPEAT = 10_000

Match = regex.Match[str]

_PLACE = itemgetter(0, 1)
_TOO_SLOW = "ran past its time limit; look for nested repeats such as (a+)+"
_STRUCTURE = re.compile(r"\{(\d+)[\d,]*\}|\\.|\[(?:\\.|[^\]\\])*+\]|[()]|[^\\()\[{\s]+")


class Pattern:
    def __init__(
        self, source: str, written_at: object = None, ignore_case: bool = False, needs: str | None = None
    ) -> None:
        self.source = source
        # A match holds one of these characters, and keeps within its line.
        self._needed = needs and re.compile(f"[{re.escape(needs)}].*").finditer
        self._place = source if written_at is None else written_at
        self._flags = regex.MULTILINE | (regex.IGNORECASE if ignore_case else 0)

    @cached_property
    def compiled(self) -> "regex.Pattern[str]":
        try:
            self._refuse_huge_repeats()
            return regex.compile(str(self.source), self._flags)
        except (regex.error, RecursionError, OverflowError) as error:
            raise error_at(self._place, f"bad pattern: {getattr(error, 'msg', error)}") from None

    def find_all(self, text: str) -> list[Match]:
        try:
            if not self._needed:
                return list(self.compiled.finditer(text, concurrent=False, timeout=_seconds(len(text))))
            found: list[Match] = []
            for rest in self._needed(text):
                start, end = text.rfind("\n", 0, rest.start()) + 1, rest.end()
                found += self.compiled.finditer(
                    text, start, end, concurrent=False, timeout=_seconds(end - start)
                )
            return found
        except (TimeoutError, MemoryError):
            raise self._past_limit(_TOO_SLOW) from None

    def find(self, text: str, start: int) -> Match | None:
        try:
            return self.compiled.search(text, start, concurrent=False, timeout=_seconds(len(text)))
        except (TimeoutError, MemoryError):
            raise self._past_limit(_TOO_SLOW) from None

    def remove(self, text: str) -> str:
        try:
            return self.compiled.sub("", text, concurrent=False, timeout=_seconds(len(text)))
        except (TimeoutError, MemoryError):
            raise self._past_limit(_TOO_SLOW) from None

    def match_whole(self, text: str) -> Match | None:
        try:
            return self.compiled.fullmatch(text, concurrent=False, timeout=SECONDS)
        except (TimeoutError, MemoryError):
            raise self._past_limit(_TOO_SLOW) from None

    def _refuse_huge_repeats(self) -> None:
        """The compiler writes counted repeats out, and has no time limit of its own."""
        sizes = [1]
        last = 1
        for token in _STRUCTURE.finditer(self.source):
            if token[0] == "(":
                sizes.append(1)
            elif token[0] == ")" and len(sizes) > 1:
                last = sizes.pop()
            else:
                last = last * int(token[1][:9]) if token[1] else 1
            sizes[-1] = max(sizes[-1], last)
            if last > MAX_REPEAT:
                raise self._past_limit(f"may repeat a part at most {MAX_REPEAT:,} times by count")

    def _past_limit(self, message: str) -> NormwerError:
        return error_at(self._place, f"a pattern {message}", LimitError)


def _seconds(characters: int) -> float:
    return SECONDS + SECONDS_PER_CHARACTER * characters


def leftmost_matches(patterns: Sequence[Pattern], text: str) -> list[tuple[int, int, Match]]:
    """Matches without overlaps, as start, pattern number and match. At one place, the earlier pattern wins.

    One pattern of alternatives would say the same, but each lookaround there pays for all the others' groups.
    """
    found = [
        (m.start(), number, m) for number, pattern in enumerate(patterns) for m in pattern.find_all(text)
    ]
    found.sort(key=_PLACE, reverse=True)
    kept, done = [], 0
    while found:
        start, number, match = entry = found.pop()
        if start >= done:
            kept.append(entry)
            done = max(match.end(), start + 1)
        elif match.end() > done:
            # This match lost, but its rest may hold another, which the search then passed over.
            again = patterns[number].find(text, done)
            if again and again.start() < match.end():
                place = len(found)
                while place and _PLACE(found[place - 1]) < (again.start(), number):
                    place -= 1
                found.insert(place, (again.start(), number, again))
    return kept
