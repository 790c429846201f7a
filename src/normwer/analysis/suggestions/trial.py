"""Scores with the entries, and keeps those that remove their errors and add none to any utterance."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from normwer.analysis.rescoring import count_rows
from normwer.analysis.suggestions.differences import Difference
from normwer.analysis.suggestions.entries import Entry, chosen_entries
from normwer.analysis.suggestions.extending import with_entries
from normwer.normalizers.engine.words import bare_words
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import Counts
from normwer.scoring.results import Scores
from normwer.utterance import Row, Utterance


class Trial(NamedTuple):
    entries: dict[Difference, Entry]
    profile: Profile
    # Of every pair, under that profile.
    counts: dict[Pair, Counts]


def tried(result: Scores, possible: Mapping[Difference, Sequence[Entry]], top: int | None) -> Trial:
    """Where an entry fails, the difference's next one takes its place."""
    before = {pair: pair.counts for system in result.systems for pair in system.pairs}
    touched = _pairs_touched(before, set(chain.from_iterable(possible.values())))
    after, scored_with, failed = dict(before), set[Entry](), set[Entry]()
    while entries := dict(islice(chosen_entries(possible, failed), top)):
        profile = with_entries(result.profile, entries.values())
        # Each on its own words first, which takes next to no time.
        if not (faulty := _not_matching(entries.values(), profile)):
            stale = {pair for entry in scored_with ^ set(entries.values()) for pair in touched[entry]}
            pairs, scored_with = [pair for pair in before if pair in stale], set(entries.values())
            after.update(
                zip(pairs, _counts([(p.reference, p.hypothesis) for p in pairs], profile), strict=True)
            )
            gains = {pair: before[pair].errors - after[pair].errors for pair in before}
            faulty = _harmful(entries.values(), touched, gains) or _useless(entries, gains)
            if not faulty:
                return Trial(entries, profile, after)
        failed |= faulty
    return Trial({}, result.profile, before)


def _pairs_touched(pairs: Iterable[Pair], entries: set[Entry]) -> dict[Entry, set[Pair]]:
    """The pairs that have all the words of an entry, as they were written or as they were scored."""
    keys = {entry: bare_words(entry.words).split() for entry in entries}
    wanted, having = set(chain(*keys.values())), defaultdict[str, set[Pair]](set)

    @cache
    def wanted_in(text: str) -> set[str]:
        return wanted.intersection(bare_words(" ".join(set(text.split()))).split())

    for pair in pairs if entries else ():
        batch, said = pair.batch.tokens or pair.batch, pair.reference
        scored = map(batch.text, batch.coded(pair.index))
        for text in said.text, *said.other_references, pair.hypothesis.text, *scored:
            for word in wanted_in(text):
                having[word].add(pair)
    return {entry: set.intersection(*(having[word] for word in key)) for entry, key in keys.items()}


def _counts(rows: Iterable[Row], profile: Profile) -> list[Counts]:
    return [batch[row] for batch in count_rows(rows, profile) for row in range(len(batch.errors))]


def _not_matching(entries: Iterable[Entry], profile: Profile) -> set[Entry]:
    rows = {entry: (Utterance("", entry.words), Utterance("", entry.other)) for entry in entries}
    return {entry for entry, own in zip(rows, _counts(rows.values(), profile), strict=True) if own.errors}


def _harmful(
    entries: Iterable[Entry], touched: Mapping[Entry, set[Pair]], gains: Mapping[Pair, int]
) -> set[Entry]:
    """For each utterance that got worse, the riskiest of the entries that apply to it."""
    worse, suspects = {pair for pair, gain in gains.items() if gain < 0}, defaultdict[Pair, list[Entry]](list)
    for entry in entries:
        for pair in worse & touched[entry]:
            suspects[pair].append(entry)
    # Of equally risky ones the rarest, which comes last.
    return {max(reversed(own), key=lambda entry: entry.risk) for own in suspects.values()}


def _useless(entries: Mapping[Difference, Entry], gains: Mapping[Pair, int]) -> set[Entry]:
    return {entry for each, entry in entries.items() if not any(gains[place.pair] for place in each.places)}
