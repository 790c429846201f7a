"""Alignments in the profile's unit, on normalized and on raw text."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from typing import TYPE_CHECKING, Any

from normwer.analysis.pieces import Piece
from normwer.analysis.tracer import Tracer
from normwer.base.errors import InputError
from normwer.base.records import Record, plain
from normwer.scoring.alignment.batch import Operation, Pair
from normwer.scoring.counts import Counts, Unit

if TYPE_CHECKING:
    from normwer.scoring.results import Scores

Column = tuple[list[Piece], list[Piece], str]
"""Pieces of the reference, the pieces of the hypothesis that face them, and the operations between them."""


class RawText(Record):
    """`start` and `end` are offsets in the utterance as it was read."""

    text: str
    start: int
    end: int
    tokens: list[str]
    rules: list[str]


class RawSpan(Record):
    """The least raw text on both sides that holds some whole operations. Removed text holds none."""

    reference: RawText
    hypothesis: RawText
    operations: str


class Alignment:
    """One utterance as one system heard it. Tokens are words, or characters where those are the unit."""

    __slots__ = ("_operations", "_pieces", "_tracer", "pair", "system", "unit")

    def __init__(self, system: str, pair: Pair, unit: Unit, tracer: Tracer) -> None:
        self.system, self.pair, self.unit, self._tracer = system, pair, unit, tracer
        self._pieces: tuple[list[Piece], list[Piece]] | None = None
        self._operations: str | None = None

    @property
    def id(self) -> str:
        return self.pair.id

    @property
    def counts(self) -> Counts:
        return self.pair.characters if self.unit == "characters" else self.pair.words

    @property
    def reference(self) -> list[str]:
        return list(self.pair.batch.units(self.pair.index, self.unit)[0])

    @property
    def hypothesis(self) -> list[str]:
        return list(self.pair.batch.units(self.pair.index, self.unit)[1])

    def join(self, tokens: Iterable[str]) -> str:
        return "".join(tokens) if self.unit == "characters" else " ".join(tokens)

    @property
    def operations(self) -> str:
        """A letter for each position: C, S, D or I."""
        if self._operations is None:
            self._operations = self.pair.batch.operations(self.pair.index, self.unit)
        return self._operations

    def __iter__(self) -> Iterator[Operation]:
        said, heard = iter(self.reference), iter(self.hypothesis)
        for kind in self.operations:
            yield Operation(kind, None if kind == "I" else next(said), None if kind == "D" else next(heard))

    def pieces(self) -> tuple[list[Piece], list[Piece]]:
        """The raw reference and hypothesis, with the tokens that were scored."""
        if self._pieces is None:
            self._pieces = (
                self._tracer.fitted(self.pair.reference.text, self.reference),
                self._tracer.fitted(self.pair.hypothesis.text, self.hypothesis),
            )
        return self._pieces

    def columns(self) -> Iterator[Column]:
        (said, heard), operations = self.pieces(), self.operations
        i = j = position = 0
        while i < len(said) or j < len(heard):
            first_i, first_j, start = i, j, position
            i += i < len(said) and not said[i].tokens
            j += j < len(heard) and not heard[j].tokens
            # The tokens that the column's pieces hold and its operations have not yet used.
            ours = theirs = 0
            while ours or theirs or (i == first_i and j == first_j):
                kind = operations[position]
                position += 1
                ours -= kind != "I"
                theirs -= kind != "D"
                while ours < 0:
                    ours, i = ours + len(said[i].tokens), i + 1
                while theirs < 0:
                    theirs, j = theirs + len(heard[j].tokens), j + 1
            yield said[first_i:i], heard[first_j:j], operations[start:position]

    def raw(self) -> list[RawSpan]:
        """The alignment on the raw text, with the rules that touched each span."""
        columns = list(self.columns())
        said = _located(self.pair.reference.text, [column[0] for column in columns])
        heard = _located(self.pair.hypothesis.text, [column[1] for column in columns])
        return list(map(RawSpan, said, heard, [column[2] for column in columns]))

    def to_dict(self, raw: bool = False) -> dict[str, Any]:
        return {
            "system": self.system,
            "id": self.id,
            "counts": self.counts.to_dict(),
            "reference": self.reference,
            "hypothesis": self.hypothesis,
            "operations": self.operations,
            **({"raw": plain(self.raw())} if raw else {}),
        }

    def __str__(self) -> str:
        from normwer.reports.alignments import alignment_text

        return alignment_text(self)

    def __repr__(self) -> str:
        return f"<Alignment {self.system!r} {self.id!r} {self.counts}>"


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


def align_systems(result: "Scores") -> dict[str, list[Alignment]]:
    result.require_pairs()
    tracer = Tracer(result.profile)
    return {
        system.name: [Alignment(system.name, pair, result.unit, tracer) for pair in system.pairs]
        for system in result.systems
    }


def select(
    alignments: list[Alignment], wrong: bool = False, worst: int | None = None, ids: str | Sequence[str] = ()
) -> list[Alignment]:
    """`worst` orders by the number of errors, then by the rate. Otherwise the input's order stays."""
    if ids := [ids] if isinstance(ids, str) else list(map(str, ids)):
        known, wanted = {each.id for each in alignments}, set(ids)
        if unknown := [id for id in ids if id not in known]:
            raise InputError(f"no utterance has the id {unknown[0]!r}")
        alignments = [each for each in alignments if each.id in wanted]
    if wrong or worst is not None:
        alignments = [each for each in alignments if each.counts.errors]
    if worst is not None:
        return nlargest(worst, alignments, key=lambda each: (each.counts.errors, -each.counts.reference))
    return list(alignments)
