"""What a verification found, and whether that fails it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from normwer.protocols.stored import FORMAT
from normwer.reports.terminal import printable

Kind = Literal["lock", "version", "library", "protocol", "rule", "input", "output", "number", "detail"]

# These are listed, but whether they matter shows in the numbers.
_HARMLESS = ("version", "library", "detail")
_MOST_OF_A_KIND = 20


class Difference(NamedTuple):
    kind: Kind
    message: str

    @property
    def fails(self) -> bool:
        return self.kind not in _HARMLESS


@dataclass(repr=False)
class Verification:
    # The causes come first, then the numbers that they changed.
    differences: list[Difference] = field(default_factory=list)
    # By set, as stored.
    signatures: dict[str, str] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not any(difference.fails for difference in self.differences)

    @property
    def is_other_version(self) -> bool:
        """Another version may have other defaults, store more, and word it otherwise."""
        return any(difference.kind == "version" for difference in self.differences)

    def __bool__(self) -> bool:
        return self.passed

    def add(self, kind: Kind, messages: Iterable[str]) -> None:
        self.differences += [Difference(kind, message) for message in dict.fromkeys(messages)]
        self.differences.sort(key=lambda difference: get_args(Kind).index(difference.kind))

    def to_dict(self) -> dict[str, Any]:
        found = [{**difference._asdict(), "fails": difference.fails} for difference in self.differences]
        return {"format": FORMAT, "passed": self.passed, "signatures": self.signatures, "differences": found}

    def __repr__(self) -> str:
        lines = []
        for kind in dict.fromkeys(difference.kind for difference in self.differences):
            messages = [f"{kind}: {each.message}" for each in self.differences if each.kind == kind]
            lines += messages[:_MOST_OF_A_KIND]
            if len(messages) > _MOST_OF_A_KIND:
                lines.append(f"{kind}: and {len(messages) - _MOST_OF_A_KIND:,} more, which --json lists")
        lines += self._verdict()
        lines += [f"Signature of {name}: {signature}" for name, signature in self.signatures.items()]
        return "\n".join(map(printable, lines))

    def _verdict(self) -> list[str]:
        if not self.differences:
            return ["Verified: the rules, versions, inputs and results are as stored."]
        failing = [difference.kind for difference in self.differences if difference.fails]
        if not failing:
            return ["Verified: the rules, inputs and numbers are as stored. What is listed changed none."]
        lines = [f"Not verified: {len(failing):,} difference{'s' * (len(failing) > 1)}."]
        if "rule" in failing:
            lines.append("To check the results under their stored rules, verify the lock.")
        return lines
