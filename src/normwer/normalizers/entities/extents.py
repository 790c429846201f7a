"""Makes whole entities of mentions: rules read "5 km" and "May 3, 2020" in parts, and leave words out."""

import re

import msgspec

from normwer.normalizers.engine.mentions import prevailing
from normwer.normalizers.entities.neighbours import NeighbourWords
from normwer.normalizers.entities.sides import Side, side_of

# In words, which in Thai are letters.
_LONGEST_NEIGHBOUR = 32
# As in "5 hundred thousand dollars".
_MOST_NEIGHBOURS = 4

# The 2 of m2 is no number.
has_figure = re.compile(r"\d(?<![^\W\d][23])|\d\d|[¼-¾⅐-⅞]").search
_has_year = re.compile(r"\d{4}").search
_is_year = re.compile(r"\d{4}").fullmatch
# Digits alone, and a zero starts one side: the groups of a code, as in 06 12 34.
_are_groups = re.compile(r"0[\d-]+ [\d-]+|[\d-]+ 0[\d-]+").fullmatch
_is_short = re.compile(r"\D*\d\d?\D*").fullmatch


class Entity(msgspec.Struct, gc=False):
    """`words[start:end]` of a normalized text. The other fields serve while it grows."""

    start: int
    end: int
    entity: str
    # What rules read of it: in all, and its first and last figure, as the 5 and 10 of "5-10 km".
    written: str
    first_figure: str
    last_figure: str
    left: Side
    right: Side
    # Where punctuation next parts the words.
    limit: int
    # Whether it needs what follows, as a sign, a dash or a month does.
    leads: bool
    # Whether its first and last words are some that no rule read.
    starts_in_word: bool = False
    ends_in_word: bool = False


def whole_entities(parts: list[Entity], words: list[str], neighbours: NeighbourWords) -> list[Entity]:
    """`parts` has an entity for each mention, in order."""
    parts = _joined(parts)
    low = 0
    for part, high in zip(parts, [*[part.start for part in parts[1:]], len(words)], strict=True):
        _widen(part, words, low, high, neighbours)
        low = part.end
    return [part for part in _joined(parts) if part.start < part.end]


def _joined(parts: list[Entity]) -> list[Entity]:
    joined = parts[:1]
    for part in parts[1:]:
        last = joined[-1]
        if last.end != part.start or not (entity := _class_together(last, part)):
            joined.append(part)
            continue
        if has_figure(part.written):
            last.last_figure = part.last_figure
            last.first_figure = last.first_figure if has_figure(last.written) else part.first_figure
        last.end, last.entity, last.written = part.end, entity, last.written + part.written
        last.right, last.limit, last.ends_in_word = part.right, part.limit, part.ends_in_word
        # A unit needs no more once it has its number. A dash does.
        last.leads = part.leads and part.entity == "number" and part.right >= Side.OPEN
    return joined


def _class_together(first: Entity, second: Entity) -> str | None:
    """Of two in a row, if they are one entity."""
    both = prevailing((first.entity, second.entity))
    if (gap := _gap(first, second)) is Side.STOP:
        return None
    if max(first.right, second.left) > Side.OPEN:
        return both
    if first.entity == "date":
        is_year = _is_year(second.written) and not second.ends_in_word and both == "date"
        if is_year or (second.entity == "date" and gap is Side.OPEN):
            return None if _has_year(first.written) and _has_year(second.written) else "date"
    if gap is Side.COMMA:
        return None
    if second.starts_in_word:
        is_day = first.entity == "number" and _is_short(first.written) and _is_short(second.first_figure)
        return "date" if is_day and second.entity == "date" else None  # 24 tháng 7
    if not has_figure(second.written):
        is_sign = second.entity == "number" and second.right is Side.DIGIT
        return None if is_sign or "address" in (first.entity, second.entity) else both
    if first.leads or (first.entity == "number" and first.ends_in_word):  # The word is a scale: 1万5000.
        return both
    if first.entity in ("number", "code") and _are_groups(f"{first.written} {second.written}"):
        return both if both == "code" else None
    lacks_minutes = first.entity == "time" and (first.ends_in_word or _is_short(first.written))
    is_minutes = second.entity not in ("amount", "date") and _is_short(second.written)
    return "time" if lacks_minutes and is_minutes else None


def _gap(first: Entity, second: Entity) -> Side:
    """Punctuation that either one holds parts nothing, as in "Oct. 2020" and "3:2"."""
    if side_of(first.written[-1:]) < Side.OPEN:
        return first.right
    if side_of(second.written[:1]) < Side.OPEN:
        return second.left
    return min(first.right, second.left)


def _widen(part: Entity, words: list[str], low: int, high: int, neighbours: NeighbourWords) -> None:
    """Take what belongs to it of `words[low:high]`."""
    if part.left in (Side.LETTER, Side.HYPHEN_AND_CAPITAL) and part.start > low:
        _take_letters_before(part)
    if part.end < high and words[part.end] in neighbours.following:
        _take_words_after(part, words, min(high, part.limit), neighbours)
    if part.start > low and words[part.start - 1] in neighbours.preceding and part.left >= Side.OPEN:
        _take_words_before(part, words, low, neighbours)
    if part.left is Side.HYPHEN and part.entity == "number" and part.start > low:
        _take_letters_before(part)
    if part.right in (Side.LETTER, Side.HYPHEN_AND_CAPITAL) and part.end < high:
        part.end, part.right, part.entity = part.end + 1, Side.OPEN, _with_letters(part.entity)


def _take_letters_before(part: Entity) -> None:
    part.start, part.left, part.entity = part.start - 1, Side.OPEN, _with_letters(part.entity)
    part.starts_in_word = True


def _with_letters(entity: str) -> str:
    """As in Q3 and FY2020."""
    return "code" if entity in ("number", "date") else entity


def _take_words_after(part: Entity, words: list[str], high: int, neighbours: NeighbourWords) -> None:
    for _ in range(_MOST_NEIGHBOURS):
        following = words[part.end : min(high, part.end + _LONGEST_NEIGHBOUR)]
        if not (found := neighbours.after(part.entity, part.last_figure, following)):
            return
        part.end, part.entity, part.ends_in_word, part.leads = part.end + found[0], found[1], True, False
        part.right = Side.STOP if part.end == part.limit else Side.OPEN


def _take_words_before(part: Entity, words: list[str], low: int, neighbours: NeighbourWords) -> None:
    for _ in range(_MOST_NEIGHBOURS):
        preceding = words[max(low, part.start - _LONGEST_NEIGHBOUR) : part.start]
        if not (found := neighbours.before(part.entity, part.first_figure, preceding)):
            return
        part.start, part.entity, part.left = part.start - found[0], found[1], Side.OPEN
        part.starts_in_word = True
