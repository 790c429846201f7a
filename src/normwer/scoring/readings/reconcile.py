"""Rewrites a hypothesis so that its plain edit distance from the reference is fair.

The two are aligned with each span as one item, and cut into `windows` wherever they agree. In each window,
`search` finds **the fewest errors over all ways to cut both sides into facing parts**. A part costs the edit
distance of its two sides, and is one of these:

- default words against default words;
- a span in another reading, against default words or another such span (`spans`), unless that reading is not
  `shown` or the match is `ruled_out`;
- a code against a code, both digit by digit (`codes`);
- a word against the words that spell it, at no cost, or against two that nearly do, at one (`joins`).

The reference never changes: each part's errors are moved onto its default words (`carry`).

Before all this, words that differ only in their script get the reference's spelling (`respelling`).
"""

from collections.abc import Sequence
from itertools import filterfalse
from typing import NamedTuple

from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.engine.speller import Speller
from normwer.normalizers.loading.conventions import Conventions
from normwer.scoring.coding import EDGE, Codec, Coded, Marked, has_span
from normwer.scoring.readings.carry import Misheard, rewritten, starred
from normwer.scoring.readings.codes import Codes
from normwer.scoring.readings.joins import Joins
from normwer.scoring.readings.respelling import Respelling
from normwer.scoring.readings.ruled_out import false_matches
from normwer.scoring.readings.search import Search
from normwer.scoring.readings.shown import Evidence
from normwer.scoring.readings.windows import Side, find_windows, side_of

_MOST_REMEMBERED, _MOST_ADDED = 50_000, 10_000

_Window = str
"""Its two sides, with an EDGE between them."""


class Reconciled(NamedTuple):
    words: Coded
    # Whether it has errors that the default words would have hidden.
    reveals_errors: bool
    misheard: list[Misheard]


class Reconciler:
    def __init__(self, codec: Codec, normalizer: Normalizer, conventions: Conventions) -> None:
        self._codec, self._vocabulary = codec, (vocabulary := codec.vocabulary)
        self._joins = Joins(conventions.apart, vocabulary) if conventions.joins_words else None
        self._codes = Codes(normalizer, vocabulary)
        self._search = Search(Evidence(vocabulary), self._codes, self._joins)
        self._respellings = [
            Respelling(step.matcher(name), codec)
            for name, step in normalizer.chain.steps
            if isinstance(step, Speller) and conventions.joins_words
        ]
        # None is a window that stays as it is.
        self._known: dict[_Window, Reconciled | None] = {}
        # Those that it has taken over are never forgotten.
        self._inherited: dict[_Window, Reconciled | None] = {}

    def take_over(self, other: "Reconciler") -> None:
        """Start with its windows. Our codec must have taken over from its, under the same conventions."""
        if other._known and self._codes.reads_like(other._codes):
            self._inherited = other._known.copy()
            self._known = self._inherited.copy()

    def reconcile(self, pairs: Sequence[tuple[Marked, Marked]]) -> dict[int, Reconciled]:
        """The hypotheses that change, by their index."""
        changed: dict[int, Reconciled] = {}
        for respelling in self._respellings:
            given, pairs = pairs, [(said, respelling.apply(said, heard)) for said, heard in pairs]
            for index, (_, heard) in enumerate(pairs):
                if heard != given[index][1]:
                    changed[index] = Reconciled(Coded(heard), False, [])
        joins = self._joins
        windows = [
            (index, start, start + len(heard), f"{said}{EDGE}{heard}")
            for index, start, said, heard in find_windows(pairs)
            if has_span(said + heard) or (joins and joins.may_be_in(said, heard))
        ]
        self._learn([window for _, _, _, window in windows])
        for index, start, end, window in reversed(windows):
            if new := self._known[window]:
                text, reveals, misheard = changed.get(index) or (pairs[index][1], False, [])
                words = Coded(text[:start] + new.words + text[end:])
                changed[index] = Reconciled(words, reveals or new.reveals_errors, misheard + new.misheard)
        # Outside their windows they still have markers.
        return {index: Reconciled(self._codec.words(each[0]), *each[1:]) for index, each in changed.items()}

    def _learn(self, windows: list[_Window]) -> None:
        if len(self._known) > (len(self._inherited) + _MOST_ADDED if self._inherited else _MOST_REMEMBERED):
            self._known = self._inherited.copy()
        new: dict[_Window, Reconciled | None] = dict.fromkeys(filterfalse(self._known.__contains__, windows))
        differing, spans = list[tuple[_Window, Side, Side]](), self._codec.spans
        for window in new:
            ours, theirs = window.split(EDGE)
            said, heard = side_of(ours, theirs, spans), side_of(theirs, ours, spans)
            if said.spans and heard.spans and (hidden := false_matches(said, heard)):
                heard.places = starred(heard.places, hidden, self._vocabulary)
                heard.words = heard.words_at(0)
                new[window] = Reconciled(Coded(heard.words), True, [])
            if said.words != heard.words:
                differing.append((window, said, heard))
        # Many spans' readings at once cost far less than one at a time.
        placed = [each for _, said, heard in differing for each in said.spans + heard.spans]
        self._codec.add_readings([each.span for each in placed if each.is_disputed])
        for window, said, heard in differing:
            errors, rewrites = self._search.best(said, heard)
            if rewrites:
                words, misheard = rewritten(said, heard, rewrites, errors, self._vocabulary)
                was_starred = new[window] is not None
                new[window] = Reconciled(words, was_starred, misheard)
        self._known |= new
