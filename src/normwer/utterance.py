"""The types that every reader gives and the scorer takes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

_TIME = (float, int)


class Turn(msgspec.Struct, gc=False):
    """What one speaker says without a break: a segment, or a word where words have times of their own."""

    # Empty where the input names nobody.
    speaker: str
    text: str
    start: float | None = None
    end: float | None = None


class Utterance(msgspec.Struct, gc=False):
    """One stretch of speech as one side wrote it.

    `fields` holds whatever else the input said. These keys have a fixed meaning: `speaker`,
    `recording`, `start`, `end`, `duration` (seconds) and `confidences` (one for each raw word).
    """

    id: str
    text: str = ""
    fields: Mapping[str, Any] | None = None
    other_references: tuple[str, ...] = ()
    # True where the format gives `{ a / b }` a meaning, as trn and STM do.
    alternations: bool = False
    # Who says which part of `text`, where the field `speaker` cannot tell, as in a whole recording.
    turns: Sequence[Turn] = ()
    # Those of the last `other_references`, where they have their own.
    other_turns: tuple[Sequence[Turn], ...] = ()

    @property
    def has_turns(self) -> bool:
        return bool(self.turns)

    def each_turn(self) -> Sequence[Turn]:
        """Its turns, or else one that holds it all."""
        if self.turns:
            return self.turns
        fields = self.fields or {}
        speaker, start, end = fields.get("speaker"), fields.get("start"), fields.get("end")
        if not isinstance(speaker, str):
            speaker = "" if is_null(speaker) else str(speaker)
        start, end = start if isinstance(start, _TIME) else None, end if isinstance(end, _TIME) else None
        return [Turn(speaker, self.text, start, end)]

    def each_reference(self) -> list["Utterance"]:
        """This utterance once for each of its references, with the rest as its others."""
        texts = (self.text, *self.other_references)
        ways = [
            msgspec.structs.replace(self, text=text, other_references=texts[:n] + texts[n + 1 :])
            for n, text in enumerate(texts)
        ]
        if self.other_turns:
            turns = (self.each_turn(),) * (len(texts) - len(self.other_turns)) + self.other_turns
            for n, way in enumerate(ways):
                way.turns, way.other_turns = turns[n], turns[:n] + turns[n + 1 :]
        return ways


Row = tuple[Utterance, ...]
"""A reference, then each system's hypothesis for it. A missing hypothesis has empty text."""


PREDICTED = ("pred_", "predicted_", "hyp_")
"""In a file that holds both sides, a field with such a prefix is the system's."""


def is_null(value: object) -> bool:
    """None, NaN or pandas.NA."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"


def is_table(texts: object) -> bool:
    """Iterating a pandas, Arrow or Hugging Face table would give something other than its texts."""
    return hasattr(type(texts), "columns") or hasattr(type(texts), "column_names")


class Source(msgspec.Struct, frozen=True):
    """How one input was read."""

    name: str
    format: str
    # What the output says of it beside its format: "Deepgram", or "in chunks".
    shape: str | None = None


class LeftOut(NamedTuple):
    """Rows, cues or files of one input that were not scored, and why."""

    input: str
    what: str
    number: int


def list_left_out(counts: Mapping[str, Mapping[str, int]]) -> list[LeftOut]:
    return [LeftOut(name, *each) for name, own in counts.items() for each in sorted(own.items())]


class Corpus(msgspec.Struct):
    """References joined with each system's hypotheses.

    `rows` may be a stream that can be read once. `missing` and `extra` hold ids for each system, and
    `left_out` counts for each input. They are complete when the rows have been read.
    """

    systems: list[str]
    rows: Iterable[Row]
    size: int | None = None
    sources: list[Source] = []
    missing: dict[str, list[str]] = {}
    extra: dict[str, list[str]] = {}
    # The choices that change a score, such as {"missing": "delete"}; the signature shows them.
    conventions: dict[str, str] = {}
    # The file of each side, then those of other references; or one that holds all sides. None is no file.
    files: list[str | None] = []
    left_out: dict[str, Counter[str]] = {}
    # The systems that were paired with the reference by order alone.
    paired_by_order: set[str] = set()
    # By id: each reference that is missing a hypothesis, and each extra hypothesis, for the sake of its
    # language. It may have no text and few fields, and one without any may be left out.
    unpaired: dict[str, Utterance] = {}
    # Each row's language, in their order, once `auto` has scored them and kept the pairs.
    languages: list[str] = []
    # Whether the reference's speakers talk at once, and every system names speakers too.
    has_overlap: bool = False

    def add_left_out(self, name: str, counts: Mapping[str, int]) -> None:
        self.left_out.setdefault(name, Counter()).update(counts)
