import json

from rich.cells import cell_len

import normwer
from normwer.reports.findings import alignment_text
from normwer.reports.terminal import UNPRINTABLE

EVERYTHING = ["--alignments", "--confusions", "--runs", "--effects", "--against", "none"]


def text_of(reference, hypothesis, profile="basic", raw=False, columns=None):
    (alignment,) = normwer.score(reference, hypothesis, profile).alignments()
    return alignment_text(alignment.pair, alignment.tracer if raw else None, columns)


def test_rows():
    assert text_of("the black cat sat down", "a black cat now sat").splitlines() == [
        "1 (hypothesis)  C 3  S 1  D 1  I 1",
        "REF:  the black cat *** sat down",
        "HYP:  a   black cat now sat ****",
        "Eval: S             I       D",
    ]


def test_wide_characters_line_up_and_wrap():
    lines = text_of("今天天气好go" * 5, "今天天汽好" * 5, "zh", columns=30).splitlines()[1:]
    assert max(map(cell_len, lines)) <= 30
    heard, marks = lines[1:3]
    assert cell_len(heard[: heard.index("汽")]) == marks.index("S")
    assert (
        "".join(line[6:] for line in lines if line.startswith("REF")).replace(" ", "") == "今天天气好go" * 5
    )


def test_the_raw_view_names_rules():
    assert text_of("Hi, you", "hi me", raw=True).splitlines()[1:] == [
        "REF:  Hi, you",
        "HYP:  hi  me",
        "Eval:     S",
        "  REF  Hi,  ->  hi  lowercase, punctuation",
    ]


def test_errors_by_default(cli, clinic):
    output = cli("errors", *clinic).stdout
    assert output.count("(cedar)  C") == 5
    assert "[hallucinated: 8]" in output
    assert "Runs of cedar: 1 hallucinated, 1 skipped" in output
    assert output.splitlines()[-1].startswith("Signature: ")


def test_errors_shows_only_what_is_asked(cli, clinic):
    def report(*options):
        return json.loads(cli("errors", *clinic, "--json", *options).stdout)

    assert len(report("--alignments")["alignments"]) == 3 * 18
    assert [each["id"] for each in report("--wrong")["alignments"] if each["system"] == "aspen"] == [
        "ben-05",
        "chen-05",
    ]
    one = report("--id", "ana-01", "--raw")
    assert [each["raw"][0]["reference"]["text"] for each in one["alignments"]] == ["Good"] * 3
    assert not {"confusions", "runs", "effects", "rankings"} & set(one)


def test_errors_and_score_agree(cli, clinic):
    scores = json.loads(cli("score", *clinic, "--json").stdout)
    report = json.loads(cli("errors", *clinic, "--json", "--top", "0", *EVERYTHING).stdout)
    assert {key: report[key] for key in scores} == scores
    for system, found in zip(scores["systems"], report["confusions"], strict=True):
        for kind in ("substitutions", "deletions", "insertions"):
            assert sum(each["count"] for each in found[kind]) == system["words"][kind]
    assert report["rankings"][1]["swaps"] == [["birch", "cedar"]]


def test_hostile_text_stays_text(cli, hostile):
    for command in (
        ["errors", *EVERYTHING],
        ["errors", "--raw"],
        ["errors", "--json", "--raw", *EVERYTHING],
        ["score", "--by", "=x"],
    ):
        output = cli(*command, *hostile).stdout
        assert not UNPRINTABLE.search(output.replace("\n", ""))
        assert "[bold]x[/bold]" in output


def test_nothing_to_count(cli, tmp_path):
    (path := tmp_path / "blank.txt").write_text("\n")
    (other := tmp_path / "heard.txt").write_text("Hello\n")
    assert "n/a" in cli("errors", path, other, "--raw", *EVERYTHING).stdout
    report = json.loads(cli("errors", path, other, "--json", *EVERYTHING).stdout)
    assert report["effects"][0]["systems"][0]["change"] is None
    assert (
        cli("score", path, other, "--html", tmp_path / "r.html", "--utterances", tmp_path / "u.csv").exit_code
        == 0
    )


def test_the_notebook_table():
    page = normwer.score(["a b"], {"<b>\x1b": ["a c"]})._repr_html_()
    assert "&lt;b&gt;\\x1b" in page
    assert "<td>50.00</td>" in page
    assert "Signature: normwer" in page
