"""Regular expressions from rule files. They compile on first use and run under a time limit."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from math import prod
from pathlib import Path
from typing import TypeVar

import regex

from normwer.base.document import error_at, read_document
from normwer.base.errors import LimitError, NormwerError, unknown_name

SECONDS = 2.0
SECONDS_PER_CHARACTER = 1e-5
MAX_REPEAT = 10_000
MAX_PATTERN = 200_000
MAX_NESTED_PARTS = 20
MAX_KEY = 100

RULES = Path(__file__).parents[2] / "rules"

Found = TypeVar("Found")
Match = regex.Match[str]
Tables = Mapping[str, Iterable[str]]

REFERENCE = re.compile(r"(?<!\\[pPN])(?<!\\)\{([^\W\d][\w.-]*)\}")
_NONE: Mapping[str, str] = {}
_COUNT = re.compile(r"\{(\d+)")
_STRUCTURE = r"\{(\d+)[\d,]*\}|\\.|\[(?:\\.|[^\]\\])*+\]|[()]|[^\\()\[{\s]+"


@cache
def classes() -> dict[str, str]:
    """The parts that every pattern may use."""
    return dict(read_document(RULES / "shared" / "classes.yaml"))


class Pattern:
    """`{name}` in the source stands for one of the `parts`, any key of one of the `tables`, or a class."""

    def __init__(
        self, source: str, parts: Mapping[str, str] = _NONE, tables: Tables = _NONE, written_at: object = None
    ) -> None:
        self._place = source if written_at is None else written_at
        self._source, self._parts, self.tables = source, parts, tables

    @cached_property
    def source(self) -> str:
        """With its parts written out, and its tables still by name."""
        return self._with_parts(self._source, ())

    def _with_parts(self, source: str, within: tuple[str, ...]) -> str:
        place = source if within else self._place

        def written_out(reference: re.Match[str]) -> str:
            name = reference[1]
            if name in within or len(within) > MAX_NESTED_PARTS:
                raise error_at(place, f"part {name!r} contains itself")
            if name in self.tables and name not in self._parts:
                return reference[0]
            if (part := self._parts.get(name, classes().get(name))) is None:
                known = [*self._parts, *self.tables, *classes()]
                raise error_at(place, unknown_name("part, table or class", name, known))
            return group(self._with_parts(part, (*within, name)))

        return self._not_too_long(REFERENCE.sub(written_out, source))

    def _not_too_long(self, source: str) -> str:
        if len(source) > MAX_PATTERN:
            raise error_at(self._place, f"a pattern may expand to at most {MAX_PATTERN:,} characters")
        return source

    @cached_property
    def compiled(self) -> "regex.Pattern[str]":
        any_key = cache(self._any_key)
        source = self._not_too_long(REFERENCE.sub(lambda name: any_key(name[1]), self.source))
        self._refuse_huge_repeats(source)
        try:
            compiled = regex.compile(source, regex.MULTILINE)
        except (regex.error, ValueError, KeyError, RecursionError, OverflowError) as error:
            raise error_at(self._place, f"bad pattern: {getattr(error, 'msg', error)}") from None
        if compiled.flags & regex.REVERSE:
            raise error_at(self._place, "bad pattern: it may not search backwards")
        return compiled

    # The arguments go by position, which is faster: start, end, then flags, and last the time limit.

    def find_all(self, text: str) -> list[Match]:
        matches = self.compiled.finditer(text, None, None, False, False, False, _seconds(text))
        return self._timed(list, matches)

    def match_whole(self, text: str) -> Match | None:
        return self._timed(self.compiled.fullmatch, text, None, None, False, False, SECONDS)

    def find(self, text: str, start: int = 0) -> Match | None:
        return self._timed(self.compiled.search, text, start, None, False, False, _seconds(text))

    def remove(self, text: str) -> str:
        return self._timed(self.compiled.sub, "", text, 0, None, None, False, _seconds(text))

    def _timed(self, search: Callable[..., Found], *arguments: object) -> Found:
        try:
            return search(*arguments)
        except (TimeoutError, MemoryError):
            raise self._past_limit("ran past its time limit; look for nested repeats such as (a+)+") from None

    def _any_key(self, name: str) -> str:
        keys = self.tables[name]
        if any(not 0 < len(key) <= MAX_KEY for key in keys):
            raise error_at(self._place, f"a key of table {name!r} must have 1 to {MAX_KEY} characters")
        return any_of(keys)

    def _refuse_huge_repeats(self, source: str) -> None:
        """The compiler writes counted repeats out, and a group before + twice. It has no limit of its own."""
        if prod(int(count[:9]) or 1 for count in _COUNT.findall(source)) << source.count(")+") <= MAX_REPEAT:
            return
        sizes = [1]
        last = 1
        for token in re.finditer(_STRUCTURE, source):
            if token[0] == "(":
                sizes.append(1)
            elif token[0] == ")" and len(sizes) > 1:
                last = sizes.pop() * (2 if source.startswith("+", token.end()) else 1)
            else:
                last = last * int(token[1][:9]) if token[1] else 1
            sizes[-1] = max(sizes[-1], last)
            if last > MAX_REPEAT:
                raise self._past_limit(f"may repeat a part at most {MAX_REPEAT:,} times by count")

    def _past_limit(self, message: str) -> NormwerError:
        return error_at(self._place, f"a pattern {message}", LimitError)


def any_of(texts: Iterable[str]) -> str:
    """A pattern for any one of the texts. The longest wins."""
    longest_first = sorted(sorted(texts), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first))})" if longest_first else "(?!)"


def group(source: str) -> str:
    """The pattern as one piece. A comment at the end of a verbose one must not take the parenthesis."""
    return f"(?:{source}\n)" if re.match(r"\(\?\w*x\w*\)", source) else f"(?:{source})"


def _seconds(text: str) -> float:
    return SECONDS + SECONDS_PER_CHARACTER * len(text)
