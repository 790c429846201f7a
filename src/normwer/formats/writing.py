"""Writes a file again in its own format, with its text normalized."""

import io
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import accumulate, islice
from typing import Any, TextIO

from normwer.base import OnProgress
from normwer.base.errors import InputError, LimitError, option, quoted
from normwer.base.output import write_atomically
from normwer.base.pipeline import Pipeline
from normwer.formats.format import FORMATS, STDIN, Fields, InputFile, Task, UnwritableError, packed, packer_of
from normwer.formats.joining.metadata import Metadata
from normwer.formats.joining.sides import format_of
from normwer.formats.readers.columns import TableColumns
from normwer.normalizers.auto import AutoProfile, known_language, language_fault
from normwer.normalizers.engine.limits import TextLimitError
from normwer.normalizers.profile import Profile

Fill = Callable[[list[str]], str]
_IdOrLine = str | int | None

_MOST_WAITING = 5_000
_MOST_READS = 16
# A longer run of timed words is normalized in parts, to stay under the limit on one utterance.
_WORDS_AT_ONCE = 50_000


class _BatchRewriter:
    """The `Rewriter` that formats get. Parts wait to be normalized together."""

    def __init__(
        self, file: InputFile, profile: Profile | AutoProfile, stream: TextIO, jobs: int | None
    ) -> None:
        self.file, self.profile, self.stream = file, profile, stream
        self.finder = _LanguageFinder(file) if isinstance(profile, AutoProfile) else None
        self.needs_fields = self.finder is not None
        self.on_progress: OnProgress = lambda _: None
        self._reads = 0
        self.pipeline = Pipeline(partial(_normalized, profile, file.name), jobs)
        self._texts: list[str] = []
        self._places: list[_IdOrLine] = []
        self._languages: list[str] = []
        self._waiting: list[tuple[int, Fill]] = []

    def put(self, texts: Sequence[str], fill: Fill, id: str = "", fields: Sequence[Fields] = ()) -> None:
        if self.finder:
            self._languages += self.languages_of(fields or [{}] * len(texts), id)
        self._texts += texts
        self._places += [id or self.file.line] * len(texts)
        self._waiting.append((len(texts), fill))
        if len(self._waiting) >= _MOST_WAITING:
            self.flush()

    def languages_of(self, fields: Sequence[Fields], id: str = "") -> list[str]:
        return [self.finder.language_of(each, id) for each in fields] if self.finder else []

    def write(self, text: str) -> None:
        self.put((), lambda _: text)

    def words_by_source(self, words: Sequence[str]) -> list[list[str]]:
        if isinstance(self.profile, AutoProfile):
            problem = f"the format {self.file.format} has no field for a language"
            raise InputError(f"{problem}; name one as the " + option("profile"), self.file.name)
        made: list[list[str]] = [[] for _ in words]
        for first in range(0, len(words), _WORDS_AT_ONCE):
            part = words[first : first + _WORDS_AT_ONCE]
            starts = list(accumulate(len(word) + 1 for word in part[:-1]))
            place = 0
            try:
                tokens = self.profile.explain(" ".join(part), readings=False).tokens
            except LimitError as error:
                raise _past_limit(error, part[0], None, self.file.name) from None
            for token in tokens:
                place = max(place, bisect_right(starts, token.start))
                made[first + place].append(token.text)
        return made

    def flush(self) -> None:
        task, waiting = (self._texts, self._places, self._languages), self._waiting
        self._texts, self._places, self._languages, self._waiting, self._reads = [], [], [], [], 0
        if waiting:
            self.pipeline.put(task, partial(self._write, waiting))

    def flush_if_due(self) -> None:
        self._reads += 1
        if self._reads >= _MOST_READS:
            self.flush()

    def _write(self, waiting: list[tuple[int, Fill]], normalized: list[str]) -> None:
        texts = iter(normalized)
        self.stream.write("".join([fill(list(islice(texts, count))) for count, fill in waiting]))
        self.stream.flush()
        self.on_progress(len(waiting))


class _LanguageFinder:
    """Finds a row's language as scoring does: in its fields, or in a table of metadata."""

    def __init__(self, file: InputFile) -> None:
        self._file, options = file, file.options
        self._table = Metadata(InputFile(options.metadata, options, "metadata")) if options.metadata else None
        self._columns = lru_cache(1000)(lambda names: TableColumns(names, file))
        self.met: set[str] = set()

    def language_of(self, fields: Fields, id: str) -> str:
        if self._table:
            fields = self._table.added_to(*self._keyed(fields, id)) or fields
        if not (language := known_language(fields)):
            advice = "give a table with a column `language`, or one to join on id with " + option("metadata")
            name = f"utterance {own}" if (own := self._keyed(fields, id)[0]) else "this row"
            raise self._file.error(f"{name} " + language_fault(fields, advice))
        self.met.add(language)
        return language

    def _keyed(self, fields: Fields, id: str) -> tuple[str, Mapping[str, Any]]:
        """Its id, and its fields with the speaker and the recording under those names."""
        if not fields:
            return id, fields
        columns = self._columns(tuple(fields))
        key = columns.id() or columns.first("file")
        fixed = {field: fields[name] for field, name in columns.fixed.items()}
        return id or (str(fields[key]).strip() if key else ""), {**fields, **fixed}


def _normalized(profile: Profile | AutoProfile, file_name: str, task: Task) -> list[str]:
    texts, places, languages = task
    if isinstance(profile, Profile):
        return _under(profile, file_name, texts, places)
    by_language: dict[str, list[int]] = {}
    for number, language in enumerate(languages):
        by_language.setdefault(language, []).append(number)
    made = texts.copy()
    for language, numbers in by_language.items():
        own = _under(
            profile.of(language), file_name, [texts[n] for n in numbers], [places[n] for n in numbers]
        )
        for number, text in zip(numbers, own, strict=True):
            made[number] = text
    return made


def _under(profile: Profile, file_name: str, texts: list[str], places: Sequence[_IdOrLine]) -> list[str]:
    try:
        return profile.normalize_all(texts)
    except TextLimitError as error:
        raise _past_limit(error.reason, texts[error.index], places[error.index], file_name) from None


def _past_limit(reason: object, text: str, place: _IdOrLine, file_name: str) -> LimitError:
    if isinstance(place, str):
        return LimitError(f"utterance {place}: {reason}", file_name)
    return LimitError(f"the utterance that starts {quoted(text[:30])}: {reason}", file_name, place)


def rewrite(
    file: InputFile,
    profile: Profile | AutoProfile,
    output: TextIO,
    on_progress: OnProgress | None = None,
    jobs: int | None = 1,
) -> set[str]:
    """Gives the languages that `auto` met.

    A pipe is answered before each read, which may wait, unless several `jobs` are asked for.
    """
    write = FORMATS[format_of(file)].rewrite
    if write is None:
        raise UnwritableError(f"the format {file.format} can be read but not written", file.name)
    is_prompt = file.is_pipe and jobs in (None, 1)
    rewriter = _BatchRewriter(file, profile, output, 1 if is_prompt else jobs)
    rewriter.on_progress = on_progress or rewriter.on_progress
    file.before_read = rewriter.flush if is_prompt else rewriter.flush_if_due
    with rewriter.pipeline:
        write(file, rewriter)
        rewriter.flush()
    return rewriter.finder.met if rewriter.finder else set()


@contextmanager
def open_output(path: str | None, inputs: list[str]) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, so that the output can be read back."""
    if path is None or path == STDIN:
        with _as_text(sys.stdout.buffer) as stream:
            yield stream
        return
    with write_atomically(path, inputs) as file:
        if packer := packer_of(path):
            with packed(packer, file.buffer) as binary, _as_text(binary) as stream:
                yield stream
        else:
            yield file


@contextmanager
def _as_text(binary: Any) -> Iterator[TextIO]:
    stream = io.TextIOWrapper(binary, "utf-8", "backslashreplace", newline="")
    try:
        yield stream
    finally:
        stream.detach()  # Flushes, and leaves `binary` open.
