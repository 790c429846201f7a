"""Says whose text is past a limit: its file, its system and its utterance."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from normwer.base.errors import LimitError
from normwer.normalizers.engine.limits import limit_met, narrow_down
from normwer.utterance import Row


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
