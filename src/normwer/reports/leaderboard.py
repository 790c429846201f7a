"""A protocol's leaderboard for a terminal, and as Markdown, CSV and LaTeX. Names stay text in each."""

import io
import re
from collections.abc import Callable, Iterator
from math import isnan

from normwer.analysis.ranking import Leaderboard, Ranked, RankedLanguages, RankedSet
from normwer.reports.exports import write_csv
from normwer.reports.languages import undefined_notes
from normwer.reports.scores import figure, heading, unmatched
from normwer.reports.terminal import as_lines, paragraphs, printable, table
from normwer.scoring.metric import Metric

_LATEX = {
    **{mark: f"\\{mark}" for mark in "#$%&_{}"},
    # After a row's end, [ and * would be read as options. The others would join into ligatures.
    **{mark: f"{{{mark}}}" for mark in "[]*`'"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r'\texttt{"}',
}


def _columns(board: Leaderboard) -> Iterator[tuple[str, Metric, list[float]]]:
    """The title, the metric and each system's score."""
    if (metric := board.averaged) and len(board.sets) > 1:
        yield board.average.title() + " %" * metric.is_rate, metric, [row.average for row in board.standings]
    for each in board.sets:
        scores = [row.scores[each.name] for row in board.standings]
        yield f"{each.name} {_title(each)}", each.metric, scores


def _title(each: Ranked) -> str:
    if isinstance(each, RankedSet):
        return heading(each.headline, each.metric)
    return "mean " + (heading(each.headline, each.metric) if each.headline else "error %")


def _language_columns(board: Leaderboard) -> Iterator[tuple[str, Metric, list[float]]]:
    """As `_columns`, for each language of the sets under `auto`."""
    for part in (part for each in board.sets if isinstance(each, RankedLanguages) for part in each.parts):
        yield (
            f"{part.name} {_title(part)}",
            part.metric,
            [part.score_of(row.system) for row in board.standings],
        )


def _parts(board: Leaderboard) -> list[RankedSet]:
    return [part for each in board.sets for part in each.parts]


def _figures(scores: list[float], metric: Metric, best: str) -> list[str]:
    defined = [score for score in scores if not isnan(score)]
    top = (max if metric.higher_is_better else min)(defined) if len(defined) > 1 else None
    return [(best if score == top else "{}").format(figure(score, metric)) for score in scores]


def _rows(board: Leaderboard, escape: Callable[[str], str], best: str = "{}") -> list[list[str]]:
    """The heading, then the systems. `best` is the format of each column's best score."""
    rows = [["Rank", "System"], *([str(row.rank or "-"), escape(row.system)] for row in board.standings)]
    for title, metric, scores in _columns(board):
        for row, cell in zip(rows, [escape(title), *_figures(scores, metric, best)], strict=True):
            row.append(cell)
    return rows


def _language_rows(board: Leaderboard, escape: Callable[[str], str], best: str = "{}") -> list[list[str]]:
    """A table of its own, with the systems as columns, since there may be a hundred languages."""
    rows = [[escape(title), *_figures(scores, m, best)] for title, m, scores in _language_columns(board)]
    return [["Language", *(escape(row.system) for row in board.standings)], *rows] if rows else []


def _notes(board: Leaderboard) -> list[str]:
    notes = [
        f"Utterances of {system} on {each.name}: {len(ids)} {kind}"
        for each in _parts(board)
        for system, kind, ids in unmatched(each.result)
    ]
    for each in (each for each in board.sets if isinstance(each, RankedLanguages)):
        notes += undefined_notes((f"{name} on {each.name}", own) for name, own in each.not_averaged().items())
    if board.averaged and any(each.weight != 1 for each in board.sets):
        notes.append("Weights: " + ", ".join(f"{s.name} {s.weight:g}" for s in board.sets))
    return notes + [f"Signature of {each.name}: {each.result.signature}" for each in _parts(board)]


def terminal_leaderboard(board: Leaderboard) -> str:
    gates = as_lines(map(str, board.gates))
    tables = table(_rows(board, str), left=(1,)), table(_language_rows(board, str))
    return paragraphs(*tables, gates, as_lines(_notes(board)))


def markdown_leaderboard(board: Leaderboard) -> str:
    text = paragraphs(
        f"# {_markdown(board.name)}",
        # Its first character could start a list.
        re.sub(r"^[-+=\d]", _entity, _markdown(" ".join(board.description.split()))),
        _markdown_table(_rows(board, _markdown, "**{}**"), left=1),
        _markdown_table(_language_rows(board, _markdown, "**{}**"), left=0),
        as_lines(f"- {_markdown(str(check))}" for check in board.gates),
        as_lines(["```text", *_notes(board), "```"]),
    )
    return text + "\n"


def _markdown_table(rows: list[list[str]], left: int) -> str:
    if not rows:
        return ""
    rule = [":---" if column == left else "---:" for column in range(len(rows[0]))]
    return as_lines(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def _markdown(text: str) -> str:
    """Entities mean the same in every dialect. Tags, emphasis, formulas, emoji and bare links are all cut."""
    return re.sub(
        r"[\\`*\[\]<>&|~$#{}@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", _entity, printable(text)
    )


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def csv_leaderboard(board: Leaderboard) -> str:
    columns, records, file = [*_columns(board), *_language_columns(board)], [], io.StringIO()
    for number, row in enumerate(board.standings):
        record: dict[str, object] = {"Rank": row.rank, "System": row.system}
        for title, metric, scores in columns:
            record[title] = None if isnan(scores[number]) else float(figure(scores[number], metric))
        if board.gates:
            passes = [check.passed for check in board.gates if check.system == row.system]
            record["Gates"] = ("passed" if all(passes) else "failed") if passes else None
        records.append(record | {f"{each.name} signature": each.result.signature for each in _parts(board)})
    write_csv(file, records)
    return file.getvalue()


def latex_leaderboard(board: Leaderboard) -> str:
    """A tabular that needs no package. The gates and signatures are comments."""
    best = r"\textbf{{{}}}"
    lines = [f"% {note}" for note in (board.name, *board.gates, *_notes(board))]
    lines += _tabular(_rows(board, _latex, best), left=1)
    if languages := _language_rows(board, _latex, best):
        lines += ["", *_tabular(languages, left=0)]
    return as_lines(lines) + "\n"


def _tabular(rows: list[list[str]], left: int) -> list[str]:
    header, *body = (" & ".join(row) + r" \\" for row in rows)
    columns = "".join("l" if column == left else "r" for column in range(len(rows[0])))
    return [
        rf"\begin{{tabular}}{{{columns}}}",
        r"\hline",
        header,
        r"\hline",
        *body,
        r"\hline",
        r"\end{tabular}",
    ]


def _latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", printable(text).translate(str.maketrans(_LATEX)))


LEADERBOARDS = {
    "leaderboard.md": markdown_leaderboard,
    "leaderboard.csv": csv_leaderboard,
    "leaderboard.tex": latex_leaderboard,
}
