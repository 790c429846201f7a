"""The share of the reference's numbers, amounts, dates and so on that hold an error, in all and by class."""

import msgspec

from normwer.base.errors import InputError, option
from normwer.normalizers.engine.mentions import ENTITY_CLASSES
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.metric import Columns, Metric, SparseColumn
from normwer.scoring.metrics.entity_errors import ALL, EntityErrors, Tally
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.metrics.word_lists import digest
from normwer.scoring.speakers.in_step import in_step

VERSION = 1
"""Raised whenever the same rules give other entities, or other verdicts on them."""


class _Family:
    """What the metrics of all classes share."""

    def __init__(self) -> None:
        self._errors: EntityErrors | None = None
        self.has_rules, self.fingerprint = False, ""

    def prepare(self, profile: Profile) -> None:
        if self._errors is None or self._errors.profile is not profile:
            rules = [own for step in profile.steps.values() if (own := step.entity_rules())]
            self._errors, self.has_rules = EntityErrors(profile), bool(rules)
            self.fingerprint = digest([VERSION, msgspec.to_builtins(rules, enc_hook=str)])

    def tallies(self, batch: Batch) -> tuple[Tally, Tally]:
        if not (self._errors and self.has_rules):
            return {}, {}
        if (key := ("entities", self.fingerprint)) not in batch.memo:
            batch.memo[key] = self._errors.tally(in_step(batch, self._errors.profile))
        tallies: tuple[Tally, Tally] = batch.memo[key]
        return tallies


class EntityErrorRate(Rate):
    """Wrong entities over all entities, of one class or of every class."""

    def __init__(self, family: _Family, entity: str) -> None:
        self._family, self._entity, self.is_detail = family, entity, entity != ALL

    def prepare(self, profile: Profile) -> None:
        self._family.prepare(profile)

    def require(self, profile: Profile) -> None:
        if not self._family.has_rules:
            raise InputError(
                f"profile {profile.name} has no rule that reads numbers, dates or other entities; "
                "choose a language's profile that has, as with " + option("profile", "en")
            )

    def columns(self, batch: Batch) -> Columns:
        return [SparseColumn(len(batch), each.get(self._entity, {})) for each in self._family.tallies(batch)]

    def fingerprint(self) -> str | None:
        """Once for the family. The profile's own hash leaves the classes out, since they change no word."""
        return None if self.is_detail else self._family.fingerprint


def entity_metrics() -> dict[str, Metric]:
    family = _Family()
    return {entity: EntityErrorRate(family, entity) for entity in (ALL, *ENTITY_CLASSES)}
