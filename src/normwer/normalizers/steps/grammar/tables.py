"""Word tables: what their keys match, and what they say."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

from normwer.base.document import error_at

Words = dict[str, list[str]]

_ENDING = re.compile(r"\((\w*)\)")


def word_table(entries: Mapping[str, str | list[str]] | list[str]) -> Words:
    if isinstance(entries, list):
        return {str(word): [str(word)] for word in entries}
    return {
        str(key): [str(said)] if isinstance(said, str) else list(map(str, said))
        for key, said in entries.items()
    }


def noun_tables(entries: Mapping[str, str | list[str]], language: str | None) -> tuple[Words, Words]:
    """Each noun with its plural first, and with its singular first."""
    plurals, singulars = {}, {}
    for key, nouns in word_table(entries).items():
        both = [_numbers(noun, language) for noun in nouns]
        plurals[key] = list(dict.fromkeys(form for one, many in both for form in (many, one)))
        singulars[key] = list(dict.fromkeys(form for one, many in both for form in (one, many)))
    return plurals, singulars


def _numbers(noun: str, language: str | None) -> tuple[str, str]:
    """Read `foot/feet` or `mile(s) per hour`. English can work out a plural that is not given."""
    if "/" in noun:
        one, _, many = noun.partition("/")
        return one, many
    if not needs_inflect(noun, language):
        return _ENDING.sub("", noun), _ENDING.sub(r"\1", noun)
    import inflect

    return noun, inflect.engine().plural_noun(noun)


def needs_inflect(noun: str, language: str | None) -> bool:
    return language == "en" and "/" not in noun and "(" not in noun and bool(noun.strip())


def any_key(name: str, keys: Iterable[str]) -> str:
    """A pattern for the keys, longest first. Shared beginnings are written once, which compiles faster."""
    ordered = sorted(set(keys))
    if any(not 0 < len(key) <= 100 for key in ordered):
        raise error_at(name, f"a key of table {name!r} must have 1 to 100 characters")
    return f"(?:{_branches(ordered)})" if ordered else "(?!)"


def _branches(keys: list[str]) -> str:
    branches = []
    for first, group in groupby(filter(None, keys), key=lambda key: key[0]):
        rests = [key[1:] for key in group]
        rest = re.escape(rests[0]) if len(rests) == 1 else f"(?:{_branches(rests)})"
        branches.append(re.escape(first) + rest)
    return "|".join(branches + [""] * ("" in keys))
