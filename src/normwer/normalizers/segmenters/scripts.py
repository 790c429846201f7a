"""Text that mixes scripts with spaces and scripts without. `rules/shared/classes.yaml` lists them."""

from normwer.normalizers.engine.patterns import Pattern

_PART = Pattern(r"{counted_alone}\p{M}*|(?:(?!{counted_alone})\S)++").compiled
_IDLE_SPACE = Pattern(r" (?:(?={counted_alone})|(?<={counted_alone}\p{M}* ))").compiled


def smallest_parts(text: str) -> list[str]:
    """Single characters of the scripts without spaces, and whole words of the others."""
    return _PART.findall(text)


def unspaced(text: str) -> str:
    """The text with a space only between two words of a spaced script."""
    return _IDLE_SPACE.sub("", text)
