"""Results as pandas data frames."""

from typing import TYPE_CHECKING, Any

from normwer.base.errors import InputError
from normwer.scoring.results import Scores

if TYPE_CHECKING:
    import pandas


def data_frame(result: Scores, by: str) -> "pandas.DataFrame":
    try:
        import pandas
    except ModuleNotFoundError:
        raise InputError("to_pandas needs pandas: pip install pandas") from None
    frame = pandas.DataFrame(_records(result, by))
    frame.attrs |= {"signature": result.signature, "unit": result.unit}
    return frame


def _records(result: Scores, by: str) -> list[dict[str, Any]]:
    if by == "system":
        return [
            {"system": s.name, "utterances": s.totals.utterances, **s.metrics}
            | getattr(s.totals, result.unit).to_dict()
            for s in result.systems
        ]
    if by == "utterance":
        from normwer.analysis.groups import utterance_records

        return list(utterance_records(result))
    from normwer.analysis.groups import rates_by_group

    records = []
    for group in rates_by_group(result, by).groups:
        for score in group.systems:
            figures = {"utterances": group.utterances, **score.metrics, **score.counts.to_dict()}
            records.append(
                {"system": score.name, f"field_{by}" if by in figures else by: group.value, **figures}
            )
    return records
