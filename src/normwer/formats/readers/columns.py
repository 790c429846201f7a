"""Finds what a table's columns mean, by their common names or by the options."""

import re
from collections.abc import Iterable

from normwer.base.errors import InputError, option, some, unknown_name
from normwer.formats.format import InputFile
from normwer.formats.options import listed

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
_FIXED_FIELDS = ("speaker", "recording", "channel", "start", "end", "duration")


def plain_name(column: str) -> str:
    return "_".join(column.lower().replace("-", " ").split())


def meaning_of(column: str) -> tuple[str | None, int]:
    name = plain_name(column)
    numbered = _NUMBERED.fullmatch(name)
    return _MEANINGS.get(numbered[1] if numbered else name, (None, 0))


class Columns:
    def __init__(self, names: Iterable[str], file: InputFile) -> None:
        self.names, self._file, self._options = list(names), file, file.options
        self._by_meaning: dict[str | None, list[str]] = {}
        meanings = {name: meaning for name in self.names if (meaning := meaning_of(name))[0]}
        for name in sorted(meanings, key=lambda name: meanings[name][1]):
            self._by_meaning.setdefault(meanings[name][0], []).append(name)
        self.fixed = {field: found for field in _FIXED_FIELDS if (found := self.first(field))}
        self.has_times = "start" in self.fixed and ("end" in self.fixed or "duration" in self.fixed)
        self.role = file.role

    def with_meaning(self, names: Iterable[str]) -> list[str]:
        """Those of the names that say how a row is read. The others are only fields."""
        wanted = {*map(plain_name, self._options.columns()), *CHUNK_COLUMNS}
        return [name for name in names if meaning_of(name)[0] or plain_name(name) in wanted]

    def are_hypotheses(self, names: list[str]) -> bool:
        named = self._named(self._options.hypothesis_column, strict=False)
        return self.role != "reference" and (names[0] in named or meaning_of(names[0])[0] == "hypothesis")

    def first(self, meaning: str) -> str | None:
        return next(iter(self._by_meaning.get(meaning, ())), None)

    def all(self, meaning: str) -> list[str]:
        return self._by_meaning.get(meaning, [])

    def id(self) -> str | None:
        """The option may be meant for another table, so a common name will do in its place."""
        wanted = self._options.id_column
        if wanted and (found := self._find(wanted)):
            return found
        if wanted and (self._file.role == "any" or not (self.first("id") or self.first("file"))):
            raise self._unknown(wanted)
        return self.first("id")

    def references(self) -> list[str]:
        taken = self._named(self._options.hypothesis_column, strict=False)
        found = self._named(self._options.reference_column) or self._common("reference", taken)
        if not found:
            raise self.lacking("reference")
        return found

    def hypotheses(self, taken: Iterable[str] = ()) -> list[str]:
        found = self._named(self._options.hypothesis_column) or self._common("hypothesis", list(taken))
        if not found:
            raise self.lacking("hypothesis")
        return found

    def one_side(self) -> list[str]:
        """The column to read for the file's role. A reference may have several."""
        role, options = self._file.role, self._options
        if role == "any" and not options.hypothesis_column:
            role = "reference" if options.reference_column or self._common("reference", []) else role
        if role == "reference":
            return self.references()
        found = self.hypotheses()
        if len(found) > 1:
            raise self._ambiguous("hypothesis", found)
        return found

    def texts(self, strict: bool = True) -> list[str]:
        """Every column that holds a transcript, or those that the options name."""
        if wanted := self._options.text_columns():
            return self._named(wanted, strict)
        common = [n for kind in ("reference", "hypothesis", "text") for n in self._by_meaning.get(kind, ())]
        return common or self._by_meaning.get("words", [])[:1]

    def has_text(self) -> bool:
        return bool(self.texts(strict=False) or TEXT_MEANINGS.intersection(self._by_meaning))

    def lacking(self, side: str) -> InputError:
        return self._file.error(
            f"has no {side} column among {some(self.names)}; name it with " + option(f"{side}_column")
        )

    def _common(self, side: str, taken: list[str]) -> list[str]:
        for meaning in (side, "text"):
            found = [name for name in self._by_meaning.get(meaning, ()) if name not in taken]
            if len(found) > 1 and sum(not _NUMBERED.fullmatch(plain_name(name)) for name in found) > 1:
                raise self._ambiguous(side, found)
            if found:
                return self._first_reference(meaning, found, taken) + sorted(found, key=self.names.index)
        # Beside a reference, these would be another form of it.
        return [] if taken and side == "hypothesis" else self._by_meaning.get("words", [])[:1]

    def _first_reference(self, meaning: str, found: list[str], taken: list[str]) -> list[str]:
        """Beside `ref2` alone, `text` is the first reference, unless it has to be the hypothesis."""
        only_further = meaning == "reference" and all(_FURTHER.fullmatch(plain_name(name)) for name in found)
        if not only_further or not (taken or self.first("hypothesis") or self.role == "reference"):
            return []
        return [name for name in self._by_meaning.get("text", ()) if name not in taken][:1]

    def _find(self, wanted: str) -> str | None:
        alike = (name for name in self.names if plain_name(name) == plain_name(wanted))
        return wanted if wanted in self.names else next(alike, None)

    def _named(self, wanted: str | list[str] | None, strict: bool = True) -> list[str]:
        found = {name: self._find(name) for name in listed(wanted)}
        for name, column in found.items():
            if strict and column is None:
                raise self._unknown(name)
        return list(dict.fromkeys(filter(None, found.values())))

    def _unknown(self, name: str) -> InputError:
        return self._file.error(unknown_name("column", name, self.names))

    def _ambiguous(self, side: str, found: list[str]) -> InputError:
        return self._file.error(
            f"the {side} could be any of {some(found)}; choose with " + option(f"{side}_column")
        )
