"""How the writers use two forms over the whole corpus.

Formatting is a habit: a writer keeps to one form. Both words of a mishearing occur on both sides.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import NamedTuple

from normwer.analysis.stretches import error_stretches
from normwer.analysis.suggestions.differences import Difference, written_words
from normwer.analysis.suggestions.language import Phrase
from normwer.analysis.suggestions.raw_text import has_full_stop, has_hyphen, is_in_capitals, is_name
from normwer.analysis.suggestions.shapes import Proof
from normwer.scoring.results import Scores, SystemResult

# Shares of a form's uses.
_SOME, _HABIT, _STRICT_HABIT = 0.2, 0.5, 0.8
_PASSAGES, _PASSAGES_IF_STRICT = 2, 3
# How many times as long as an acronym its words are.
_ACRONYM_SAVES = 3


class _Shares(NamedTuple):
    """At how many of a form's uses the other side has the other form."""

    short: float
    long: float
    # Of whichever the reference has.
    reference: float


class _Uses:
    """How often some phrases stand in one system's references, in its hypotheses, and right in both."""

    def __init__(self, system: SystemResult, phrases: set[Phrase]) -> None:
        self.said, self.heard, self.right = Counter[Phrase](), Counter[Phrase](), Counter[Phrase]()
        self._phrases, self._lengths = phrases, defaultdict[str, set[int]](set)
        for phrase in phrases:
            self._lengths[phrase[0]].add(len(phrase))
        for pair in system.pairs if phrases else ():
            said, heard, operations = written_words(pair)
            self.heard.update(phrase for _, phrase in self._found_in(heard))
            if found := list(self._found_in(said)):
                # Twice as fine as the words, so that an insertion has a place between two of them.
                wrong = bytearray(2 * len(said) + 1)
                for i, i_end, _, _ in error_stretches(operations):
                    wrong[2 * i : 2 * i_end + 1] = b"\1" * (2 * (i_end - i) + 1)
                self.said.update(phrase for _, phrase in found)
                self.right.update(
                    each for i, each in found if 1 not in wrong[2 * i + 1 : 2 * (i + len(each))]
                )

    def _found_in(self, words: Phrase) -> Iterator[tuple[int, Phrase]]:
        for start in compress(count(), map(self._lengths.__contains__, words)):
            for length in self._lengths[words[start]]:
                if len(phrase := words[start : start + length]) == length and phrase in self._phrases:
                    yield start, phrase


class Habits:
    def __init__(self, result: Scores, differences: Iterable[Difference]) -> None:
        phrases = {phrase for each in differences for phrase in (each.short, each.long)}
        self._uses = {system.name: _Uses(system, phrases) for system in result.systems}

    def prove(self, difference: Difference, proof: Proof) -> bool:
        if proof is Proof.NONE:
            return True
        shares = list(self._shares(difference))
        is_habit = any(max(each.short, each.long) >= _HABIT for each in shares)
        match proof:
            case Proof.SPELLING:
                return is_habit and not is_name(difference)
            case Proof.SLIP:
                # A system that mostly spells a word as the reference does has made a mistake.
                return any(each.reference >= _HABIT for each in shares) and not is_name(difference)
            case Proof.PHRASE:
                return is_habit and difference.passages >= _PASSAGES
            case Proof.CAPITALS:
                return is_habit and difference.passages >= _PASSAGES and is_in_capitals(difference)
            case Proof.HYPHEN:
                return has_hyphen(difference)
        return self._is_short_form(difference, proof, shares)

    def _is_short_form(self, difference: Difference, proof: Proof, shares: list[_Shares]) -> bool:
        if difference.passages < _PASSAGES or not any(s.short >= _HABIT and s.long >= _SOME for s in shares):
            return False
        if has_full_stop(difference):
            return True
        if len(difference.long) == 1 and is_name(difference):
            return False
        if is_in_capitals(difference):
            # An acronym is said in letters. A word not much longer sounds like them: "PC" and "piece".
            return len("".join(difference.long)) >= _ACRONYM_SAVES * len("".join(difference.short))
        is_strict = any(each.short >= _STRICT_HABIT and each.long >= _HABIT for each in shares)
        is_settled = is_strict and difference.passages >= _PASSAGES_IF_STRICT
        return proof is Proof.NO_WORD or (proof is Proof.MAYBE_WORD and is_settled)

    def _shares(self, difference: Difference) -> Iterator[_Shares]:
        """For each system and direction."""
        counts = Counter((place.pair.system, place.said, place.heard) for place in difference.places)
        for (system, said, heard), times in counts.items():
            # One use of a word shows no habit, unless no system has more to show.
            if times > 1 or max(counts.values()) == 1:
                ours, theirs = times / self._uses[system].said[said], times / self._uses[system].heard[heard]
                yield _Shares(ours, theirs, ours) if said == difference.short else _Shares(theirs, ours, ours)

    def writers_of(self, phrase: Phrase) -> float:
        """The reference counts for a little more than a system, which settles a tie."""
        in_reference = any(uses.said[phrase] for uses in self._uses.values())
        return 1.5 * in_reference + sum(bool(uses.heard[phrase]) for uses in self._uses.values())

    def is_otherwise_right(self, phrase: Phrase, difference: Difference) -> bool:
        """Whether the difference accounts for every error that touches the phrase."""
        wrong = sum(u.said[phrase] + u.heard[phrase] - 2 * u.right[phrase] for u in self._uses.values())
        return wrong == len(difference.places)
