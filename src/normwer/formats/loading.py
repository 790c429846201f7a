"""From files to sides."""

from collections.abc import Iterator, Sequence

from normwer.errors import InputError
from normwer.formats.format import FORMATS
from normwer.formats.inputfile import STDIN, InputFile
from normwer.formats.side import Side, quoted
from normwer.utterance import Utterance


def utterances_in(file: InputFile) -> Iterator[Utterance]:
    if file.is_folder:
        from normwer.formats.folder import read_folder

        return read_folder(file)
    return FORMATS[format_of(file)].read(file)


def format_of(file: InputFile) -> str:
    if file.format is None:
        _detect([file], [])
    return str(file.format)


def load_all(files: Sequence[InputFile]) -> list[Side]:
    if [file.path for file in files].count(STDIN) > 1:
        raise InputError("only one input can be standard input")
    sides = {file: _load(file) for file in files if file.format or file.is_folder}
    if undecided := [file for file in files if file not in sides]:
        _detect(undecided, [id for s in sides.values() if s.layout.key == "id" for id in s.utterances])
        sides |= {file: _load(file) for file in undecided}
    for file in files[1:]:
        guessed = file.format_is_guessed and files[0].format_is_guessed
        if guessed and sides[file].utterances.keys().isdisjoint(sides[files[0]].utterances):
            ours, theirs = (quoted(next(iter(sides[each].utterances))) for each in (file, files[0]))
            raise file.error(
                f"shares no ids with {files[0].name} ({ours} against {theirs}); "
                "if these are words, use --format lines",
                1,
            )
    return [sides[file] for file in files]


def _detect(files: list[InputFile], known_ids: list[str]) -> None:
    from normwer.formats.detect import detect

    detect(files, known_ids)


def _load(file: InputFile) -> Side:
    utterances: dict[str, Utterance] = {}
    if file.options.join == "position":
        utterances = {str(number): utterance for number, utterance in enumerate(utterances_in(file), 1)}
    else:
        for utterance in utterances_in(file):
            if utterances.setdefault(utterance.id, utterance) is not utterance:
                raise duplicate_error(file, utterance.id)
    if not utterances:
        raise empty_error(file)
    return Side(file.name, utterances, file.layout)


def duplicate_error(file: InputFile, id: str) -> InputError:
    hint = "; if it is a word, use --format lines" if file.format_is_guessed else ""
    if not file.is_folder and FORMATS[format_of(file)].records:
        hint = "; name another --id-column, or pair by order with --join position"
    return file.error(f"duplicate id {quoted(id)}{hint}")


def empty_error(file: InputFile) -> InputError:
    return InputError("is empty: it holds no utterances", file.name, None if file.is_folder else 1)
