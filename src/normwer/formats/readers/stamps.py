"""Time stamps as people and programs write them into transcripts."""

import re
from typing import NamedTuple

from normwer.formats.readers.timing import to_seconds

_TIME = r"(?:\d{1,3}:\d\d?(?::\d\d?(?::\d\d)?)?(?:[.,]\d{1,3})?|\d\d(?:;\d\d){3})"
_SECONDS = r"\d{1,6}\.\d{1,3}s?"
_TO = r" ?(?:--?>|[-–—]) ?"
# f4transkript writes #00:00:05-3#.
_CLOSED = rf"[\[(#] ?({_TIME}|{_SECONDS}(?={_TO}))(?:{_TO}({_TIME}|{_SECONDS})|-\d| ?[AP]M)? ?[\])#]"
_CLOSED_STAMP = re.compile(_CLOSED)
_STAMP = re.compile(rf"{_CLOSED}|(?<![\w:.])({_TIME})(?:{_TO}({_TIME}))?(?!\w|:\d)")
_NO_CLOCK_TIME = re.compile(r"0?0:|\d+[:;]\d+[:;.,]\d")


class Stamp(NamedTuple):
    start: float
    end: float | None
    # Where it starts and ends in its line.
    place: int
    size: int
    is_closed: bool
    # False where it could be speech, as 10:30 could.
    is_sure: bool


def stamp_at(line: str, place: int = 0) -> Stamp | None:
    return _stamp(_STAMP.match(line, place))


def first_stamp(line: str, within: int) -> Stamp | None:
    found = _STAMP.search(line, 0, 2 * within)
    return _stamp(found) if found and found.start() < within else None


def without_stamps(speech: str) -> str:
    """Those in brackets go, but a clock time in parentheses was said."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if found[0].startswith("(") and not _NO_CLOCK_TIME.match(found[1]) else " "

    return _CLOSED_STAMP.sub(kept, speech).strip()


def _stamp(found: re.Match[str] | None) -> Stamp | None:
    if not found:
        return None
    is_closed = found[1] is not None
    start, end = found.group(1, 2) if is_closed else found.group(3, 4)
    is_sure = is_closed or bool(_NO_CLOCK_TIME.match(start))
    return Stamp(_seconds(start), _seconds(end) if end else None, *found.span(), is_closed, is_sure)


def _seconds(time: str) -> float:
    """A fourth number counts frames."""
    return to_seconds(":".join(time.removesuffix("s").replace(";", ":").split(":")[:3])) or 0.0
