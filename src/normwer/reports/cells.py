"""Undoes what `write_csv` does to a text."""

import re

from normwer.base.output import without_formula
from normwer.reports.terminal import printable

_ESCAPE = re.compile(r"\\(?:[tnr]|x[0-9a-f]{2}|u[0-9a-f]{4})")


def texts_behind(cell: str) -> list[str]:
    r"""The texts that are written as this cell, the likeliest first.

    There can be several, since a text's own apostrophes and backslashes are written as they are.

    >>> texts_behind("'-5 degrees"), texts_behind("'tis"), texts_behind(r"a\nb")
    (['-5 degrees', "'-5 degrees"], ["'tis"], ['a\nb', 'a\\nb'])
    """
    is_guarded = cell.startswith("'") and without_formula(cell[1:]) == cell
    texts = [cell[1:], cell] if is_guarded else [cell]
    if "\\" not in cell:
        return texts
    return list(dict.fromkeys(way for text in texts for way in (_ESCAPE.sub(_unescaped, text), text)))


def _unescaped(match: re.Match[str]) -> str:
    character = match[0].encode().decode("unicode_escape")
    return character if printable(character) == match[0] else match[0]
