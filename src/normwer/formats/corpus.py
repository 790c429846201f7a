"""The ways in: files or Python values to a corpus, and one file to its utterances."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from normwer.base.errors import InputError
from normwer.formats.format import InputFile, Role
from normwer.formats.joining.join import join
from normwer.formats.joining.loading import load_all, utterances_in
from normwer.formats.joining.sides import refuse_file_names, side_of
from normwer.formats.layout import is_marked
from normwer.formats.options import DEFAULTS, ReadOptions, listed
from normwer.utterance import Corpus, Row, Source, Utterance

FilePath = str | os.PathLike[str]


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
        systems = _checked(names, len(files)) if names else _system_names(files)
        corpus = _joined(InputFile(reference, options, "reference"), systems, files, options)
        if isinstance(corpus.rows, list):
            corpus.rows = _handed_over(corpus.rows)
        return corpus
    from normwer.formats.joining.manifest import open_manifest

    file = InputFile(reference, options)
    corpus = open_manifest(file, lambda found: _checked(names, len(found)) if names else found)
    return _described(corpus, [file], options)


def corpus_of(
    references: object, systems: Mapping[str, object], options: ReadOptions | None = None
) -> Corpus:
    """Each side is a string, strings in order, a mapping from id to text, utterances, or a path."""
    options = options or DEFAULTS
    refuse_file_names(references, systems)
    if type(references) is str and len(systems) == 1 and (options is DEFAULTS or options == DEFAULTS):
        # One sentence against another, often in a loop: there is nothing to join.
        [(name, text)] = systems.items()
        if type(text) is str and not is_marked(references):
            row = Utterance("1", references), Utterance("1", text)
            return Corpus([name], [row], 1, [], {name: []}, {name: []}, options.conventions())
    if not systems:
        raise InputError("there is no hypothesis to score")

    def opened(side: object, role: Role) -> object:
        return InputFile(side, options, role) if isinstance(side, os.PathLike) else side

    hypotheses = [opened(side, "hypothesis") for side in systems.values()]
    return _joined(opened(references, "reference"), list(map(str, systems)), hypotheses, options)


def _joined(
    reference: object, names: list[str], hypotheses: Sequence[object], options: ReadOptions
) -> Corpus:
    others = [InputFile(path, options, "reference") for path in listed(options.other_references)]
    given = [reference, *hypotheses, *others]
    files = [side for side in given if isinstance(side, InputFile)]
    values = {
        place: side_of(names[place - 1] if place else "the reference", side, is_reference=not place)
        for place, side in enumerate(given)
        if not isinstance(side, InputFile)
    }
    loaded = iter(load_all(files, list(values.values())) if files else ())
    sides = [values.get(place) or next(loaded) for place in range(len(given))]
    corpus = join(names, sides, options)
    if files:
        corpus.files = [side.name if isinstance(side, InputFile) else None for side in given]
    return _described(corpus, files, options)


def _handed_over(rows: list[Row]) -> Iterator[Row]:
    """Lets go of each row, so that its memory is free once it has been scored."""
    rows.reverse()
    while rows:
        yield rows.pop()


def _described(corpus: Corpus, files: list[InputFile], options: ReadOptions) -> Corpus:
    corpus.sources = [Source(file.path, str(file.format), file.shape) for file in files]
    corpus.sources += dict.fromkeys(source for file in files for source in file.beside)
    if options.utt2spk or options.metadata:
        from normwer.formats.joining.metadata import add_metadata

        add_metadata(corpus, options)
    return corpus


def _checked(names: Sequence[str], count: int) -> list[str]:
    if len(set(names)) != len(names) or len(names) != count:
        raise InputError(f"{count} systems need as many different names, not {', '.join(names)}")
    return list(names)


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
