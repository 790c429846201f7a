"""A flat record for each system and utterance, for CSV, JSON Lines and pandas."""

from collections.abc import Iterator
from typing import Any

from normwer.analysis.groups import fields_of, metrics_by_group
from normwer.scoring.results import FORMAT, Scores
from normwer.scoring.significance.tables import each_alone


def utterance_records(result: Scores) -> Iterator[dict[str, Any]]:
    """All records have the same keys. A field whose name is taken gets `field_` before it."""
    result.require_pairs()
    names = {
        name: None
        for system in result.systems
        for pair in system.pairs
        for name, value in fields_of(pair.reference, pair.hypothesis).items()
        if isinstance(value, str | int | float)
    }
    closing = {"unit": result.unit, "signature": result.signature, "format": FORMAT}
    for system in result.systems:
        values = metrics_by_group(result, system, each_alone(len(system.pairs)))
        for pair, metrics in zip(system.pairs, values, strict=True):
            counts = getattr(pair, result.unit)
            record = {
                "system": system.name,
                "id": pair.id,
                **counts.to_dict(),
                "errors": counts.errors,
                **metrics,
                "reference_text": pair.reference.text,
                "hypothesis_text": pair.hypothesis.text,
                "reference_normalized": " ".join(pair.reference_words),
                "hypothesis_normalized": " ".join(pair.hypothesis_words),
            }
            fields = fields_of(pair.reference, pair.hypothesis)
            for name in names:
                record[f"field_{name}" if name in record or name in closing else name] = fields.get(name)
            yield record | closing
