"""Which rows pass, and what the summary says."""

import json
import math
from pathlib import Path

import pytest

import normwer
from normwer import filter_manifest


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows_in(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


@pytest.fixture
def split(write_table):
    """Gives the numbers of the rows that are kept, and the summary. All others must be rejected."""

    def run(rows, limit="10%", profile="basic", **options):
        rows = [row | {"n": number} for number, row in enumerate(rows)]
        write_table(Path("in.jsonl"), rows)
        done = filter_manifest(
            "in.jsonl", "kept.jsonl", profile, max_rate=limit, rejected="no.jsonl", **options
        )
        kept = [row["n"] for row in rows_in("kept.jsonl")]
        assert rows_in("kept.jsonl") == [row for row in rows if row["n"] in kept]
        assert rows_in("no.jsonl") == [row for row in rows if row["n"] not in kept]
        assert (done.kept, done.rejected + done.left_out) == (len(kept), len(rows) - len(kept))
        return kept, done

    return run


def pair(reference, hypothesis, **fields):
    return {"text": reference, "pred_text": hypothesis, **fields}


def with_errors(errors, words):
    return pair("cat " * words, "dog " * errors + "cat " * (words - errors))


def test_the_command_prints_the_kept_rows_and_a_summary(cli, write_table):
    good, bad = pair("It costs $5.", "it costs five dollars"), pair("Good morning", "good evening")
    write_table(Path("in.jsonl"), [good, bad, pair("ignore_time_segment_in_scoring", "um"), pair("Hi", None)])
    run = cli("filter", "in.jsonl", "--max", "10%", "-p", "en", "--rejected", "no.jsonl")
    signature = json.loads(cli("score", "in.jsonl", "-p", "en", "--json").stdout)["signature"]
    assert (run.exit_code, run.stdout, len(rows_in("no.jsonl"))) == (0, json.dumps(good) + "\n", 3)
    assert run.stderr.splitlines() == [
        "Rows: 1 kept, 2 rejected, 1 left out. Limit: WER at most 10%.",
        "Utterances without a hypothesis, scored as empty: 1",
        "Left out of in.jsonl: segments marked to be ignored (1)",
        f"Signature: {signature}",
    ]
    assert cli("filter", "in.jsonl", "--max", "0", "-q").stderr == ""


def test_the_summary_is_plain_data(split):
    _, done = split([with_errors(0, 2), with_errors(1, 2)], 0.25)
    assert json.loads(json.dumps(done.to_dict())) == {
        "kept": 1,
        "rejected": 1,
        "left_out": 0,
        "max_rate": 0.25,
        "metric": "wer",
        "hypothesis_columns": ["pred_text"],
        "missing": 0,
        "reasons": [],
        "signature": normwer.score("a", "a").signature,
        "signatures": {},
    }


@pytest.mark.parametrize("metric", [None, "wer", "mer"])
def test_exactly_the_limit_passes(split, metric):
    rows = [with_errors(errors, 100) for errors in range(101)]
    for percent in (0, 7, 10, 14, 28, 29, 55, 57, 58, 100):
        assert split(rows, f"{percent}%", metric=metric)[0] == list(range(percent + 1))


def test_exactly_the_limit_passes_where_the_rate_is_rounded_twice(split):
    assert split([with_errors(1, 5), with_errors(3, 10), with_errors(4, 10)], "51%", metric="wil")[0] == [
        0,
        1,
    ]


@pytest.mark.parametrize("metric", [None, "cer", "ser", "mer", "wil"])
def test_an_empty_reference_passes_only_with_an_empty_hypothesis(split, metric):
    rows = [
        pair("", ""),
        pair("Um.", ""),
        pair("[noise]", "uh"),
        pair("", None),
        pair("", "hi"),
        pair("um", "hi"),
    ]
    assert split(rows, "900%", "en", metric=metric)[0] == [0, 1, 2, 3]


@pytest.mark.parametrize("profile", ["en", "sclite", "whisper-en"])
@pytest.mark.parametrize("metric", [None, "cer", "wil"])
@pytest.mark.usefixtures("small_batches")
def test_rates_are_those_that_score_gives(cli, split, records, metric, profile):
    kept, done = split(records(300), "30%", profile, metric=metric, hypothesis_column="hyp2")
    name = metric or "wer"
    options = "-p", profile, "--metrics", name, "--hypothesis-column", "hyp2"
    score = cli("score", "in.jsonl", *options, "--utterances", "each.jsonl", "--json")
    rates = {row["n"]: row[name] for row in rows_in("each.jsonl")}
    assert kept == [n for n, rate in rates.items() if rate <= 0.3 or math.isclose(rate, 0.3)]
    assert 30 < len(kept) < 270
    assert done.signature == json.loads(score.stdout)["signature"]


def test_the_rate_is_in_the_profiles_unit(split):
    rows = [pair("今天天气很好我们出去", "今天天气很好我们出来")]
    kept, done = split(rows, "10%", "zh")
    assert (kept, done.metric) == ([0], "cer")
    assert split(rows, "10%", "zh", metric="wer")[0] == []


@pytest.mark.parametrize("metric", [None, "cer"])
@pytest.mark.usefixtures("small_batches")
def test_under_auto_each_row_has_its_own_rules(cli, split, metric):
    rows = [
        pair("今天天气很好我们出去", "今天天气很好我们出来", language="zh"),
        pair("2 cats", "two cats", language="en"),
        pair("2 Katzen", "two Katzen", language="de"),
        pair("Good mornings", "good morning", language="en"),
        pair("2 Katzen", "zwei Katzen", language="de"),
    ]
    kept, done = split(rows * 60, "10%", "auto", metric=metric)
    assert kept == [n for n in range(300) if n % 5 in ((0, 1, 3, 4) if metric else (0, 1, 4))]
    assert (done.metric, done.signature, list(done.signatures)) == (metric, None, ["de", "en", "zh"])
    assert (
        f"Signature of zh: {done.signatures['zh']}"
        in cli("filter", "in.jsonl", "--max", 0, "-p", "auto").stderr
    )


def test_languages_may_come_from_metadata(split):
    Path("about.csv").write_text("id,language\na,de\nb,en\n")
    rows = [pair("2", "two", id="a"), pair("2", "two", id="b")]
    assert split(rows, profile="auto", metadata="about.csv")[0] == [1]
    with pytest.raises(normwer.InputError, match="is an input"):
        filter_manifest("in.jsonl", "o.jsonl", max_rate=0, metadata="kept.jsonl", rejected="kept.jsonl")


def test_a_row_that_a_metric_finds_nothing_in_passes(split):
    rows = [pair("Good morning", "good evening"), pair("It is $5", "it is six dollars"), pair("$5", "$5")]
    assert split(rows, "0%", "en", metric="entities")[0] == [0, 2]


def test_missing_hypotheses_are_treated_as_in_scoring(split):
    rows = [pair("a", "a"), pair("a", None), {"text": "a"}, pair("a", math.inf)]
    assert split(rows[:3], "100%")[0] == [0, 1, 2]
    kept, done = split(rows[:3], "100%", missing="skip")
    assert (kept, done.left_out, done.missing) == ([0], 2, 2)
    with pytest.raises(normwer.InputError, match=r"in\.jsonl:2: has no hypothesis"):
        split(rows, missing="error")
    with pytest.raises(normwer.InputError, match=r"in\.jsonl:4: 'pred_text' should be text"):
        split(rows)


def test_rows_that_are_all_left_out_are_all_rejected(split):
    kept, done = split([pair("a", None), pair("b", None)], missing="skip")
    assert (kept, done.left_out) == ([], 2)


def test_every_system_must_pass_against_its_closest_reference(cli, split):
    heard = [("a", "b"), ("a", "c"), ("c", "a")]
    rows = [{"ref1": "a", "ref2": "b", "hyp1": first, "hyp2": second} for first, second in heard]
    assert split(rows)[0] == [0]
    assert split(rows, hypothesis_column="hyp1")[0] == [0, 1]
    assert "for each of hyp1, hyp2" in cli("filter", "in.jsonl", "--max", "5%").stderr


def test_an_id_may_repeat(split):
    rows = [pair("a", "a", id="x"), pair("a", "b", id="x"), pair("b", "b", id="x")]
    kept, done = split([*rows, pair("a", None, id="x"), pair("b", None, id="x")])
    assert (kept, done.rejected, done.missing) == ([0, 2], 3, 2)
    assert split(rows, join="position")[0] == [0, 2]


@pytest.mark.usefixtures("small_batches")
def test_the_chunks_of_a_recording_stay_together(split):
    def chunk(number, index, heard):
        return pair("good morning", heard, parent_id=f"p{number}", chunk_index=index)

    late = [chunk(number, 1, "morning" if number % 3 else "evening") for number in range(200)]
    early = [chunk(number, 0, "good" if number else None) for number in reversed(range(200))]
    kept, done = split(late + early, missing="skip")
    assert kept == [n for n, row in enumerate(late + early) if int(row["parent_id"][1:]) % 3]
    assert done.left_out == 2


@pytest.mark.usefixtures("small_batches")
def test_a_cut_is_kept_only_if_all_its_supervisions_pass(split):
    kinds = [["a"] * 7, ["a"] * 6 + ["b"], [], ["b", "a"], ["a", None], ["a"]]
    cuts = [
        {"id": f"c{n}", "supervisions": [pair("a", text, id=f"s{n}-{k}") for k, text in enumerate(heard)]}
        for n, heard in enumerate(kinds * 50)
    ]
    kept, done = split(cuts, missing="skip")
    assert (kept, done.left_out) == ([n for n in range(300) if n % 6 in (0, 5)], 100)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--max", "10"], "--max: write '10%'"),
        (["--max", "few"], "--max takes a rate"),
        (["--metric", "wip"], "--metric takes an error rate of one row"),
        (["--metric", "cpwer"], "--metric takes"),
        (["--metric", "rtf"], "--metric takes an error rate of one row"),
        (["--metric", "wer,cer"], "--metric takes one error rate, not 'wer', 'cer'"),
        (["--metric", "wr"], "did you mean 'wer'"),
        (["--join", "recording"], "takes no --join recording"),
        (["--encoding", "utf-9"], "unknown encoding"),
        (["-p", "auto"], "in.jsonl: utterance 1"),
    ],
)
def test_bad_options_are_refused(cli, write_table, arguments, message):
    write_table(Path("in.jsonl"), [pair("a", "a")])
    run = cli("filter", "in.jsonl", "--max", "10%", *arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr
