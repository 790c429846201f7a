"""Pairs each reference with its hypotheses, and applies the rules for missing and extra ones."""

from collections.abc import Iterable, Sequence
from itertools import islice
from operator import eq

from msgspec.structs import replace

from normwer.base.errors import InputError, option, some
from normwer.formats.ids import match_names
from normwer.formats.joining.keys import names_by_other_ids, refuse_another_order
from normwer.formats.options import ReadOptions
from normwer.formats.side import IGNORED, Layout, Side
from normwer.utterance import Corpus, Row, Utterance


def join(names: list[str], sides: list[Side], options: ReadOptions) -> Corpus:
    """`sides` holds the reference, a hypothesis for each name, and then any other references."""
    if options.join == "recording" and _are_parts_with_ids(sides):
        by_id = join(names, sides, replace(options, join="auto"))
        return by_recording(by_id, sides[0].name, Layout(), options)
    corpus, given = Corpus(names, [], conventions=options.conventions()), sides
    if options.join == "recording" or (options.join == "auto" and any(map(_has_recordings, sides))):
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
            else:
                side.layout.shape = "paired by order"
    corpus.rows = rows = _rows(corpus, sides, options)
    corpus.size = len(rows)
    corpus.left_out = {side.name: side.layout.left_out for side in given if side.layout.left_out}
    return corpus


def by_recording(corpus: Corpus, name: str, layout: Layout, options: ReadOptions) -> Corpus:
    """Makes whole recordings of rows that are paired already. What was missing among them stays so."""
    from normwer.formats.joining.recordings import cut_alike

    rows = list(corpus.rows)
    places = range(len(corpus.systems) + 1)
    sides = [Side(name, {row[0].id: row[place] for row in rows}, layout) for place in places]
    joined = Corpus(corpus.systems, [], conventions=options.conventions())
    corpus.rows = rows = _rows(joined, cut_alike(sides, joined.conventions), options)
    corpus.size, corpus.conventions = len(rows), joined.conventions
    return corpus


def _are_parts_with_ids(sides: list[Side]) -> bool:
    """Whether only the reference knows the recordings, and the others have its ids."""
    reference = sides[0]
    if any(side.layout.key != "id" or side.layout.bad_times for side in sides):
        return False
    return "recording" in reference.first_fields() and all(
        "recording" not in side.first_fields() and not side.utterances.keys().isdisjoint(reference.utterances)
        for side in sides[1:]
    )


def _has_recordings(side: Side) -> bool:
    return side.layout.key == "time" or bool(side.layout.ignored) or "recording" in side.first_fields()


def _goes_by_order(side: Side, reference: Side, options: ReadOptions) -> bool:
    return options.join == "position" or "position" in (side.layout.key, reference.layout.key)


def _rows(corpus: Corpus, sides: list[Side], options: ReadOptions) -> list[Row]:
    names, reference = corpus.systems, sides[0]
    in_order = [not side.layout.absent and _has_the_ids(side, reference) for side in sides[1:]]
    found = [
        side.utterances if is_ready else _under_reference_ids(side, reference, options)
        for side, is_ready in zip(sides[1:], in_order, strict=True)
    ]
    for side, texts in zip(sides[1 + len(names) :], found[len(names) :], strict=True):
        _add_references(reference, side.name, texts)
    references = reference.utterances
    if marked := reference.marked_ids():
        reference.layout.left_out[IGNORED] += len(marked)
        references, *found = (
            {i: u for i, u in each.items() if i not in marked} for each in (references, *found)
        )
    columns = []
    for name, side, heard, is_ready in zip(names, sides[1:], found, in_order, strict=False):
        column = heard.values() if is_ready else map(heard.get, references)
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
    return rows


def _has_the_ids(side: Side, reference: Side) -> bool:
    """All of the reference's, in its order."""
    ours, theirs = side.utterances, reference.utterances
    are_numbered = side.layout.key == reference.layout.key == "position"
    return len(ours) == len(theirs) and (are_numbered or all(map(eq, ours, theirs)))


def _filled(column: Iterable[Utterance | None], ids: Iterable[str]) -> list[Utterance | None]:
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
    if absent := set(side.layout.absent):
        heard = {id: utterance for id, utterance in heard.items() if utterance.id not in absent}
    return heard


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
