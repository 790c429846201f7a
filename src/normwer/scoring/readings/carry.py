"""Moves the errors of a near miss from the reading that was meant onto the reference's own words."""

from rapidfuzz.distance import Prefix
from rapidfuzz.distance.Levenshtein import distance, editops

from normwer.scoring.coding import Vocabulary

_STAR = "*"


def carried(default: str, reading: str, heard: str, words: list[str]) -> str:
    """The default with the errors that `heard` makes in `reading`. All are coded, and `words` decodes them.

    With the default "three hundred three" and the reading "three oh three", "three oh four" becomes
    "three hundred four".
    """
    if reading == heard:
        return default
    if reading == default:
        return heard
    result, added = list(default), [""] * (len(default) + 1)
    for tag, at, heard_at in editops(reading, heard).as_list():
        wrong = "" if tag == "delete" else heard[heard_at]
        free = [place for place, word in enumerate(default) if result[place] == word != wrong]
        if tag == "insert" or not free:
            added[at * len(default) // len(reading)] += wrong or reading[at]
            continue
        # The error goes to the word that starts most alike ("twenty" for "two"), and then to the nearest.
        meant, middle = words[ord(reading[at])], (at + 0.5) * len(default) / len(reading) - 0.5
        ranks = [(-Prefix.similarity(meant, words[ord(default[p])]), abs(p - middle), p) for p in free]
        result[min(ranks)[-1]] = wrong
    return "".join(map(str.__add__, added, [*result, ""]))


def starred(words: str, place: int, vocabulary: Vocabulary) -> str:
    """The words with one of them made wrong, where an error has no wrong word to show."""
    wrong = vocabulary[vocabulary.words[ord(words[place])].rstrip() + _STAR]
    return words[:place] + wrong + words[place + 1 :]


def with_errors(said: str, heard: str, errors: int, vocabulary: Vocabulary) -> str:
    """Carried errors can cancel out, as a word that is dropped and then added does. This keeps them all."""
    while distance(said, heard) < errors:
        blocks = editops(said, heard).as_matching_blocks()
        heard = starred(heard, blocks[-2].b, vocabulary) if len(blocks) > 1 else heard + heard[-1]
    return heard
