"""A protocol's leaderboard for a terminal, and as Markdown, CSV and LaTeX. Names stay text in each."""

import io
import re
from collections.abc import Callable
from math import isnan
from typing import NamedTuple

from normwer.analysis.ranking import Check, Leaderboard
from normwer.reports.exports import write_csv
from normwer.reports.scores import figure, heading
from normwer.reports.terminal import printable, table
from normwer.scoring.metric import Metric

_AVERAGES = {"mean": "Mean", "pooled": "Pooled"}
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


class _Column(NamedTuple):
    title: str
    metric: Metric
    values: list[float]

    def cells(self, best: str = "{}") -> list[str]:
        defined = [value for value in self.values if not isnan(value)]
        top = (max if self.metric.higher_is_better else min)(defined) if len(defined) > 1 else None
        return [(best if value == top else "{}").format(figure(value, self.metric)) for value in self.values]


def _columns(board: Leaderboard) -> list[_Column]:
    columns = [
        _Column(
            f"{each.name} {heading(each.headline, each.metric)}",
            each.metric,
            [standing.scores[each.name] for standing in board.standings],
        )
        for each in board.sets
    ]
    if board.averaged and len(columns) > 1:
        title = _AVERAGES[board.average] + " %" * board.averaged.is_rate
        columns.insert(0, _Column(title, board.averaged, [each.average for each in board.standings]))
    return columns


def _rows(board: Leaderboard, escape: Callable[[str], str], best: str = "{}") -> list[list[str]]:
    """The heading, then the systems. The second column holds their names."""
    columns = _columns(board)
    cells = zip(*(column.cells(best) for column in columns), strict=True)
    return [
        ["Rank", "System", *(escape(column.title) for column in columns)],
        *(
            [str(s.rank or "-"), escape(s.system), *row]
            for s, row in zip(board.standings, cells, strict=True)
        ),
    ]


def _notes(board: Leaderboard) -> list[str]:
    notes = []
    for each in board.sets:
        for system in each.result.systems:
            for kind, ids in (("missing", system.missing), ("extra", system.extra)):
                if ids:
                    notes.append(f"Utterances of {system.name} on {each.name}: {len(ids)} {kind}")
    if board.averaged and any(each.weight != 1 for each in board.sets):
        notes.append("Weights: " + ", ".join(f"{s.name} {s.weight:g}" for s in board.sets))
    notes += [f"Signature of {each.name}: {each.result.signature}" for each in board.sets]
    return list(map(printable, notes))


def terminal_leaderboard(board: Leaderboard) -> str:
    parts = [
        [table(_rows(board, str), left=(1,))],
        [printable(str(check)) for check in board.gates],
        _notes(board),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def markdown_leaderboard(board: Leaderboard) -> str:
    header, *rows = _rows(board, _markdown, "**{}**")
    rule = ["---:", ":---", *["---:"] * (len(header) - 2)]
    about = " ".join(board.description.split())
    parts = [
        [f"# {_markdown(board.name)}"],
        # Its first character could start a list.
        [re.sub(r"^[-+=\d]", _entity, _markdown(about))] if about else [],
        [f"| {' | '.join(row)} |" for row in (header, rule, *rows)],
        [f"- {_markdown(str(check))}" for check in board.gates],
        ["```text", *_notes(board), "```"],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def _markdown(text: str) -> str:
    """Entities mean the same in every dialect. Tags, emphasis, formulas, emoji and bare links are all cut."""
    return re.sub(
        r"[\\`*\[\]<>&|~$#{}@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", _entity, printable(text)
    )


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def csv_leaderboard(board: Leaderboard) -> str:
    columns, file = _columns(board), io.StringIO()
    signatures = {f"{each.name} signature": each.result.signature for each in board.sets}
    records = [
        {
            "Rank": standing.rank,
            "System": standing.system,
            **{column.title: _number(column.values[row], column.metric) for column in columns},
            **({"Gates": _verdict(standing.system, board.gates)} if board.gates else {}),
            **signatures,
        }
        for row, standing in enumerate(board.standings)
    ]
    write_csv(file, records)
    return file.getvalue()


def _number(value: float, metric: Metric) -> float:
    return value if isnan(value) else float(figure(value, metric))


def _verdict(system: str, gates: list[Check]) -> str | None:
    passes = [check.passed for check in gates if check.system == system]
    return ("passed" if all(passes) else "failed") if passes else None


def latex_leaderboard(board: Leaderboard) -> str:
    """A tabular that needs no package. The gates and signatures are comments."""
    header, *rows = (" & ".join(row) + r" \\" for row in _rows(board, _latex, r"\textbf{{{}}}"))
    notes = [printable(str(note)) for note in (board.name, *board.gates)] + _notes(board)
    lines = [
        *(f"% {note}" for note in notes),
        rf"\begin{{tabular}}{{rl{'r' * len(_columns(board))}}}",
        *(r"\hline", header, r"\hline", *rows, r"\hline"),
        r"\end{tabular}",
    ]
    return "\n".join(lines) + "\n"


def _latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", printable(text).translate(str.maketrans(_LATEX)))


LEADERBOARDS = {
    "leaderboard.md": markdown_leaderboard,
    "leaderboard.csv": csv_leaderboard,
    "leaderboard.tex": latex_leaderboard,
}
