"""What a reader tells joining about an input, beside its utterances."""

import re
from collections.abc import Mapping
from typing import Literal

import msgspec

from normwer.base.errors import InputError, option
from normwer.utterance import Utterance

ASK = "say which with " + option("format", "kaldi", or_else="lines")
BY_ORDER = "pair by order with " + option("join", "position")
# NIST's mark for speech that is not scored. Data sets carry it into tables, where it may be normalized.
_IGNORE_MARK = r"(?i)ignore[_ ]?time[_ ]?segment[_ ]?in[_ ]?scoring"
CHUNKED = "in chunks"
_SHORTEST, _LONGEST = len("ignoretimesegmentinscoring"), 40
IGNORED = "segments marked to be ignored"
IN_IGNORED_TIME = "words in time that the reference ignores"


class Layout(msgspec.Struct):
    """How an input is cut into utterances, which decides how it is paired. Its reader fills this in."""

    # What tells utterances apart: an id, their order, or a time in a recording.
    key: Literal["id", "position", "time"] = "id"
    # Set where the file is one recording that has no name but the file's.
    recording: str | None = None
    # Set where the file gives its segments in the order spoken, whatever their times say.
    in_order: bool = False
    # Set where the segments are cut in no way that another file could share.
    whole_only: bool = False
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
    # A fault in the recordings and times, which matters only where they are used.
    bad_times: InputError | None = None


def has_mark(text: str) -> bool:
    """Whether NIST's mark is in it. Looking for one piece first is far quicker than the pattern."""
    return ("CORING" in text or "coring" in text) and re.search(_IGNORE_MARK, text) is not None


def is_marked(text: str) -> bool:
    return _SHORTEST <= len(text) <= _LONGEST and has_mark(text)


def marked_ids(references: Mapping[str, Utterance]) -> set[str]:
    """Those of the references that say they are not to be scored."""
    # Most texts are ruled out by their length, without a call.
    entries = references.items()
    return {id for id, said in entries if _SHORTEST <= len(said.text) <= _LONGEST and has_mark(said.text)}


def is_null(value: object) -> bool:
    """None, NaN or pandas.NA."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"
