"""Files and Python values as sides of a comparison. A guess about one file is checked against the others."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice, product
from typing import Any

import msgspec

from normwer.base.errors import InputError, option, quoted, some
from normwer.formats.format import ASK, BY_ORDER, CHUNKED, FORMATS, STDIN, InputFile, Layout, Role
from normwer.formats.ids import is_audio_file, match_names, plain_id, shape_of
from normwer.formats.options import ReadOptions
from normwer.utterance import Utterance, is_null, is_table

_SHAPES = "a string, strings in order, a mapping from id to text, or a pathlib.Path"
_EXTENSION = len(".TextGrid")
_HINTS = {
    bytes: "; decode it first",
    list: "; join words with spaces, or give several references in Utterance.other_references",
    int: "; with pandas, read the table with dtype=str",
}

_UTTERANCES_SEEN = 20


class Side(msgspec.Struct):
    """The reference, or one system's hypotheses, by id."""

    name: str
    utterances: dict[str, Utterance]
    layout: Layout
    # None for Python values.
    file: InputFile | None = None
    # As a file's, and shared with it.
    left_out: Counter[str] = msgspec.field(default_factory=Counter)
    # A pandas column's index, where that does not give the ids.
    labels: Any = None

    def first_fields(self) -> Mapping[str, Any]:
        """Those of its first utterance, which show what kind the others have."""
        for utterance in self.utterances.values():
            return utterance.fields or {}
        return {}

    def has_recordings(self) -> bool:
        return "recording" in self.first_fields()

    def recording_names(self) -> set[str]:
        tables = (utterance.fields for utterance in self.utterances.values())
        return {str(fields["recording"]) for fields in tables if fields and "recording" in fields}

    def column(self, name: str) -> list[str]:
        return [str((utterance.fields or {}).get(name)) for utterance in self.utterances.values()]


def without(ids: set[str], utterances: dict[str, Utterance]) -> dict[str, Utterance]:
    return {id: utterance for id, utterance in utterances.items() if id not in ids}


def side_of(name: str, values: Any, role: Role, options: ReadOptions) -> Side | InputFile:
    """A path gives a file, which is yet to be loaded."""
    if isinstance(values, os.PathLike):
        return InputFile(values, options, role)
    labels: Any = getattr(values, "index", None)
    if getattr(labels, "inferred_type", "") == "string" and labels.is_unique and values.ndim == 1:
        values = values.to_dict()  # A pandas column that is indexed by id.
    utterances: dict[str, Utterance] = {}
    is_mapping = isinstance(values, Mapping)
    side = Side(name, utterances, Layout("id" if is_mapping else "position"))
    if hasattr(labels, "inferred_type") and not is_mapping:
        side.labels = labels
    for key, value in _items(name, values):
        id = str(key)
        if isinstance(value, str):
            utterance = Utterance(id, value)
        elif isinstance(value, Utterance):
            if not is_mapping:
                id, side.layout.key = value.id, "id"
            utterance = _with_text_of_turns(value, name) if value.turns else value
        elif not is_null(value):
            hint = _HINTS.get(type(value), "")
            raise InputError(f"utterance {id} is {type(value).__name__}, not a string{hint}", name)
        elif role == "reference":
            raise InputError(
                f"utterance {id} is {value}, not a string; an empty reference is ''. "
                "With pandas, keep_default_na=False keeps empty cells and words such as NA",
                name,
            )
        else:
            utterance = Utterance(id, "")
            side.layout.absent.add(id)
        if id in utterances:
            raise InputError(f"duplicate id {quoted(id)}", name)
        utterances[id] = utterance
    return side


def _with_text_of_turns(utterance: Utterance, side: str) -> Utterance:
    text = " ".join([turn.text for turn in utterance.turns])
    if not utterance.text:
        return msgspec.structs.replace(utterance, text=text)
    if "".join(text.split()) != "".join(utterance.text.split()):
        raise InputError(f"the text of utterance {utterance.id} is not that of its turns; leave it out", side)
    return utterance


def refuse_file_names(references: Any, systems: Mapping[str, Any]) -> None:
    """A string is always text, so the name of a file would be scored in place of what it holds."""
    names = []
    for side in (references, *systems.values()):
        # A sentence is not worth asking the disk about, and this may be called in a loop.
        if type(side) is str and (" " not in side or "." in side[-_EXTENSION:-1]):
            names.append(side)
    if not names:
        return
    # Without an extension or a folder, one of them may well be a word.
    files = [name for name in names if _is_file_name(name)]
    if not files and len(set(names)) == len(systems) + 1 and all(map(os.path.exists, names)):
        files = names
    if files:
        raise InputError(
            f"{quoted(files[0])} is the name of a file or folder; "
            f"to read it, give pathlib.Path({quoted(files[0])}), or to score it as text, put it in a list"
        )


def _is_file_name(name: str) -> bool:
    if "/" in name.strip("/") or (name.strip("./") and name.endswith("/")):
        return os.path.exists(name)
    return "." in name[-_EXTENSION:-1] and os.path.isfile(name)


def _items(name: str, values: Any) -> Iterable[tuple[object, object]]:
    if isinstance(values, str | Utterance):
        return [(1, values)]
    if isinstance(values, Mapping):
        return values.items()
    if is_table(values):
        raise InputError("is a whole table; give one of its columns", name)
    if hasattr(values, "to_pylist"):  # Iterating an Arrow array gives Arrow's own scalars.
        values = values.to_pylist()
    unordered = isinstance(values, Set) and not hasattr(values, "mapping")
    listable = isinstance(values, Iterable) or hasattr(values, "__getitem__")
    if unordered or not listable or isinstance(values, bytes | bytearray):
        raise InputError(f"is {type(values).__name__}; give {_SHAPES}", name)
    return enumerate(values, 1)


def utterances_in(file: InputFile) -> Iterator[Utterance]:
    if file.is_folder:
        from normwer.formats.readers.folder import read_folder

        return read_folder(file)
    return FORMATS[format_of(file)].read(file)


def format_of(file: InputFile) -> str:
    if file.format is None:
        from normwer.formats.readers.detect import detect

        detect([file], set())
    return str(file.format)


def load_all(files: list[InputFile], others: list[Side]) -> dict[InputFile, Side]:
    """`others` are the sides that are not files."""
    if [file.path for file in files].count(STDIN) > 1:
        raise InputError("only one input can be standard input")
    if not all(file.format_by_extension for file in files):
        # Among mixed inputs, `format` is for those whose extension says nothing.
        for file in files:
            file.format = file.format_of_side or file.format_by_extension or file.format
    sides = {file: _load(file) for file in files if file.format or file.is_folder}
    if undecided := [file for file in files if file not in sides]:
        from normwer.formats.readers.detect import detect

        keyed = [side for side in (*sides.values(), *others) if side.layout.key == "id"]
        detect(undecided, {id for side in keyed for id in side.utterances})
        sides |= {file: _load(file) for file in undecided}
    everyone = [*sides.values(), *others]
    for file in reversed(undecided):
        rest = [side for side in everyone if side is not sides[file]]
        if file.format == "kaldi":
            _confirm_ids(file, sides[file], rest)
        if file.format in ("kaldi", "lines"):
            _refuse_ids_among_words(sides[file], rest)
    for (file, side), other in product(sides.items(), everyone):
        if other is not side:
            _refuse_spoken_names(file, side, other)
    return sides


def _confirm_ids(file: InputFile, side: Side, others: list[Side]) -> None:
    """Lines that only looked like Kaldi text share their first words with no other input."""
    ours = next(iter(side.utterances))
    if keyed := [other for other in others if other.layout.key == "id" and other.utterances]:
        if not any(_share_ids(side, other) for other in keyed):
            theirs = quoted(next(iter(keyed[0].utterances)))
            fault = f"shares no ids with {keyed[0].name} ({quoted(ours)} against {theirs}); "
            raise file.error(fault + "if these are words, use " + option("format", "lines"), 1)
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


def names_by_other_ids(side: Side, reference: Side) -> dict[str, str]:
    """For sides that share no ids: the reference's id for each of ours, by a file's or a cut's name."""
    from normwer.formats.readers.columns import meaning_of

    def aliases(each: Side) -> Iterator[dict[str, str]]:
        yield {id: id for id in each.utterances}
        for name in each.first_fields():
            if name == "cut_id" or meaning_of(name)[0] in ("id", "file"):
                ids = dict(zip(each.column(name), each.utterances, strict=True))
                if len(ids) == len(each.utterances):
                    yield ids

    for ours, theirs in product(aliases(side), aliases(reference)):
        if 2 * len(matched := match_names(ours, theirs)) > len(ours):
            return {ours[our]: theirs[their] for our, their in matched.items()}
    return {}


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
    elif not file.is_folder and file.read_records:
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
        stems = {u.id: plain_id(u.id) for u in first}
        suspects = [[u.id for u in first if u.id != stems[u.id] and stems[u.id] in _edge_words(u.text)[:1]]]
    else:
        suspects = [_ids_of(other, first) for other in others]
    for found in suspects:
        if 2 * len(found) > len(first) and all("id" in (shape_of(i), shape_of(plain_id(i))) for i in found):
            example = quoted(plain_id(found[0]))
            advice = "start each line with one id and a space, or give a table"
            raise InputError(f"has ids among its words, such as {example}; {advice}", side.name, 1)


def _ids_of(other: Side, lines: list[Utterance]) -> list[str]:
    if other.layout.key == "id":
        return [word for u in lines for word in {*_edge_words(u.text)} if word in other.utterances]
    return [word for u in lines for word in u.text[-300:].split()[-1:] if is_audio_file(word)]


def _edge_words(text: str) -> list[str]:
    words = [*text[:300].replace("|", " ").replace(",", " ").split()[:2], *text[-100:].split()[-1:]]
    return [plain_id(word.strip("[]()<>\"':;")) for word in words]
