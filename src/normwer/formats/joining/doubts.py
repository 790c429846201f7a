"""Checks the words that were taken for speakers' names against what the other inputs say."""

import re
from collections import Counter

from normwer.base.errors import InputError, option
from normwer.formats.side import Side, some


def refuse_spoken_names(side: Side, other: Side, is_folder: bool) -> None:
    """`Heart: regular` looks like a turn, but a recognizer that heard "heart" shows that it may be none."""
    for recording, (file, names) in side.layout.doubtful_names.items():
        own, theirs = (_words(each, recording, is_folder) for each in (side, other))
        times = Counter(names)
        are_said = [2 * (_count(name, theirs) - _count(name, own)) >= count for name, count in times.items()]
        # Where nobody speaks twice, a name that only one side has may be a misheard word.
        _, their_names = other.layout.doubtful_names.get(recording) or _only_doubts(other, is_folder)
        may_be_misheard = len(times) == len(names) > 2 and 0 < len(times.keys() & their_names) < len(times)
        if 2 * sum(are_said) > len(times) or may_be_misheard:
            raise InputError(
                f"starts lines with {some(times)}, which could be speakers' names, but {other.name} has "
                "them as words or has others; say which with " + option("format", "turns", or_else="lines"),
                file,
                1,
            )


def _only_doubts(side: Side, is_folder: bool) -> tuple[str, tuple[str, ...]]:
    """Two lone files are one recording, whatever their names."""
    return ("", ()) if is_folder else next(iter(side.layout.doubtful_names.values()), ("", ()))


def _words(side: Side, recording: str, is_folder: bool) -> str:
    if recording in side.utterances:
        return side.utterances[recording].text.lower()
    return "" if is_folder else " ".join(utterance.text for utterance in side.utterances.values()).lower()


def _count(name: str, text: str) -> int:
    # Scripts without spaces show no edges of words.
    edge = r"\b" if name.lower() != name.upper() else ""
    return len(re.findall(f"{edge}{re.escape(name.lower().rstrip('.'))}{edge}", text))
