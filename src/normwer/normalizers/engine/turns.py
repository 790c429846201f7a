"""Folds edits that were made one after another into edits of the first text."""

from collections.abc import Iterator
from operator import itemgetter

from normwer.normalizers.engine.marks import splice
from normwer.normalizers.engine.step import Edit

# Where an edit lies in the text between the two turns, and whether it belongs to the later one.
_Placed = tuple[int, int, bool, Edit]
_span, _is_later = itemgetter(0, 1), itemgetter(2)


def applied(text: str, edits: list[Edit]) -> str:
    return splice(text, edits, [], 0)[0]


def compose(earlier: list[Edit], between: str, later: list[Edit]) -> list[Edit]:
    """`earlier` made the text `between`, which `later` edits. Edits that overlap become one."""
    placed: list[_Placed] = [(edit.start, edit.end, True, edit) for edit in later]
    shift = 0
    for edit in earlier:
        placed.append((edit.start + shift, edit.start + shift + len(edit.text), False, edit))
        shift += _growth(edit)
    placed.sort(key=_span)

    edits, shift = [], 0
    for start, end, group in _overlapping(placed):
        source_start, done = start - shift, start
        parts: list[str] = []
        for _, _, is_later, edit in group:
            if is_later:
                parts += between[done : edit.start], edit.text
                done = edit.end
            else:
                shift += _growth(edit)
        rules = {place[3].rule: None for place in sorted(group, key=_is_later)}
        edits.append(Edit(source_start, end - shift, "".join(parts) + between[done:end], ", ".join(rules)))
    return edits


def _growth(edit: Edit) -> int:
    return len(edit.text) - (edit.end - edit.start)


def _overlapping(placed: list[_Placed]) -> Iterator[tuple[int, int, list[_Placed]]]:
    group: list[_Placed] = []
    end = 0
    for place in placed:
        if group and place[0] >= end:
            yield group[0][0], end, group
            group = []
        group.append(place)
        end = max(end, place[1])
    if group:
        yield group[0][0], end, group
