"""All that the page's script knows of a result, as JSON."""

from codecs import iterdecode
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any

import msgspec
from markupsafe import Markup

from normwer.analysis.errors import near_misses
from normwer.analysis.group_tables import GroupTable
from normwer.analysis.overview import Overview
from normwer.reports.html.packed_texts import packed_texts
from normwer.reports.terminal import printable

_PART_BYTES = 1 << 18


def page_data(overview: Overview, names: list[str], audio: dict[str, Any] | None) -> Iterator[Markup]:
    """In parts. `scripts/corpus.js` reads it. Utterances are known by their place in `names`."""
    whole = BytesIO(msgspec.json.encode(_data(overview, names, audio)))
    for part in iterdecode(iter(partial(whole.read, _PART_BYTES), b""), "utf-8"):
        yield Markup(part.replace("<", "\\u003c"))


def _data(overview: Overview, names: list[str], audio: dict[str, Any] | None) -> dict[str, Any]:
    result, order = overview.result, [standing.name for standing in overview.standings]
    data = packed_texts(overview)
    for name, system in zip(order, data["systems"], strict=True):
        system.update(_system(overview, name))
    data["unit"] = result.unit
    data["ids"] = names
    data["fields"] = list(map(_field, overview.group_tables))
    data["systemWithTurns"] = order.index(result.systems[0].name)
    data["audio"] = audio
    return data


def _system(overview: Overview, name: str) -> dict[str, Any]:
    system = overview.result[name]
    return {
        "name": printable(name),
        "errors": [count for batch in system.batches for count in batch.counts.errors],
        "sizes": [count for batch in system.batches for count in batch.counts.reference],
        "missing": overview.missing[name],
        "runs": [[row, run.position, run.kind, run.length] for row, run in overview.runs[name]],
        "nearMisses": sorted([row, *map(printable, words)] for row, *words in near_misses(system)),
    }


def _field(table: GroupTable) -> dict[str, Any]:
    groups = [
        {"value": printable(row.value or ""), "members": row.members, "turns": row.turns}
        for row in table.rows
    ]
    return {"name": printable(table.grouping.field), "groups": groups}
