"""Confusions, runs, step effects, rankings and leaks as text."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from normwer.analysis.effects import StepEffect
from normwer.analysis.errors import Confusions, Run
from normwer.analysis.ranking import ProfileRanking
from normwer.reports.alignments import shown
from normwer.reports.scores import percent, rate_name
from normwer.reports.terminal import as_lines, listing, paragraphs, printable, table

if TYPE_CHECKING:
    from normwer.analysis.leakage.search import Leakage

_EXCERPT = 60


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
    return _cut(run.hypothesis if run.kind == "hallucinated" else run.reference, most)


def _cut(text: str, most: int = _EXCERPT) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def run_report(system: str, runs: Sequence[Run], top: int | None) -> str:
    skipped = sum(run.kind == "skipped" for run in runs)
    title = printable(f"Runs of {system}: {len(runs) - skipped} hallucinated, {skipped} skipped")
    rows = [[run.id, run.kind, run.length, excerpt(run)] for run in runs[:top]]
    return paragraphs(title, listing(("Utterance", "Kind", "Length", "Text"), rows, left=(0, 1, 3)))


def effect_report(effects: Sequence[StepEffect], unit: str) -> str:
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
            (leak.id, leak.kind, f"{leak.similarity:.2f}", f"{leak.file}:{leak.place}", _cut(leak.found))
            for leak in each.leaks
        ]
        parts.append(listing(("Id", "Match", "Similarity", "Where", "Found"), rows, left=(0, 1, 3, 4)))
        kinds = ", ".join(f"{n:,} {kind}" for kind, n in sorted(Counter(row[1] for row in rows).items()))
        summary = f"{each.name}: {len(rows):,} of {each.utterances:,} utterances occur"
        summary += f" in {found.training_lines:,} training lines" + (f" ({kinds})." if kinds else ".")
        parts.append(as_lines([summary, f"Signature: {each.signature}"]))
    return paragraphs(*parts)
