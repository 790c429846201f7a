"""Moves the errors of a near miss from the reading that was meant onto the reference's own words."""

from collections.abc import Iterable

from rapidfuzz.distance import Prefix
from rapidfuzz.distance.Levenshtein import distance, editops

from normwer.scoring.coding import Coded, Vocabulary
from normwer.scoring.readings.windows import Rewrite, Side


def rewritten(said: Side, heard: Side, rewrites: list[Rewrite], errors: int, vocabulary: Vocabulary) -> Coded:
    """A window's new hypothesis, with at least so many errors."""
    words, done = "", 0
    for each in rewrites:
        default = said.words_at(each.i, each.i_end)
        words += heard.words_at(done, each.j) + _carried(default, each.said, each.heard, vocabulary.words)
        done = each.j_end
    words += heard.words_at(done)
    # Carried errors can cancel out, as a word that is dropped and then added does.
    while errors and distance(said.words, words) < errors:
        *matches, _ = editops(said.words, words).as_matching_blocks()
        words = starred(words, [matches[-1].b], vocabulary) if matches else words + words[-1]
    return Coded(words)


def _carried(default: str, reading: str, heard: str, words: list[str]) -> str:
    """The default with the errors that `heard` makes in `reading`. All are coded, and `words` decodes them.

    With the default "three hundred three" and the reading "three oh three", "three oh four" becomes
    "three hundred four".
    """
    if reading == heard:
        return default
    if reading == default:
        return heard
    result, added = list(default), [""] * (len(default) + 1)
    for error in editops(reading, heard):
        at, wrong = error.src_pos, "" if error.tag == "delete" else heard[error.dest_pos]
        free = [place for place, word in enumerate(default) if result[place] == word != wrong]
        if error.tag == "insert" or not free:
            added[at * len(default) // len(reading)] += wrong or reading[at]
            continue
        # The error goes to the word that starts most alike ("twenty" for "two"), and then to the nearest.
        meant, middle = words[ord(reading[at])], (at + 0.5) * len(default) / len(reading) - 0.5
        ranks = [(-Prefix.similarity(meant, words[ord(default[p])]), abs(p - middle), p) for p in free]
        result[min(ranks)[-1]] = wrong
    return "".join(map(str.__add__, added, [*result, ""]))


def starred(coded: str, places: Iterable[int], vocabulary: Vocabulary) -> str:
    """With a star on the words at these places, for errors that have no wrong word to show."""
    codes = list(coded)
    for place in places:
        codes[place] = vocabulary[vocabulary.words[ord(codes[place])].rstrip() + "*"]
    return "".join(codes)
