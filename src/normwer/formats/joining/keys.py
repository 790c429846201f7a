"""Looks for ids that pairing would otherwise miss: in other columns, in an index, or among the words."""

from collections.abc import Iterator
from itertools import islice

from normwer.errors import InputError
from normwer.formats.names import match_names, plain_id
from normwer.formats.side import Side, quoted

_UTTERANCES_SEEN = 20
# These describe an utterance, and are all different only by chance.
_NOT_KEYS = ("speaker", "channel", "start", "end", "duration", "confidences")
_ID, _INDEX = "its ids", "its index"


def _column(side: Side, name: str) -> list[str]:
    return [str((utterance.fields or {}).get(name)) for utterance in side.utterances.values()]


def _keys(side: Side) -> Iterator[tuple[str, list[str]]]:
    """Whatever tells its utterances apart."""
    if side.layout.key == "id":
        yield _ID, list(map(plain_id, side.utterances))
    if side.labels is not None:
        yield _INDEX, list(map(plain_id, side.labels))
    if fields := side.first_fields():
        from normwer.formats.readers.columns import meaning_of

        for name in fields:
            is_key = name not in _NOT_KEYS and meaning_of(name)[0] not in _NOT_KEYS
            if is_key and len(set(values := _column(side, name))) == len(values):
                yield name, list(map(plain_id, values))


def refuse_another_order(side: Side, reference: Side) -> None:
    """Sides without ids pair by order, unless something shows that their orders differ."""
    if not (side.labels or reference.labels or side.first_fields() or reference.first_fields()):
        return
    their_keys = list(_keys(reference))
    for name, ours in _keys(side):
        for their_name, theirs in their_keys:
            # Under different names, numbers agree by chance.
            is_chance = name != their_name and _ID not in (name, their_name) and "".join(ours[:5]).isdecimal()
            if not is_chance and _differ_in_order(ours, theirs, _INDEX in (name, their_name)):
                raise _order_error(side, name, reference, their_name)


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
        return InputError(
            f"has the index of {reference.name} in another order; "
            "pair by label with .to_dict() on each column, or by order with .tolist()",
            side.name,
        )
    column = their_name if name == _ID else name
    joining = f"join on them with --id-column {column!r}"
    if _ID not in (name, their_name) and name != their_name:
        joining = f"name it 'id', and {their_name!r} there too"
    return InputError(
        f"has the {column!r} values of {reference.name} in another order; "
        f"{joining}, or pair by order with --join position",
        side.name,
    )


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


def refuse_ids_among_words(side: Side, other: Side) -> None:
    """An id that a line holds in some other place would be scored as a word."""
    first = list(islice(side.utterances.values(), _UTTERANCES_SEEN))
    if side.layout.key == "id":
        found = [u.id for u in first if plain_id(u.id) != u.id and plain_id(u.id) in _edge_words(u.text)[:1]]
    elif other.layout.key == "id":
        found = [word for u in first for word in {*_edge_words(u.text)} if word in other.utterances]
    else:
        return
    if 2 * len(found) > len(first):
        from normwer.formats.readers.ids import shape_of

        if all(shape_of(plain_id(id)) == "id" for id in found):
            raise InputError(
                f"has ids among its words, such as {quoted(plain_id(found[0]))}; "
                "start each line with one id and a space, or give a table",
                side.name,
                1,
            )


def _edge_words(text: str) -> list[str]:
    words = [*text[:300].replace("|", " ").replace(",", " ").split()[:2], *text[-100:].split()[-1:]]
    return [plain_id(word.strip("[]()<>\"':;")) for word in words]
