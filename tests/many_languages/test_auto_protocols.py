import json
import shutil
from pathlib import Path

import pytest

import normwer
from normwer.normalizers import auto

PROTOCOL = """\
output: out
significance: {samples: 100}
report: none
sets:
  - {name: world, reference: all.jsonl, profile: auto, by: [speaker, language]}
"""


@pytest.fixture
def protocol(mixed):
    def write(more="", old="", new=""):
        Path("p.yaml").write_text(PROTOCOL.replace(old, new) + more + "\n")
        return "p.yaml"

    return write


def findings(path):
    return [(check.set, check.system, check.passed) for check in normwer.run_protocol(path).gates]


def test_each_language_is_as_a_set_of_its_own(mixed, protocol, as_json):
    own = "".join(
        f"  - {{name: {x}, reference: {x}/all.jsonl, profile: {x}, by: speaker}}\n" for x in mixed.languages
    )
    found = as_json("run", protocol(own))
    world, *others = found["sets"]
    keys = "headline", "signature", "systems", "resampling", "by", "intervals", "comparisons"
    assert world["languages"] == [
        {"language": each["name"]} | {key: each[key] for key in keys} for each in others
    ]
    assert world["average"] == as_json("score", "all.jsonl", "-p", "auto")["average"]
    for row in found["leaderboard"]:
        assert row["scores"]["world"] == world["average"][row["system"]] == pytest.approx(row["average"])


def test_leaderboards_have_the_mean_and_a_row_for_each_language(protocol, cli):
    shown = cli("run", protocol(old="report: none", new="report: brief")).stdout
    assert shown.splitlines()[0].endswith("world mean error %")
    for text in (shown, *(path.read_text("utf-8") for path in Path("out").glob("leaderboard.*"))):
        assert "world/de WER" in text
        assert "world/zh CER" in text
    assert Path("out/report.html").read_text("utf-8").count('<article class="result"') == 4


def test_one_headline_for_all_is_named(protocol, cli):
    assert "world mean CER %" in cli("run", protocol("headline: cer")).stdout


def test_unlike_headlines_are_not_averaged(protocol, refusal):
    assert "would average cer, ser; choose its headline" in refusal("run", protocol("metrics: [ser, cer]"))


def test_pooling_adds_each_languages_counts(protocol):
    run = normwer.run_protocol(protocol("average: pooled"))
    counts = [getattr(own["hyp1"].totals, own.unit) for own in run.results["world"].languages.values()]
    [row] = (row for row in run.leaderboard.standings if row.system == "hyp1")
    assert row.average == sum(each.errors for each in counts) / sum(each.reference for each in counts)


@pytest.mark.parametrize("more", ["", "settings: {lowercase.enabled: false}"])
def test_the_lock_holds_every_language_and_repeats_the_run(mixed, protocol, cli, monkeypatch, more):
    stored = normwer.run_protocol(protocol(more)).to_dict()
    assert sorted(json.loads(Path("out/lock.json").read_bytes())["profiles"]) == mixed.languages
    assert normwer.verify_protocol("p.yaml").differences == []
    for name in ("load_profile", "resolve"):
        monkeypatch.delattr(auto, name)
    assert normwer.verify_protocol("out/lock.json").differences == []
    assert normwer.run_protocol("out/lock.json", output="again").to_dict() == stored
    assert Path("again/lock.json").read_bytes() == Path("out/lock.json").read_bytes()


def test_verify_names_the_language_whose_rules_changed(protocol, monkeypatch):
    normwer.run_protocol(protocol())
    changed = normwer.load_profile("en", {"fillers.mode": "keep"})
    monkeypatch.setattr(
        auto, "load_profile", lambda name: changed if name == "en" else normwer.load_profile(name)
    )
    rule, number, *_ = normwer.verify_protocol("p.yaml").differences
    assert (rule.kind, number.kind) == ("rule", "number")
    assert "profile en: steps > fillers > mode" in rule.message
    assert "sets > world > languages > en > systems > hyp1" in number.message
    assert normwer.verify_protocol("out/lock.json").passed


@pytest.mark.parametrize(("before", "after"), [("auto", "de"), ("de", "auto")])
def test_verify_notices_another_kind_of_profile(protocol, before, after):
    normwer.run_protocol(protocol(old="auto", new=before))
    found = normwer.verify_protocol(protocol(old="auto", new=after))
    assert ("rule", f"set world: the profile was {before}, is now {after}") in found.differences


def test_a_language_that_the_lock_lacks(mixed, protocol):
    normwer.run_protocol(protocol())
    mixed.rows[0]["language"] = "fr"
    mixed.write("all.jsonl", mixed.rows)
    assert "the lock holds no rules for the language fr" in repr(normwer.verify_protocol("out/lock.json"))
    assert "set world/" in repr(normwer.verify_protocol("p.yaml"))


def test_gates_on_the_mean_on_each_language_and_on_one(mixed, protocol):
    scores = normwer.run_protocol(protocol()).results["world"]
    limit, rates = scores.average["hyp1"] + 0.001, scores.rates("hyp1")
    gate = f"system: hyp1, at_most: {limit:.6f}"
    each = [(f"world/{language}", "hyp1", rate <= limit) for language, rate in rates.items()]
    assert {passed for *_, passed in each} == {True, False}
    assert findings(protocol(f"gates: [{{{gate}}}]")) == [("world", "hyp1", True)]
    assert findings(protocol(f"gates: [{{{gate}, by: language}}]")) == each
    assert findings(protocol(f"gates: [{{{gate}, set: world/zh}}]")) == each[-1:]
    assert "for the worst speaker" in repr(
        normwer.run_protocol(protocol(f"gates: [{{{gate}, by: speaker}}]"))
    )


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("gates: [{set: world/fr, at_most: 5%}]", "p.yaml:6: unknown set 'world/fr'"),
        ("gates: [{at_most: 5}]", "write 5%"),
        ("gates: [{metric: mer, at_most: 5%}]", "does not compute mer"),
        ("metrics: [wre]", "unknown metric"),
        ("  - {name: world/de, reference: all.jsonl}", "the name of a language of set 'world'"),
    ],
)
def test_mistakes(protocol, refusal, more, message):
    assert message in refusal("run", protocol(more))


def test_a_baseline_is_tested_in_each_language(mixed, protocol):
    normwer.run_protocol(protocol())
    shutil.copytree("out", "baseline")
    path = protocol("gates: [{system: hyp2, baseline: baseline}]")
    assert findings(path) == [(f"world/{language}", "hyp2", True) for language in mixed.languages]
    assert normwer.verify_protocol("p.yaml").passed
    assert normwer.verify_protocol("out/lock.json").passed
    for row in mixed.rows_of("de"):
        row["hyp2"] = ""
    mixed.write("all.jsonl", [row for row in mixed.rows if row not in mixed.rows_of("ko")])
    assert [name for name, _, passed in findings(path) if not passed] == ["world/de", "world/ko"]


@pytest.mark.parametrize("undefined", [{"ref": ""}, {"hyp1": None}])
def test_an_undefined_language_is_named(mixed, protocol, undefined):
    mixed.write("all.jsonl", [*mixed.rows, mixed.rows[0] | {"id": "x", "language": "fr"} | undefined])
    more = "read: {missing: skip}\naverage: pooled\ngates: [{at_most: 90%}]"
    run = normwer.run_protocol(protocol(more, "report: none", "report: brief"))
    assert run.passed
    assert run.to_dict()["sets"][0]["not_averaged"] == {"hyp1": ["fr"], "hyp2": ["fr"]}
    assert "without fr (undefined)" in repr(run)
    assert normwer.verify_protocol("p.yaml").passed


def test_one_system_and_one_set_of_a_lock(protocol):
    whole = normwer.run_protocol(protocol("gates: [{set: world/de, at_most: 90%}]"))
    part = normwer.run_protocol("out/lock.json", systems=["hyp2"], sets=["world"])
    assert part.results["world"].average == {"hyp2": whole.results["world"].average["hyp2"]}
    assert [(check.set, check.system) for check in part.gates] == [("world/de", "hyp2")]


def test_leakage_is_searched_in_each_language(mixed, protocol):
    Path("training.txt").write_text("ich habe drei äpfel\n", "utf-8")
    found = normwer.find_leaks(protocol(), "training.txt")
    assert {leak.id for leak in found.leaks} == {row["id"] for row in mixed.rows if "Äpfel" in row["ref"]}
