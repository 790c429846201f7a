"""Intent and slot error rates, for systems that say what an utterance means."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.aligners import aligner_for
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.metrics.fields import first_field, is_missing, no_field
from normwer.scoring.metrics.rates import Rate
from normwer.utterance import Utterance

_PREDICTED = ("pred_{}", "predicted_{}", "hyp_{}")
_SLOT_NAMES, _SLOT_VALUES = ("name", "slot", "type", "entity"), ("value", "filler", "text")
MAX_SLOTS = 100


class _FromField(Rate):
    def __init__(self, field: str | None = None) -> None:
        self._chosen, self._field = field, field or self.name

    def _sides(self, pair: Pair) -> tuple[Any, Any]:
        said, heard = pair.reference, pair.hypothesis
        if not said.fields or self._field not in said.fields:
            raise no_field(self.name, "reference", said, [self._field])
        if is_missing(pair):
            return said.fields[self._field], None
        names = [pattern.format(self._field) for pattern in _PREDICTED]
        # In a file that holds both sides, the plain name is the reference's.
        if heard.fields is not said.fields:
            names.append(self._field)
        if not ((name := first_field(heard, names)) and heard.fields):
            raise no_field(self.name, "hypothesis", heard, names)
        return said.fields[self._field], heard.fields[name]

    def fingerprint(self) -> str | None:
        return self._chosen


class IntentErrorRate(_FromField):
    """The share of utterances whose label differs, but for case and the space around it."""

    name = "intent"

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = map(_label, self._sides(pair))
        return said != heard, 1


class SlotErrorRate(_FromField):
    """Slots with a wrong value, missing slots and extra slots, over the reference's slots."""

    name = "slots"

    def prepare(self, profile: Profile) -> None:
        self._profile = profile

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = (_by_name(slots, pair) for slots in self._sides(pair))
        errors = 0
        for name in said.keys() | heard.keys():
            wanted, given = said.get(name, []), heard.get(name, [])
            errors += max(len(wanted), len(given)) - self._matches(wanted, given)
        return errors, sum(map(len, said.values()))

    def _matches(self, wanted: list[str], given: list[str]) -> int:
        """Values match where the profile scores them without an error. Equal ones pair off first."""
        left, unmatched = list(given), []
        for value in wanted:
            if value in left:
                left.remove(value)
            else:
                unmatched.append(value)
        for value in unmatched:
            if left:
                rows = [(Utterance("", value), Utterance("", other)) for other in left]
                batch = aligner_for(self._profile).align(rows)[0]
                if 0 in (errors := getattr(batch, self._profile.conventions.unit).errors):
                    del left[errors.index(0)]
        return len(given) - len(left)


def _label(value: Any) -> str:
    return "" if value is None else str(value).strip().casefold()


def _by_name(slots: Any, pair: Pair) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    try:
        listed = list(_slots(json.loads(slots.strip() or "{}") if isinstance(slots, str) else slots))
    except (TypeError, ValueError, RecursionError):
        raise InputError(
            f'slots of utterance {pair.id} must be JSON such as {{"city": "Oslo"}}, not {slots!r:.80}'
        ) from None
    if len(listed) > MAX_SLOTS:
        raise InputError(f"an utterance may have {MAX_SLOTS} slots, and {pair.id} has {len(listed):,}")
    for name, value in listed:
        if value not in (None, ""):
            found.setdefault(_label(name), []).append(str(value))
    return found


def _slots(slots: Any) -> Iterator[tuple[Any, Any]]:
    for slot in slots.items() if isinstance(slots, Mapping) else slots or ():
        if isinstance(slot, Mapping):
            slot = [
                slot[key]
                for keys in (_SLOT_NAMES, _SLOT_VALUES)
                for key in [*filter(slot.__contains__, keys)][:1]
            ]
        if isinstance(slot, str):
            raise TypeError("a slot has a name and a value")
        name, values = slot
        yield from ((name, value) for value in (values if isinstance(values, list) else [values]))
