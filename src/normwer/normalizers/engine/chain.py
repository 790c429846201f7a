"""Runs a profile's steps, in order, over many phrases at once. Each step gets the phrases that wake it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import accumulate, chain, groupby

import msgspec

from normwer.base.errors import ProfileError
from normwer.normalizers.engine.index import ClueIndex
from normwer.normalizers.engine.marks import Mark, marks_after, splice
from normwer.normalizers.engine.stages import Stage, stages_of
from normwer.normalizers.engine.step import Edit, Reach, Step

_EXTRA_SPACE = re.compile("  +")
# Where no islands are sought, trying up to so many rules is faster than asking the index.
_FEW_RULES = 6
_MOST_ROUTES = 5_000

_Waiting = dict[Stage, dict[tuple[int, ...], list[int]]]
"""The numbers of phrases, by the next stage that they wake and by the rules that they wake there."""


class Pass(msgspec.Struct):
    """What one step did to the phrase of one number. Closing up spaces is a pass with no name."""

    step: str
    number: int
    text: str
    edits: list[Edit]


class Drafts:
    """Phrases on their way through the chain, by number."""

    def __init__(self, phrases: Sequence[str], log: list[Pass] | None) -> None:
        self.texts, self.log = list(phrases), log
        self.marks: dict[int, list[Mark]] = {}
        self.with_extra_spaces: set[int] = set()
        # The steps that changed each phrase or its marks, as the bits of their positions.
        self.edited_by = [0] * len(phrases)
        # From the index. A stage's bits describe the text that the stage got, or would get now.
        self.clues: list[int] = []

    def edit(self, numbers: Sequence[int], text: str, edits: list[Edit], step: int, name: str) -> list[int]:
        """Apply edits to `text`, which has these phrases, one to a line. Give those that changed."""
        edited, has_readings = splice(text, edits, name)
        lines = edited.split("\n")
        if len(lines) != len(numbers):
            raise ProfileError(f"step {name!r} matches or writes a line break; use a space, not \\s")
        bit = 1 << step if name else 0
        has_marks = has_readings or not self.marks.keys().isdisjoint(numbers)
        if has_marks or self.log is not None:
            for number, own in self._by_phrase(numbers, edits):
                if self.log is not None:
                    self.log.append(Pass(name, number, self.texts[number], own))
                if has_marks and (
                    marks := marks_after(self.texts[number], own, self.marks.get(number, []), step)
                ):
                    self.marks[number] = marks
                    self.edited_by[number] |= bit
        changed = []
        for number, line in zip(numbers, lines, strict=True):
            if line != self.texts[number]:
                self.texts[number] = line
                self.edited_by[number] |= bit
                changed.append(number)
        if "  " in edited:
            self.with_extra_spaces.update(n for n, line in zip(numbers, lines, strict=True) if "  " in line)
        return changed

    def joined(self, numbers: Iterable[int]) -> str:
        return "\n".join(map(self.texts.__getitem__, numbers))

    def line_starts(self, numbers: Sequence[int]) -> list[int]:
        return list(accumulate([len(self.texts[number]) + 1 for number in numbers], initial=0))

    def _by_phrase(self, numbers: Sequence[int], edits: list[Edit]) -> Iterator[tuple[int, list[Edit]]]:
        """The edits of each phrase, with their offsets now counted from its start."""
        starts = self.line_starts(numbers)
        for line, group in groupby(edits, lambda edit: bisect_right(starts, edit.start) - 1):
            own = list(group)
            for edit in own:
                edit.start -= starts[line]
                edit.end -= starts[line]
            yield numbers[line], own

    def close_up_spaces(self) -> None:
        numbers, self.with_extra_spaces = sorted(self.with_extra_spaces), set()
        text = self.joined(numbers)
        # One edit for each space, so that none lies across the edge of a mark.
        runs = (range(match.start() + 1, match.end()) for match in _EXTRA_SPACE.finditer(text))
        self.edit(numbers, text, [Edit(at, at + 1, "") for run in runs for at in run], 0, "")


class Chain:
    """With `whole_lines`, nothing is cut, skipped or run in bulk. That is what all else must equal."""

    def __init__(self, steps: Sequence[tuple[str, Step]], whole_lines: bool = False) -> None:
        self.steps = list(steps)
        self._stages, self._whole_lines = stages_of(self.steps), whole_lines
        # Whether a line may be cut into phrases that are normalized apart.
        self.cuts_lines = not whole_lines and all(stage.is_local for stage in self._stages)
        # If so, each phrase's clues are kept up to date from the first stage to the last.
        self.has_islands = self.cuts_lines and any(stage.has_bridges for stage in self._stages)
        self._indexed = [
            stage
            for stage in self._stages
            if self.has_islands or (len(stage.footprints) > _FEW_RULES and not whole_lines)
        ]
        self.index = ClueIndex(self._stages[-1].end_bit if self._stages else 0)
        for stage in self._indexed:
            stage.enter(self.index, self.has_islands)
        self._trigger_bits = sum([stage.trigger_bits for stage in self._indexed])
        self._stage_of_bit = [stage for stage in self._stages for _ in range(stage.bits.bit_count())]
        self._first_woken = lru_cache(_MOST_ROUTES)(self._find_first_woken)
        # Of this chain's stages, in an index that it may share with a longer chain.
        self.bits = sum([stage.bits for stage in self._stages])

    def after(self, position: int) -> "Chain":
        """The chain of the steps after this one."""
        return self.without((2 << position) - 1)

    def without(self, positions: int) -> "Chain":
        """The chain without the steps at the positions of these bits. The others keep their positions."""
        rest = copy(self)
        rest._stages = [stage for stage in self._stages if not positions >> stage.position & 1]
        names = {stage.name for stage in rest._stages}
        rest.steps = [(name, step) for name, step in self.steps if name in names]
        rest.bits = sum([stage.bits for stage in rest._stages])
        return rest

    def run(self, phrases: Sequence[str], log: list[Pass] | None = None) -> Drafts:
        """Normalize each phrase by itself. Each step's edits are added to `log`, if there is one."""
        drafts, position = Drafts(phrases, log), 0
        waiting: _Waiting = {}
        if self.has_islands:
            drafts.clues = self.index.look_up("\n".join(phrases))
            self._route(range(len(phrases)), self.bits, drafts.clues, waiting)
        for stage in self._stages:
            if drafts.with_extra_spaces and stage.position != position:
                drafts.close_up_spaces()
            position = stage.position
            if stage not in self._indexed:
                self._run_rules(stage, range(len(stage.footprints)), range(len(phrases)), drafts)
                continue
            if not self.has_islands:
                drafts.clues = self.index.look_up("\n".join(drafts.texts))
                self._route(range(len(phrases)), stage.bits, drafts.clues, waiting)
            if stage in waiting:
                self._run_woken_rules(stage, drafts, waiting)
        if drafts.with_extra_spaces:
            drafts.close_up_spaces()
        return drafts

    def _route(self, numbers: Iterable[int], bits: int, clues: list[int], waiting: _Waiting) -> None:
        """Each phrase waits for the first of the stages with these bits at which it wakes a rule."""
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for number in numbers:
            groups[clues[number] & bits].append(number)
        for own, group in groups.items():
            if woken := self._first_woken(own):
                waiting.setdefault(woken[0], {}).setdefault(woken[1], []).extend(group)

    def _find_first_woken(self, clues: int) -> tuple[Stage, tuple[int, ...]] | None:
        while triggers := clues & self._trigger_bits:
            stage = self._stage_of_bit[(triggers & -triggers).bit_length() - 1]
            if rules := stage.rules_woken_by(clues & stage.bits):
                return stage, rules
            clues &= stage.later_bits
        return None

    def _run_woken_rules(self, stage: Stage, drafts: Drafts, waiting: _Waiting) -> None:
        by_rules, changed = waiting.pop(stage), list[int]()
        for rules, numbers in by_rules.items():
            changed += self._run_rules(stage, rules, numbers, drafts)
        if self.has_islands and stage.later_bits:
            if changed:
                _renew_clues(stage, changed, self.index.look_up(drafts.joined(changed)), drafts.clues)
            later = stage.later_bits & self.bits
            self._route(chain.from_iterable(by_rules.values()), later, drafts.clues, waiting)

    def _run_rules(
        self, stage: Stage, rules: Sequence[int], numbers: Sequence[int], drafts: Drafts
    ) -> list[int]:
        """Give the numbers of the phrases that changed."""
        changed: list[int] = []
        batches: Iterable[Sequence[int]] = [numbers]
        if self._whole_lines or not stage.step.local or not stage.spilling_rules.isdisjoint(rules):
            batches = zip(numbers)
        elif drafts.marks and len(numbers) > 1:
            # Edits take longer to apply where there are marks, so those phrases go apart.
            marked = drafts.marks.keys() & numbers
            batches = filter(None, [sorted(marked), [number for number in numbers if number not in marked]])
        for batch in batches:
            text = drafts.joined(batch)
            if stage.has_reach and self.has_islands:
                _note_reach(stage, text, batch, drafts)
            if edits := list(stage.step.edits_by(rules, text)):
                changed += drafts.edit(batch, text, edits, stage.position, stage.name)
        return changed


def _note_reach(stage: Stage, text: str, numbers: Sequence[int], drafts: Drafts) -> None:
    if found := list(stage.step.reach_of_phrases(text)):
        starts = drafts.line_starts(numbers)
        for position, reach in found:
            line = bisect_right(starts, position) - 1
            is_first = is_last = False
            if reach is Reach.NEIGHBOURS:
                is_first = " " not in text[starts[line] : position].lstrip()
                is_last = " " not in text[position : starts[line + 1]].rstrip()
            drafts.clues[numbers[line]] |= stage.clues_for(reach, is_first, is_last)


def _renew_clues(stage: Stage, numbers: Sequence[int], found: list[int], clues: list[int]) -> None:
    """The stages after this one get other text."""
    kept, renewed = stage.settled_clues, stage.open_clues
    for number, new in zip(numbers, found, strict=True):
        clues[number] = clues[number] & kept | new & renewed
