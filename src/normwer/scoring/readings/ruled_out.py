"""Matches that would hide an error, because two written forms that sound alike mean different things."""

from collections.abc import Iterator

from rapidfuzz.distance.Levenshtein import editops

from normwer.scoring.coding import CodedSpan
from normwer.scoring.readings.windows import Side


def are_unlike(one: CodedSpan, other: CodedSpan) -> bool:
    return one.kind_name in other.unlike or other.kind_name in one.unlike


def may_match(span: CodedSpan, other: Side, start: int, end: int) -> bool:
    """Whether a span's other reading may equal the words at these places of the other side.

    For a written form they must be spelled out, or be one written form of the same kind: "1300" matches
    "1,300", but "130" does not match the words that a rule made of "1:30".
    """
    made_by_rules = 0
    for each in other.spans:
        if each.start < end and start < each.end:
            if are_unlike(span, each.span):
                return False
            if each.span.written and each.span.size:
                if span.kind and span.kind == each.span.kind and (each.start, each.end) == (start, end):
                    return True
                made_by_rules += min(end, each.end) - max(start, each.start)
    words = other.words_at(start, end)
    return not (span.written and words) or made_by_rules < len(words)


def false_matches(said: Side, heard: Side) -> set[int]:
    """The hypothesis's places at which default words agree, although their spans are unlike.

    So "£5" is told from "5 lb", "25" from "twenty. Five", and "g r a y" from "g r e y".
    """
    if not any(each.span.unlike or each.span.letters for each in said.spans + heard.spans):
        return set()
    facing = {
        block.a + step: block.b + step
        for block in editops(said.places, heard.places).as_matching_blocks()
        for step in range(block.size)
    }
    in_heard = _within_unlike(heard, said, {j: i for i, j in facing.items()})
    return {*in_heard, *map(facing.__getitem__, _within_unlike(said, heard, facing))}


def _within_unlike(own: Side, other: Side, facing: dict[int, int]) -> Iterator[int]:
    """The last place of each span that is matched within one that it is unlike."""
    owners = {place: each for each in other.spans for place in range(each.start, each.end)}
    for each in own.spans:
        # A span without words is matched where the words on both sides of it are.
        places = range(each.start, each.end) if each.span.size else (each.start - 1, each.end)
        first, *rest = [owners.get(facing.get(place, -1)) for place in places]
        if not first or any(owner is not first for owner in rest):
            continue
        if first.span.kind_name in each.span.unlike or _spell_apart(each.span, first.span):
            yield places[-1]


def _spell_apart(one: CodedSpan, other: CodedSpan) -> bool:
    """Whether other letters came to the same word, as a UK and a US spelling do."""
    are_spelled = bool(one.letters and other.letters)
    return are_spelled and one.letters != other.letters and one.default == other.default
