"""Turns differences into the entries of a `replace` step that neither clash nor chain."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from normwer.analysis.suggestions.differences import Difference
from normwer.analysis.suggestions.habits import Habits
from normwer.analysis.suggestions.language import Language, Phrase
from normwer.analysis.suggestions.shapes import KNOWN_KINDS
from normwer.normalizers.engine.words import fold
from normwer.normalizers.profile import Profile


class Entry(NamedTuple):
    """Rewrites `words` as `other`, or with `is_reading` leaves them and lets them match it."""

    words: str
    other: str
    is_reading: bool

    @property
    def value(self) -> str | list[str]:
        return [self.words, self.other] if self.is_reading else self.other

    @property
    def risk(self) -> tuple[bool, int]:
        """The more words an entry adds or takes away, the more a wrong word among them can cost."""
        return not self.is_reading, abs(self.words.count(" ") - self.other.count(" "))


def possible_entries(
    kinds: Mapping[Difference, str], profile: Profile, language: Language, habits: Habits
) -> dict[Difference, list[Entry]]:
    """For each difference, the entries that would remove it, the best first."""
    uses = Counter(part for each in kinds for part in _parts(each.short) | _parts(each.long))
    found = {}
    for difference, kind in kinds.items():
        source, target = _direction(difference, kind, habits)
        words, other = " ".join(source), " ".join(target)
        rewrites = [Entry(words, other, False), Entry(other, words, False)]
        if profile.conventions.readings:
            # Rewriting is the plainer rule, but only a reading is safe for words that have other uses.
            is_safe = (
                kind != "number"
                and uses[source] == 1
                and not language.is_word(fold(words))
                and (
                    len(source) == len(target)
                    or (kind not in KNOWN_KINDS and habits.is_otherwise_right(source, difference))
                )
            )
            entries = [*rewrites[:is_safe], Entry(words, other, True), Entry(other, words, True)]
        else:
            entries = rewrites
        # A step would find the 5 in 1.5 too, and the & in AT&T.
        found[difference] = [each for each in entries if any(map(str.isalpha, each.words))]
    return found


def _direction(difference: Difference, kind: str, habits: Habits) -> tuple[Phrase, Phrase]:
    """Short forms are spelled out, and parts are joined. Of two spellings, that of most writers stays."""
    short, long = difference.short, difference.long
    if kind == "number":
        return (long, short) if any(map(str.isdigit, "".join(short))) else (short, long)
    if kind == "spacing" or (kind == "spelling" and habits.writers_of(short) > habits.writers_of(long)):
        return long, short
    return short, long


def _parts(phrase: Phrase) -> set[Phrase]:
    return {phrase[start:end] for end in range(len(phrase) + 1) for start in range(end)}


def chosen_entries(
    possible: Mapping[Difference, Sequence[Entry]], failed: Set[Entry]
) -> Iterator[tuple[Difference, Entry]]:
    """The first entry of each that has not failed, and fits with those before it."""
    keys, rewritten, outputs, written = set[Phrase](), set[Phrase](), set[Phrase](), set[Phrase]()
    for difference, entries in possible.items():
        for entry in entries:
            key, other = (tuple(fold(text).split()) for text in (entry.words, entry.other))
            # What one entry writes, no other may rewrite: a step does not see its own output.
            chains = not rewritten.isdisjoint(_parts(other)) or (not entry.is_reading and key in written)
            # Two words that became one short form would match each other: "tablet" and "tablets".
            merges = not entry.is_reading and other in outputs and len(entry.other) < len(entry.words)
            if not (entry in failed or key in keys or chains or merges):
                keys.add(key)
                written |= _parts(other)
                if not entry.is_reading:
                    rewritten.add(key)
                    outputs.add(other)
                yield difference, entry
                break
