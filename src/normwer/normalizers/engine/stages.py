"""Gives each rule of a chain its bits in one index, so that a text's clues say which rules to try."""

from collections.abc import Sequence
from functools import cache

from normwer.normalizers.engine.clues import ANYTHING, NOTHING, Bridge, Footprint
from normwer.normalizers.engine.index import ClueIndex
from normwer.normalizers.engine.step import Reach, Step

# The bridges that `Step.reach` can ask for: within a row of triggers and companions, from any word to the one
# that asks, from that one to any word, and between any words. NOTHING is a side that the stage sets itself.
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
        footprints = step.footprints()
        self.is_local = step.local and all(each.trigger != ANYTHING for each in footprints)
        self.footprints = footprints or [Footprint(ANYTHING)]
        self.spilling_rules = {number for number, each in enumerate(footprints) if each.spills}
        self.has_reach = step.has_reach
        self.has_bridges = self.has_reach or any(each.bridges for each in footprints)
        self.end_bit = first_bit
        # For each rule: the bits of its trigger, and then of all else that it needs.
        self._rule_bits = [
            [self._take_bits(len(each.bridges) or 1), *(self._take_bits(1) for _ in each.also_needs)]
            for each in self.footprints
        ]
        self._reach_bits = [self._take_bits(1) for _ in _REACH_BRIDGES if self.has_reach]
        self._reach_clues: list[int] = []
        self.trigger_bits = sum(bits[0] for bits in self._rule_bits)
        self.bits = (1 << self.end_bit) - (1 << first_bit)
        self.rules_woken_by = cache(self._rules_woken_by)
        # Known once all stages are. The last two cover all fields of the index.
        self.later_bits = self.settled_clues = self.open_clues = 0

    def _take_bits(self, number: int) -> int:
        self.end_bit += number
        return (1 << self.end_bit) - (1 << self.end_bit - number)

    def _rules_woken_by(self, clues: int) -> tuple[int, ...]:
        every = enumerate(self._rule_bits)
        return tuple([number for number, bits in every if clues & bits[0] and all(map(clues.__and__, bits))])

    def enter(self, index: ClueIndex, with_bridges: bool) -> None:
        self.later_bits = (1 << index.width) - (1 << self.end_bit)
        self.settled_clues = index.in_all_fields((1 << self.end_bit) - 1)
        self.open_clues = index.in_all_fields(self.later_bits)
        for footprint, bits in zip(self.footprints, self._rule_bits, strict=True):
            for clues, own in zip((footprint.trigger, *footprint.also_needs), bits, strict=True):
                index.add_need(clues, own)
            lowest = bits[0] & -bits[0]
            for number, bridge in enumerate(footprint.bridges if with_bridges else ()):
                index.add_bridge(bridge, lowest << number)
        for bridge, bit in zip(_REACH_BRIDGES, self._reach_bits, strict=False):
            index.add_bridge(bridge, bit)
        self._reach_clues = list(map(index.in_all_fields, self._reach_bits))

    def clues_for(self, reach: Reach, is_first: bool, is_last: bool) -> int:
        """The bits for what `Step.reach` answered for a word, perhaps the first or last of its phrase."""
        row, left, right, line = self._reach_clues
        if reach is Reach.ALONE:
            return 0
        if reach is Reach.COMPANION:
            return row & ~self.bits  # It fits the bridge at both ends, but wakes nothing.
        if reach is Reach.LINE:
            return line
        return row | (left if is_first else 0) | (right if is_last else 0)


def stages_of(steps: Sequence[tuple[str, Step]]) -> list[Stage]:
    stages: list[Stage] = []
    for position, (name, step) in enumerate(steps):
        for turn in step.turns():
            stages.append(Stage(position, name, turn, stages[-1].end_bit if stages else 0))
    return stages
