"""Gives a hypothesis the reference's spelling where a `Speller` finds the same word on both sides.

A dictionary needs the words around a place to read it, so these windows are wider than those of readings.
There are no near misses: a word matches as a whole, or it costs what its own characters do.
"""

from collections.abc import Iterator

from rapidfuzz.distance import Postfix, Prefix
from rapidfuzz.distance.Levenshtein import distance, opcodes

from normwer.normalizers.engine.speller import LONG_WORD, Matcher
from normwer.scoring.coding import Codec, Marked, Vocabulary, split_at_markers
from normwer.scoring.readings.table import cheapest
from normwer.scoring.readings.windows import Rewrite

# How many agreeing words a window takes on each side.
_CONTEXT = 6
# A window with more words on a side is searched so many at a time.
_HORIZON = 64


class _Characters(dict[int, str]):
    """A table for `str.translate`, from a word's code to the character that a matcher gets for it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def __missing__(self, code: int) -> str:
        word = self._vocabulary.word(chr(code))
        character = self[code] = word if len(word) == 1 else LONG_WORD
        return character


class Respelling:
    def __init__(self, matcher: Matcher, codec: Codec) -> None:
        self._matcher, self._codec, self._characters = matcher, codec, _Characters(codec.vocabulary)

    def apply(self, reference: Marked, hypothesis: Marked) -> Marked:
        """The hypothesis, respelled wherever that lowers its errors. Spans count as their default words."""
        said, heard = self._codec.words(reference), self._codec.words(hypothesis)
        rewrites = [
            each for window in _windows(said, heard) for each in self._part_by_part(said, heard, window)
        ]
        if not rewrites:
            return hypothesis
        places = list(heard)
        for each in rewrites:
            places[each.j : each.j_end] = [said[each.i : each.i_end], *[""] * (each.j_end - each.j - 1)]
        # The parts of a long window may have faced the wrong words.
        if len(said) > _HORIZON and distance(said, "".join(places)) >= distance(said, heard):
            return hypothesis
        return self._with_markers(places, hypothesis)

    def _with_markers(self, places: list[str], old: Marked) -> Marked:
        """`places` has what became of each default word. The spans that are still whole stay spans."""
        parts, done = split_at_markers(old), 0
        for number, part in enumerate(parts):
            default = self._codec.spans[part].default if number % 2 else part
            if (new := "".join(places[done : done + len(default)])) != default:
                parts[number] = new
            done += len(default)
        return Marked("".join(parts))

    def _part_by_part(self, said: str, heard: str, window: Rewrite) -> Iterator[Rewrite]:
        """Of each part's rewrites only the early ones are kept, so that none is cut by the part's end."""
        i, j = window.i, window.j
        while (rest := window.i_end - i) and (heard_rest := window.j_end - j):
            is_last = max(rest, heard_rest) <= _HORIZON
            found = self._best(said[i : i + min(rest, _HORIZON)], heard[j : j + min(heard_rest, _HORIZON)])
            kept = [each for each in found if is_last or max(each.i, each.j) < _HORIZON // 2] or found[:1]
            for each in kept:
                yield Rewrite(i + each.i, i + each.i_end, j + each.j, j + each.j_end)
            if is_last:
                return
            if kept:
                i, j = i + kept[-1].i_end, j + kept[-1].j_end
            else:
                share = _HORIZON / 2 / max(rest, heard_rest)
                i, j = i + int(rest * share), j + int(heard_rest * share)

    def _best(self, said: str, heard: str) -> list[Rewrite]:
        matches = list(self._matcher(said.translate(self._characters), heard.translate(self._characters)))
        if not matches:
            return []
        # The table is slow, so it gets none of the context that no match reaches into.
        start = min(Prefix.similarity(said, heard), *[min(i, j) for i, _, j, _ in matches])
        tails = [min(len(said) - i_end, len(heard) - j_end) for _, i_end, _, j_end in matches]
        tail = min(Postfix.similarity(said, heard), *tails)
        rewrites = [
            Rewrite(i - start, i_end - start, j - start, j_end - start) for i, i_end, j, j_end in matches
        ]
        _, best = cheapest(said[start : len(said) - tail], heard[start : len(heard) - tail], rewrites)
        return [
            Rewrite(each.i + start, each.i_end + start, each.j + start, each.j_end + start) for each in best
        ]


def _windows(said: str, heard: str) -> list[Rewrite]:
    """The places where the two differ, each with its context. Those that would overlap are one."""
    windows: list[Rewrite] = []
    for tag, i, i_end, j, j_end in opcodes(said, heard).as_list():
        if tag == "equal":
            continue
        if not windows or windows[-1].i_end < i - _CONTEXT:
            windows.append(Rewrite(max(i - _CONTEXT, 0), 0, max(j - _CONTEXT, 0), 0))
        windows[-1].i_end = min(i_end + _CONTEXT, len(said))
        windows[-1].j_end = min(j_end + _CONTEXT, len(heard))
    return windows
