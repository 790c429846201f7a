"""Alignments as REF, HYP and Eval rows."""

from collections.abc import Iterable, Iterator
from shutil import get_terminal_size

from normwer.analysis.errors import Run
from normwer.analysis.tracing import RawSpan, Tracer
from normwer.reports.terminal import printable, table, width
from normwer.scoring.alignment.batch import Pair

_LABELS = ("REF:  ", "HYP:  ", "Eval: ")
_WIDTH_WITHOUT_TERMINAL = 100

Cells = tuple[str, str, str]


def alignment_text(
    pair: Pair, tracer: Tracer | None = None, columns: int | None = None, runs: Iterable[Run] = ()
) -> str:
    """Wrapped to `columns`, which by default is the terminal's width. A `tracer` shows the raw text."""
    counts = pair.counts
    flags = "".join(f"  [{run.kind}: {run.length}]" for run in runs)
    title = (
        f"{pair.id} ({pair.system})  C {counts.correct}  S {counts.substitutions}"
        f"  D {counts.deletions}  I {counts.insertions}{flags}"
    )
    spans = tracer.raw(pair) if tracer else []
    cells = map(_raw_cells, spans) if tracer else _cells(pair)
    columns = columns or get_terminal_size((_WIDTH_WITHOUT_TERMINAL, 0)).columns
    rows = "\n\n".join(_wrapped(cells, columns - len(_LABELS[0])))
    return "\n".join(filter(None, [printable(title), rows, _rules(spans)]))


def shown(token: str) -> str:
    """A space or a combining mark can be a token, and would not be seen alone."""
    token = printable(token)
    return "␣" if token == " " else token if width(token) or not token else f"◌{token}"


def _cells(pair: Pair) -> Iterator[Cells]:
    for kind, said, heard in pair:
        said, heard = shown(said or ""), shown(heard or "")
        yield said or "*" * width(heard), heard or "*" * width(said), kind.strip("C")


def _raw_cells(span: RawSpan) -> Cells:
    said, heard = (shown(" ".join(side.text.split())) for side in (span.reference, span.hypothesis))
    errors = span.operations.replace("C", "")
    gap = "*" * max(width(said), width(heard), 1) if errors else ""
    return said or gap, heard or gap, errors


def _wrapped(columns: Iterable[Cells], room: int) -> Iterator[str]:
    line: list[list[str]] = []
    used = 0
    for cells in columns:
        if not (size := max(map(width, cells))):
            continue
        if line and used + size > room:
            yield _rows(line)
            line, used = [], 0
        line.append([cell + " " * (size - width(cell)) for cell in cells])
        used += size + 1
    yield _rows(line)


def _rows(line: list[list[str]]) -> str:
    return "\n".join(
        (label + " ".join(cells[row] for cells in line)).rstrip() for row, label in enumerate(_LABELS)
    )


def _rules(spans: list[RawSpan]) -> str:
    """A line for each raw text that a rule touched."""
    rows = [
        (side, raw.text or "(nothing)", "->", " ".join(raw.tokens) or "(removed)", ", ".join(raw.rules))
        for span in spans
        for side, raw in (("  REF", span.reference), ("  HYP", span.hypothesis))
        if raw.rules
    ]
    return table(list(dict.fromkeys(rows)), left=range(5))
