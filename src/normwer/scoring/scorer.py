"""The one path from a corpus to its scores. Where a text is past a limit, it says whose that is."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache, partial
from itertools import accumulate, chain
from operator import eq
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from normwer.base.document import error_at
from normwer.base.errors import LimitError
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.engine.limits import limit_met, narrow_down
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.method import ALL, Method
from normwer.scoring.metric import Metric, RecordingMetric
from normwer.scoring.results import ByLanguage, SystemResult, Totals, add_systems
from normwer.utterance import Corpus, Row

if TYPE_CHECKING:
    from normwer.scoring.alignment.minimum import MinimumAligner
    from normwer.scoring.alignment.sclite.aligner import ScliteAligner

BATCH_CHARACTERS = 800_000
_ROW_OVERHEAD = 20

Aligner = Callable[[Sequence[Row]], list[Batch]]


class Origins(NamedTuple):
    """Where the sides of a row come from. Side 0 is the reference, and the systems follow."""

    systems: Sequence[str] = ()
    # As in `Corpus`.
    files: Sequence[str | None] = ()

    def error(self, row: Row, side: int, reason: object) -> LimitError:
        """A `side` past the end of the row is one of its other references."""
        if side >= len(row):
            whose = "another reference, "
        elif not self.systems:
            whose = ""
        elif side == 0:
            whose = "the reference, "
        else:
            # This is the name of a system that was given none.
            name = self.systems[side - 1]
            whose = "the hypothesis, " if name == "hypothesis" else f"system {name}, "
        utterance = f"utterance {row[0].id}: "
        # An aligner may have named it already.
        return LimitError(whose + utterance + str(reason).removeprefix(utterance), self._file(row, side))

    def _file(self, row: Row, side: int) -> str | None:
        if len(self.files) == 1:
            return self.files[0]
        if len(self.files) < len(row):
            return None
        if side < len(row):
            return self.files[side]
        # Not every file of other references has every utterance, so their order tells nothing.
        return " or ".join(filter(None, self.files[len(row) :])) or self.files[0]

    def locate(self, work: Callable[[list[Row]], object], rows: list[Row], error: LimitError) -> LimitError:
        """The error that `work` raised for all of `rows`, with its place."""
        found, error = narrow_down(work, rows, error)
        row = rows[found[0]]
        if len(found) > 1:
            files = ", ".join(filter(None, self.files)) or None
            return LimitError(f"utterances {row[0].id} to {rows[found[-1]][0].id} together: {error}", files)
        for side, part in _parts(row):
            if own := limit_met(work, [part]):
                return self.error(row, side, own)
        return self.error(row, 0, error)


def _parts(row: Row) -> Iterator[tuple[int, Row]]:
    """Each text against silence, and then each pair, with the side that is to blame if it fails."""
    references = [replace(each, other_references=()) for each in row[0].each_reference()]
    nothing_said, nothing_heard = replace(references[0], text=""), replace(row[1], text="")
    yield 0, (references[0], nothing_heard)
    for reference in references[1:]:
        yield len(row), (reference, nothing_heard)
    for reference in (nothing_said, row[0]):
        for side, hypothesis in enumerate(row[1:], 1):
            yield side, (reference, hypothesis)


def aligner_for(profile: Profile) -> Aligner:
    """Gives a batch for each system. It is kept, so that a loop over sentences codes each word once."""
    return _kept_aligner(profile).align


def aligner_like(profile: Profile, whole: Profile, cuts: CutTexts) -> Aligner:
    """A new one, for texts that `whole` has scored. It starts with what it can use of that work."""
    from normwer.scoring.alignment.minimum import MinimumAligner

    aligner, other = _new_aligner(profile), _kept_aligner(whole)
    if isinstance(aligner, MinimumAligner) and isinstance(other, MinimumAligner):
        aligner.take_over(other, cuts)
    return aligner.align


def _new_aligner(profile: Profile) -> "MinimumAligner | ScliteAligner":
    if profile.conventions.aligner == "sclite":
        from normwer.scoring.alignment.sclite.aligner import ScliteAligner

        if profile.segmenter:
            raise error_at(profile.conventions.segmenter, "the sclite aligner cuts at white space only")
        return ScliteAligner(profile)
    if profile.conventions.aligner == "compounds":
        from normwer.scoring.alignment.compounds.aligner import CompoundAligner

        return CompoundAligner(profile)
    if profile.segmenter:
        from normwer.scoring.alignment.segmented import SegmentingAligner

        return SegmentingAligner(profile, profile.segmenter)
    from normwer.scoring.alignment.minimum import MinimumAligner

    return MinimumAligner(profile)


_kept_aligner = lru_cache(maxsize=8)(_new_aligner)


@lru_cache(maxsize=2)
def _aligners_for(auto: AutoProfile) -> Callable[[Profile], Aligner]:
    """Every batch may have rows of far more languages than `aligner_for` keeps."""
    return cache(aligner_for)


def in_batches(rows: Iterable[Row], origins: Origins, ends: Set[int] | None = None) -> Iterator[list[Row]]:
    """`ends` has the numbers of the rows, from 1, after which a batch may end. By default it may anywhere."""
    batch: list[Row] = []
    size = 0
    for number, row in enumerate(rows, 1):
        batch.append(row)
        for utterance in row:
            size += len(utterance.text) + _ROW_OVERHEAD
        if size >= BATCH_CHARACTERS:
            for side, utterance in enumerate(row):
                if (length := len(utterance.text)) > MAX_CHARACTERS:
                    reason = f"has {length:,} characters; the limit is {MAX_CHARACTERS:,}"
                    raise origins.error(row, side, reason)
            if ends is None or number in ends:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def score_systems(
    corpus: Corpus, profile: Profile, metrics: Mapping[str, Metric], keep_pairs: bool
) -> list[SystemResult]:
    """Each system's totals under one profile."""
    return score_rows(corpus, Method(profile, metrics), keep_pairs)[ALL]


def score_rows(
    corpus: Corpus,
    method: Method,
    keep_pairs: bool,
    jobs: int | None = 1,
    on_batch: Callable[[ByLanguage], object] | None = None,
) -> ByLanguage:
    """Each system's totals in each language. `on_batch` sees those of each batch before they are added."""
    sums: ByLanguage = {}
    vocabularies: dict[str, list[list[str]]] = {}
    origins = Origins(corpus.systems, corpus.files)

    def receive(more: ByLanguage) -> None:
        if jobs != 1:
            for language, systems in more.items():
                for batch in (batch for system in systems for batch in system.batches):
                    _share_vocabulary(batch, vocabularies.setdefault(language, []))
        if on_batch:
            on_batch(more)
        for language, systems in more.items():
            if language in sums:
                add_systems(sums[language], systems)
            else:
                sums[language] = systems

    work = partial(_score_batch, method, keep_pairs, origins)
    if of_recordings := method.recording_metrics():
        from normwer.scoring.recordings import by_recording

        recordings = by_recording(corpus, of_recordings)
        ends = set(accumulate(map(len, recordings)))
        batches = in_batches(chain.from_iterable(recordings), origins, ends)
    else:
        batches = in_batches(corpus.rows, origins)
    if jobs == 1:
        for rows in batches:
            receive(work(method.split(rows, corpus, keep_pairs)))
    else:
        from normwer.base.pipeline import Pipeline

        with Pipeline(work, jobs) as pipeline:
            for rows in batches:
                pipeline.put(method.split(rows, corpus, keep_pairs), receive)
    # A stream knows these only once it has been read.
    _add_unpaired(sums, corpus, method)
    return sums


def _add_unpaired(sums: ByLanguage, corpus: Corpus, method: Method) -> None:
    """Gives each language the ids that only one side had. It may have no other rows."""

    def systems_of(language: str) -> list[SystemResult]:
        if language not in sums:
            sums[language] = list(map(SystemResult, corpus.systems))
        return sums[language]

    if not method.is_auto:
        systems_of(ALL)
    for place, name in enumerate(corpus.systems):
        for kind, ids in (("missing", corpus.missing.get(name)), ("extra", corpus.extra.get(name))):
            for language, own in method.split_unpaired(kind, ids, corpus).items() if ids else ():
                setattr(systems_of(language)[place], kind, own)
    for systems in sums.values() if corpus.paired_by_order else ():
        for system in systems:
            system.paired_by_order = system.name in corpus.paired_by_order


def _score_batch(
    method: Method, keep_pairs: bool, origins: Origins, batch: dict[str, list[Row]]
) -> ByLanguage:
    """One batch's work, wherever it runs."""
    aligner = _aligners_for(method.profile) if isinstance(method.profile, AutoProfile) else aligner_for

    def scored(language: str, rows: list[Row]) -> list[SystemResult]:
        profile, metrics = method.of(language)
        batches = aligner(profile)(rows)
        named = zip(origins.systems, batches, strict=False)
        systems = [_system_result(name, batch, metrics, keep_pairs) for name, batch in named]
        for batch in batches:
            batch.spelled.clear()  # It has served all systems.
        return systems

    sums: ByLanguage = {}
    for language, rows in batch.items():
        try:
            sums[language] = scored(language, rows)
        except LimitError as error:
            raise origins.locate(partial(scored, language), rows, error) from None
    return sums


def _system_result(name: str, batch: Batch, metrics: Mapping[str, Metric], keep_pairs: bool) -> SystemResult:
    system = SystemResult(name, Totals.of(batch, metrics), batches=[batch] if keep_pairs else [])
    for metric in metrics.values():
        if isinstance(metric, RecordingMetric) and not system.assignments:
            system.assignments = metric.assignments(batch)
    return system


def _share_vocabulary(batch: Batch, known: list[list[str]]) -> None:
    """Each batch from a worker brings a copy of that worker's vocabulary, which can outweigh the batch.

    A vocabulary only grows, so one of the `known` lists can stand for all its copies.
    """
    shared = next((each for each in reversed(known) if all(map(eq, each, batch.vocabulary))), None)
    if shared is None:
        known.append(shared := [])
    shared += batch.vocabulary[len(shared) :]
    batch.vocabulary = shared
    if batch.tokens:
        _share_vocabulary(batch.tokens, known)
