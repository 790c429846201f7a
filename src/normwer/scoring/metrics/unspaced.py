"""The mixed error rate of code-switched speech, and the share of substitutions that are homophones."""

from collections.abc import Iterator, Sequence

from normwer.normalizers.segmenters.scripts import smallest_parts
from normwer.normalizers.sounds import sounds
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.alignment.distance import error_total, operations
from normwer.scoring.alignment.segmented import respaced
from normwer.scoring.coding import code_alike
from normwer.scoring.metrics.rates import Rate


def _texts(pair: Pair) -> Iterator[str]:
    """Both sides as the normalizer cut them, whatever the segmenter."""
    batch = pair.batch.tokens or pair.batch
    return map(batch.text, batch.coded(pair.index))


class MixedErrorRate(Rate):
    """Counts the characters of scripts without spaces, and the whole words of the others."""

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = map(smallest_parts, _texts(pair))
        return error_total(*code_alike(said, respaced(said, heard))), len(said)


class HomophoneShare(Rate):
    """Of the characters replaced by another, both of known sound, those that sound the same."""

    def __init__(self, kind: str = "tones") -> None:
        self._kind = kind
        sounds(kind)  # Refuses an unknown kind now.

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = (text.replace(" ", "") for text in _texts(pair))
        if "S" not in (letters := operations(said, heard)):
            return 0, 0
        sides = (
            self._replaced(said, letters.replace("I", "")),
            self._replaced(heard, letters.replace("D", "")),
        )
        known = [(one, other) for one, other in zip(*sides, strict=True) if one[1] and other[1]]
        return sum(sounds(self._kind).are_alike(*each) for each in known), len(known)

    def _replaced(self, text: str, letters: str) -> list[tuple[str, str]]:
        """Each character of one side that a substitution touches, with its sound."""
        aligned = zip(text, sounds(self._kind).of(text), letters, strict=True)
        return [(character, sound) for character, sound, letter in aligned if letter == "S"]

    def fingerprint(self) -> str:
        return sounds(self._kind).fingerprint()
