"""A step that knows which spellings are the same word, where they are too many to give as readings."""

from collections.abc import Callable, Iterable

from normwer.normalizers.engine.step import Edit, Step

Match = tuple[int, int, int, int]
"""The start and end of a stretch of the reference, and those of the hypothesis's stretch that equals it."""

Matcher = Callable[[str, str], Iterable[Match]]
"""Gets a short part of a normalized reference and of its hypothesis, with one character for each word."""

LONG_WORD = "\ufffd"
"""Stands there for a word of several characters."""


class Speller(Step):
    """It changes no text. Under `scoring.joins`, scoring asks it about the places where two texts differ."""

    local = True

    def edits(self, text: str) -> Iterable[Edit]:
        return ()

    def matcher(self, name: str) -> Matcher:
        """Called once before scoring. `name` is the step's name in its profile, for messages."""
        raise NotImplementedError
