"""Runs a protocol again, and names what differs from its stored outputs."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal, NamedTuple

from normwer.errors import InputError, NormwerError
from normwer.formats.side import some
from normwer.normalizers.resolve import locate
from normwer.protocols.differences import ABSENT, Change, changes
from normwer.protocols.evaluation import Scorer
from normwer.protocols.inputs import Data, digest_of
from normwer.protocols.lock import Lock, other_versions, read_lock
from normwer.protocols.plan import (
    FilePath,
    Plan,
    data_of,
    is_lock,
    plan_from_lock,
    plan_from_protocol,
    require_inputs,
)
from normwer.protocols.rule_changes import rule_changes
from normwer.protocols.run import ProtocolRun, evaluate, local_scorer, lock_of, other_libraries
from normwer.protocols.statistics import Statistics, read_statistics
from normwer.protocols.stored import (
    FORMAT,
    LOCK,
    RESULTS,
    STATISTICS,
    DamagedError,
    plain_data,
    read_stored,
    text_digest,
)
from normwer.reports.terminal import printable
from normwer.version import __version__

Kind = Literal["lock", "version", "library", "protocol", "rule", "input", "output", "number"]

_MOST_OF_A_KIND = 20


class Difference(NamedTuple):
    kind: Kind
    message: str


@dataclass(repr=False)
class Verification:
    # The causes come first, then the numbers that they changed.
    differences: list[Difference] = field(default_factory=list)
    # By set, as stored.
    signatures: dict[str, str] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not self.differences

    def __bool__(self) -> bool:
        return self.passed

    def to_dict(self) -> dict[str, Any]:
        found = [difference._asdict() for difference in self.differences]
        return {"format": FORMAT, "passed": self.passed, "signatures": self.signatures, "differences": found}

    def __repr__(self) -> str:
        lines = []
        for kind in dict.fromkeys(difference.kind for difference in self.differences):
            messages = [f"{kind}: {each.message}" for each in self.differences if each.kind == kind]
            lines += messages[:_MOST_OF_A_KIND]
            if len(messages) > _MOST_OF_A_KIND:
                lines.append(f"{kind}: and {len(messages) - _MOST_OF_A_KIND:,} more, which --json lists")
        count = len(self.differences)
        lines.append(
            f"Not verified: {count:,} difference{'s' * (count > 1)}."
            if count
            else "Verified: the rules, versions, inputs and results are as stored."
        )
        if {difference.kind for difference in self.differences} == {"library"}:
            lines.append("Every number is as stored, though. Unicode's version goes with Python's.")
        lines += [f"Signature of {name}: {signature}" for name, signature in self.signatures.items()]
        return "\n".join(map(printable, lines))

    def _add(self, kind: Kind, messages: Iterable[str]) -> None:
        self.differences += [Difference(kind, message) for message in dict.fromkeys(messages)]


def verify_protocol(
    path: FilePath,
    *,
    data: FilePath | None = None,
    output: FilePath | None = None,
    jobs: int | None = 1,
    scorer: Scorer | None = None,
) -> Verification:
    """Check the outputs of a protocol under today's rule files, or those of a lock under its own rules."""
    source, found = Path(path), Verification()
    plan = None if is_lock(source) else plan_from_protocol(source, data)
    folder = Path(output) if output is not None else source.parent / (plan.protocol.output if plan else "")
    file = folder / LOCK if plan else source
    if plan and not file.exists():
        raise InputError("there is no lock here; run the protocol first, or name its outputs with -o", folder)
    try:
        lock, intact = read_lock(file)
    except DamagedError as error:
        if plan is None:
            raise
        found._add("lock", [str(error)])
        return found
    found.signatures = {name: locked.signature for name, locked in lock.sets.items()}
    found._add("lock", [] if intact else [f"{file} was edited after it was written"])
    found._add("version", outdated := list(other_versions(lock)))
    if plan:
        _resample_as_locked(plan, lock)
        found._add("protocol", _protocol_changes(lock, plan))
        found._add("rule", _rule_changes(lock, plan))
    place = plan.data if plan else data_of(source, lock, data)
    digests = {name: digest for locked in lock.sets.values() for name, digest in locked.inputs.items()}
    if digests and not any(Path(place.path(name)).exists() for name in digests):
        place.require(next(iter(digests)))
    run, failure = None, None
    if plan or (intact and not outdated):
        try:
            plan = plan or plan_from_lock(source, lock, data)
            require_inputs(plan)
            run = evaluate(plan, scorer or local_scorer(jobs))
        except NormwerError as error:
            failure = error
    found._add("library", other_libraries(lock, run) if run else ())
    found._add("input", _input_changes(digests, place, run, folder))
    _compare_outputs(found, lock, run, folder, intact)
    if failure:
        if found.passed:  # Nothing has changed, so the fault is this installation's.
            raise failure
        found._add("number", [f"nothing could be recomputed: {failure}"])
    return found


def _resample_as_locked(plan: Plan, lock: Lock) -> None:
    """Stored intervals and tests are checked by the method that made them."""
    earlier = {each.name: each for each in lock.protocol.sets if each.significance_version == 1}
    for dataset in plan.protocol.sets:
        if locked := earlier.get(dataset.name):
            for each in (dataset, locked):
                each.significance_version = 1
                each.significance = each.significance and each.compare_options


def _protocol_changes(lock: Lock, plan: Plan) -> Iterator[str]:
    old, new = plain_data(lock.protocol), plain_data(plan.protocol)
    for change in changes(old, new):
        # Where things lie changes no score, and the rules are compared on their own.
        is_place = change.path[0] in ("data", "output")
        if not is_place and change.path[::2][:2] != ("sets", "profile"):
            yield f"{plan.source}: {change.describe()}"
    for name in {**lock.baselines, **plan.baselines}:
        if lock.baselines.get(name) != plan.baselines.get(name):
            yield f"the baseline {name} is not the one that the gates were checked against"


def _rule_changes(lock: Lock, plan: Plan) -> Iterator[str]:
    for dataset in plan.protocol.sets:
        if locked := lock.sets.get(dataset.name):
            file = locate(dataset.profile, plan.source.parent)
            yield from rule_changes(lock.profiles[locked.profile], plan.documents[dataset.name], file)


def _input_changes(
    digests: dict[str, str], data: Data, run: ProtocolRun | None, folder: Path
) -> Iterator[str]:
    changed = {name: now for name, old in digests.items() if (now := digest_of(data.path(name))) != old}
    for name, now in changed.items():
        yield f"{data.path(name)} {'has changed' if now else 'is missing'}"
    if run is None:
        return
    for scored in run.leaderboard.sets:
        for name in data.digests(scored.dataset, scored.result):
            if name not in digests:
                yield f"{data.path(name)} is new"
    if changed and (folder / STATISTICS).is_file():
        with suppress(DamagedError):  # It is named among the outputs.
            yield from _utterance_changes(read_statistics(folder), run.statistics)


def _utterance_changes(stored: Statistics, now: Statistics) -> Iterator[str]:
    for name, new in now.sets.items():
        if old := stored.sets.get(name):
            sides = {"the reference": (old.references, new.references)}
            for system in (system for system in new.systems if system in old.systems):
                sides[f"system {system}"] = old.systems[system].texts, new.systems[system].texts
            for side, (before, after) in sides.items():
                was, texts = dict(zip(old.ids, before, strict=False)), dict(zip(new.ids, after, strict=True))
                if ids := [id for id in was | texts if was.get(id) != texts.get(id)]:
                    yield f"set {name}: {side} differs in utterance{'s' * (len(ids) > 1)} {some(ids)}"


def _compare_outputs(
    found: Verification, lock: Lock, run: ProtocolRun | None, folder: Path, intact: bool
) -> None:
    # Where something else has changed, or another release lays files out, the texts differ anyway.
    texts = run.texts() if run and found.passed and lock.release == __version__ else {}
    for name, digest in lock.outputs.items():
        file = folder / Path(name).name
        if not (now := digest_of(file)):
            found._add("output", [f"{file} is missing"])
        elif now != digest or (name in texts and text_digest(texts[name]) != digest):
            line = _first_other_line(file, texts[name]) if name in texts and name != RESULTS else ""
            found._add("output", [f"{file} is not as the run wrote it{line}"])
    if run and not intact:
        current = plain_data(lock_of(run, {}).sets)
        found._add("lock", (c.describe("stored", "found") for c in changes(plain_data(lock.sets), current)))
    if run and (folder / RESULTS).is_file():
        try:
            stored = read_stored(folder / RESULTS)
        except DamagedError as error:
            found._add("output", [str(error)])
            return
        # A later release may store more.
        numbers = [
            c for c in changes(stored, run.to_dict()) if c.old is not ABSENT or lock.release == __version__
        ]
        if any(difference.kind == "library" for difference in found.differences):
            # The signatures name the libraries, and those are listed already.
            numbers = [change for change in numbers if change.path[-1] != "signature"]
        # The scores come before the tests and intervals that follow from them.
        numbers.sort(key=lambda change: change.path[2:3] != ("systems",))
        found._add("number", (f"{RESULTS}: {c.describe('stored', 'recomputed')}" for c in numbers))


def _first_other_line(file: Path, text: str) -> str:
    pairs = zip_longest(file.read_text("utf-8", "replace").split("\n"), text.split("\n"), fillvalue=ABSENT)
    for number, (stored, written) in enumerate(pairs, 1):
        if stored != written:
            return ": " + Change((f"line {number}",), stored, written, None).describe("stored", "recomputed")
    return ": its line ends or encoding differ"
