"""The markup of subtitles, which is not words."""

import html
import re

_CLASS = r"(?:[.\s][^<>]*+)?"
# Only the tags that subtitles have, so that <unk> reaches the profile.
_STYLE = re.compile(
    rf"</?(?:[biusc]|font|span|lang|ruby|rb|mark|em|strong){_CLASS}>"
    rf"|<\d[\d:.]*+>|\{{\\[^{{}}]*+\}}|\{{/?[biu]\}}",
    re.IGNORECASE,
)
# The reading above a character. Its closing tag may be left out at the end of the ruby.
_RUBY_TEXT = re.compile(rf"<r[tp]{_CLASS}>.*?(?:</r[tp]>|(?=</ruby>)|\Z)", re.IGNORECASE | re.DOTALL)
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?(?:\s([^<>]*+))?>")
_BREAK = re.compile(r"<br\s*/?>|\\N")
# Without the semicolon, "R&D&copyright" is not an entity.
_ENTITY = re.compile(r"&#?\w{1,8};")


def voiced_lines(text: str) -> tuple[list[str], list[str | None]]:
    """The lines without markup, a new one for each voice span, and the voice of each."""
    names_and_spans = _VOICE.split(_BREAK.sub("\n", _RUBY_TEXT.sub("", text)))
    lines: list[str] = []
    voices: list[str | None] = []
    for name, span in zip([None, *names_and_spans[1::2]], names_and_spans[::2], strict=True):
        plain = _unescaped(_STYLE.sub("", span.replace("</v>", " ").replace("\\h", " ")))
        lines += filter(None, map(str.strip, plain.replace("\xa0", " ").split("\n")))
        voices += [_unescaped(name or "").strip() or None] * (len(lines) - len(voices))
    return lines, voices


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def style_changes(text: str) -> list[tuple[int, bool]]:
    """Where a style opens or closes inside the text, counted in characters that are shown."""
    changes, hidden = [], 0
    for tag in _STYLE.finditer(text):
        changes.append((tag.start() - hidden, "/" not in tag[0]))
        hidden += len(tag[0])
    return [change for change in changes if 0 < change[0] < len(text) - hidden]
