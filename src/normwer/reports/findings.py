"""Alignments as REF, HYP and Eval rows, and confusions, runs, effects, rankings and leaks as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from shutil import get_terminal_size
from typing import TYPE_CHECKING

from normwer.analysis.errors import Confusions, Run
from normwer.analysis.ranking import ProfileRanking
from normwer.reports.scores import percent, rate_name
from normwer.reports.terminal import as_lines, listing, paragraphs, printable, table, width
from normwer.scoring.alignment.batch import Pair

if TYPE_CHECKING:  # These import NumPy, which most reports can do without.
    from normwer.analysis.effects import StepEffect
    from normwer.analysis.tracing import RawSpan, Tracer

if TYPE_CHECKING:
    from normwer.analysis.leakage import Leakage

_EXCERPT = 60
_LABELS = ("REF:  ", "HYP:  ", "Eval: ")
_WIDTH_WITHOUT_TERMINAL = 100

Cells = tuple[str, str, str]


def alignment_text(
    pair: Pair, tracer: "Tracer | None" = None, columns: int | None = None, runs: Iterable[Run] = ()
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


def _raw_cells(span: "RawSpan") -> Cells:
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


def _rules(spans: "list[RawSpan]") -> str:
    """A line for each raw text that a rule touched."""
    rows = [
        (side, raw.text or "(nothing)", "->", " ".join(raw.tokens) or "(removed)", ", ".join(raw.rules))
        for span in spans
        for side, raw in (("  REF", span.reference), ("  HYP", span.hypothesis))
        if raw.rules
    ]
    return table(list(dict.fromkeys(rows)), left=range(5))


def confusion_report(found: Confusions) -> str:
    having = found.utterances
    title = (
        f"Confusions of {found.system}. Utterances with errors: {having['errors']}"
        f" (S {having['substitutions']}, D {having['deletions']}, I {having['insertions']})"
    )
    pairs = [(f"{shown(c.reference)} -> {shown(c.hypothesis)}", c.count) for c in found.substitutions]
    deleted, inserted, missed, false = (
        [(shown(each.token), each.count) for each in tally]
        for tally in (found.deletions, found.insertions, found.misrecognized, found.falsely_recognized)
    )
    return paragraphs(
        printable(title),
        _side_by_side({"Substituted": pairs, "Deleted": deleted, "Inserted": inserted}),
        _side_by_side({"Misrecognized": missed, "Falsely recognized": false}),
    )


def _side_by_side(tallies: dict[str, list[tuple[str, int]]]) -> str:
    columns = [[(name, "Count"), *tally] for name, tally in tallies.items() if tally]
    rows = [[cell for pair in row for cell in pair] for row in zip_longest(*columns, fillvalue=("", ""))]
    return table(rows, left=range(0, 2 * len(columns), 2))


def excerpt(run: Run, most: int = _EXCERPT) -> str:
    return shortened(run.hypothesis if run.kind == "hallucinated" else run.reference, most)


def shortened(text: str, most: int = _EXCERPT) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def run_report(system: str, runs: Sequence[Run], top: int | None) -> str:
    skipped = sum(run.kind == "skipped" for run in runs)
    title = printable(f"Runs of {system}: {len(runs) - skipped} hallucinated, {skipped} skipped")
    rows = [[run.id, run.kind, run.length, excerpt(run)] for run in runs[:top]]
    return paragraphs(title, listing(("Utterance", "Kind", "Length", "Text"), rows, left=(0, 1, 3)))


def effect_report(effects: "Sequence[StepEffect]", unit: str) -> str:
    if not effects:
        return "The profile has no steps, so normalization has no effect."
    rows = [[e.step, *(percent(s.change, "+") for s in e.systems), e.matches_created] for e in effects]
    matches = [
        ["" if number else e.step, m.reference or "(nothing)", m.hypothesis or "(nothing)", m.count]
        for e in effects
        for number, m in enumerate(e.matches)
    ]
    return paragraphs(
        f"Effect of each step, in points of {rate_name(unit)}: with it, less without it",
        listing(("Step", *(system.name for system in effects[0].systems), "Matches"), rows),
        as_lines(f"Without {e.step}, {swap_text(e.swaps)}." for e in effects if e.swaps),
        listing(("Matches created by", "Reference", "Hypothesis", "Count"), matches, left=range(3)),
    )


def swap_text(swaps: Sequence[tuple[str, str]]) -> str:
    return "; ".join(f"{behind} passes {ahead}" for ahead, behind in swaps)


def ranking_report(rankings: Sequence[ProfileRanking]) -> str:
    others = rankings[1:]
    rows = [["System", *(f"{each.profile}: {rate_name(each.unit)} % (rank)" for each in rankings)]]
    for row in sorted(zip(*(each.systems for each in rankings), strict=True), key=lambda row: row[0].rank):
        rows.append([row[0].name, *(f"{percent(each.rate)} ({each.rank})" for each in row)])
    lines = [f"Under {r.profile}, {swap_text(r.swaps) or 'no two systems change places'}." for r in others]
    lines += [f"Signature of {r.profile}: {r.signature}" for r in others]
    return paragraphs(table(rows), as_lines(lines))


def leakage_report(found: "Leakage") -> str:
    parts = []
    for each in found.sets:
        rows = [
            (leak.id, leak.kind, f"{leak.similarity:.2f}", f"{leak.file}:{leak.place}", shortened(leak.found))
            for leak in each.leaks
        ]
        parts.append(listing(("Id", "Match", "Similarity", "Where", "Found"), rows, left=(0, 1, 3, 4)))
        kinds = ", ".join(f"{n:,} {kind}" for kind, n in sorted(Counter(row[1] for row in rows).items()))
        summary = f"{each.name}: {len(rows):,} of {each.utterances:,} utterances occur"
        summary += f" in {found.training_lines:,} training lines" + (f" ({kinds})." if kinds else ".")
        parts.append(as_lines([summary, f"Signature: {each.signature}"]))
    return paragraphs(*parts)
