"""Regular expressions from rule files. They compile on first use and run under a time limit."""

import re
from functools import cached_property

import regex

from normwer.errors import LimitError
from normwer.yamlfiles.document import error_at

SECONDS = 2.0
SECONDS_PER_CHARACTER = 1e-5
MAX_REPEAT = 10_000

Match = regex.Match[str]

_TOO_SLOW = "ran past its time limit; look for nested repeats such as (a+)+"
_STRUCTURE = re.compile(r"\{(\d+)[\d,]*\}|\\.|\[(?:\\.|[^\]\\])*+\]|[()]|[^\\()\[{\s]+")


class Pattern:
    def __init__(self, source: str, written_at: object = None, ignore_case: bool = False) -> None:
        self.source = source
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
            return list(self.compiled.finditer(text, timeout=SECONDS + SECONDS_PER_CHARACTER * len(text)))
        except (TimeoutError, MemoryError):
            raise self._past_limit(_TOO_SLOW) from None

    def match_whole(self, text: str) -> Match | None:
        try:
            return self.compiled.fullmatch(text, timeout=SECONDS)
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

    def _past_limit(self, message: str) -> LimitError:
        place = self._place
        return LimitError(f"a pattern {message}", getattr(place, "file", None), getattr(place, "line", None))
