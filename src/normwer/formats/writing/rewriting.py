"""Writes a file again in its own format, with its text normalized."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import TextIO

from normwer.base.errors import LimitError, quoted
from normwer.base.pipeline import Pipeline
from normwer.formats.format import FORMATS, InputFile, UnwritableError
from normwer.formats.joining.loading import format_of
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
        self,
        file: InputFile,
        profile: Profile,
        output: TextIO,
        on_progress: Callable[[int], object],
        jobs: int | None,
    ) -> None:
        self.file, self.profile, self.stream, self.on_progress = file, profile, output, on_progress
        self._jobs, self._reads = jobs, 0
        self.in_order = self.pipeline()
        self._texts: list[str] = []
        self._places: list[_IdOrLine] = []
        self._waiting: list[tuple[int, Fill]] = []

    def put(self, texts: Sequence[str], fill: Fill, id: str = "") -> None:
        self._texts += texts
        self._places += [id or self.file.line] * len(texts)
        self._waiting.append((len(texts), fill))
        if len(self._waiting) >= _MOST_WAITING:
            self.flush()

    def write(self, text: str) -> None:
        self.put((), lambda _: text)

    def words_by_source(self, words: Sequence[str]) -> list[list[str]]:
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

    def pipeline(self) -> Pipeline[tuple[list[str], Sequence[_IdOrLine]], list[str]]:
        return Pipeline(partial(_normalized, self.profile, self.file.name), self._jobs)

    def flush(self) -> None:
        task, waiting = (self._texts, self._places), self._waiting
        self._texts, self._places, self._waiting, self._reads = [], [], [], 0
        if waiting:
            self.in_order.put(task, partial(self._write, waiting))

    def flush_if_due(self) -> None:
        self._reads += 1
        if self._reads >= _MOST_READS:
            self.flush()

    def _write(self, waiting: list[tuple[int, Fill]], normalized: list[str]) -> None:
        done, parts = 0, []
        for count, fill in waiting:
            parts.append(fill(normalized[done : done + count]))
            done += count
        self.stream.write("".join(parts))
        self.stream.flush()
        self.on_progress(len(waiting))


def _normalized(profile: Profile, file_name: str, task: tuple[list[str], Sequence[_IdOrLine]]) -> list[str]:
    texts, places = task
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
    profile: Profile,
    output: TextIO,
    on_progress: Callable[[int], object] | None = None,
    jobs: int | None = 1,
) -> None:
    """A pipe is answered before each read, which may wait, unless several `jobs` are asked for."""
    write = FORMATS[format_of(file)].rewrite
    if write is None:
        raise UnwritableError(f"the format {file.format} can be read but not written", file.name)
    is_prompt = file.is_pipe and jobs in (None, 1)
    rewriter = _BatchRewriter(
        file, profile, output, on_progress or (lambda _: None), 1 if is_prompt else jobs
    )
    file.before_read = rewriter.flush if is_prompt else rewriter.flush_if_due
    with rewriter.in_order:
        write(file, rewriter)
        rewriter.flush()
