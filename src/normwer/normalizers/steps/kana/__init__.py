"""Lets a Japanese word match in any script, by its reading: ねこ, ネコ and 猫, but not 橋 and 箸."""

from collections.abc import Iterable
from importlib.util import find_spec

from normwer.base.errors import InputError, missing_extra
from normwer.normalizers import mecab
from normwer.normalizers.engine.speller import Matcher, Speller
from normwer.normalizers.steps.kana.options import KanaOptions


class Kana(Speller):
    options_type = KanaOptions

    def matcher(self, name: str) -> Matcher:
        if not all(map(find_spec, mecab.MODULES)):
            missing = missing_extra("matching kana with kanji", mecab.EXTRA)
            raise InputError(f"{missing}; or score without it by setting {name}.enabled=false")
        from normwer.normalizers.steps.kana.matching import KanaMatcher

        return KanaMatcher(self.options)

    def libraries(self) -> Iterable[str]:
        return (*mecab.LIBRARIES, "regex")


STEP = Kana
