"""Gives each rule of a chain its bits in one index, so that a text's clues say which rules to try."""

from collections.abc import Sequence
from functools import cache

from normwer.normalizers.engine.clues import ANYTHING, NOTHING, Bridge
from normwer.normalizers.engine.index import ClueIndex
from normwer.normalizers.engine.step import Reach, Step

# The bridges that `Step.reach` can ask for. No clue stands for NOTHING: the stage sets those bits itself.
_REACH_BRIDGES = (
    Bridge(NOTHING, NOTHING),
    Bridge(ANYTHING, NOTHING),
    Bridge(NOTHING, ANYTHING),
    Bridge(ANYTHING, ANYTHING),
)


class Stage:
    """A step, or one turn of it. A rule has a bit for each of its bridges, and its trigger sets them all."""

    def __init__(self, position: int, name: str, step: Step, first_bit: int) -> None:
        self.position, self.name, self.step = position, name, step
        self.footprints = list(step.footprints())
        self.is_local = step.local and all(each.trigger != ANYTHING for each in self.footprints)
        self.has_reach = step.has_reach
        self.has_bridges = self.has_reach or any(each.bridges for each in self.footprints)
        self.rule_bits: list[int] = []
        self.first_bit = self.end_bit = first_bit
        for footprint in self.footprints:
            self.rule_bits.append(self._take_bits(len(footprint.bridges) or 1))
        self.bits = sum(self.rule_bits)
        self._reach_bits = [self._take_bits(1) for _ in _REACH_BRIDGES if self.has_reach]
        pairs = list(zip(self.footprints, self.rule_bits, strict=True))
        # The rules that are tried on every text, and those that take their lines one by one.
        self.sleepless = sum(bits for footprint, bits in pairs if footprint.trigger == ANYTHING)
        self.spilling = sum(bits for footprint, bits in pairs if footprint.spills)
        self.is_sleepless = bool(self.sleepless) or not self.footprints
        self.rules_in = cache(self._rules_in)

    def _take_bits(self, number: int) -> int:
        self.end_bit += number
        return (1 << self.end_bit) - (1 << self.end_bit - number)

    def _rules_in(self, woken: int) -> list[int]:
        return [number for number, bits in enumerate(self.rule_bits) if woken & bits]

    def enter(self, index: ClueIndex) -> None:
        self.up_to_here = index.in_all_fields((1 << self.end_bit) - 1)
        self.later = index.all_bits - self.up_to_here
        for footprint, bits in zip(self.footprints, self.rule_bits, strict=True):
            index.add(footprint.trigger, bits)
            lowest = bits & -bits
            for number, bridge in enumerate(footprint.bridges):
                index.add_bridge(bridge, lowest << number)
        for bridge, bit in zip(_REACH_BRIDGES, self._reach_bits, strict=False):
            index.add_bridge(bridge, bit)

    def clues_for(self, reach: Reach, phrase: str, position: int, index: ClueIndex) -> int:
        """The bits for what `Step.reach` answered for a position in a phrase."""
        row, left, right, line = self._reach_bits
        if reach is Reach.LINE:
            return line
        clues = index.at_start(row) | index.at_end(row)
        if reach is Reach.NEIGHBOURS and " " not in phrase[:position].lstrip():
            clues |= left | index.at_start(left)
        if reach is Reach.NEIGHBOURS and " " not in phrase[position:].rstrip():
            clues |= right | index.at_end(right)
        return clues if reach is Reach.COMPANION else clues | row


def stages_of(steps: Sequence[tuple[str, Step]]) -> list[Stage]:
    stages: list[Stage] = []
    for position, (name, step) in enumerate(steps):
        for turn in step.turns():
            stages.append(Stage(position, name, turn, stages[-1].end_bit if stages else 0))
    return stages


def index_of(stages: Sequence[Stage]) -> ClueIndex:
    index = ClueIndex(stages[-1].end_bit)
    for stage in stages:
        stage.enter(index)
    return index
