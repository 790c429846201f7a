"""Turns a rule's words and context into one pattern."""

import re
from collections.abc import Collection, Mapping

import regex

from normwer.normalizers.engine.patterns import REFERENCE, Pattern, group
from normwer.normalizers.steps.rules.options import Rule, RulesOptions

_WORD_CHARACTER = Pattern(r"(?!{unspaced})\w")
_NOT_IN_A_WORD = r"(?:(?<!\w)|(?!\w))"


class PatternWriter:
    def __init__(self, options: RulesOptions, tables: Mapping[str, Collection[str]]) -> None:
        self._options, self._tables = options, tables
        self._gap = " ?" if options.context == "spaced" else ""

    def pattern(self, rule: Rule) -> Pattern:
        if rule.match is None:
            # The longest wins. An apostrophe inside a word is part of it, so "we" is not in "we're".
            longest_first = sorted(rule.words, key=len, reverse=True)
            source = "|".join(self._whole(entry, r"(?<!\w|\w')", r"(?!\w|'\w)") for entry in longest_first)
        else:
            source = f"(?i){rule.match}" if self._options.ignore_case else rule.match
        if any(rule.contexts):
            before = self._before("(?<=", rule.preceded_by) + self._before("(?<!", rule.not_preceded_by)
            after = self._after("(?=", rule.followed_by) + self._after("(?!", rule.not_followed_by)
            source = before + group(source) + after
        return Pattern(source, self._options.parts, self._tables, written_at=rule.match or rule.words[0])

    # A space may stand between the match and its context. An entry that has one at that end requires it.

    def _before(self, opening: str, entries: list[str]) -> str:
        each = [self._whole(entry) + self._gap * (not entry.endswith(" ")) for entry in entries]
        return f"{opening}{'|'.join(each)})" if entries else ""

    def _after(self, opening: str, entries: list[str]) -> str:
        each = [self._gap * (not entry.startswith(" ")) + self._whole(entry) for entry in entries]
        return f"{opening}{'|'.join(each)})" if entries else ""

    def _whole(self, entry: str, start: str = r"(?<!\w)", end: str = r"(?!\w)") -> str:
        """Words and tables match in any case, and never inside a longer word. Parts match as they are."""
        # Each name has text before and after it, which may be empty.
        texts, names = (pieces := REFERENCE.split(entry))[::2], pieces[1::2]
        items: list[tuple[str, Collection[str]]] = []
        for text, name in zip(texts, [*names, ""], strict=True):
            if text:
                items.append((f"(?i:{regex.escape(text)})", [text]))
            if name in self._tables and name not in self._options.parts:
                items.append((f"(?i:{{{name}}})", self._tables[name]))
            elif name:
                items.append((f"{{{name}}}", ()))
        joined = "".join(source for source, _ in items) or "(?!)"
        if not (items and self._gap):
            return joined
        first, last = {key[:1] for key in items[0][1]}, {key[-1:] for key in items[-1][1]}
        return _edge(first, start) + joined + _edge(last, end)


def _edge(characters: set[str], lookaround: str) -> str:
    """Only a word of a script with spaces has an edge that matters. A sign such as $ may touch anything."""
    in_words = [bool(re.match(r"\w", c) if c.isascii() else _WORD_CHARACTER.find(c)) for c in characters]
    return "" if not any(in_words) else lookaround if all(in_words) else _NOT_IN_A_WORD
