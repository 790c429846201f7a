"""One side's utterances, and what joining must know about them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

import msgspec

from normwer.base.errors import InputError, option
from normwer.utterance import Utterance

ASK = "say which with " + option("format", "kaldi", or_else="lines")
BY_ORDER = "pair by order with " + option("join", "position")
# NIST's mark for speech that is not scored. Data sets carry it into tables, where it may be normalized.
_IGNORE_MARK = re.compile(r"ignore[_ ]?time[_ ]?segment[_ ]?in[_ ]?scoring", re.IGNORECASE)
CHUNKED = "in chunks"
_SHORTEST, _LONGEST = len("ignoretimesegmentinscoring"), 40
IGNORED = "segments marked to be ignored"
IN_IGNORED_TIME = "words in time that the reference ignores"


class Layout(msgspec.Struct):
    """A reader fills this in as it reads."""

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
    # How many rows, cues or files are not scored, for each reason.
    left_out: defaultdict[str, int] = msgspec.field(default_factory=partial(defaultdict, int))
    # A fault in the recordings and times, which matters only where they are used.
    bad_times: InputError | None = None
    # The columns that a table's hypotheses were taken from.
    hypothesis_columns: list[str] = []
    # For each recording, its file and the speakers' names in it that could also be words.
    doubtful_names: dict[str, tuple[str, tuple[str, ...]]] = {}
    # What the output says of it beside its format: "Deepgram", or "in chunks".
    shape: str | None = None


class Side(msgspec.Struct):
    name: str
    utterances: dict[str, Utterance]
    layout: Layout
    # A pandas column's index, where that does not give the ids.
    labels: Any = None

    def first_fields(self) -> Mapping[str, Any]:
        """Those of its first utterance, which show what kind the others have."""
        for utterance in self.utterances.values():
            return utterance.fields or {}
        return {}

    def marked_ids(self) -> set[str]:
        """Those of the references that say they are not to be scored."""
        # Most texts are ruled out by their length, without a call.
        entries = self.utterances.items()
        return {id for id, said in entries if _SHORTEST <= len(said.text) <= _LONGEST and has_mark(said.text)}

    def recording_names(self) -> set[str]:
        tables = (utterance.fields for utterance in self.utterances.values())
        return {str(fields["recording"]) for fields in tables if fields and "recording" in fields}


def has_mark(text: str) -> bool:
    """Whether NIST's mark is in it. Looking for one piece first is far quicker than the pattern."""
    return ("CORING" in text or "coring" in text) and _IGNORE_MARK.search(text) is not None


def is_marked(text: str) -> bool:
    return _SHORTEST <= len(text) <= _LONGEST and has_mark(text)


def is_null(value: object) -> bool:
    """None, NaN or pandas.NA."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"
