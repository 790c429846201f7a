"""What a step is: a named, versioned source of edits."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from normwer.base.convert import Options
from normwer.base.registry import Registry
from normwer.normalizers.engine.clues import Footprint
from normwer.normalizers.engine.mentions import Mention, Neighbours


class Edit(msgspec.Struct, gc=False):
    """Replace `text[start:end]`. With `readings`, the new text is the default of several ways to say it.

    >>> Edit(0, 3, "doctor", rule="title", readings=["drive"]).text
    'doctor'
    """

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
    # Written forms of one kind match by their readings: 1,300 and 1300. The default is the rule's name.
    kind: str = ""
    # The kinds of written form that this must not match within, even where the words are equal.
    unlike: Sequence[str] = ()
    # Where this may be a code or part of one: its digits.
    digits: str | None = None
    # Where this is a word spelled out: its letters. It is unlike one with others, whatever later steps do.
    letters: str = ""
    # True where later steps must give this no other readings.
    final: bool = False
    # True where the readings are another language's. They count only against words of that language, and a
    # later step says what kind of text this is.
    foreign: bool = False
    # With `readings`: the class of entity that this is, or is part of.
    entity: str = ""
    # Where it has a class: how it was written. The engine fills this in.
    mention: Mention | None = None


class Reach(Enum):
    """What a word needs beside it, to be normalized by a local step that is written in Python."""

    ALONE = auto()
    # Joins a trigger that stands in a row with it, directly or through other companions.
    COMPANION = auto()
    TRIGGER = auto()
    # A trigger that also takes the word on each side, whatever it is.
    NEIGHBOURS = auto()
    LINE = auto()


class Step:
    """A normalizer. Subclasses give `edits`, and raise `version` whenever their output changes.

    >>> class Ampersand(Step):
    ...     def edits(self, text):
    ...         return [Edit(at, at + 1, "and") for at, character in enumerate(text) if character == "&"]
    >>> [(edit.start, edit.text) for edit in Ampersand(Options()).edits("R & D")]
    [(2, 'and')]
    """

    version: ClassVar[int] = 1
    options_type: ClassVar[type[msgspec.Struct]] = Options
    # A local step does its work once for each distinct word or phrase. It gets many at once, one to a line.
    # It must not look across a line break, nor across a space except as `reach` or `footprints` says.
    local: bool = False

    def __init__(self, options: Any) -> None:
        self.options = options

    def edits(self, text: str) -> Iterable[Edit]:
        """The changes to `text`, from left to right, without overlaps."""
        raise NotImplementedError

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        """For a local step: the position of each word of `text` that needs, or gives, context."""
        return ()

    def libraries(self) -> Iterable[str]:
        """The installed distributions whose versions can change this step's output."""
        return ()

    def validate(self) -> None:
        """Raise the errors that lazy set-up would otherwise hold back."""

    def probes(self) -> Iterable[str]:
        """For `profiles check`: texts that this step is there to change."""
        return ()

    # A plug-in needs none of the rest.

    @property
    def has_reach(self) -> bool:
        return type(self).reach is not Step.reach or type(self).reach_of_phrases is not Step.reach_of_phrases

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        """A word needs in an island what it needs alone. A step that can tell otherwise says so here."""
        return [*self.reach(text), *self.reach(text.replace(" ", "\n"))]

    def footprints(self) -> Sequence[Footprint]:
        """One for each of the step's rules. A step that gives none is tried on all text."""
        return ()

    def edits_by(self, rules: Sequence[int], text: str) -> Iterable[Edit]:
        """As `edits`, where only the rules of these numbers can match."""
        return self.edits(text) or ()

    def turns(self) -> Sequence["Step"]:
        """The parts of the step that each see what the part before wrote, doubled spaces and all."""
        return [self]

    def signed(self, options: Any) -> object:
        """The part of the options that can change the output."""
        return options

    def entity_rules(self) -> Sequence[object]:
        """All that decides the classes of its edits, as data to hash. Nothing, if they have none."""
        return ()

    def entity_neighbours(self) -> Iterable[Neighbours]:
        return ()


# Each module or package in `steps` is a type of that name, and calls its class STEP.
_BUILT_IN = [
    path.stem
    for path in (Path(__file__).parents[1] / "steps").glob("[a-z]*")
    if path.suffix == ".py" or (path / "__init__.py").exists()
]
STEPS: Registry[type[Step]] = Registry(
    "step",
    {name: f"normwer.normalizers.steps.{name}:STEP" for name in _BUILT_IN},
    "a subclass of normwer.Step",
    lambda plugin: isinstance(plugin, type) and issubclass(plugin, Step),
)
