"""Codes texts again under other rules, from the phrases that they have been cut into before."""

from collections.abc import Sequence
from itertools import compress, repeat

from normwer.normalizers.engine.cuts import BETWEEN_TEXTS, CutTexts
from normwer.normalizers.engine.islands import NO_EDGES, Edges
from normwer.normalizers.engine.normalizer import Normalizer, entries
from normwer.normalizers.engine.reduced import InheritedPhrases
from normwer.scoring.coding import EDGE, Codec


class Recodec(Codec):
    """An old cut will do wherever the new rules join no phrases: islands that are too large do no harm.

    Where the normalizer has inherited its memo, this takes over the codes of `whole`, that memo's codec.
    """

    def __init__(self, normalizer: Normalizer, readings: bool, cuts: CutTexts, whole: Codec) -> None:
        super().__init__(normalizer, readings)
        self._cuts, self._is_plain = cuts.known, False
        phrases, used = normalizer.phrases, list(cuts.used)
        is_heir = isinstance(phrases, InheritedPhrases) and phrases.whole is cuts.phrases
        self.has_taken_over = is_heir and readings == whole._readings and not whole.is_full
        if self.has_taken_over:
            self._take_over(whole)
        if isinstance(phrases, InheritedPhrases) and is_heir:
            used = list(compress(used, map(phrases.missing.__and__, entries(phrases.edited_by, used))))
        numbers = normalizer.learn(entries(cuts.phrases.raw, used))
        self._code_new_phrases(phrases)
        # From the old numbers to `Marked` text. EDGE is for a phrase that may now join a neighbour.
        self._table = self._marked_phrases.copy() if is_heir else [EDGE] * len(cuts.phrases.raw)
        has_edges = normalizer.chain.has_islands
        for old, new in zip(used, numbers, strict=True):
            edges = phrases.edges[new] if has_edges else NO_EDGES
            may_join = _has_more(edges, phrases.edges[old]) if is_heir and has_edges else _is_open(edges)
            self._table[old] = EDGE if may_join else self._marked_phrases[new]

    def _take_over(self, whole: Codec) -> None:
        whole._code_new_phrases(whole._normalizer.phrases)
        # The two will share these spans, whose readings must be in codes that both know.
        whole.add_readings(whole.spans.values())
        self.vocabulary = whole.vocabulary.copy()
        self.spans, self._markers = whole.spans.copy(), whole._markers.copy()
        self._phrases = self._normalizer.phrases
        self._marked_phrases = whole._marked_phrases[: self._phrases.inherited]

    def _mark(self, texts: Sequence[str]) -> str:
        marked = list(
            map(str.translate, map(self._cuts.get, texts, repeat(BETWEEN_TEXTS)), repeat(self._table))
        )
        if others := [place for place, text in enumerate(marked) if EDGE in text]:
            for place, text in zip(others, super()._mark(entries(texts, others)).split(EDGE), strict=False):
                marked[place] = text
        return EDGE.join([*marked, ""])


def _has_more(new: Edges, old: Edges) -> bool:
    return bool(new.woken & ~old.woken or new.start & ~old.start or new.end & ~old.end)


def _is_open(edges: Edges) -> bool:
    return bool(edges.open_start or edges.open_end)
