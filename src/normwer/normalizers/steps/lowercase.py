"""Lower case. Unlike case folding, it keeps Maße apart from Masse."""

import unicodedata
from collections.abc import Iterable, Sequence

import regex

from normwer.normalizers.engine.clues import CharacterSet, Footprint
from normwer.normalizers.engine.step import Edit, Step
from normwer.normalizers.engine.words import fold

# From a word's first letter that may be a capital. The ranges left out are scripts without case.
_CASELESS = r"\u0590-\u109f\u2000-\u2125\u2e80-\ua63f\uac00-\ud7ff"
_CAPITALIZED = regex.compile(rf"[^\x00-@\[-\xbf{_CASELESS}][^\x00-@\[-`{{-\xbf{_CASELESS}]*")


class Lowercase(Step):
    local = True

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(frozenset([CharacterSet(r"\p{Changes_When_Lowercased}")]))]

    def edits(self, text: str) -> Iterable[Edit]:
        lower = fold(text)
        if lower == text:
            return ()
        places = [match.span() for match in _CAPITALIZED.finditer(text, concurrent=False)]
        edits = [
            Edit(start, end, new) for start, end in places if (new := lower[start:end]) != text[start:end]
        ]
        # Some accents combine with the small letter only.
        for edit in () if unicodedata.is_normalized("NFC", lower) else edits:
            if unicodedata.is_normalized("NFC", text[edit.start : edit.end]):
                edit.text = unicodedata.normalize("NFC", edit.text)
        return edits


STEP = Lowercase
