"""Normalized text with the stretches that can be said in several ways."""

from collections.abc import Callable, Iterable
from functools import cached_property

from normwer.normalizers.marks import Origin

Finish = Callable[[int, list[str]], list[str]]
"""Runs texts through the steps that follow the step with a given index."""


class Span:
    """Words at their default reading."""

    def __init__(self, text: str, origins: list[Origin], finish: Finish) -> None:
        self.text = text
        self._origins, self._finish = origins, finish
        first = origins[0]
        self.kind = (first.step, first.edit.rule)
        # Words that a rule made never count as spelled out.
        self.written = any(o.edit.written and not (o.before or o.after) for o in origins)
        self.absorbs = first.edit.absorbs

    @cached_property
    def readings(self) -> list[str]:
        """The other readings, normalized as the text around them was."""
        found = {self.text: None}
        for origin in self._origins:
            texts = [f"{origin.before} {said} {origin.after}" for said in origin.edit.readings or ()]
            for text, finished in zip(texts, self._finish(origin.step, texts), strict=True):
                # "mm" is a filler to later steps, but that must not make the unit optional.
                if finished or text.isspace():
                    found[finished] = None
        return list(found)[1:]


Pieces = tuple[str | Span, ...]


def plain_text(pieces: Iterable[str | Span]) -> str:
    return " ".join(filter(None, [piece if isinstance(piece, str) else piece.text for piece in pieces]))
