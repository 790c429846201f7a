"""One table that holds both sides, streamed."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from normwer.base.errors import InputError, option, quoted
from normwer.formats.format import IGNORED, Fields, InputFile, Record, is_marked
from normwer.formats.joining.join import by_recording
from normwer.formats.joining.sides import duplicate_error, empty_error
from normwer.formats.readers.table import Table
from normwer.normalizers.auto import is_language_field
from normwer.utterance import PREDICTED, Corpus, Row, Utterance, is_null

_PREDICTED_SPEAKER = [prefix + "speaker" for prefix in PREDICTED]


def open_manifest(
    file: InputFile, rename: Callable[[list[str]], list[str]], ids_may_repeat: bool = False
) -> Corpus:
    options, name = file.options, file.name
    if options.other_references:
        raise file.error(
            "a manifest keeps its other references in columns; name each with " + option("reference_column")
        )
    table = Table(file, _records(file), has_both_sides=True)
    if table.is_empty:
        raise empty_error(file)
    hypotheses = table.hypotheses
    if both := set(table.references).intersection(hypotheses):
        raise file.error(f"{quoted(both.pop())} cannot be both the reference and the hypothesis")
    by_column = len(hypotheses) > 1 or options.hypothesis_column
    names = rename(hypotheses if by_column else [file.stem])
    corpus = Corpus(names, [], conventions=options.conventions())
    corpus.files, corpus.left_out = [name], {name: file.left_out}
    corpus.missing, corpus.extra = {name: [] for name in names}, {name: [] for name in names}
    corpus.rows = _rows(table, corpus, ids_may_repeat)
    return by_recording(corpus, name, file.layout, options) if options.join == "recording" else corpus


def _records(file: InputFile) -> Iterator[Record]:
    parts = [file]
    if file.is_folder:
        from normwer.formats.readers.folder import files_in, records_of_parts

        parts = files_in(file)
    if parts and parts[0].format in (None, "lines"):
        from normwer.formats.readers.detect import format_by_start, refuse_unread_extension

        # Of the formats that hold both sides, only icefall's has no extension.
        refuse_unread_extension(parts[0])
        file.format = format_by_start(parts[0], parts[0].head(3)) or file.format
    if not (records := file.read_records):
        file.head(1)  # A file that cannot be read should say that first.
        advice = "add a hypothesis file, or give a table that has both (csv, tsv, xlsx, json, jsonl, parquet)"
        naming = ", with " + option("format") + " if its extension does not show that"
        raise InputError(f"holds one side only; {advice}" + naming, file.name)
    if file.is_folder:
        return records_of_parts(file, parts, records)
    return _with_places(records(file), file, file.on_row) if file.on_row else records(file)


def _with_places(
    records: Iterator[Record], file: InputFile, tell: Callable[[int], object]
) -> Iterator[Record]:
    for record in records:
        tell(file.line or 0)
        yield record


def _for_its_language(said: Utterance) -> Utterance:
    """No more than tells its language, or finds it in a table of metadata, since a stream holds no rows."""
    fields = (said.fields or {}).items()
    kept = {
        name: value for name, value in fields if name in ("recording", "speaker") or is_language_field(name)
    }
    return Utterance(said.id, "", kept or None)


def _rows(table: Table, corpus: Corpus, ids_may_repeat: bool) -> Iterator[Row]:
    file, missing = table.file, table.file.options.missing
    # Eight bytes of each id's hash find duplicates in a tenth of the memory of a set.
    seen: defaultdict[bytes, bytearray] = defaultdict(bytearray)
    checks_ids = file.layout.key == "id" and not ids_may_repeat
    for record in table.rows:
        texts = [table.hypothesis(record, column) for column in table.hypotheses]
        said = table.reference(record)
        id, fields = said.id, said.fields
        if checks_ids:
            digest = hash(id).to_bytes(8, signed=True)
            if digest in (bucket := seen[digest[-2:]]):
                raise duplicate_error(file, id)
            bucket += digest
        if is_marked(said.text):
            file.skip_row(IGNORED)
            continue
        if None in texts:
            if missing == "error":
                raise file.error(f"has no hypothesis for {quoted(id)}")
            for name, text in zip(corpus.systems, texts, strict=True):
                if text is None:
                    corpus.missing[name].append(id)
            if fields or file.options.metadata:
                corpus.unpaired[id] = _for_its_language(said)
            if missing == "skip":
                file.skip_row()
                continue
        heard = [Utterance(id, "") if text is None else Utterance(id, text, fields) for text in texts]
        if fields and "speaker" in fields:
            _give_own_speaker(heard, fields)
        yield said, *heard


def _give_own_speaker(hypotheses: list[Utterance], fields: Fields) -> None:
    """The sides of a row share its fields, but `speaker` is the reference's."""
    named = [fields[name] for name in _PREDICTED_SPEAKER if name in fields and not is_null(fields[name])]
    for hypothesis in hypotheses:
        [turn] = hypothesis.turns = hypothesis.each_turn()
        turn.speaker = str(named[0]).strip() if named else ""
