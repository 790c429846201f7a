"""Looks for ids that pairing would otherwise miss: in other columns, or in an index."""

import re
from collections.abc import Iterator

from normwer.base.errors import InputError, option, some
from normwer.formats.ids import match_names, plain_id
from normwer.formats.side import BY_ORDER, Side

# These are like ids only by chance.
_NOT_KEYS = {"speaker", "channel"}
_NUMBER = re.compile(r"[\d.]+")
_ID, _INDEX, _TEXT = "its ids", "its index", "its texts"

Keys = dict[str, list[str]]
"""By name, what a side has for each of its utterances."""


def _column(side: Side, name: str) -> list[str]:
    return [str((utterance.fields or {}).get(name)) for utterance in side.utterances.values()]


def _keys(side: Side) -> Keys:
    keys = {name: _column(side, name) for name in side.first_fields()}
    if side.layout.key == "id":
        keys[_ID] = list(side.utterances)
    if side.labels is not None:
        keys[_INDEX] = list(map(str, side.labels))
    return {name: _plain_ids(values) for name, values in keys.items()}


def _plain_ids(values: list[str]) -> list[str]:
    """Most columns hold few distinct values, and none that names a file."""
    changed = {value: plain for value in set(values) if (plain := plain_id(value)) != value}
    return [changed.get(value, value) for value in values] if changed else values


def refuse_another_order(side: Side, reference: Side) -> None:
    """Sides without ids pair by order, unless something shows that their orders differ."""
    if not _may_show_an_order(side, reference):
        return
    ours, theirs = _keys(side), _keys(reference)
    # A manifest of hypotheses may carry the references too.
    theirs[_TEXT] = [utterance.text for utterance in reference.utterances.values()]
    for name, their_name in _comparable(ours, theirs):
        if _differ_in_order(ours[name], theirs[their_name], _INDEX in (name, their_name)):
            raise _order_error(side, name, reference, their_name)
    if shared := _key_of_several_columns(ours, theirs):
        raise InputError(
            f"has the {some(shared)} values of {reference.name} in another order; "
            "give both an id column, or " + BY_ORDER,
            side.name,
        )


def _may_show_an_order(side: Side, reference: Side) -> bool:
    if side.first_fields():
        return True
    if side.labels is None:
        return side.layout.key == "id" and (reference.labels is not None or bool(reference.first_fields()))
    # Two columns of one frame share their index.
    return reference.labels is None or not side.labels.equals(reference.labels)


def _key_of_several_columns(ours: Keys, theirs: Keys) -> list[str]:
    """Columns that tell rows apart only together, as a call and a turn do, and are in another order."""
    common = [name for name in ours if name in theirs]
    if all(ours[name] == theirs[name] for name in common):
        return []
    shared = [name for name in common if sorted(ours[name]) == sorted(theirs[name])]
    our_rows, their_rows = (list(zip(*[keys[n] for n in shared], strict=True)) for keys in (ours, theirs))
    is_key = len(rows := set(our_rows)) == len(our_rows) and rows == set(their_rows)
    return shared if is_key and our_rows != their_rows else []


def _comparable(ours: Keys, theirs: Keys) -> Iterator[tuple[str, str]]:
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


def _distinct(keys: Keys) -> Keys:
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


def _order_error(side: Side, name: str, reference: Side, their_name: str) -> InputError:
    if _INDEX in (name, their_name):
        what, advice = "index", "pair by label with .to_dict() on each column, or by order with .tolist()"
    elif their_name == _TEXT:
        what, advice = "texts", "score this file alone, since it holds both sides, or " + BY_ORDER
    elif name == their_name or _ID in (name, their_name):
        column = their_name if name == _ID else name
        what, advice = (
            f"{column!r} values",
            "join on them with " + option("id_column", column) + ", or " + BY_ORDER,
        )
    else:
        what, advice = f"{their_name!r} values", f"name that column and {name!r} both 'id', or " + BY_ORDER
    return InputError(f"has the {what} of {reference.name} in another order; " + advice, side.name)


def names_by_other_ids(side: Side, reference: Side) -> dict[str, str]:
    """For sides that share no ids: the reference's id for each of ours, by a file's or a cut's name."""

    def aliases(each: Side) -> Iterator[dict[str, str]]:
        from normwer.formats.readers.columns import meaning_of

        yield {id: id for id in each.utterances}
        for name in each.first_fields():
            is_alias = name == "cut_id" or meaning_of(name)[0] in ("id", "file")
            if is_alias and len(ids := dict(zip(_column(each, name), each.utterances, strict=True))) == len(
                each.utterances
            ):
                yield ids

    for ours in aliases(side):
        for theirs in aliases(reference):
            if 2 * len(matched := match_names(ours, theirs, any_case=False)) > len(ours):
                return {ours[our]: theirs[their] for our, their in matched.items()}
    return {}
