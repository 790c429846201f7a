"""Runs a protocol, or the protocol in a lock."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from normwer.analysis.ranking import Check, Leaderboard, leaderboard_of
from normwer.api.options import Progress, Scheduler, Workers, no_progress
from normwer.api.result import Result
from normwer.base.errors import InputError
from normwer.base.output import FilePath, check_folder, write_together
from normwer.base.records import plain
from normwer.protocols.baselines import has_other_version
from normwer.protocols.evaluation import ScoredSet, check_average, metrics_of, score_set
from normwer.protocols.gates import check_definitions, check_gates
from normwer.protocols.lock import Lock, LockedSet, components_of, other_versions, read_lock
from normwer.protocols.plan import Plan, Systems, open_plan, require_inputs, require_locked_inputs, select
from normwer.protocols.statistics import Statistics, statistics_of
from normwer.protocols.stored import (
    FORMAT,
    LOCK,
    REPORT,
    RESULTS,
    STATISTICS,
    digest_of,
    plain_data,
    text_digest,
)
from normwer.reports.exports import to_json
from normwer.reports.leaderboard import LEADERBOARDS, terminal_leaderboard
from normwer.version import __version__


@dataclass(repr=False)
class ProtocolRun:
    plan: Plan
    sets: list[ScoredSet]
    leaderboard: Leaderboard
    statistics: Statistics
    # The folder that the outputs went to, if they were written.
    output: Path | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def gates(self) -> list[Check]:
        return self.leaderboard.gates

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.gates)

    @property
    def results(self) -> dict[str, Result]:
        """By set."""
        return {scored.name: scored.result for scored in self.sets}

    def to_dict(self) -> dict[str, Any]:
        """What results.json holds."""
        protocol = self.plan.protocol
        content = {
            "format": FORMAT,
            "protocol": protocol.name,
            "passed": self.passed,
            "gates": self.gates,
            "average": protocol.average,
            "leaderboard": self.leaderboard.standings,
            "sets": self.sets,
        }
        results: dict[str, Any] = plain_data(plain(content))
        return results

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
        select(
            plan,
            [systems] if isinstance(systems, str) else systems,
            [sets] if isinstance(sets, str) else sets,
        )
    elif output is None and plan.lock is None:
        output = plan.source.parent / plan.protocol.output
    require_inputs(plan)
    if plan.lock:
        require_locked_inputs(plan, plan.lock)
    if output is not None:
        read = [
            Path(plan.data.path(name)) for each in plan.protocol.sets for name in plan.data.named_by(each)
        ]
        names = [RESULTS, STATISTICS, REPORT, LOCK, *LEADERBOARDS]
        check_folder(Path(output), names, [plan.source, *plan.protected, *read])
    run = evaluate(plan, Workers(jobs, scheduler, progress))
    if plan.lock:
        causes = [*other_versions(plan.lock), *other_libraries(plan.lock, run)]
        run.notes += causes or other_signatures(plan.lock, run)
    run.notes += _baseline_versions(run)
    if output is not None:
        texts = run.texts() | ({} if plan.protocol.report == "none" else {REPORT: _report(run)})
        run.output = Path(output)
        stale = [REPORT] if REPORT not in texts and _has_earlier_report(run.output) else []
        write_together(run.output, texts | {LOCK: lock_of(run, texts).text()}, remove=stale)
    return run


def _has_earlier_report(folder: Path) -> bool:
    try:
        return read_lock(folder / LOCK)[0].outputs.get(REPORT) == digest_of(folder / REPORT)
    except InputError:
        return False


def evaluate(plan: Plan, workers: Workers) -> ProtocolRun:
    protocol, metrics, leads = plan.protocol, {}, {}
    for dataset in protocol.sets:
        name = dataset.name
        metrics[name], leads[name] = metrics_of(dataset, plan.profiles[name], plan.data)
    check_average(protocol, [metrics[name][lead] for name, lead in leads.items()])
    check_definitions(protocol, metrics, leads)
    sets = [
        score_set(each, plan.profiles[each.name], metrics[each.name], leads[each.name], plan.data, workers)
        for each in protocol.sets
    ]
    board = leaderboard_of(protocol.name, protocol.description, protocol.average, sets)
    statistics = statistics_of({scored.name: scored.result for scored in sets})
    board.gates = check_gates(protocol, sets, board, statistics, plan.baselines)
    return ProtocolRun(plan, sets, board, statistics)


def lock_of(run: ProtocolRun, texts: dict[str, str]) -> Lock:
    plan, sets = run.plan, {}
    profiles: dict[str, dict[str, Any]] = {}
    labels: dict[int, str] = {}
    for scored in run.sets:
        result, profile = scored.result, plan.profiles[scored.name]
        unused = f"{profile.name} ({scored.name})" if profile.name in profiles else profile.name
        label = labels.setdefault(id(profile), unused)
        # The examples change no score.
        profiles[label] = {**profile.document, "examples": []}
        inputs = plan.data.digests(scored.dataset, result)
        sets[scored.name] = LockedSet(result.signature, label, result.signature_parts.libraries, inputs)
    components = components_of([plan.profiles[name] for name in sets])
    outputs = {name: text_digest(text) for name, text in texts.items()}
    return Lock(FORMAT, __version__, components, sets, outputs, plan.protocol, profiles, plan.baselines)


def other_libraries(lock: Lock, run: ProtocolRun) -> list[str]:
    """A sentence for each library whose version is not the lock's."""
    found = []
    for name, result in run.results.items():
        now = result.signature_parts.libraries
        for library, version in lock.sets[name].libraries.items() if name in lock.sets else ():
            if now.get(library, version) != version:
                remedy = "it comes with Python" if library == "unicode" else f"install {library}=={version}"
                found.append(f"{library} was {version} and is {now[library]} here: {remedy}")
    return list(dict.fromkeys(found))


def other_signatures(lock: Lock, run: ProtocolRun) -> list[str]:
    """A later release may give a step a new option, which the signature then covers."""
    return [
        f"the signature of {name} was {lock.sets[name].signature} and is {result.signature} here"
        for name, result in run.results.items()
        if name in lock.sets and result.signature != lock.sets[name].signature
    ]


def _baseline_versions(run: ProtocolRun) -> list[str]:
    return [
        f"{name} in {folder} was scored under the same rules by another version ({stored.signature})"
        for folder, baseline in run.plan.baselines.items()
        for name, stored in baseline.sets.items()
        if name in run.statistics.sets and has_other_version(stored, run.statistics.sets[name])
    ]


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
