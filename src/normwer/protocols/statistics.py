"""What a run keeps of each utterance: enough to test against it later, and to say which one changed."""

from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

import msgspec

from normwer.api.result import Result
from normwer.protocols.stored import FORMAT, STATISTICS, read_stored, typed
from normwer.scoring.results import SystemResult
from normwer.scoring.significance import statistics_table
from normwer.signature import Signature
from normwer.utterance import Utterance

MOST_COLUMNS = 8
"""A metric with more statistics than this, such as a histogram of latencies, is not kept."""


class SystemStatistics(msgspec.Struct):
    # For each metric: a column for each statistic, with a value for each utterance.
    metrics: dict[str, list[list[int | float]]]
    texts: list[str] = []


class SetStatistics(msgspec.Struct, omit_defaults=True):
    signature: Signature
    ids: list[str]
    # A checksum of each text. The texts themselves may not be free to publish.
    references: list[str]
    systems: dict[str, SystemStatistics]
    # In a baseline: the digest that its rules have now, where new versions of steps have changed that.
    current_rules: str | None = None

    def __post_init__(self) -> None:
        tables = [table for system in self.systems.values() for table in system.metrics.values()]
        if {len(self.references), *(len(column) for table in tables for column in table)} != {len(self.ids)}:
            raise ValueError("its lists differ in length")

    @property
    def rules(self) -> str:
        return self.current_rules or self.signature.rules


class Statistics(msgspec.Struct):
    format: int
    sets: dict[str, SetStatistics]


def statistics_of(results: dict[str, Result]) -> Statistics:
    return Statistics(FORMAT, {str(name): _of_set(result) for name, result in results.items()})


def read_statistics(folder: Path) -> Statistics:
    return typed(read_stored(folder / STATISTICS), Statistics, folder / STATISTICS)


def _of_set(result: Result) -> SetStatistics:
    said = [utterance for batch in result.systems[0].batches for utterance in batch.reference.utterances]
    systems = {system.name: _of_system(result, system) for system in result.systems}
    return SetStatistics(result.signature_parts, [each.id for each in said], _checksums(said), systems)


def _of_system(result: Result, system: SystemResult) -> SystemStatistics:
    tables = {
        name: statistics_table(system, metric)
        for name, metric in result.metric_objects.items()
        if 0 < len(system.totals.statistics.get(name, ())) <= MOST_COLUMNS
    }
    # Some metrics count with true and false.
    numbers = {name: [[+value for value in column] for column in table] for name, table in tables.items()}
    heard = (utterance for batch in system.batches for utterance in batch.hypothesis.utterances)
    return SystemStatistics(numbers, _checksums(heard))


def _checksums(utterances: Iterable[Utterance]) -> list[str]:
    texts = ("\n".join((each.text, *each.other_references)) for each in utterances)
    return [f"{crc32(text.encode(errors='backslashreplace')):08x}" for text in texts]
