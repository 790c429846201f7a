"""Pairs each reference with its hypotheses, and applies the rules for missing and extra ones.

It also looks for ids that pairing would otherwise miss: in other columns, or in an index.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from operator import eq

from msgspec.structs import replace

from normwer.base.errors import InputError, option, some
from normwer.formats.format import BY_ORDER, IGNORED, Layout, marked_ids
from normwer.formats.ids import match_names, plain_id
from normwer.formats.joining.overlap import names_speakers
from normwer.formats.joining.sides import Side, names_by_other_ids, without
from normwer.formats.options import ReadOptions
from normwer.utterance import Corpus, Row, Utterance

# These are like ids only by chance.
_NOT_KEYS = {"speaker", "channel"}
_NUMBER = re.compile(r"[\d.]+")
_ID, _INDEX, _TEXT = "its ids", "its index", "its texts"

_Keys = dict[str, list[str]]
"""By name, what a side has for each of its utterances."""


def join(names: list[str], sides: list[Side], options: ReadOptions) -> Corpus:
    """`sides` holds the reference, a hypothesis for each name, and then any other references."""
    if options.join == "recording" and _are_parts_with_ids(sides):
        by_id = join(names, sides, replace(options, join="auto"))
        return by_recording(by_id, sides[0].name, Layout(), options)
    return _cut_and_pair(names, sides, options)


def _cut_and_pair(names: list[str], sides: list[Side], options: ReadOptions) -> Corpus:
    corpus, given = Corpus(names, [], conventions=options.conventions()), sides
    has_cuts = (side.layout.key == "time" or side.layout.ignored or side.has_recordings() for side in sides)
    if options.join == "recording" or (options.join == "auto" and any(has_cuts)):
        from normwer.formats.joining.recordings import cut_alike

        sides = cut_alike(sides, corpus.conventions)
    _drop_padding(sides)
    reference = sides[0]
    for place, side in enumerate(sides[1:]):
        if len(reference.utterances) > 1 and _goes_by_order(side, reference, options):
            if options.join == "auto":
                refuse_another_order(side, reference)
            if place < len(names):
                corpus.paired_by_order.add(names[place])
            elif side.file:
                side.file.shape = "paired by order"
    _pair(corpus, sides, options)
    corpus.left_out = {side.name: side.left_out for side in given if side.left_out}
    return corpus


def by_recording(corpus: Corpus, name: str, layout: Layout, options: ReadOptions) -> Corpus:
    """Makes whole recordings of rows that are paired already. What was missing among them stays so."""
    rows = list(corpus.rows)
    places = range(len(corpus.systems) + 1)
    sides = [Side(name, {row[0].id: row[place] for row in rows}, layout) for place in places]
    joined = _cut_and_pair(corpus.systems, sides, options)
    return replace(corpus, rows=joined.rows, size=joined.size, conventions=joined.conventions)


def _are_parts_with_ids(sides: list[Side]) -> bool:
    """Whether only the reference knows the recordings, and the others have its ids."""
    reference = sides[0]
    if any(side.layout.key != "id" or side.layout.bad_times for side in sides):
        return False
    return reference.has_recordings() and all(
        not side.has_recordings() and not side.utterances.keys().isdisjoint(reference.utterances)
        for side in sides[1:]
    )


def _goes_by_order(side: Side, reference: Side, options: ReadOptions) -> bool:
    return options.join == "position" or "position" in (side.layout.key, reference.layout.key)


def _pair(corpus: Corpus, sides: list[Side], options: ReadOptions) -> None:
    names, reference = corpus.systems, sides[0]
    in_order = [not side.layout.absent and _has_the_ids(side, reference) for side in sides[1:]]
    found = [
        side.utterances if is_ready else _under_reference_ids(side, reference, options)
        for side, is_ready in zip(sides[1:], in_order, strict=True)
    ]
    for side in sides[1 + len(names) :]:
        _add_references(reference, side.name, found.pop(len(names)))
    references = reference.utterances
    if marked := marked_ids(references):
        reference.left_out[IGNORED] += len(marked)
        references, *found = (without(marked, each) for each in (references, *found))
    columns = []
    for name, side, heard, is_ready in zip(names, sides[1:], found, in_order, strict=False):
        missing = [] if is_ready else [id for id in references if id not in heard]
        has_extra = len(heard) + len(missing) > len(references)
        extra = [id for id in heard if id not in references] if has_extra else []
        if extra and options.extra == "error":
            hint = f"; its ids are like {some(islice(references, 1))}" if len(extra) == len(heard) else ""
            raise InputError(
                f"has ids that {reference.name} lacks: {some(extra)}{hint}. "
                "To score anyway, use " + option("extra", "ignore", or_else="insert"),
                side.name,
            )
        if missing and options.missing == "error":
            raise InputError(f"has no hypothesis for {some(missing)}", side.name)
        corpus.missing[name], corpus.extra[name] = missing, extra
        corpus.unpaired.update((id, references[id]) for id in missing)
        # One system may give an extra utterance's language where another does not.
        corpus.unpaired.update(
            (id, heard[id]) for id in extra if heard[id].fields or id not in corpus.unpaired
        )
        column = heard.values() if is_ready else map(heard.get, references)
        columns.append([heard.get(id) or Utterance(id, "") for id in references] if missing else column)
    rows: list[Row] = list(zip(references.values(), *columns, strict=True))
    if len(names) > 1:
        _share_equal_strings(rows)
    if options.missing == "skip":
        # For every system, so that all are scored on the same words.
        skipped = {id for listed in corpus.missing.values() for id in listed}
        rows = [row for id, row in zip(references, rows, strict=True) if id not in skipped]
    if options.extra == "insert":
        for id in dict.fromkeys(id for listed in corpus.extra.values() for id in listed):
            nothing = Utterance(id, "")
            rows.append((nothing, *(heard.get(id, nothing) for heard in found)))
    corpus.rows, corpus.size = rows, len(rows)


def _share_equal_strings(rows: list[Row]) -> None:
    """Systems have the same ids and often the same text. Their copies take a quarter of a corpus's memory."""
    for row in rows:
        held = dict[str, str]().setdefault
        for each in row:
            each.id, each.text = held(each.id, each.id), held(each.text, each.text)


def _has_the_ids(side: Side, reference: Side) -> bool:
    """All of the reference's, in its order."""
    ours, theirs = side.utterances, reference.utterances
    are_numbered = side.layout.key == reference.layout.key == "position"
    return len(ours) == len(theirs) and (are_numbered or all(map(eq, ours, theirs)))


def _drop_padding(sides: Sequence[Side]) -> None:
    """Blank lines at a file's end are utterances only as far as another side has something there."""
    if not any(side.layout.padded for side in sides):
        return
    needed = 0
    for side in sides:
        count = len(side.utterances)
        while side.layout.padded and count and not side.utterances[str(count)].text.strip():
            count -= 1
        needed = max(needed, count)
    if not needed:
        raise InputError("is empty: it holds only blank lines", sides[0].name, 1)
    for side in sides:
        while side.layout.padded and len(side.utterances) > needed:
            side.utterances.popitem()


def _under_reference_ids(side: Side, reference: Side, options: ReadOptions) -> dict[str, Utterance]:
    heard, references = side.utterances, reference.utterances
    if _goes_by_order(side, reference, options):
        if len(heard) != len(references):
            raise InputError(
                f"has {len(heard):,} utterance{'s' * (len(heard) != 1)}, but {reference.name} has "
                f"{len(references):,}. Without ids they are paired in order; "
                "to score each side as one text, use " + option("join", "recording"),
                side.name,
            )
        heard = dict(zip(references, heard.values(), strict=True))
    elif not references.keys() >= heard.keys():
        renamed = match_names(heard, references, side.layout.any_case or reference.layout.any_case)
        if not renamed and references.keys().isdisjoint(heard):
            renamed = names_by_other_ids(side, reference)
        heard = {renamed.get(id, id): utterance for id, utterance in heard.items()}
    if absent := side.layout.absent:
        heard = {id: utterance for id, utterance in heard.items() if utterance.id not in absent}
    return heard


def _add_references(reference: Side, name: str, others: dict[str, Utterance]) -> None:
    if unknown := [id for id in others if id not in reference.utterances]:
        raise InputError(f"has ids that {reference.name} lacks: {some(unknown)}", name)
    for id, other in others.items():
        if other.text.strip():
            first = reference.utterances[id]
            # One that names no speakers borrows those of the first.
            turns = (other if other.has_turns and names_speakers([other]) else first).each_turn()
            reference.utterances[id] = replace(
                first,
                other_references=(*first.other_references, other.text, *other.other_references),
                alternations=first.alternations or other.alternations,
                other_turns=(*first.other_turns, *[turns] * (1 + len(other.other_references)))
                if first.has_turns
                else (),
            )


def _keys(side: Side) -> _Keys:
    keys = {name: side.column(name) for name in side.first_fields()}
    if side.layout.key == "id":
        keys[_ID] = list(side.utterances)
    if side.labels is not None:
        keys[_INDEX] = list(map(str, side.labels))
    # Most columns hold few distinct values.
    return {name: list(map(cache(plain_id), values)) for name, values in keys.items()}


def refuse_another_order(side: Side, reference: Side) -> None:
    """Sides without ids pair by order, unless something shows that their orders differ."""
    if not _may_show_an_order(side, reference):
        return
    ours, theirs = _keys(side), _keys(reference)
    # A manifest of hypotheses may carry the references too.
    theirs[_TEXT] = [utterance.text for utterance in reference.utterances.values()]
    if fault := _other_order(ours, theirs):
        what, advice = fault
        raise InputError(f"has the {what} of {reference.name} in another order; " + advice, side.name)


def _may_show_an_order(side: Side, reference: Side) -> bool:
    if side.first_fields():
        return True
    if side.labels is None:
        return side.layout.key == "id" and (reference.labels is not None or bool(reference.first_fields()))
    # Two columns of one frame share their index.
    return reference.labels is None or not side.labels.equals(reference.labels)


def _key_of_several_columns(ours: _Keys, theirs: _Keys) -> list[str]:
    """Columns that tell rows apart only together, as a call and a turn do, and are in another order."""
    common = [name for name in ours if name in theirs]
    if all(ours[name] == theirs[name] for name in common):
        return []
    shared = [name for name in common if sorted(ours[name]) == sorted(theirs[name])]
    our_rows, their_rows = (list(zip(*[keys[n] for n in shared], strict=True)) for keys in (ours, theirs))
    is_key = len(rows := set(our_rows)) == len(our_rows) and rows == set(their_rows)
    return shared if is_key and our_rows != their_rows else []


def _comparable(ours: _Keys, theirs: _Keys) -> Iterator[tuple[str, str]]:
    """The pairs of keys that could be the same key."""
    if not (ours := _distinct(ours)):
        return
    theirs = _distinct(theirs)
    by_values = {frozenset(values): name for name, values in theirs.items()}
    for name, values in ours.items():
        for their_name in theirs if name in (_ID, _INDEX) else (name, _ID, _INDEX):
            is_measure = not _NOT_KEYS.isdisjoint((name, their_name)) and name != their_name
            if their_name in theirs and their_name != _TEXT and not is_measure:
                yield name, their_name
        # Under different names, numbers agree by chance.
        if (alike := by_values.get(frozenset(values))) and not _NUMBER.fullmatch(values[0]):
            yield name, alike


def _distinct(keys: _Keys) -> _Keys:
    return {
        name: values for name, values in keys.items() if name == _INDEX or len(set(values)) == len(values)
    }


def _differ_in_order(ours: list[str], theirs: list[str], is_index: bool) -> bool:
    if ours == theirs:
        return False
    if sorted(ours) == sorted(theirs):
        return True
    # A column that was made from a list is numbered from 0, which says nothing about its rows.
    if is_index and list(map(str, range(len(ours)))) in (ours, theirs):
        return False
    places = {value: place for place, value in enumerate(theirs)}
    shared = [places[value] == place for place, value in enumerate(ours) if value in places]
    return len(places) == len(theirs) and 2 * len(shared) > len(ours) and not all(shared)


def _other_order(ours: _Keys, theirs: _Keys) -> tuple[str, str] | None:
    """What is in another order, and the advice."""
    for name, their_name in _comparable(ours, theirs):
        is_index = _INDEX in (name, their_name)
        if not _differ_in_order(ours[name], theirs[their_name], is_index):
            continue
        if is_index:
            return "index", "pair by label with .to_dict() on each column, or by order with .tolist()"
        if their_name == _TEXT:
            return "texts", "score this file alone, since it holds both sides, or " + BY_ORDER
        if name == their_name or _ID in (name, their_name):
            column = their_name if name == _ID else name
            advice = "join on them with " + option("id_column", column)
            return f"{column!r} values", advice + ", or " + BY_ORDER
        return f"{their_name!r} values", f"name that column and {name!r} both 'id', or " + BY_ORDER
    shared = _key_of_several_columns(ours, theirs)
    return (f"{some(shared)} values", "give both an id column, or " + BY_ORDER) if shared else None
