import csv
import json
import re
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from normwer.protocols import run_protocol
from normwer.reports.terminal import printable

NAMES = [
    "a | b \\| c",
    "<script>alert(1)</script> &amp;",
    "[x](http://example.invalid) ![y](z) www.example.invalid",
    "*bold* _it_ `code` ~~gone~~ snake_case",
    "=1+1",
    '@SUM(A1),"x"',
    r"\input{secret} 100% $x^^41$ & #1 ~",
    "line\nbreak\x1b[31m\u202e```",
    "系统",
]


@pytest.fixture
def hostile(project):
    title = "\n".join(NAMES)
    sets = [
        {"name": title, "reference": "talks/ref.txt", "hypotheses": dict.fromkeys(NAMES, "talks/bad.txt")}
    ]
    protocol = {
        "name": title,
        "description": "1. " + NAMES[1],
        "output": "out",
        "report": "none",
        "sets": sets,
    }
    project.write("p.yaml", json.dumps(protocol | {"significance": False, "gates": [{"at_most": "5%"}]}))
    return run_protocol("p.yaml")


def test_markdown_shows_names_as_text(hostile):
    page = (
        MarkdownIt("commonmark")
        .enable(["table", "strikethrough"])
        .render(Path("out/leaderboard.md").read_text("utf-8"))
    )
    tags = {"h1", "p", "table", "thead", "tbody", "tr", "th", "td", "strong", "ul", "li", "pre", "code"}
    assert set(re.findall(r"<(\w+)", page)) == tags
    assert list(map(unescape, re.findall('<td style="text-align:left">(.*)</td>', page))) == list(
        map(printable, NAMES)
    )
    assert (page.count("<code"), page.count("<li>")) == (1, len(NAMES))


def test_csv_holds_no_formula(hostile):
    with open("out/leaderboard.csv", encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    assert [row[1] for row in rows] == ["'" * (name[0] in "=@") + printable(name) for name in NAMES]
    assert {(row[0], row[2], row[3]) for row in rows} == {("1", "1.0", "passed")}


def test_latex_holds_no_command_but_its_own(hostile):
    lines = Path("out/leaderboard.tex").read_text("utf-8").splitlines()
    body = [line for line in lines if not line.startswith("% ")]
    assert len(body) == len(NAMES) + 6
    commands = set(re.findall(r"\\([a-z]+)", "\n".join(body)))
    assert {name for name in commands if not name.startswith("text")} == {"begin", "hline", "end"}
    for row in (line for line in body if line.endswith(r"\\")):
        bare = re.sub(r"\\[#$%&_{}]", "", row)
        assert (bare.count("&"), bare.count("{")) == (2, bare.count("}"))
        assert not re.search("[#$%^_~<>|]", bare)


def test_a_terminal_gets_no_control_characters(hostile):
    assert not re.search("[\x1b\u202e]", repr(hostile))


def test_every_output_carries_the_signatures_and_counts_missing_utterances(project):
    project.transcript("talks/good.txt", 8, 0)
    run = run_protocol("p.yaml")
    for name in ("leaderboard.md", "leaderboard.csv", "leaderboard.tex", "results.json", "lock.json"):
        assert all(result.signature.encode() in project.outputs()[name] for result in run.results.values())
    page = project.outputs()["leaderboard.md"].decode()
    assert "| 2 | good | 10.50 | **1.00** | 20.00 |" in page
    assert "Utterances of good on talks: 2 missing" in page
