"""What a step is: a named, versioned source of edits."""

from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from normwer.base.convert import Options
from normwer.base.registry import Registry


class Edit(msgspec.Struct, gc=False):
    """Replace `text[start:end]`. With `readings`, the new text is the default of several ways to say it."""

    start: int
    end: int
    text: str
    rule: str = ""
    # Iterated only where the two sides disagree, so it may be lazy.
    readings: Iterable[str] | None = None
    # False where the source already was spoken words, as "a hundred" is and "100" is not.
    written: bool = True
    # How many hypothesis words may stand here at no cost.
    absorbs: int = 0
    # True where the readings differ in meaning, as 3/4's do, so that no other written form may match by them.
    ambiguous: bool = False


class Reach(IntEnum):
    """How much of its line a raw word needs beside it to be normalized."""

    ALONE = ord("a")
    # Joins a neighbouring trigger of the same step, directly or through other companions.
    COMPANION = ord("c")
    TRIGGER = ord("t")
    # A trigger that also takes the word on each side, whatever it is.
    NEIGHBOURS = ord("v")
    LINE = ord("x")


class Step:
    """A normalizer. Subclasses give `edits`, and raise `version` whenever their output changes."""

    version: ClassVar[int] = 1
    options_type: ClassVar[type[msgspec.Struct]] = Options
    # A local step says through `reach` what context it needs, so its work is done once for each distinct
    # word or phrase. It gets many of them at once, one to a line, and never looks across a line break.
    local: bool = False

    def __init__(self, options: Any) -> None:
        self.options = options

    def edits(self, text: str) -> Iterable[Edit]:
        """The changes to `text`, from left to right, without overlaps."""
        raise NotImplementedError

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        """For a local step: a position in each line of `text` that needs, or gives, context."""
        return ()

    def libraries(self) -> Iterable[str]:
        """The installed distributions whose versions can change this step's output."""
        return ()

    def validate(self) -> None:
        """Raise the errors that lazy set-up would otherwise hold back."""

    def probes(self) -> Iterable[str]:
        """For `profiles check`: texts that this step is there to change."""
        return ()


# Each module in `steps` is a type of that name, and calls its class STEP.
_BUILT_IN = [path.stem for path in (Path(__file__).parents[1] / "steps").glob("[a-z]*")]
STEPS: Registry[type[Step]] = Registry(
    "step", {name: f"normwer.normalizers.steps.{name}:STEP" for name in _BUILT_IN}
)
