"""Finds a table's columns by their common names or by the options, and makes plain rows of nested ones.

An option may be a dotted path: `results.0.text` takes one item, and `results.*.text` every item.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from normwer.base.errors import InputError, option, quoted, some, unknown_name
from normwer.formats.format import InputFile, Record
from normwer.formats.options import listed
from normwer.formats.readers.timing import to_seconds

_NAMES = {
    "id": "id utt_id utterance_id uttid utt uid key segment_id sample_id audio_id",
    "file": "audio_filepath audio_path audio_file audio_filename wav_filename file_path filepath path "
    "file_name filename file file_id audio.path audio wav",
    "reference": "reference references ref refs reference_text ref_text reference_transcript "
    "ground_truth groundtruth truth gold gt target target_text",
    "hypothesis": "hypothesis hypotheses hyp hyps hypothesis_text hyp_text pred_text prediction predictions "
    "predicted predicted_text pred asr asr_text asr_output asr_transcript",
    "text": "text transcript transcription sentence",
    # These give way to the names above.
    "words": "words normalized_text utterance",
    "speaker": "speaker speaker_id spk spk_id client_id",
    "recording": "recording recording_id session_id",
    "channel": "channel",
    "start": "start start_time begin begin_time offset",
    "end": "end end_time",
    "duration": "duration audio_duration audio_length audio_length_s",
}
_MEANINGS = {
    name: (meaning, rank) for meaning, names in _NAMES.items() for rank, name in enumerate(names.split())
}
ID_NAMES = {*_NAMES["id"].split(), *_NAMES["file"].split()}
_NUMBERED = re.compile(r"(ref|reference|hyp|hypothesis)_?\d+")
_FURTHER = re.compile(r"(ref|reference)_?([2-9]|[1-9]\d+)")
TEXT_MEANINGS = {"reference", "hypothesis", "text", "words"}
AUDIO_PATH = "audio.path"
CHUNK_COLUMNS = ("parent_id", "chunk_index")
LEADERBOARD_TIMES = ("transcription_time_s", "time")
"""What the Open ASR Leaderboard's manifests call the processing time."""
_FIXED_FIELDS = ("speaker", "recording", "channel", "start", "end", "duration")

Place = tuple[Any, Any]
"""A list or an object, and a key in it."""

_SOUND_KEYS = {"path", "bytes", "array", "sampling_rate"}


def plain_name(column: str) -> str:
    return "_".join(column.lower().replace("-", " ").split())


def meaning_of(column: str) -> tuple[str | None, int]:
    name = plain_name(column)
    numbered = _NUMBERED.fullmatch(name)
    return _MEANINGS.get(numbered[1] if numbered else name, (None, 0))


class TableColumns:
    def __init__(self, names: Iterable[str], file: InputFile) -> None:
        self.names, self._file, self._options = list(names), file, file.options
        self._by_meaning: dict[str | None, list[str]] = {}
        meanings = {name: meaning for name in self.names if (meaning := meaning_of(name))[0]}
        for name in sorted(meanings, key=lambda name: meanings[name][1]):
            self._by_meaning.setdefault(meanings[name][0], []).append(name)
        self.fixed = {field: found for field in _FIXED_FIELDS if (found := self.first(field))}
        self.has_times = "start" in self.fixed and ("end" in self.fixed or "duration" in self.fixed)
        self.are_chunks = all(name in self.names for name in CHUNK_COLUMNS)
        is_timed = "duration" in self.fixed and any(name in self.names for name in LEADERBOARD_TIMES)
        self.are_leaderboards = is_timed and not self.has_times

    def with_meaning(self, names: Iterable[str]) -> list[str]:
        """Those of the names that say how a row is read. The others are only fields."""
        wanted = {*map(plain_name, self._options.columns()), *CHUNK_COLUMNS}
        return [name for name in names if meaning_of(name)[0] or plain_name(name) in wanted]

    def first(self, meaning: str) -> str | None:
        return next(iter(self.all(meaning)), None)

    def all(self, meaning: str) -> list[str]:
        return self._by_meaning.get(meaning, [])

    def id(self) -> str | None:
        """The option may be meant for another table, so a common name will do in its place."""
        may_be_ours = self._file.role == "any" or not (self.first("id") or self.first("file"))
        return next(iter(self._named(self._options.id_column, strict=may_be_ours)), self.first("id"))

    def sides(self, both: bool) -> tuple[list[str], list[str]]:
        """The columns of the references and of the hypotheses: `both`, or those for the file's role."""
        role, options = self._file.role, self._options
        if role == "metadata":
            return [], []
        named = self._named(options.hypothesis_column, strict=False)
        if both:
            references = self._side("reference", named)
            return references, self._side("hypothesis", references)
        if role == "reference":
            return self._side("reference", named), []
        is_open = role == "any" and not options.hypothesis_column
        if is_open and (options.reference_column or self._common("reference", [])):
            found = self._side("reference", [])
        elif len(found := self._side("hypothesis", [])) > 1:
            raise self._ambiguous("hypothesis", found)
        is_heard = not is_open or meaning_of(found[0])[0] == "hypothesis"
        return ([], found) if is_heard else (found, [])

    def texts(self, strict: bool = True) -> list[str]:
        """Every column that holds a transcript, or those that the options name."""
        if wanted := self._options.text_columns():
            return self._named(wanted, strict)
        return self.all("reference") + self.all("hypothesis") + self.all("text") or self.all("words")[:1]

    def has_text(self) -> bool:
        return bool(self.texts(strict=False) or TEXT_MEANINGS.intersection(self._by_meaning))

    def lacking(self, side: str) -> InputError:
        advice = "name it with " + option(f"{side}_column")
        return self._file.error(f"has no {side} column among {some(self.names)}; " + advice)

    def _side(self, side: str, taken: list[str]) -> list[str]:
        if found := self._named(self._options.text_columns(side)) or self._common(side, taken):
            return found
        raise self.lacking(side)

    def _common(self, side: str, taken: list[str]) -> list[str]:
        for meaning in (side, "text"):
            found = [name for name in self.all(meaning) if name not in taken]
            if sum(not _NUMBERED.fullmatch(plain_name(name)) for name in found) > 1:
                raise self._ambiguous(side, found)
            if found:
                return self._first_reference(found, taken) + sorted(found, key=self.names.index)
        # Beside a reference, these would be another form of it.
        return [] if taken and side == "hypothesis" else self.all("words")[:1]

    def _first_reference(self, found: list[str], taken: list[str]) -> list[str]:
        """Beside `ref2` alone, `text` is the first reference, unless it has to be the hypothesis."""
        only_further = all(_FURTHER.fullmatch(plain_name(name)) for name in found)
        if not only_further or not (taken or self.first("hypothesis") or self._file.role == "reference"):
            return []
        return [name for name in self.all("text") if name not in taken][:1]

    def _named(self, wanted: str | list[str] | None, strict: bool = True) -> list[str]:
        found = []
        for name in listed(wanted):
            alike = (column for column in self.names if plain_name(column) == plain_name(name))
            found.append(column := name if name in self.names else next(alike, None))
            if strict and column is None:
                raise self._file.error(unknown_name("column", name, self.names))
        return list(dict.fromkeys(filter(None, found)))

    def _ambiguous(self, side: str, found: list[str]) -> InputError:
        advice = "choose with " + option(f"{side}_column")
        return self._file.error(f"the {side} could be any of {some(found)}; " + advice)


def is_path(name: str) -> bool:
    return ("." in name or "[" in name) and bool(_steps(name))


@lru_cache(maxsize=256)
def _steps(path: str) -> list[str]:
    return [step for step in path.replace("[]", ".*").replace("[", ".").replace("]", "").split(".") if step]


def places_of(data: Any, path: str, file: InputFile | None = None) -> list[Place]:
    """Wherever the path leads. That is nowhere if a step is missing, or unclear and no `file` is to blame."""
    found: list[Place] = [([data], 0)]
    try:
        for step in _steps(path):
            found = [place for holder, key in found for place in _step_into(holder[key], step)]
    except LookupError as error:
        if file:
            raise file.error(f"{quoted(path)} {error}") from None
        return []
    return found


def values_at(data: Any, path: str, file: InputFile | None = None) -> list[Any]:
    return [holder[key] for holder, key in places_of(data, path, file)]


def _split_at_list(path: str) -> tuple[str, str]:
    """The path as far as its last `*`, and the rest. The first is empty where there is none."""
    steps = _steps(path)
    count = len(steps) - steps[::-1].index("*") if "*" in steps else 0
    return ".".join(steps[:count]), ".".join(steps[count:])


def _step_into(value: Any, step: str) -> list[Place]:
    if isinstance(value, dict):
        return [(value, key) for key in (value if step == "*" else [step]) if key in value]
    if not isinstance(value, list) or not value:
        return []
    if step == "*":
        return [(value, number) for number in range(len(value))]
    if step.removeprefix("-").isdecimal():
        return [(value, int(step))] if -len(value) <= int(step) < len(value) else []
    # The items may be parts of the speech or rival guesses at it.
    if len(value) > 1:
        raise LookupError(
            f"meets a list of {len(value):,} before {step!r}; write 0.{step} for the first item, "
            f"or *.{step} for all of them in order"
        )
    return _step_into(value[0], step) if isinstance(value[0], dict) else []


def plain_rows(records: Iterator[Record], file: InputFile) -> Iterator[Record]:
    if (first := next(records, None)) is None:
        return records
    records = chain([first], records)
    wanted = {path: path for path in file.options.columns() if is_path(path)}
    # Hugging Face keeps a file's name beside its sound.
    sounds = [
        n for n, cell in first.items() if isinstance(cell, dict) and _SOUND_KEYS >= cell.keys() >= {"path"}
    ]
    if sounds:
        wanted[AUDIO_PATH] = AUDIO_PATH if "audio" in sounds else f"{sounds[0]}.path"
    if "supervisions" in first or first.get("type") == "MixedCut":
        records = _supervisions(records, wanted, file)
    elif items := _split_at_list(file.options.id_column or "")[0]:
        records = _item_rows(records, items, wanted, file)
    return (_with_paths(record, record, wanted, file) for record in records) if wanted else records


def leads_somewhere(data: Any, path: str, file: InputFile) -> bool:
    """To a value, or to an empty list of them, which is silence."""
    items = _split_at_list(path)[0]
    return bool(places_of(data, path, file) or (items and [] in values_at(data, items[:-1], file)))


def _with_paths(row: Record, data: Any, wanted: dict[str, str], file: InputFile) -> Record:
    """Gives the row each column that it lacks, from that column's path into `data`."""
    for name, path in wanted.items():
        if name in row:
            continue
        values = values_at(data, path, file)
        if not all(isinstance(value, str) for value in values):
            row[name] = values[0] if len(values) == 1 else values
        elif values or leads_somewhere(data, path, file):
            row[name] = " ".join(values)
    return row


def _item_rows(
    records: Iterator[Record], items: str, wanted: dict[str, str], file: InputFile
) -> Iterator[Record]:
    """Where the id's path goes through every item of a list, those items are the rows."""
    split = {name: _split_at_list(path) for name, path in wanted.items()}
    within = {name: rest for name, (start, rest) in split.items() if start == items}
    for record in records:
        if not leads_somewhere(record, items, file):  # The path may be meant for another input.
            yield record
        for item in values_at(record, items, file):
            yield _with_paths(item.copy() if isinstance(item, dict) else {}, item, within, file)


def _supervisions(cuts: Iterator[Record], wanted: dict[str, str], file: InputFile) -> Iterator[Record]:
    """A cut is a stretch of a recording, and its supervisions are timed from its start."""
    file.shape = "Lhotse"
    for cut in cuts:
        said = cut.get("supervisions")
        if not isinstance(said, list) or not all(isinstance(each, dict) for each in said):
            raise file.error("is a Lhotse cut without a list of supervisions; mixed cuts are not read")
        if not said:
            file.leave_out("cuts without a supervision")
        offset = to_seconds(cut.get("start")) or 0.0
        for supervision in said:
            row = {"cut_id": cut.get("id"), **supervision}
            if len(said) == 1:
                _with_paths(_with_paths(row, supervision, wanted, file), cut, wanted, file)
            if (start := to_seconds(row.get("start"))) is not None:
                row["start"] = offset + start
                if (duration := to_seconds(row.get("duration"))) is not None:
                    row["end"] = offset + start + duration
            yield row
