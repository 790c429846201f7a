"""Normalized text with the stretches that can be said in several ways."""

from collections.abc import Iterable

from normwer.normalizers.engine.marks import Origin


class Span:
    """Words at their default reading."""

    __slots__ = ("absorbs", "kind", "origins", "readings", "text", "written")
    kind: tuple[int, str] | None

    def __init__(self, text: str, origins: list[Origin], readings: list[str] | None = None) -> None:
        self.text, self.origins = text, origins
        # None until `Normalizer.read` has been asked for the other readings.
        self.readings = readings
        self.kind, self.absorbs, self.written = None, 0, False
        for origin in reversed(origins):
            self.kind = None if origin.edit.ambiguous else (origin.step, origin.edit.rule)
            self.absorbs = origin.edit.absorbs
            # Words that a rule made never count as spelled out.
            self.written |= origin.edit.written and not (origin.before or origin.after)


Pieces = tuple[str | Span, ...]


def plain_text(pieces: Iterable[str | Span]) -> str:
    return " ".join(filter(None, [piece if isinstance(piece, str) else piece.text for piece in pieces]))
