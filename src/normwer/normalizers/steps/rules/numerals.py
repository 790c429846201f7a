"""Whole numbers as words, from num2words or CLDR."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any, cast

from normwer.base.document import error_at, require_known
from normwer.base.errors import unknown_name

Speller = Callable[[str], list[str]]
"""From digits to their words. It gives nothing for a number that the library cannot say."""

MAX_DIGITS = 30
SOFT_HYPHEN = "\xad"
NUM2WORDS_FORMS = ("cardinal", "ordinal", "year")
CLDR_PREFIX = "spellout-"
_NUM2WORDS_ALIAS = "normwer_num2words"
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}


def speller(language: str, form: str) -> Speller:
    if not form.startswith(CLDR_PREFIX):
        return num2words_speller(language, form, {})
    spell = cldr_speller(language, form)
    return lambda value: [words.replace(SOFT_HYPHEN, "") for words in spell(value)]


def _for_digits(spell: Callable[[int], str], failures: type[Exception]) -> Speller:
    def say(value: str) -> list[str]:
        digits = value if value.isdecimal() else "".join(filter(str.isdecimal, value))
        try:
            return [spell(int(digits))] if 0 < len(digits) <= MAX_DIGITS else []
        except failures:
            return []

    return say


def num2words_speller(language: str, form: str, variant: Mapping[str, str]) -> Speller:
    """`variant` holds the keywords that some languages take, such as a case."""
    # Looked up here because num2words itself would read `fil` as Finnish.
    require_known("num2words language", language, num2words_languages())
    module = import_module(f"{_NUM2WORDS_ALIAS}.lang_{language.upper()}")
    spell = getattr(getattr(module, f"Num2Word_{language.upper()}")(), f"to_{form}")
    # Its languages fail in many ways on what they cannot say, TypeError and RecursionError among them.
    return _for_digits(partial(spell, **variant), Exception)


@cache
def num2words_languages() -> list[str]:
    """Also makes its modules importable one by one. Importing the package loads all, which is slow."""
    alias = sys.modules[_NUM2WORDS_ALIAS] = module_from_spec(cast(ModuleSpec, find_spec("num2words")))
    alias.__name__ = _NUM2WORDS_ALIAS
    codes = [file.stem.removeprefix("lang_") for file in Path(alias.__path__[0]).glob("lang_*.py")]
    # EU is what European languages share, and not Basque.
    return [re.sub("^[A-Z]+", lambda first: first[0].lower(), code) for code in codes if code != "EU"]


def cldr_speller(language: str, rule_set: str) -> Speller:
    """Its words have soft hyphens where they may be split."""
    from unicode_rbnf.engine import RbnfError

    engine = _cldr_engine(language)
    if rule_set not in engine.rulesets:
        raise error_at(
            rule_set, unknown_name(f"CLDR rule set for {language}", rule_set, cldr_rule_sets(language))
        )
    return _for_digits(lambda number: "".join(engine.iter_format_number(number, rule_set)), RbnfError)


def cldr_rule_sets(language: str) -> list[str]:
    """Those that say a whole number in words."""
    rule_sets = _cldr_engine(language).rulesets
    return [name for name in rule_sets if name.startswith(CLDR_PREFIX) and not rule_sets[name].is_private]


@cache
def _cldr_engine(language: str) -> Any:
    from unicode_rbnf import RbnfEngine

    require_known("CLDR language", language, RbnfEngine.get_supported_languages())
    return RbnfEngine.for_language(str(language))


def roman_value(numeral: str) -> list[str]:
    values = [_ROMAN[letter] for letter in numeral.lower() if letter in _ROMAN]
    signed = (
        -value if value < following else value
        for value, following in zip(values, [*values[1:], 0], strict=False)
    )
    return [str(sum(signed))] if values else []
