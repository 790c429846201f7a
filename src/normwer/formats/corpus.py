"""The ways in: files or Python values to a corpus, and one file to its utterances."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from normwer.base import FilePath
from normwer.base.errors import InputError, quoted
from normwer.formats.format import InputFile, is_marked
from normwer.formats.joining.join import join
from normwer.formats.joining.languages import add_languages
from normwer.formats.joining.metadata import Metadata
from normwer.formats.joining.overlap import has_overlap
from normwer.formats.joining.sides import (
    Side,
    load_all,
    refuse_file_names,
    side_of,
    utterances_in,
)
from normwer.formats.options import DEFAULTS, ReadOptions, listed
from normwer.utterance import Corpus, Row, Source, Utterance


def read(path: FilePath, options: ReadOptions | None = None) -> Iterator[Utterance]:
    """Stream the utterances of a file, a folder, or `-` for standard input.

    >>> next(read("system-a.txt", ReadOptions(format="kaldi"))).id
    'ana-01'
    """
    return utterances_in(InputFile(path, options or DEFAULTS))


def open_corpus(
    reference: FilePath,
    hypotheses: Sequence[FilePath] = (),
    options: ReadOptions | None = None,
    names: Sequence[str] | None = None,
) -> Corpus:
    """Pair a reference with each system's hypotheses. Without any, `reference` is a table that holds both.

    `names` are the systems', by default those of their files or columns. The rows can be read once.

    >>> corpus = open_corpus("ref.txt", ["system-a.txt", "system-b.txt"], ReadOptions(missing="error"))
    >>> corpus.systems, [utterance.text[:12] for utterance in next(iter(corpus.rows))]
    (['system-a', 'system-b'], ['Good morning', 'good morning', 'Good morning'])
    """
    options = options or DEFAULTS
    if hypotheses:
        files = [InputFile(path, options, "hypothesis") for path in hypotheses]
        systems = _named(names, _system_names(files))
        corpus = _joined(systems, [InputFile(reference, options, "reference"), *files], options)
        corpus.rows = _handed_over(list(corpus.rows))
        return corpus
    return corpus_in(InputFile(reference, options), names)


def corpus_in(table: InputFile, names: Sequence[str] | None = None, ids_may_repeat: bool = False) -> Corpus:
    """That of a table that holds both sides."""
    from normwer.formats.joining.manifest import open_manifest

    return _described(open_manifest(table, partial(_named, names), ids_may_repeat), [table], table.options)


def corpus_of(
    references: object,
    systems: Mapping[str, object],
    options: ReadOptions | None = None,
    languages: object = None,
) -> Corpus:
    """Each side is a string, strings in order, a mapping from id to text, utterances, or a path.

    `languages` become the references' field `language`: one for all, one each in order, or by id.
    """
    options = options or DEFAULTS
    refuse_file_names(references, systems)
    if type(references) is str and len(systems) == 1 and options == DEFAULTS and languages is None:
        # One sentence against another, often in a loop: there is nothing to join.
        [(name, text)] = systems.items()
        if type(text) is str and not is_marked(references):
            row = Utterance("1", references), Utterance("1", text)
            return Corpus([name], [row], 1, [], {name: []}, {name: []}, options.conventions())
    if not systems:
        raise InputError("there is no hypothesis to score")
    inputs = [side_of("the reference", references, "reference", options)]
    inputs += [side_of(str(name), side, "hypothesis", options) for name, side in systems.items()]
    return _joined(_named(None, list(map(str, systems))), inputs, options, languages)


def _joined(
    names: list[str], inputs: list[InputFile | Side], options: ReadOptions, languages: object = None
) -> Corpus:
    inputs += [InputFile(path, options, "reference") for path in listed(options.other_references)]
    files = [each for each in inputs if isinstance(each, InputFile)]
    sides = [each for each in inputs if isinstance(each, Side)]
    if files:
        loaded = load_all(files, sides)
        sides = [each if isinstance(each, Side) else loaded[each] for each in inputs]
    if languages is not None:
        add_languages(sides[0], languages)
    corpus = join(names, sides, options)
    corpus.has_overlap = has_overlap(corpus.rows)
    corpus.files = [side.name if side.file else None for side in sides if files]
    return _described(corpus, files, options)


def _handed_over(rows: list[Row]) -> Iterator[Row]:
    """Lets go of each row, so that its memory is free once it has been scored."""
    rows.reverse()
    while rows:
        yield rows.pop()


def _described(corpus: Corpus, files: list[InputFile], options: ReadOptions) -> Corpus:
    corpus.sources = [Source(file.path, str(file.format), file.shape) for file in files]
    corpus.sources += dict.fromkeys(source for file in files for source in file.beside)
    for path, format in ((options.utt2spk, "utt2spk"), (options.metadata, "metadata")):
        if path:
            file = InputFile(path, options, "metadata")
            rows = _with_fields(corpus.rows, corpus.unpaired, Metadata(file, format))
            corpus.rows = list(rows) if isinstance(corpus.rows, list) else rows
            corpus.sources.append(Source(file.path, format))
            corpus.add_left_out(file.name, file.left_out)
    return corpus


def _named(names: Sequence[str] | None, found: list[str]) -> list[str]:
    """The `names` that the caller gave, or else those that were `found` in the inputs."""
    names = list(names or found)
    if not len(set(names)) == len(names) == len(found):
        raise InputError(f"{len(found)} systems need as many different names, not {', '.join(names)}")
    return names


def _system_names(files: list[InputFile]) -> list[str]:
    """File stems. Those that clash take the first of these that differs: folder, file name, path."""
    names = [file.stem for file in files]
    for stem in [stem for stem, count in Counter(names).items() if count > 1]:
        places = [place for place, name in enumerate(names) if name == stem]
        paths = [Path(os.path.abspath(files[place].path)) for place in places]
        choices = (
            [f"{path.parent.name}/{stem}" for path in paths],
            [path.name for path in paths],
            [files[place].path for place in places],
            [f"{stem}#{number}" for number in range(1, len(places) + 1)],
        )
        distinct = next(c for c in choices if len({*c, *names}) == len(places) + len(set(names)))
        for place, name in zip(places, distinct, strict=True):
            names[place] = name
    return names


def _with_fields(rows: Iterable[Row], unpaired: dict[str, Utterance], table: Metadata) -> Iterator[Row]:
    unmatched, matched = None, False
    for said, *heard in rows:
        own = said.fields or {}
        if (merged := table.added_to(said.id, own)) is None:
            unmatched = said.id
        else:
            # The sides of a manifest's row share their fields, which is how metrics know them for one.
            heard = [replace(each, fields=merged) if each.fields is own else each for each in heard]
            matched, said = True, replace(said, fields=merged)
        yield said, *heard
    if unmatched and not matched:
        examples = f"{quoted(table.example)} against {quoted(unmatched)}"
        raise InputError(f"shares no ids with the reference ({examples})", table.file.name)
    for id, each in unpaired.items():
        unpaired[id] = replace(each, fields=table.added_to(id, each.fields or {}) or each.fields)
