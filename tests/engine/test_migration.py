"""Profiles of format 1, written as the manual of 0.1.0 describes them."""

import json
from pathlib import Path

import pytest
import yaml

import normwer

OLD = r"""
format: 1
extends: basic
steps:
  - type: pattern
    scope: word
    needs: "#"
    in_turn: true
    parts: {digit: "[0-9]"}
    rules:
      - {match: '\bnr\b', to: "no"}
      - {match: '\bno (?=(?&digit))', to: "number (", reach: {trigger: '\bno$'}}
      - {match: '(?P<a>q)(\d){x}?', to: '\g<a>|\2\\'}
  - name: units
    type: grammar
    language: en
    wake: [never]
    nouns: {unit: {tab: tablet}}
    rules:
      - {name: dose, match: '(?P<n>\d) (?P<u>{unit})', say: "{n:cardinal} {u:unit}", near: [], needs: "#"}
      - {name: dose, match: 'half (?P<u>{unit})', say: "half a {u:unit.one}", near: ["*"]}
  - name: clitics
    type: pattern
    rules: [{match: "'d\\b", to: " would", readings: [had]}]
"""


def test_every_old_notation_keeps_its_meaning(load):
    profile = load(OLD)
    assert profile("nr 5, 2 tab, half tab, he'd") == "number (5 two tablets half a tablet he would"
    assert normwer.wer("he'd", "he had", profile) == 0


def test_show_prints_the_new_form_with_the_same_rules(cli, load, tmp_path):
    old = load(OLD)
    text = cli("profiles", "show", str(tmp_path / "p.yaml")).stdout
    shown = yaml.safe_load(text)
    first, second, _ = shown["steps"][-3:]
    assert (shown["format"], first["name"], first["type"], second["type"]) == (2, "pattern", "rules", "rules")
    assert first["rules"][1:] == [
        {"match": r"\bno (?={digit})", "write": r"number \("},
        {"match": r"(?P<a>q)(\d)\{x}?", "write": r"{a}\|{2}\\"},
    ]
    assert [(rule["name"], rule["kind"]) for rule in second["rules"]] == [
        ("dose (1)", "dose"),
        ("dose (2)", "dose"),
    ]
    assert not any(f"{hint}:" in text for hint in ("near", "wake", "needs", "scope", "reach"))
    assert load(text).rules_digest == old.rules_digest


def test_a_wrong_hint_no_longer_makes_scores_depend_on_order(load):
    text = r"steps: [{type: pattern, scope: word, rules: [{match: '(?<=main\s)st\b', to: street}]}]"
    rows = [("main", "main"), ("st", "street"), ("main st", "main street")]
    assert {normwer.wer(*zip(*each, strict=True), load(text)) for each in (rows, rows[::-1])} == {0.25}


@pytest.mark.parametrize(
    ("language", "change", "text", "expected"),
    [
        ("en", "without: {rules: [date]}", "May 5, 6 June", "may five six june"),
        ("en", "rules: [{name: date, match: 'May \\d', say: then}]", "May 5, 6 June", "then six june"),
        ("en", "without: {wake: x, rules: height}", "5'6", "five six"),
        ("de", "without: {forms: [absent]}", "1 km", "ein kilometer"),
        ("en", "type: pattern, rules: [{match: '5', to: cinq}]", "5 6", "cinq 6"),
        (
            "es",
            "nouns: {unit: {ha: hectárea(s)}}, forms: {feminine_noun: [{match: ha, say: ['']}]}",
            "1 ha",
            "una hectárea",
        ),
        ("fr", "forms: {single: [{match: '0', say: ['']}]}", "0 km", "zéro kilomètre"),
        (
            "de",
            "rules: [{name: x, match: '(?P<n>\\d)(?P<s>k)? Stk', say: "
            "['{s:absent}{n:single}ein stück', stücke]}]",
            "1 Stk 1k Stk 2 Stk",
            "ein stück stücke stücke",
        ),
    ],
)
def test_changes_to_built_in_rules_keep_their_meaning(load, language, change, text, expected):
    assert load(f"format: 1\nextends: {language}\nsteps: [{{name: numbers, {change}}}]")(text) == expected


def test_an_insertion_leaves_room_for_another_rule_and_octal_is_no_group(load):
    rules = r"[{match: '(?<=\d)(?=k)', to: ' '}, {match: kg, to: '\113ilo'}]"
    assert load(f"steps: [{{type: pattern, rules: {rules}}}]")("5kg") == "5 Kilo"


def test_a_profile_may_take_out_entries_that_the_built_in_lists_have_lost(load):
    steps = "[{name: compounds, without: {words: [backlog]}}, {name: fillers, without: {words: [mmm, um]}}]"
    assert load(f"extends: en\nsteps: {steps}")("Um, the backlog") == "um the backlog"
    with pytest.raises(normwer.NormwerError, match="backlgo"):
        load("extends: en\nsteps: [{name: compounds, without: {words: [backlgo]}}]")


def test_the_english_rules_of_a_stored_lock_give_todays_words():
    lock = Path(__file__).parents[1] / "protocols/format1/clinic/extends-en-results/lock.json"
    (document,) = json.loads(lock.read_bytes())["profiles"].values()
    en = normwer.load_profile("en")
    texts = [text for example in en.examples for text in example.same or () if "[" not in text]
    # Rules that are newer than the lock bring these to the default.
    newer = ("double oh seven", "ten dollars to ten dollars seventy five cents", "eight o'clock p m")
    texts = [text for text in texts if text not in newer]
    assert normwer.Profile(document).normalize_all(texts) == en.normalize_all(texts)
