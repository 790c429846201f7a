"""One side's utterances, and what joining must know about them."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from normwer.utterance import Utterance

ASK = "say which with --format kaldi or --format lines"
_IDS_SHOWN = 5


class Layout(msgspec.Struct):
    """A reader fills this in as it reads."""

    # What tells utterances apart: an id, their order, or a time in a recording.
    key: Literal["id", "position", "time"] = "id"
    # Set where the file is one recording that has no name but the file's.
    recording: str | None = None
    # NIST's formats compare ids without regard to case.
    any_case: bool = False
    # Set for STM, whose segments each take the hypothesis's words of their time.
    takes_words: bool = False
    # Blank lines at the end may be utterances or padding; the other side decides.
    padded: bool = False
    # Ids whose text is null.
    absent: list[str] = []
    # Stretches of time that are not scored.
    ignored: list[Utterance] = []


class Side(msgspec.Struct):
    name: str
    utterances: dict[str, Utterance]
    layout: Layout


def some(ids: Iterable[str]) -> str:
    """The first few, for a message."""
    names = list(ids)
    more = f" and {len(names) - _IDS_SHOWN:,} more" if len(names) > _IDS_SHOWN else ""
    return ", ".join(map(quoted, names[:_IDS_SHOWN])) + more


def quoted(text: object) -> str:
    shown = repr(text)
    return shown if len(shown) <= 80 else shown[:77] + "..."
