import csv
import json
import multiprocessing
from pathlib import Path
from statistics import fmean

import pytest

from normwer.scoring import scorer

AUTO = ("score", "all.jsonl", "-p", "auto")


def row(id, language, said="a b", heard="a"):
    return {"id": id, "language": language, "ref": said, "hyp": heard}


@pytest.mark.parametrize(
    "options",
    [(), ("--missing", "skip"), ("--metrics", "ser,cer"), ("--set", "lowercase.enabled=false")],
    ids=" ".join,
)
def test_each_language_scores_as_it_does_alone(as_json, alone, options):
    assert as_json(*AUTO, *options)["languages"] == alone(*options)


def test_the_average_is_the_plain_mean_of_each_languages_own_rate(mixed, as_json):
    found = as_json(*AUTO)
    rates = {"de": "wer", "en": "wer", "ko": "cer", "zh": "cer"}
    assert list(found) == ["languages", "average"]
    assert found["average"] == {
        name: pytest.approx(
            fmean(e["systems"][n]["metrics"][rates[e["language"]]] for e in found["languages"])
        )
        for n, name in enumerate(["hyp1", "hyp2"])
    }
    assert as_json(*AUTO, "--metrics", "ser")["average"] == found["average"]


def test_the_table_names_each_rate_and_calls_the_mean_none_of_them(mixed, cli):
    mixed.write("m.jsonl", [row(1, "zh", "你好世界", "你好世间"), row(2, "de", "Guten Tag", "guten Abend")])
    lines = [line.split() for line in cli("score", "m.jsonl", "-p", "auto").stdout.splitlines()]
    assert lines[:4] == [
        ["Language", "System", "Utterances", "Rate", "Error", "%", "S", "D", "I", "N"],
        ["de", "m", "1", "WER", "50.00", "1", "0", "0", "2"],
        ["zh", "m", "1", "CER", "25.00", "1", "0", "0", "4"],
        ["Mean", "m", "37.50"],
    ]
    assert cli("score", "m.jsonl", "-p", "auto", "--metrics", "ser").stdout.splitlines()[3].endswith("100.00")


def test_one_profile_does_not_call_a_mix_of_words_and_characters_wer(mixed, cli, as_json):
    shown = cli("score", "all.jsonl", "--by", "language").stdout
    assert "WER" not in shown
    assert "In Chinese, cmn_hans_cn this profile counts each character as a word" in shown
    assert as_json("score", "all.jsonl", "--by", "language")["by"][0]["by_character"] == [
        "Chinese",
        "cmn_hans_cn",
    ]
    assert "WER % by language" in cli("score", "de/all.jsonl", "--by", "language").stdout


def test_a_language_without_words_leaves_wer_without_a_mean(mixed, cli):
    mixed.write("m.jsonl", [row(1, "km", "សួស្តី", "សួស្តី"), row(2, "de", "Guten Tag", "guten Abend")])
    shown = cli("score", "m.jsonl", "-p", "auto", "--metrics", "wer").stdout
    assert shown.splitlines()[3].split() == ["Mean", "m", "25.00", "n/a"]
    assert "counts each character as a word in km" in shown
    Path("p.yaml").write_text(
        "sets: [{name: s, reference: m.jsonl, profile: auto, metrics: wer}]\nreport: none"
    )
    assert "s mean error %" in cli("run", "p.yaml").stdout


def test_a_metric_that_is_undefined_in_one_language_says_so(mixed, cli):
    Path("terms.txt").write_text("Tag\n")
    mixed.write("m.jsonl", [row(1, "en"), row(2, "de", "Guten Tag", "guten Abend")])
    shown = cli("score", "m.jsonl", "-p", "auto", "--metrics", "keywords=terms.txt").stdout
    assert "Not in the mean of m's KEYWORDS, since the rate is undefined: en" in shown


@pytest.mark.parametrize("column", ["lang", "locale", "target_lang", "Language"])
def test_other_names_of_the_column(mixed, as_json, column):
    rows = [{(column if key == "language" else key): value for key, value in r.items()} for r in mixed.rows]
    assert as_json("score", mixed.write("other.jsonl", rows), "-p", "auto") == as_json(*AUTO)


def test_the_languages_that_fleurs_has_beyond_whispers(mixed, cli):
    codes = "ast_es ceb_ph ckb_iq ff_sn ga_ie ig_ng kam_ke kea_cv ky_kg lg_ug luo_ke nso_za ny_mw om_et or_in"
    codes = [*codes.split(), "umb_ao", "wo_sn", "xh_za", "zu_za"]
    mixed.write("m.jsonl", [row(code, code) for code in codes])
    found = json.loads(cli("score", "m.jsonl", "-p", "auto", "--json").stdout)["languages"]
    assert [each["language"] for each in found] == [code.partition("_")[0] for code in codes]


def test_a_language_without_a_profile_is_named(mixed, refusal):
    mixed.write("m.jsonl", [row("a", "de"), row("b", "kab")])
    assert "Kabyle has no built-in profile" in refusal("score", "m.jsonl", "-p", "auto")


@pytest.mark.parametrize(
    "value", ["klingon", "none", "sclite", "basic", "auto", "own.yaml", "own", 7, ["de"]]
)
def test_a_field_names_only_a_language(mixed, refusal, value):
    for name in ("own.yaml", "own"):
        Path(name).write_text("extends: en")
    mixed.write("m.jsonl", [row("a", "de"), row("b", value)])
    assert f"m.jsonl: utterance b has the unknown language {value!r}" in refusal(
        "score", "m.jsonl", "-p", "auto"
    )


@pytest.mark.parametrize("value", [None, "", " "])
@pytest.mark.parametrize("heard", ["a", None])
def test_a_row_without_a_language_is_refused_even_if_it_is_skipped(mixed, refusal, value, heard):
    mixed.write("m.jsonl", [row("a", "de"), row("b", value, heard=heard)])
    message = refusal("score", "m.jsonl", "-p", "auto", "--missing", "skip")
    assert "m.jsonl: utterance b has no language" in message
    assert "--metadata" in message


def test_a_systems_guess_is_not_the_language(mixed, refusal, as_json):
    mixed.write("heard.jsonl", [{"id": "a", "text": "drei", "language": "en"}])
    mixed.write("said.jsonl", [{"id": "a", "text": "3"}])
    assert "the system's guess" in refusal("score", "said.jsonl", "heard.jsonl", "-p", "auto")
    mixed.write("said.jsonl", [{"id": "a", "text": "3", "language": "de"}])
    assert as_json("score", "said.jsonl", "heard.jsonl", "-p", "auto")["average"] == {"heard": 0}


@pytest.mark.parametrize("missing", ["delete", "skip"])
def test_languages_from_metadata(mixed, as_json, alone, missing):
    Path("languages.csv").write_text(
        "id,language\n" + "".join(f"{r['id']},{r['language']}\n" for r in mixed.rows)
    )
    for name in ("ref", "hyp1", "hyp2"):
        Path(f"{name}.txt").write_text(
            "".join(f"{r['id']} {r[name]}\n" for r in mixed.rows if r[name]), "utf-8"
        )
    mixed.write("bare.jsonl", [{key: r[key] for key in ("id", "ref", "hyp1", "hyp2")} for r in mixed.rows])
    options = "-p", "auto", "--metadata", "languages.csv", "--missing", missing
    for files in (["ref.txt", "hyp1.txt", "hyp2.txt", "--format", "kaldi"], ["bare.jsonl"]):
        assert as_json("score", *files, *options)["languages"] == alone("--missing", missing)


def test_extra_hypotheses_count_in_their_language_or_as_left_out(mixed, as_json, refusal):
    mixed.write("said.jsonl", [{"id": "a", "text": "ja", "language": "de"}])
    heard = [
        {"id": "a", "text": "ja"},
        {"id": "b", "text": "so so", "language": "de"},
        {"id": "c", "text": "x"},
    ]
    command = "score", "said.jsonl", mixed.write("heard.jsonl", heard), "-p", "auto", "--extra"
    found = as_json(*command, "ignore")
    assert found["languages"][0]["systems"][0]["utterances"]["extra"] == 1
    assert [each["number"] for each in found["left_out"]] == [1]
    assert "heard.jsonl: the extra utterance c has no language" in refusal(*command, "insert")
    mixed.write("heard.jsonl", heard[:2])
    assert as_json(*command, "insert")["average"] == {"heard": 2}


@pytest.mark.parametrize("undefined", [row("b", "fr", said=""), row("b", "fr", heard=None)])
def test_an_undefined_rate_leaves_the_mean_and_says_so(mixed, cli, as_json, undefined):
    mixed.write("m.jsonl", [row("a", "de", "ja nein", "ja"), undefined])
    command = "score", "m.jsonl", "-p", "auto", "--missing", "skip"
    found = as_json(*command)
    assert (found["average"], found["not_averaged"]) == ({"m": 0.5}, {"m": ["fr"]})
    shown = cli(*command, "--html", "r.html", "--no-effects", "--utterances", "u.csv").stdout
    assert "Not in the mean of m, since the rate is undefined: fr" in shown
    page = Path("r.html").read_text("utf-8")
    assert "<bdi>m</bdi></th><td>50.00</td>" in page and "undefined: fr" in page


def test_groups_are_within_each_language(mixed, cli, as_json, alone, refusal):
    assert as_json(*AUTO, "--by", "speaker")["languages"] == alone(
        "--by", "speaker", keys=("signature", "systems", "by")
    )
    assert as_json(*AUTO, "--by", "language") == as_json(*AUTO)
    assert "did you mean 'speaker'" in refusal(*AUTO, "--by", "speakr")
    mixed.write("m.jsonl", [row("a", "de") | {"room": "hall"}, row("b", "en")])
    shown = cli("score", "m.jsonl", "-p", "auto", "--by", "room", "--html", "r.html", "--no-effects").stdout
    assert [line.split()[:2] for line in shown.split("\n\n")[1].splitlines()[1:]] == [
        ["de", "hall"],
        ["en", "(none)"],
    ]
    assert Path("r.html").read_text("utf-8").count('<article class="result"') == 2


def test_each_utterances_record_is_as_it_is_alone(mixed, cli):
    def records(*command):
        assert cli(*command, "--utterances", "u.csv").exit_code == 0
        with open("u.csv", encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    found = records(*AUTO)
    for language in mixed.languages:
        own = [record for record in found if record["language"] == language]
        expected = records("score", f"{language}/all.jsonl", "-p", language)
        assert [
            {key: r[key] for key in expected[0]} | {"language": r["field_language"]} for r in own
        ] == expected


def test_a_word_list_is_normalized_for_each_language(mixed, as_json, alone):
    Path("terms.txt").write_text("3\n20\n")
    assert as_json(*AUTO, "--metrics", "keywords=terms.txt")["languages"] == alone(
        "--metrics", "keywords=terms.txt"
    )


def test_a_setting_that_a_language_lacks_names_that_language(mixed, refusal):
    assert "profile " in (message := refusal(*AUTO, "--set", "nothing.mode=keep"))
    assert "unknown step 'nothing'" in message


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_several_processes_give_the_same(mixed, as_json, monkeypatch, method):
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 3000)
    monkeypatch.setattr("normwer.base.processes.start_method", lambda: method)
    command = *AUTO, "--by", "speaker", "--set", "lowercase.enabled=false"
    assert as_json(*command, "--jobs", 2) == as_json(*command, "--jobs", 1)


@pytest.mark.parametrize(
    "options", [("shards",), ("shards/*.jsonl", "--jobs", 2), ("shards", "--missing", "skip")]
)
def test_shards(mixed, as_json, alone, options):
    mixed.write_shards()
    expected = alone(*options[1:])
    assert as_json("score", *options, "-p", "auto", "--utterances", "counts")["languages"] == expected
    records = [
        json.loads(line) for path in Path("counts").iterdir() for line in path.read_bytes().splitlines()
    ]
    assert len(records) == 2 * sum(each["systems"][0]["utterances"]["scored"] for each in expected)
    assert all(record["language"] == mixed.language_of[record["id"]] for record in records)


def test_an_error_names_the_shard(mixed, refusal):
    mixed.rows[50]["language"] = "elvish"
    mixed.write_shards()
    assert "part-1.jsonl: utterance u50 has the unknown" in refusal("score", "shards/*.jsonl", "-p", "auto")


def test_no_aligner_is_built_twice(mixed, as_json, monkeypatch):
    built = []

    def forgetful(profile, make=scorer.aligner_for):
        built.append(profile.name)
        return make(profile)

    monkeypatch.setattr(scorer, "aligner_for", forgetful)
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 1000)
    # With a setting, these profiles are new to the process.
    as_json(*AUTO, "--jobs", 1, "--set", "lowercase.enabled=true")
    assert sorted(built) == mixed.languages


def test_compare_tests_each_language_as_it_does_alone(as_json, alone, cli):
    keys, options = ("signature", "intervals", "comparisons"), ("--samples", 100, "--metrics", "wer,cer")
    found = as_json("compare", "all.jsonl", "-p", "auto", *options)["languages"]
    assert [{key: each[key] for key in ("language", *keys)} for each in found] == alone(
        *options, command="compare", keys=keys
    )
    assert "no p value is adjusted" in cli("compare", "all.jsonl", "-p", "auto", "--samples", 100).stdout


def test_errors_analyses_each_language_as_it_does_alone(mixed, as_json, alone, cli, refusal):
    keys = "signature", "systems", "unit", "alignments", "confusions", "runs"
    assert as_json("errors", "all.jsonl", "-p", "auto")["languages"] == alone(command="errors", keys=keys)
    shown = cli("errors", "all.jsonl", "-p", "auto", "--id", "u3").stdout
    assert shown.startswith(f"== {mixed.language_of['u3']} ==")
    assert shown.count("REF:") == 2
    assert "no utterance 'x'" in refusal("errors", "all.jsonl", "-p", "auto", "--id", "x")


@pytest.mark.parametrize(
    "command", [("explain", "a", "-p"), ("profiles", "show"), ("leakage", "all.jsonl", "all.jsonl", "-p")]
)
def test_what_needs_one_profile_says_so(mixed, refusal, command):
    assert "name one language" in refusal(*command, "auto")
