"""Rates by group as a table."""

from normwer.analysis.groups import Grouping
from normwer.reports.scores import percent, rate_name, score_cells, score_headings
from normwer.reports.terminal import table
from normwer.scoring.results import Scores

NO_VALUE = "(none)"


def group_report(result: Scores, grouping: Grouping) -> str:
    rows: list[list[object]] = [[grouping.field, "System", "Utterances", *score_headings(result)]]
    rows += [
        [group.value or NO_VALUE, s.name, group.utterances, *score_cells(result, s.metrics, s.counts)]
        for group in grouping.groups
        for s in group.systems
    ]
    spread = [
        [f"{rate_name(grouping.unit)} % by {grouping.field}", "Mean", "SD", "Median"],
        *([s.name, *map(percent, (s.mean, s.std, s.median))] for s in grouping.spread),
    ]
    return f"{table(rows, left=(0, 1))}\n\n{table(spread)}"
