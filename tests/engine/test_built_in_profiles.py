import csv
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.api.checking import check_profile
from normwer.normalizers.checks import cutting_faults
from normwer.normalizers.loading.names import built_in_names, language_names

PROFILES = built_in_names()
IDEMPOTENT = [name for name in PROFILES if normwer.load_profile(name).idempotent]
WITH_DATA = {"ar", "de", "en", "es", "fr", "hi", "id", "it", "ja", "ko", "pt", "ru", "th", "vi", "yue", "zh"}
ENGLISH = """
a A I the of to and in it's he'd we're dog's U.S. B.B.C. b c o oh St. Dr. Lee Henry VIII II
[noise] [ ] <unk> um err hundred thousand million point two twenty five percent $5 $2.50 €3 10%
1,250 2020 3rd 1/2 9:05 p.m. May June 5 -3 km sq Q3 re-open pre colour healthcare OK & - , .
(see) "so" example.org gonna 'cause been
""".split()  # noqa: SIM905
sentences = st.lists(st.sampled_from(ENGLISH), max_size=12).map(" ".join)


@pytest.mark.parametrize("name", PROFILES)
def test_examples_hold_and_rules_are_sound(name):
    assert check_profile(normwer.load_profile(name)) == []


@pytest.mark.parametrize("cases", ["pairs.tsv", "english.tsv", "languages.tsv"])
def test_shared_cases(shared, cases):
    def is_right(row):
        errors = normwer.score(row["reference"], row["hypothesis"], row["profile"]).pairs[0].counts.errors
        return (
            errors > 0 if row["expect"] == "different" else errors == int(row["expect"].replace("same", "0"))
        )

    with (shared / "cases" / cases).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert rows and [row for row in rows if not is_right(row)] == []


@pytest.mark.parametrize("name", [name for name in PROFILES if name != "sclite"])
@given(texts=st.lists(st.text(st.characters(exclude_categories=()), max_size=30), min_size=3, max_size=3))
def test_any_unicode_is_accepted_and_equals_itself(name, texts):
    assert not normwer.cer(texts, texts, name) > 0


@pytest.mark.parametrize("name", IDEMPOTENT)
@given(text=st.text(max_size=30) | sentences)
def test_normalizing_twice_changes_nothing(name, text):
    profile = normwer.load_profile(name)
    # Where spaces never count, lone letters beside a unit may be joined only the second time.
    space = " " if profile.conventions.spaces else ""
    assert profile(profile(text)).replace(" ", space) == profile(text).replace(" ", space)


@given(sentences)
def test_phrases_give_what_the_whole_line_gives(text):
    en = normwer.load_profile("en")
    assert en(text).split() == en.normalizer.chain.run([text]).texts[0].split()


@pytest.mark.parametrize("name", [name for name in PROFILES if name not in language_names() - WITH_DATA])
def test_cached_shuffled_and_whole_line_output_are_equal_on_real_data(shared, name):
    language = name if name in WITH_DATA else "en"
    folders = [f"fleurs/{language}*", f"*-{language}", f"pairs/{language}*"]
    folders += ["earnings21/sentences", "librispeech"] * (language == "en")
    files = sorted(file for folder in folders for file in shared.glob(f"data/{folder}/*.txt"))
    lines = [line.partition(" ")[2] for file in files for line in file.read_text("utf-8").splitlines()]
    sample = random.Random(0).sample(lines, min(len(lines), 1500))
    assert sample and not list(cutting_faults(normwer.load_profile(name), sample))


@pytest.mark.parametrize("name", PROFILES)
def test_every_rule_has_a_name_and_an_example(name):
    steps = [step for step in normwer.load_profile(name).document["steps"] if step["type"] == "rules"]
    assert [rule for step in steps for rule in step["rules"] if not {"name", "example"} <= rule.keys()] == []


@given(sentences | st.text(max_size=30))
def test_trace_agrees_with_the_fast_path_and_points_into_the_raw_text(text):
    trace = normwer.load_profile("en").explain(text)
    assert trace.normalized == normwer.load_profile("en")(text)
    for token in trace.tokens:
        assert 0 <= token.start < token.end <= len(text)
        assert token.changes or text[token.start : token.end] == token.text


def test_trace_names_the_rule_and_the_span():
    raw = "  We paid   $4.50, OK?"
    dollars = normwer.load_profile("en").explain(raw).tokens[3]
    assert (dollars.text, raw[dollars.start : dollars.end]) == ("dollars", "$4.50")
    assert [(change.step, change.rule) for change in dollars.changes] == [("numbers", "money with a sign")]


def test_cardinals_agree_with_inflect():
    import inflect

    words, en = inflect.engine().number_to_words, normwer.load_profile("en")
    numbers = [*range(130), *(7**power for power in range(3, 18))]
    assert [en(f"{n:,}") for n in numbers] == [en(words(n)) for n in numbers]


def test_a_profile_pickles():
    assert pickle.loads(pickle.dumps(normwer.load_profile("en")))("It's $5.") == "it is five dollars"


def test_english_imports_nothing_heavy():
    script = "import normwer, sys; normwer.wer('5 km', 'five', 'en'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"opencc", "rjieba", "inflect", "num2words", "numpy", "unicode_rbnf", "rich", "jinja2"} & set(
        loaded.split()
    )


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "well no"),
        ({"fillers.mode": "unify"}, "uh well uh no"),
        ({"fillers.mode": "keep"}, "um well er no"),
        ({"brackets.enabled": False}, "well cough no"),
    ],
)
def test_settings(settings, expected):
    assert normwer.load_profile("en", settings)("Um, well [cough] er... no") == expected


@pytest.mark.parametrize("step", normwer.load_profile("en").steps)
def test_each_english_step_is_removable(step):
    assert normwer.load_profile("en").without_steps([step])("we go on") == "we go on"


def test_the_list_gives_each_languages_depth(cli):
    depths = dict(line.split()[:2] for line in cli("profiles", "list").stdout.splitlines())
    assert Counter(map(depths.get, language_names())) == {"full": 15, "numbers": 54, "script": 50}


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "pt", "it", "ru", "pl"])
def test_the_name_xi_is_no_numeral(language):
    eleven = normwer.load_profile(language)("11")
    assert normwer.wer(["Li Xi Li"] * 2, [f"Li {eleven} Li", "Li 11 Li"], language) == 1 / 3
    assert normwer.wer("Li Xi Li", "li xi li", language) == 0


@pytest.mark.parametrize(
    ("language", "written", "spoken", "digits"),
    [
        (
            "it",
            "luca_85@libero.it",
            "luca trattino basso {} chiocciola libero punto it",
            ["otto cinque", "otto sei"],
        ),
        ("de", "anna85@web.de", "anna {} at web punkt de", ["acht fünf", "acht sechs"]),
        ("pt", "www.radio24.pt", "www ponto radio {} ponto pt", ["dois quatro", "dois cinco"]),
        ("ko", "kim85@naver.com", "kim {} 골뱅이 naver 닷컴", ["팔오", "팔육"]),
        ("es", "10.168.1.1", "uno cero punto {} punto uno punto uno", ["uno seis ocho", "uno seis nueve"]),
    ],
)
def test_an_address_may_be_said_digit_by_digit(language, written, spoken, digits):
    scored = normwer.score([written] * 2, list(map(spoken.format, digits)), language).pairs
    assert [bool(pair.counts.errors) for pair in scored] == [False, True]


@pytest.mark.parametrize(
    ("language", "name", "weight"), [("ja", "ファイブジー", "五グラム"), ("ko", "파이브지", "오 그램")]
)
def test_5g_is_no_weight(language, name, weight):
    assert normwer.cer([name, "5g", "5G", weight], ["5G", "5G", "5g", "5g"], language) == 0
    assert normwer.cer(weight, "5G", language) > 0 < normwer.cer("5G", weight, language)


@pytest.mark.parametrize("tag", ["<es-419>", "<zh-Hans>", "<sr-Latn-RS>", "<sv_SE>"])
def test_a_language_tag_is_no_word(tag):
    assert normwer.load_profile("basic")(f"hola{tag} amigo") == "hola amigo"
