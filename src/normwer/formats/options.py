"""The choices about how inputs are read and joined."""

from typing import Literal, get_args

import msgspec

from normwer.base.document import require_known
from normwer.base.errors import InputError

Missing = Literal["delete", "skip", "error"]
Extra = Literal["error", "ignore", "insert"]
Join = Literal["auto", "position", "recording"]
CHOICES = {"missing": get_args(Missing), "extra": get_args(Extra), "join": get_args(Join)}


class ReadOptions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """docs/formats.md describes each field. `utt2spk`, `metadata` and `other_references` name files."""

    format: str | None = None
    reference_format: str | None = None
    hypothesis_format: str | None = None
    encoding: str = "utf-8"
    reference_encoding: str | None = None
    hypothesis_encoding: str | None = None
    id_column: str | None = None
    reference_column: str | list[str] | None = None
    hypothesis_column: str | list[str] | None = None
    missing: Missing = "delete"
    extra: Extra = "error"
    join: Join = "auto"
    utt2spk: str | None = None
    metadata: str | None = None
    other_references: str | list[str] | None = None
    sheet: str | None = None
    tier: str | list[str] | None = None

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            require_known(f"choice for {name}", getattr(self, name), choices, InputError)

    def files(self) -> list[str]:
        """The files that these options name."""
        return [*listed(self.other_references), *listed(self.utt2spk), *listed(self.metadata)]

    def text_columns(self, side: str = "any") -> list[str]:
        """The columns that these options name for that side's texts, or for both sides'."""
        references = [] if side == "hypothesis" else listed(self.reference_column)
        return references + ([] if side == "reference" else listed(self.hypothesis_column))

    def columns(self) -> list[str]:
        return [*self.text_columns(), *listed(self.id_column)]

    def conventions(self) -> dict[str, str]:
        chosen: dict[str, str] = {"missing": self.missing, "extra": self.extra}
        return chosen if self.join == "auto" else chosen | {"join": self.join}


DEFAULTS = ReadOptions()


def listed(names: str | list[str] | None) -> list[str]:
    return list(names) if isinstance(names, list | tuple) else [names] if names else []
