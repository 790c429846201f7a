"""Tells ids from words, and matches the ids that spell one audio file's name in several ways."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

_AUDIO = {
    *("wav", "flac", "mp3", "m4a", "m4b", "ogg", "oga", "opus", "sph", "aac", "aif", "aiff", "amr", "au"),
    *("caf", "pcm", "wma", "mp4", "webm", "mkv", "mov", "avi", "3gp"),
}
_FOLDERS_COMPARED = 4

# These are compiled on first use: Python values never need them.
_ID_MARK = r"[^\d_/-]*[\d_/-]"
_TOKEN = r"[\w/.][\w.:/\\@#+=~-]*(?<![.:])"
# Ordinary words with digits: 3.5, 10:30, 1st, 1990s, 5G, 10-year, and Chinese or Japanese text.
_WORD = r"\d+[.:/]\d+|[1-9]\d{0,3}-?[^\W\d_]+(-[^\W\d_]+)*|[^_]*[\u0e00-\u0eff\u3040-\ud7af][^_]*|[^\d_]+"
# Both ids and words: 12, 2020, 10-15, 2020-01-31, 555-010-0199, Q3, COVID-19.
_EITHER = (
    r"(0|[1-9]\d{0,4})(-[1-9]\d{0,3})?|\d{4}-\d\d-\d\d|\d{3}-\d{3}-\d{4}|[A-Z][A-Za-z]*-?[1-9]\d?|q[1-4]"
)
# A path from the root or from here, or one that ends in a file's name.
_PATH = r"(?:\.{0,2}|~)/[^/]+/.+|\./.+|[A-Za-z]:[\\/].+|(?!https?:|www\.)[^./]+[\\/].*\.[a-z]\w{1,3}"

Shape = Literal["id", "either", "word"]


def is_audio_file(name: str) -> bool:
    path, _, ending = name.rpartition(".")
    return bool(path) and ending.lower() in _AUDIO


def plain_id(name: str) -> str:
    """An audio file stands for its stem. A colon may end an id."""
    name = name.removesuffix(":")
    return _last_parts(name, 1) if is_audio_file(name) else name


def _last_parts(name: str, count: int) -> str:
    path = name.rpartition(".")[0] if is_audio_file(name) else name
    return "/".join(path.replace("\\", "/").rsplit("/", count)[-count:])


def match_names(ours: Iterable[str], theirs: Iterable[str], any_case: bool = False) -> dict[str, str]:
    """Our names that are theirs in another spelling: `audio/u1.wav` for `u1`, and in NIST files `U1`."""
    ours, theirs = list(ours), list(theirs)
    matched = _match(ours, theirs, (lambda name: plain_id(name).lower()) if any_case else plain_id)
    # Where stems repeat, the folders above them tell the files apart.
    for count in range(2, _FOLDERS_COMPARED + 2):
        if not (ours := [name for name in ours if name not in matched and ("/" in name or "\\" in name)]):
            break
        taken = set(matched.values())
        theirs = [name for name in theirs if name not in taken]
        more = _match(ours, theirs, lambda name: _last_parts(name, count))  # noqa: B023
        matched |= {our: their for our, their in more.items() if is_audio_file(our) or is_audio_file(their)}
    return matched


def _match(ours: list[str], theirs: list[str], key: Callable[[str], str]) -> dict[str, str]:
    their_names = _unique_by(key, theirs)
    return {name: their_names[plain] for plain, name in _unique_by(key, ours).items() if plain in their_names}


def _unique_by(key: Callable[[str], str], names: list[str]) -> dict[str, str]:
    unique: dict[str, str | None] = {}
    for name in names:
        plain = key(name)
        unique[plain] = None if plain in unique else name
    return {plain: name for plain, name in unique.items() if name is not None}


def shape_of(token: str) -> Shape:
    token = token.removesuffix(":")
    if is_audio_file(token) or (("/" in token or "\\" in token) and re.fullmatch(_PATH, token[:300])):
        return "id"
    if not re.fullmatch(_TOKEN, token) or re.fullmatch(_WORD, token):
        return "word"
    return "either" if re.fullmatch(_EITHER, token) else "id"


def may_be_id(token: str) -> bool:
    """The weaker test, for a line among others that have ids."""
    return bool(re.match(_ID_MARK, token)) or shape_of(token) == "id"
