"""Normalized cross entropy: how much a system's word confidences say about which words are right."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import log2, nan
from typing import Any

from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.alignment.distance import matching_blocks
from normwer.scoring.metric import MILLION, Metric, as_number, millionths
from normwer.scoring.metrics.lists import as_words

# A confidence of 0 or 1 that proves false would otherwise cost without limit.
_LEAST_CHANCE = 1e-7
_ALTERNATION_MARKS = ("{", "/", "}", "@")


class NormalizedCrossEntropy(Metric):
    """1 is perfect, and 0 is no better than giving every word the share of words that are right."""

    name = "nce"
    higher_is_better = True
    is_rate = False

    def prepare(self, profile: Profile) -> None:
        self._profile = profile

    def statistics(self, pair: Pair) -> Sequence[float]:
        raw = pair.hypothesis.text.split()
        if not raw:
            return 0, 0, 0
        given = _confidences(pair, len(raw))
        # A raw word is right only if all its units are: False sorts last, and the last entry wins.
        judged = dict(sorted(self._judge(pair, raw), reverse=True))
        confidences = [_checked(given[word], raw[word], pair) for word in judged]
        chances = [p if right else 1 - p for p, right in zip(confidences, judged.values(), strict=True)]
        bits = -sum([log2(max(chance, _LEAST_CHANCE)) for chance in chances])
        return len(judged), sum(judged.values()), millionths(bits)

    def _judge(self, pair: Pair, raw: list[str]) -> Iterator[tuple[int, bool]]:
        """For each scored unit, the index of the raw word that it came from, and whether it is right."""
        right = [letter == "C" for letter in pair.operations if letter != "D"]
        # A word alone may normalize otherwise than among its neighbours, so the two forms are lined up.
        marks = _ALTERNATION_MARKS if pair.hypothesis.alternations else ()
        texts = as_words(["" if word in marks else word for word in raw], self._profile)
        parts = [text.split() if pair.batch.unit == "words" else text.replace(" ", "") for text in texts]
        owners = [word for word, part in enumerate(parts) for _ in part]
        blocks = matching_blocks([unit for part in parts for unit in part], pair.units[1])
        for (i, j, size), (next_i, next_j, _) in pairwise([(0, 0, 0), *map(tuple, blocks)]):
            yield from zip(owners[i : i + size], right[j : j + size], strict=True)
            if rewritten := right[j + size : next_j]:
                yield from zip(owners[i + size : next_i], [all(rewritten)] * (next_i - i - size), strict=True)

    def value(self, totals: Sequence[float]) -> float:
        words, right, bits = totals
        if not 0 < right < words:
            return nan
        most = -right * log2(right / words) - (words - right) * log2(1 - right / words)
        return 1 - bits / MILLION / most


def _confidences(pair: Pair, words: int) -> Sequence[Any]:
    given = (pair.hypothesis.fields or {}).get("confidences")
    confidences = given.strip("[]").replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(confidences, Collection) or len(confidences) != words:
        raise InputError(
            f"nce needs a confidence for each word of hypothesis {pair.id}, as in a CTM file's sixth column"
        )
    return list(confidences)


def _checked(given: Any, word: str, pair: Pair) -> float:
    if not 0 <= (confidence := as_number(given)) <= 1:
        found = "none" if given is None else repr(given)
        raise InputError(
            f"nce needs confidences from 0 to 1, and {word!r} in hypothesis {pair.id} has {found}"
        )
    return confidence
