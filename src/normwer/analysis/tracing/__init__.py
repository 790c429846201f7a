"""Shows an alignment on the raw text, with the rules that touched it.

Raw text is cut into `pieces`, each with the tokens that it became. `fitting` gives them the tokens that were
scored, and `columns` says which face each other. `corpus` traces a whole result.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from normwer.analysis.rescoring import has_braces
from normwer.analysis.tracing.columns import find_columns
from normwer.analysis.tracing.fitting import Fitter
from normwer.analysis.tracing.pieces import EDGE, Piece, PieceCodes, PieceTable
from normwer.base.records import PlainData
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import HEARD, SAID, Batch, Pair

_MANY_PAIRS = 100


class RawText(PlainData):
    """`start` and `end` are offsets in the utterance as it was read."""

    text: str
    start: int
    end: int
    tokens: list[str]
    rules: list[str]


class RawSpan(PlainData):
    """The least raw text on both sides that holds some whole operations. Removed text holds none."""

    reference: RawText
    hypothesis: RawText
    operations: str


class Tracer:
    """The pieces that it gives hold exactly the tokens that were scored."""

    def __init__(self, profile: Profile, cuts: CutTexts | None = None) -> None:
        self.table = PieceTable(profile, CutTexts(profile.normalizer) if cuts is None else cuts)
        self._fitter = Fitter(profile, self.table)
        self._asked: Counter[Batch] = Counter()

    def raw(self, pair: Pair) -> list[RawSpan]:
        """The alignment on the raw text, with the rules that touched each span."""
        columns = list(self.columns(pair))
        said = _located(pair.reference.text, [column[0] for column in columns])
        heard = _located(pair.hypothesis.text, [column[1] for column in columns])
        return list(map(RawSpan, said, heard, [column[2] for column in columns]))

    def columns(self, pair: Pair) -> Iterator[tuple[list[Piece], list[Piece], str]]:
        """Pieces of the reference, those of the hypothesis that face them, and the operations between."""
        said, heard = self.pieces(pair)
        ours, theirs = (np.array([len(piece.tokens) for piece in side], np.intp) for side in (said, heard))
        starts = zip(*(each.tolist() for each in find_columns(ours, theirs, pair.operations)), strict=True)
        for (i, j, position), (next_i, next_j, next_position) in pairwise(starts):
            yield said[i:next_i], heard[j:next_j], pair.operations[position:next_position]

    def pieces(self, pair: Pair) -> tuple[list[Piece], list[Piece]]:
        """Those of the raw reference and of the raw hypothesis."""
        self._asked[pair.batch] += 1
        if self._asked[pair.batch] == _MANY_PAIRS:  # The rest will follow, and cost far less together.
            self.table.cut([each.text for each in pair.batch.references + pair.batch.hypotheses])
        said, heard = (self.codes(pair.batch, [pair.index], side) for side in (SAID, HEARD))
        return self.table.decode(said), self.table.decode(heard)

    def codes(self, batch: Batch, rows: Sequence[int], side: int) -> PieceCodes:
        """Of the pieces of one side of some rows, with EDGE between one text and the next."""
        utterances = (batch.references, batch.hypotheses)[side]
        raw = [utterances[row].text for row in rows]
        texts = self.table.cut(raw).split(EDGE)[:-1]
        # All others were scored as the words of their default readings.
        is_unsegmented = batch.unit == "words" and not batch.tokens
        rewritten = set(batch.rows_reconciled()) if is_unsegmented and len(rows) > 1 else rows
        for number, row in enumerate(rows):
            if row in rewritten or has_braces(raw[number]):
                texts[number] = self._fitter.fit(texts[number], batch.units(row, batch.unit)[side])
        return PieceCodes(EDGE.join(texts))


def _located(text: str, groups: list[list[Piece]]) -> Iterator[RawText]:
    end = 0
    for pieces in groups:
        start = end
        for number, word in enumerate("".join(piece.raw for piece in pieces).split()):
            place = text.index(word, end)
            start, end = start if number else place, place + len(word)
        tokens = [token for piece in pieces for token in piece.tokens]
        rules = dict.fromkeys(rule for piece in pieces for rule in piece.rules)
        yield RawText(text[start:end], start, end, tokens, list(rules))
