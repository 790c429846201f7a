"""Finds the fields that a metric reads."""

from collections.abc import Sequence

from normwer.base.errors import InputError
from normwer.scoring.alignment.batch import Pair
from normwer.utterance import Utterance


def is_missing(pair: Pair) -> bool:
    """Whether the system gave nothing at all for this utterance."""
    return not pair.hypothesis.text and not pair.hypothesis.fields


def first_field(utterance: Utterance, names: Sequence[str]) -> str | None:
    fields = utterance.fields or {}
    return next((name for name in names if name in fields), None)


def no_field(metric: str, side: str, utterance: Utterance, names: Sequence[str]) -> InputError:
    has = f"it has {', '.join(utterance.fields)}" if utterance.fields else "it has only text"
    return InputError(f"{metric} needs the field {' or '.join(names)} in {side} {utterance.id}; {has}")
