"""Writes a file again in its own format, with its text normalized."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import TextIO

from normwer.errors import InputError
from normwer.formats.format import FORMATS
from normwer.formats.inputfile import InputFile
from normwer.formats.joining.loading import format_of
from normwer.normalizers.profile import Profile
from normwer.running.pipeline import Pipeline

Fill = Callable[[list[str]], str]

_MOST_WAITING = 5_000
_MOST_READS = 16
# A longer run of timed words is normalized in parts, to stay under the limit on one utterance.
_WORDS_AT_ONCE = 50_000


class Rewriter:
    """Takes a file's parts in order. They wait to be normalized together."""

    def __init__(
        self, profile: Profile, output: TextIO, on_progress: Callable[[int], object], jobs: int | None
    ) -> None:
        self.profile, self.output, self.on_progress = profile, output, on_progress
        self._jobs, self._reads = jobs, 0
        self.in_order = self.pipeline()
        self._texts: list[str] = []
        self._waiting: list[tuple[int, Fill]] = []

    def put(self, texts: Sequence[str], fill: Fill) -> None:
        """`fill` gets the normalized texts, and gives what to write."""
        self._texts += texts
        self._waiting.append((len(texts), fill))
        if len(self._waiting) >= _MOST_WAITING:
            self.flush()

    def put_line(self, id: str, text: str) -> None:
        self.put((text,), lambda made: f"{id} {made[0]}\n" if id and made[0] else f"{id}{made[0]}\n")

    def write(self, text: str) -> None:
        self.put((), lambda _: text)

    def words_by_source(self, words: Sequence[str]) -> list[list[str]]:
        """Normalize words as running text, and give each one the output words that began in it."""
        made: list[list[str]] = [[] for _ in words]
        for first in range(0, len(words), _WORDS_AT_ONCE):
            part = words[first : first + _WORDS_AT_ONCE]
            starts = list(accumulate(len(word) + 1 for word in part[:-1]))
            place = 0
            for token in self.profile.explain(" ".join(part), readings=False).tokens:
                place = max(place, bisect_right(starts, token.start))
                made[first + place].append(token.text)
        return made

    @staticmethod
    def cannot_write(what: str, file: InputFile) -> InputError:
        return InputError(
            f"{what} can be read but not written; to get its normalized text, add --against and a reference",
            file.name,
        )

    def pipeline(self) -> Pipeline[list[str], list[str]]:
        """Normalizes lists of texts, in as many processes as were asked for."""
        return Pipeline(self.profile.normalize_all, self._jobs)

    def flush(self) -> None:
        texts, waiting, self._texts, self._waiting, self._reads = self._texts, self._waiting, [], [], 0
        if waiting:
            self.in_order.put(texts, partial(self._write, waiting))

    def flush_if_due(self) -> None:
        self._reads += 1
        if self._reads >= _MOST_READS:
            self.flush()

    def _write(self, waiting: list[tuple[int, Fill]], normalized: list[str]) -> None:
        done, parts = 0, []
        for count, fill in waiting:
            parts.append(fill(normalized[done : done + count]))
            done += count
        self.output.write("".join(parts))
        self.output.flush()
        self.on_progress(len(waiting))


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
        raise Rewriter.cannot_write(f"the format {file.format}", file)
    is_prompt = file.is_pipe and jobs in (None, 1)
    rewriter = Rewriter(profile, output, on_progress or (lambda _: None), 1 if is_prompt else jobs)
    file.before_read = rewriter.flush if is_prompt else rewriter.flush_if_due
    with rewriter.in_order:
        write(file, rewriter)
        rewriter.flush()
