"""Moves the errors of a near miss from the reading that was meant onto the reference's own words."""

from collections.abc import Iterable

from rapidfuzz.distance import Prefix
from rapidfuzz.distance.Levenshtein import distance, editops

from normwer.scoring.coding import Coded, Vocabulary
from normwer.scoring.readings.windows import Rewrite, Side

Misheard = tuple[str, str, str]
"""In codes: a default word, the wrong word that it got, and the word of the reading that this stood for."""

# In words: how far from its place in the reading an error may be carried.
_FARTHEST = 12


def rewritten(
    said: Side, heard: Side, rewrites: list[Rewrite], errors: int | None, vocabulary: Vocabulary
) -> tuple[Coded, list[Misheard]]:
    """A window's new hypothesis, with at least so many errors where their number is known."""
    words, misheard, done = "", list[Misheard](), 0
    for each in rewrites:
        default = said.words_at(each.i, each.i_end)
        carried = _carried(default, each, vocabulary.words, misheard)
        words += heard.words_at(done, each.j) + _with_errors(default, carried, each.errors, vocabulary)
        done = each.j_end
    return Coded(_with_errors(said.words, words + heard.words_at(done), errors, vocabulary)), misheard


def _with_errors(said: str, heard: str, errors: int | None, vocabulary: Vocabulary) -> str:
    """Carried errors can cancel out, as a word that is dropped and then added does. This restores them."""
    while errors and distance(said, heard) < errors:
        *matches, _ = editops(said, heard).as_matching_blocks()
        heard = starred(heard, [matches[-1].b], vocabulary) if matches else heard + heard[-1]
    return heard


def _carried(default: str, rewrite: Rewrite, words: list[str], misheard: list[Misheard]) -> str:
    """The default with the rewrite's errors. `words` decodes them, and `misheard` is added to.

    With the default "three hundred three" and the reading "three oh three", "three oh four" becomes
    "three hundred four".
    """
    meant, taken = rewrite.meant, rewrite.taken
    if meant == taken:
        return default
    if meant == default:
        return taken
    result, added = list(default), [""] * (len(default) + 1)
    for error in editops(meant, taken):
        at, wrong = error.src_pos, "" if error.tag == "delete" else taken[error.dest_pos]
        middle = (at + 0.5) * len(default) / len(meant) - 0.5
        near = range(max(int(middle) - _FARTHEST, 0), min(int(middle) + _FARTHEST, len(default)))
        free = [place for place in near if result[place] == default[place] != wrong]
        if error.tag == "insert" or not free:
            added[at * len(default) // len(meant)] += wrong or meant[at]
            continue
        # The error goes to the word that starts most alike ("twenty" for "two"), and then to the nearest.
        word = words[ord(meant[at])]
        *_, place = min((-Prefix.similarity(word, words[ord(default[p])]), abs(p - middle), p) for p in free)
        result[place] = wrong
        if wrong:
            misheard.append((default[place], wrong, meant[at]))
    return "".join(map(str.__add__, added, [*result, ""]))


def starred(coded: str, places: Iterable[int], vocabulary: Vocabulary) -> str:
    """With a star on the words at these places, for errors that have no wrong word to show."""
    codes = list(coded)
    for place in places:
        codes[place] = vocabulary[vocabulary.word(codes[place]) + "*"]
    return "".join(codes)
