"""Finds the runs of words that must be normalized together."""

import re

from normwer.normalizers.step import Reach

END = "\n"
"""The unit that closes each line. No word can equal it."""

Needs = tuple[tuple[int, Reach], ...]
"""A word's reach under each step for which it is not alone."""

_ALONE, _VANISHING = "a", "b"
_FIRST_ROLE = ord("c")
# These read one step's view of the words: a letter of Reach for each.
_GROUP = re.compile("t(?:[ct]+|(?<=ct))")
_WITH_NEIGHBOURS = re.compile("v[ctv]*a?")
_WHOLE_LINE = re.compile("x.*")


class Roles:
    """Gives words with equal needs one character, so that a text's needs are a string to search."""

    def __init__(self) -> None:
        self.of_word: dict[str, str] = {END: END}
        self._roles: dict[Needs, str] = {(): _ALONE}
        self._views: dict[int, dict[int, int]] = {}
        self._wakes: dict[str, list[int]] = {}

    def learn(self, words: list[str], needs: dict[int, Needs], texts: list[str]) -> None:
        self.of_word.update(dict.fromkeys(words, _ALONE))
        if "" in texts:
            # A word that vanishes brings its neighbours together, whatever the step.
            self.of_word.update({word: _VANISHING for word, text in zip(words, texts, strict=True) if not text})
        for index, own in needs.items():
            own = own if texts[index] else ((-1, Reach.COMPANION), *own)
            self.of_word[words[index]] = self._roles.get(own) or self._new_role(own)

    def _new_role(self, needs: Needs) -> str:
        role = self._roles[needs] = chr(_FIRST_ROLE + len(self._roles))
        if wakes := [step for step, reach in needs if reach != Reach.COMPANION]:
            self._wakes[role] = wakes
        self._views = {}
        return role

    def _view(self, step: int) -> dict[int, int]:
        if step not in self._views:
            view = {ord(_VANISHING): Reach.COMPANION.value}
            for needs, role in self._roles.items():
                reaches = dict(needs)
                view[ord(role)] = reaches.get(step, reaches.get(-1, Reach.ALONE)).value
            self._views[step] = view
        return self._views[step]

    def islands(self, roles: str) -> list[list[int]]:
        """The start and end of each run, in order. Where the runs of two steps overlap, they are one."""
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
