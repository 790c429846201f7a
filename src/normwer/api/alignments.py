"""What `Result.alignments` gives."""

from collections.abc import Iterator
from typing import Any

from normwer.analysis.tracing import RawSpan, Tracer
from normwer.base.records import plain
from normwer.reports.alignments import alignment_text
from normwer.scoring.alignment.batch import Operation, Pair
from normwer.scoring.counts import Counts


class Alignment:
    """A view of a `Pair`, in which `reference` and `hypothesis` are the units that were scored."""

    def __init__(self, pair: Pair, tracer: Tracer) -> None:
        self.pair, self.tracer = pair, tracer
        self.system, self.id = pair.system, pair.id

    @property
    def counts(self) -> Counts:
        return self.pair.counts

    @property
    def reference(self) -> list[str]:
        return list(self.pair.units[0])

    @property
    def hypothesis(self) -> list[str]:
        return list(self.pair.units[1])

    @property
    def operations(self) -> str:
        """A letter for each position: C, S, D or I."""
        return self.pair.operations

    def raw(self) -> list[RawSpan]:
        """The alignment on the raw text, with the rules that touched each span."""
        return self.tracer.raw(self.pair)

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

    def __iter__(self) -> Iterator[Operation]:
        return iter(self.pair)

    def __str__(self) -> str:
        return alignment_text(self.pair)

    def __repr__(self) -> str:
        return f"<Alignment {self.system!r} {self.id!r} {self.counts}>"
