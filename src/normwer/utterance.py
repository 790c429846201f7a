"""The types that every reader gives and the scorer takes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec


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

    def each_reference(self) -> list["Utterance"]:
        """This utterance once for each of its references, with the rest as its others."""
        texts = (self.text, *self.other_references)
        return [
            msgspec.structs.replace(self, text=text, other_references=texts[:n] + texts[n + 1 :])
            for n, text in enumerate(texts)
        ]


Row = tuple[Utterance, ...]
"""A reference, then each system's hypothesis for it. A missing hypothesis has empty text."""


@dataclass(frozen=True)
class Source:
    """How one input was read."""

    name: str
    format: str


@dataclass
class Corpus:
    """References joined with each system's hypotheses.

    `rows` may be a stream that can be read once. `missing` and `extra` hold ids for each system,
    and are complete when it has been read.
    """

    systems: list[str]
    rows: Iterable[Row]
    size: int | None = None
    sources: list[Source] = field(default_factory=list)
    missing: dict[str, list[str]] = field(default_factory=dict)
    extra: dict[str, list[str]] = field(default_factory=dict)
    # The choices that change a score, such as {"missing": "delete"}; the signature shows them.
    conventions: dict[str, str] = field(default_factory=dict)
