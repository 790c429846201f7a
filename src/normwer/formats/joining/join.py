"""Pairs each reference with its hypotheses, and applies the rules for missing and extra ones."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from msgspec.structs import replace

from normwer.errors import InputError
from normwer.formats.options import ReadOptions
from normwer.formats.side import Side, some
from normwer.utterance import Corpus, Row, Utterance

_AUDIO = {"wav", "flac", "mp3", "mp4", "m4a", "ogg", "opus", "sph", "webm", "aac"}


def join(names: list[str], sides: list[Side], options: ReadOptions) -> Corpus:
    """`sides` holds the reference, a hypothesis for each name, and then any other references."""
    corpus = Corpus(names, [], conventions=options.conventions())
    timed = any(side.layout.key == "time" for side in sides)
    if options.join == "recording" or (timed and options.join == "auto"):
        from normwer.formats.joining.recordings import cut_alike

        sides = cut_alike(sides, corpus.conventions)
    _drop_padding(sides)
    reference = sides[0]
    for side in sides[1:] if options.join == "auto" else ():
        if reference.layout.key == side.layout.key == "position":
            _refuse_another_order(side, reference)
    ids = list(reference.utterances)
    in_order = [list(side.utterances) == ids and not side.layout.absent for side in sides[1:]]
    found = [
        side.utterances if is_ready else _under_reference_ids(side, reference, options)
        for side, is_ready in zip(sides[1:], in_order, strict=True)
    ]
    for side, texts in zip(sides[1 + len(names) :], found[len(names) :], strict=True):
        _add_references(reference, side.name, texts)
    references = reference.utterances
    columns = []
    for name, side, heard, is_ready in zip(names, sides[1:], found, in_order, strict=False):
        column = list(heard.values() if is_ready else map(heard.get, ids))
        missing = [] if is_ready else [id for id in references if id not in heard]
        has_extra = len(heard) + len(missing) > len(references)
        extra = [id for id in heard if id not in references] if has_extra else []
        if extra and options.extra == "error":
            hint = f"; its ids are like {some(islice(references, 1))}" if len(extra) == len(heard) else ""
            raise InputError(
                f"has ids that {reference.name} lacks: {some(extra)}{hint}. "
                "To score anyway, use --extra ignore or --extra insert",
                side.name,
            )
        if missing and options.missing == "error":
            raise InputError(f"has no hypothesis for {some(missing)}", side.name)
        corpus.missing[name], corpus.extra[name] = missing, extra
        columns.append(_filled(column, references) if missing else column)
    rows: list[Row] = list(zip(references.values(), *columns, strict=True))
    if options.missing == "skip":
        # For every system, so that all are scored on the same words.
        skipped = {id for listed in corpus.missing.values() for id in listed}
        rows = [row for id, row in zip(references, rows, strict=True) if id not in skipped]
    if options.extra == "insert":
        for id in dict.fromkeys(id for listed in corpus.extra.values() for id in listed):
            nothing = Utterance(id, "")
            rows.append((nothing, *(heard.get(id, nothing) for heard in found[: len(names)])))
    corpus.rows, corpus.size = rows, len(rows)
    return corpus


def _refuse_another_order(side: Side, reference: Side) -> None:
    """Tables with no known id column pair by order, unless some column shows that the orders differ."""
    columns = [next(iter(each.utterances.values()), Utterance("")).fields or {} for each in (side, reference)]
    for name in [name for name in columns[0] if name in columns[1]]:
        ours, theirs = (
            [str((u.fields or {}).get(name)) for u in s.utterances.values()] for s in (side, reference)
        )
        places = {value: place for place, value in enumerate(theirs)}
        is_key = len(places) == len(theirs) and len(set(ours)) == len(ours)
        shared = [places[value] == place for place, value in enumerate(ours) if value in places]
        if is_key and 2 * len(shared) > len(ours) and not all(shared):
            raise InputError(
                f"has the {name!r} values of {reference.name} in another order; "
                f"join on them with --id-column {name!r}, or pair by order with --join position",
                side.name,
            )


def _filled(column: list[Utterance | None], ids: Iterable[str]) -> list[Utterance | None]:
    return [heard or Utterance(id, "") for heard, id in zip(column, ids, strict=True)]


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
    if options.join == "position" or "position" in (side.layout.key, reference.layout.key):
        if len(heard) != len(references):
            raise InputError(
                f"has {len(heard):,} utterance{'s' * (len(heard) != 1)}, but {reference.name} has "
                f"{len(references):,}. Without ids they are paired in order; "
                "to score each side as one text, use --join recording",
                side.name,
            )
        if side.layout.key != reference.layout.key:
            heard = dict(zip(references, heard.values(), strict=True))
    elif not references.keys() >= heard.keys():
        renamed = match_names(heard, references, side.layout.any_case or reference.layout.any_case)
        heard = {renamed.get(id, id): utterance for id, utterance in heard.items()}
    if absent := set(side.layout.absent):
        heard = {id: utterance for id, utterance in heard.items() if utterance.id not in absent}
    return heard


def match_names(ours: Iterable[str], theirs: Iterable[str], any_case: bool) -> dict[str, str]:
    """Our names that are theirs in another spelling: `audio/u1.wav` for `u1`, and in NIST files `U1`."""

    def plain(name: str) -> str:
        return plain_id(name).lower() if any_case else plain_id(name)

    their_names = _unique_by(plain, theirs)
    return {name: their_names[key] for key, name in _unique_by(plain, ours).items() if key in their_names}


def plain_id(name: str) -> str:
    """An audio file stands for its stem."""
    path, _, ending = name.rpartition(".")
    return path.replace("\\", "/").rpartition("/")[2] if path and ending.lower() in _AUDIO else name


def _unique_by(key: Callable[[str], str], names: Iterable[str]) -> dict[str, str]:
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    return {plain: group[0] for plain, group in groups.items() if len(group) == 1}


def _add_references(reference: Side, name: str, others: dict[str, Utterance]) -> None:
    if unknown := [id for id in others if id not in reference.utterances]:
        raise InputError(f"has ids that {reference.name} lacks: {some(unknown)}", name)
    for id, other in others.items():
        if other.text.strip():
            first = reference.utterances[id]
            reference.utterances[id] = replace(
                first,
                other_references=(*first.other_references, other.text, *other.other_references),
                alternations=first.alternations or other.alternations,
            )
