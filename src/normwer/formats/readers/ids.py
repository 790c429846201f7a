"""Tells ids from words by their form."""

import re
from typing import Literal

from normwer.formats.names import is_audio_file

_ID_MARK = re.compile(r"[^\d_/-]*[\d_/-]")
_TOKEN = re.compile(r"[\w/.][\w.:/\\@#+=~-]*(?<![.:])")
# Ordinary words with digits: 3.5, 10:30, 1st, 1990s, 5G, 10-year, and Chinese or Japanese text.
_WORD = re.compile(
    r"\d+[.:/]\d+|[1-9]\d{0,3}-?[^\W\d_]+(-[^\W\d_]+)*|[^_]*[\u0e00-\u0eff\u3040-\ud7af][^_]*|[^\d_]+"
)
# Both ids and words: 12, 2020, 10-15, 2020-01-31, 555-010-0199, Q3, COVID-19.
_EITHER = re.compile(
    r"(0|[1-9]\d{0,4})(-[1-9]\d{0,3})?|\d{4}-\d\d-\d\d|\d{3}-\d{3}-\d{4}|[A-Z][A-Za-z]*-?[1-9]\d?|q[1-4]"
)
# A path from the root or from here, or one that ends in a file's name.
_PATH = r"(?:\.{0,2}|~)/[^/]+/.+|\./.+|[A-Za-z]:[\\/].+|(?!https?:|www\.)[^./]+[\\/].*\.[a-z]\w{1,3}"

Shape = Literal["id", "either", "word"]


def shape_of(token: str) -> Shape:
    token = token.removesuffix(":")
    if is_audio_file(token) or (("/" in token or "\\" in token) and re.fullmatch(_PATH, token[:300])):
        return "id"
    if not _TOKEN.fullmatch(token) or _WORD.fullmatch(token):
        return "word"
    return "either" if _EITHER.fullmatch(token) else "id"


def may_be_id(token: str) -> bool:
    """The weaker test, for a line among others that have ids."""
    return bool(_ID_MARK.match(token)) or shape_of(token) == "id"
