import json
import pickle
import unicodedata
from importlib.metadata import version
from pathlib import Path

import pytest

import normwer
from normwer import signature
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.segmenters import segmenter_type
from normwer.signature import sign

PROFILE = """\
name: own
extends: basic
steps:
  - name: doses
    type: replace
    files: [doses.tsv]
    words: {bid: twice daily}
  - name: codes
    type: pattern
    rules:
      - {name: code, match: 'x(\\d)', to: 'ex \\1'}
scoring:
  spaces: true
"""
DOSES = "mg\tmilligrams\nmcg\tmicrograms\n"


def signed(folder, profile=PROFILE, doses=DOSES, name="own.yaml", newline="\n"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(profile, "utf-8", newline=newline)
    (folder / "doses.tsv").write_text(doses, "utf-8", newline=newline)
    return str(sign(normwer.load_profile(folder / name)))


def parts(text):
    return dict(part.split(":", 1) for part in text.split("|"))


@pytest.mark.parametrize(
    "change",
    [
        {"profile": "# A comment.\n" + PROFILE.replace("steps:", "steps:  # Another.\n")},
        {"profile": PROFILE + "description: Words.\nexamples:\n  - same: [1 mg, 1 milligrams]\n"},
        {"profile": PROFILE.replace("{bid: twice daily}", "\n      'bid': \"twice daily\"")},
        {"profile": PROFILE.replace("true", "yes")},
        {"profile": PROFILE.replace("  spaces: true\n", "")},
        {"profile": PROFILE.replace("name: doses", "name: units")},
        {"profile": PROFILE.replace("steps:", "steps:\n  - {type: replace, enabled: no, words: {a: b}}")},
        {
            "profile": PROFILE.replace("files: [doses.tsv]", "").replace(
                "{bid", "{mg: milligrams, mcg: micrograms, bid"
            )
        },
        {"doses": "\ufeff# Units.\n\n" + DOSES},
        {"newline": "\r\n"},
        {"name": "renamed.yml"},
    ],
)
def test_what_changes_no_score_changes_no_signature(tmp_path, change):
    assert signed(tmp_path / "elsewhere", **change) == signed(tmp_path)


def test_every_rule_word_option_and_convention_changes_it(tmp_path):
    edits = [
        ("twice daily", "thrice daily"),
        ("bid", "tid"),
        ("x(", "y("),
        ("ex ", "eks "),
        ("extends: basic", "extends: none"),
        ("type: pattern", "type: pattern\n    ignore_case: true"),
        ("type: pattern", "type: pattern\n    before: doses"),
        ("type: pattern", "type: pattern\n    enabled: false"),
        ("spaces: true", "spaces: false"),
        ("spaces: true", "unit: characters"),
        ("spaces: true", "readings: false"),
        ("spaces: true", "aligner: sclite"),
        ("spaces: true", "segmenter: characters"),
        ("spaces: true", "function_words: [the]"),
    ]
    found = [signed(tmp_path, PROFILE.replace(*edit)) for edit in edits]
    found += [
        signed(tmp_path, doses=doses) for doses in (DOSES, DOSES.replace("micro", "nano"), DOSES + "g\tgrams")
    ]
    assert len(set(found)) == len(found)


def test_old_hints_and_examples_are_not_part_of_it(tmp_path):
    hinted = PROFILE.replace("type: pattern", "type: pattern\n    scope: word\n    needs: x")
    assert signed(tmp_path, hinted.replace("name: code,", "name: code, example: x1,")) == signed(tmp_path)


@pytest.mark.parametrize(
    ("owner", "attribute"),
    [
        (STEPS["replace"], "version"),
        (STEPS["lowercase"], "version"),
        (segmenter_type("characters"), "version"),
        (signature, "SCORER_VERSION"),
        (unicodedata, "unidata_version"),
    ],
)
def test_every_version_changes_it(tmp_path, monkeypatch, owner, attribute):
    profile = PROFILE + "  segmenter: characters\n"
    before = signed(tmp_path, profile)
    monkeypatch.setattr(owner, attribute, 99)
    assert signed(tmp_path, profile) != before


@pytest.mark.parametrize(
    ("profile", "libraries"),
    [
        ("none", []),
        ("basic", ["regex"]),
        ("en", ["num2words", "regex"]),
        ("bn", ["num2words", "regex"]),
        ("el", ["regex", "unicode-rbnf"]),
        ("zh", ["num2words", "opencc", "regex", "rjieba", "unicode-rbnf"]),
    ],
)
def test_it_names_only_the_libraries_in_use(profile, libraries):
    found = sign(normwer.load_profile(profile)).libraries
    assert found.pop("unicode", None) == (unicodedata.unidata_version if libraries else None)
    assert found == {name: version(name) for name in libraries}


@pytest.mark.parametrize(
    ("noun", "is_used"), [("furlong", True), ("furlong(s)", False), ("foot/feet", False)]
)
def test_inflect_is_named_where_it_makes_a_plural(tmp_path, noun, is_used):
    (tmp_path / "p.yaml").write_text(
        f"extends: en\nsteps: [{{name: numbers, nouns: {{unit: {{fur: {noun}}}}}}}]"
    )
    assert ("inflect" in sign(normwer.load_profile(tmp_path / "p.yaml")).libraries) == is_used


@pytest.mark.parametrize(
    "rules",
    ["steps: [{type: brackets}]", "scoring: {segmenter: characters}", "scoring: {uncounted_spaces: ' '}"],
)
def test_regex_is_named_where_no_pattern_step_uses_it(tmp_path, rules):
    (tmp_path / "p.yaml").write_text(rules)
    assert "regex" in sign(normwer.load_profile(tmp_path / "p.yaml")).libraries


def test_joining_and_a_metrics_settings_change_it():
    sides = {"1": "a b"}, {"1": "a c"}
    choices = [{}, {"missing": "skip"}, {"extra": "ignore"}, {"metrics": "wwer=0.2"}, {"metrics": "wwer=0.3"}]
    found = [normwer.score(*sides, "en", **choice).signature for choice in choices]
    assert len(set(found)) == len(found)
    assert normwer.score(*sides, "en", metrics="ser").signature == found[0]


def test_a_name_cannot_pass_for_other_parts(tmp_path):
    found = parts(signed(tmp_path, PROFILE.replace("name: own", "name: en|x:1")))
    assert (found["profile"], "x" in found) == ("en%7Cx:1", False)


def test_it_is_the_same_from_python_any_number_of_jobs_and_a_copy(cli):
    files = [Path(__file__).parents[1] / "examples" / name for name in ("ref.txt", "system-a.txt")]
    profile = normwer.load_profile("en")
    found = {
        json.loads(cli("score", *files, "-p", "en", "--json", "--jobs", n).stdout)["signature"]
        for n in (1, 2)
    }
    for same in (profile, pickle.loads(pickle.dumps(profile)), normwer.Profile(profile.document)):
        found.add(normwer.score("a", "b", same).signature)
    assert len(found) == 1
