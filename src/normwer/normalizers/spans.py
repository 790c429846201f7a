"""Normalized text with the stretches that can be said in several ways."""

from collections.abc import Iterable

from normwer.normalizers.marks import Origin


class Span:
    """Words at their default reading."""

    __slots__ = ("absorbs", "kind", "origins", "readings", "text", "written")

    def __init__(self, text: str, origins: list[Origin]) -> None:
        self.text, self.origins = text, origins
        first = origins[0]
        self.kind = (first.step, first.edit.rule)
        # Words that a rule made never count as spelled out.
        self.written = any(o.edit.written and not (o.before or o.after) for o in origins)
        self.absorbs = first.edit.absorbs
        # The other readings, once `Normalizer.read` has been asked for them.
        self.readings: list[str] | None = None


Pieces = tuple[str | Span, ...]


def plain_text(pieces: Iterable[str | Span]) -> str:
    return " ".join(filter(None, [piece if isinstance(piece, str) else piece.text for piece in pieces]))
