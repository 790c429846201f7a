"""The table of scores as a fragment of HTML, which takes its look from the notebook."""

from html import escape

from normwer.reports.scores import footnotes, score_rows
from normwer.reports.terminal import printable
from normwer.scoring.results import Scores


def notebook_table(result: Scores) -> str:
    head, *rows = score_rows(result)
    headings = "".join(f"<th>{_text(cell)}</th>" for cell in head)
    body = "".join(
        f'<tr><th style="text-align:start"><bdi>{_text(name)}</bdi></th>'
        f"{''.join(f'<td>{_text(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows
    )
    notes = "<br>".join(map(_text, footnotes(result, folders=False)))
    # The classes stop Jupyter from reading text between dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><table><thead><tr>{headings}</tr></thead>'
        f"<tbody>{body}</tbody></table><p><small>{notes}</small></p></div>"
    )


def _text(value: object) -> str:
    return escape(printable(str(value)))
