"""Codes texts again under other rules, from the phrases that they have been cut into before."""

from array import array
from collections.abc import Sequence
from itertools import compress, count

from normwer.base.arrays import Translation
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.engine.islands import Edges
from normwer.normalizers.engine.normalizer import END_NUMBER, Normalizer, entries
from normwer.normalizers.engine.reduced import InheritedPhrases
from normwer.scoring.coding import EDGE, Codec

_RENEWED_AT_ONCE = 10_000

_UNKNOWN = "\U0010ffff"
"""Stands for a phrase whose texts must be cut anew. It is the last marker, and so costs only time as one."""


class Recodec(Codec):
    """An old cut will do wherever the new rules join no phrases: islands that are too large do no harm.

    Where the normalizer has inherited its memo, this takes over the codes of `whole`, that memo's codec.
    """

    def __init__(self, normalizer: Normalizer, readings: bool, cuts: CutTexts, whole: Codec) -> None:
        super().__init__(normalizer, readings)
        self._cuts, self._is_plain = cuts, False
        phrases = normalizer.phrases
        self._is_heir = isinstance(phrases, InheritedPhrases) and phrases.whole is cuts.phrases
        self.has_taken_over = self._is_heir and readings == whole._readings and not whole.is_full
        if self.has_taken_over:
            self._take_over(whole)
        # From the old numbers to `Marked` text.
        if isinstance(phrases, InheritedPhrases) and self._is_heir:
            self._code_new_phrases(phrases)
            table = self._marked_phrases.copy()
            changed = array("I", compress(count(), map(phrases.missing.__and__, phrases.edited_by)))
        else:
            table = [EDGE] * len(cuts.phrases.raw)
            changed = array("I", range(END_NUMBER + 1, len(table)))
        self._renew(table, changed)
        self._translate = Translation([*table, _UNKNOWN])
        self._unknown_text = chr(len(table))

    def _take_over(self, whole: Codec) -> None:
        whole._code_new_phrases(whole._normalizer.phrases)
        # The two will share these spans, whose readings must be in codes that both know.
        whole.add_readings(whole.spans.values())
        self.vocabulary = whole.vocabulary.copy()
        self.spans, self._markers = whole.spans.copy(), whole._markers.copy()
        self._phrases = self._normalizer.phrases
        self._marked_phrases = whole._marked_phrases[: self._phrases.inherited]

    def _renew(self, table: list[str], changed: Sequence[int]) -> None:
        """Only the phrases that some cut has are normalized: many words occur in islands alone."""
        is_used = self._cuts.is_used.ljust(len(table), b"\0")
        for old in changed:
            table[old] = _UNKNOWN
        for start in range(0, len(changed), _RENEWED_AT_ONCE):
            used = list(filter(is_used.__getitem__, changed[start : start + _RENEWED_AT_ONCE]))
            for old, marked in zip(used, self._marked_anew(used), strict=True):
                table[old] = marked

    def _marked_anew(self, numbers: list[int]) -> Sequence[str]:
        raw = entries(self._cuts.phrases.raw, numbers)
        if not self._normalizer.chain.steps:
            return self.vocabulary.code_texts(raw)
        learned = self._normalizer.learn(raw)
        self._code_new_phrases(self._normalizer.phrases)
        pairs = zip(numbers, learned, strict=True)
        return [_UNKNOWN if self._may_join(old, new) else self._marked_phrases[new] for old, new in pairs]

    def _may_join(self, old: int, new: int) -> bool:
        """Under the old rules, no neighbours in a cut belong together."""
        phrases = self._normalizer.phrases
        if not self._normalizer.chain.has_islands:
            return False
        return (
            _has_more(phrases.edges[new], phrases.edges[old]) if self._is_heir else bool(phrases.is_open[new])
        )

    def _mark(self, texts: Sequence[str]) -> str:
        marked = self._translate(self._cuts.known(texts, self._unknown_text))
        if _UNKNOWN not in marked:
            return marked
        each = marked.split(EDGE)
        places = [place for place, text in enumerate(each) if _UNKNOWN in text]
        for place, text in zip(places, super()._mark(entries(texts, places)).split(EDGE), strict=False):
            each[place] = text
        return EDGE.join(each)


def _has_more(new: Edges, old: Edges) -> bool:
    return bool(new.woken & ~old.woken or new.start & ~old.start or new.end & ~old.end)
