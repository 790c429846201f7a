"""Names for utterances, and links to views of them, as `scripts/address.js` reads those."""

from collections import Counter
from urllib.parse import urlencode

from normwer.reports.terminal import printable
from normwer.scoring.results import Scores


def utterance_names(result: Scores) -> list[str]:
    """Their ids. One that is used again, as in another shard, gets a number, so that a link finds it."""
    seen: Counter[str] = Counter()
    names = []
    for batch in result.systems[0].batches:
        for reference in batch.references:
            name = id = printable(reference.id)
            while name in seen:
                seen[id] += 1
                name = f"{id} ({seen[id]})"
            seen[name] = 1
            names.append(name)
    return names


def link(result_key: str, **view: object) -> str:
    """To a result's utterances."""
    return f"#{result_key}-utterances?" + urlencode({name: printable(str(v)) for name, v in view.items()})
