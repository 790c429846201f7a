import json

import jsonschema
import pytest
import yaml

import normwer
from normwer.api.checking import check_profile
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.schema import profile_schema


def test_add_change_and_drop(load):
    profile = load("""
extends: en
steps:
  - {name: doses, type: replace, after: numbers, words: {bid: twice a day}}
  - {name: fillers, words: [like], without: {words: [ah]}}
  - {name: spelling, drop: true}
  - {name: numbers, nouns: {unit: {tab: tablet}}}
""")
    assert profile("Ah, like, um, 2 tab BID, 1 tab colour") == "ah two tablets twice a day one tablet colour"


def test_scalars_stay_as_typed(load):
    profile = load("steps: [{type: replace, words: {no: 010, '3:30': off, null: ~}}]")
    assert profile("no 3:30 null") == "010 off ~"


def test_word_lists_in_files_as_spreadsheets_save_them(load):
    profile = load(
        "steps: [{type: replace, files: w.tsv}]", w_tsv="\ufeffa\tb\t\r\n\r\n# note\r\nc d\te\tf\r\n"
    )
    assert profile("a c d") == "b e"
    assert normwer.wer("c d", "f", profile) == 0


def test_a_users_grammar_rule_sees_its_whole_line(load):
    profile = load("""
extends: en
steps:
  - name: numbers
    rules:
      - name: pressure
        match: 'BP of (?P<a>\\d+)/(?P<b>\\d+)'
        say: "pressure {a:cardinal} over {b:cardinal}"
""")
    assert profile("a BP of 120/80") == "a pressure one hundred twenty over eighty"


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        *[("en-GB", "en"), ("zh_CN", "zh"), ("EN", "en"), ("zh-Hant-TW", "zh"), ("es_419", "es")],
        *[("cmn_hans_cn", "zh"), ("jpn", "ja"), ("ger", "de"), ("eng_Latn", "en"), ("iw", "he")],
        *[("zh-HK", "yue"), ("yue_hant_hk", "yue"), ("zh-yue", "yue"), ("Chinese (Hong Kong)", "yue")],
        *[("fil_ph", "tl"), ("nb_no", "no"), ("jv_id", "jw"), ("jav", "jw"), ("nn-NO", "nn"), ("arz", "ar")],
        *[("chinese", "zh"), ("Cantonese", "yue"), ("Brazilian Portuguese", "pt"), ("English (US)", "en")],
        *[("Deutsch", "de"), ("français", "fr"), ("日本語", "ja"), ("Chinese (Simplified)", "zh")],
    ],
)
def test_language_tags(tag, name):
    assert normwer.load_profile(tag).name == name


@pytest.mark.parametrize("name", ["tlh", "en-gibberish", "xx-GB", "german2", "english-medical", "basc"])
def test_unknown_language_is_an_error(name):
    with pytest.raises(normwer.ProfileError, match="unknown profile"):
        normwer.load_profile(name)


GRAMMAR = "steps:\n- type: grammar\n  language: {}\n  rules:\n  - name: n\n    match: '{}'\n    say: '{}'"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x\nstep: []", r"p.yaml:2: unknown key 'step'; did you mean 'steps'"),
        ("name: x\nname: y", r"p.yaml:2: duplicate key 'name'"),
        ("extends: basc", r"p.yaml:1: unknown profile 'basc'; did you mean 'basic'"),
        ("extends: p.yaml", r"p.yaml:1: p.yaml extends itself"),
        (
            "extends: en\nsteps:\n- name: filers\n  mode: keep",
            r"p.yaml:3: unknown step 'filers'; did you mean",
        ),
        (
            "extends: en\nsteps:\n- name: fillers\n  mode: kep",
            r"p.yaml:4: unknown value 'kep'; did you mean 'keep'",
        ),
        ("steps:\n- type: replac", r"p.yaml:2: unknown step type 'replac'; did you mean 'replace'"),
        ("steps:\n- type: lowercase\n  after: x", r"p.yaml:3: unknown step 'x'"),
        ("steps:\n- type: lowercase\n- type: lowercase", r"p.yaml:3: two steps"),
        ("steps:\n- type: pattern\n  rules:\n  - {match: '(', to: x}", r"p.yaml:4: bad pattern"),
        ("steps:\n- type: pattern\n  rules:\n  - {match: a, to: '\\2'}", r"p.yaml:4: unknown group '2'"),
        ("steps:\n- type: pattern\n  rules:\n  - {match: a}", r"p.yaml:4: a rule needs either say or write"),
        ("steps:\n- type: replace\n  files: ../secret.tsv", r"p.yaml:3: a word list must lie in"),
        ("steps:\n- type: replace\n  files: absent.tsv", r"p.yaml:3: cannot read"),
        ("steps:\n- type: replace\n  words: {a: b,\n    A: c}", r"p.yaml:4: 'A' conflicts"),
        (GRAMMAR.format("fil", r"\d", "{0:cardinal}"), r"p.yaml:3: unknown num2words language 'fil'"),
        (GRAMMAR.format("en", r"\d", "{0:cardinl}"), r"p.yaml:7: unknown form 'cardinl'; did you mean"),
        (GRAMMAR.format("en", r"\d", "{x}"), r"p.yaml:7: unknown group 'x'"),
        (GRAMMAR.format("en", r"{digit}", "x"), r"p.yaml:6: unknown part, table or class 'digit'"),
        ("examples:\n- same: [a]", r"p.yaml:2: an example needs two texts"),
        ("steps:\n- type: replace\n  words:\n    bid:", r"p.yaml:4: 'bid' has no value"),
        ("steps:\n- type: pattern\n  rules:\n  - {match: '(a)', to: $1}", r"p.yaml:4: a group is written"),
        ('name: "\\bx"', r"p.yaml:1: .* single quotes"),
        ("steps:\n\t- type: lowercase", r"p.yaml:2: .* not tabs"),
        ("format: 3", r"p.yaml:1: this normwer reads profile formats 1 to 2"),
        ("name: !!python/object:os.system x", r"p.yaml:1: YAML tags are not allowed"),
        ("name: x\nsteps: [", r"p.yaml:\d: bad YAML"),
        ("", r"p.yaml:1: expected one YAML document"),
        ("- a", r"p.yaml:1: a profile is a mapping"),
    ],
)
def test_errors_name_file_and_line(load, text, message):
    with pytest.raises(normwer.ProfileError, match=message):
        load(text)


def test_check_finds_each_kind_of_fault(load):
    faults = check_profile(
        load("""extends: basic
steps:
  - name: first
    type: replace
    words:
      cat: dog
      a.b: c
      up: up up
  - name: second
    type: replace
    words:
      cat: bird
examples:
  - same: [left, right]
  - different: [Left, left]
  - {text: a, becomes: b}
""")
    )
    kinds = sorted(tuple(fault.split("p.yaml:")[1].split(": ")[:2]) for fault in faults)
    expected = ["12 conflict", "14 example", "15 example", "16 example", "7 unreachable", "8 not idempotent"]
    assert kinds == [tuple(each.split(" ", 1)) for each in expected]


def test_shown_profile_loads_as_the_same_rules(cli, load):
    assert load(cli("profiles", "show", "en").stdout).rules_digest == normwer.load_profile("en").rules_digest


def test_schema_accepts_built_in_files_and_refuses_a_misspelt_key(cli):
    assert json.loads(cli("profiles", "schema").stdout) == json.loads(json.dumps(profile_schema()))
    validator = jsonschema.Draft202012Validator(profile_schema())

    class EditorLoader(yaml.SafeLoader):
        """Editors read YAML 1.2, in which `no` is a word and every key is a string."""

        yaml_implicit_resolvers = {
            first: [(tag, form) for tag, form in found if first in "tf" or tag.endswith("int")]
            for first, found in yaml.SafeLoader.yaml_implicit_resolvers.items()
        }

    no_profiles = "shared/classes.yaml", "shared/names.yaml", "zh/sounds.yaml", "labels/marks.yaml"
    others = {RULES / name for name in no_profiles}
    for path in {*RULES.rglob("*.yaml")} - others:
        validator.validate(json.loads(json.dumps(yaml.load(path.read_text("utf-8"), EditorLoader))))
    assert not validator.is_valid({"steps": [{"type": "replace", "word": {}}]})


@pytest.mark.parametrize(("name", "language"), [("gsw", "Swiss German"), ("kab_DZ", "Kabyle")])
def test_a_language_without_a_profile_is_named(name, language):
    with pytest.raises(normwer.ProfileError, match=f"{language} has none built in. Use basic"):
        normwer.load_profile(name)
