"""The places where all systems agree against the reference, as text."""

from collections import Counter
from collections.abc import Sequence

from normwer.analysis.consensus import Agreement
from normwer.reports.findings import shortened, shown
from normwer.reports.terminal import listing, paragraphs

_LONGEST = 40


def consensus_report(places: Sequence[Agreement], top: int | None) -> str:
    if not places:
        return "The systems nowhere agree against the reference."
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in Counter(p.kind for p in places).most_common())
    title = f"Places where all systems agree against the reference: {len(places):,} ({kinds})"
    rows = [
        (p.id, p.votes, _cell(p.reference), _cell(p.agreed), f"{p.before} _ {p.after}".strip())
        for p in places[:top]
    ]
    header = "Utterance", "Systems", "Reference", "All have", "Context"
    return paragraphs(title, listing(header, rows, left=(0, 2, 3, 4)))


def _cell(text: str) -> str:
    return shown(shortened(text, _LONGEST)) or "(nothing)"
