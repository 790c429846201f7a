"""All that the page's script knows of a result, as JSON."""

from collections.abc import Iterator
from typing import Any

import msgspec
from markupsafe import Markup

from normwer.analysis.errors import near_misses
from normwer.analysis.group_tables import GroupTable
from normwer.analysis.overview import Overview
from normwer.reports.html.packed_texts import packed_texts
from normwer.reports.terminal import printable

_MOST_AT_ONCE = 1 << 16


def page_data(overview: Overview, names: list[str], audio: dict[str, Any] | None) -> Iterator[Markup]:
    """In parts. `scripts/corpus.js` reads it. Utterances are known by their place in `names`."""
    for part in _json_parts(_data(overview, names, audio)):
        for start in range(0, len(part), _MOST_AT_ONCE):
            yield Markup(part[start : start + _MOST_AT_ONCE].replace("<", "\\u003c"))


def _json_parts(data: dict[str, Any]) -> Iterator[str]:
    """One value at a time is in memory as text, and one system at a time at all."""
    systems = data.pop("systems")
    yield "{"
    for key in list(data):
        yield from (f'"{key}":', _json(data.pop(key)), ",")
    yield '"systems":['
    for number, system in enumerate(systems):
        yield from ("," if number else "", _json(system))
    yield "]}"


def _json(value: object) -> str:
    # A profile's strings are of a subclass, which knows where they were written.
    return msgspec.json.encode(value, enc_hook=str).decode()


def _data(overview: Overview, names: list[str], audio: dict[str, Any] | None) -> dict[str, Any]:
    result, order = overview.result, [standing.name for standing in overview.standings]
    data = packed_texts(overview)
    packed = zip(order, data["systems"], strict=True)
    data["systems"] = (texts | _system(overview, name) for name, texts in packed)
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
