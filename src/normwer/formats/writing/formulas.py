"""Keeps a spreadsheet from running a normalized text as a formula."""

import re

# A signed number with plain words after it cannot be run, and other scorers should get it as it is.
_FORMULA = re.compile(r"\s*+(?![+-][\d.,]++[\w\s%'.,]*+$)[=+\-@＝＋－＠]")


def without_formula(text: str) -> str:
    """A leading apostrophe makes a cell text."""
    return f"'{text}" if _FORMULA.match(text) else text
