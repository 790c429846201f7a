"""Word error rates in which some words count for more than others, and the files that give the weights."""

import csv
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate

from rapidfuzz.distance import Prefix

from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.alignment.distance import errors_in, stretches
from normwer.scoring.metric import as_number, millionths
from normwer.scoring.metrics.lists import File, as_words, digest, lines_of
from normwer.scoring.metrics.rates import Rate

FUNCTION_WORD_WEIGHT = 0.5
MAX_WEIGHT = 1_000_000

_DEFAULT = re.compile(r";;\s*Default\s+missing\s+weight\s*'?([^'\s]*)", re.IGNORECASE)
_WEIGHT_OR_HEADING = re.compile(r"-?[\d.][\d.,e+-]*|weights?", re.IGNORECASE)
# The end of "1,000 2" and of "the 0,5", whose commas part nothing.
_SPACED_NUMBER = re.compile(r"[^\s,] +[\d.]+(,\d+)?$")


class WeightedErrorRate(Rate):
    """The weight of the errors over that of the reference. A substitution weighs as its heavier word."""

    name = "wwer"

    def __init__(self, weights: File | Mapping[str, float] | float = FUNCTION_WORD_WEIGHT) -> None:
        """A number is the weight of the profile's function words."""
        self._listed: dict[str, float] = {}
        self._function_words: float | None = None
        default = 1.0
        if isinstance(weights, Mapping):
            self._listed = {word: checked_weight(weight) for word, weight in weights.items()}
        elif isinstance(weights, os.PathLike) or (isinstance(weights, str) and not _is_number(weights)):
            self._listed, default = read_weights(weights)
        else:
            self._function_words = checked_weight(weights)
        self._default = millionths(default)

    def prepare(self, profile: Profile) -> None:
        listed = self._listed
        if self._function_words is not None:
            listed = dict.fromkeys(map(str, profile.conventions.function_words), self._function_words)
            if not listed:
                raise InputError(
                    f"profile {profile.name} lists no function words; give weights, as in wwer=FILE"
                )
        # Where entries meet in one word, one that is that word wins, then the shortest, then the heaviest.
        ranked = sorted(
            (text == entry, -len(text.split()), weight, text)
            for (entry, weight), text in zip(listed.items(), as_words(listed, profile), strict=True)
        )
        self._weights = {word: millionths(weight) for *_, weight, text in ranked for word in text.split()}

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = self._weigh(pair.reference_words), self._weigh(pair.hypothesis_words)
        return self._errors(pair, said, heard), sum(said)

    def _weigh(self, words: list[str]) -> list[int]:
        weight, default = self._weights.get, self._default
        return [weight(word, default) for word in words]

    def _errors(self, pair: Pair, said: list[int], heard: list[int]) -> int:
        errors = errors_in(pair.batch.operations(pair.index, "words"))
        return sum(
            [max(0 if kind == "I" else said[i], 0 if kind == "D" else heard[j]) for kind, i, j in errors]
        )

    def fingerprint(self) -> str:
        return digest([self._listed, self._function_words, self._default])


class NistWeightedErrorRate(WeightedErrorRate):
    """As `sclite -w`: a substitution weighs as both its words, and the weights choose the alignment."""

    name = "wwer_nist"

    def _errors(self, pair: Pair, said: list[int], heard: list[int]) -> int:
        texts = pair.batch.coded(pair.index)
        weights = dict(zip(texts[0], said, strict=True))
        return sum(said + heard) - 2 * sum([_most_in_common(*part, weights) for part in stretches(*texts)])


def _most_in_common(reference: str, hypothesis: str, weights: Mapping[str, int]) -> int:
    """The weight of the heaviest subsequence that two coded texts share."""
    start = Prefix.similarity(reference, hypothesis)
    hypothesis = hypothesis[start:]
    best = [0] * (len(hypothesis) + 1)
    for word in filter(hypothesis.__contains__, reference[start:]):
        gain = weights[word]
        with_word = [
            best[at] + gain if other == word else best[at + 1] for at, other in enumerate(hypothesis)
        ]
        best = list(accumulate(with_word, max, initial=0))
    return sum(map(weights.__getitem__, reference[:start])) + best[-1]


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", text))


def read_weights(file: File) -> tuple[dict[str, float], float]:
    """Each word's weight, and the weight of all other words, from a table or one of sclite's lists."""
    lines, default = lines_of(file), 1.0
    for number, line in lines:
        if stated := _DEFAULT.match(line):
            default = checked_weight(stated[1], file, number)
    lines = [(number, line) for number, line in lines if not line.startswith(";;")]
    first = lines[0][1] if lines else ""
    separator = next((mark for mark in "\t;," if _parts(first, mark)), None)
    heading = [cell.lower().removesuffix("s") for cell in _cells(first, separator)]
    has_heading = "weight" in heading[1:] or heading[:2] == ["weight", "word"]
    column = heading.index("weight") if has_heading else 1
    weights: dict[str, float] = {}
    for number, line in lines[has_heading:]:
        if not (cells := _cells(line, separator)):
            continue
        if len(cells) <= max(column, 1):
            raise InputError(f"expected a word and its weight, found {line!r}", file, number)
        word, weight = cells[0 if column else 1], checked_weight(cells[column], file, number)
        if weights.setdefault(word, weight) != weight:
            raise InputError(f"{word!r} is listed above with another weight", file, number)
    if not weights:
        raise InputError("this file holds no weights", file)
    return weights, default


def checked_weight(value: str | float, file: File | None = None, line: int | None = None) -> float:
    if 0 <= (weight := as_number(value)) <= MAX_WEIGHT:
        return weight
    raise InputError(f"expected a weight from 0 to {MAX_WEIGHT:,}, such as 0.5, found {value!r}", file, line)


def _parts(line: str, separator: str) -> bool:
    """Whether this separator sets a weight apart, and is not just a character of the word."""
    if separator == "," and _SPACED_NUMBER.search(line):
        return False
    cells = _cells(line, separator)
    return len(cells) > 1 and any(map(_WEIGHT_OR_HEADING.fullmatch, cells))


def _cells(line: str, separator: str | None) -> list[str]:
    """Without a separator, the line is cut at white space."""
    cells = line.split()
    if separator:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells if cell.strip()]
