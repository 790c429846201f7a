"""Whole numbers as words, from num2words or CLDR."""

import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any, cast

from normwer.base.document import error_at, require_known
from normwer.base.errors import unknown_name

MAX_DIGITS = 30
NUM2WORDS_FORMS = ("cardinal", "ordinal", "year")
CLDR_PREFIX = "spellout-"
_NUM2WORDS_ALIAS = "normwer_num2words"
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}


def library_of(form: str) -> str | None:
    return (
        "num2words" if form in NUM2WORDS_FORMS else "unicode-rbnf" if form.startswith(CLDR_PREFIX) else None
    )


def speller(language: str, form: str) -> Callable[[str], list[str]]:
    """A function from digits to their words. It gives nothing for a number that the library cannot say."""
    spell = _from_cldr(language, form) if form.startswith(CLDR_PREFIX) else _from_num2words(language, form)

    def say(value: str) -> list[str]:
        digits = value if value.isdecimal() else "".join(filter(str.isdecimal, value))
        try:
            return [spell(int(digits))] if 0 < len(digits) <= MAX_DIGITS else []
        except (OverflowError, KeyError, IndexError, NotImplementedError):
            return []

    return say


def _from_num2words(language: str, form: str) -> Callable[[int], str]:
    # Looked up here because num2words itself would read `fil` as Finnish.
    require_known("num2words language", language, num2words_languages())
    module = import_module(f"{_NUM2WORDS_ALIAS}.lang_{language.upper()}")
    spell: Callable[[int], str] = getattr(getattr(module, f"Num2Word_{language.upper()}")(), f"to_{form}")
    return spell


@cache
def num2words_languages() -> list[str]:
    """Also makes its modules importable one by one. Importing the package loads all, which is slow."""
    alias = sys.modules[_NUM2WORDS_ALIAS] = module_from_spec(cast(ModuleSpec, find_spec("num2words")))
    alias.__name__ = _NUM2WORDS_ALIAS
    codes = [file.stem.removeprefix("lang_") for file in Path(alias.__path__[0]).glob("lang_*.py")]
    # EU is what European languages share, and not Basque.
    return [re.sub("^[A-Z]+", lambda first: first[0].lower(), code) for code in codes if code != "EU"]


def _from_cldr(language: str, ruleset: str) -> Callable[[int], str]:
    from unicode_rbnf.engine import RbnfError

    engine = _cldr_engine(language)
    if ruleset not in engine.rulesets:
        known = [name for name in engine.rulesets if name.startswith(CLDR_PREFIX)]
        raise error_at(ruleset, unknown_name(f"CLDR rule set for {language}", ruleset, known))

    def spell(number: int) -> str:
        try:
            return "".join(engine.iter_format_number(number, ruleset)).replace("\xad", "")
        except RbnfError as error:
            raise NotImplementedError from error

    return spell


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
