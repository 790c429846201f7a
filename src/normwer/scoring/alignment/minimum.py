"""The usual aligner: normalize, reconcile readings, and take the least edit distance."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, count, cycle, pairwise

from normwer.base.collector import collector_paused
from normwer.base.errors import NormwerError
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.engine.patterns import Pattern
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import cut, error_total, is_long
from normwer.scoring.coding import EDGE, Codec, Coded, Encoded, Marked, has_span
from normwer.scoring.readings.reconcile import Reconciled, Reconciler
from normwer.scoring.readings.windows import is_settled
from normwer.utterance import Row, Utterance

_Pair = tuple[Marked, Marked]


class MinimumAligner:
    def __init__(self, profile: Profile) -> None:
        self._normalizer, self._conventions = profile.normalizer, profile.conventions
        spaces, uncounted = profile.conventions.spaces, profile.conventions.uncounted_spaces
        self._spaces = Pattern(uncounted) if spaces and uncounted else spaces
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._start_with(Codec(self._normalizer, self._conventions.readings))

    def _start_with(self, codec: Codec) -> None:
        self._codec, self._reconciler = codec, Reconciler(codec, self._normalizer, self._conventions)

    def take_over(self, whole: "MinimumAligner", cuts: CutTexts) -> None:
        """Start with the cuts that its profile made. If ours lacks some of its steps, also with its work."""
        normalizer = self._normalizer
        if not (cuts and normalizer.chain.cuts_lines):
            return
        from normwer.scoring.recoding import Recodec

        with whole._normalizer.lock, normalizer.lock:
            if cuts.phrases is whole._normalizer.phrases:
                self._start_with(codec := Recodec(normalizer, self._conventions.readings, cuts, whole._codec))
                if codec.has_taken_over:
                    self._reconciler.take_over(whole._reconciler)

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        with self._normalizer.lock, collector_paused():
            if self._codec.is_full:
                self._start_afresh()
            batches = self._align(rows)
            for index, row in enumerate(rows):
                if row[0].other_references:
                    self._take_closest_reference(batches, index, row)
            return batches

    def _align(self, rows: Sequence[Row]) -> list[Batch]:
        # All texts are coded in one go: the references, then each system's hypotheses.
        utterances = [utterance for column in zip(*rows, strict=True) for utterance in column]
        encoded, size = self._encode(utterances), len(rows)
        words, shared = encoded.words, (self._codec.vocabulary.words, self._conventions.unit, self._spaces)
        batches, spelled = [], dict[Coded, str]()
        for start in range(size, len(utterances), size):
            own = slice(start, start + size)
            sides = utterances[:size], utterances[own], words[:size], words[own]
            batches.append(Batch(*sides, *shared, spelled=spelled, reconciled=[]))
        if self._codec.spans or self._conventions.joins_words:
            self._reconcile(batches, encoded.marked)
        return batches

    def _encode(self, utterances: list[Utterance]) -> Encoded:
        encoded = self._codec.encode([utterance.text for utterance in utterances])
        for index, utterance in enumerate(utterances):
            if utterance.alternations and ("{" in utterance.text or "}" in utterance.text):
                try:
                    marked = self._codec.encode_alternations(utterance.text)
                except NormwerError as error:
                    raise type(error)(f"utterance {utterance.id}: {error}") from None
                encoded.words[index], encoded.marked[index] = self._codec.words(marked), marked
        return encoded

    def _reconcile(self, batches: list[Batch], marked: list[Marked]) -> None:
        """All pairs go in one call, so that their readings are worked out together."""
        size, words = len(batches[0]), self._codec.words
        pairs, places = self._differing(marked[:size], marked[size:])
        changed = self._reconciler.reconcile(pairs)
        for place in dict.fromkeys(map(places.__getitem__, changed)):
            batch, index = batches[place // size], place % size
            own = range(bisect_left(places, place), bisect_right(places, place))
            parts: list[str] = []
            for number in own:
                if new := changed.get(number):
                    said, heard = map(words, pairs[number]) if len(own) > 1 else batch.coded(index)
                    parts.append(_fairer(batch, said, heard, new))
                    _note_misheard(batch, index, new)
                else:
                    parts.append(words(pairs[number][1]))
            batch.heard[index] = Coded("".join(parts))
            batch.note_reconciled(index)
            if len(own) > 1 and is_long(*batch.coded(index)):
                # The same cuts mostly serve for counting, which then need not search for its own.
                references = words(EDGE.join([pairs[number][0] for number in own])).split(EDGE)
                batch.cuts[index] = list(zip(_edges(references), _edges(parts), strict=True))

    def _differing(self, references: list[Marked], hypotheses: list[Marked]) -> tuple[list[_Pair], list[int]]:
        """The pairs that may change, a long one in stretches, and the place of each among the hypotheses."""
        pairs, places, joins = list[_Pair](), list[int](), self._conventions.joins_words
        for place, said, heard in zip(count(), cycle(references), hypotheses):
            if said != heard and (joins or has_span(said) or has_span(heard)):
                if is_long(said, heard):
                    pairs += _stretches(said, heard)
                    places += [place] * (len(pairs) - len(places))
                else:
                    pairs.append((said, heard))
                    places.append(place)
        return pairs, places

    def _take_closest_reference(self, batches: list[Batch], index: int, row: Row) -> None:
        tried = self._align([(reference, *row[1:]) for reference in row[0].each_reference()])
        for batch, choices in zip(batches, tried, strict=True):
            best = choices.counts.errors.index(min(choices.counts.errors))
            batch.references[index] = choices.references[best]
            batch.said[index], batch.heard[index] = choices.coded(best)
            batch.misheard[index] = choices.misheard.get(best, {})
            batch.cuts[index] = choices.cuts.get(best, [])
            batch.note_reconciled(index)


def _stretches(said: Marked, heard: Marked) -> list[_Pair]:
    """A long pair in short ones. It is cut only where no window is, and so never inside a reading."""
    inner = [(i, j) for i, j in cut(said, heard)[1:-1] if is_settled(said, heard, i, j)]
    edges = pairwise([(0, 0), *inner, (len(said), len(heard))])
    return [(Marked(said[i:next_i]), Marked(heard[j:next_j])) for (i, j), (next_i, next_j) in edges]


def _edges(parts: list[str]) -> Iterator[int]:
    return accumulate(map(len, parts), initial=0)


def _note_misheard(batch: Batch, index: int, new: Reconciled) -> None:
    for codes in new.misheard:
        default, wrong, meant = batch.text(Coded("".join(codes))).split()
        batch.misheard.setdefault(index, {})[default, wrong] = meant


def _fairer(batch: Batch, said: Coded, heard: Coded, new: Reconciled) -> Coded:
    """Windows are searched alone and by word. The whole must not cost more, in the profile's unit."""
    if new.words == said or new.reveals_errors:
        return new.words
    if not heard:  # Silence shows no reading.
        return heard
    texts = said, heard, new.words
    reference, before, after = map(batch.characters_of, texts) if batch.unit == "characters" else texts
    return heard if error_total(reference, after) > error_total(reference, before) else new.words
