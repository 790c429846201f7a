"""Gives each row of a corpus the hypothesis that a stored file has for it."""

from collections.abc import Iterable, Iterator
from os.path import isdir, relpath, splitext
from typing import Any, NamedTuple

from normwer.base.errors import InputError, option, some
from normwer.formats import ReadOptions
from normwer.formats.readers.timing import channel_name, to_seconds, whole
from normwer.formats.stored import Stored, StoredRow
from normwer.reports.cells import texts_behind
from normwer.utterance import Corpus, Row, Source, Utterance


class Entry(NamedTuple):
    """A stored row, or several that make up one recording. Each text may be read in several ways."""

    row: StoredRow
    references: list[str]
    hypotheses: list[str]
    # Then `row` is only the first of them, and its counts are not the whole's.
    is_joined: bool = False


def add_stored(corpus: Corpus, stored: Stored, options: ReadOptions) -> dict[str, Entry]:
    """Make it the first system of a `corpus` that has one. Gives its entries by the reference's ids."""
    [new], rows = corpus.systems, list(corpus.rows)
    name = f"{stored.system} (stored)" if stored.system == new else stored.system
    # Where the options say so, the rows lack what the new system lacks, and end with what only it has.
    new_extra = set(corpus.extra[new])
    said = [row for row in rows if row[0].id not in new_extra]
    ids = dict.fromkeys([*(row[0].id for row in said), *corpus.missing[new]])
    is_one_recording = len(ids) == 1 and corpus.conventions.get("join") == "recording"
    entries = _entries(stored, ids, is_one_recording)
    missing = [id for id in ids if id not in entries]
    # A row with neither text is there for an extra utterance of another system.
    extra = [id for id, own in entries.items() if id not in ids and (own.row.hypothesis or own.row.reference)]
    _refuse_unpaired(stored, list(ids), missing, extra, options)

    corpus.unpaired.update((row[0].id, row[0]) for row in said if row[0].id not in entries)
    for id in extra:
        language = entries[id].row.field("language")
        corpus.unpaired.setdefault(id, Utterance(id, "", {"language": language} if language else None))
    paired = [row for row in said if row[0].id in entries]
    if options.extra == "insert":
        only_old = {id: (Utterance(id, ""), Utterance(id, "")) for id in extra}
        paired += (only_old | {row[0].id: row for row in rows if row[0].id in new_extra}).values()
    corpus.rows, corpus.size = list(_with_old(paired, entries)), len(paired)
    corpus.systems = [name, new]
    corpus.missing[name], corpus.extra[name] = missing, extra
    reference_file, *other_files = corpus.files or [None, None]
    corpus.files = [reference_file, stored.path, *other_files]
    corpus.sources.append(Source(stored.path, stored.format, "stored utterances"))
    return entries


def _entries(stored: Stored, ids: dict[str, None], is_one_recording: bool) -> dict[str, Entry]:
    def readings(text: str) -> list[str]:
        return texts_behind(text) if stored.has_cells else [text]

    rows = stored.rows
    # Under `auto` they were written language by language.
    if all(row.id.isdecimal() and len(row.id) < 20 for row in rows):
        rows = sorted(rows, key=lambda row: int(row.id))
    entries: dict[str, Entry] = {}
    parts: dict[str, list[Entry]] = {}
    lone = [*ids] if is_one_recording and stored.join != "recording" else []
    for row in rows:
        entry, names = Entry(row, readings(row.reference), readings(row.hypothesis)), readings(row.id)
        id = next(filter(ids.__contains__, names), names[0])
        wholes = lone or (() if id in ids else _recordings(row, stored))
        if recording := next(filter(ids.__contains__, wholes), None):
            parts.setdefault(recording, []).append(entry)
        else:
            entries[id] = entry
    # A row that only shares its recording with one of the reference's rows is an extra one.
    for recording, own in parts.items():
        if recording in entries:
            entries |= {each.row.id: each for each in own}
        else:
            entries[recording] = _as_recording(own)
    return entries


def _recordings(row: StoredRow, stored: Stored) -> Iterator[str]:
    """The ids that a row's recording has, if this run scores whole recordings and the stored one did not."""
    if (recording := row.field("recording")) is not None:
        yield channel_name({"recording": recording, "channel": row.field("channel")})
        yield str(recording)
    if isdir(stored.path):  # In a folder of references, a file without ids is one recording.
        yield splitext(relpath(row.file, stored.path))[0].replace("\\", "/")


def _as_recording(parts: list[Entry]) -> Entry:
    starts = [{"start": to_seconds(part.row.field("start"))} for part in parts]

    def joined(texts: Iterable[str]) -> list[str]:
        pieces = [Utterance("", text, start) for text, start in zip(texts, starts, strict=True)]
        return [whole("", pieces, in_order=False).text]

    references = joined(part.references[0] for part in parts)
    return Entry(parts[0].row, references, joined(part.hypotheses[0] for part in parts), is_joined=True)


def _refuse_unpaired(
    stored: Stored, ids: list[str], missing: list[str], extra: list[str], options: ReadOptions
) -> None:
    if len(missing) == len(ids):
        examples = f"{some(row.id for row in stored.rows[:1])} against {some(ids[:1])}"
        is_joined_alike = stored.join in ("auto", options.join)
        advice = "" if is_joined_alike else "; it was scored with " + option("join", stored.join)
        raise InputError(f"shares no ids with the reference ({examples})" + advice, stored.path)
    if missing and options.missing != "skip":
        # As deletions they would count against a system that may never have been given them.
        raise InputError(
            f"has no row for {some(missing)}: they were skipped, or the reference has grown since. "
            "To compare on the others, use " + option("missing", "skip"),
            stored.path,
        )
    if extra and options.extra == "error":
        advice = "To compare anyway, use " + option("extra", "ignore", or_else="insert")
        raise InputError(f"has ids that the reference lacks: {some(extra)}. " + advice, stored.path)


def _with_old(rows: list[Row], entries: dict[str, Entry]) -> Iterator[Row]:
    # The file does not say which side a field came from, nor what braces mean. The new system shows both.
    names = {name for _, new in rows for name in new.fields or ()}
    alternations = any(new.alternations for _, new in rows)
    for said, new in rows:
        if (entry := entries.get(said.id)) is None:
            yield said, Utterance(said.id, ""), new
            continue
        own = () if entry.is_joined else names.difference(said.fields or ())
        fields: dict[str, Any] = {name: value for name in own if (value := entry.row.field(name)) is not None}
        yield said, Utterance(said.id, entry.hypotheses[0], fields or None, (), alternations), new
