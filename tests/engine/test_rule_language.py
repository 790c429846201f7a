import pytest

import normwer
from normwer.api.checking import check_profile


@pytest.fixture
def rules(load):
    def load_rules(*rules, options=""):
        listed = "".join(f"\n  - {rule}" for rule in rules)
        return load(f"format: 2\nsteps:\n- type: rules\n  {options}\n  rules:{listed}")

    return load_rules


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (
            "words: [st., st], followed_by: ['{capitalized}']",
            "St. Paul, st paul, first Paul",
            "X Paul, st paul, first Paul",
        ),
        ("words: [we]", "We we're awe 'we'", "X we're awe 'X'"),
        ("words: [a, a lot]", "a lot a", "X X"),
        (
            "words: [dr], preceded_by: [elm, old oak]",
            "Elm dr helm dr old oak dr oak dr",
            "Elm X helm dr old oak X oak dr",
        ),
        ("words: [dr], not_preceded_by: ['{street}']", "High dr low dr", "High dr low X"),
        ("words: [dr], not_followed_by: ['{street} road']", "dr high road dr high", "dr high road X high"),
        ("words: ['{street}']", "HIGH higher", "X higher"),
        ("match: km, preceded_by: ['{digits}']", "5km 5 km five km", "5X 5 X five km"),
        ("match: km, preceded_by: ['{digits} ']", "5km 5 km", "5km 5 X"),
        ("match: '\\d', followed_by: ['%']", "5% 6 % 7", "X% X % 7"),
        ("match: 两, followed_by: [个]", "两个人两天", "X个人两天"),
    ],
)
def test_words_and_context(rules, rule, text, expected):
    assert rules(f"{{{rule}, write: X}}", options="tables: {street: [high]}")(text) == expected


def test_a_touching_context_has_no_space_and_no_edges(rules):
    profile = rules("{match: '5', followed_by: [km], write: X}", options="context: touching")
    assert profile("5km的 5 km") == "Xkm的 5 km"


@pytest.mark.parametrize("verb", ["say", "write"])
def test_a_match_that_lost_is_tried_again_after_the_winner(rules, verb):
    profile = rules(f"{{match: x1, {verb}: ' one '}}", f"{{match: '\\d+', {verb}: 'n{{0}}'}}")
    assert profile("x123") == "one n23"


def test_a_word_list_settles_overlaps_the_same_way(load):
    assert load("steps: [{type: replace, anywhere: true, words: {xa: X, aa: Y}}]")("xaaa") == "XY"


def test_when_picks_templates_by_their_groups(rules):
    say = "[{when: {n: '1', half: ''}, say: one hour}, "
    say += "{when: {half: .+}, say: '{n} and a half hours'}, '{n} hours']"
    profile = rules(f"{{match: '(?P<n>\\d)(?P<half>½)?h', say: {say}}}")
    assert profile("1h 1½h 2h") == "one hour 1 and a half hours 2 hours"


def test_an_empty_say_removes_and_no_say_protects(rules):
    profile = rules("{words: [keep it], say: []}", "{words: [it], say: ''}")
    assert profile("drop it keep it") == "drop keep it"


def test_rules_of_one_kind_match_by_their_readings(rules):
    def ser(kind):
        both = (
            "{name: a, match: '1,300', say: [x, y], kind: n}",
            f"{{name: b, match: '1300', say: [y, x]{kind}}}",
        )
        return normwer.ser("1,300", "1300", rules(*both))

    assert (ser(", kind: n"), ser("")) == (0, 1)


def test_a_rule_means_the_same_in_an_inherited_step(load):
    profile = load("extends: en\nsteps: [{name: clitics, rules: [{words: [going to], write: gonna}]}]")
    assert profile("It's going to rain") == "it is gonna rain"


def test_a_step_may_lose_all_its_rules(load):
    assert load("extends: en\nsteps: [{name: clitics, rules: [], without: [rules]}]")("we'll") == "we'll"


def test_groups_repeated_within_each_other_are_refused(rules):
    with pytest.raises(normwer.LimitError, match="repeat a part"):
        rules(f"{{match: '{'(?:' * 25}a{')+b' * 25}', say: b}}")


def test_a_rule_replaces_only_its_namesake(load):
    rule = "{name: month and day, words: [nothing], say: x}"
    profile = load(f"format: 2\nextends: en\nsteps: [{{name: numbers, rules: [{rule}]}}]")
    assert profile("May 5, 6 June") == "may five the sixth of june"


@pytest.mark.parametrize(
    "tail", ["", " [noise]", " [background noise]", " <unk> [a long note]", " (laughter) and 5 more"]
)
def test_a_tag_changes_nothing_before_it(tail):
    assert normwer.load_profile("en")("a 3d printer" + tail).startswith("a three d printer")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{match: a, words: [a], say: b}", "either words or a pattern"),
        ("{words: [a], say: b, write: b}", "either say or write"),
        ("{words: [a], say: b, followed_by: ['{capitalised}']}", "did you mean 'capitalized'"),
        ("{words: [a], say: b, scope: word}", "unknown key 'scope'"),
        ("{words: [a], say: b, followed_by: }", "a context has no entry"),
        ("{words: [a], say: }", "say or write has no value"),
        ("{words: [a], say: b, not_followed_by: ['\\d+']}", "word for word"),
        ("{words: [a], say: b, followed_by: [(left|right)]}", "word for word"),
        ("{words: [a], say: b, example: a => b}", "TEXT -> RESULT"),
        ("{words: [a], say: '{0:each.digit}'}", "unknown form 'digit'"),
        ('{match: "\\d", say: b}', "single quotes"),
        ("{match: '[z-a] b', say: b}", "bad pattern"),
        ("{match: '\\p{Foo} b', say: b}", "bad pattern"),
        ("{match: '(?au)a', say: b}", "bad pattern"),
        ("{match: '(?r)a', say: b}", "backwards"),
        ("{match: (a), write: '\\1'}", r"a group is written \{1\}"),
        ("{match: a, say: [{when: {n: a}, say: b}]}", "unknown group 'n'"),
        ("{name: x, match: a, say: b}\n  - {name: x, match: b, say: b}", "two rules are named 'x'"),
    ],
)
def test_errors_name_their_line(rules, rule, message):
    with pytest.raises(normwer.ProfileError, match=rf"p\.yaml:[67]: .*{message}"):
        rules(rule)


def test_check_runs_each_rules_example(rules):
    profile = rules(
        "{name: good, words: [a], say: b, example: a -> b}",
        "{name: wrong, words: [c], say: d, example: c -> e}",
        "{name: hidden, match: a, say: f, example: a}",
    )
    assert [fault.split("p.yaml:")[1] for fault in check_profile(profile)] == [
        "7: example: 'c' becomes 'd', not 'e'",
        "8: example: rule 'hidden' does not fire on 'a'",
    ]


@pytest.mark.parametrize(("step", "faults"), [("clitics", 1), ("context", 0)])
def test_check_finds_capitals_that_are_sought_in_lower_case(load, step, faults):
    rule = "{words: [mt], followed_by: ['{capitalized}'], say: mount}"
    found = check_profile(load(f"format: 2\nextends: en\nsteps: [{{name: {step}, rules: [{rule}]}}]"))
    assert ["{capitalized} never fits" in fault for fault in found] == [True] * faults


def test_check_tells_what_a_step_in_the_wrong_place_gets(load):
    rule = "{words: [twy], followed_by: ['{number}'], say: taxiway, example: TWY 27}"
    (fault,) = check_profile(load(f"extends: en\nsteps: [{{type: rules, rules: [{rule}]}}]"))
    assert "which is 'twy twenty seven' after numbers, lowercase; `before`" in fault


@pytest.mark.parametrize(("only", "errors"), [("true", 1), ("false", 0)])
def test_every_entry_that_fits_is_a_reading_until_only(rules, only, errors):
    say = f"[{{when: {{n: '1'}}, say: hourly, only: {only}}}, {{say: '{{n}} hours'}}]"
    assert normwer.ser("q1h", "1 hours", rules(f"{{match: 'q(?P<n>\\d)h', say: {say}}}")) == errors
