"""Every way in which the libraries say a number in one language."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse, product

from normwer.base.document import error_at
from normwer.normalizers.steps.rules.numerals import (
    CLDR_PREFIX,
    SOFT_HYPHEN,
    Speller,
    cldr_rule_sets,
    cldr_speller,
    num2words_speller,
)
from normwer.normalizers.steps.rules.options import Source

USUAL_FORM = "usual-cardinal"
SOURCE_FORMS = ("any-cardinal", "any-ordinal", "any-year", USUAL_FORM)

_HAS_DIGIT = re.compile(r"\d").search
_USUAL_RULE_SET = f"{CLDR_PREFIX}numbering"


class Spellings:
    """A form of `SOURCE_FORMS`. The first source that can say a number gives the default.

    After a bar, a value may give the last letters of the words that it wants, as "5|n" does.
    """

    def __init__(self, sources: Sequence[Source], form: str, tidy: Callable[[str], str]) -> None:
        self._sources, self._tidy = sources, tidy
        self._is_usual_only = form == USUAL_FORM
        self._kind = form.rpartition("-")[2]
        self._spellers: dict[int, list[Speller]] = {}

    def __call__(self, value: str, every: bool) -> list[str]:
        digits, _, ending = value.partition("|")
        said = (words for words in self._said(digits) if words.endswith(ending))
        if every and not self._is_usual_only:
            return list(dict.fromkeys(way for words in said for way in self._ways_to_write(words)))
        return [self._tidy(words.replace(SOFT_HYPHEN, "")) for words in [next(said, "")] if words]

    def _said(self, value: str) -> Iterator[str]:
        # A library is loaded only when it is asked, and the default seldom needs a second one.
        for place, source in enumerate(self._sources):
            if place not in self._spellers:
                self._spellers[place] = _spellers_of(source, self._kind)
            for speller in self._spellers[place]:
                # Where a library has no words, it falls back on digits.
                for words in filterfalse(_HAS_DIGIT, speller(value)):
                    yield unicodedata.normalize("NFC", words.replace("\u200b", " ").strip())

    def _ways_to_write(self, words: str) -> Iterator[str]:
        """CLDR marks with soft hyphens where a long word may be split. People also run the words together."""
        for gap in ("", " "):
            given = words.replace(SOFT_HYPHEN, gap)
            yield from (tidied := self._tidy(given), given, tidied.replace(" ", ""))


def validate_source(source: Source) -> None:
    """An unknown keyword or value would otherwise only leave its spellings out."""
    if not all(speller("2") for speller in _spellers_of(source, "cardinal")) and source.num2words:
        raise error_at(source.num2words, f"num2words lacks some of these variants for {source.num2words}")


def _spellers_of(source: Source, kind: str) -> list[Speller]:
    if kind not in source.gives:
        return []
    if source.cldr:
        names = [name for name in cldr_rule_sets(source.cldr) if _kind_of(name) == kind]
        names.sort(key=lambda name: name != _USUAL_RULE_SET)
        return [cldr_speller(source.cldr, name) for name in names]
    variants = [
        dict(zip(source.variants, values, strict=True)) for values in product(*source.variants.values())
    ]
    return [num2words_speller(source.num2words, kind, variant) for variant in variants]


def _kind_of(rule_set: str) -> str:
    return next((kind for kind in ("year", "ordinal") if kind in rule_set), "cardinal")
