"""Rewrites a hypothesis so that its plain edit distance from the reference is fair. The reference never changes.

The two are aligned with each span as one item, and cut into *windows* wherever they agree on two items in a row.
In each window, reconciling finds **the fewest errors over all ways to cut both sides into facing parts**, where
a part is one of these and costs the edit distance of its two sides:

- default words against default words;
- a span in another reading, against default words or against a span in another reading (`spans`);
- a code against a code, both digit by digit (`codes`);
- a word against the words that spell it, at no cost (`joins`).

A reference's other reading must be shown, and one written form may equal another only if they are of one kind.
Each part's errors are then carried onto the reference's default words (`carry`).
"""

from collections.abc import Sequence
from typing import NamedTuple

from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.conventions import Conventions
from normwer.scoring.coding import Codec, Coded, Marked, has_span
from normwer.scoring.readings.carry import carried, starred, with_errors
from normwer.scoring.readings.codes import Codes
from normwer.scoring.readings.joins import Joins
from normwer.scoring.readings.ruled_out import false_matches
from normwer.scoring.readings.search import Search
from normwer.scoring.readings.spans import SpanRewrites
from normwer.scoring.readings.windows import Side, find_windows, side_of

_MOST_REMEMBERED = 30_000

_Window = tuple[str, str]


class Reconciled(NamedTuple):
    words: Coded
    # Whether it has errors that the default words would have hidden.
    reveals_errors: bool


class Reconciler:
    def __init__(self, codec: Codec, normalizer: Normalizer, conventions: Conventions) -> None:
        self._codec, self._vocabulary = codec, (vocabulary := codec.vocabulary)
        self._joins = Joins(conventions.apart, vocabulary) if conventions.joins_words else None
        self._search = Search(SpanRewrites(vocabulary.words), Codes(normalizer, vocabulary), self._joins)
        # None is a window that stays as it is.
        self._known: dict[_Window, Reconciled | None] = {}

    def reconcile(self, pairs: Sequence[tuple[Marked, Marked]]) -> dict[int, Reconciled]:
        """The hypotheses that change, by their index."""
        joins = self._joins
        windows = [
            (index, start, (said, heard))
            for index, start, said, heard in find_windows(pairs)
            if has_span(both := said + heard)
            or (joins and len(both) > 2 and said and heard and joins.may_be_in(both))
        ]
        self._learn([window for _, _, window in windows])
        changed: dict[int, tuple[str, bool]] = {}
        for index, start, window in reversed(windows):
            if new := self._known[window]:
                text, reveals_errors = changed.get(index) or (pairs[index][1], False)
                text = text[:start] + new.words + text[start + len(window[1]) :]
                changed[index] = text, reveals_errors or new.reveals_errors
        return {
            index: Reconciled(self._codec.words(text), reveals) for index, (text, reveals) in changed.items()
        }

    def _learn(self, windows: list[_Window]) -> None:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        known, spans = self._known, self._codec.spans
        new = {
            (said, heard): (side_of(said, heard, spans), side_of(heard, said, spans))
            for said, heard in dict.fromkeys(windows)
            if (said, heard) not in known
        }
        # Many spans' readings at once cost far less than one at a time.
        self._codec.add_readings(
            each.span
            for said, heard in new.values()
            if said.words != heard.words
            for each in said.spans + heard.spans
            if each.is_disputed
        )
        for window, sides in new.items():
            known[window] = self._in_window(*sides)

    def _in_window(self, said: Side, heard: Side) -> Reconciled | None:
        hidden = false_matches(said, heard) if said.spans and heard.spans else ()
        for place in hidden:
            heard.places = starred(heard.places, place, self._vocabulary)
            heard.words = heard.words_at(0)
        errors, rewrites = self._search.best(said, heard)
        if not (rewrites or hidden):
            return None
        parts, done = [], 0
        for each in rewrites:
            default = said.words_at(each.i, each.i_end)
            parts += (
                heard.words_at(done, each.j),
                carried(default, each.said, each.heard, self._vocabulary.words),
            )
            done = each.j_end
        words = with_errors(said.words, "".join(parts) + heard.words_at(done), errors, self._vocabulary)
        return Reconciled(Coded(words), bool(hidden))
