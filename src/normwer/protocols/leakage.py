"""Lists the test utterances that occur in a training text, which is read once, as a stream."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from normwer.analysis.leakage import SEED, Leakage, LeakSearch
from normwer.base import FilePath, OnProgress
from normwer.base.errors import InputError, Option, option, rewording
from normwer.formats import InputFile, ReadOptions
from normwer.formats.format import STDIN
from normwer.formats.joining.metadata import Metadata
from normwer.formats.joining.sides import empty_error, utterances_in
from normwer.formats.readers.folder import files_in
from normwer.normalizers.auto import known_language
from normwer.normalizers.engine.limits import TextLimitError
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.protocols.definition import as_key, part_name
from normwer.protocols.plan import open_plan
from normwer.scoring.method import no_language_error
from normwer.scoring.scorer import Origins, in_batches
from normwer.utterance import Utterance

SIMILARITY = 0.8


def find_leaks(
    test: FilePath,
    training: FilePath | Sequence[FilePath],
    profile: FilePath | Profile | None = None,
    *,
    similarity: float = SIMILARITY,
    shortest: int | None = None,
    reading: ReadOptions | None = None,
    training_reading: ReadOptions | None = None,
    data: FilePath | None = None,
    on_progress: OnProgress | None = None,
) -> Leakage:
    """`test` is a file of references, or a protocol, whose sets each bring their own profile.

    >>> _ = Path("test.txt").write_text("The quick brown fox jumps over it.")
    >>> _ = Path("training.txt").write_text("and then the quick brown fox jumps over it again")
    >>> [(leak.id, leak.kind) for leak in find_leaks("test.txt", "training.txt").leaks]
    [('1', 'exact')]
    """
    if not 0.7 <= similarity <= 1:
        raise InputError(f"similarity is a number from 0.7 to 1, such as 0.8, not {similarity}")
    if shortest is not None and shortest < SEED:
        raise InputError(f"shortest must be at least {SEED}, not {shortest}")
    tests = _tests(os.fspath(test), profile, reading or ReadOptions(), data)
    paths = [training] if isinstance(training, str | os.PathLike) else training
    with rewording(_of_training):
        files = [file for path in paths for file in _training_files(path, training_reading or ReadOptions())]
        searches = {name: LeakSearch(*given, similarity, shortest) for name, given in tests.items()}
        lines = sum(_scan(file, searches.values(), on_progress) for file in files)
    if not lines:
        raise InputError("there is no training text", files[0].name if files else None)
    return Leakage(lines, similarity, [search.findings(name) for name, search in searches.items()])


def _training_files(path: FilePath, reading: ReadOptions) -> list[InputFile]:
    file = InputFile(path, reading)
    if file.path != STDIN and not os.path.exists(file.path):
        raise file.error("cannot be found")
    # Read as a whole, a folder would give each of its texts as one long utterance.
    parts = [InputFile(part.path, reading) for part in files_in(file)] if file.is_folder else [file]
    if not parts:
        raise empty_error(file)
    return parts


def _scan(file: InputFile, searches: Collection[LeakSearch], on_progress: OnProgress | None) -> int:
    """Gives the number of its lines."""
    lines, origins = 0, Origins(files=[file.name])
    profiles = dict.fromkeys(search.profile for search in searches)
    for rows in in_batches(zip(utterances_in(file)), origins):
        texts, places = [row[0].text for row in rows], [row[0].id for row in rows]
        try:
            normalized = {profile: profile.normalize_all(texts) for profile in profiles}
        except TextLimitError as error:
            raise origins.error(rows[error.index], 0, error.reason) from None
        for search in searches:
            search.scan(file.name, normalized[search.profile], places, continues=lines > 0)
        lines += len(rows)
        if on_progress:
            on_progress(len(rows))
    return lines


def _of_training(named: Option) -> Option:
    """The readers' advice names the options of the test file."""
    return Option(f"training_reading.{named.name}", named.value)


def _tests(
    path: str, profile: FilePath | Profile | None, reading: ReadOptions, data: FilePath | None
) -> dict[str, tuple[list[Utterance], Profile]]:
    if not path.lower().endswith((".yaml", ".yml")) and Path(path).name != "lock.json":
        if data is not None:
            raise InputError(option("data") + " goes with a protocol, and this is a file of references", path)
        file = InputFile(path, reading, "reference")
        return {file.stem: (_references(file), load_profile(profile or DEFAULT_PROFILE))}
    if profile is not None or reading != ReadOptions():
        message = "a protocol names its own profiles and formats, so it takes no options for them"
        raise InputError(message, path)
    plan, tests = open_plan(Path(path), data), {}
    for dataset in plan.protocol.sets:
        file = InputFile(plan.data.require(dataset.reference), dataset.read, "reference")
        with rewording(as_key):
            references, own = _references(file), plan.profiles[dataset.name]
            if isinstance(own, Profile):
                tests[str(dataset.name)] = references, own
                continue
            for language, part in _by_language(references, file, plan.data.reading(dataset)).items():
                tests[part_name(dataset.name, language)] = part, own.of(language)
    return tests


def _by_language(
    references: list[Utterance], file: InputFile, read: ReadOptions
) -> dict[str, list[Utterance]]:
    table = Metadata(InputFile(read.metadata, read, "metadata")) if read.metadata else None
    parts: dict[str, list[Utterance]] = {}
    for said in references:
        fields = (table and table.added_to(said.id, said.fields or {})) or said.fields
        if not (language := known_language(fields)):
            raise no_language_error(said.id, fields, file.name)
        parts.setdefault(language, []).append(said)
    return dict(sorted(parts.items()))


def _references(file: InputFile) -> list[Utterance]:
    if not (utterances := list(utterances_in(file))):
        raise empty_error(file)
    return utterances
