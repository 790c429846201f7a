"""The mixed error rate of code-switched speech, and the share of substitutions that are homophones."""

from collections.abc import Sequence
from importlib.metadata import version

from normwer.base.errors import InputError, unknown_name
from normwer.normalizers.pinyin import homophones, syllables
from normwer.normalizers.segmenters.units import units
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.alignment.boundaries import respaced
from normwer.scoring.alignment.distance import error_total, operations
from normwer.scoring.coding import code_alike
from normwer.scoring.metrics.rates import Rate


def _texts(pair: Pair) -> tuple[str, str]:
    """Both sides as the normalizer cut them, whatever the segmenter."""
    batch: Batch = getattr(pair.batch, "tokens", pair.batch)
    return batch.text(batch.reference.coded[pair.index]), batch.text(batch.hypothesis.coded[pair.index])


class MixedErrorRate(Rate):
    """Each Han character is a unit, and so is each whole Latin word."""

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = map(units, _texts(pair))
        return error_total(*code_alike(said, respaced(said, heard))), len(said)


class HomophoneShare(Rate):
    """Of the Chinese characters replaced by another, those replaced by one that sounds the same."""

    def __init__(self, pinyin: str = "tones") -> None:
        if pinyin not in (choices := ("tones", "toneless")):
            raise InputError(unknown_name("kind of homophone", pinyin, choices))
        self._pinyin = pinyin

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = (text.replace(" ", "") for text in _texts(pair))
        if "S" not in (letters := operations(said, heard)):
            return 0, 0
        tones = self._pinyin == "tones"
        sides = (
            _replaced(said, letters.replace("I", ""), tones),
            _replaced(heard, letters.replace("D", ""), tones),
        )
        alike = [
            sound == other_sound or other in homophones(sound, tones) or one in homophones(other_sound, tones)
            for (one, sound), (other, other_sound) in zip(*sides, strict=True)
            if sound and other_sound
        ]
        return sum(alike), len(alike)

    def fingerprint(self) -> str:
        return f"{self._pinyin},pypinyin-{version('pypinyin')}"


def _replaced(text: str, letters: str, tones: bool) -> list[tuple[str, str]]:
    """Each character of one side that a substitution touches, with its syllable."""
    aligned = zip(text, syllables(text, tones), letters, strict=True)
    return [(character, syllable) for character, syllable, letter in aligned if letter == "S"]
