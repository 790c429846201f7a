"""A limit's message names the file, the system and the utterance."""

import json

import pytest

import normwer
from normwer import LimitError
from normwer.normalizers.engine import patterns
from normwer.scoring.scorer import Origins
from normwer.utterance import Utterance

LONG = "a " * 1_000_001
MANY_WAYS = "{ " + "{ a / b } " * 9 + "/ c }"


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Write Kaldi files of 30 utterances, of which u17 has the given text."""
    monkeypatch.chdir(tmp_path)

    def write(**texts):
        for name, text in texts.items():
            lines = [f"u{number} {text if number == 17 else 'go on'}\n" for number in range(30)]
            (tmp_path / f"{name}.txt").write_text("".join(lines))
        return [f"{name}.txt" for name in texts]

    return write


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("side", "place"), [("ref", "ref.txt: the reference"), ("b", "b.txt: system b")], ids=["ref", "b"]
)
def test_a_long_utterance(cli, files, side, place, jobs):
    result = cli("score", *files(**{"ref": "x", "a": "x", "b": "x", side: LONG}), "--jobs", jobs)
    assert result.exit_code == 2
    assert f"{place}, utterance u17: has 2,000,00" in result.stderr


def test_a_slow_pattern(cli, files, tmp_path, monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.2)
    (tmp_path / "p.yaml").write_text("steps:\n- type: pattern\n  rules: [{match: '(a|aa)+$', to: x}]")
    result = cli("score", *files(ref="x", a="x", b="a" * 200 + "!"), "-p", "p.yaml")
    assert "b.txt: system b, utterance u17: p.yaml:3: a pattern ran past its time limit" in result.stderr


def test_an_error_in_another_process(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in ("ref.trn", MANY_WAYS), ("hyp.trn", "a"):
        lines = [f"{text if number == 17 else 'go on ' * 2000} (s-{number})\n" for number in range(60)]
        (tmp_path / name).write_text("".join(lines))
    result = cli("score", "ref.trn", "hyp.trn", "--jobs", 2)
    assert "ref.trn: the reference, utterance s-17: one alternation may be said in at most" in result.stderr


def test_a_manifest_with_metadata(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.jsonl").write_text(json.dumps({"id": "u1", "text": "a", "pred_text": LONG}))
    (tmp_path / "about.csv").write_text("id,speaker\nu1,ann\n")
    assert "m.jsonl: system m, utterance u1: has" in cli("score", "m.jsonl", "--metadata", "about.csv").stderr


@pytest.mark.parametrize(
    ("reference", "hypotheses", "place"),
    [
        (LONG, "a", "the reference, utterance 1"),
        (["a", "a"], ["a", LONG], "the hypothesis, utterance 2"),
        ({"u": "a"}, {"x": {"u": "a"}, "y": {"u": LONG}}, "system y, utterance u"),
        ([Utterance("u", "a", other_references=(LONG,))], {"u": "a"}, "another reference, utterance u"),
    ],
    ids=range(4),
)
def test_python_values_name_the_side(reference, hypotheses, place):
    for call in (normwer.score, normwer.Accumulator().update):
        with pytest.raises(LimitError, match=f"^{place}: "):
            call(reference, hypotheses)


def located(is_too_much):
    def work(rows):
        if is_too_much(rows):
            raise LimitError("too much")

    rows = [tuple(Utterance(f"u{n}", "x" * n * size) for size in (1, 1, 2)) for n in range(9)]
    return str(Origins(["a", "b"], ["ref", "a.txt", "b.txt"]).locate(work, rows, LimitError("too much")))


def test_a_limit_on_a_pair_names_the_system():
    message = located(lambda rows: any(len(r[0].text) * len(h.text) > 40 for r in rows for h in r[1:]))
    assert message == "b.txt: system b, utterance u5: too much"


def test_a_limit_that_no_row_meets_alone_names_the_run():
    assert located(lambda rows: len(rows) > 2) == "ref, a.txt, b.txt: utterances u0 to u2 together: too much"


def test_shards_training_text_and_a_lone_file_are_named(tmp_path, cli):
    long = "word " * 400_001
    (shard := tmp_path / "a.csv").write_text(f"id,ref,hyp\nu1,a,{long}\n")
    (text := tmp_path / "b.txt").write_text(f"a b c d e f g h\n{long}\n")
    (short := tmp_path / "c.txt").write_text("a b c d e f g h\n")
    assert f"{shard}: system {tmp_path.name}, utterance u1: " in cli("score", tmp_path / "*.csv").stderr
    assert f"{text}: utterance 2: " in cli("leakage", short, text).stderr
    with pytest.raises(normwer.LimitError, match=r"^the hypothesis, utterance 1: "):
        normwer.score(short, [long])
