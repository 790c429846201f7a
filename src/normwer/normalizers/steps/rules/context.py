"""Turns a rule's words and context into one pattern."""

import re
from collections.abc import Collection, Mapping
from itertools import groupby
from typing import NamedTuple

import regex

from normwer.normalizers.engine.patterns import REFERENCE, Pattern, group
from normwer.normalizers.steps.rules.options import Rule, RulesOptions

_WORD_CHARACTER = Pattern(r"(?!{unspaced})\w")
_LOOKS = ("(?<=", "(?<!", "(?=", "(?!")
_NOT_IN_A_WORD = r"(?:(?<!\w)|(?!\w))"


class _Fenced(NamedTuple):
    """A pattern, and what must hold at its two ends."""

    start: str
    inner: str
    end: str


class PatternWriter:
    def __init__(self, options: RulesOptions, tables: Mapping[str, Collection[str]]) -> None:
        self._options, self._tables = options, tables
        self._gap = " ?" if options.context == "spaced" else ""

    def pattern(self, rule: Rule) -> Pattern:
        if rule.match is None:
            # The longest wins. An apostrophe inside a word is part of it, so "we" is not in "we're".
            longest_first = sorted(rule.words, key=len, reverse=True)
            source = _any_of([self._whole(entry, r"(?<!\w|\w')", r"(?!\w|'\w)") for entry in longest_first])
        else:
            source = f"(?i){rule.match}" if self._options.ignore_case else rule.match
        if any(rule.contexts):
            looks = list(map(self._context, _LOOKS, rule.contexts))
            source = "".join([*looks[:2], group(source), *looks[2:]])
        return Pattern(source, self._options.parts, self._tables, written_at=rule.source)

    def _context(self, look: str, entries: list[str] | None) -> str:
        """A space may stand between the match and its context. An entry with one at that end requires it."""
        fenced = []
        for entry in entries or ():
            start, inner, end = self._whole(entry, r"(?<!\w)", r"(?!\w)")
            if "<" in look:
                fenced.append(_Fenced(start, inner, end if entry.endswith(" ") else end + self._gap))
            else:
                fenced.append(_Fenced(start if entry.startswith(" ") else self._gap + start, inner, end))
        return f"{look}{_any_of(fenced)})" if entries else ""

    def _whole(self, entry: str, start: str, end: str) -> _Fenced:
        """Words and tables match in any case, and never inside a longer word. Parts match as they are."""
        # Each name has text before and after it, which may be empty.
        texts, names = (pieces := REFERENCE.split(entry))[::2], pieces[1::2]
        items: list[tuple[str, Collection[str]]] = []
        for text, name in zip(texts, [*names, ""], strict=True):
            if text:
                items.append((f"(?i:{regex.escape(text, literal_spaces=True)})", [text]))
            if name in self._tables and name not in self._options.parts:
                items.append((f"(?i:{{{name}}})", self._tables[name]))
            elif name:
                items.append((f"{{{name}}}", ()))
        inner = "".join(source for source, _ in items) or "(?!)"
        if not (items and self._gap):
            return _Fenced("", inner, "")
        first, last = {key[:1] for key in items[0][1]}, {key[-1:] for key in items[-1][1]}
        return _Fenced(_edge(first, start), inner, _edge(last, end))


def _any_of(entries: list[_Fenced]) -> str:
    """Neighbours with the same fences share them, which is faster."""
    runs = groupby(entries, lambda entry: (entry.start, entry.end))
    return "|".join(f"{start}(?:{'|'.join(entry.inner for entry in run)}){end}" for (start, end), run in runs)


def _edge(characters: set[str], lookaround: str) -> str:
    """Only a word of a script with spaces has an edge that matters. A sign such as $ may touch anything."""
    in_words = [bool(re.match(r"\w", c) if c.isascii() else _WORD_CHARACTER.find(c)) for c in characters]
    return "" if not any(in_words) else lookaround if all(in_words) else _NOT_IN_A_WORD
