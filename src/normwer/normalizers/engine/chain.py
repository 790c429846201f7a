"""Runs a profile's steps, in order, over many pieces of text at once."""

import re
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from normwer.base.errors import ProfileError
from normwer.normalizers.engine.islands import Needs
from normwer.normalizers.engine.marks import Mark, splice
from normwer.normalizers.engine.step import Edit, Reach, Step

_EXTRA_SPACE = re.compile("  +")


class Pass(msgspec.Struct):
    """What one step did. Closing up spaces is a pass with no name."""

    step: str
    text: str
    edits: list[Edit]


class Chain:
    def __init__(self, steps: Sequence[tuple[str, Step]]) -> None:
        self.steps = list(steps)
        self.local = all(step.local for _, step in self.steps)
        self._reaching = [type(step).reach is not Step.reach for _, step in self.steps]

    def run(
        self, units: list[str], needs: dict[int, Needs] | None = None, log: list[Pass] | None = None
    ) -> tuple[str, list[Mark]]:
        """Normalize the units, one to a line. Fill `needs`, by line, and `log` where they are given."""
        text = "\n".join(units)
        marks: list[Mark] = []
        for index, (name, step) in enumerate(self.steps):
            if needs is not None and self._reaching[index] and (found := step.reach(text)):
                _note_needs(text, found, index, needs)
            edits = list(step.edits(text) if step.local else _edits_by_line(step, text))
            while edits:
                if log is not None:
                    log.append(Pass(name, text, edits))
                text, marks = splice(text, edits, marks, index)
                if text.count("\n") != len(units) - 1:
                    raise ProfileError(f"step {name!r} matches or writes a line break; use a space, not \\s")
                name, edits = "", _close_up(text) if "  " in text else []
        return text, marks


def _edits_by_line(step: Step, text: str) -> Iterator[Edit]:
    offset = 0
    for line in text.split("\n"):
        for edit in step.edits(line):
            edit.start += offset
            edit.end += offset
            yield edit
        offset += len(line) + 1


def _close_up(text: str) -> list[Edit]:
    # One edit for each space, so that none lies across the edge of a mark.
    runs = (range(match.start() + 1, match.end()) for match in _EXTRA_SPACE.finditer(text))
    return [Edit(position, position + 1, "") for run in runs for position in run]


def _note_needs(text: str, found: Iterable[tuple[int, Reach]], step: int, needs: dict[int, Needs]) -> None:
    line = done = 0
    widest: dict[int, Reach] = {}
    for position, reach in sorted(found):
        line += text.count("\n", done, position)
        done = position
        widest[line] = max(reach, widest.get(line, reach))
    for line, reach in widest.items():
        needs[line] = (*needs.get(line, ()), (step, reach))
