"""The settings of a comparison."""

from typing import Any, Literal, get_args

from normwer.base.convert import Options
from normwer.base.document import require_known
from normwer.base.errors import InputError

TestName = Literal["mapsswe", "mcnemar", "sign", "wilcoxon", "bootstrap"]
Resample = Literal["auto", "utterance", "speaker", "recording"]

TESTS: tuple[TestName, ...] = get_args(TestName)
RESAMPLE_CHOICES: tuple[Resample, ...] = get_args(Resample)

ENOUGH_SPEAKERS = 10

_RANGES = {"samples": (100, 1_000_000), "seed": (0, 2**32 - 1), "boundary_words": (1, 1_000_000)}


class CompareOptions(Options):
    """What to test, and how.

    >>> CompareOptions(metric="cer", tests="mapsswe,bootstrap").tests
    ['mapsswe', 'bootstrap']
    """

    # By default, the error rate in the profile's unit.
    metric: str | None = None
    # By default, speakers where there are enough of them.
    resample: Resample = "auto"
    samples: int = 10_000
    seed: int = 0
    # How many words in a row both systems must get right to end a MAPSSWE segment.
    boundary_words: int = 2
    # The tests' level. Intervals cover 1 - alpha.
    alpha: float = 0.05
    # By default, all of them.
    tests: list[TestName] | None = None
    # Whether the bootstrap allows for speakers or recordings that are few, and unequal in size.
    group_correction: bool = True

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if not isinstance(value := getattr(self, name), int) or not least <= value <= most:
                raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}")
        if not 0 < self.alpha <= 0.5:
            raise InputError(f"alpha must be above 0 and at most 0.5, as in 0.05, not {self.alpha!r}")
        require_known("group to resample", self.resample, RESAMPLE_CHOICES, InputError)
        if isinstance(self.tests, str):
            self.tests = [name.strip().lower() for name in self.tests.split(",")]
        for test in self.tests or ():
            require_known("test", test, TESTS, InputError)


def pop_settings(arguments: dict[str, Any]) -> dict[str, Any]:
    """Take those that are fields of `CompareOptions` out of the arguments of a call or a command."""
    return {name: arguments.pop(name) for name in CompareOptions.__struct_fields__ if name in arguments}
