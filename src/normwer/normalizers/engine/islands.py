"""Finds the runs of words that must be normalized together."""

import re
from itertools import compress, count
from operator import not_

from normwer.normalizers.engine.step import Reach

END = "\n"
"""The unit that closes each line. No word can equal it."""

Needs = tuple[tuple[int, Reach], ...]
"""A word's reach under each step for which it is not alone."""

_ALONE = chr(ord(END) + 1)
_ANY_STEP = -1
# These read one step's view of the words: a letter of Reach for each.
_GROUP = re.compile("t(?:[ct]+|(?<=ct))")
_WITH_NEIGHBOURS = re.compile("v[ctv]*a?")
_WHOLE_LINE = re.compile("x.*")


class Roles:
    """Gives words with equal needs one character, so that a text's needs are a string to search."""

    def __init__(self) -> None:
        # Indexed by a unit's number: a table for `str.translate`.
        self.table = [END]
        self._roles: dict[Needs, str] = {(): _ALONE}
        self._views: dict[int, dict[int, int]] = {}
        self._wakes: dict[str, list[int]] = {}

    def learn(self, needs: dict[int, Needs], texts: list[str]) -> None:
        """Add a role for each of the texts that some new units became."""
        first = len(self.table)
        self.table += [_ALONE] * len(texts)
        for index in compress(count(), map(not_, texts)):
            # A word that vanishes brings its neighbours together, whatever the step.
            needs[index] = (_ANY_STEP, Reach.COMPANION), *needs.get(index, ())
        for index, own in needs.items():
            self.table[first + index] = self._roles.get(own) or self._new_role(own)

    def _new_role(self, needs: Needs) -> str:
        # Low codes, since `str.translate` is fastest on ASCII.
        role = self._roles[needs] = chr(ord(_ALONE) + len(self._roles))
        if wakes := [step for step, reach in needs if reach != Reach.COMPANION]:
            self._wakes[role] = wakes
        self._views = {}
        return role

    def _view(self, step: int) -> dict[int, int]:
        if step not in self._views:
            view = {}
            for needs, role in self._roles.items():
                reaches = dict(needs)
                view[ord(role)] = reaches.get(step, reaches.get(_ANY_STEP, Reach.ALONE)).value
            self._views[step] = view
        return self._views[step]

    def islands(self, numbers: str) -> list[list[int]]:
        """The start and end of each run, in order. Where the runs of two steps overlap, they are one."""
        roles = numbers.translate(self.table) if self._wakes else ""
        steps = {step for role, wakes in self._wakes.items() if role in roles for step in wakes}
        found: list[tuple[int, int]] = []
        for step in steps:
            found += _runs(roles.translate(self._view(step)))
        merged: list[list[int]] = []
        done = 0
        for start, end in sorted(found):
            if start >= done:
                merged.append([start, done := end])
            elif end > done:
                merged[-1][1] = done = end
        return merged


def _runs(view: str) -> list[tuple[int, int]]:
    runs = []
    # The view ends with END, which also stops a walk off its front.
    for match in _GROUP.finditer(view):
        start, end = match.span()
        while view[start - 1] == "c":
            start -= 1
        runs.append((start, end))
    for match in _WITH_NEIGHBOURS.finditer(view) if "v" in view else ():
        start, end = match.span()
        while view[start - 1] in "ct":
            start -= 1
        runs.append((start - (view[start - 1] == "a"), end))
    for match in _WHOLE_LINE.finditer(view) if "x" in view else ():
        runs.append((view.rfind(END, 0, match.start()) + 1, match.end()))
    return runs
