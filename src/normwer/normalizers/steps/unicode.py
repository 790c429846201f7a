"""One spelling for characters that Unicode can write in several ways."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import filterfalse
from typing import Literal

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.clues import CharacterSet, Footprint
from normwer.normalizers.engine.step import Edit, Step

# Normalizing and comparing a run both take time that grows with its square.
_LONGEST_RUN = 500


def _stands_alone(character: str) -> bool:
    first = unicodedata.normalize("NFKD", character)[:1] or " "
    return unicodedata.category(first)[0] != "M" and not "\u1160" <= first <= "\u11ff"


class UnicodeOptions(Options):
    form: Literal["NFC", "NFKC", "NFD", "NFKD"] = "NFKC"
    # Characters that the form must leave alone: NFKC would turn 2½ into 21⁄2.
    keep: str = ""
    # Every character of a key becomes its value.
    characters: dict[str, str] = {}


class Unicode(Step):
    options_type = UnicodeOptions
    local = True

    def __init__(self, options: UnicodeOptions) -> None:
        super().__init__(options)
        if spaced := next((key for key in options.characters if key.split() != [key]), None):
            raise error_at(spaced, "list the characters without spaces between them")
        table = {old: str(new) for key, new in options.characters.items() for old in key}
        # Far faster than `str.translate` where few characters are listed.
        listed = re.compile(f"[{re.escape(''.join(table))}]" if table else "(?!)")
        self._replace_listed = partial(listed.sub, lambda match: table[match[0]])
        self._kept = re.compile(f"([{re.escape(options.keep)}\n]+)")
        plain = re.escape("".join(filterfalse(table.__contains__, map(chr, range(128)))))
        self._unusual_character = f"[^{plain}]"
        self._unusual = re.compile(f"{self._unusual_character}{{1,{_LONGEST_RUN}}}")

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(frozenset([CharacterSet(self._unusual_character)]))]

    def edits(self, text: str) -> Iterable[Edit]:
        edits, end = [], 0
        while match := self._unusual.search(text, end):
            done, (start, end) = end, match.span()
            if end - start == _LONGEST_RUN:
                # Cut before a character that joins nothing to its left.
                end = next((n for n in range(end, start, -1) if _stands_alone(text[n : n + 1])), end)
            # An accent may belong to the plain letter before it.
            if start > done and text[start - 1].isalpha():
                start -= 1
            old = text[start:end]
            if (new := self._normalize(old)) != old:
                edits += self._narrowed(start, old, new)
        return edits

    def _normalize(self, text: str) -> str:
        parts = self._kept.split(self._replace_listed(text))
        parts[::2] = [unicodedata.normalize(self.options.form, part) for part in parts[::2]]
        return self._replace_listed("".join(parts))

    @staticmethod
    def _narrowed(start: int, old: str, new: str) -> list[Edit]:
        """Unspaced text comes as one long run; a trace should blame only what changed in it."""
        from rapidfuzz.distance import Levenshtein

        if len(old) == len(new):
            return [Edit(n, n + 1, b) for n, (a, b) in enumerate(zip(old, new, strict=True), start) if a != b]
        edits, old_done, new_done = [], 0, 0
        for old_start, new_start, size in Levenshtein.editops(old, new, score_hint=64).as_matching_blocks():
            if (old_start, new_start) != (old_done, new_done):
                edits.append(Edit(start + old_done, start + old_start, new[new_done:new_start]))
            old_done, new_done = old_start + size, new_start + size
        return edits


STEP = Unicode
