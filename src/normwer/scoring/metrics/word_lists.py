"""Metrics that rest on a list of words: weights, keywords such as drug names, or a vocabulary."""

import csv
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from pathlib import Path

import msgspec
from rapidfuzz.distance import Prefix

from normwer.base.document import read_text
from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.alignment.distance import errors_in, stretches
from normwer.scoring.coding import Coded
from normwer.scoring.counts import Unit, ratio
from normwer.scoring.metric import Columns, Metric, as_number, millionths
from normwer.scoring.metrics.rates import Rate

Extent = tuple[int, int]

MAX_WEIGHT = 1_000_000

_NUMBER = re.compile(r"-?(\d+\.?\d*|\.\d+)")
_DEFAULT = re.compile(r";;\s*Default\s+missing\s+weight\s*'?([^'\s]*)", re.IGNORECASE)
_WEIGHT_OR_HEADING = re.compile(r"-?[\d.][\d.,e+-]*|weights?", re.IGNORECASE)
# The end of "1,000 2" and of "the 0,5", whose commas part nothing.
_SPACED_NUMBER = re.compile(r"[^\s,] +[\d.]+(,\d+)?$")
_MOST_FORMS = 64
_BEFORE_TAB = re.compile(r"(?P<entry>[^\t]+)")
_FIRST_CSV_CELL = re.compile(r'(")?(?P<entry>(?(1)[^"]|[^,;\t])+)')


def lines_of(file: str) -> list[tuple[int, str]]:
    """The lines that hold something, with their numbers. Those that start with `# ` are comments."""
    lines = enumerate(read_text(Path(file).expanduser()).splitlines(), 1)
    return [(number, line.strip()) for number, line in lines if line.strip() and line.split()[0] != "#"]


def entries_of(file: str) -> list[str]:
    """The first column."""
    first_cell = _FIRST_CSV_CELL if Path(file).suffix.lower() == ".csv" else _BEFORE_TAB
    entries = [cell["entry"] for _, line in lines_of(file) if (cell := first_cell.match(line))]
    if not entries:
        raise InputError("this list is empty", file)
    return entries


def as_words(texts: Iterable[str], profile: Profile) -> list[str]:
    """Each text normalized. Where a segmenter finds the words, a listed word stays in one piece."""
    normalized = profile.normalize_all(list(texts))
    if profile.segmenter is None:
        return normalized
    from normwer.normalizers.segmenters.scripts import unspaced

    return list(map(unspaced, normalized))


def digest(content: object) -> str:
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()[:12]


class Terms:
    """Finds terms from left to right. Of those that start at one place, the longest counts."""

    def __init__(self, file: str) -> None:
        self._entries = entries_of(file)
        self.fingerprint = digest(sorted({" ".join(entry.split()) for entry in self._entries}))
        self._rules = ""

    def prepare(self, profile: Profile) -> None:
        if self._rules == profile.rules_digest:
            return
        # A segmenter may cut a term in one way alone and in another in a sentence.
        in_characters = profile.segmenter or profile.conventions.unit == "characters"
        self.unit: Unit = "characters" if in_characters else "words"
        if profile.steps and profile.conventions.readings:
            # A reference may have spelled out another reading.
            spoken = [profile.normalizer.all_readings(entry, _MOST_FORMS) for entry in self._entries]
        else:
            spoken = [[text] for text in profile.normalize_all(self._entries)]
        for entry, forms in zip(self._entries, spoken, strict=True):
            if not forms[0] and any(map(str.isalnum, entry)):
                raise InputError(
                    f"profile {profile.name} removes the keyword {entry!r}, so it could never be found; "
                    "`normwer explain` names the step"
                )
        texts = {text for forms in spoken if forms[0] for text in forms if text}
        self._terms = {tuple(t.split() if self.unit == "words" else t.replace(" ", "")) for t in texts}
        if not self._terms:
            raise InputError(f"profile {profile.name} leaves nothing of any keyword")
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(term[0], len(term)) for term in self._terms}, reverse=True):
            self._lengths.setdefault(first, []).append(length)
        self._rules = profile.rules_digest

    def find(self, batch: Batch, coded: Coded) -> list[Extent]:
        """Where the terms start and end, in the units that the batch aligns."""
        words = batch.text(coded).split()
        if self.unit == "words":
            return list(self._search(words, ()))
        characters = "".join(words)
        if self._lengths.keys().isdisjoint(characters):
            return []
        places = [place for place, character in enumerate(batch.characters_of(coded)) if character != " "]
        found = self._search(characters, _inside_spelled_words(words))
        return [(places[start], places[end - 1] + 1) for start, end in found]

    def _search(self, units: Sequence[str], inside: Container[int]) -> Iterator[Extent]:
        done = 0
        for start in [index for index, unit in enumerate(units) if unit in self._lengths]:
            if start >= done and start not in inside:
                for end in (start + length for length in self._lengths[units[start]]):
                    if end <= len(units) and end not in inside and tuple(units[start:end]) in self._terms:
                        yield start, (done := end)
                        break


def _inside_spelled_words(words: list[str]) -> set[int]:
    """The places between two letters of an alphabet, or digits, so that "ai" is not found in "rain"."""
    inside, start = set(), 0
    for word in words:
        spelled = [letter.islower() or letter.isupper() or letter.isdecimal() for letter in word]
        inside |= {start + at for at in range(1, len(word)) if spelled[at - 1] and spelled[at]}
        start += len(word)
    return inside


def _right(extents: list[Extent], operations: str, absent: str) -> int:
    """How many extents of one side have no error in them. `absent` is the letter that this side lacks."""
    if not extents:
        return 0
    places = [place for place, letter in enumerate(operations) if letter != absent]
    errors = list(accumulate(map("C".__ne__, operations), initial=0))
    return sum(errors[places[start]] == errors[places[end - 1] + 1] for start, end in extents)


# The three measures ask about the same batch, one after another.
@lru_cache(maxsize=1)
def _count(terms: Terms, batch: Batch) -> Columns:
    rows = []
    for index in range(len(batch)):
        said, heard = [terms.find(batch, coded) for coded in batch.coded(index)]
        operations = batch.operations(index, terms.unit) if said or heard else ""
        rows.append((len(said), _right(said, operations, "I"), len(heard), _right(heard, operations, "D")))
    return list(zip(*rows, strict=True))


class KeywordRate(Metric):
    """Precision, recall or, with no `measure`, misses and false alarms over the terms in the reference."""

    def __init__(self, terms: Terms, measure: str) -> None:
        self._terms, self._measure, self.higher_is_better = terms, measure, bool(measure)

    def prepare(self, profile: Profile) -> None:
        self._terms.prepare(profile)

    def columns(self, batch: Batch) -> Columns:
        return _count(self._terms, batch)

    def value(self, totals: Sequence[float]) -> float:
        said, found, heard, true = totals
        if self._measure == "precision":
            return ratio(true, heard)
        return ratio(found if self._measure == "recall" else said - found + heard - true, said)

    def fingerprint(self) -> str:
        return self._terms.fingerprint


def keyword_metrics(file: str) -> dict[str, Metric]:
    terms = Terms(file)
    return {measure: KeywordRate(terms, measure) for measure in ("", "precision", "recall")}


class UnknownWordErrorRate(Rate):
    """Errors in the words that a vocabulary lacks, over such words in the reference."""

    def __init__(self, file: str) -> None:
        rows = [entry.split() for entry in entries_of(file)]
        # Kaldi's words.txt and frequency lists have a number after each word.
        if all(len(row) == 2 and row[1].isdecimal() for row in rows):
            rows = [row[:1] for row in rows]
        self._entries = sorted(set(map(" ".join, rows)))

    def prepare(self, profile: Profile) -> None:
        self._known = frozenset(" ".join(as_words(self._entries, profile)).split())

    def statistics(self, pair: Pair) -> Sequence[float]:
        known = self._known
        unknown = sum([word not in known for word in pair.reference_words])
        if not unknown and known.issuperset(pair.hypothesis_words):
            return 0, 0
        wrong = [said or heard for kind, said, heard in pair.alignment if kind != "C"]
        return sum([word not in known for word in wrong]), unknown

    def fingerprint(self) -> str:
        return digest(self._entries)


class WeightedErrorRate(Rate):
    """The weight of the errors over that of the reference. A substitution weighs as its heavier word."""

    def __init__(self, weights: str = "0.5") -> None:
        """A file, or a number that is the weight of the profile's function words."""
        self._function_words = checked_weight(weights) if _NUMBER.fullmatch(weights) else None
        self._listed, default = read_weights(weights) if self._function_words is None else ({}, 1.0)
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


def read_weights(file: str) -> tuple[dict[str, float], float]:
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


def checked_weight(value: str, file: str | None = None, line: int | None = None) -> float:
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
