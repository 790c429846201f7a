"""Runs a protocol, or the protocol in a lock, and writes its outputs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from normwer.analysis.ranking import Check, Leaderboard, leaderboard_of
from normwer.api.options import Progress, Scheduler, Workers, no_progress
from normwer.api.result import LanguageResults, Result
from normwer.base import FilePath
from normwer.base.errors import InputError
from normwer.base.output import check_folder, write_together
from normwer.base.records import plain
from normwer.protocols import stored
from normwer.protocols.evaluation import Scored, ScoredSet, check_average, parts_of, to_score
from normwer.protocols.gates import check_definitions, check_gates
from normwer.protocols.plan import Plan, Systems, open_plan, require_locked_inputs, select
from normwer.protocols.stored import LOCK, REPORT, RESULTS, STATISTICS, Lock, Statistics, plain_data
from normwer.reports.exports import to_json
from normwer.reports.leaderboard import LEADERBOARDS, terminal_leaderboard
from normwer.version import __version__


class ProtocolRun(Struct):
    plan: Plan
    sets: list[Scored]
    leaderboard: Leaderboard
    # The folder that the outputs went to, if they were written.
    output: Path | None = None
    notes: list[str] = []

    @property
    def gates(self) -> list[Check]:
        return self.leaderboard.gates

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.gates)

    @property
    def results(self) -> dict[str, Result | LanguageResults]:
        """By set."""
        return {scored.name: scored.result for scored in self.sets}

    @property
    def parts(self) -> dict[str, Result]:
        """As `results`, with each language of a set under `auto` on its own, as in fleurs/de."""
        return {part.name: part.result for part in parts_of(self.sets)}

    @property
    def statistics(self) -> Statistics:
        return Statistics(stored.FORMAT, {part.name: part.statistics for part in parts_of(self.sets)})

    def to_dict(self) -> dict[str, Any]:
        """What results.json holds."""
        protocol = self.plan.protocol
        content = {
            "format": stored.FORMAT,
            "protocol": protocol.name,
            "passed": self.passed,
            "gates": self.gates,
            "average": protocol.average,
            "leaderboard": self.leaderboard.standings,
            "sets": self.sets,
        }
        return dict(plain_data(plain(content)))

    def texts(self) -> dict[str, str]:
        """The outputs by file name, but for the report and the lock."""
        return {
            RESULTS: to_json(self.to_dict()) + "\n",
            STATISTICS: to_json(plain_data(self.statistics), indent=None) + "\n",
            **{name: render(self.leaderboard) for name, render in LEADERBOARDS.items()},
        }

    def __repr__(self) -> str:
        return terminal_leaderboard(self.leaderboard)


def run_protocol(
    path: FilePath,
    *,
    data: FilePath | None = None,
    output: FilePath | None = None,
    systems: Systems = (),
    sets: Sequence[str] = (),
    jobs: int | None = 1,
    scheduler: Scheduler = None,
    progress: Progress = no_progress,
) -> ProtocolRun:
    """Run a protocol, or a lock under the rules that it holds.

    A run of a lock, or of some `systems` or `sets`, writes files only where `output` is given.

    >>> _ = Path("talks.yaml").write_text(
    ...     "sets: [{name: talk, reference: ref.txt, hypotheses: {a: system-a.txt}}]\\nreport: none"
    ... )
    >>> run = run_protocol("talks.yaml")
    >>> run.passed, run.output.name, list(run.results)
    (True, 'talks-results', ['talk'])
    """
    plan = open_plan(Path(path), data)
    if systems or sets:
        names = [systems] if isinstance(systems, str) else systems
        select(plan, names, [sets] if isinstance(sets, str) else sets)
    elif output is None and plan.lock is None:
        output = plan.source.parent / plan.protocol.output
    read = plan.require_inputs()
    if plan.lock:
        require_locked_inputs(plan, plan.lock)
    if output is not None:
        files = [RESULTS, STATISTICS, REPORT, LOCK, *LEADERBOARDS]
        check_folder(Path(output), files, [plan.source, *plan.protected, *read])
    run = evaluate(plan, Workers(jobs, scheduler, progress))
    if plan.lock:
        libraries = dict.fromkeys(stored.other_libraries(plan.lock, run.parts))
        causes = [*stored.other_versions(plan.lock), *libraries]
        run.notes += causes or stored.other_signatures(plan.lock, run.parts)
    run.notes += [
        f"{name} in {folder} was scored under the same rules by another version ({kept.signature})"
        for folder, baseline in plan.baselines.items()
        for name, kept in baseline.sets.items()
        if (own := run.statistics.sets.get(name)) and kept.is_other_version_of(own)
    ]
    if output is not None:
        texts = run.texts() | ({} if plan.protocol.report == "none" else {REPORT: _report(run)})
        run.output = Path(output)
        stale = [REPORT] if REPORT not in texts and _has_earlier_report(run.output) else []
        write_together(run.output, texts | {LOCK: lock_of(run, texts).text()}, remove=stale)
    return run


def _has_earlier_report(folder: Path) -> bool:
    try:
        return stored.read_lock(folder / LOCK)[0].outputs.get(REPORT) == stored.digest_of(folder / REPORT)
    except InputError:
        return False


def evaluate(plan: Plan, workers: Workers) -> ProtocolRun:
    protocol = plan.protocol
    sets = [to_score(each, plan.profiles[each.name], plan.data) for each in protocol.sets]

    def check() -> None:
        check_average(protocol.average, parts_of(sets))
        check_definitions(protocol.gates, parts_of(sets))

    check()
    for each in sets:
        each.score(workers, each.name in plan.take_defaults)
    check()  # Under `auto`, only the rows tell which profiles and metrics there are.
    board = leaderboard_of(protocol.name, protocol.description, protocol.average, sets)
    board.gates = list(check_gates(protocol, sets, board, plan.baselines))
    return ProtocolRun(plan, sets, board)


def lock_of(run: ProtocolRun, texts: dict[str, str]) -> Lock:
    plan, sets = run.plan, {}
    profiles: dict[str, dict[str, Any]] = {}
    labels: dict[int, str] = {}

    def locked(part: ScoredSet, inputs: dict[str, str]) -> stored.LockedSet:
        result, profile = part.result, part.profile
        unused = f"{profile.name} ({part.name})" if profile.name in profiles else profile.name
        label = labels.setdefault(id(profile), unused)
        # The examples change no score.
        profiles[label] = {**profile.document, "examples": []}
        return stored.LockedSet(result.signature, label, result.signature_parts.libraries, inputs)

    for scored in run.sets:
        if isinstance(scored, ScoredSet):
            sets[scored.name] = locked(scored, scored.digests())
        else:
            languages = {language: locked(part, {}) for language, part in scored.languages.items()}
            sets[scored.name] = stored.LockedSet("", scored.profile.name, {}, scored.digests(), languages)
    components = stored.components_of([part.profile for part in parts_of(run.sets)])
    outputs = {name: stored.text_digest(text) for name, text in texts.items()}
    return Lock(
        stored.FORMAT, __version__, components, sets, outputs, plan.protocol, profiles, plan.baselines
    )


def _report(run: ProtocolRun) -> str:
    from normwer.reports.html import html_report

    protocol = run.plan.protocol
    first = protocol.sets[0]
    common = [str(name) for name in first.by if all(name in each.by for each in protocol.sets)]
    same_tests = all(each.compare_options == first.compare_options for each in protocol.sets)
    return html_report(
        run.results,
        title=str(protocol.name),
        by=common or None,
        options=first.compare_options if same_tests else None,
        effects=protocol.report == "full",
    )
