"""Keeps a spreadsheet from running a normalized text as a formula."""

import re

FORMULA_SIGN = r"[=+\-@＝＋－＠]"
# A signed number with plain words after it cannot be run, and other scorers should get it as it is.
_FORMULA = re.compile(rf"\s*+(?![+-][\d.,]++[\w\s%'.,]*+$){FORMULA_SIGN}")


def without_formula(text: str) -> str:
    """A leading apostrophe makes a cell text."""
    return f"'{text}" if _FORMULA.match(text) else text
