"""Applies edits to a text, and keeps track of the stretches that can be said in several ways."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from normwer.base.errors import ProfileError
from normwer.normalizers.engine.mentions import Mention, as_one
from normwer.normalizers.engine.step import Edit

# A reading that would have to carry more characters around it is given up. Only a loop makes such marks.
_MOST_CONTEXT = 1_000


class Origin(msgspec.Struct, gc=False):
    """An edit with readings, and the text around it that later edits drew into the same mark."""

    step: int
    edit: Edit
    before: str = ""
    after: str = ""

    def other_readings(self) -> list[str]:
        return [f"{self.before} {reading} {self.after}" for reading in self.edit.readings or ()]


class Mark(msgspec.Struct, gc=False):
    """Where a stretch with readings stands, while steps are still changing the text."""

    start: int
    end: int
    origins: list[Origin]


def mention_among(origins: list[Origin]) -> Mention | None:
    """The first step to give a class saw the text as it was written. Later ones saw its words."""
    if len(origins) == 1:
        return origins[0].edit.mention
    found = [(origin.step, origin.edit.mention) for origin in origins if origin.edit.mention]
    if not found:
        return None
    first = min([step for step, _ in found])
    return as_one([mention for step, mention in found if step == first])


class Span:
    """What a mark has become when all steps are done: words at their default reading."""

    __slots__ = (
        "absorbs", "digits", "edited_by", "entity", "foreign", "kind", "letters", "origins", "readings",
        "text", "unlike", "written",
    )  # fmt: skip
    kind: tuple[int, str] | None
    digits: str | None
    unlike: Sequence[str]

    def __init__(self, text: str, origins: list[Origin], readings: list[str] | None = None) -> None:
        self.text, self.origins = text, origins
        # None until `Normalizer.add_readings` has been asked for the other readings.
        self.readings = readings
        # Those of them that are another language's.
        self.foreign: Sequence[str] = ()
        # The steps that edit them, once `reduced` has asked.
        self.edited_by: int | None = None
        self.kind, self.absorbs, self.written, self.digits, self.unlike = None, 0, False, None, ()
        self.letters = "".join([origin.edit.letters for origin in origins])
        self.entity = mention.entity if (mention := mention_among(origins)) else ""
        for origin in reversed(origins):
            if (edit := origin.edit).foreign:
                continue
            self.kind = None if edit.ambiguous else (origin.step, edit.kind or edit.rule)
            self.absorbs = edit.absorbs
            if edit.written and not (origin.before or origin.after):
                # Words that a rule made never count as spelled out.
                self.written, self.digits, self.unlike = True, edit.digits, edit.unlike


Pieces = tuple[str | Span, ...]
"""A normalized text: plain words, and spans."""


def plain_text(pieces: Iterable[str | Span]) -> str:
    return " ".join(filter(None, [piece if isinstance(piece, str) else piece.text for piece in pieces]))


def splice(text: str, edits: list[Edit], step: str) -> tuple[str, bool]:
    """The text after the edits, and whether any of them has readings."""
    parts, done, has_readings = [], 0, False
    for edit in edits:
        if edit.start < done:
            raise ProfileError(f"step {step!r} must give its edits from left to right, without overlaps")
        if edit.readings is not None:
            has_readings = True
            _set_apart(edit, text)
        parts.append(text[done : edit.start])
        parts.append(edit.text)
        done = edit.end
    parts.append(text[done:])
    return "".join(parts), has_readings


def _set_apart(edit: Edit, text: str) -> None:
    """A reading is whole words, so it must not run into its neighbours."""
    if text[edit.start - 1 : edit.start] not in " \n":
        edit.text = " " + edit.text
    if text[edit.end : edit.end + 1] not in " \n":
        edit.text += " "


def marks_after(text: str, edits: list[Edit], marks: list[Mark], step: int) -> list[Mark]:
    """The marks in the edited text: those that were there, and one for each edit with readings.

    An edit across the edge of a mark widens it, and marks that then overlap become one.
    """
    moved = []
    growth = 0
    for start, end, group in _overlapping([*marks, *edits]):
        new_start, origins = start + growth, list[Origin]()
        for each in group:
            if isinstance(each, Mark):
                own = each.origins
            else:
                growth += len(each.text) - (each.end - each.start)
                own = [] if each.readings is None else [Origin(step, each)]
                if each.entity and not each.mention:
                    each.mention = Mention.at(each.entity, text, each.start, each.end)
            if (context := (end - start) - (each.end - each.start)) > _MOST_CONTEXT:
                continue
            for origin in own if context else ():
                origin.before = f"{text[start : each.start]} {origin.before}".strip()
                origin.after = f"{origin.after} {text[each.end : end]}".strip()
            if isinstance(each, Mark) or not any(origin.edit.final for origin in origins):
                origins += own
        if origins:
            moved.append(Mark(new_start, end + growth, origins))
    return moved


def _overlapping(stretches: list[Mark | Edit]) -> Iterator[tuple[int, int, list[Mark | Edit]]]:
    """Each group that overlaps, with its start and end. What is empty overlaps only what surrounds it."""
    group: list[Mark | Edit] = []
    end = 0
    for each in sorted(stretches, key=lambda each: (each.start, each.end > each.start)):
        if group and each.start >= end:
            yield group[0].start, end, group
            group = []
        group.append(each)
        if each.end > end:
            end = each.end
    if group:
        yield group[0].start, end, group
