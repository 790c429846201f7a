"""How well chosen words come through: keywords such as drug names, and words that a vocabulary lacks."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.coding import Coded
from normwer.scoring.counts import Unit, ratio
from normwer.scoring.metric import Columns, Metric
from normwer.scoring.metrics.lists import File, as_words, digest, entries_of
from normwer.scoring.metrics.rates import Rate

Extent = tuple[int, int]

_MOST_FORMS = 64


class Terms:
    """Finds terms from left to right. Of those that start at one place, the longest counts."""

    def __init__(self, source: File | Iterable[str]) -> None:
        self._entries = entries_of(source)
        self.fingerprint = digest(sorted({" ".join(entry.split()) for entry in self._entries}))
        self._rules = ""

    def prepare(self, profile: Profile) -> None:
        if self._rules == profile.rules_digest:
            return
        self._rules = profile.rules_digest
        # A segmenter may cut a term in one way alone and in another in a sentence.
        self.unit: Unit = "characters" if profile.segmenter else profile.conventions.unit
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
        self.name = f"keywords_{measure}" if measure else "keywords"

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


def keyword_metrics(source: File | Iterable[str]) -> dict[str, Metric]:
    terms = Terms(source)
    return {measure: KeywordRate(terms, measure) for measure in ("", "precision", "recall")}


class UnknownWordErrorRate(Rate):
    """Such words that were substituted, deleted or inserted, over those in the reference."""

    name = "oov"

    def __init__(self, vocabulary: File | Iterable[str]) -> None:
        rows = [entry.split() for entry in entries_of(vocabulary)]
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
