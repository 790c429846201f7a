"""One table that holds both sides, streamed."""

from collections.abc import Callable, Iterator

from normwer.errors import InputError
from normwer.formats.format import FORMATS, Record
from normwer.formats.inputfile import InputFile
from normwer.formats.joining.join import join
from normwer.formats.joining.loading import duplicate_error, empty_error
from normwer.formats.joining.seen import Seen
from normwer.formats.readers.table import Table
from normwer.formats.side import Layout, Side, quoted
from normwer.utterance import Corpus, Row, Utterance


def open_manifest(file: InputFile, rename: Callable[[list[str]], list[str]]) -> Corpus:
    options = file.options
    if options.other_references:
        raise file.error("a manifest keeps its other references in columns; repeat --reference-column")
    table = Table(file, _records(file))
    if table.is_empty:
        raise empty_error(file)
    references = table.columns.references()
    hypotheses = table.columns.hypotheses(taken=references)
    if both := set(references).intersection(hypotheses):
        raise file.error(f"{quoted(both.pop())} cannot be both the reference and the hypothesis")
    by_column = len(hypotheses) > 1 or options.hypothesis_column
    names = rename(hypotheses if by_column else [file.stem])
    corpus = Corpus(names, [], conventions=options.conventions())
    corpus.missing, corpus.extra = {name: [] for name in names}, {name: [] for name in names}
    corpus.rows = _rows(table, references, dict(zip(names, hypotheses, strict=True)), corpus)
    return _by_recording(corpus, file) if options.join == "recording" else corpus


def _records(file: InputFile) -> Iterator[Record]:
    parts = [file]
    if file.is_folder:
        from normwer.formats.readers.folder import files_in

        parts = files_in(file)
    if not (records := file.format and FORMATS[file.format].records):
        file.head(1)  # A file that cannot be read should say that first.
        raise InputError(
            "holds one side only; add a hypothesis file, or give a table (csv, tsv, json, jsonl, parquet) "
            "that has both, with --format if its extension does not show that",
            file.name,
        )
    return records(file) if parts == [file] else _shards(file, parts, records)


def _shards(
    folder: InputFile, parts: list[InputFile], records: Callable[[InputFile], Iterator[Record]]
) -> Iterator[Record]:
    for part in parts:
        folder.name = part.name
        for record in records(part):
            folder.record_line, folder.counts_rows = part.line, part.counts_rows
            yield record


def _rows(table: Table, references: list[str], systems: dict[str, str], corpus: Corpus) -> Iterator[Row]:
    file, missing = table.file, table.file.options.missing
    columns = list(systems.values())
    is_repeat = Seen().is_repeat
    has_ids = file.layout.key == "id"
    for record in table.rows:
        texts = [table.hypothesis(record, column) for column in columns]
        said = table.reference(record, references)
        id, fields = said.id, said.fields
        if has_ids and is_repeat(hash(id).to_bytes(8, signed=True)):
            raise duplicate_error(file, id)
        if None in texts:
            if missing == "error":
                raise file.error(f"has no hypothesis for {quoted(id)}")
            for name, text in zip(systems, texts, strict=True):
                if text is None:
                    corpus.missing[name].append(id)
            if missing == "skip":
                continue
        yield said, *[Utterance(id, "") if text is None else Utterance(id, text, fields) for text in texts]


def _by_recording(corpus: Corpus, file: InputFile) -> Corpus:
    rows = list(corpus.rows)
    layout = Layout(file.layout.key, file.layout.recording)
    places = range(len(corpus.systems) + 1)
    sides = [Side(file.name, {row[0].id: row[place] for row in rows}, layout) for place in places]
    joined = join(corpus.systems, sides, file.options)
    joined.missing = corpus.missing
    return joined
