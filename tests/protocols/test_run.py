import json
import os
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from normwer.protocols import run_protocol, verify_protocol

ROOT = Path(__file__).parents[2]


def standings(results):
    return [(each["rank"], each["system"], each["average"]) for each in results["leaderboard"]]


def test_scores_are_those_of_score_and_compare(ran, cli):
    files = ["calls/ref.txt", "calls/good.txt", "calls/bad.txt", "-p", "own.yaml", "--json"]
    files += ["--metadata", "calls/speakers.csv"]
    scored = json.loads(cli("score", *files, "--by", "speaker").stdout)
    [compared] = json.loads(cli("compare", *files, "--samples", "200").stdout)["comparisons"]
    calls = ran.stored()["sets"][0]
    assert {key: calls[key] for key in ("signature", "systems", "by")} == {
        key: scored[key] for key in ("signature", "systems", "by")
    }
    assert calls["comparisons"][0]["verdict"] == compared["verdict"]
    assert calls["comparisons"][0]["bootstrap"] == pytest.approx(compared["bootstrap"])


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("average: mean", [(1, "good", 0.03), (2, "bad", 0.0425)]),
        ("average: pooled", [(1, "good", 9 / 500), (2, "bad", 31 / 500)]),
        ("    weight: 3", [(1, "bad", 0.105 / 4), (2, "good", 0.16 / 4)]),
        ("    weight: 0", [(1, "good", 0.01), (2, "bad", 0.075)]),
        ("    weight: 2\naverage: pooled", [(1, "good", 14 / 600), (2, "bad", 32 / 600)]),
        ("average: none", [(None, "good", None), (None, "bad", None)]),
        ("    systems: [bad]", [(1, "bad", 0.0425), (None, "good", None)]),
        ("metrics: wip", [(1, "good", (0.99**2 + 0.95**2) / 2), (2, "bad", (0.925**2 + 0.99**2) / 2)]),
    ],
)
def test_averages(project, lines, expected):
    project.add(lines)
    assert standings(run_protocol("p.yaml").to_dict()) == [pytest.approx(row) for row in expected]


def test_ties_share_a_rank(project):
    project.change("p.yaml", "[good, bad]", "[bad, good, new]")
    for name in project.SETS:
        shutil.copy(f"{name}/good.txt", f"{name}/new.txt")
    assert [row[:2] for row in standings(run_protocol("p.yaml").to_dict())] == [
        (1, "good"),
        (1, "new"),
        (3, "bad"),
    ]


def test_manifests_folders_and_word_lists_are_read_and_hashed(project):
    project.write("data/all.csv", "id,reference,one,two\n1,a b c d,a b c d,a x c d\n")
    for side, text in {"ref": "a b", "one": "a b", "two": "a"}.items():
        project.write(f"data/{side}/first.txt", text)
    project.write("data/terms.txt", "b\n")
    project.write(
        "q.yaml",
        "data: data\nmetrics: wer, keywords=terms.txt\nreport: none\nsets:\n"
        "- {name: table, reference: all.csv, systems: [two, one]}\n"
        "- {name: folder, reference: ref, hypotheses: {one: one, two: two}}\n",
    )
    run = run_protocol("q.yaml")
    assert run.to_dict()["leaderboard"][1]["scores"] == {"table": 0.25, "folder": 0.5}
    assert run.results["folder"]["two"].metrics["keywords_recall"] == 0
    inputs = project.stored("lock.json", "q-results")["sets"]["folder"]["inputs"]
    names = ["one/first.txt", "ref/first.txt", "terms.txt", "two/first.txt"]
    assert inputs == {name: sha256(Path("data", name).read_bytes()).hexdigest() for name in names}
    assert verify_protocol("q-results/lock.json").passed
    project.write("data/ref/second.txt", "c")
    assert "second.txt is new" in repr(verify_protocol("q.yaml"))


def test_a_manifests_columns_take_the_systems_names(project):
    project.write("all.csv", "id,reference,one,two\n1,a b c d,a b c d,a x c d\n")
    project.write(
        "q.yaml",
        "sets: [{name: t, reference: all.csv, systems: [A, B], read: {hypothesis_column: [one, two]}}]",
    )
    assert standings(run_protocol("q.yaml", systems=["B"]).to_dict()) == [(1, "B", 0.25)]


def test_absolute_paths_verify_from_anywhere(project):
    project.change("p.yaml", "talks/ref.txt", str(Path("talks/ref.txt").absolute()))
    run_protocol(Path("p.yaml").absolute())
    assert verify_protocol("p.yaml").passed


def test_some_sets_or_systems_never_replace_the_stored_outputs(ran, cli):
    ran.add("gates:\n- {set: average, at_most: 1%}\n- {system: bad, at_most: 1%}")
    before = ran.outputs()
    result = cli("run", "p.yaml", "--only", "talks", "--system", "new", "--json")
    assert (result.exit_code, standings(json.loads(result.stdout))) == (0, [(1, "new", None)])
    assert "Nothing was written" in result.stderr
    assert ran.outputs() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2\nnovel: yes", "p.yaml:1: this normwer reads protocol format 1, not 2"),
        ("systems:", "sytems:", "p.yaml:4: unknown key 'sytems'; did you mean 'systems'?"),
        ("report: none", "seed: 3", "p.yaml:8: unknown key 'seed'; it goes under significance"),
        ("samples: 200", "samples: 2", "p.yaml:7: samples must be"),
        ("{format: kaldi}", "{missing: drop}", "p.yaml:6: unknown value 'drop'"),
        ("[good, bad]", "[good, good]", "p.yaml:4: two systems are named 'good'"),
        ("[good, bad]", "[good, absent]", "p.yaml:12: cannot find calls/absent.txt"),
        ("systems: [good, bad]", "", "p.yaml:12: list the names that {system} stands for"),
        ("calls/{system}.txt", "calls/good.txt", "p.yaml:12: put {system} in this path"),
        ("name: talks", "name: calls", "p.yaml:15: two sets are named 'calls'"),
        ("profile: basic", "profile: basik", "p.yaml:16: unknown profile 'basik'"),
        ("by: speaker", "by: speeker", "did you mean 'speaker'?"),
        ("by: speaker", "metrics: [wre]", "p.yaml:14: unknown metric 'wre'"),
        ("by: speaker", "metrics: [keywords=no.txt]", "p.yaml:14: cannot find no.txt"),
        ("by: speaker", "headline: mer", "p.yaml:14: set 'calls' does not compute mer"),
        ("by: speaker", "metrics: wip", "cannot be averaged with wip"),
        ("by: speaker", "weight: nan", "a weight is a number from 0 up"),
        ("    reference: calls/ref.txt\n", "", "p.yaml:10: missing key 'reference'"),
        ("output: out", "output: own.yaml/x", "is not a folder"),
    ],
)
def test_mistakes_are_named(project, cli, old, new, message):
    project.change("p.yaml", old, new)
    result = cli("run", "p.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not Path("out").exists()


def test_outputs_never_replace_an_input(project, cli):
    shutil.copy("talks/ref.txt", "talks/leaderboard.md")
    project.change("p.yaml", "talks/ref.txt", "talks/leaderboard.md")
    assert "over or into the input" in cli("run", "p.yaml", "-o", "talks").stderr
    assert Path("talks/leaderboard.md").read_bytes() == Path("talks/ref.txt").read_bytes()


def test_a_report_that_is_no_longer_made_is_removed(project):
    project.change("p.yaml", "report: none", "report: brief")
    run_protocol("p.yaml")
    assert b"talks" in project.outputs()["report.html"]
    project.change("p.yaml", "report: brief", "report: none")
    run_protocol("p.yaml")
    assert "report.html" not in project.outputs()


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("written", [0, 3, 5])
def test_a_run_that_is_cut_short_leaves_the_earlier_outputs(ran, monkeypatch, error, written):
    before, calls = ran.outputs(), iter(range(99))
    ran.transcript("calls/good.txt", 40, 5)

    def fsync(_):
        if next(calls) == written:
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(error):
        run_protocol("p.yaml")
    assert ran.outputs() == before


def test_ctrl_c_while_the_files_take_their_places_waits_for_all_of_them(ran, cli, monkeypatch):
    ran.transcript("calls/good.txt", 40, 5)
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGINT)))
    assert cli("run", "p.yaml").exit_code == 130
    assert verify_protocol("p.yaml").passed


def test_the_example_gives_the_same_bytes_everywhere(tmp_path):
    first, second = tmp_path / "a", tmp_path / "b 数据" / "deeper"
    for folder in (first, second):
        shutil.copytree(ROOT / "examples/protocol", folder, ignore=shutil.ignore_patterns("results"))
    settings = [
        (first, ["protocol.yaml", "--jobs", "1"], {"PYTHONHASHSEED": "1", "LC_ALL": "C.UTF-8", "TZ": "UTC"}),
        (
            tmp_path,
            [second / "protocol.yaml", "--jobs", "2", "--data", second, "-o", "elsewhere"],
            {
                "PYTHONHASHSEED": "2",
                "LC_ALL": "C",
                "PYTHONUTF8": "0",
                "PYTHONCOERCECLOCALE": "0",
                "TZ": "JST-9",
            },
        ),
    ]
    for folder, arguments, variables in settings:
        command = [sys.executable, "-m", "normwer", "run", *arguments]
        subprocess.run(command, cwd=folder, env=os.environ | variables, check=True, capture_output=True)
    one, other = (
        {p.name: p.read_bytes() for p in out.iterdir()} for out in (first / "results", tmp_path / "elsewhere")
    )
    assert len(one) == 7
    assert one == other


def test_published_figures(shared, tmp_path):
    run = run_protocol(ROOT / "benchmarks/published.yaml", data=shared / "data", output=tmp_path)
    assert {s.name: f"{100 * s.metrics['wer']:.2f}" for r in run.results.values() for s in r.systems} == {
        "whisper-large-v3": "1.82",
        "whisper-tiny": "7.47",
        "parakeet-tdt-0.6b-v2": "1.69",
        "deepgram-nova-3": "2.50",
        "google": "14.48",
        "amazon": "15.22",
        "microsoft": "13.34",
        "speechmatics": "13.54",
        "rev-kaldi": "12.59",
        "rev-espnet": "12.90",
        "kaldi-librispeech": "50.46",
    }
    assert (len(run.gates), run.passed) == (11, True)
    assert str(shared).encode() not in b"".join(path.read_bytes() for path in tmp_path.iterdir())
