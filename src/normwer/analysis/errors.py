"""Where a system goes wrong: its worst utterances, what it confuses, and what it made up or skipped."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import accumulate, chain, compress
from typing import TypeVar

from normwer.base.errors import InputError
from normwer.base.records import PlainData
from normwer.scoring.alignment.batch import HEARD, SAID, Batch, Pair
from normwer.scoring.alignment.runs import runs_of
from normwer.scoring.coding import Coded
from normwer.scoring.results import SystemResult
from normwer.utterance import Utterance

K = TypeVar("K", str, tuple[str, str])

_KINDS = {"S": "substitutions", "D": "deletions", "I": "insertions"}
_RUN_KINDS = {"I": "hallucinated", "D": "skipped"}


class Confusion(PlainData):
    reference: str
    hypothesis: str
    count: int


class TokenCount(PlainData):
    token: str
    count: int


class Confusions(PlainData):
    """Each list has the most frequent first."""

    system: str
    substitutions: list[Confusion]
    deletions: list[TokenCount]
    insertions: list[TokenCount]
    # The two sides of the substitutions, each counted alone.
    misrecognized: list[TokenCount]
    falsely_recognized: list[TokenCount]
    # How many utterances have any error, and how many have each kind.
    utterances: dict[str, int]


def select(pairs: list[Pair], wrong: bool, worst: int | None, ids: str | Sequence[str]) -> list[Pair]:
    """`worst` orders by the number of errors, then by the rate. Otherwise the input's order stays."""
    if ids := [ids] if isinstance(ids, str) else list(map(str, ids)):
        known, wanted = {each.id for each in pairs}, set(ids)
        if unknown := [id for id in ids if id not in known]:
            raise InputError(f"no utterance has the id {unknown[0]!r}")
        pairs = [each for each in pairs if each.id in wanted]
    if wrong or worst is not None:
        pairs = [each for each in pairs if each.counts.errors]
    if worst is not None:
        return nlargest(worst, pairs, key=lambda each: (each.counts.errors, -each.counts.reference))
    return list(pairs)


def count_confusions(system: SystemResult, top: int | None) -> Confusions:
    substituted, deleted, inserted = Counter[tuple[str, str]](), Counter[str](), Counter[str]()
    utterances = dict.fromkeys(["errors", *_KINDS.values()], 0)
    for batch in system.batches:
        utterances["errors"] += sum(map(bool, batch.counts.errors))
        for letter, name in _KINDS.items():
            utterances[name] += sum([letter in each for each in batch.alignments()])
        substituted.update(_substitutions(batch))
        deleted.update(_units_with(batch, "D", SAID))
        inserted.update(_units_with(batch, "I", HEARD))
    misrecognized, falsely_recognized = Counter[str](), Counter[str]()
    for (said, heard), count in substituted.items():
        misrecognized[said] += count
        falsely_recognized[heard] += count
    confusions = [Confusion(*both, count) for both, count in most_frequent(substituted, top)]
    deletions, insertions, said_alone, heard_alone = (
        [TokenCount(*item) for item in most_frequent(counts, top)]
        for counts in (deleted, inserted, misrecognized, falsely_recognized)
    )
    return Confusions(system.name, confusions, deletions, insertions, said_alone, heard_alone, utterances)


def _substitutions(batch: Batch) -> list[tuple[str, str]]:
    confused = list(zip(_units_with(batch, "S", SAID), _units_with(batch, "S", HEARD), strict=True))
    ends = list(accumulate([each.count("S") for each in batch.alignments()], initial=0))
    # A near miss is named by the word that was said: "it's", and not the "it" of its default.
    for index, misheard in batch.misheard.items():
        own = slice(ends[index], ends[index + 1])
        confused[own] = [(misheard.get(both, both[0]), both[1]) for both in confused[own]]
    return confused


def _units_with(batch: Batch, letter: str, side: int) -> list[str]:
    """All that have this operation, among the units of the references or of the hypotheses."""
    letters = "".join(batch.alignments()).replace("I" if side == SAID else "D", "")
    chosen = letters.encode().translate(bytes([code == ord(letter) for code in range(256)]))
    if batch.unit == "words":  # Only the chosen ones are decoded.
        codes = "".join(batch.said if side == SAID else batch.heard)
        return batch.text(Coded("".join(compress(codes, chosen)))).split()
    units = (batch.units(index, batch.unit)[side] for index in range(len(batch)))
    return list(compress(chain.from_iterable(units), chosen))


def most_frequent(counts: Counter[K], top: int | None) -> list[tuple[K, int]]:
    """Ties go in alphabetical order, so that the order of the utterances does not matter."""
    least = min(nlargest(top, counts.values()), default=0) if top else 0
    kept = compress(counts.items(), map(least.__le__, counts.values()))
    return sorted(kept, key=lambda item: (-item[1], item[0]))[:top]


class Run(PlainData):
    """A stretch with nothing correct in it. `length` is its number of insertions or of deletions."""

    system: str
    id: str
    kind: str
    length: int
    # Where the stretch starts in the pair's operations.
    position: int
    reference: str
    hypothesis: str


def find_runs(pairs: Iterable[Pair], shortest: int, missing: Iterable[str] = ()) -> list[Run]:
    """The longest first. `missing` has the ids for which the system gave no hypothesis."""
    absent = set(missing)
    runs = (run for pair in pairs for run in runs_in(pair, shortest, absent))
    return sorted(runs, key=lambda run: -run.length)


def runs_by_row(system: SystemResult, shortest: int) -> list[tuple[int, Run]]:
    """As `find_runs`, each with its utterance's place among the system's."""
    found: list[tuple[int, Run]] = []
    absent, first = set(system.missing), 0
    for batch in system.batches:
        counts = batch.counts
        for index, (errors, substituted) in enumerate(zip(counts.errors, counts.substitutions, strict=True)):
            if errors - substituted >= shortest or not counts.reference[index]:
                pair = Pair(batch, index, system.name)
                found += [(first + index, run) for run in runs_in(pair, shortest, absent)]
        first += len(batch)
    return sorted(found, key=lambda each: -each[1].length)


def missing_rows(system: SystemResult) -> list[int]:
    """The places of the utterances that were scored without a hypothesis."""
    absent = set(system.missing)
    hypotheses = (heard for batch in system.batches for heard in batch.hypotheses) if absent else ()
    return [row for row, heard in enumerate(hypotheses) if _is_missing(heard, absent)]


def _is_missing(hypothesis: Utterance, missing: Container[str]) -> bool:
    # Two shards may use one id, and only one of them lack its hypothesis.
    return not hypothesis.text and hypothesis.id in missing


def near_misses(system: SystemResult) -> Iterator[tuple[int, str, str, str]]:
    """The substitutions that confusions name otherwise: the row, their two words, and what was said."""
    first = 0
    for batch in system.batches:
        for index, named in batch.misheard.items():
            yield from ((first + index, *both, said) for both, said in named.items())
        first += len(batch)


def runs_in(pair: Pair, shortest: int, missing: Container[str] = ()) -> Iterator[Run]:
    """A hypothesis that is missing has none: the system did not hear the utterance and skip it."""
    runs = [] if _is_missing(pair.hypothesis, missing) else list(runs_of(pair.operations, shortest))
    aligned, join = list(pair) if runs else [], ("" if pair.batch.unit == "characters" else " ").join
    for letter, length, place in runs:
        said = join(each.reference for each in aligned[place] if each.reference)
        heard = join(each.hypothesis for each in aligned[place] if each.hypothesis)
        yield Run(pair.system, pair.id, _RUN_KINDS[letter], length, place.start, said, heard)
