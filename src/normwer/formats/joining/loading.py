"""From files to sides. What was guessed about one file is checked against the other inputs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from normwer.base.errors import InputError, option, quoted, some
from normwer.formats.format import FORMATS, STDIN, InputFile
from normwer.formats.ids import is_audio_file, match_names, plain_id, shape_of
from normwer.formats.joining.join import names_by_other_ids
from normwer.formats.joining.sides import Side
from normwer.formats.layout import ASK, BY_ORDER, CHUNKED
from normwer.utterance import Utterance

_UTTERANCES_SEEN = 20


def utterances_in(file: InputFile) -> Iterator[Utterance]:
    if file.is_folder:
        from normwer.formats.readers.folder import read_folder

        return read_folder(file)
    return FORMATS[format_of(file)].read(file)


def format_of(file: InputFile) -> str:
    if file.format is None:
        _detect([file], [])
    return str(file.format)


def load_all(files: Sequence[InputFile], others: Sequence[Side] = ()) -> list[Side]:
    """`others` are the sides that are not files."""
    if [file.path for file in files].count(STDIN) > 1:
        raise InputError("only one input can be standard input")
    if not all(file.format_by_extension for file in files):
        # Among mixed inputs, `format` is for those whose extension says nothing.
        for file in files:
            file.format = file.format_of_side or file.format_by_extension or file.format
    sides = {file: _load(file) for file in files if file.format or file.is_folder}
    if undecided := [file for file in files if file not in sides]:
        keyed = [side for side in (*sides.values(), *others) if side.layout.key == "id"]
        _detect(undecided, [id for side in keyed for id in side.utterances])
        sides |= {file: _load(file) for file in undecided}
    everyone = [*sides.values(), *others]
    for file in reversed(undecided):
        rest = [side for side in everyone if side is not sides[file]]
        if file.format == "kaldi":
            _confirm_ids(file, sides[file], rest)
        if file.format in ("kaldi", "lines"):
            _refuse_ids_among_words(sides[file], rest)
    for file, side in sides.items():
        for other in everyone:
            if other is not side:
                _refuse_spoken_names(file, side, other)
    return [sides[file] for file in files]


def _confirm_ids(file: InputFile, side: Side, others: list[Side]) -> None:
    """Lines that only looked like Kaldi text share their first words with no other input."""
    ours = next(iter(side.utterances))
    if keyed := [other for other in others if other.layout.key == "id" and other.utterances]:
        if not any(_share_ids(side, other) for other in keyed):
            theirs = quoted(next(iter(keyed[0].utterances)))
            raise file.error(
                f"shares no ids with {keyed[0].name} ({quoted(ours)} against {theirs}); "
                "if these are words, use " + option("format", "lines"),
                1,
            )
    elif len(side.utterances) == 1:
        names = (name for other in others for name in (other.layout.recording or "", *other.utterances))
        if not any(name.lower().startswith(ours.lower()) for name in names):
            raise file.error(f"may start with an id or a word ({quoted(ours)}); " + ASK, 1)


def _share_ids(side: Side, other: Side) -> bool:
    if not side.utterances.keys().isdisjoint(other.utterances):
        return True
    recordings = side.recording_names() | other.recording_names()
    return bool(
        match_names(side.utterances, other.utterances, other.layout.any_case)
        or names_by_other_ids(side, other)
        or not recordings.isdisjoint([*side.utterances, *other.utterances])
    )


def _detect(files: list[InputFile], known_ids: list[str]) -> None:
    from normwer.formats.readers.detect import detect

    detect(files, known_ids)


def _load(file: InputFile) -> Side:
    utterances: dict[str, Utterance] = {}
    if file.options.join == "position":
        utterances = {str(number): utterance for number, utterance in enumerate(utterances_in(file), 1)}
    else:
        add = utterances.setdefault
        for utterance in utterances_in(file):
            if add(utterance.id, utterance) is not utterance:
                raise duplicate_error(file, utterance.id)
    if not utterances:
        if file.role != "hypothesis" or file.layout.recording is None:
            raise empty_error(file)
        # A recognizer that heard nothing writes no segments.
        utterances["1"] = Utterance("1", "", {"recording": file.layout.recording})
        file.layout.key, file.layout.whole_only = "time", True
    return Side(file.name, utterances, file.layout, file, file.left_out)


def duplicate_error(file: InputFile, id: str) -> InputError:
    hint = "; if it is a word, use " + option("format", "lines") if file.format_is_guessed else ""
    if file.shape == CHUNKED:
        hint = "; the chunks of one recording must lie in one shard"
    elif not file.is_folder and FORMATS[format_of(file)].records:
        hint = "; name another " + option("id_column") + ", or " + BY_ORDER
    return file.error(f"duplicate id {quoted(id)}" + hint)


def empty_error(file: InputFile) -> InputError:
    return InputError("is empty: it holds no utterances", file.name, None if file.is_folder else 1)


def _refuse_spoken_names(file: InputFile, side: Side, other: Side) -> None:
    """`Heart: regular` looks like a turn, but a recognizer that heard "heart" shows that it may be none."""
    their_doubts = other.file.doubtful_names if other.file else {}
    # Two lone files are one recording, whatever their names.
    lone = None if file.is_folder else next(iter(their_doubts.values()), None)
    for recording, (place, names) in file.doubtful_names.items():
        own, theirs = (_words(each, recording, file.is_folder) for each in (side, other))
        times = Counter(names)
        are_said = [2 * (_count(name, theirs) - _count(name, own)) >= count for name, count in times.items()]
        # Where nobody speaks twice, a name that only one side has may be a misheard word.
        _, their_names = their_doubts.get(recording) or lone or ("", ())
        may_be_misheard = len(times) == len(names) > 2 and 0 < len(times.keys() & their_names) < len(times)
        if 2 * sum(are_said) > len(times) or may_be_misheard:
            raise InputError(
                f"starts lines with {some(times)}, which could be speakers' names, but {other.name} has "
                "them as words or has others; say which with " + option("format", "turns", or_else="lines"),
                place,
                1,
            )


def _words(side: Side, recording: str, is_folder: bool) -> str:
    if recording in side.utterances:
        return side.utterances[recording].text.lower()
    return "" if is_folder else " ".join(utterance.text for utterance in side.utterances.values()).lower()


def _count(name: str, text: str) -> int:
    # Scripts without spaces show no edges of words.
    edge = r"\b" if name.lower() != name.upper() else ""
    return len(re.findall(f"{edge}{re.escape(name.lower().rstrip('.'))}{edge}", text))


def _refuse_ids_among_words(side: Side, others: list[Side]) -> None:
    """An id that a line holds in some other place would be scored as a word."""
    first = list(islice(side.utterances.values(), _UTTERANCES_SEEN))
    if side.layout.key == "id":
        files = [(u, stem) for u in first if (stem := plain_id(u.id)) != u.id]
        _refuse_if_ids([u.id for u, stem in files if stem in _edge_words(u.text)[:1]], first, side)
        return
    for other in others:
        if other.layout.key == "id":
            found = [word for u in first for word in {*_edge_words(u.text)} if word in other.utterances]
        else:
            found = [word for u in first for word in u.text[-300:].split()[-1:] if is_audio_file(word)]
        _refuse_if_ids(found, first, side)


def _edge_words(text: str) -> list[str]:
    words = [*text[:300].replace("|", " ").replace(",", " ").split()[:2], *text[-100:].split()[-1:]]
    return [plain_id(word.strip("[]()<>\"':;")) for word in words]


def _refuse_if_ids(found: list[str], first: list[Utterance], side: Side) -> None:
    if 2 * len(found) > len(first) and all("id" in (shape_of(id), shape_of(plain_id(id))) for id in found):
        raise InputError(
            f"has ids among its words, such as {quoted(plain_id(found[0]))}; "
            "start each line with one id and a space, or give a table",
            side.name,
            1,
        )
