"""Runs a profile's steps, in order, over many phrases at once. Each step gets the phrases that wake it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import accumulate, compress, groupby
from operator import or_

import msgspec

from normwer.base.errors import ProfileError
from normwer.normalizers.engine.index import ClueIndex
from normwer.normalizers.engine.marks import Mark, marks_after, splice
from normwer.normalizers.engine.stages import Stage, index_of, stages_of
from normwer.normalizers.engine.step import Edit, Step

_EXTRA_SPACE = re.compile("  +")
# Up to so many rules, trying each is faster than asking the index.
_FEW_RULES = 6


class Pass(msgspec.Struct):
    """What one step did to the phrase of one number. Closing up spaces is a pass with no name."""

    step: str
    number: int
    text: str
    edits: list[Edit]


class Drafts:
    """Phrases on their way through the chain, by number."""

    def __init__(self, phrases: Sequence[str], index: ClueIndex | None, log: list[Pass] | None) -> None:
        self.texts = list(phrases)
        self.marks: dict[int, list[Mark]] = {}
        # A stage's bits describe the text that the stage gets, or got.
        self.clues = index.look_up("\n".join(phrases)) if index else []
        self.all_clues = reduce(or_, self.clues) if index else -1
        self.with_extra_spaces: set[int] = set()
        self.log = log

    def edit(self, numbers: Sequence[int], text: str, edits: list[Edit], step: int, name: str) -> str:
        """Apply edits to `text`, which holds these phrases, one to a line. Give the new text."""
        edited, has_readings = splice(text, edits)
        lines = edited.split("\n")
        if len(lines) != len(numbers):
            raise ProfileError(f"step {name!r} matches or writes a line break")
        if has_readings or self.log is not None or not self.marks.keys().isdisjoint(numbers):
            for number, own in self._by_phrase(numbers, edits):
                if self.log is not None:
                    self.log.append(Pass(name, number, self.texts[number], own))
                if marks := marks_after(self.texts[number], own, self.marks.get(number, []), step):
                    self.marks[number] = marks
        if "  " in edited:
            self.with_extra_spaces.update(n for n, line in zip(numbers, lines, strict=True) if "  " in line)
        for number, line in zip(numbers, lines, strict=True):
            self.texts[number] = line
        return edited

    def line_starts(self, numbers: Sequence[int]) -> list[int]:
        return list(accumulate([len(self.texts[number]) + 1 for number in numbers], initial=0))

    def _by_phrase(self, numbers: Sequence[int], edits: list[Edit]) -> Iterator[tuple[int, list[Edit]]]:
        """The edits of each phrase, with their offsets now counted from its start."""
        if len(numbers) == 1:
            yield numbers[0], edits
            return
        starts = self.line_starts(numbers)
        for line, group in groupby(edits, lambda edit: bisect_right(starts, edit.start) - 1):
            own = list(group)
            for edit in own:
                edit.start -= starts[line]
                edit.end -= starts[line]
            yield numbers[line], own

    def close_up_spaces(self) -> None:
        numbers, self.with_extra_spaces = sorted(self.with_extra_spaces), set()
        text = "\n".join(map(self.texts.__getitem__, numbers))
        # One edit for each space, so that none lies across the edge of a mark.
        runs = (range(match.start() + 1, match.end()) for match in _EXTRA_SPACE.finditer(text))
        self.edit(numbers, text, [Edit(at, at + 1, "") for run in runs for at in run], 0, "")


class Chain:
    """With `whole_lines`, nothing is cut, skipped or run in bulk. That is what all else must equal."""

    def __init__(self, steps: Sequence[tuple[str, Step]], whole_lines: bool = False) -> None:
        self.steps = list(steps)
        self._stages, self._whole_lines = stages_of(self.steps), whole_lines
        rules = sum(len(stage.footprints) for stage in self._stages)
        needs_index = rules > _FEW_RULES or any(stage.has_bridges for stage in self._stages)
        self.index = index_of(self._stages) if needs_index and not whole_lines else None

    @property
    def cuts_lines(self) -> bool:
        """Whether a line may be cut into phrases that are normalized apart."""
        return not self._whole_lines and all(stage.is_local for stage in self._stages)

    @property
    def bits(self) -> int:
        """The bits of this chain's stages, in an index that it may share with a longer chain."""
        return (1 << self._stages[-1].end_bit) - (1 << self._stages[0].first_bit) if self._stages else 0

    def after(self, position: int) -> "Chain":
        """The chain of the steps after this one."""
        rest = copy(self)
        rest._stages = [stage for stage in self._stages if stage.position > position]
        return rest

    def run(self, phrases: Sequence[str], log: list[Pass] | None = None) -> Drafts:
        """Normalize each phrase by itself. Each step's edits are added to `log`, if there is one."""
        drafts, position = Drafts(phrases, self.index, log), 0
        for stage in self._stages:
            if drafts.with_extra_spaces and stage.position != position:
                drafts.close_up_spaces()
            position = stage.position
            if drafts.all_clues & stage.trigger_bits or stage.is_always_awake:
                for rules, numbers in self._by_woken_rules(stage, drafts):
                    in_bulk = stage.step.local and stage.spilling_rules.isdisjoint(rules)
                    for batch in [numbers] if in_bulk and not self._whole_lines else zip(numbers):
                        self._run_stage(stage, rules, batch, drafts)
        if drafts.with_extra_spaces:
            drafts.close_up_spaces()
        return drafts

    def _by_woken_rules(self, stage: Stage, drafts: Drafts) -> list[tuple[Sequence[int], Sequence[int]]]:
        """The numbers of some rules, each time with the numbers of the phrases that wake just those."""
        awake: Iterable[int] = range(len(drafts.texts))
        if self.index is None or not stage.footprints:
            return [(range(len(stage.footprints)), list(awake))]
        clues, marks, groups = drafts.clues, drafts.marks, defaultdict(list)
        if not stage.is_always_awake:
            awake = compress(awake, map(stage.trigger_bits.__and__, clues))
        for number in awake:
            # Phrases with marks stay apart, since their edits take longer to apply.
            groups[stage.rules_woken_by(clues[number] & stage.bits), number in marks].append(number)
        return [(rules, numbers) for (rules, _), numbers in groups.items() if rules]

    def _run_stage(self, stage: Stage, rules: Sequence[int], numbers: Sequence[int], drafts: Drafts) -> None:
        text = "\n".join(map(drafts.texts.__getitem__, numbers))
        if stage.has_reach and self.index is not None:
            _note_reach(stage, text, numbers, drafts, self.index)
        if edits := list(stage.step.edits_by(rules, text)):
            edited = drafts.edit(numbers, text, edits, stage.position, stage.name)
            if self.index is not None and stage is not self._stages[-1]:
                _renew_clues(stage, numbers, edited, drafts, self.index)


def _note_reach(stage: Stage, text: str, numbers: Sequence[int], drafts: Drafts, index: ClueIndex) -> None:
    if found := list(stage.step.reach(text)):
        starts = drafts.line_starts(numbers)
        for position, reach in found:
            line = bisect_right(starts, position) - 1
            phrase, at = drafts.texts[numbers[line]], position - starts[line]
            drafts.clues[numbers[line]] |= stage.clues_for(reach, phrase, at, index)


def _renew_clues(stage: Stage, numbers: Sequence[int], edited: str, drafts: Drafts, index: ClueIndex) -> None:
    """The stages after this one get other text."""
    clues, kept, renewed = drafts.clues, stage.up_to_here, stage.later
    for number, found in zip(numbers, all_found := index.look_up(edited), strict=True):
        clues[number] = clues[number] & kept | found & renewed
    drafts.all_clues = reduce(or_, all_found, drafts.all_clues)
